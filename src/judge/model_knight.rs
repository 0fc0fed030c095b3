//! A program's idea of how the knight moves, right or wrong.

use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::jump;
use crate::lessons::offsets::{Offset, offsets};

#[derive(Clone)]
pub struct Knight {
    pub jumps: Vec<Offset>,
    /// Its test for being on the board.
    pub sees: fn(Size, Square) -> bool,
    pub leaves_start_free: bool,
    /// Whose onward counts it goes by, if not its own.
    pub counter: Option<Box<Knight>>,
    pub counts_visited: bool,
    pub prefers_most: bool,
}

/// One decision in a walk.
pub struct Moment<'a> {
    /// The board with `here` marked.
    pub board: &'a Board,
    pub here: Square,
    pub choices: Vec<Square>,
    pub taken: Square,
}

/// Where a walk first leaves a rule.
pub enum Breach {
    /// The choice made from the visit at this place in the walk.
    Choice(usize),
    StoppedEarly,
}

/// The steps whose distances add up to 3, as a jump's do.
pub fn straight_threes() -> [Offset; 4] {
    [(0, 3), (3, 0), (0, -3), (-3, 0)]
        .map(|(rows, cols)| Offset { rows, cols })
}

impl Knight {
    pub fn right() -> Knight {
        Knight {
            jumps: offsets().into(),
            sees: Size::contains,
            leaves_start_free: false,
            counter: None,
            counts_visited: false,
            prefers_most: false,
        }
    }

    pub fn summing_to_three() -> Knight {
        let jumps =
            offsets().into_iter().chain(straight_threes()).collect();
        Knight { jumps, ..Knight::right() }
    }

    /// Where it thinks that it can land, on the board or off it.
    pub fn reach(
        &self,
        size: Size,
        from: Square,
    ) -> impl Iterator<Item = Square> {
        let landings = self.jumps.iter().map(move |&by| jump(from, by));
        landings.filter(move |&to| (self.sees)(size, to))
    }

    pub fn choices(&self, board: &Board, from: Square) -> Vec<Square> {
        self.reach(board.size, from)
            .filter(|&to| board.is_free(to))
            .collect()
    }

    /// Lower is better.
    pub fn score(&self, board: &Board, to: Square) -> i32 {
        let counter = self.counter.as_deref().unwrap_or(self);
        let counts = |&at: &Square| {
            self.counts_visited
                || !board.size.contains(at)
                || board.is_free(at)
        };
        let count =
            counter.reach(board.size, to).filter(counts).count() as i32;
        if self.prefers_most { -count } else { count }
    }

    /// Plays a walk through, asking `allows` about each decision.
    pub fn first_breach(
        &self,
        size: Size,
        path: &[Square],
        mut allows: impl FnMut(&Moment) -> bool,
    ) -> Option<Breach> {
        let mut board = Board::new(size);
        for (place, &here) in path.iter().enumerate() {
            if place > 0 || !self.leaves_start_free {
                board.mark(here);
            }
            let choices = self.choices(&board, here);
            let Some(&taken) = path.get(place + 1) else {
                return (!choices.is_empty())
                    .then_some(Breach::StoppedEarly);
            };
            let moment = Moment { board: &board, here, choices, taken };
            if !moment.choices.contains(&taken) || !allows(&moment) {
                return Some(Breach::Choice(place));
            }
        }
        None
    }
}

pub fn step(from: Square, to: Square) -> Offset {
    Offset {
        rows: to.row.saturating_sub(from.row),
        cols: to.col.saturating_sub(from.col),
    }
}
