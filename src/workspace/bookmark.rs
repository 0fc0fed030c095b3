//! Where the learner has got to. It is a convenience, so nothing fails for it.

use std::path::PathBuf;
use std::{fs, io};

use crate::answer;
use crate::course::{COURSE, Lesson};
use crate::system::files;
use crate::terminal::Console;

const HEADER: &str = "lessons-bookmark 1";

/// Its lines after the header: `at NAME STEP`, and a `finished NAME` for each.
pub struct Bookmark(Vec<String>);

fn path() -> Option<PathBuf> {
    let folder = dirs::state_dir().or_else(dirs::data_local_dir)?;
    Some(folder.join("knight-lessons").join("bookmark.txt"))
}

impl Bookmark {
    /// `None` if the file is there but is not ours to change, being damaged or newer.
    fn load() -> Option<Bookmark> {
        let text = match fs::read(path()?) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                HEADER.into()
            }
            bytes => answer::text(&bytes.ok()?),
        };
        let mut lines =
            text.lines().map(str::trim).filter(|line| !line.is_empty());
        (lines.next().unwrap_or(HEADER) == HEADER)
            .then(|| Bookmark(lines.map(String::from).collect()))
    }

    /// A pipe gets an empty one, so that its output is the same everywhere.
    pub fn read(console: &Console) -> Bookmark {
        console
            .is_interactive()
            .then(Bookmark::load)
            .flatten()
            .unwrap_or(Bookmark(Vec::new()))
    }

    pub fn has_finished(&self, lesson: &Lesson) -> bool {
        self.0.contains(&format!("finished {}", lesson.name))
    }

    /// The lesson, and the step counted from 0.
    pub fn place(&self) -> Option<(&'static Lesson, usize)> {
        let (name, step) = self
            .0
            .iter()
            .find_map(|line| line.strip_prefix("at "))?
            .split_once(' ')?;
        let lesson = *COURSE.iter().find(|lesson| lesson.name == name)?;
        Some((
            lesson,
            step.parse::<usize>().ok()?.clamp(1, lesson.steps()) - 1,
        ))
    }

    /// Reaching the step after the last finishes the lesson.
    pub fn reach(lesson: &Lesson, step: usize) -> Option<()> {
        let _held = files::lock(&path()?.with_extension("lock")).ok()?;
        let mut bookmark = Bookmark::load()?;
        bookmark.0.retain(|line| !line.starts_with("at "));
        if step < lesson.steps() {
            bookmark.0.push(format!("at {} {}", lesson.name, step + 1));
        } else {
            if !bookmark.has_finished(lesson) {
                bookmark.0.push(format!("finished {}", lesson.name));
            }
            bookmark.0.extend(
                COURSE
                    .get(lesson.number)
                    .map(|next| format!("at {} 1", next.name)),
            );
        }
        files::replace_file(
            &path()?,
            &format!("{HEADER}\n{}\n", bookmark.0.join("\n")),
        )
        .ok()
    }
}
