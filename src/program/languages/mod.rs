//! The languages that `check` builds. Each has one file, which says all that is
//! known of it.

mod c;
mod hooks;
mod java;
mod javascript;
mod python;
mod rust;

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Context, Result};

use super::Built;
use super::build::{Job, run_tool};
use super::watching::Watching;
use crate::words::listed;

static ALL: [&Language; 6] = [
    &python::PYTHON,
    &c::C,
    &c::CPP,
    &java::JAVA,
    &javascript::JAVASCRIPT,
    &rust::RUST,
];

/// The endings of source that is not built here, with the usual way to run it.
const OTHERS: [(&str, &str); 16] = [
    ("cs", "dotnet run"),
    ("dart", "dart"),
    ("go", "go run"),
    ("hs", "runghc"),
    ("jl", "julia"),
    ("kt", "kotlin"),
    ("lua", "lua"),
    ("m", "octave"),
    ("php", "php"),
    ("pl", "perl"),
    ("r", "Rscript"),
    ("rb", "ruby"),
    ("scala", "scala"),
    ("sh", "bash"),
    ("swift", "swift"),
    ("ts", "deno run"),
];

pub struct Language {
    endings: &'static [&'static str],
    /// Its compiler or interpreter, under each usual name.
    tools: &'static [&'static str],
    /// Arguments that show whether a tool really runs.
    question: &'static [&'static str],
    /// Where the tool really is, if its reply says so.
    located: fn(&str) -> Option<OsString>,
    /// What to install, if there is no tool.
    needed: &'static str,
    /// Whether the compiler makes one program of many files.
    pub is_linked: bool,
    /// Whether this source does something when it is run.
    pub is_program: fn(&str) -> bool,
    pub(super) build: fn(Job) -> Result<Built>,
    pub(super) watching: Watching,
    /// A line that prints a board to standard error.
    pub prints_board: &'static str,
    found: OnceLock<Option<OsString>>,
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.endings == other.endings
    }
}

pub fn ending(path: &Path) -> Option<String> {
    Some(path.extension()?.to_string_lossy().to_lowercase())
}

/// In a script, a line at the margin that is a call, a loop or a test.
fn does_something(script: &str) -> bool {
    script.lines().any(|line| {
        let name = line
            .split(|c: char| !c.is_alphanumeric() && !"_.".contains(c))
            .next()
            .unwrap_or_default();
        let is_call = line[name.len()..].starts_with('(')
            && !name.starts_with("sys.set");
        ["if", "for", "while", "try", "with"].contains(&name)
            || is_call && !name.is_empty()
    })
}

impl Language {
    pub fn of(path: &Path) -> Option<&'static Language> {
        let ending = ending(path)?;
        ALL.into_iter()
            .find(|language| language.endings.contains(&&*ending))
    }

    /// Whether this tool is an interpreter of this file, as `python3.12` is.
    pub fn runs(tool: &Path, file: &Path) -> bool {
        let name = tool.file_stem().unwrap_or_default().to_string_lossy();
        Language::of(file).is_some_and(|language| {
            matches!(language.watching, Watching::Script(_))
                && ["py", "python", "python3"].contains(&&*name)
        })
    }

    /// `.py, .c and .rs`
    pub fn endings() -> String {
        let all = ALL.iter().flat_map(|language| language.endings);
        listed(all.map(|ending| format!(".{ending}")))
    }

    /// The command that would run source in a language that is not built.
    pub fn runner_of(path: &Path) -> Option<&'static str> {
        let ending = ending(path)?;
        OTHERS.iter().find(|other| other.0 == ending).map(|other| other.1)
    }

    pub(super) fn tool(&self) -> Result<&OsStr> {
        let works = |name: &&str| {
            let reply =
                run_tool(name.as_ref(), self.question, None).ok()?;
            let place =
                || (self.located)(&reply.said).unwrap_or(name.into());
            reply.is_success.then(place)
        };
        let found =
            self.found.get_or_init(|| self.tools.iter().find_map(works));
        found.as_deref().with_context(|| {
            format!(
                "cannot find {}. Install {}, and put it on the PATH.",
                self.tools[0], self.needed
            )
        })
    }
}
