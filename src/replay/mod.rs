//! A lesson's code at work, one moment at a time.

pub mod growing;
pub mod searching;
pub mod walking;

use crate::lessons::board::{Board, Square};
use crate::lessons::offsets::Offset;
use crate::page::{Diagram, Role};
use crate::words::notation::jump_number;

/// A board, and a sentence about it.
#[derive(Clone)]
pub struct Scene {
    pub diagram: Diagram,
    pub words: String,
}

/// It holds only the present moment. To go back, a player keeps a few forks.
pub trait Replay: Fork {
    /// Moves on by one moment. False, with nothing changed, at the end.
    fn advance(&mut self) -> bool;
    /// What is happening and why, complete without the picture.
    fn words(&self) -> String;
    fn diagram(&self) -> Diagram;
    /// Whether this moment takes a move back.
    fn is_rewinding(&self) -> bool {
        false
    }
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

    fn diagram(&self) -> Diagram {
        self.diagram.clone()
    }
}

/// The knight with its trail, its choices, and the one that it will take.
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
