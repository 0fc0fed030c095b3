//! Marks students' work. Each program runs from a copy, so no original is touched.

mod candidates;
mod contents;
mod gather;

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::{Result, anyhow, ensure};

use super::{Built, Calling, Language, Program};
use crate::judge::Case;
use crate::judge::mark::Mark;
use crate::judge::outcome::Outcome;
use candidates::Candidate;
use contents::Contents;
use gather::name_of;

pub use gather::Submission;

const MOST_CANDIDATES: usize = 6;

/// The best that a submission did.
pub struct Tried {
    pub mark: Mark,
    pub result: Attempt,
}

pub enum Attempt {
    Ran(Box<Program>, Vec<Outcome>),
    /// What the compiler said.
    NotBuilt(Vec<String>),
    Unusable,
}

/// In the order given, on every core.
pub fn mark_all(
    all: &[Submission],
    cases: &[Case],
    calling: Calling,
    done: &AtomicUsize,
) -> Vec<Mark> {
    let next = AtomicUsize::new(0);
    let work = || {
        let mut marks = Vec::new();
        loop {
            let place = next.fetch_add(1, Ordering::Relaxed);
            let Some(submission) = all.get(place) else { return marks };
            marks.push((place, submission.best(cases, calling).mark));
            done.fetch_add(1, Ordering::Relaxed);
        }
    };
    let mut marks: Vec<_> = thread::scope(|threads| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> =
            (0..cores).map(|_| threads.spawn(work)).collect();
        let joined = workers.into_iter().map(|worker| worker.join());
        joined
            .flat_map(|marks| {
                marks.unwrap_or_else(|panic| {
                    std::panic::resume_unwind(panic)
                })
            })
            .collect()
    });
    marks.sort_by_key(|&(place, _)| place);
    marks.into_iter().map(|(_, mark)| mark).collect()
}

/// Fails if the teacher's files cannot all be read.
pub fn ensure_readable(with: &[PathBuf]) -> Result<()> {
    teachers_files(with).map(drop)
}

fn teachers_files(with: &[PathBuf]) -> Result<Contents> {
    if with.is_empty() {
        return Ok(Contents::default());
    }
    let mut contents = Contents::of(with)?;
    match contents.trouble.take() {
        Some(trouble) => Err(anyhow!(
            "--with needs a file or a folder that can be read. {trouble}"
        )),
        None => Ok(contents),
    }
}

impl Submission {
    /// Tries each file that could be the program, until one passes every case.
    pub fn best(&self, cases: &[Case], calling: Calling) -> Tried {
        self.try_each(cases, calling).unwrap_or_else(|error| Tried {
            mark: Mark::unusable(
                &name_of(&self.parts[0]),
                cases.len(),
                &error,
            ),
            result: Attempt::Unusable,
        })
    }

    fn try_each(&self, cases: &[Case], calling: Calling) -> Result<Tried> {
        let (mut work, teacher) =
            (Contents::of(&self.parts)?, teachers_files(calling.with)?);
        let is_replaced = |path: &PathBuf| {
            teacher
                .files
                .keys()
                .any(|own| own.file_name() == path.file_name())
        };
        work.files.retain(|path, _| !is_replaced(path));
        let trouble = work.trouble.take();
        let all = candidates::all(&work, &teacher, calling.task);
        if let Some(trouble) = trouble.filter(|_| all.is_empty()) {
            return Err(trouble);
        }
        let has_source =
            work.files.keys().any(|path| Language::of(path).is_some());
        ensure!(
            has_source,
            "It holds no source to try. Only {} and .ipynb files are built.",
            Language::endings().replace(" and", ",")
        );
        let (mut best, mut missing_tool) =
            (None::<((usize, usize), Tried)>, None);
        for candidate in all.iter().take(MOST_CANDIDATES) {
            if let Err(error) = candidate.language.tool() {
                missing_tool = Some(error);
                continue;
            }
            let tried =
                attempt(candidate, &work, &teacher, cases, calling)?;
            // Of two that fail alike, the larger is likelier to be the student's own.
            let merit = (tried.mark.score(), candidate.student.bytes.len());
            if tried.mark.is_full() {
                return Ok(tried);
            } else if best.as_ref().is_none_or(|best| merit > best.0) {
                best = Some((merit, tried));
            }
        }
        // What could not be tried might have earned more.
        if let Some(error) = missing_tool {
            let mut mark = Mark::unusable(
                &name_of(&self.parts[0]),
                cases.len(),
                &error,
            );
            mark.lacks_a_tool = true;
            return Ok(Tried { mark, result: Attempt::Unusable });
        }
        let (_, mut best) = best.ok_or(anyhow!("It holds no source for this lesson, in a language that can be run here."))?;
        if all.len() > MOST_CANDIDATES {
            best.mark.add_note(&format!(
                "Of {} programs, only {MOST_CANDIDATES} were tried.",
                all.len()
            ));
            best.mark.is_doubtful = true;
        }
        Ok(best)
    }
}

fn attempt(
    candidate: &Candidate,
    work: &Contents,
    teacher: &Contents,
    cases: &[Case],
    calling: Calling,
) -> Result<Tried> {
    let part = &candidate.student.part;
    let name = name_of(part);
    let (mark, result) = match candidate.build(
        work,
        teacher,
        calling.task,
        &part.to_string_lossy(),
    )? {
        Built::Program(program) => {
            let outcomes = program.try_cases(cases, calling, &|_| {})?;
            (Mark::of(&name, &outcomes), Attempt::Ran(program, outcomes))
        }
        Built::Failed(errors) => (
            Mark::not_built(&name, cases.len(), &errors),
            Attempt::NotBuilt(errors),
        ),
    };
    Ok(Tried { mark: mark.of_program(&candidate.file.label), result })
}
