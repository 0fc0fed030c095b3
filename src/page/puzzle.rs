//! A try: something that the learner does by picking squares.

use std::sync::Arc;

use super::{Role, Scene, Text};
use crate::lessons::board::Square;

#[derive(Clone)]
pub struct Try {
    pub prompt: Text,
    pub puzzle: Arc<dyn Puzzle>,
}

/// It remembers nothing. `picks` are those accepted so far, so to undo one is
/// to leave it out, and the book can draw every position in advance.
pub trait Puzzle: Send + Sync {
    /// The board, with what to do next, or with the outcome once it is solved.
    fn scene(&self, picks: &[Square]) -> Scene;
    /// Why this square of the board will not do, if it will not.
    fn objection(&self, picks: &[Square], pick: Square) -> Option<String>;
    fn is_solved(&self, picks: &[Square]) -> bool;
    /// Picks that solve it.
    fn worked(&self) -> Vec<Square>;
    /// Whether an accepted pick can turn out to be a mistake.
    fn needs_undo(&self) -> bool;
}

impl Try {
    /// The board with a wrong pick marked and explained. `None` if it is right.
    pub fn refusal(&self, picks: &[Square], pick: Square) -> Option<Scene> {
        let words = self.puzzle.objection(picks, pick)?;
        let scene = self.puzzle.scene(picks);
        let diagram = (scene.diagram.clone())
            .highlight(&[pick], Role::Wrong, "x")
            .explain_at(pick, "your pick");
        Some(Scene { diagram, words, ..scene })
    }

    /// The worked picks as they would be typed, and where they lead.
    pub fn worked(&self) -> (String, Scene) {
        let picks = self.puzzle.worked();
        let opening = self.puzzle.scene(&[]).diagram;
        let typed: Vec<_> =
            picks.iter().map(|&at| opening.spell(at)).collect();
        (typed.join(" "), self.puzzle.scene(&picks))
    }
}
