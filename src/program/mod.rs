//! Builds, runs and stops a learner's program.

pub mod build;
mod family;
mod languages;
mod process;
pub mod submission;

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::course::Task;
use crate::course::input::Feed;
use crate::judge::Case;
use crate::system::shell::quoted;
use crate::transcript::{Ran, Source};
use crate::words::notation::order_name;
use process::execute;

pub use languages::Language;

pub enum Built {
    Program(Program),
    /// What the compiler said, with its first error first.
    Failed(Vec<String>),
}

pub struct Program {
    /// The command and its own arguments. Never empty.
    pub words: Vec<OsString>,
    /// Where it was built, and where it runs.
    pub folder: Option<TempDir>,
    pub source: Option<Source>,
}

/// How a program is given its cases.
#[derive(Clone, Copy)]
pub struct Calling<'a> {
    pub task: Task,
    pub feed: Feed<'a>,
    pub timeout: Duration,
}

impl Program {
    pub fn command(words: Vec<OsString>) -> Program {
        Program { words, folder: None, source: None }
    }

    pub fn run(&self, case: &Case, calling: Calling) -> Result<Ran<'_>> {
        let mut words = self.words.clone();
        let feed = calling.feed;
        words.extend(feed.arguments(case).into_iter().map(OsString::from));
        let folder = self.folder.as_ref().map(TempDir::path);
        let ran = execute(&words, feed.input(case), folder, calling.timeout).with_context(|| {
            format!(
                "cannot run '{}'. Give a source file, or after -- a program that exists, with its folder (./tour)",
                words[0].to_string_lossy()
            )
        })?;
        Ok(Ran {
            repeat: self.repeat(case, calling),
            given: given(case, feed),
            has_usual_input: feed.is_usual(),
            source: self.source.as_ref(),
            ..ran
        })
    }

    /// A line for the learner's shell that runs this one case again.
    fn repeat(&self, case: &Case, calling: Calling) -> String {
        let words =
            self.words.iter().map(|word| quoted(&word.to_string_lossy()));
        let (command, numbers) = (
            words.collect::<Vec<_>>().join(" "),
            case.arguments().join(" "),
        );
        let program = match &self.source {
            None if calling.feed.is_usual() => {
                return format!("echo {numbers} | {command} {numbers}");
            }
            None => format!("-- {command}"),
            Some(source) => quoted(&source.named),
        };
        let mut flags = format!("--case {}", case.size);
        if !case.is_start_free {
            flags += &format!(":{}", case.size.name(case.start));
        }
        match case.order {
            _ if case.is_order_free => flags += " --order any",
            Some(order) => {
                flags += &format!(" --order {}", order_name(&order))
            }
            None => {}
        }
        for (flag, text) in calling.feed.flags() {
            flags += &format!(" {flag} {}", quoted(text));
        }
        format!(
            "lessons check {} {flags} {program}",
            calling.task.argument()
        )
    }
}

/// What a program was given, and how to give it something else.
fn given(case: &Case, feed: Feed) -> String {
    let shown = |what, text: String| match text.trim_end() {
        "" => format!("no {what}"),
        text => format!("the {what} `{}`", text.replace('\n', "\\n")),
    };
    let (arguments, input) = (
        shown("arguments", feed.arguments(case).join(" ")),
        shown("input", feed.input(case)),
    );
    let remedy = match feed.is_usual() {
        true => {
            "If it wants something else, `--args` gives it other arguments, and `--input` other input."
        }
        false => "Compare that with what it reads.",
    };
    format!("It was given {arguments}, and {input}. {remedy}")
}
