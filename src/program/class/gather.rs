//! Sorts what a folder holds into one submission for each student.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::contents::{is_notebook, is_zip};
use crate::program::Language;
use crate::system::files;

pub struct Submission {
    /// A folder or a file; or all of one student's files from Canvas.
    pub parts: Vec<PathBuf>,
}

impl Submission {
    /// The submissions, and the files that are nobody's work.
    pub fn all_in(
        folder: &Path,
    ) -> Result<(Vec<Submission>, Vec<PathBuf>)> {
        let (mut all, mut strays) = (Vec::<Submission>::new(), Vec::new());
        let mut places = BTreeMap::new();
        for path in files::entries(folder)? {
            let is_source = Language::of(&path).is_some()
                || Language::runner_of(&path).is_some();
            if let Some((student, _)) = canvas(&path) {
                let place = *places.entry(student).or_insert(all.len());
                match all.get_mut(place) {
                    Some(submission) => submission.parts.push(path),
                    None => all.push(Submission { parts: vec![path] }),
                }
            } else if is_source || Submission::is_packed(&path) {
                all.push(Submission { parts: vec![path] });
            } else {
                strays.push(path);
            }
        }
        Ok((all, strays))
    }

    /// The one that this path is, or is a part of.
    pub fn at(path: &Path) -> Submission {
        let student = |path: &Path| canvas(path).map(|found| found.0);
        let folder = path.parent().filter(|up| !up.as_os_str().is_empty());
        let mut parts = Vec::new();
        if student(path).is_some() {
            let beside = files::entries(folder.unwrap_or(".".as_ref()));
            parts = beside.unwrap_or_default();
            parts.retain(|other| student(other) == student(path));
        }
        Submission {
            parts: if parts.is_empty() { vec![path.into()] } else { parts },
        }
    }

    /// Whether it must be laid out before anything in it can be built.
    pub fn is_packed(path: &Path) -> bool {
        path.is_dir()
            || is_zip(path)
            || is_notebook(path)
            || canvas(path).is_some() && Language::of(path).is_some()
    }
}

/// Canvas hands out `name_12345_67890_Tour.java`, with `LATE_` after the name if
/// it is. Gives the student, and the file's own name.
pub fn canvas(path: &Path) -> Option<(String, String)> {
    let name = name_of(path);
    let words: Vec<&str> = name.split('_').collect();
    let is_id = |word: &str| {
        word.len() > 2 && word.bytes().all(|b| b.is_ascii_digit())
    };
    let at = (1..words.len().saturating_sub(2))
        .find(|&at| is_id(words[at]) && is_id(words[at + 1]))?;
    let student = words[..=at].join("_").replace("_LATE_", "_");
    let own = words[at + 2..].join("_");
    (!path.is_dir() && !own.trim_matches('.').is_empty())
        .then_some((student, own))
}

/// Bytes that are not UTF-8 are spelt out, so that no two names become one.
pub fn name_of(path: &Path) -> String {
    let name: &OsStr = path.file_name().unwrap_or(path.as_os_str());
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text += chunk.valid();
        text.extend(
            chunk.invalid().iter().map(|byte| format!("%{byte:02X}")),
        );
    }
    text
}
