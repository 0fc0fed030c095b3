//! A twin of a learner's program that reports what it does to its board. Python
//! runs under a script. In a starter of another language, a copy is built whose
//! given `mark` and `unmark` report, so the learner's file holds no machinery.
//! In C and Java, the search's calls and returns report too.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::build::{Project, Workshop, build, text_of};
use super::{Built, Language, Program};

pub enum Watching {
    /// A script for the interpreter, which is given the program to run.
    Script(&'static str),
    /// Gives the text of the copy, if the text at this path is a starter's.
    Copy(fn(&Path, String) -> Option<String>),
    Never,
}

pub struct Twin {
    pub words: Vec<OsString>,
    _built_in: Option<Workshop>,
}

impl Program {
    pub(super) fn make_twin(&self) -> Option<Twin> {
        let main = self.main.as_ref()?;
        let language = Language::of(main)?;
        match language.watching {
            Watching::Script(script) => {
                let mut words = self.words.clone();
                words.splice(1..1, ["-c".into(), script.into()]);
                Some(Twin { words, _built_in: None })
            }
            Watching::Copy(reporting) => {
                let text = reporting(main, text_of(main))?;
                let folder = Workshop::new().ok()?;
                let copy = folder.path().join(main.file_name()?);
                fs::write(&copy, text).ok()?;
                match build(Project::of(copy), language, folder, "").ok()? {
                    Built::Program(program) => {
                        let Program { words, folder, .. } = *program;
                        Some(Twin { words, _built_in: folder })
                    }
                    Built::Failed(_) => None,
                }
            }
            Watching::Never => None,
        }
    }
}

/// `None` unless every one of the old pieces is there.
pub fn replaced(text: String, changes: &[(&str, &str)]) -> Option<String> {
    changes.iter().try_fold(text, |text, (old, new)| {
        text.contains(old)
            .then(|| text.replace(old, &new.replace("OLD", old)))
    })
}
