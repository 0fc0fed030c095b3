//! A folder of exercises. Nothing here loses a learner's file.

mod bookmark;
mod build;
mod items;
mod language;
mod one_file;
mod progress;
mod starter;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::course::Task;
use crate::setup::Edition;
use crate::system::files::{add_file, replace_file};

pub use bookmark::Bookmark;
pub use items::unwritten;
pub use language::Lang;
pub use progress::{Progress, Record};
pub use starter::to_write;

pub struct Workspace {
    root: PathBuf,
    lang: Lang,
}

impl Workspace {
    /// The workspace that the current folder is in, if any.
    pub fn find() -> Result<Option<Workspace>> {
        let here = std::env::current_dir().unwrap_or_default();
        let root =
            here.ancestors().find(|dir| dir.join(progress::FILE).exists());
        root.map(|root| {
            Ok(Workspace {
                root: root.into(),
                lang: Lang::of(root)?.unwrap_or(Lang::Rust),
            })
        })
        .transpose()
    }

    fn is_rust(&self) -> bool {
        self.lang == Lang::Rust
    }

    pub fn edition(&self) -> Option<Edition> {
        self.lang.edition()
    }

    pub fn require() -> Result<Workspace> {
        Workspace::find()?.context(
            "this folder is not in a workspace. Make one with `lessons init \
             my-tours`, then `cd my-tours`.",
        )
    }

    /// Adds whatever is missing, and gives the number of files added.
    pub fn init(root: &Path, asked: Option<Lang>) -> Result<usize> {
        let found = Lang::of(root)?;
        let lang = asked.or(found).unwrap_or(Lang::Rust);
        ensure!(
            found.is_none_or(|found| found == lang),
            "'{}' is a workspace in another language. Name a new folder for {}.",
            root.display(),
            lang.name()
        );
        let manifest = fs::read_to_string(root.join("Cargo.toml"));
        let is_ours = root.join(progress::FILE).exists()
            || manifest
                .map_or(true, |text| text.contains(starter::PACKAGE));
        ensure!(
            is_ours || lang != Lang::Rust,
            "'{}' holds another Cargo project. Name a new folder, as in \
             `lessons init my-tours`.",
            root.display()
        );
        let mut files = starter::common_files(lang);
        for task in Task::all() {
            files.extend(starter::task_files(task, lang)?);
        }
        files
            .push((progress::FILE.into(), Progress::default().to_string()));
        let mut added = 0;
        for (path, text) in files {
            added +=
                usize::from(add_file(&root.join(path), text.as_bytes())?);
        }
        Ok(added)
    }

    /// The learner's file, as a path from the current folder.
    pub fn exercise_path(&self, task: Task) -> PathBuf {
        self.path(starter::exercise_path(task, self.lang))
    }

    pub fn what_next(&self, progress: &Progress) -> String {
        let Some(next) = progress.next_unfinished(false) else {
            return "Every exercise is done.".into();
        };
        let (number, path) = (next.lesson.number, self.exercise_path(next));
        format!(
            "Next: `lessons run {number}`, then edit {} and `lessons check`",
            path.display()
        )
    }

    /// Restores a lesson's files, and gives the backups made of the old ones.
    pub fn reset(&self, task: Task) -> Result<Vec<PathBuf>> {
        let mut backups = Vec::new();
        for (path, text) in starter::task_files(task, self.lang)? {
            let path = self.path(path);
            if add_file(&path, text.as_bytes())? {
                continue;
            }
            let old = fs::read(&path).with_context(|| {
                format!("cannot read '{}'", path.display())
            })?;
            if old != text.as_bytes() {
                backups.push(self.back_up(task, &old)?);
                replace_file(&path, &text)?;
            }
        }
        Ok(backups)
    }

    fn back_up(&self, task: Task, contents: &[u8]) -> Result<PathBuf> {
        let mut copy = 0;
        loop {
            copy += 1;
            let stem = task.stem();
            let path = self.path(format!(
                "backups/{stem}-{copy}.{}",
                self.lang.ending()
            ));
            if add_file(&path, contents)? {
                return Ok(path);
            }
        }
    }

    fn path(&self, within: impl AsRef<Path>) -> PathBuf {
        let is_here =
            std::env::current_dir().is_ok_and(|dir| dir == self.root);
        if is_here {
            within.as_ref().into()
        } else {
            self.root.join(within)
        }
    }
}
