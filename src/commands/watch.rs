use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::Result;

use super::check::{Checker, all_done};
use super::options::{Format, Timeout};
use super::{Status, hint};
use crate::course::values::{self, Asked};
use crate::course::{COURSE, Lesson};
use crate::page::Tone;
use crate::terminal::Console;
use crate::terminal::prose::measure;
use crate::workspace::Workspace;

/// Looking at a few files works with every editor and on shared folders,
/// where change notifications do not.
const POLL: Duration = Duration::from_millis(200);

/// Check your exercise each time that you save, and move on when it passes
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    timeout: Timeout,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let workspace = Workspace::require()?;
    let (asked, format) = (Asked::default(), Format::Text);
    let timeout = values::timeout(&args.timeout.timeout)?;
    let typed = typed_lines();
    let mut seen = save_times(&workspace);
    let mut next = workspace.progress()?.next_unfinished();
    while let Some(lesson) = next {
        let rule = "─".repeat(measure(console.look()));
        console.show(&[Tone::Faint.say("", &rule)])?;
        let checker = Checker { lesson, console, asked, timeout, format };
        if checker.exercise(&workspace)? == Status::Done {
            let following = workspace.progress()?.next_unfinished();
            // If the pass could not be recorded, do not check it for ever.
            if following.is_none_or(|other| other.number != lesson.number) {
                next = following;
                continue;
            }
        }
        let waiting = "Waiting for you to save. Type h for a hint \
            or q to quit, then Enter.";
        console.show(&[Tone::Faint.say("", waiting)])?;
        next = loop {
            match typed.recv_timeout(POLL).as_deref().map(str::trim) {
                Ok("q" | "quit") => return Ok(Status::Done),
                Ok("h" | "hint") => {
                    hint::show(lesson, Some(&workspace), console)?
                }
                Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
                _ => {}
            }
            if let Some(saved) = newly_saved(&workspace, &mut seen) {
                break Some(saved);
            }
        };
    }
    all_done(format, console)
}

fn save_times(workspace: &Workspace) -> Vec<Option<SystemTime>> {
    let saved = |lesson: &&Lesson| {
        workspace.exercise_path(lesson).metadata().ok()?.modified().ok()
    };
    COURSE.iter().map(saved).collect()
}

fn newly_saved(
    workspace: &Workspace,
    seen: &mut [Option<SystemTime>],
) -> Option<&'static Lesson> {
    let now = save_times(workspace);
    // A file that is missing is in the middle of being saved.
    let index =
        (0..now.len()).find(|&n| now[n].is_some() && now[n] != seen[n])?;
    seen[index] = now[index];
    Some(COURSE[index])
}

/// Lines from the keyboard, where the end of input counts as `q`.
fn typed_lines() -> Receiver<String> {
    let (sender, typed) = mpsc::channel();
    if io::stdin().is_terminal() {
        thread::spawn(move || {
            let lines = io::stdin().lines().map_while(Result::ok);
            lines.chain(["q".into()]).try_for_each(|line| sender.send(line))
        });
    }
    typed
}
