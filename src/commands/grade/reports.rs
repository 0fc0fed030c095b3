//! A text file for each student. Each ends with a checksum, so that one which the
//! teacher has edited is known, and kept.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::course::Task;
use crate::judge::mark::Mark;
use crate::page::Tone;
use crate::system::files::{cannot_write, is_unedited, replace_file};
use crate::terminal::{Look, page};

/// With the format's version. Later releases must know it too.
const SEAL: &str = "lessons-report 1";

/// Makes the folder, so that a fault is found before the marking and not after.
pub fn prepare(out: &Path, submissions: &Path) -> Result<()> {
    let nearest = std::path::absolute(out)?
        .ancestors()
        .find_map(|path| path.canonicalize().ok());
    let submissions = submissions.canonicalize()?;
    ensure!(
        !nearest.is_some_and(|path| path.starts_with(submissions)),
        "--feedback '{}' is among the submissions. Name a folder outside them.",
        out.display()
    );
    let probe = fs::create_dir_all(out)
        .and_then(|()| tempfile::NamedTempFile::new_in(out));
    probe.map(drop).with_context(|| cannot_write(out))
}

/// Writes all that it may, and gives a sentence for each of the rest.
pub fn write(out: &Path, task: Task, marks: &[Mark]) -> Vec<String> {
    let one = |mark: &Mark| {
        let title = format!(
            "{}, lesson {}: {} out of 100",
            mark.submission,
            task.argument(),
            mark.score()
        );
        let report =
            [&[Tone::Strong.say("", &title)], &mark.feedback[..]].concat();
        let text = Look::PLAIN.paint(&page::blocks(&report, Look::PLAIN));
        let path = out.join(format!("{}.txt", mark.submission));
        ensure!(
            is_unedited(&path, |text| Some(sealed(text)))
                .with_context(|| cannot_write(&path))?,
            "kept '{}', as edited or not written by this `grade`. Move it, and mark again for a new one.",
            path.display()
        );
        replace_file(&path, &sealed(&text))
    };
    marks
        .iter()
        .filter_map(|mark| one(mark).err())
        .map(|error| format!("{error:#}"))
        .collect()
}

fn sealed(text: &str) -> String {
    format!("{text}\n{SEAL} {:08x}\n", crc32fast::hash(text.as_bytes()))
}
