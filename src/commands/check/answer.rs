//! A learner's answer: saved in a file, printed by a program, or an exercise.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};

use super::{announce, unfinished};
use crate::commands::Status;
use crate::commands::options::Format;
use crate::course::saved;
use crate::course::values::Asked;
use crate::judge::outcome::{Outcome, is_done};
use crate::judge::{Case, report};
use crate::page::{Block, Tone};
use crate::program::build::build_file;
use crate::program::class::{Attempt, Submission, Tried};
use crate::program::{Built, Calling, Language, Program};
use crate::system::files;
use crate::system::shell::quoted;
use crate::terminal::{Console, progress};
use crate::workspace::Workspace;

pub struct Checker<'a> {
    pub console: &'a Console,
    pub asked: Asked<'a>,
    pub calling: Calling<'a>,
    pub format: Format,
    pub workspace: Option<&'a Workspace>,
}

impl Checker<'_> {
    /// A source file is built and run. Any other file is a saved answer.
    pub fn file(&self, path: &Path) -> Result<Status> {
        if let Some(language) = Language::of(path) {
            return self.try_built(
                &self.checking("your program"),
                Some(path),
                || build_file(path, language),
            );
        }
        let text = files::read_answer(path)?;
        let shebang = text.strip_prefix("#!").and_then(|rest| {
            rest.lines().next()?.rsplit(['/', ' ']).next()
        });
        if let Some(runner) = Language::runner_of(path).or(shebang) {
            bail!(
                "{} is a program, and only {} files are built. Say how to run it, as in `lessons check {} -- {runner} {}`.",
                files::source_name(path),
                Language::endings(),
                self.calling.task.argument(),
                quoted(&path.to_string_lossy())
            );
        }
        let outcome = saved::check(self.calling.task, &self.asked, &text)
            .with_context(|| files::source_name(path))?;
        self.say(&self.checking("a saved answer"))?;
        self.report(&[outcome], "")
    }

    /// Work as it is handed in gets the mark that `grade` would give it.
    pub fn submission(&self, submission: &Submission) -> Result<Status> {
        let mut cases = self.asked.cases(self.calling.task)?;
        cases.retain(|case| !case.is_optional());
        let status = || "Trying your work".into();
        let Tried { mark, result } = progress::during(status, || {
            submission.best(&cases, self.calling)
        });
        let mut json = match result {
            Attempt::Ran(_, outcomes) => report::outcomes_json(&outcomes),
            Attempt::NotBuilt(errors) => not_built(&errors),
            Attempt::Unusable => bail!(
                "'{}' cannot be tried. {}",
                mark.submission,
                mark.message
            ),
        };
        json["program"] = mark.program.clone().into();
        json["score"] = mark.score().into();
        json["passed"] = mark.is_full().into();
        let score = format!("The mark is {} out of 100.", mark.score());
        self.say(&self.checking("your work"))?;
        self.print(
            &[&mark.feedback[..], &[Tone::Strong.say("", &score)]].concat(),
            json,
        )?;
        Ok(Status::of(mark.is_full()))
    }

    pub fn program(&self, words: &[OsString]) -> Result<Status> {
        let program = Program::command(words.into());
        self.try_built(&self.checking("your program"), None, || {
            Ok(Built::Program(program.into()))
        })
    }

    pub fn exercise(&self, workspace: &Workspace) -> Result<Status> {
        let task = self.calling.task;
        let path = workspace.exercise_path(task);
        let opening =
            format!("Checking your exercise, {}.", path.display());
        let status = self
            .try_built(&opening, Some(&path), || workspace.build(task))?;
        if status == Status::Wrong {
            self.say(&format!(
                "For help, try `lessons hint {}`",
                task.argument()
            ))?;
        }
        Ok(status)
    }

    fn try_built(
        &self,
        opening: &str,
        path: Option<&Path>,
        build: impl FnOnce() -> Result<Built>,
    ) -> Result<Status> {
        let task = self.calling.task;
        let cases = self.asked.cases(task)?;
        self.say(opening)?;
        self.calling
            .feed
            .warning(&cases)
            .inspect(|note| self.console.warn(note));
        let program = match progress::during(|| "Compiling".into(), build)?
        {
            Built::Program(program) => program,
            Built::Failed(errors) => {
                let first = Block::Quote(
                    "It does not compile yet. The first error:",
                    report::first_error(&errors),
                );
                self.print(&[first], not_built(&errors))?;
                self.say("")?;
                return Ok(Status::Wrong);
            }
        };
        let current = Mutex::new(cases[0]);
        let status = || {
            let case = current.lock().map_or(cases[0], |case| *case);
            format!("Waiting for your program on {case}")
        };
        let begins =
            |case: &Case| _ = current.lock().map(|mut now| *now = *case);
        let mut outcomes = progress::during(status, || {
            program.try_cases(&cases, self.calling, &begins)
        })?;
        let source = path.and_then(|path| files::read_answer(path).ok());
        let source = source.unwrap_or_default();
        if let Some(path) = path {
            unfinished::name_todos(task, path, &source, &mut outcomes);
        }
        let status = self.report(&outcomes, &source)?;
        let is_finished =
            status == Status::Done && !self.asked.names_a_board();
        if let Some(workspace) = self.workspace.filter(|_| is_finished) {
            // The verdict stands even if it cannot be written down.
            match workspace.record(task, |record| record.is_done = true) {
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

    fn report(&self, outcomes: &[Outcome], source: &str) -> Result<Status> {
        self.print(
            &unfinished::report(self.calling.task, source, outcomes),
            report::outcomes_json(outcomes),
        )?;
        Ok(Status::of(is_done(outcomes)))
    }

    fn print(&self, blocks: &[Block], mut json: Value) -> Result<()> {
        let task = self.calling.task;
        json["lesson"] = task.lesson.number.into();
        json["name"] = task.lesson.name.into();
        json["challenge"] = task.is_challenge.into();
        self.say("")?;
        Ok(match self.format {
            Format::Text => self.console.show(blocks),
            Format::Json => self.console.json(&json),
        }?)
    }

    fn checking(&self, what: &str) -> String {
        let task = self.calling.task;
        let rule = if task.is_challenge { "challenge" } else { "rule" };
        format!(
            "Checking {what} against lesson {}'s {rule}.",
            task.lesson.number
        )
    }

    fn say(&self, message: &str) -> Result<()> {
        announce(message, self.format, self.console)
    }
}

fn not_built(errors: &[String]) -> Value {
    json!({ "passed": false, "cases": [], "compile_errors": errors.concat() })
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
