//! A lesson's code at work, one moment at a time.

pub mod growing;
pub mod searching;
pub mod walking;

use crate::lessons::board::{Board, Square};
use crate::lessons::offsets::Offset;
use crate::page::{Diagram, Listing, Role, Run, Scene};
use crate::words::notation::jump_number;

/// A longer run keeps so many of its first moments, and its last.
const MOST_MOMENTS: usize = 200;

/// It holds only the present moment. To go back, a player keeps a few forks.
pub trait Replay: Fork {
    /// Moves on by one moment. False, with nothing changed, at the end.
    fn advance(&mut self) -> bool;
    /// The scene's words, without the cost of its picture.
    fn words(&self) -> String;
    fn scene(&self) -> Scene;
    /// The code that the scenes' lines are in.
    fn listing(&self) -> Option<&Listing> {
        None
    }
    /// The first wrong step of a learner's own run.
    fn wrong_frame(&self) -> Option<u64> {
        None
    }
}

/// A replay made ready for a page. `by_line` splits one of its moments into
/// the lines of code that it passes through.
pub fn run<R: Replay>(
    mut replay: R,
    listing: Listing,
    by_line: fn(&R) -> Vec<Scene>,
) -> Run {
    let mut moments = by_line(&replay);
    let mut has_gap = false;
    while replay.advance() {
        has_gap = moments.len() >= MOST_MOMENTS;
        if !has_gap {
            moments.extend(by_line(&replay));
        }
    }
    if let Some(mut last) = by_line(&replay).pop().filter(|_| has_gap) {
        last.words.insert_str(0, "Much later: ");
        moments.push(last);
    }
    Run { listing, moments }
}

pub trait Fork {
    fn fork(&self) -> Box<dyn Replay>;
}

impl<R: Replay + Clone + 'static> Fork for R {
    fn fork(&self) -> Box<dyn Replay> {
        Box::new(self.clone())
    }
}

impl Replay for Scene {
    fn advance(&mut self) -> bool {
        false
    }

    fn words(&self) -> String {
        self.words.clone()
    }

    fn scene(&self) -> Scene {
        self.clone()
    }
}

/// The knight with its walk, its choices, and the one that it will take.
pub fn decision(
    board: &Board,
    here: Square,
    choices: &[Square],
    taken: Option<Square>,
    label: impl Fn(Square) -> String,
    meaning: &str,
) -> Diagram {
    let is_stuck = choices.is_empty() && !board.is_full();
    Diagram::of_walk(board, here)
        .pick_out(is_stuck.then_some(here).as_slice(), Role::Wrong)
        .explain(Role::Wrong, "the knight, at a dead end")
        .put_each(choices, Role::Choice, label)
        .pick_out(taken.as_slice(), Role::Chosen)
        .jumps(here, taken.as_slice(), Role::Chosen)
        .explain(Role::Knight, "the knight")
        .explain(Role::Choice, format!("a choice, with its {meaning}"))
        .explain(Role::Chosen, "the one taken")
}

pub fn jump_label(from: Square, to: Square) -> String {
    format!(
        "#{}",
        jump_number(Offset {
            rows: to.row - from.row,
            cols: to.col - from.col
        })
    )
}
