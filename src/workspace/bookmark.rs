//! Where the learner has got to. It is a convenience, so nothing fails for it.

use std::path::PathBuf;
use std::sync::Once;
use std::{fs, io};

use crate::answer;
use crate::course::{COURSE, Lesson};
use crate::setup::Edition;
use crate::system::files;
use crate::terminal::Console;

const HEADER: &str = "lessons-bookmark 1";

/// Its lines after the header: `at NAME STEP`, a `finished NAME` for each, and
/// perhaps `lang NAME`.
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
        static WARNED: Once = Once::new();
        let loaded = console.is_interactive().then(Bookmark::load);
        if let (Some(None), Some(path)) =
            (&loaded, path().filter(|path| path.exists()))
        {
            WARNED.call_once(|| {
                console.warn(&format!(
                    "note: your place is not being kept, as '{}' is damaged or from a newer release. Delete it to start a new one.",
                    path.display()
                ))
            });
        }
        loaded.flatten().unwrap_or(Bookmark(Vec::new()))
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
            step.parse::<usize>().ok()?.clamp(1, main_steps(lesson)) - 1,
        ))
    }

    pub fn edition(&self) -> Option<Edition> {
        self.0
            .iter()
            .find_map(|line| Edition::named(line.strip_prefix("lang ")?))
    }

    pub fn choose(edition: Edition) {
        Bookmark::change("lang ", |bookmark| {
            bookmark.0.push(format!("lang {}", edition.name()))
        });
    }

    /// Reaching the step after the exercise finishes the lesson.
    pub fn reach(lesson: &Lesson, step: usize) {
        Bookmark::change("at ", |bookmark| {
            if step < main_steps(lesson) {
                return bookmark.0.push(format!(
                    "at {} {}",
                    lesson.name,
                    step + 1
                ));
            }
            if !bookmark.has_finished(lesson) {
                bookmark.0.push(format!("finished {}", lesson.name));
            }
            let next = COURSE.get(lesson.number);
            bookmark
                .0
                .extend(next.map(|next| format!("at {} 1", next.name)));
        });
    }

    /// Drops the lines that begin with `outdated`, and then has others added.
    fn change(
        outdated: &str,
        add: impl FnOnce(&mut Bookmark),
    ) -> Option<()> {
        let _held = files::lock(&path()?.with_extension("lock")).ok()?;
        let mut bookmark = Bookmark::load()?;
        bookmark.0.retain(|line| !line.starts_with(outdated));
        add(&mut bookmark);
        files::replace_file(
            &path()?,
            &format!("{HEADER}\n{}\n", bookmark.0.join("\n")),
        )
        .ok()
    }
}

fn main_steps(lesson: &Lesson) -> usize {
    lesson.outline(&lesson.default_setup()).main
}
