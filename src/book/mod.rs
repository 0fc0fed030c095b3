//! The course as a static web site, made from the same pages as `run`.

mod blocks;
mod pages;
pub mod svg;
mod widgets;

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::course::COURSE;
use crate::system::files::replace_file;

/// Checks every file before it writes any, so a refusal changes nothing.
pub fn write(folder: &Path) -> Result<()> {
    let mut files = vec![
        ("index.html".to_string(), pages::contents().into_string()),
        (
            "book.css".into(),
            [include_str!("book.css"), svg::STYLE].concat(),
        ),
        ("book.js".into(), include_str!("book.js").into()),
    ];
    for lesson in COURSE {
        files.push((
            pages::file_name(lesson),
            pages::chapter(lesson)?.into_string(),
        ));
    }
    let unwritable = || {
        format!(
            "cannot write to '{}'. Name a folder that you can write to",
            folder.display()
        )
    };
    for (name, _) in &files {
        let path = folder.join(name);
        ensure!(
            is_ours_to_write(&path).with_context(unwritable)?,
            "'{}' is in the way: `lessons book` did not write it, or it has \
             been edited since. Move it, or name another folder. \
             Nothing was written.",
            path.display()
        );
    }
    for (name, text) in files {
        let sealed = format!("{text}\n{}", seal(&name, text.as_bytes()));
        replace_file(&folder.join(name), &sealed)?;
    }
    Ok(())
}

/// A last line with a checksum of the rest. Later releases must know it too.
fn seal(name: &str, contents: &[u8]) -> String {
    let words = format!(
        "Written by lessons book: {:08x}",
        crc32fast::hash(contents)
    );
    if name.ends_with(".html") {
        format!("<!-- {words} -->\n")
    } else {
        format!("/* {words} */\n")
    }
}

fn is_ours_to_write(path: &Path) -> std::io::Result<bool> {
    let found = match fs::symlink_metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return Ok(true);
        }
        found => found?,
    };
    if !found.is_file() {
        return Ok(false);
    }
    let bytes = fs::read(path)?;
    let Some(end) =
        bytes.trim_ascii_end().iter().rposition(|&b| b == b'\n')
    else {
        return Ok(false);
    };
    Ok(bytes[end + 1..]
        == *seal(&path.to_string_lossy(), &bytes[..end]).as_bytes())
}
