//! The runner: it reads the command line, and draws what the course makes.

mod answer;
mod book;
mod cli;
mod commands;
mod course;
mod game;
mod judge;
#[path = "../lessons/mod.rs"]
mod lessons;
mod page;
mod program;
mod replay;
mod setup;
mod system;
mod terminal;
mod transcript;
mod tries;
mod words;
mod workspace;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use clap::error::ErrorKind;

use cli::Cli;
use commands::Status;
use terminal::Console;

const UNUSABLE_REQUEST: u8 = 2;

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(mistake) => {
            terminal::tell(mistake.to_string().trim_end());
            if mistake.kind() == ErrorKind::InvalidSubcommand {
                terminal::tell("To take a lesson, type 'lessons run 1'.");
            }
            return ExitCode::from(UNUSABLE_REQUEST);
        }
    };
    let console = Console::new(cli.color, cli.ascii);
    match cli::dispatch(cli.command, &console) {
        Ok(Status::Done) => ExitCode::SUCCESS,
        Ok(Status::Wrong) => ExitCode::FAILURE,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            console.warn(&format!("error: {error:#}"));
            ExitCode::from(UNUSABLE_REQUEST)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    kind == Some(io::ErrorKind::BrokenPipe)
}
