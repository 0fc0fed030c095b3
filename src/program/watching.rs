//! A twin of a learner's program that reports what it does to its board. Python
//! runs under a script. In a starter of another language, a copy is built whose
//! given `mark` and `unmark` report, so the learner's file holds no machinery.
//! In C and Java, the search's calls and returns report too.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::build::{Project, Workshop, build, text_of};
use super::languages::tokens;
use super::{Built, Language, Program};
use crate::transcript::Source;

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

/// In each function of the learner's that marks or calls itself, passes what is
/// returned through `watched_return`. One that calls itself also gives its square
/// to `watched_call`. Functions lie inside `nesting` braces. No line moves.
pub fn with_calls(text: &str, nesting: usize) -> String {
    let tokens = tokens(&text[..text.find(Source::GIVEN).unwrap_or(0)]);
    let end_of = |token: &str| {
        token.as_ptr() as usize - text.as_ptr() as usize + token.len()
    };
    let mut depth = 0;
    let functions = tokens.split_inclusive(|&token| {
        depth += isize::from(token == "{") - isize::from(token == "}");
        matches!(token, "{" | "}" | ";") && depth == nesting as isize
    });
    let mut additions = Vec::new();
    for function in functions {
        let opening = function.iter().position(|&token| token == "{");
        let (head, body) = function.split_at(opening.unwrap_or(0));
        let name = head.windows(2).rfind(|two| two[1] == "(");
        let own_calls: Vec<_> =
            body.windows(2).filter(|&two| Some(two) == name).collect();
        let is_recursive = !own_calls.is_empty();
        if !is_recursive && !body.contains(&"mark") {
            continue;
        }
        let square = head.windows(3).find(|three| {
            matches!(three, ["Square", _, "," | ")"]) && is_recursive
        });
        if let Some([_, at, _]) = square {
            let line = match own_calls[..] {
                [only] => text[..end_of(only[0])].lines().count(),
                _ => 0,
            };
            let call =
                format!(" watched_call({line}, {at}.row, {at}.col);");
            additions.push((end_of(body[0]), call));
        }
        let call = format!(" watched_return({}, ", u8::from(is_recursive));
        for statement in function.split_inclusive(|&token| token == ";") {
            let at = statement.iter().position(|&token| token == "return");
            match statement[at.unwrap_or(statement.len())..] {
                [word, end @ ";"] => additions.extend([
                    (end_of(word) - word.len(), format!("{{{call}\"\"); ")),
                    (end_of(end), " }".into()),
                ]),
                [word, .., end @ ";"] => additions.extend([
                    (end_of(word), call.clone()),
                    (end_of(end) - 1, ")".into()),
                ]),
                _ => {}
            }
        }
    }
    let mut copy = text.to_string();
    for (at, addition) in additions.into_iter().rev() {
        copy.insert_str(at, &addition);
    }
    copy
}
