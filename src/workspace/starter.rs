//! The files of a workspace, cut from the lessons' own code.
//!
//! In Rust a lesson has two files, and shares none: its `main` carries a copy of the
//! earlier code that it needs. So a later release can add lessons to an old
//! workspace without touching anything that is there.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::progress::LOCK;
use super::{Lang, language, one_file};
use crate::course::{COURSE, Lesson, Task};
use crate::page::listing;
use crate::words::listed;

pub const PACKAGE: &str = "knight-exercises";
const COMMENT_WIDTH: usize = 76;

pub fn exercise_path(task: Task, lang: Lang) -> PathBuf {
    format!("exercises/{}.{}", task.stem(), lang.ending()).into()
}

pub fn main_path(task: Task) -> PathBuf {
    format!("src/bin/{}.rs", task.stem()).into()
}

pub fn common_files(lang: Lang) -> Vec<(PathBuf, String)> {
    let readme = include_str!("templates/readme.md");
    let own = match lang {
        Lang::Rust => (
            "Cargo.toml",
            include_str!("templates/manifest.toml")
                .replace("PACKAGE", PACKAGE),
        ),
        _ => (
            language::FILE,
            format!("{}\n{}\n", language::HEADER, lang.name()),
        ),
    };
    let all = [
        own,
        ("README.md", readme.into()),
        (".gitignore", format!("target/\n{LOCK}\n")),
    ];
    all.map(|(name, text)| (name.into(), text)).into()
}

pub fn task_files(
    task: Task,
    lang: Lang,
) -> Result<Vec<(PathBuf, String)>> {
    let argument = task.argument();
    let mut brief = format!(
        "{}\n\nThe reading and printing are done for you. Write {} below, \
         and run `lessons check {argument}`. If you are stuck, try \
         `lessons hint {argument}`.",
        task.text(),
        to_write(task, task.exercise.starter.functions()),
    );
    let mut files = Vec::new();
    let code = if let Some(form) = lang.form() {
        one_file::starter(task, form)?
    } else {
        brief += &format!(
            " The finished code that you can call is in {}.",
            main_path(task).display()
        );
        files.push((main_path(task), main(task)));
        exercise(task)?
    };
    let comment = if lang == Lang::Python { "# " } else { "// " };
    let brief =
        textwrap::indent(&textwrap::fill(&brief, COMMENT_WIDTH), comment);
    files.insert(
        0,
        (exercise_path(task, lang), format!("{brief}\n\n{code}")),
    );
    Ok(files)
}

/// These functions in words, less the one that is optional.
pub fn to_write(task: Task, mut names: Vec<&str>) -> String {
    let optional = task.exercise.starter.optional_function();
    names.retain(|&name| Some(name) != optional);
    listed(names.iter().map(|name| format!("`{name}`")))
}

/// What follows "The rest" serves the lesson's figures, and no exercise.
fn taught(lesson: &Lesson) -> &'static str {
    lesson.code.split("\n// The rest ").next().unwrap_or_default()
}

fn exercise(task: Task) -> Result<String> {
    let (lesson, starter) = (task.lesson, task.exercise.starter);
    let mut parts = Vec::new();
    if !task.is_challenge {
        let mut code = taught(lesson).to_string();
        for name in starter.blanks() {
            code = listing::blank(&code, name).with_context(|| {
                format!("lesson {} has no function {name}", lesson.number)
            })?;
        }
        parts.push(code);
    }
    if let Some(head) = starter.new_function() {
        parts.push(imports(task));
        parts.push(format!("{head} {{\n    todo!()\n}}\n"));
    }
    Ok(parts.join("\n"))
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
    let module = |of: &&Lesson| {
        let body = textwrap::indent(taught(of), "    ");
        format!("pub mod {} {{\n{body}}}\n", of.name)
    };
    let finished: Vec<String> = given(task).iter().map(module).collect();
    let mut body = String::new();
    if !lesson.settings.is_empty() {
        body += "let [rows, cols, row, col] = numbers();\n";
        body += "let (size, start) = (Size { rows, cols }, Square { row, col });\n";
    }
    body += task.exercise.main;
    include_str!("templates/main.txt")
        .replace("STEM", &task.stem())
        .replace("IMPORTS\n", &imports(task))
        .replace("BODY", &textwrap::indent(&body, "    "))
        .replace(
            "FINISHED\n",
            &textwrap::indent(&finished.join("\n"), "    "),
        )
}
