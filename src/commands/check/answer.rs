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
use crate::course::{Lesson, saved};
use crate::judge::trial::{Outcome, try_cases};
use crate::judge::{Case, report};
use crate::page::Block;
use crate::program::Program;
use crate::system::files;
use crate::terminal::{Console, progress};
use crate::workspace::{Built, Workspace};

pub struct Checker<'a> {
    pub console: &'a Console,
    pub asked: Asked<'a>,
    pub timeout: Duration,
    pub format: Format,
}

impl Checker<'_> {
    pub fn file(&self, lesson: &Lesson, path: &Path) -> Result<Status> {
        let text = files::read_answer(path)?;
        let outcome = saved::check(lesson, &self.asked, &text)
            .with_context(|| files::source_name(path))?;
        self.say(&format!(
            "Checking a saved answer against lesson {}'s rule.",
            lesson.number
        ))?;
        self.report(lesson, &[outcome])
    }

    pub fn program(
        &self,
        lesson: &Lesson,
        words: &[OsString],
        workspace: Option<&Workspace>,
    ) -> Result<Status> {
        let cases = self.asked.cases(lesson)?;
        self.say(&format!(
            "Checking your program against lesson {}'s rule.",
            lesson.number
        ))?;
        self.try_program(lesson, words.to_vec(), &cases, workspace)
    }

    pub fn exercise(
        &self,
        lesson: &Lesson,
        workspace: &Workspace,
    ) -> Result<Status> {
        let cases = self.asked.cases(lesson)?;
        let path = workspace.exercise_path(lesson);
        self.say(&format!("Checking your exercise, {}.", path.display()))?;
        let built = progress::during(
            || "Compiling".into(),
            || workspace.build(lesson),
        )?;
        let status = match built {
            Built::Program(path) => self.try_program(
                lesson,
                vec![path.into()],
                &cases,
                Some(workspace),
            )?,
            Built::Failed(errors) => {
                let lines = errors.lines().map(String::from).collect();
                let json = json!({ "passed": false, "cases": [], "compile_errors": errors });
                self.print(
                    lesson,
                    &[Block::Quote("It does not compile yet:", lines)],
                    json,
                )?;
                self.say("")?;
                Status::Wrong
            }
        };
        if status == Status::Wrong {
            self.say(&format!(
                "For help, try `lessons hint {}`",
                lesson.number
            ))?;
        }
        Ok(status)
    }

    pub fn all_done(&self) -> Result<Status> {
        self.say(
            "Every exercise is done. `lessons check N` checks one again.",
        )?;
        if self.format == Format::Json {
            let nothing = json!({ "lesson": null, "name": null, "passed": true, "cases": [] });
            self.console.json(&nothing)?;
        }
        Ok(Status::Done)
    }

    fn try_program(
        &self,
        lesson: &Lesson,
        words: Vec<OsString>,
        cases: &[Case],
        workspace: Option<&Workspace>,
    ) -> Result<Status> {
        let program = Program { words, timeout: self.timeout };
        let outcomes = try_cases(lesson.exercise.rule, cases, |case| {
            let status = || format!("Waiting for your program on {case}");
            progress::during(status, || program.run(case))
        })?;
        let status = self.report(lesson, &outcomes)?;
        let is_finished =
            status == Status::Done && !self.asked.names_a_board();
        if let Some(workspace) = workspace.filter(|_| is_finished) {
            // The verdict stands even if it cannot be written down.
            match workspace.record(lesson, |record| record.is_done = true) {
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

    fn report(
        &self,
        lesson: &Lesson,
        outcomes: &[Outcome],
    ) -> Result<Status> {
        self.print(
            lesson,
            &report::outcomes(outcomes),
            report::outcomes_json(outcomes),
        )?;
        Ok(Status::of(outcomes.iter().all(Outcome::passed)))
    }

    fn print(
        &self,
        lesson: &Lesson,
        blocks: &[Block],
        mut json: Value,
    ) -> Result<()> {
        json["lesson"] = lesson.number.into();
        json["name"] = lesson.name.into();
        self.say("")?;
        Ok(match self.format {
            Format::Text => self.console.show(blocks),
            Format::Json => self.console.json(&json),
        }?)
    }

    fn say(&self, message: &str) -> Result<()> {
        announce(message, self.format, self.console)
    }
}
