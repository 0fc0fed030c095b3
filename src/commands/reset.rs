use anyhow::Result;

use super::Status;
use super::options::Challenge;
use crate::terminal::Console;
use crate::words::listed;
use crate::workspace::{Record, Workspace};

/// Restore an exercise's starter, and keep your file as a backup
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lessons reset 4")]
pub struct Args {
    /// The lesson's number or name
    lesson: String,

    #[command(flatten)]
    challenge: Challenge,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let task = args.challenge.task(&args.lesson)?;
    let workspace = Workspace::require()?;
    // First, so that damaged progress stops us before any file is touched.
    workspace.record(task, |record| *record = Record::default())?;
    let backups = workspace.reset(task)?;
    let path = workspace.exercise_path(task);
    let mut message = format!("{} is the starter again.", path.display());
    if !backups.is_empty() {
        let paths = listed(backups.iter().map(|path| path.display()));
        message += &format!(" Your work is kept in {paths}.");
    }
    console.say(&message)?;
    Ok(Status::Done)
}
