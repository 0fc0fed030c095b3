//! Turns source files into a program, in a temporary folder.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8};

use super::process::{Launch, execute};
use super::{Built, Language, Program};
use crate::answer;
use crate::system::signals::{self, Undo};
use crate::transcript::{Ending, Source};

const BUILD_TIME: Duration = Duration::from_secs(120);

/// A temporary folder, which goes even if a signal ends the program.
pub struct Workshop {
    path: PathBuf,
    removal: Undo,
}

impl Workshop {
    pub fn new() -> Result<Workshop> {
        let made = signals::undoable(|| {
            let folder = tempfile::tempdir()?;
            Ok((folder.path().into(), Box::new(move || drop(folder))))
        });
        let (path, removal) =
            made.context("cannot make a temporary folder")?;
        Ok(Workshop { path, removal })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes in it, without a signal's removal landing in the middle.
    pub fn fill<T>(&self, writing: impl FnOnce() -> T) -> T {
        self.removal.while_pending(writing)
    }
}

/// What makes one program, by absolute paths.
pub struct Project {
    pub main: PathBuf,
    /// Sources to compile with it.
    pub others: Vec<PathBuf>,
    /// Their folders are searched for what is included.
    pub headers: Vec<PathBuf>,
}

impl Project {
    pub fn of(main: PathBuf) -> Project {
        Project { main, others: Vec::new(), headers: Vec::new() }
    }
}

/// One file, where it stands, so that it can use its neighbours.
pub fn build_file(path: &Path, language: &Language) -> Result<Built> {
    let name = path.to_string_lossy();
    let unreadable =
        || format!("cannot read '{name}'. Check its name and folder");
    // Opening a named pipe would wait for ever.
    ensure!(
        fs::metadata(path).with_context(unreadable)?.is_file(),
        unreadable()
    );
    let bytes = fs::read(path).with_context(unreadable)?;
    let (workshop, original) =
        (Workshop::new()?, std::path::absolute(path)?);
    let mut project = Project::of(original.clone());
    if let Some(bytes) = as_utf8(&bytes).filter(|_| language.is_linked) {
        project.main = workshop.path().join(file_name(path));
        project.headers.push(original.clone());
        fs::write(&project.main, bytes)?;
    }
    let mut built = build(project, language, workshop, &name)?;
    if let Built::Program(program) = &mut built {
        program.home = Some(original.with_file_name(""));
    }
    Ok(built)
}

/// Visual Studio may save source as UTF-16, which no other compiler reads.
pub fn as_utf8(bytes: &[u8]) -> Option<Vec<u8>> {
    let (encoding, _) =
        Encoding::for_bom(bytes).filter(|found| found.0 != UTF_8)?;
    Some(encoding.decode(bytes).0.into_owned().into())
}

/// An error means that a tool is missing.
pub fn build(
    project: Project,
    language: &Language,
    folder: Workshop,
    name: &str,
) -> Result<Built> {
    let Project { main, mut others, headers } = project;
    others.insert(0, main.clone());
    (language.build)(Job {
        tool: language.tool()?,
        main,
        files: others,
        headers,
        folder,
        name,
        copies: Vec::new(),
    })
}

/// One program to build.
pub struct Job<'a> {
    pub tool: &'a OsStr,
    pub main: PathBuf,
    /// `main` is the first.
    pub files: Vec<PathBuf>,
    pub headers: Vec<PathBuf>,
    pub folder: Workshop,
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
        for place in [
            self.main.with_file_name(""),
            self.folder.path().join("work/"),
            self.folder.path().join(""),
        ] {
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
        Built::Program(Box::new(Program {
            source: Some(source),
            folder: Some(self.folder),
            home: Some(self.main.with_file_name("")),
            main: Some(self.main),
            ..Program::new(words)
        }))
    }
}

/// `named` is how the learner names the program to `check`.
pub fn source(path: &Path, named: &str) -> Source {
    let text = text_of(path);
    Source {
        gives_code: text.contains(Source::GIVEN),
        named: named.into(),
        file: file_name(path),
        built_as: file_name(path),
        text,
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
    let ran = execute(&Launch {
        words,
        input: String::new(),
        home: folder,
        workshop: folder,
        timeout: BUILD_TIME,
    })?;
    Ok(Reply {
        is_success: matches!(ran.ending, Ending::Exited(Some(0), _)),
        said: ran.stderr + &ran.stdout,
    })
}

pub fn text_of(path: &Path) -> String {
    answer::text(&fs::read(path).unwrap_or_default())
}
