use std::fs;

use anyhow::{Context, Result};

use super::Status;
use super::options::Challenge;
use crate::course::Task;
use crate::terminal::prose::{paragraph, say};
use crate::terminal::{Console, Ink, Line};
use crate::workspace::{Bookmark, Workspace, unwritten};

/// Give the next hint for an exercise
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  lessons hint\n  lessons hint 4")]
pub struct Args {
    /// The lesson's number or name [default: your next exercise]
    lesson: Option<String>,

    #[command(flatten)]
    challenge: Challenge,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let workspace = Workspace::find()?;
    let task = args
        .challenge
        .or_next(args.lesson.as_deref(), workspace.as_ref())?;
    let task = task.context("say which lesson, as in `lessons hint 4`.")?;
    if args.lesson.is_none() {
        console.say(&format!(
            "For lesson {}, the first that is unfinished:",
            task.argument()
        ))?;
    }
    show(task, workspace.as_ref(), console)?;
    Ok(Status::Done)
}

/// One more rung of the ladder. With no workspace to keep count, a terminal
/// gets a rung for each Enter, and a pipe gets them all.
pub fn show(
    task: Task,
    workspace: Option<&Workspace>,
    console: &Console,
) -> Result<()> {
    let mut ladder = task.hints(workspace.map_or_else(
        || Bookmark::read(console).edition(),
        Workspace::edition,
    ));
    let lead = |rung| Line::new(format!("Hint {rung}: "), Ink::WARM.bold());
    let (mut first, mut seen) = (0, ladder.len());
    if let Some(workspace) = workspace {
        let source = fs::read_to_string(workspace.exercise_path(task))
            .unwrap_or_default();
        workspace.record(task, |record| {
            // Of an exercise in stages, show the stage that is in hand.
            ladder.retain(|hint| {
                record.is_done || !hint.starts_with("Stage 3")
            });
            let opening = unwritten(&source)
                .first()
                .map(|name| format!(", `{name}`."));
            let is_due = |hint: &String| {
                hint.starts_with("Stage")
                    && opening
                        .as_ref()
                        .is_some_and(|name| hint.contains(name))
            };
            first = ladder.iter().position(is_due).unwrap_or(0);
            seen = ladder
                .len()
                .min(record.hints_seen.max(first).saturating_add(1));
            record.hints_seen = seen;
        })?;
    }
    if workspace.is_none() && console.is_interactive() {
        for (rung, hint) in (1..).zip(&ladder) {
            console.print(&say(
                lead(rung),
                hint,
                Ink::PLAIN,
                console.look(),
            ))?;
            if rung < seen
                && !console
                    .ask("Enter: another hint, q: quit")?
                    .is_some_and(|typed| typed.is_empty())
            {
                break;
            }
        }
        return Ok(());
    }
    let look = console.look();
    let mut parts = Vec::new();
    for (rung, hint) in (1..=seen).zip(&ladder).skip(first) {
        parts.push(say(lead(rung), hint, Ink::PLAIN, look));
    }
    if seen < ladder.len() {
        let more =
            format!("For another, `lessons hint {}`", task.argument());
        parts.push(paragraph(&more, look));
    }
    Ok(console.print(&parts.join(&Line::BLANK))?)
}
