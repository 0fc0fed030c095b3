//! The parts of the book that move. Every picture is drawn here, in advance;
//! the script only swaps one for another.

use std::collections::HashMap;

use maud::{Markup, PreEscaped, html};
use serde_json::json;

use super::{blocks, svg};
use crate::page::Diagram;
use crate::replay::{Replay, Scene};
use crate::setup::Setup;

const BUTTONS: [(&str, &str); 5] = [
    ("first", "Start"),
    ("back", "Back"),
    ("play", "Play"),
    ("forward", "Forward"),
    ("last", "End"),
];
const DESCRIPTION: &str = "The board, as the sentence below describes it.";

pub fn replay(mut replay: Box<dyn Replay>) -> Markup {
    let mut scenes = Vec::new();
    loop {
        scenes.push(Scene {
            diagram: replay.diagram(),
            words: replay.words(),
        });
        if !replay.advance() {
            break;
        }
    }
    html! {
        section.replay {
            h2 { "Watch it move" }
            (stage(&scenes, 0, html! {}))
            div.controls hidden {
                @for (action, label) in BUTTONS {
                    button type="button" data-action=(action) { (label) }
                }
                input type="range" min="0" max=(scenes.len() - 1)
                    value="0" aria-label="Frame";
                label {
                    "Frames a second "
                    select {
                        option { "1" } option selected { "2" } option { "5" } option { "15" }
                    }
                }
                small { "The left and right arrow keys step too." }
            }
            details {
                summary { "Every move, in words" }
                ol { @for scene in &scenes { li { (scene.words) } } }
            }
        }
    }
}

pub fn explorer(setup: &Setup, explore: fn(&Setup) -> Scene) -> Markup {
    let size = setup.size;
    let scenes: Vec<Scene> = size
        .squares()
        .map(|start| explore(&Setup { start, ..*setup }))
        .collect();
    let (width, height) = svg::extent(&scenes[0].diagram);
    let share =
        |whole: i32| 100.0 * f64::from(svg::MARGIN) / f64::from(whole);
    let layout = format!(
        "left:{:.2}%;bottom:{:.2}%;--cols:{}",
        share(width),
        share(height),
        size.cols
    );
    let buttons = html! {
        div.squares hidden role="group" aria-label="Start"
            style=(layout) data-cols=(size.cols) {
            @for square in size.squares() {
                button type="button" aria-label=(size.name(square))
                    aria-pressed=(square == setup.start) {}
            }
        }
    };
    html! {
        section.explorer {
            h2 { "Try another start" }
            p hidden { "Click a square to start there." }
            (stage(&scenes, size.index(setup.start), buttons))
            details {
                summary { "Every start, in words" }
                ol { @for scene in &scenes { li { (scene.words) } } }
            }
        }
    }
}

/// One scene on show, and all of them as data.
fn stage(scenes: &[Scene], shown: usize, overlay: Markup) -> Markup {
    let Scene { diagram, words } = &scenes[shown];
    html! {
        figure {
            div.stage { (svg::inline(diagram, DESCRIPTION)) (overlay) }
            (blocks::key(&with_every_key(diagram, scenes)))
        }
        p.words aria-live="polite" { (words) }
        script type="application/json" { (PreEscaped(packed(scenes))) }
    }
}

fn with_every_key(diagram: &Diagram, scenes: &[Scene]) -> Diagram {
    let mut diagram = diagram.clone();
    for entry in scenes.iter().flat_map(|scene| &scene.diagram.key) {
        if diagram.key.iter().all(|(_, meaning)| *meaning != entry.1) {
            diagram.key.push(entry.clone());
        }
    }
    diagram
}

/// Scenes share most of their pieces, so each piece is stored once.
fn packed(scenes: &[Scene]) -> String {
    let mut pieces = Vec::new();
    let mut places = HashMap::new();
    let mut place = |piece: Markup| {
        *places.entry(piece.into_string()).or_insert_with_key(|piece| {
            pieces.push(piece.clone());
            pieces.len() - 1
        })
    };
    let scenes: Vec<Vec<usize>> = (scenes.iter())
        .map(|scene| {
            svg::pieces(&scene.diagram)
                .into_iter()
                .map(&mut place)
                .collect()
        })
        .collect();
    // Inside a script element, only `</` could be taken for markup.
    json!({ "pieces": pieces, "scenes": scenes })
        .to_string()
        .replace("</", "<\\/")
}
