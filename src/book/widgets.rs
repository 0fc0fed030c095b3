//! The parts of the book that move. Every picture is drawn here, in advance;
//! the script only swaps one for another.

use std::collections::HashMap;

use maud::{Markup, PreEscaped, html};
use serde_json::{Value, json};

use super::blocks::section;
use super::{figures, svg};
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::destinations;
use crate::page::diagram::KNIGHT;
use crate::page::{Diagram, Role, Scene};
use crate::replay::Replay;
use crate::setup::Setup;

const BUTTONS: [(&str, &str); 5] = [
    ("first", "Start"),
    ("back", "Back"),
    ("play", "Play"),
    ("forward", "Forward"),
    ("last", "End"),
];
const DESCRIPTION: &str = "The board, as the sentence below describes it.";

const GAME: Size = Size { rows: 5, cols: 5 };

pub fn replay(mut replay: Box<dyn Replay>) -> Markup {
    let (mut scenes, mut rewinds) = (Vec::new(), Vec::new());
    loop {
        let scene = replay.scene();
        rewinds.extend(scene.landmark.map(|_| scenes.len()));
        scenes.push(scene);
        if !replay.advance() {
            break;
        }
    }
    let controls = html! {
        div.controls hidden {
            @for (action, label) in BUTTONS {
                button type="button" data-action=(action) { (label) }
            }
            input type="range" min="0" max=(scenes.len() - 1) value="0" aria-label="Frame";
            a.frame href="#frame-1" { "Frame 1" }
            select aria-label="Frames a second" {
                @for speed in [1, 2, 5, 15] {
                    option value=(speed) selected[speed == 2] { (speed) " a second" }
                }
            }
            @if !rewinds.is_empty() {
                button type="button" data-action="rewind" data-frames=(json!(rewinds)) { "Next rewind" }
            }
        }
    };
    section(
        "replay",
        "Watch it move",
        html! {
            p hidden { "Once you have clicked the board or tabbed to it, the left and right arrow keys step too." }
            div.player tabindex="0" role="group" aria-label="Replay" { (stage(&scenes, 0, html! {}, controls)) }
            (in_words("Every move", &scenes))
        },
    )
}

pub fn explorer(setup: &Setup, explore: fn(&Setup) -> Scene) -> Markup {
    let size = setup.size;
    let scenes: Vec<Scene> = size
        .squares()
        .map(|start| explore(&Setup { start, ..*setup }))
        .collect();
    let buttons = squares(&scenes[0].diagram, Some(setup.start));
    section(
        "explorer",
        "Try another start",
        html! {
            p hidden { "Click a square to start there. While the board has the focus, the arrow keys move the start." }
            div.player { (stage(&scenes, size.index(setup.start), buttons, html! {})) }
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

/// An invisible button over each square.
fn squares(diagram: &Diagram, pressed: Option<Square>) -> Markup {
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
                button type="button" aria-label=(size.name(square))
                    aria-pressed=[pressed.map(|pressed| pressed == square)] {}
            }
        }
    }
}

/// One scene on show, and all of them as data.
fn stage(
    scenes: &[Scene],
    shown: usize,
    overlay: Markup,
    controls: Markup,
) -> Markup {
    let Scene { diagram, words, .. } = &scenes[shown];
    let (width, height) = svg::extent(diagram);
    html! {
        div.stage style={ "--shape:" (width) "/" (height) } { (svg::inline(diagram, DESCRIPTION)) (overlay) }
        div.side {
            p.words aria-live="polite" { (words) }
            (controls)
            (figures::key(diagram))
            @if diagram.key.iter().all(|(sample, _)| sample.text != KNIGHT) { (figures::path_switch()) }
        }
        (data(&packed(scenes)))
    }
}

fn in_words(what: &str, scenes: &[Scene]) -> Markup {
    html! {
        details {
            summary { (what) ", in words" }
            ol { @for scene in scenes { li { (scene.words) } } }
        }
    }
}

fn data(value: &Value) -> Markup {
    // Inside a script element, only `</` could be taken for markup.
    html! { script type="application/json" { (PreEscaped(value.to_string().replace("</", "<\\/"))) } }
}

/// Scenes share most of their pieces, so each piece is stored once.
fn packed(scenes: &[Scene]) -> Value {
    let mut pieces = Vec::new();
    let mut places = HashMap::new();
    let mut place = |piece: Markup| {
        *places.entry(piece.into_string()).or_insert_with_key(|piece| {
            pieces.push(piece.clone());
            pieces.len() - 1
        })
    };
    let scene = |Scene { diagram, .. }: &Scene| {
        let [board, key] =
            [svg::pieces(diagram), figures::key_entries(diagram)].map(
                |parts| {
                    parts.into_iter().map(&mut place).collect::<Vec<_>>()
                },
            );
        json!({ "board": board, "key": key })
    };
    let scenes: Vec<Value> = scenes.iter().map(scene).collect();
    json!({ "pieces": pieces, "scenes": scenes })
}
