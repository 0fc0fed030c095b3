use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use crate::terminal::prose::paragraph;
use crate::terminal::{Console, Line};
use crate::words::counted;
use crate::workspace::Workspace;

/// Make a folder of Rust exercises, or add new lessons to one
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lessons init my-tours")]
pub struct Args {
    /// The folder. No file in it is overwritten
    dir: PathBuf,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let added = counted(Workspace::init(&args.dir)?, "file");
    let look = console.look();
    let dir = args.dir.to_string_lossy();
    let summary = format!(
        "Added {added}, and changed none. The exercises are in {dir}. Next:"
    );
    let mut lines = paragraph(&summary, look);
    lines.push(Line::BLANK);
    if dir != "." {
        lines.push(Line::plain(format!(
            "    cd {}",
            shlex::try_quote(&dir)?
        )));
    }
    lines.push(Line::plain("    lessons watch"));
    console.print(&lines)?;
    Ok(Status::Done)
}
