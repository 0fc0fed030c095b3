use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use crate::page::{Block, Tone};
use crate::system::shell::quoted;
use crate::terminal::Console;
use crate::words::counted;
use crate::workspace::{Lang, Workspace};

/// Make a folder of exercises, or add new lessons to one
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lessons init my-tours --lang python")]
pub struct Args {
    /// The folder. No file in it is overwritten
    dir: PathBuf,

    /// The language [default: the folder's own, or else rust]
    #[arg(long)]
    lang: Option<Lang>,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let added = counted(Workspace::init(&args.dir, args.lang)?, "file");
    let dir = args.dir.to_string_lossy();
    let summary = format!(
        "Added {added}, and changed none. The exercises are in {dir}. Next:"
    );
    let cd = format!("cd {}\n", quoted(&dir));
    let next =
        if dir == "." { "" } else { &cd }.to_string() + "lessons watch";
    console.show(&[Tone::Plain.say("", &summary), Block::Output(next)])?;
    Ok(Status::Done)
}
