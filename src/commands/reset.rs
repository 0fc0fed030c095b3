use anyhow::Result;

use super::Status;
use crate::course::values;
use crate::terminal::Console;
use crate::words::listed;
use crate::workspace::{Record, Workspace};

/// Restore an exercise's starter, and keep your file as a backup
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lessons reset 4")]
pub struct Args {
    /// The lesson's number or name
    lesson: String,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let lesson = values::lesson(&args.lesson)?;
    let workspace = Workspace::require()?;
    // First, so that damaged progress stops us before any file is touched.
    workspace.record(lesson, |record| *record = Record::default())?;
    let backups = workspace.reset(lesson)?;
    let path = workspace.exercise_path(lesson);
    let mut message = format!("{} is the starter again.", path.display());
    if !backups.is_empty() {
        let paths = listed(backups.iter().map(|path| path.display()));
        message += &format!(" Your work is kept in {paths}.");
    }
    console.say(&message)?;
    Ok(Status::Done)
}
