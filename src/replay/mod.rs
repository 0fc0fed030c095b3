//! A lesson's code at work, one moment at a time.

pub mod growing;
pub mod searching;
pub mod walking;

use crate::lessons::board::{Board, Square};
use crate::page::{Diagram, Role};

/// A board, and a sentence about it.
pub struct Scene {
    pub diagram: Diagram,
    pub words: String,
}

/// It holds only the present moment. To go back, a player keeps a few forks.
pub trait Replay {
    /// Moves on by one moment. False, with nothing changed, at the end.
    fn advance(&mut self) -> bool;
    /// What is happening and why, complete without the picture.
    fn words(&self) -> String;
    fn diagram(&self) -> Diagram;
    fn fork(&self) -> Box<dyn Replay>;
}

/// The knight with its trail, its choices, and the one that it will take.
pub fn decision<T: ToString>(
    board: &Board,
    here: Square,
    choices: &[Square],
    taken: Option<Square>,
    label: impl Fn(Square) -> T,
    meaning: &str,
) -> Diagram {
    let mut diagram = Diagram::of_walk(board, here).put_each(
        choices,
        Role::Choice,
        &label,
    );
    if let Some(to) = taken {
        diagram = diagram.put(to, label(to), Role::Chosen).line(
            here,
            to,
            Role::Chosen,
        );
    }
    diagram
        .explain(Role::Knight, "the knight")
        .explain(Role::Choice, format!("a choice, with its {meaning}"))
        .explain(Role::Chosen, "the one taken")
}
