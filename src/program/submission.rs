//! Marks students' work. Each runs from a copy, so the original is not touched.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};

use super::build::{build, text_of, workshop};
use super::{Built, Calling, Language};
use crate::judge::Case;
use crate::judge::mark::Mark;
use crate::system::files;

/// More than this is no exercise's answer.
const MOST_FILES: usize = 500;
const SEVERAL_PROGRAMS: &str = "error: more than one file could be the program. Call the right one main, as in main.py.";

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
    let folder = workshop()?;
    let (sources, language) = match copy(path, folder.path()) {
        Ok(copied) => copied,
        Err(error) => return Ok(unusable(error)),
    };
    let built = match entries(&sources)[..] {
        [_, _, ..] if !language.is_linked => {
            Built::Failed(vec![SEVERAL_PROGRAMS.into()])
        }
        ref mains => build(mains[0], &sources, language, folder, name)?,
    };
    let program = match built {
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
    let outcomes = program.try_cases(cases, calling, &is_possible, &|_| {});
    Ok(outcomes.map_or_else(unusable, |outcomes| Mark::of(name, &outcomes)))
}

/// Gives the copies that are source files, and their language.
fn copy(
    path: &Path,
    to: &Path,
) -> Result<(Vec<PathBuf>, &'static Language)> {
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

/// The file called main; or else one that uses the others and is not used.
/// More than one, if there is no telling.
fn entries(files: &[PathBuf]) -> Vec<&PathBuf> {
    let stem = |file: &PathBuf| {
        file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    };
    let is_import = |line: &&str| {
        ["import", "require", "mod "].iter().any(|word| line.contains(word))
    };
    let imports_of = |file: &PathBuf| {
        text_of(file)
            .lines()
            .filter(is_import)
            .collect::<Vec<_>>()
            .join("\n")
    };
    let stems: Vec<String> = files.iter().map(stem).collect();
    let imports: Vec<String> = files.iter().map(imports_of).collect();
    let uses = |file: usize, other: usize| {
        file != other && imports[file].contains(&stems[other])
    };
    let merit = |file: usize| {
        (
            stems[file].eq_ignore_ascii_case("main"),
            !stems[file].contains("test"),
            !(0..files.len()).any(|other| uses(other, file)),
            (0..files.len()).any(|other| uses(file, other)),
        )
    };
    let merits: Vec<_> = (0..files.len()).map(merit).collect();
    let best = merits.iter().max();
    files
        .iter()
        .zip(&merits)
        .filter(|&(_, merit)| Some(merit) == best)
        .map(|(file, _)| file)
        .collect()
}
