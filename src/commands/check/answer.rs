//! A learner's answer: saved in a file, printed by a program, or an exercise.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::announce;
use crate::commands::Status;
use crate::commands::options::Format;
use crate::course::values::Asked;
use crate::course::{Task, saved};
use crate::judge::causes::Mistake;
use crate::judge::trial::{Outcome, try_cases};
use crate::judge::{Case, report};
use crate::page::Block;
use crate::program::Program;
use crate::system::files;
use crate::terminal::{Console, progress};
use crate::workspace::{Built, Workspace};

const ERROR_LINES: usize = 14;

pub struct Checker<'a> {
    pub task: Task,
    pub console: &'a Console,
    pub asked: Asked<'a>,
    pub timeout: Duration,
    pub format: Format,
}

impl Checker<'_> {
    pub fn file(&self, path: &Path) -> Result<Status> {
        let text = files::read_answer(path)?;
        let outcome = saved::check(self.task, &self.asked, &text)
            .with_context(|| files::source_name(path))?;
        self.announce("a saved answer")?;
        self.report(&[outcome])
    }

    pub fn program(
        &self,
        words: &[OsString],
        workspace: Option<&Workspace>,
    ) -> Result<Status> {
        let cases = self.asked.cases(self.task)?;
        self.announce("your program")?;
        self.try_program(words.to_vec(), &cases, false, workspace)
    }

    pub fn exercise(&self, workspace: &Workspace) -> Result<Status> {
        let cases = self.asked.cases(self.task)?;
        let path = workspace.exercise_path(self.task);
        self.say(&format!("Checking your exercise, {}.", path.display()))?;
        let built = progress::during(
            || "Compiling".into(),
            || workspace.build(self.task),
        )?;
        let status = match built {
            Built::Program(path) => self.try_program(
                vec![path.into()],
                &cases,
                true,
                Some(workspace),
            )?,
            Built::Failed(errors) => {
                // Later errors often follow from the first, and would push it away.
                let lines = errors[0]
                    .trim_end()
                    .lines()
                    .take(ERROR_LINES)
                    .map(String::from)
                    .collect();
                let json = json!({ "passed": false, "cases": [], "compile_errors": errors.concat() });
                self.print(
                    &[Block::Quote(
                        "It does not compile yet. The first error:",
                        lines,
                    )],
                    json,
                )?;
                self.say("")?;
                Status::Wrong
            }
        };
        if status == Status::Wrong {
            self.say(&format!(
                "For help, try `lessons hint {}`",
                self.task.argument()
            ))?;
        }
        Ok(status)
    }

    fn try_program(
        &self,
        words: Vec<OsString>,
        cases: &[Case],
        is_starter: bool,
        workspace: Option<&Workspace>,
    ) -> Result<Status> {
        let is_possible = |mistake: Mistake| {
            self.task.can_show(mistake)
                && !(is_starter
                    && mistake.is_given_in(self.task.lesson.number))
        };
        let program = Program { words, timeout: self.timeout };
        let outcomes = try_cases(
            self.task.exercise.rule,
            cases,
            &is_possible,
            |case| {
                let status =
                    || format!("Waiting for your program on {case}");
                progress::during(status, || program.run(case))
            },
        )?;
        let status = self.report(&outcomes)?;
        let is_finished =
            status == Status::Done && !self.asked.names_a_board();
        if let Some(workspace) = workspace.filter(|_| is_finished) {
            // The verdict stands even if it cannot be written down.
            match workspace
                .record(self.task, |record| record.is_done = true)
            {
                Ok(()) => {
                    self.say(&workspace.what_next(&workspace.progress()?))?
                }
                Err(error) => self
                    .console
                    .warn(&format!("note: not recorded. {error:#}")),
            }
        }
        Ok(status)
    }

    fn report(&self, outcomes: &[Outcome]) -> Result<Status> {
        self.print(
            &report::outcomes(outcomes),
            report::outcomes_json(outcomes),
        )?;
        Ok(Status::of(outcomes.iter().all(Outcome::passed)))
    }

    fn print(&self, blocks: &[Block], mut json: Value) -> Result<()> {
        json["lesson"] = self.task.lesson.number.into();
        json["challenge"] = self.task.is_challenge.into();
        json["name"] = self.task.lesson.name.into();
        self.say("")?;
        Ok(match self.format {
            Format::Text => self.console.show(blocks),
            Format::Json => self.console.json(&json),
        }?)
    }

    fn announce(&self, what: &str) -> Result<()> {
        let number = self.task.lesson.number;
        let rule =
            if self.task.is_challenge { "challenge" } else { "rule" };
        self.say(&format!(
            "Checking {what} against lesson {number}'s {rule}."
        ))
    }

    fn say(&self, message: &str) -> Result<()> {
        announce(message, self.format, self.console)
    }
}

pub fn all_done(format: Format, console: &Console) -> Result<Status> {
    announce(
        "Every exercise is done. `lessons check N` checks one again.",
        format,
        console,
    )?;
    if format == Format::Json {
        let nothing = json!({ "lesson": null, "name": null, "passed": true, "cases": [] });
        console.json(&nothing)?;
    }
    Ok(Status::Done)
}
