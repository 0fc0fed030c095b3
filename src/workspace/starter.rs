//! The files of a workspace, cut from the lessons' own code.
//!
//! A lesson has two files, and shares none: its `main` carries a copy of the
//! earlier code that it needs. So a later release can add lessons to an old
//! workspace without touching anything that is there.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::progress::LOCK;
use crate::course::{COURSE, Lesson, Starter, Task};
use crate::page::listing;

pub const PACKAGE: &str = "knight-exercises";
const COMMENT_WIDTH: usize = 76;

pub fn stem(task: Task) -> String {
    format!("{:02}_{}", task.lesson.number, task.name())
}

pub fn exercise_path(task: Task) -> PathBuf {
    format!("exercises/{}.rs", stem(task)).into()
}

pub fn main_path(task: Task) -> PathBuf {
    format!("src/bin/{}.rs", stem(task)).into()
}

pub fn common_files() -> Vec<(PathBuf, String)> {
    let manifest = include_str!("templates/manifest.toml");
    vec![
        ("Cargo.toml".into(), manifest.replace("PACKAGE", PACKAGE)),
        ("README.md".into(), include_str!("templates/readme.md").into()),
        (".gitignore".into(), format!("target/\n{LOCK}\n")),
    ]
}

pub fn task_files(task: Task) -> Result<[(PathBuf, String); 2]> {
    Ok([
        (exercise_path(task), exercise(task)?),
        (main_path(task), main(task)),
    ])
}

fn exercise(task: Task) -> Result<String> {
    let (lesson, argument) = (task.lesson, task.argument());
    let code = match task.exercise.starter {
        Starter::Blanks(names) => names.iter().try_fold(
            lesson.code.to_string(),
            |code, name| {
                listing::blank(&code, name).with_context(|| {
                    format!(
                        "lesson {} has no function {name}",
                        lesson.number
                    )
                })
            },
        )?,
        Starter::Function(signature) => format!(
            "{}\npub fn {signature} {{\n    todo!()\n}}\n",
            imports(task)
        ),
    };
    let brief = format!(
        "{}\n\nThe reading and printing are done for you. Fill in each todo \
         below, and run `lessons check {argument}`. If you are stuck, try \
         `lessons hint {argument}`. The finished code that you can call is in {}.",
        task.text(),
        main_path(task).display()
    );
    let brief =
        textwrap::indent(&textwrap::fill(&brief, COMMENT_WIDTH), "// ");
    Ok(format!("{brief}\n\n{code}"))
}

/// A challenge is given its own lesson's code too.
fn given(task: Task) -> &'static [&'static Lesson] {
    &COURSE[..task.lesson.number - usize::from(!task.is_challenge)]
}

fn imports(task: Task) -> String {
    given(task)
        .iter()
        .map(|lesson| format!("use crate::lessons::{}::*;\n", lesson.name))
        .collect()
}

fn main(task: Task) -> String {
    let lesson = task.lesson;
    let nested = |name: &str, body: &str| {
        format!("pub mod {name} {{\n{}}}\n", textwrap::indent(body, "    "))
    };
    let module = |of: &Lesson| {
        let is_finished = of.number <= given(task).len();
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
    let mut body = String::new();
    if !lesson.settings.is_empty() {
        body += "let [rows, cols, row, col] = numbers();\n";
        body += "let (size, start) = (Size { rows, cols }, Square { row, col });\n";
    }
    body += task.exercise.main;
    include_str!("templates/main.txt")
        .replace("STEM", &stem(task))
        .replace("IMPORTS\n", &imports(task))
        .replace("BODY", &textwrap::indent(&body, "    "))
        .replace(
            "FINISHED\n",
            &textwrap::indent(&finished.join("\n"), "    "),
        )
}
