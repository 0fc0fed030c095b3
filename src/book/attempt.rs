//! A try. Every position that it can reach is worked out here.

use std::collections::HashMap;

use maud::{Markup, html};
use serde_json::{Value, json};

use super::blocks::{more_follows, text};
use super::stage::{Pieces, data, squares, stage};
use super::{figures, svg};
use crate::lessons::board::Square;
use crate::page::{Diagram, Role, Try, spans};

pub fn attempt(attempt: &Try) -> Markup {
    let (opening, (typed, ending)) =
        (attempt.puzzle.scene(&[]), attempt.worked());
    let controls = html! {
        div.controls hidden {
            @if attempt.puzzle.needs_undo() { button type="button" data-action="undo" { "Undo" } }
            button type="button" data-action="clear" { "Start again" }
            button.skip type="button" data-action="skip" { "Skip" }
        }
    };
    html! {
        div.question.try.pending.waiting {
            p { b.ask { "Try" } " " (text(&attempt.prompt)) }
            div.player {
                p.verdict aria-live="polite" {}
                (stage(&opening, &figures::description(&opening.diagram), squares(&opening.diagram, None), controls))
                (data(&positions(attempt)))
            }
            (more_follows())
            p.blank { "Your squares:" }
            details {
                summary { "Show it worked" }
                p.worked { "Here it is worked: " (typed) }
                (figures::boards(&[ending.diagram]))
                p { (text(&spans(&ending.words))) }
            }
        }
    }
}

/// Each scene has `moves`: for each square, the scene that it leads to, or in a
/// list the piece that says why not. A solved scene has none.
fn positions(attempt: &Try) -> Value {
    let mut walker = Walker {
        attempt,
        pieces: Pieces::default(),
        scenes: Vec::new(),
        known: HashMap::new(),
    };
    walker.reach(&[]);
    let worked = walker.reach(&attempt.puzzle.worked());
    let size = attempt.puzzle.scene(&[]).diagram.size;
    let cross = |at| {
        let marked = Diagram::new(size, at).put(at, "x", Role::Wrong);
        walker
            .pieces
            .place(html! { @for piece in svg::pieces(&marked) { (piece) } })
    };
    let crosses: Value = size.squares().map(cross).collect();
    json!({ "pieces": walker.pieces.all, "scenes": walker.scenes, "crosses": crosses, "worked": worked })
}

struct Walker<'a> {
    attempt: &'a Try,
    pieces: Pieces,
    scenes: Vec<Value>,
    /// Picks in another order often come to the same scene.
    known: HashMap<String, usize>,
}

impl Walker<'_> {
    fn reach(&mut self, picks: &[Square]) -> usize {
        let puzzle = &self.attempt.puzzle;
        let (scene, next) = (puzzle.scene(picks), self.scenes.len());
        let packed = self.pieces.scene(&scene);
        let place = *self.known.entry(packed.to_string()).or_insert(next);
        if place < next {
            return place;
        }
        self.scenes.push(packed);
        if !puzzle.is_solved(picks) {
            let outcome = |pick| match puzzle.objection(picks, pick) {
                Some(why) => json!([self.pieces.place(text(&spans(&why)))]),
                None => self.reach(&[picks, &[pick]].concat()).into(),
            };
            let moves = scene.diagram.size.squares().map(outcome).collect();
            self.scenes[place]["moves"] = moves;
        }
        place
    }
}
