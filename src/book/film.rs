//! Code at work, as a lesson's run or as its whole replay.

use maud::{Markup, html};
use serde_json::{Value, json};

use super::blocks::{listing, section};
use super::figures;
use super::stage::{DESCRIPTION, Pieces, data, in_words, stage};
use crate::page::{Listing, Run, Scene};
use crate::replay::Replay;

const BUTTONS: [(&str, &str); 5] = [
    ("first", "Start"),
    ("back", "Back"),
    ("play", "Play"),
    ("forward", "Forward"),
    ("last", "End"),
];

/// The editions of one run differ only in their listings and lines.
pub fn run(editions: &[&Run]) -> Markup {
    let code: Vec<_> = editions
        .iter()
        .map(|run| (&run.listing, &run.moments[..]))
        .collect();
    html! {
        div.film.run {
            p { b.ask { "Run" } " Step through the code with Forward, or with the arrow keys." }
            (player(&editions[0].moments, &code, html! { span.frame {} }))
            (in_words("Every moment", &editions[0].moments))
        }
    }
}

pub fn replay(mut replay: Box<dyn Replay>) -> Markup {
    let mut scenes = vec![replay.scene()];
    while replay.advance() {
        scenes.push(replay.scene());
    }
    section(
        "replay",
        "Watch it move",
        html! {
            div.film {
                p hidden { "Once you have clicked the board or tabbed to it, the left and right arrow keys step too." }
                (player(&scenes, &[], html! { a.frame href="#frame-1" { "Frame 1" } (figures::path_switch()) }))
                (in_words("Every move", &scenes))
            }
        },
    )
}

fn player(
    scenes: &[Scene],
    code: &[(&Listing, &[Scene])],
    counter: Markup,
) -> Markup {
    let landmarks: Vec<_> = (0..scenes.len())
        .filter(|&at| scenes[at].landmark.is_some())
        .collect();
    let controls = html! {
        div.controls hidden {
            @for (action, label) in BUTTONS {
                button type="button" data-action=(action) { (label) }
            }
            input type="range" min="0" max=(scenes.len() - 1) value="0" aria-label="Frame";
            (counter)
            select aria-label="Frames a second" {
                @for speed in [1, 2, 5, 15] {
                    option value=(speed) selected[speed == 2] { (speed) " a second" }
                }
            }
            @if let Some(name) = scenes.iter().find_map(|scene| scene.landmark) {
                button type="button" data-action="landmark" data-frames=(json!(landmarks)) { "Next " (name) }
            }
        }
    };
    let mut pieces = Pieces::default();
    let packed: Value =
        scenes.iter().map(|scene| pieces.scene(scene)).collect();
    html! {
        div.player tabindex="0" role="group" aria-label=(if code.is_empty() { "Replay" } else { "Run" }) {
            @for (source, moments) in code {
                @let lines: Value = moments.iter().map(|moment| moment.line).collect();
                div.code data-lang=(source.edition.name()) data-lines=(lines) { (listing(source, moments[0].line)) }
            }
            (stage(&scenes[0], DESCRIPTION, html! {}, controls))
            (data(&json!({ "pieces": pieces.all, "scenes": packed })))
        }
    }
}
