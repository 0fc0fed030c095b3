//! The progress file. `docs/students.md` gives its format, which is a promise.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context, Result, ensure};

use super::Workspace;
use crate::answer;
use crate::course::Task;
use crate::system::files::{self, replace_file};

pub const FILE: &str = "lessons-progress.txt";
pub const LOCK: &str = ".lessons-lock";
const HEADER: &str = "lessons-progress";
const VERSION: u32 = 1;

/// Keyed by name, so lessons that this release does not know are kept too.
#[derive(Default)]
pub struct Progress(BTreeMap<String, Record>);

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Record {
    pub is_done: bool,
    pub hints_seen: usize,
}

impl Progress {
    pub fn of(&self, task: Task) -> Record {
        self.0.get(&task.name()).copied().unwrap_or_default()
    }

    pub fn next_unfinished(&self, is_challenge: bool) -> Option<Task> {
        Task::all().find(|&task| {
            task.is_challenge == is_challenge && !self.of(task).is_done
        })
    }

    fn parse(text: &str) -> Result<Progress> {
        let damaged = |number: usize| {
            format!(
                "line {number} is damaged. Mend it, or move the file away and \
                 run `lessons init .` to start progress afresh. Your code is \
                 not affected."
            )
        };
        let lines = (1..).zip(text.lines());
        let mut lines = lines.filter(|(_, line)| !line.trim().is_empty());
        let (number, header) = lines.next().unwrap_or((1, ""));
        let version = header
            .trim()
            .strip_prefix(HEADER)
            .and_then(|v| v.trim().parse::<u32>().ok());
        let version = version.with_context(|| damaged(number))?;
        ensure!(
            version <= VERSION,
            "it has version {version}, from a newer `lessons`. Install \
             that release."
        );
        let mut progress = Progress::default();
        for (number, line) in lines {
            let (name, record) =
                parse_record(line).with_context(|| damaged(number))?;
            ensure!(
                progress.0.insert(name.into(), record).is_none(),
                damaged(number)
            );
        }
        Ok(progress)
    }
}

fn parse_record(line: &str) -> Option<(&str, Record)> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let [name, state @ ("done" | "todo"), hints] = words[..] else {
        return None;
    };
    let hints_seen = hints.strip_prefix("hints=")?.parse().ok()?;
    Some((name, Record { is_done: state == "done", hints_seen }))
}

impl fmt::Display for Progress {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{HEADER} {VERSION}")?;
        for (name, record) in &self.0 {
            let state = if record.is_done { "done" } else { "todo" };
            writeln!(out, "{name} {state} hints={}", record.hints_seen)?;
        }
        Ok(())
    }
}

impl Workspace {
    pub fn progress(&self) -> Result<Progress> {
        let path = self.path(FILE);
        let read =
            || Progress::parse(&answer::text(&std::fs::read(&path)?));
        read().with_context(|| {
            format!(
                "cannot use '{}', and have left it as it is",
                path.display()
            )
        })
    }

    /// Reads and writes under a lock, as other commands may be running.
    pub fn record(
        &self,
        task: Task,
        change: impl FnOnce(&mut Record),
    ) -> Result<()> {
        let _held = files::lock(&self.path(LOCK))?;
        let mut progress = self.progress()?;
        let mut record = progress.of(task);
        change(&mut record);
        if record != progress.of(task) {
            progress.0.insert(task.name(), record);
            replace_file(&self.path(FILE), &progress.to_string())?;
        }
        Ok(())
    }
}
