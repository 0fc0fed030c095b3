//! The files of a workspace, cut from the lessons' own code.
//!
//! A lesson has two files, and shares none: its `main` carries a copy of the
//! earlier code that it needs. So a later release can add lessons to an old
//! workspace without touching anything that is there.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::progress::LOCK;
use crate::course::{COURSE, Lesson};
use crate::page::listing;

pub const PACKAGE: &str = "knight-exercises";
const COMMENT_WIDTH: usize = 76;

pub fn stem(lesson: &Lesson) -> String {
    format!("{:02}_{}", lesson.number, lesson.name)
}

pub fn exercise_path(lesson: &Lesson) -> PathBuf {
    format!("exercises/{}.rs", stem(lesson)).into()
}

pub fn main_path(lesson: &Lesson) -> PathBuf {
    format!("src/bin/{}.rs", stem(lesson)).into()
}

pub fn common_files() -> Vec<(PathBuf, String)> {
    let manifest = include_str!("templates/manifest.toml");
    vec![
        ("Cargo.toml".into(), manifest.replace("PACKAGE", PACKAGE)),
        ("README.md".into(), include_str!("templates/readme.md").into()),
        (".gitignore".into(), format!("target/\n{LOCK}\n")),
    ]
}

pub fn lesson_files(lesson: &Lesson) -> Result<[(PathBuf, String); 2]> {
    Ok([
        (exercise_path(lesson), exercise(lesson)?),
        (main_path(lesson), main(lesson)),
    ])
}

fn exercise(lesson: &Lesson) -> Result<String> {
    let mut code = lesson.code.to_string();
    for name in lesson.exercise.blanks {
        code = listing::blank(&code, name).with_context(|| {
            format!("lesson {} has no function {name}", lesson.number)
        })?;
    }
    let number = lesson.number;
    let brief = format!(
        "Exercise {number}. {}\n\nThe reading and printing are done for you. Fill \
         in each todo below, and run `lessons check {number}`. If you are \
         stuck, try `lessons hint {number}`. The finished code that you can \
         call is in {}.",
        lesson.task(),
        main_path(lesson).display()
    );
    let brief =
        textwrap::indent(&textwrap::fill(&brief, COMMENT_WIDTH), "// ");
    Ok(format!("{brief}\n\n{code}"))
}

fn main(lesson: &Lesson) -> String {
    let nested = |name: &str, body: &str| {
        format!("pub mod {name} {{\n{}}}\n", textwrap::indent(body, "    "))
    };
    let module = |of: &Lesson| {
        let is_finished = of.number < lesson.number;
        let mut parts: Vec<String> = Vec::new();
        parts.extend(is_finished.then(|| of.code.to_string()));
        for (file, text) in of.helpers {
            parts.push(nested(file.trim_end_matches(".rs"), text));
        }
        (!parts.is_empty()).then(|| nested(of.name, &parts.join("\n")))
    };
    let needed = &COURSE[..lesson.number];
    let finished: Vec<String> =
        needed.iter().filter_map(|of| module(of)).collect();
    let imports: String = (needed[..lesson.number - 1].iter())
        .map(|earlier| format!("use lessons::{}::*;\n", earlier.name))
        .collect();
    let mut body = String::new();
    if !lesson.settings.is_empty() {
        body += "let [rows, cols, row, col] = numbers();\n";
        body += "let (size, start) = (Size { rows, cols }, Square { row, col });\n";
    }
    body += lesson.exercise.main;
    include_str!("templates/main.txt")
        .replace("STEM", &stem(lesson))
        .replace("IMPORTS\n", &imports)
        .replace("BODY", &textwrap::indent(&body, "    "))
        .replace(
            "FINISHED\n",
            &textwrap::indent(&finished.join("\n"), "    "),
        )
}
