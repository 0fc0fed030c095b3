//! Boards to click for their own sake: any start of a lesson, and the game.

use maud::{Markup, html};
use serde_json::{Value, json};

use super::blocks::section;
use super::stage::{DESCRIPTION, Pieces, data, in_words, squares, stage};
use super::{figures, svg};
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::destinations;
use crate::page::diagram::KNIGHT;
use crate::page::{Diagram, Role, Scene};
use crate::setup::Setup;

const GAME: Size = Size { rows: 5, cols: 5 };

pub fn explorer(setup: &Setup, explore: fn(&Setup) -> Scene) -> Markup {
    let size = setup.size;
    let scenes: Vec<Scene> = size
        .squares()
        .map(|start| explore(&Setup { start, ..*setup }))
        .collect();
    let mut pieces = Pieces::default();
    let packed: Value =
        scenes.iter().map(|scene| pieces.scene(scene)).collect();
    let has_walks = scenes[0]
        .diagram
        .key
        .iter()
        .all(|(sample, _)| sample.text != KNIGHT);
    let buttons = squares(&scenes[0].diagram, Some(setup.start));
    section(
        "explorer",
        "Try another start",
        html! {
            p hidden { "Click a square to start there. While the board has the focus, the arrow keys move the start." }
            div.player {
                (stage(&scenes[size.index(setup.start)], DESCRIPTION, buttons, html! { @if has_walks { (figures::path_switch()) } }))
                (data(&json!({ "pieces": pieces.all, "scenes": packed })))
            }
            (in_words("Every start", &scenes))
        },
    )
}

/// For each square: its jumps, and how it looks in each state.
pub fn game() -> Markup {
    let empty = Diagram::new(GAME, GAME.square(0));
    let drawn = |diagram: Diagram| {
        html! { @for piece in svg::pieces(&diagram) { (piece) } }
            .into_string()
    };
    let square = |at: Square| {
        let jump = |&to: &Square| {
            (
                GAME.index(to).to_string(),
                drawn(empty.clone().jumps(at, &[to], Role::Plain)).into(),
            )
        };
        let jumps = destinations(&Board::new(GAME), at);
        json!({
            "jumps": Value::Object(jumps.iter().map(jump).collect()),
            "knight": drawn(empty.clone().put(at, KNIGHT, Role::Knight)),
            "choice": drawn(empty.clone().put(at, " ", Role::Choice)),
            "visit": drawn(empty.clone().put(at, "#", Role::Plain)),
        })
    };
    html! {
        div #game.player hidden {
            div.stage { (svg::inline(&empty, DESCRIPTION)) (squares(&empty, None)) }
            div.side {
                p.words aria-live="polite" {}
                div.controls {
                    button type="button" data-action="undo" { "Undo" }
                    button type="button" data-action="clear" { "Start again" }
                }
            }
            (data(&GAME.squares().map(square).collect()))
        }
    }
}
