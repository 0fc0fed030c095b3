//! The course as a static web site, made from the same pages as `run`.

mod attempt;
mod blocks;
mod figures;
mod film;
mod pages;
mod seal;
mod stage;
pub mod svg;
mod widgets;

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::course::COURSE;
use crate::system::files::replace_file;
use crate::words::listed;

const STYLES: [&str; 4] = [
    include_str!("book.css"),
    include_str!("widgets.css"),
    svg::STYLE,
    include_str!("print.css"),
];

const SCRIPTS: [&str; 3] = [
    include_str!("memory.js"),
    include_str!("place.js"),
    include_str!("book.js"),
];

/// Writes every file that it may, and then names those that it may not.
pub fn write(folder: &Path) -> Result<()> {
    let mut files = vec![
        ("index.html".to_string(), pages::contents().into_string()),
        (pages::PROGRAM_PAGE.into(), pages::program().into_string()),
        ("book.css".into(), STYLES.concat()),
        ("book.js".into(), SCRIPTS.concat()),
    ];
    for lesson in COURSE {
        files.push((
            pages::file_name(lesson),
            pages::chapter(lesson)?.into_string(),
        ));
    }
    let mut kept = Vec::new();
    for (name, text) in files {
        let path = folder.join(&name);
        let is_ours = seal::is_ours(&path, &text).with_context(|| {
            format!(
                "cannot write to '{}'. Name a folder that you can write to",
                folder.display()
            )
        })?;
        if is_ours {
            replace_file(&path, &seal::sealed(&path, &text))?;
        } else {
            kept.push(name);
        }
    }
    ensure!(
        kept.is_empty(),
        "kept {} in '{}', as edited or not written by `lessons book`. The rest \
         of the book is written. To get all of it, move what was kept and run this again.",
        listed(&kept),
        folder.display()
    );
    Ok(())
}
