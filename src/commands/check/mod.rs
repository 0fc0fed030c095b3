//! `check` has four things that it can check, and its first line says which.

mod answer;
mod snapshots;
mod unfinished;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Status;
use super::options::{Challenge, Format, Trial, note_unused};
use crate::course::Task;
use crate::terminal::Console;
use crate::workspace::Workspace;

pub use answer::{Checker, all_done};

const EXAMPLES: &str = "\
Examples:
  lessons check 4 tour.py             your program, on the lesson's cases
  lessons check 6 Tour.java --case 8  one that is written for 8x8 alone
  lessons check 4 -- perl tour.pl     one in any other language
  lessons check 6 homework.zip        a zip or a folder, as `grade` marks it
  lessons check 4 output.txt          an answer that you saved
  lessons check                       in a workspace, your next exercise;
                                      elsewhere, the lessons' own output";

/// Check your program, your saved answer, or the lessons' own output
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The lesson's number or name
    lesson: Option<String>,

    /// A source file, a folder or a zip; or a saved answer, with - for standard input
    #[arg(conflicts_with = "command")]
    file: Option<PathBuf>,

    /// Your program. It is given ROWS COLS ROW COL
    #[arg(last = true)]
    command: Vec<OsString>,

    #[command(flatten)]
    challenge: Challenge,

    #[command(flatten)]
    trial: Trial,

    /// Compare the lessons with their snapshots, even in a workspace
    #[arg(long, conflicts_with_all = ["file", "command"])]
    snapshot: bool,

    /// Report for a person, or for a script
    #[arg(long, default_value = "text")]
    format: Format,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let named = args.challenge.or_next(args.lesson.as_deref(), None)?;
    let workspace = Workspace::find()?.filter(|_| !args.snapshot);
    let (asked, format) = (args.trial.asked()?, args.format);
    let checker = |task: Option<Task>| {
        let task = task.context(
            "say which lesson, as in `lessons check 4 tour.py`.",
        )?;
        note_unused(&asked, task.lesson, console);
        let calling = args.trial.calling(task)?;
        anyhow::Ok(Checker {
            console,
            asked,
            calling,
            format,
            workspace: workspace.as_ref(),
        })
    };
    if let Some(submission) = args.trial.submission(args.file.as_deref())? {
        checker(named)?.submission(&submission)
    } else if let Some(file) = &args.file {
        checker(named)?.file(file)
    } else if !args.command.is_empty() {
        checker(named)?.program(&args.command)
    } else if let Some(workspace) = &workspace {
        match args
            .challenge
            .or_next(args.lesson.as_deref(), Some(workspace))?
        {
            None => all_done(format, console),
            some => checker(some)?.exercise(workspace),
        }
    } else {
        if asked.settings().next().is_some() {
            console.warn(
                "note: snapshots are of the default runs, \
                so the options do nothing.",
            );
        }
        snapshots::run(
            named.map(|task| task.lesson),
            args.snapshot,
            format,
            console,
        )
    }
}

fn announce(
    message: &str,
    format: Format,
    console: &Console,
) -> Result<()> {
    if format == Format::Text {
        console.say(message)?;
    }
    Ok(())
}
