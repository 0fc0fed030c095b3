//! Marks students' work. Each runs from a copy, so the original is not touched.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};

use super::source::{self, Language};
use super::{Built, Calling};
use crate::judge::Case;
use crate::judge::mark::Mark;
use crate::system::files;
use crate::transcript::try_cases;

/// More than this is no exercise's answer.
const MOST_FILES: usize = 500;

/// In the order given, on every core. An error means that a tool is missing.
pub fn mark_all(
    paths: &[PathBuf],
    cases: &[Case],
    calling: Calling,
    done: &AtomicUsize,
) -> Result<Vec<Mark>> {
    let (next, marks) = (AtomicUsize::new(0), Mutex::new(BTreeMap::new()));
    let work = || {
        while let Some(path) =
            paths.get(next.fetch_add(1, Ordering::Relaxed))
        {
            let mark = mark(path, cases, calling);
            if mark.is_err() {
                next.store(paths.len(), Ordering::Relaxed);
            }
            marks
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .insert(path, mark);
            done.fetch_add(1, Ordering::Relaxed);
        }
    };
    thread::scope(|threads| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            threads.spawn(work);
        }
    });
    marks
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner)
        .into_values()
        .collect()
}

fn mark(path: &Path, cases: &[Case], calling: Calling) -> Result<Mark> {
    let name = &path.file_name().unwrap_or_default().to_string_lossy();
    let unusable = |error: anyhow::Error| {
        Mark::zero(name, cases.len(), "unusable", &[format!("{error:#}")])
    };
    let folder = source::workshop()?;
    let (sources, language) = match copy(path, folder.path()) {
        Ok(copied) => copied,
        Err(error) => return Ok(unusable(error)),
    };
    let program = match source::build(&sources, language, folder, name)? {
        Built::Program(program) => program,
        Built::Failed(errors) => {
            return Ok(Mark::zero(
                name,
                cases.len(),
                "compile-error",
                &errors,
            ));
        }
    };
    let is_possible = |mistake| calling.task.can_show(mistake);
    let outcomes = try_cases(
        calling.task.exercise.rule,
        cases,
        &is_possible,
        |case| program.run(case, calling),
    );
    Ok(outcomes.map_or_else(unusable, |outcomes| Mark::of(name, &outcomes)))
}

/// Gives the copies that are source files, and their language.
fn copy(path: &Path, to: &Path) -> Result<(Vec<PathBuf>, Language)> {
    let (root, all) = match path.is_dir() {
        true => (path.into(), files::under(path)?),
        false => (path.with_file_name(""), vec![path.into()]),
    };
    ensure!(
        all.len() <= MOST_FILES,
        "It has over {MOST_FILES} files. Hand in just the source."
    );
    let mut sources = Vec::new();
    for file in all {
        let copy = to.join(file.strip_prefix(&root)?);
        fs::create_dir_all(copy.with_file_name(""))?;
        fs::copy(&file, &copy)
            .with_context(|| format!("Cannot read '{}'", file.display()))?;
        sources
            .extend(Language::of(&file).map(|language| (copy, language)));
    }
    let (sources, languages): (Vec<_>, Vec<_>) =
        sources.into_iter().unzip();
    let &language =
        languages.first().context("It holds no source file.")?;
    ensure!(
        languages.iter().all(|&other| other == language),
        "It holds source in more than one language. Keep just one."
    );
    Ok((sources, language))
}
