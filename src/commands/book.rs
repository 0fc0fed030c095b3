use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use crate::book;
use crate::terminal::{Console, progress};

/// Write the course as a static web site
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lessons book site")]
pub struct Args {
    /// The folder. Only files that an earlier `book` wrote are replaced
    dir: PathBuf,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    progress::during(
        || "Running the lessons".into(),
        || book::write(&args.dir),
    )?;
    let index = args.dir.join("index.html");
    let message = format!(
        "Open {} in a browser, or put the folder on any static host.",
        index.display()
    );
    console.say(&message)?;
    Ok(Status::Done)
}
