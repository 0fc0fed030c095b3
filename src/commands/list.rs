use anyhow::Result;

use super::Status;
use crate::course::{COURSE, Task};
use crate::terminal::prose::{paragraph, say};
use crate::terminal::{Console, Ink, Line};
use crate::workspace::{Bookmark, Workspace};

/// Below this width, a lesson's question goes under its name.
const ROOM_FOR_COLUMNS: usize = 60;

pub fn run(console: &Console) -> Result<Status> {
    let look = console.look();
    let workspace = Workspace::find()?;
    let progress =
        workspace.as_ref().map(Workspace::progress).transpose()?;
    let bookmark = Bookmark::read(console);
    let has_begun =
        COURSE.iter().any(|lesson| bookmark.has_finished(lesson));
    let title = "The Knight's Tour: visit every square, and none twice";
    let mut lines = say(Line::BLANK, title, Ink::ACCENT.bold(), look);
    lines.push(Line::BLANK);
    for lesson in COURSE {
        let lead =
            match progress.as_ref().map(|p| p.of(lesson.task()).is_done) {
                Some(true) => Line::new("  done", Ink::GOOD),
                Some(false) => Line::new("  todo", Ink::FAINT),
                None if bookmark.has_finished(lesson) => {
                    Line::new("  taken", Ink::GOOD)
                }
                None if has_begun => Line::BLANK.pad_to(7),
                None => Line::BLANK,
            };
        let mut lead = lead
            .then(format!("{:3}  ", lesson.number), Ink::STRONG)
            .then(format!("{:14}", lesson.name), Ink::ACCENT);
        if look.width < ROOM_FOR_COLUMNS {
            lines.push(std::mem::replace(&mut lead, Line::BLANK.pad_to(5)));
        }
        lines.extend(say(lead, lesson.title, Ink::PLAIN, look));
    }
    let next = match (&workspace, &progress, bookmark.place()) {
        (Some(workspace), Some(progress), _) => {
            workspace.what_next(progress)
        }
        (.., Some((lesson, step))) => format!(
            "Go on from lesson {}, step {}, with `lessons run`",
            lesson.number,
            step + 1
        ),
        _ => "Start with `lessons run 1`".into(),
    };
    lines.push(Line::BLANK);
    if let Some(progress) = &progress {
        let state = |task: Task| {
            format!(
                "{} {}",
                task.lesson.number,
                if progress.of(task).is_done { "done" } else { "todo" }
            )
        };
        let challenges: Vec<_> = Task::all()
            .filter(|task| task.is_challenge)
            .map(state)
            .collect();
        lines.extend(paragraph(
            &format!("Challenges: {}", challenges.join(", ")),
            look,
        ));
    }
    lines.extend(paragraph(&next, look));
    lines
        .extend(paragraph("For every command, see `lessons --help`", look));
    console.print(&lines)?;
    Ok(Status::Done)
}
