//! Squares to find, in one stage or several. Only a right pick is accepted.

use crate::game::illegality;
use crate::lessons::board::Square;
use crate::page::{Diagram, Puzzle, Role, Scene};
use crate::replay::Replay;
use crate::replay::walking::Walking;

pub struct Quiz {
    pub stages: Vec<Stage>,
    pub ending: Scene,
}

pub struct Stage {
    scene: Scene,
    /// In any order.
    wanted: Vec<Square>,
    why_not: Box<dyn Fn(Square) -> String + Send + Sync>,
}

/// Whether a move's choices show the numbers that decide it.
#[derive(PartialEq)]
pub enum Labels {
    Shown,
    Hidden,
}

impl Stage {
    pub fn new(
        scene: Scene,
        wanted: impl Into<Vec<Square>>,
        why_not: impl Fn(Square) -> String + Send + Sync + 'static,
    ) -> Stage {
        Stage { scene, wanted: wanted.into(), why_not: Box::new(why_not) }
    }

    /// A quiz of this stage alone.
    pub fn then(self, diagram: Diagram, words: impl ToString) -> Quiz {
        Quiz { stages: vec![self], ending: Scene::new(diagram, words) }
    }
}

impl Quiz {
    /// A walk's next moves, if it has them. `why_not` is given legal ones only.
    pub fn following(
        mut walk: Walking,
        moves: [Labels; 3],
        why_not: fn(&Walking, Square) -> String,
    ) -> Quiz {
        let (mut stages, mut news) = (Vec::new(), String::new());
        for labels in moves {
            let Some(next) = walk.next() else { break };
            let (now, size) = (walk.clone(), walk.board.size);
            let words = format!(
                "{news}Where does it go from {}?",
                size.name(walk.here)
            );
            stages.push(Stage::new(
                Scene::new(walk.undecided(labels == Labels::Shown), words),
                [next],
                move |to| {
                    illegality(&now.board, now.here, to)
                        .unwrap_or_else(|| why_not(&now, to))
                },
            ));
            news = format!(
                "It goes to {}: {}. ",
                size.name(next),
                walk.reason()
            );
            walk.advance();
        }
        let diagram = Diagram::of_walk(&walk.board, walk.here)
            .explain(Role::Knight, "the knight");
        Quiz { stages, ending: Scene::new(diagram, news.trim_end()) }
    }

    /// The stage that these picks reach, and those of them that belong to it.
    fn reached<'a>(
        &self,
        mut picks: &'a [Square],
    ) -> Option<(&Stage, &'a [Square])> {
        for stage in &self.stages {
            match picks.get(stage.wanted.len()..) {
                Some(later) => picks = later,
                None => return Some((stage, picks)),
            }
        }
        None
    }
}

impl Puzzle for Quiz {
    fn scene(&self, picks: &[Square]) -> Scene {
        let Some((stage, found)) = self.reached(picks) else {
            return self.ending.clone();
        };
        let mut scene = stage.scene.clone();
        if !found.is_empty() {
            scene.words = format!(
                "Yes. That makes {}, and there is more to find.",
                found.len()
            );
            scene.diagram = scene
                .diagram
                .highlight(found, Role::Chosen, "*")
                .explain(Role::Chosen, "found");
        }
        scene
    }

    fn objection(&self, picks: &[Square], pick: Square) -> Option<String> {
        let (stage, found) = self.reached(picks)?;
        if found.contains(&pick) {
            return Some("You have that one already.".into());
        }
        (!stage.wanted.contains(&pick)).then(|| (stage.why_not)(pick))
    }

    fn is_solved(&self, picks: &[Square]) -> bool {
        self.reached(picks).is_none()
    }

    fn worked(&self) -> Vec<Square> {
        self.stages.iter().flat_map(|stage| stage.wanted.clone()).collect()
    }

    fn needs_undo(&self) -> bool {
        false
    }
}
