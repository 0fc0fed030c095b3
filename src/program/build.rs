//! Turns source files into a program, in a temporary folder.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::process::execute;
use super::{Built, Language, Program};
use crate::answer;
use crate::transcript::{Ending, Source};

const BUILD_TIME: Duration = Duration::from_secs(120);

pub fn workshop() -> Result<TempDir> {
    tempfile::tempdir().context("cannot make a temporary folder")
}

/// One file, where it stands, so that it can import its neighbours.
pub fn build_file(path: &Path, language: &Language) -> Result<Built> {
    let name = path.to_string_lossy();
    File::open(path).with_context(|| {
        format!("cannot read '{name}'. Check its name and folder")
    })?;
    let main = std::path::absolute(path)?;
    build(&main, std::slice::from_ref(&main), language, workshop()?, &name)
}

/// `files` holds `main`, and all have absolute paths. An error means that a
/// tool is missing.
pub fn build(
    main: &Path,
    files: &[PathBuf],
    language: &Language,
    folder: TempDir,
    name: &str,
) -> Result<Built> {
    (language.build)(Job {
        tool: language.tool()?,
        main: main.into(),
        files: files.into(),
        folder,
        name,
        copies: Vec::new(),
    })
}

/// One program to build.
pub struct Job<'a> {
    pub tool: &'a OsStr,
    pub main: PathBuf,
    pub files: Vec<PathBuf>,
    pub folder: TempDir,
    /// How the learner knows the program.
    name: &'a str,
    /// Each copy that is compiled, with the file that it stands for.
    copies: Vec<(PathBuf, PathBuf)>,
}

/// What came of running a compiler.
pub struct Reply {
    pub is_success: bool,
    /// Its errors, or else its warnings.
    pub said: String,
}

impl Reply {
    pub fn without_warnings(self) -> Reply {
        let said = if self.is_success { String::new() } else { self.said };
        Reply { said, ..self }
    }
}

impl Job<'_> {
    pub fn out(&self) -> PathBuf {
        self.folder.path().join(format!("lessons-built{EXE_SUFFIX}"))
    }

    pub fn rename(&mut self, copy: &Path, file: &Path) {
        self.copies.push((copy.into(), file.into()));
    }

    /// Tries each dialect in turn. If none works, the one with the fewest errors
    /// is taken to be the one that was meant.
    pub fn compile(
        &self,
        dialects: &[&[&str]],
        rest: &[impl AsRef<OsStr>],
    ) -> Result<Reply> {
        let mut failures = Vec::new();
        for dialect in dialects {
            let flags = dialect.iter().map(OsStr::new);
            let words = Vec::from_iter(
                flags.chain(rest.iter().map(|word| word.as_ref())),
            );
            let reply =
                run_tool(self.tool, &words, Some(self.folder.path()))?;
            if reply.is_success {
                return Ok(reply);
            }
            failures.push(reply);
        }
        let errors = |reply: &Reply| reply.said.matches("error").count();
        failures.into_iter().min_by_key(errors).context("no dialect to try")
    }

    pub fn finish(self, reply: Reply, words: Vec<OsString>) -> Built {
        let mut said = reply.said;
        let mut built_as = &self.main;
        for (copy, file) in &self.copies {
            said = said
                .replace(&*copy.to_string_lossy(), &file.to_string_lossy());
            if *file == self.main {
                built_as = copy;
            }
        }
        for place in
            [self.main.with_file_name(""), self.folder.path().join("")]
        {
            said = said.replace(&*place.to_string_lossy(), "");
        }
        if !reply.is_success {
            return Built::Failed(vec![said]);
        }
        let source = Source {
            built_as: file_name(built_as),
            warnings: said,
            ..source(&self.main, self.name)
        };
        Built::Program(Program {
            source: Some(source),
            folder: Some(self.folder),
            main: Some(self.main),
            ..Program::new(words)
        })
    }
}

/// `named` is how the learner names the program to `check`.
pub fn source(path: &Path, named: &str) -> Source {
    Source {
        named: named.into(),
        file: file_name(path),
        built_as: file_name(path),
        text: text_of(path),
        warnings: String::new(),
        prints_board: Language::of(path).map_or("", |one| one.prints_board),
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

pub fn run_tool(
    tool: &OsStr,
    arguments: &[impl AsRef<OsStr>],
    folder: Option<&Path>,
) -> io::Result<Reply> {
    let mut words = vec![tool.to_owned()];
    words.extend(arguments.iter().map(|word| word.as_ref().to_owned()));
    let ran = execute(&words, String::new(), folder, BUILD_TIME)?;
    Ok(Reply {
        is_success: matches!(ran.ending, Ending::Exited(Some(0), _)),
        said: ran.stderr + &ran.stdout,
    })
}

pub fn text_of(path: &Path) -> String {
    answer::text(&fs::read(path).unwrap_or_default())
}
