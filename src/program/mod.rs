//! Builds, runs and stops a learner's program.

mod family;
mod process;
pub mod source;
pub mod submission;

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::course::Task;
use crate::course::input::Template;
use crate::judge::Case;
use crate::system::shell::quoted;
use crate::transcript::Ran;
use process::execute;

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
    /// The file that it was built from, as the learner named it.
    pub source: Option<String>,
}

/// How a program is given its cases.
#[derive(Clone, Copy)]
pub struct Calling<'a> {
    pub task: Task,
    pub input: Option<&'a Template>,
    pub timeout: Duration,
}

impl Program {
    pub fn command(words: Vec<OsString>) -> Program {
        Program { words, folder: None, source: None }
    }

    pub fn run(&self, case: &Case, calling: Calling) -> Result<Ran> {
        let mut words = self.words.clone();
        let input = match calling.input {
            Some(template) => template.filled(case),
            None => {
                words.extend(case.arguments().map(OsString::from));
                case.arguments().join(" ") + "\n"
            }
        };
        let folder = self.folder.as_ref().map(TempDir::path);
        let ran = execute(&words, input, folder, calling.timeout).with_context(|| {
            format!(
                "cannot run '{}'. Give a source file, or after -- a program that exists, with its folder (./tour)",
                words[0].to_string_lossy()
            )
        })?;
        Ok(Ran {
            repeat: self.repeat(case, calling),
            has_usual_input: calling.input.is_none(),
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
        let program = match (&self.source, calling.input) {
            (None, None) => {
                return format!("echo {numbers} | {command} {numbers}");
            }
            (None, _) => format!("-- {command}"),
            (Some(source), _) => quoted(source),
        };
        let input = calling.input.map(|template| {
            format!(" --input {}", quoted(template.text()))
        });
        let start = if case.is_start_free {
            String::new()
        } else {
            format!(":{}", case.size.name(case.start))
        };
        format!(
            "lessons check {} --case {}{start}{} {program}",
            calling.task.argument(),
            case.size,
            input.unwrap_or_default()
        )
    }
}
