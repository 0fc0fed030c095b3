use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, ensure};

use super::Status;
use super::options::{Cases, Challenge, Timeout, note_unused};
use crate::course::values::{self, Asked};
use crate::judge::mark;
use crate::page::Tone;
use crate::program::{Calling, Language, submission};
use crate::system::files;
use crate::terminal::{Console, Look, page, progress, tell};

const EXAMPLES: &str = "\
Examples:
  lessons grade 6 submissions > marks.csv
  lessons grade 6 submissions --case 8 --feedback reports

This is no sandbox: each submission runs with your rights.";

/// Mark each source file or subfolder of a folder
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
    let calling = Calling {
        task,
        feed: args.cases.feed()?,
        timeout: values::timeout(&args.timeout.timeout)?,
    };
    let (cases, order) = (&args.cases.case, args.order.as_deref());
    let asked = Asked { cases, order, ..Asked::default() };
    note_unused(&asked, task.lesson, console);
    let mut cases = asked.cases(task)?;
    cases.retain(|case| !case.is_optional());
    calling.feed.warning(&cases).inspect(|note| console.warn(note));
    let (submissions, strays): (Vec<_>, Vec<_>) =
        files::entries(&args.dir)?.into_iter().partition(|path| {
            path.is_dir() || Language::of(path).is_some()
        });
    ensure!(
        !submissions.is_empty(),
        "'{}' has no submissions. Each is a subfolder, or a file that ends in one of {}.",
        args.dir.display(),
        Language::endings()
    );
    if let Some(out) = &args.feedback {
        let nearest = std::path::absolute(out)?
            .ancestors()
            .find_map(|path| path.canonicalize().ok());
        let dir = args.dir.canonicalize()?;
        ensure!(
            !nearest.is_some_and(|path| path.starts_with(dir)),
            "--feedback '{}' is among the submissions. Name a folder outside them.",
            out.display()
        );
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
        submission::mark_all(&submissions, &cases, calling, &done)
    })?;
    match args.format {
        Format::Csv => console.write(&mark::csv(&marks))?,
        Format::Json => console.json(&mark::json(&marks))?,
    }
    mark::tally(&marks).iter().for_each(|line| tell(line));
    let Some(out) = &args.feedback else { return Ok(Status::Done) };
    for mark in &marks {
        let title = format!(
            "{}, lesson {}: {} out of 100",
            mark.submission,
            task.argument(),
            mark.score()
        );
        let report =
            [&[Tone::Strong.say("", &title)], &mark.feedback[..]].concat();
        let text = Look::PLAIN.paint(&page::blocks(&report, Look::PLAIN));
        files::replace_file(
            &out.join(format!("{}.txt", mark.submission)),
            &text,
        )?;
    }
    Ok(Status::Done)
}
