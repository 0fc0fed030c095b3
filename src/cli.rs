//! The command line. Help and completions are both made from this.

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::{
    Status, book, check, code, completions, grade, hint, init, list, play,
    reset, run, tour, trace, verify, watch,
};
use crate::terminal::{ColorChoice, Console};

const EXAMPLES: &str = "\
Examples:
  lessons run 1                      start the course
  lessons run 4 --size 5 --start c3  the same lesson on another board
  lessons run 5 --replay             watch the knight choose
  lessons code 4                     read the code that ran
  lessons check 4 tour.py            check a program of your own
  lessons tour --size 10 --closed    a tour of any board

Exit codes: 0 done or right, 1 wrong, 2 the request cannot be used.";

/// Learn the Knight's Tour, one step at a time
#[derive(Parser)]
#[command(name = "lessons", version, after_help = EXAMPLES)]
#[command(max_term_width = 80)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// When to use colour
    #[arg(long, global = true, help_heading = "Display")]
    #[arg(value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,

    /// Print ASCII characters only
    #[arg(long, global = true, help_heading = "Display")]
    pub ascii: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Show the syllabus, and what to type next
    List,
    Run(run::Args),
    Code(code::Args),
    Check(check::Args),
    Trace(trace::Args),
    Verify(verify::Args),
    Tour(tour::Args),
    Play(play::Args),
    Init(init::Args),
    Watch(watch::Args),
    Hint(hint::Args),
    Reset(reset::Args),
    Grade(grade::Args),
    Book(book::Args),
    Completions(completions::Args),
}

pub fn dispatch(
    command: Option<Command>,
    console: &Console,
) -> Result<Status> {
    match command.unwrap_or(Command::List) {
        Command::List => list::run(console),
        Command::Run(args) => run::run(&args, console),
        Command::Code(args) => code::run(&args, console),
        Command::Check(args) => check::run(&args, console),
        Command::Trace(args) => trace::run(&args, console),
        Command::Verify(args) => verify::run(&args, console),
        Command::Tour(args) => tour::run(&args, console),
        Command::Play(args) => play::run(&args, console),
        Command::Grade(args) => grade::run(&args, console),
        Command::Book(args) => book::run(&args, console),
        Command::Init(args) => init::run(&args, console),
        Command::Watch(args) => watch::run(&args, console),
        Command::Hint(args) => hint::run(&args, console),
        Command::Reset(args) => reset::run(&args, console),
        Command::Completions(args) => {
            completions::run(&args, Cli::command(), console)
        }
    }
}
