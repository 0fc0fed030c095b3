use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::Result;

use super::check::{Checker, all_done};
use super::options::{Format, Timeout};
use super::{Status, hint};
use crate::course::Task;
use crate::course::values::{self, Asked};
use crate::page::Tone;
use crate::program::Calling;
use crate::terminal::Console;
use crate::terminal::prose::measure;
use crate::workspace::Workspace;

/// Looking at a few files works with every editor and on shared folders,
/// where change notifications do not.
const POLL: Duration = Duration::from_millis(200);

/// Check your exercise each time that you save, until every one passes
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
    let mut next = workspace.progress()?.next_unfinished(false);
    while let Some(task) = next {
        let rule = "─".repeat(measure(console.look()));
        console.show(&[Tone::Faint.say("", &rule)])?;
        let calling = Calling {
            task,
            feed: Default::default(),
            timeout,
            with: &[],
            is_crowded: false,
        };
        let checker = Checker {
            console,
            asked,
            calling,
            format,
            workspace: Some(&workspace),
        };
        let has_passed = checker.exercise(&workspace)? == Status::Done;
        let following = workspace.progress()?.next_unfinished(false);
        console.show(&[match has_passed {
            true if following.is_none() && !task.is_challenge => break,
            true => Tone::Good.say("It passes! ", "Press Enter to go on, or type q to quit."),
            false => Tone::Faint.say("", "Waiting for you to save. Type h for a hint or q to quit, then Enter."),
        }])?;
        next = loop {
            match typed.recv_timeout(POLL).as_deref().map(str::trim) {
                Ok("q" | "quit") => return Ok(Status::Done),
                Ok("h" | "hint") => {
                    hint::show(task, Some(&workspace), console)?
                }
                Ok(_) if has_passed => break following,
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
    let saved = |task| {
        workspace.exercise_path(task).metadata().ok()?.modified().ok()
    };
    Task::all().map(saved).collect()
}

fn newly_saved(
    workspace: &Workspace,
    seen: &mut [Option<SystemTime>],
) -> Option<Task> {
    let now = save_times(workspace);
    // A file that is missing is in the middle of being saved.
    let index =
        (0..now.len()).find(|&n| now[n].is_some() && now[n] != seen[n])?;
    seen[index] = now[index];
    Task::all().nth(index)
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
