//! The options that several commands take.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::course::input::Feed;
use crate::course::values::{self, Asked};
use crate::course::{COURSE, Lesson, Task};
use crate::program::Calling;
use crate::program::class::{self, Submission};
use crate::setup::Edition;
use crate::terminal::Console;
use crate::workspace::{Bookmark, Workspace};

#[derive(clap::Args)]
pub struct BoardOptions {
    /// The board: 8, or rows by columns such as 5x6
    #[arg(long, allow_negative_numbers = true)]
    pub size: Option<String>,

    /// The first square: b1, or row and column from 0 such as 7,1
    #[arg(long, value_name = "SQUARE")]
    pub start: Option<String>,
}

#[derive(clap::Args)]
pub struct LessonOptions {
    #[command(flatten)]
    pub board: BoardOptions,

    /// The order of jumps: clockwise, sorted, or eight jump numbers such as
    /// 32107654. To check a random walk, any
    #[arg(long)]
    pub order: Option<String>,
}

#[derive(clap::Args)]
pub struct Reading {
    /// The language of the code [default: your last choice, or else rust]
    #[arg(long, value_parser = Edition::ALL.map(Edition::name), ignore_case = true)]
    lang: Option<String>,
}

impl Reading {
    /// A choice that is made on a terminal is remembered for the next time.
    pub fn edition(&self, console: &Console) -> Edition {
        let asked = self
            .lang
            .as_ref()
            .and_then(|name| Edition::named(&name.to_lowercase()));
        if let Some(edition) = asked.filter(|_| console.is_interactive()) {
            Bookmark::choose(edition);
        }
        let of_workspace = || {
            Workspace::find()
                .ok()??
                .edition()
                .filter(|_| console.is_interactive())
        };
        asked
            .or_else(|| Bookmark::read(console).edition())
            .or_else(of_workspace)
            .unwrap_or_default()
    }
}

#[derive(clap::Args)]
pub struct Timeout {
    /// The seconds that your program may take on each case
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    #[arg(allow_negative_numbers = true)]
    pub timeout: String,
}

impl BoardOptions {
    pub fn asked(&self) -> Asked<'_> {
        Asked {
            size: self.size.as_deref(),
            start: self.start.as_deref(),
            ..Asked::default()
        }
    }
}

impl LessonOptions {
    pub fn asked(&self) -> Asked<'_> {
        Asked { order: self.order.as_deref(), ..self.board.asked() }
    }
}

pub fn note_unused(asked: &Asked, lesson: &Lesson, console: &Console) {
    for unused in asked.settings().filter(|s| !lesson.settings.contains(s))
    {
        let (flag, number) = (unused.flag(), lesson.number);
        console.warn(&format!(
            "note: {flag} does nothing in lesson {number}."
        ));
    }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

#[derive(clap::Args)]
pub struct Challenge {
    /// The lesson's challenge, in place of its exercise
    #[arg(long)]
    challenge: bool,
}

impl Challenge {
    pub fn task(&self, lesson: &str) -> Result<Task> {
        values::task(values::lesson(lesson)?, self.challenge)
    }

    /// The task that is named, or else the workspace's next, if it has one.
    pub fn or_next(
        &self,
        lesson: Option<&str>,
        workspace: Option<&Workspace>,
    ) -> Result<Option<Task>> {
        match (lesson, workspace) {
            (Some(lesson), _) => self.task(lesson).map(Some),
            (None, Some(workspace)) => {
                Ok(workspace.progress()?.next_unfinished(self.challenge))
            }
            (None, None) => Ok(None),
        }
    }
}

#[derive(clap::Args)]
pub struct Cases {
    /// A case in place of the lesson's: 8:b1, 5x6:0,0, or 8 for any start
    #[arg(long, value_name = "SIZE:START")]
    pub case: Vec<String>,

    /// Standard input, in place of ROWS COLS ROW COL. It may hold {rows}, {cols},
    /// {row}, {col}, {row1}, {col1}, {rank}, {start} and \n
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    input: Option<String>,

    /// Arguments, in place of ROWS COLS ROW COL, with the same names in braces
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    args: Option<String>,

    /// A teacher's file or folder, to stand beside the work. If it is a program,
    /// such as a driver, it is the one that runs
    #[arg(long, value_name = "PATH")]
    pub with: Vec<PathBuf>,
}

impl Cases {
    pub fn calling(
        &self,
        task: Task,
        timeout: &Timeout,
    ) -> Result<Calling<'_>> {
        class::ensure_readable(&self.with)?;
        Ok(Calling {
            task,
            feed: Feed::new(self.input.as_deref(), self.args.as_deref())?,
            timeout: values::timeout(&timeout.timeout)?,
            with: &self.with,
            is_crowded: false,
        })
    }
}

/// How a learner's program is tried.
#[derive(clap::Args)]
pub struct Trial {
    #[command(flatten)]
    options: LessonOptions,

    #[command(flatten)]
    cases: Cases,

    #[command(flatten)]
    timeout: Timeout,
}

impl Trial {
    pub fn asked(&self) -> Result<Asked<'_>> {
        let asked =
            Asked { cases: &self.cases.case, ..self.options.asked() };
        ensure!(
            asked.cases.is_empty() || asked.size.or(asked.start).is_none(),
            "--case names the board and the start, so leave out --size and --start."
        );
        // These are refused even where no program is run.
        self.calling(COURSE[0].task())?;
        Ok(asked)
    }

    pub fn calling(&self, task: Task) -> Result<Calling<'_>> {
        self.cases.calling(task, &self.timeout)
    }

    /// The work at this path, if it is to be tried as `grade` would try it.
    pub fn submission(
        &self,
        path: Option<&Path>,
    ) -> Result<Option<Submission>> {
        let is_with = !self.cases.with.is_empty();
        ensure!(
            path.is_some() || !is_with,
            "--with needs a source file, a folder or a zip to stand beside. For this folder, give `.`"
        );
        let path =
            path.filter(|path| is_with || Submission::is_packed(path));
        if let Some(path) = path {
            ensure!(
                path.exists(),
                "cannot find '{}'. Check its name and folder",
                path.display()
            );
        }
        Ok(path.map(Submission::at))
    }
}
