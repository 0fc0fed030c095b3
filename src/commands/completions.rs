use anyhow::Result;
use clap::Command;
use clap_complete::Shell;

use super::Status;
use crate::terminal::Console;

/// Print a script that completes commands in your shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(lessons completions bash)")]
pub struct Args {
    shell: Shell,
}

pub fn run(
    args: &Args,
    mut cli: Command,
    console: &Console,
) -> Result<Status> {
    // Into memory first: `generate` panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli, "lessons", &mut script);
    console.write(&String::from_utf8(script)?)?;
    Ok(Status::Done)
}
