use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use super::Status;
use super::options::{Challenge, Trial, note_unused};
use crate::judge::Case;
use crate::judge::outcome::{Outcome, failure_to_show};
use crate::judge::trace::{Rerun, Seen};
use crate::page::{Listing, Tone};
use crate::program::build::build_file;
use crate::program::class::{Attempt, Tried};
use crate::program::{Built, Calling, Language, Program};
use crate::replay::Replay;
use crate::setup::Edition;
use crate::terminal::timeline::Timeline;
use crate::terminal::{Console, Look, page, player, progress, tell};
use crate::transcript::{Source, watched};
use crate::workspace::Workspace;

const EXAMPLES: &str = "\
Examples:
  lessons trace 6 tour.py              its smallest failing case, or its smallest
  lessons trace 6 tour.py --case 5:c3  a case of your own
  lessons trace 6 -- ./tour            a program that prints its board as it goes
  lessons trace 6                      in a workspace, your exercise";

/// Replay your own program, a mark at a time
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The lesson's number or name: 4, 5, 6 or 9
    lesson: Option<String>,

    /// A source file, a folder or a zip
    #[arg(conflicts_with = "command")]
    file: Option<PathBuf>,

    /// Your program. It is given ROWS COLS ROW COL
    #[arg(last = true)]
    command: Vec<OsString>,

    #[command(flatten)]
    challenge: Challenge,

    #[command(flatten)]
    trial: Trial,

    /// Print every step in words, even those after a wrong one
    #[arg(long)]
    all: bool,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let workspace = Workspace::find()?;
    let task = (args.challenge.or_next(args.lesson.as_deref(), workspace.as_ref())?)
        .context("say which lesson and which program, as in `lessons trace 6 tour.py`.")?;
    ensure!(
        task.exercise.rule.method.moves_a_knight(),
        "lesson {} has no walk or search to follow. `trace` works in lessons 4, 5, 6 and 9.",
        task.lesson.number
    );
    let (asked, calling) = (args.trial.asked()?, args.trial.calling(task)?);
    note_unused(&asked, task.lesson, console);
    let cases = asked.cases(task)?;
    let submission = args.trial.submission(args.file.as_deref())?;
    let build = || match (&args.file, &workspace) {
        (Some(file), _) => {
            let language = Language::of(file).with_context(|| {
                format!(
                    "'{}' does not end in one of {}. For another language, give its command after --.",
                    file.display(),
                    Language::endings()
                )
            })?;
            build_file(file, language)
        }
        _ if !args.command.is_empty() => Ok(Built::Program(
            Program::command(args.command.clone()).into(),
        )),
        (None, Some(workspace)) => workspace.build(task),
        (None, None) => bail!(
            "say which program, as in `lessons trace {} tour.py`.",
            task.argument()
        ),
    };
    let attempt = || match &submission {
        Some(submission) => match submission.best(&cases, calling) {
            Tried { result: Attempt::Unusable, mark } => bail!(
                "'{}' cannot be tried. {}",
                mark.submission,
                mark.message
            ),
            tried => Ok(tried.result),
        },
        None => Ok(match build()? {
            Built::Program(program) => {
                let outcomes =
                    program.try_cases(&cases, calling, &|_| {})?;
                Attempt::Ran(program, outcomes)
            }
            Built::Failed(errors) => Attempt::NotBuilt(errors),
        }),
    };
    let Attempt::Ran(program, outcomes) =
        progress::during(|| "Running your program".into(), attempt)?
    else {
        bail!("it does not compile yet. `lessons check` shows the error.");
    };
    let watching = || watch(&program, outcomes, calling);
    let seen = match progress::during(
        || "Watching your program".into(),
        watching,
    )? {
        Ok(seen) => seen,
        Err(verdict) => {
            let remedy =
                watched::how_to_be_watched(program.source.as_ref());
            let blocks =
                [&[Tone::Plain.say("", &verdict)], &remedy.shown[..]]
                    .concat();
            Look::PLAIN
                .paint(&page::blocks(&blocks, Look::PLAIN))
                .lines()
                .for_each(tell);
            bail!(remedy.message);
        }
    };
    let (case, listing) = (seen.case, program.source.as_ref().map(listing));
    let reading = seen.trace.reading(case.size);
    let replay = Box::new(Rerun::new(seen, listing));
    if console.can_fill_screen() && !args.all {
        let name = program
            .source
            .as_ref()
            .map_or("Your program", |source| &source.file);
        let title = [name.to_string(), case.to_string()];
        let title = Vec::from_iter(title.into_iter().chain(reading));
        player::play(
            &title.join(" · "),
            Timeline::new(replay, case.size),
            console,
        )?;
    } else {
        let reading =
            reading.map_or(String::new(), |words| format!(". {words}"));
        console.say(&format!("On {case}{reading}:"))?;
        let last = replay.wrong_frame().filter(|_| !args.all);
        player::recite(replay, last, console)?;
    }
    Ok(Status::Done)
}

/// The smallest failure, or else the smallest case in which the knight moves.
/// If no board is seen, the verdict.
fn watch(
    program: &Program,
    outcomes: Vec<Outcome>,
    calling: Calling,
) -> Result<Result<Seen, String>> {
    if let Some(failure) = failure_to_show(&outcomes) {
        ensure!(
            !failure.is_unwritten(),
            "it reaches a TODO. Put your code in its place."
        );
        let verdict = format!(
            "It fails on {}. {}",
            failure.case, failure.judged.findings[0].message
        );
        return Ok(outcomes
            .into_iter()
            .find_map(|outcome| outcome.seen)
            .ok_or(verdict));
    }
    for outcome in outcomes.iter().take(watched::MOST_CASES) {
        let ran = program.run(&outcome.case, calling)?;
        let twin = |case: &Case| program.watch(case, calling);
        let seen =
            watched::see(calling.task.exercise.rule, outcome, &ran, &twin);
        if let Some(seen) = seen.filter(|seen| {
            seen.trace.steps.len() > 2 || outcomes.len() == 1
        }) {
            return Ok(Ok(seen));
        }
    }
    Ok(Err("It passes.".into()))
}

/// C and Java are coloured well enough as Rust.
fn listing(source: &Source) -> Listing {
    let is_python = source.file.to_lowercase().ends_with(".py");
    let edition = if is_python { Edition::Python } else { Edition::Rust };
    let own = source.text.lines().take(source.given_from() - 1);
    let numbered = (1..).zip(own).map(|(n, line)| {
        format!("{n:3}  {}\n", line.replace('\t', "    "))
    });
    Listing { edition, text: numbered.collect() }
}
