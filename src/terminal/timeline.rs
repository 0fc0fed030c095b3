//! Moves both ways through a replay that can only go forward. It keeps a few
//! evenly spaced copies, and goes back by replaying from the nearest.

use std::time::{Duration, Instant};

use crate::lessons::board::Size;
use crate::replay::Replay;

/// The copies together hold about this many squares at most.
const SQUARES_KEPT: usize = 2_000_000;
const MOST_COPIES: usize = 256;
const FIRST_SPACING: u64 = 64;
/// How long one call may work before the screen gets a turn.
const PATIENCE: Duration = Duration::from_millis(100);

pub struct Timeline {
    now: Box<dyn Replay>,
    position: u64,
    last: Option<u64>,
    /// The copy at index `n` is of position `n * spacing`.
    copies: Vec<Box<dyn Replay>>,
    spacing: u64,
    most_copies: usize,
}

impl Timeline {
    pub fn new(replay: Box<dyn Replay>, size: Size) -> Timeline {
        Timeline {
            copies: vec![replay.fork()],
            now: replay,
            position: 0,
            last: None,
            spacing: FIRST_SPACING,
            most_copies: (SQUARES_KEPT / size.area()).clamp(2, MOST_COPIES),
        }
    }

    pub fn now(&self) -> &dyn Replay {
        &*self.now
    }

    pub fn position(&self) -> u64 {
        self.position
    }

    /// Known once the end has been reached.
    pub fn last(&self) -> Option<u64> {
        self.last
    }

    pub fn is_at_end(&self) -> bool {
        self.last == Some(self.position)
    }

    /// True on reaching the target or the end; false if it needs another call.
    pub fn approach(&mut self, target: u64) -> bool {
        let nearest =
            (target / self.spacing).min(self.copies.len() as u64 - 1);
        if target < self.position || nearest * self.spacing > self.position
        {
            self.now = self.copies[nearest as usize].fork();
            self.position = nearest * self.spacing;
        }
        let started = Instant::now();
        while self.position < target {
            if !self.now.advance() {
                self.last = Some(self.position);
                break;
            }
            self.position += 1;
            self.keep_copy();
            if self.position % 1024 == 0 && started.elapsed() > PATIENCE {
                return false;
            }
        }
        true
    }

    fn keep_copy(&mut self) {
        let is_due =
            |spacing, kept: usize| self.position == spacing * kept as u64;
        if is_due(self.spacing, self.copies.len())
            && self.copies.len() >= self.most_copies
        {
            self.copies = std::mem::take(&mut self.copies)
                .into_iter()
                .step_by(2)
                .collect();
            self.spacing *= 2;
        }
        if is_due(self.spacing, self.copies.len()) {
            self.copies.push(self.now.fork());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::COURSE;
    use crate::setup::testing::setup;

    #[test]
    fn any_frame_is_the_same_from_any_direction_with_few_copies_kept() {
        let setup = setup(4, 5, "b3");
        let start = || COURSE[5].replay.unwrap()(&setup).unwrap();
        let mut forward = start();
        let mut frames = vec![forward.words()];
        while forward.advance() {
            frames.push(forward.words());
        }
        let last = frames.len() as u64 - 1;
        assert!(last > 20_000);

        let mut timeline = Timeline {
            most_copies: 5,
            ..Timeline::new(start(), setup.size)
        };
        for target in
            [700, 699, u64::MAX, last - 1, 0, 4096, 4095, 19_999, 1]
        {
            while !timeline.approach(target) {}
            assert_eq!(
                timeline.now().words(),
                frames[target.min(last) as usize]
            );
            assert!(timeline.copies.len() <= 5);
        }
    }
}
