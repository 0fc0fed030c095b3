mod reports;

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, ensure};

use super::Status;
use super::options::{Cases, Challenge, Timeout, note_unused};
use crate::course::values::Asked;
use crate::judge::mark::{self, Mark};
use crate::program::class::{self, Submission};
use crate::program::{Calling, Language};
use crate::terminal::{Console, progress, tell};

const EXAMPLES: &str = "\
Examples:
  lessons grade 6 submissions > marks.csv
  lessons grade 6 submissions --case 8 --feedback reports
  lessons grade 6 submissions --with Driver.java

This is no sandbox: each submission runs with your rights.";

/// Mark a folder of submissions: source files, subfolders, zips and notebooks
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The lesson's number or name
    lesson: String,

    /// The submissions. Nothing in it is changed
    dir: PathBuf,

    /// Write a report for each student into this folder
    #[arg(long, value_name = "OUT")]
    feedback: Option<PathBuf>,

    #[command(flatten)]
    challenge: Challenge,

    #[command(flatten)]
    cases: Cases,

    /// For lesson 4: the order of jumps to demand, or any for a random walk
    #[arg(long)]
    order: Option<String>,

    #[command(flatten)]
    timeout: Timeout,

    /// A table for a spreadsheet, or for a script
    #[arg(long, default_value = "csv")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Csv,
    Json,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let task = args.challenge.task(&args.lesson)?;
    let calling = args.cases.calling(task, &args.timeout)?;
    let (cases, order) = (&args.cases.case, args.order.as_deref());
    let asked = Asked { cases, order, ..Asked::default() };
    note_unused(&asked, task.lesson, console);
    let mut cases = asked.cases(task)?;
    cases.retain(|case| !case.is_optional());
    calling.feed.warning(&cases).inspect(|note| console.warn(note));
    let (submissions, strays) = Submission::all_in(&args.dir)?;
    let calling = Calling { is_crowded: submissions.len() > 1, ..calling };
    ensure!(
        !submissions.is_empty(),
        "'{}' has no submissions. Each is a subfolder, a zip, a notebook, or a file that ends in one of {}.",
        args.dir.display(),
        Language::endings()
    );
    if let Some(out) = &args.feedback {
        reports::prepare(out, &args.dir)?;
    }
    console.warn(
        "note: this is no sandbox. Each submission runs with your rights.",
    );
    for stray in strays {
        console.warn(&format!(
            "note: '{}' is not a source file, and is not marked.",
            stray.display()
        ));
    }

    let done = AtomicUsize::new(0);
    let status = || {
        format!(
            "Marked {} of {}",
            done.load(Ordering::Relaxed),
            submissions.len()
        )
    };
    let marks = progress::during(status, || {
        class::mark_all(&submissions, &cases, calling, &done)
    });
    // The reports come first, as a closed pipe ends the program.
    let unwritten = args
        .feedback
        .as_ref()
        .map_or(Vec::new(), |out| reports::write(out, task, &marks));
    match args.format {
        Format::Csv => console.write(&mark::csv(&marks))?,
        Format::Json => console.json(&mark::json(&marks))?,
    }
    sum_up(&marks, cases.len(), console);
    unwritten.iter().for_each(|why| console.warn(&format!("note: {why}")));
    ensure!(
        !marks.iter().any(|mark| mark.lacks_a_tool),
        "a compiler is missing, so some work was not tried. The rest is marked."
    );
    ensure!(
        unwritten.is_empty(),
        "not every report was written. The marks and the other reports are."
    );
    Ok(Status::Done)
}

fn sum_up(marks: &[Mark], cases: usize, console: &Console) {
    mark::tally(marks).iter().for_each(|line| tell(line));
    for mark in marks.iter().filter(|mark| mark.is_doubtful) {
        console.warn(&format!(
            "To look at by hand: {}. {}",
            mark.submission, mark.message
        ));
    }
    if cases == 1
        || marks.iter().any(|mark| mark.is_full() && mark.is_fixed)
    {
        console.warn("note: one answer passes every case, so a fixed `print` would earn 100. Add cases that differ, or read the source.");
    }
}
