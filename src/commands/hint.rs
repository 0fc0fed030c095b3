use anyhow::{Context, Result};

use super::Status;
use crate::course::{Lesson, values};
use crate::terminal::prose::{paragraph, say};
use crate::terminal::{Console, Ink, Line};
use crate::workspace::Workspace;

/// Give the next hint for an exercise
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  lessons hint\n  lessons hint 4")]
pub struct Args {
    /// The lesson's number or name [default: your next exercise]
    lesson: Option<String>,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let workspace = Workspace::find();
    let lesson = match (&args.lesson, &workspace) {
        (Some(text), _) => Some(values::lesson(text)?),
        (None, Some(workspace)) => workspace.progress()?.next_unfinished(),
        (None, None) => None,
    };
    let lesson =
        lesson.context("say which lesson, as in `lessons hint 4`.")?;
    show(lesson, workspace.as_ref(), console)?;
    Ok(Status::Done)
}

/// One more rung of the ladder. With no workspace to keep count, all of it.
pub fn show(
    lesson: &Lesson,
    workspace: Option<&Workspace>,
    console: &Console,
) -> Result<()> {
    let ladder = lesson.hints();
    let mut seen = ladder.len();
    if let Some(workspace) = workspace {
        workspace.record(lesson, |record| {
            seen = seen.min(record.hints_seen.saturating_add(1));
            record.hints_seen = seen;
        })?;
    }
    let look = console.look();
    let mut parts = Vec::new();
    for (rung, hint) in (1..=seen).zip(&ladder) {
        let lead = Line::new(format!("Hint {rung}: "), Ink::WARM.bold());
        parts.push(say(lead, hint, Ink::PLAIN, look));
    }
    if seen < ladder.len() {
        let more = format!("For another, `lessons hint {}`", lesson.number);
        parts.push(paragraph(&more, look));
    }
    Ok(console.print(&parts.join(&Line::BLANK))?)
}
