//! A board that changes. Every picture is drawn here, in advance; the script
//! only swaps one for another.

use std::collections::HashMap;

use maud::{Markup, PreEscaped, html};
use serde_json::{Value, json};

use super::blocks::text;
use super::{figures, svg};
use crate::lessons::board::Square;
use crate::page::{Diagram, Scene, spans};

pub const DESCRIPTION: &str =
    "The board, as the sentence below describes it.";
const STACK_LINES: usize = 13;

/// Scenes share most of their pieces, so each piece is stored once.
#[derive(Default)]
pub struct Pieces {
    pub all: Vec<String>,
    places: HashMap<String, usize>,
}

impl Pieces {
    pub fn place(&mut self, piece: Markup) -> usize {
        *self.places.entry(piece.into_string()).or_insert_with_key(
            |piece| {
                self.all.push(piece.clone());
                self.all.len() - 1
            },
        )
    }

    /// For each part of the stage, the pieces that fill it.
    pub fn scene(&mut self, scene: &Scene) -> Value {
        let mut places = |parts: Vec<Markup>| -> Value {
            parts.into_iter().map(|part| self.place(part)).collect()
        };
        json!({
            "pieces": places(svg::pieces(&scene.diagram)),
            "key": places(figures::key_entries(&scene.diagram)),
            "words": places(vec![text(&spans(&scene.words))]),
            "panel": places(panel(scene)),
        })
    }
}

fn panel(scene: &Scene) -> Vec<Markup> {
    let stack = scene.stack.as_ref().map(|stack| stack.lines(STACK_LINES));
    let lines = stack.unwrap_or_else(|| scene.diagram.aside.clone());
    lines.iter().map(|line| html! { (line) "\n" }).collect()
}

/// The scene on show. `overlay` lies on its board.
pub fn stage(
    scene: &Scene,
    description: &str,
    overlay: Markup,
    controls: Markup,
) -> Markup {
    let (diagram, (width, height)) =
        (&scene.diagram, svg::extent(&scene.diagram));
    html! {
        div.view-of-board {
            div.stage style={ "--shape:" (width) "/" (height) ";--width:" (width) "px" } {
                (svg::inline(diagram, description)) (overlay)
            }
            pre.panel.stack[scene.stack.is_some()] { @for line in panel(scene) { (line) } }
        }
        div.side {
            div.steady {
                p.words aria-live="polite" { (text(&spans(&scene.words))) }
                p.room {}
            }
            (controls)
            div.steady { (figures::key(diagram)) ul.room {} }
        }
    }
}

pub fn in_words(what: &str, scenes: &[Scene]) -> Markup {
    html! {
        details.in-words {
            summary { (what) ", in words" }
            ol { @for scene in scenes { li { (text(&spans(&scene.words))) } } }
        }
    }
}

/// An invisible button over each square.
pub fn squares(diagram: &Diagram, pressed: Option<Square>) -> Markup {
    let (size, (width, height)) = (diagram.size, svg::extent(diagram));
    let share =
        |whole: i32| 100.0 * f64::from(svg::MARGIN) / f64::from(whole);
    let layout = format!(
        "left:{:.2}%;bottom:{:.2}%;--cols:{}",
        share(width),
        share(height),
        size.cols
    );
    html! {
        div.squares hidden role="group" aria-label="Squares" style=(layout) data-cols=(size.cols) {
            @for square in size.squares() {
                button type="button" aria-label=(diagram.spell(square))
                    aria-pressed=[pressed.map(|pressed| pressed == square)] {}
            }
        }
    }
}

pub fn data(value: &Value) -> Markup {
    // Inside a script element, only `</` could be taken for markup.
    html! { script type="application/json" { (PreEscaped(value.to_string().replace("</", "<\\/"))) } }
}
