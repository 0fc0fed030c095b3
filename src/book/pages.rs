//! Whole HTML pages: the contents, and a chapter for each lesson.

use anyhow::Result;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{blocks, film, widgets};
use crate::course::{COURSE, Lesson};
use crate::page::Listing;
use crate::setup::{Edition, Setup};

pub const PROGRAM_PAGE: &str = "program.html";
const TITLE: &str = "The Knight's Tour";
/// The main path of every lesson ends with its recap and its exercise.
const CLOSING_STEPS: usize = 2;

pub fn file_name(lesson: &Lesson) -> String {
    format!("{:02}-{}.html", lesson.number, lesson.name)
}

pub fn contents() -> Markup {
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
            p.go-on hidden {
                a href="" {}
                button type="button" data-action="forget" { "Start afresh" }
            }
            (widgets::game())
            ol.contents {
                @for lesson in COURSE {
                    li {
                        a href=(file_name(lesson)) data-lesson=(lesson.name) { (lesson.title) }
                        " " span.done hidden { "done" }
                    }
                }
            }
            p {
                "You need to know loops and arrays in some language. Each \
                 lesson can show its code in Rust or in Python. "
                "The boards and figures were computed by the code that \
                 you will read. "
                "Commands that begin with " code { "lessons" }
                " are for " a href=(PROGRAM_PAGE) { "the terminal edition" } ", which runs each lesson on \
                 a board of your choice and checks your own programs."
            }
        },
    )
}

pub fn program() -> Markup {
    let title = "Getting the program";
    let commands = |lines: &str| html! { pre.output tabindex="0" { samp { (lines) } } };
    frame(
        title,
        None,
        html! {
            h1 { (title) }
            p.lead {
                "The book reads by itself. To have your own work checked, you need "
                code { "lessons" } ": one file, which works offline."
            }
            (blocks::section("install", "Install it", html! {
                p {
                    "It comes from the same place as this book: ask your teacher, or whoever \
                     published it. If you are given the program ready-made, rename it "
                    code { "lessons" } " (" code { "lessons.exe" } " on Windows). Then open a terminal \
                     in its folder, and put it on your path, so that any folder can run it."
                }
                p { "On macOS or Linux:" }
                (commands("chmod +x lessons\nsudo mkdir -p /usr/local/bin\nsudo mv lessons /usr/local/bin/"))
                p { "If macOS then refuses to open it, allow it in System Settings, under Privacy & Security." }
                p { "On Windows, in PowerShell. This folder is on your path already:" }
                (commands("move lessons.exe $env:LOCALAPPDATA\\Microsoft\\WindowsApps"))
                p {
                    "If you are given its source folder, install " a href="https://rustup.rs" { "Rust" }
                    " " (env!("CARGO_PKG_RUST_VERSION")) " or later, open a terminal in that folder, and type:"
                }
                (commands("cargo install --locked --path ."))
                p { "Then typing " code { "lessons" } " in any folder should list the course." }
            }))
            (blocks::section("check", "Have your work checked", html! {
                p {
                    "This makes a file for each exercise, with one function for you to write, and \
                     checks it each time that you save. The language can be python, c, java or rust."
                }
                (commands("lessons init my-tours --lang python\ncd my-tours\nlessons watch"))
                p { "Or write a whole program, and give the lesson's number and your file:" }
                (commands("lessons check 4 tour.py"))
                p { "If it is wrong, you are shown the first wrong step, on your own board." }
            }))
        },
    )
}

fn help(lesson: &'static Lesson) -> Markup {
    html! {
        p { "No " code { "lessons" } " command yet? See " a href=(PROGRAM_PAGE) { "getting the program" } "." }
        @for edition in Edition::ALL {
            (blocks::only_in(edition, html! {
                (blocks::hints("Hint", 1, &lesson.task().hints(Some(edition))))
                @if let Some(challenge) = lesson.challenge() {
                    (blocks::hints("Challenge hint", 1, &challenge.hints(Some(edition))))
                }
            }))
        }
    }
}

pub fn chapter(lesson: &'static Lesson) -> Result<Markup> {
    let setup = lesson.default_setup();
    let [rust, python] = Edition::ALL
        .map(|edition| lesson.page(&Setup { edition, ..setup }));
    let exercise = lesson.outline(&setup).main;
    let steps: Vec<Markup> = (1..)
        .zip(rust?.steps.iter().zip(&python?.steps))
        .map(|(number, both)| {
            blocks::step(
                number,
                both.into(),
                html! { @if number == exercise { (help(lesson)) } },
            )
        })
        .collect();
    let (teaching, closing) = steps.split_at(exercise - CLOSING_STEPS);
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
            p.running-title { (title) }
            label.view hidden {
                "Show "
                select {
                    option value="paced" { "up to my next prediction" }
                    option value="everything" { "everything" }
                    option value="worksheet" { "a worksheet, to print" }
                }
            }
            " "
            label.lang {
                "Code in "
                select {
                    option value="rust" { "Rust" }
                    option value="python" { "Python" }
                }
            }
            @for step in teaching { (step) }
            @if let Some(replay) = lesson.replay {
                (film::replay(replay(&setup)?))
            }
            @if let Some(explore) = lesson.explore {
                (widgets::explorer(&setup, explore))
            }
            @for step in closing { (step) }
            @for edition in Edition::ALL {
                @for (file, text) in lesson.sources(edition) {
                    details.source data-lang=(edition.name()) {
                        summary { "All of " code { (file) } }
                        (blocks::listing(&Listing { edition, text: text.into() }, None))
                    }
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
    let exercise = current.map(|lesson| {
        format!("step-{}", lesson.outline(&lesson.default_setup()).main)
    });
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
                // Answers are hidden from the first paint, unless the script fails to come.
                script { (PreEscaped("document.documentElement.dataset.view = 'paced'")) }
                script defer src="book.js" onerror="delete document.documentElement.dataset.view" {}
            }
            body data-lesson=[current.map(|lesson| lesson.name)] data-exercise=[exercise] {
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
