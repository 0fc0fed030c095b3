//! Whole HTML pages: the contents, and a chapter for each lesson.

use anyhow::Result;
use maud::{DOCTYPE, Markup, html};

use super::{blocks, widgets};
use crate::course::{COURSE, Lesson};
use crate::lessons::growing::tour;
use crate::page::Diagram;
use crate::setup::{CHESSBOARD, Setup};

const TITLE: &str = "The Knight's Tour";
/// Every lesson ends with its recap and its exercise.
const CLOSING_STEPS: usize = 2;

pub fn file_name(lesson: &Lesson) -> String {
    format!("{:02}-{}.html", lesson.number, lesson.name)
}

pub fn contents() -> Markup {
    let start = Setup::nearest(CHESSBOARD, "a1").start;
    let cover = tour(CHESSBOARD, start, true).map(|links| {
        let end = links.walk().last().unwrap_or(start);
        Diagram::of_walk(&links.numbered(), end)
    });
    frame(
        TITLE,
        None,
        html! {
            h1 { (TITLE) }
            p.lead {
                "Can a knight visit every square of a chessboard, and \
                 none of them twice? "
                "These lessons begin with a single jump, and end with a \
                 method that tours any board."
            }
            (blocks::boards(cover.as_slice()))
            ol.contents {
                @for lesson in COURSE {
                    li { a href=(file_name(lesson)) { (lesson.title) } }
                }
            }
            p {
                "You need to know loops and arrays in some language; the \
                 Rust is explained as it comes. "
                "The boards and figures were computed by the code that \
                 you will read. "
                "Commands that begin with " code { "lessons" }
                " are for the terminal edition, which runs each lesson on \
                 a board of your choice and checks your own programs."
            }
        },
    )
}

pub fn chapter(lesson: &'static Lesson) -> Result<Markup> {
    let setup = lesson.default_setup();
    let page = lesson.page(&setup)?;
    let (teaching, closing) =
        page.steps.split_at(page.steps.len() - CLOSING_STEPS);
    let previous = lesson.number.checked_sub(2).map(|index| COURSE[index]);
    let next = COURSE.get(lesson.number).copied();
    let neighbours =
        [("Previous", "prev", previous), ("Next", "next", next)];
    let title = format!("{}. {}", lesson.number, lesson.title);
    Ok(frame(
        &title,
        Some(lesson),
        html! {
            p.eyebrow { "Lesson " (lesson.number) }
            h1 { (lesson.title) }
            @for step in teaching { (blocks::step(step)) }
            @if let Some(replay) = lesson.replay {
                (widgets::replay(replay(&setup)?))
            }
            @if let Some(explore) = lesson.explore {
                (widgets::explorer(&setup, explore))
            }
            @for step in closing { (blocks::step(step)) }
            @for (file, text) in lesson.sources() {
                details.source {
                    summary { "All of " code { (file) } }
                    (blocks::listing(text))
                }
            }
            nav.turn aria-label="Previous and next" {
                @for (word, rel, other) in neighbours {
                    @if let Some(other) = other {
                        a rel=(rel) href=(file_name(other)) {
                            small { (word) } (other.title)
                        }
                    }
                }
            }
        },
    ))
}

fn frame(title: &str, current: Option<&Lesson>, main: Markup) -> Markup {
    let is_current = |lesson: &Lesson| {
        current.is_some_and(|c| c.number == lesson.number)
    };
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                // Without this, a browser asks the host for an icon.
                link rel="icon" href="data:,";
                link rel="stylesheet" href="book.css";
                script defer src="book.js" {}
            }
            body {
                nav.lessons aria-label="Lessons" {
                    a.home href="index.html" { (TITLE) }
                    ol {
                        @for lesson in COURSE {
                            li {
                                a href=(file_name(lesson))
                                    aria-current=[is_current(lesson).then_some("page")] {
                                    b { (lesson.number) } " " span { (lesson.name) }
                                }
                            }
                        }
                    }
                }
                main { (main) }
            }
        }
    }
}
