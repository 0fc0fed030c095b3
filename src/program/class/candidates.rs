//! The files that could be a submission's program, and how each is built.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::contents::{Contents, File, is_header};
use crate::answer;
use crate::course::Task;
use crate::program::build::{Project, Workshop, build, source};
use crate::program::languages::ending;
use crate::program::{Built, Language};

/// Each try at leaving a broken file out takes another build.
const MOST_LEFT_OUT: usize = 4;

/// Files that test or package a program, and are no part of it.
const NOT_OWN: [&str; 4] =
    ["org.junit", "gtest/gtest.h", "import unittest", "import pytest"];

pub struct Candidate<'a> {
    /// Where it stands among the student's files.
    path: PathBuf,
    pub file: &'a File,
    /// A file of the student's that it is run for.
    pub student: &'a File,
    pub language: &'static Language,
}

fn text(file: &File) -> String {
    answer::text(&file.bytes)
}

fn is_program(path: &Path, file: &File) -> bool {
    Language::of(path)
        .is_some_and(|language| (language.is_program)(&text(file)))
}

/// The task that a workspace keeps in this file.
fn task_of(path: &Path) -> Option<Task> {
    let folder = path.parent()?;
    let is_its =
        |task: &Task| path.file_stem() == Some(task.stem().as_ref());
    Task::all().find(is_its).filter(|_| {
        folder.ends_with("exercises") || folder.ends_with("src/bin")
    })
}

/// The student's sources for this task: the nearest the top first, and then the largest.
fn sources(work: &Contents, task: Task) -> Vec<(&PathBuf, &File)> {
    let mut all: Vec<_> = work.files.iter().collect();
    all.retain(|(path, _)| {
        Language::of(path).is_some()
            && task_of(path).is_none_or(|other| other.stem() == task.stem())
    });
    all.sort_by_cached_key(|(path, file)| {
        (
            is_a_test(file),
            file.is_older,
            path.components().count(),
            Reverse(file.bytes.len()),
        )
    });
    all
}

fn is_a_test(file: &File) -> bool {
    let text = text(file);
    NOT_OWN.iter().any(|sign| text.contains(sign))
}

/// The likeliest first. A teacher's program takes the place of the student's.
pub fn all<'a>(
    work: &'a Contents,
    teacher: &'a Contents,
    task: Task,
) -> Vec<Candidate<'a>> {
    let sources = sources(work, task);
    let drivers: Vec<_> = teacher
        .files
        .iter()
        .filter(|(path, file)| is_program(path, file))
        .collect();
    let has_program =
        sources.iter().any(|(path, file)| is_program(path, file));
    let mut all: Vec<Candidate> = Vec::new();
    for (path, student) in sources {
        let Some(language) = Language::of(path) else { continue };
        let driver = drivers
            .iter()
            .find(|(name, _)| Language::of(name) == Some(language));
        let (path, file) = match driver {
            Some(&(name, file)) => {
                (path.with_file_name("").join(name), file)
            }
            None if !drivers.is_empty()
                || has_program && !is_program(path, student) =>
            {
                continue;
            }
            None => (path.clone(), student),
        };
        // A compiler takes in all of the files, wherever the driver stands.
        let is_known = |other: &Candidate| {
            other.path == path
                || driver.is_some()
                    && language.is_linked
                    && other.language == language
        };
        if !all.iter().any(is_known) {
            all.push(Candidate { path, file, student, language });
        }
    }
    all
}

impl Candidate<'_> {
    /// From a fresh copy of the work. `named` is how to name it to `check`.
    pub fn build(
        &self,
        work: &Contents,
        teacher: &Contents,
        task: Task,
        named: &str,
    ) -> Result<Built> {
        let mut others: Vec<PathBuf> = Vec::new();
        for (path, file) in sources(work, task) {
            // A Java class with a `main` is often used by another. In C, only a driver would.
            let is_rival = std::ptr::eq(self.file, self.student)
                && is_program(path, file)
                && ending(path).is_none_or(|ending| ending != "java");
            let is_wanted = self.language.is_linked
                && !file.is_older
                && !is_a_test(file)
                && !is_rival
                && *path != self.path;
            others.extend(is_wanted.then(|| path.clone()));
        }
        // Of a file and its draft, the one to keep is the one that others name.
        others.sort_by_cached_key(|path| !is_mentioned(path, work));
        let home = self.path.with_file_name("");
        others.splice(
            0..0,
            teacher
                .files
                .keys()
                .map(|name| home.join(name))
                .filter(|path| *path != self.path),
        );
        others.retain(|path| {
            self.language.is_linked
                && Language::of(path) == Some(self.language)
        });

        let mut first_errors = None;
        for _ in 0..=MOST_LEFT_OUT {
            let errors =
                match self.build_with(&others, work, teacher, named)? {
                    Built::Failed(errors) => errors,
                    built => return Ok(built),
                };
            let said = errors.concat();
            first_errors.get_or_insert(errors);
            let is_named = |path: &PathBuf| {
                let stem =
                    path.file_stem().unwrap_or_default().to_string_lossy();
                [".", "-"]
                    .iter()
                    .any(|next| said.contains(&format!("{stem}{next}")))
            };
            let Some(place) = others.iter().rposition(is_named) else {
                break;
            };
            others.remove(place);
        }
        Ok(Built::Failed(first_errors.unwrap_or_default()))
    }

    fn build_with(
        &self,
        others: &[PathBuf],
        work: &Contents,
        teacher: &Contents,
        named: &str,
    ) -> Result<Built> {
        let workshop = Workshop::new()?;
        let root = workshop.path().join("work");
        let main = root.join(&self.path);
        let laid_out = workshop.fill(|| {
            lay_out(&root, &main.with_file_name(""), work, teacher)
        });
        let paths = laid_out.context("Cannot copy its files")?;
        let project = Project {
            others: others.iter().map(|path| root.join(path)).collect(),
            headers: paths
                .into_iter()
                .filter(|path| is_header(path))
                .collect(),
            main: main.clone(),
        };
        let mut built = build(project, self.language, workshop, named)?;
        // In Rust, a workspace's program only calls the learner's exercise.
        if let (Built::Program(program), Some(task)) =
            (&mut built, task_of(&self.path))
        {
            let exercise = format!("exercises/{}.rs", task.stem());
            if let Some(path) = main
                .ancestors()
                .nth(3)
                .map(|up| up.join(&exercise))
                .filter(|path| path.exists())
            {
                program.source =
                    Some(source(&path, named).of_rust_exercise(exercise));
            }
        }
        Ok(built)
    }
}

fn is_mentioned(path: &Path, work: &Contents) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut others = work.files.iter().filter(|(other, _)| *other != path);
    others.any(|(_, file)| {
        text(file)
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .any(|word| word == stem)
    })
}

/// Gives the paths written. `home` is the folder in which the program runs.
fn lay_out(
    root: &Path,
    home: &Path,
    work: &Contents,
    teacher: &Contents,
) -> std::io::Result<Vec<PathBuf>> {
    let own = work.files.iter().map(|(path, file)| (root.join(path), file));
    let given =
        teacher.files.iter().map(|(path, file)| (home.join(path), file));
    let mut paths = Vec::new();
    for (path, file) in own.chain(given) {
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(&path, &file.bytes)?;
        paths.push(path);
    }
    // An IDE runs a program from the top of its project, with Maven's resources
    // to hand, so paths from there are made to work too.
    let tops = home.ancestors().take_while(|up| up.starts_with(root));
    for top in tops.flat_map(|up| [up.into(), up.join("resources")]) {
        for (path, within) in paths.iter().filter_map(|path| {
            Some((path, path.strip_prefix::<&PathBuf>(&top).ok()?))
        }) {
            let link = home.join(within);
            let _ = fs::create_dir_all(link.with_file_name(""))
                .and_then(|()| fs::hard_link(path, link));
        }
    }
    // On Windows and macOS, "knight.h" finds Knight.h.
    let texts = work
        .files
        .iter()
        .filter(|(path, _)| Language::of(path).is_some() || is_header(path))
        .map(|(_, file)| text(file));
    for text in texts {
        for name in text
            .split("#include \"")
            .skip(1)
            .filter_map(|rest| rest.split('"').next()?.rsplit('/').next())
        {
            for path in paths.iter().filter(|path| {
                path.file_name()
                    .is_some_and(|own| own.eq_ignore_ascii_case(name))
            }) {
                let _ = fs::hard_link(path, path.with_file_name(name));
            }
        }
    }
    Ok(paths)
}
