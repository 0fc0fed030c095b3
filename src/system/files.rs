//! Reads and writes the user's files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::answer;

const MAX_FILE_MIB: u64 = 128;

pub fn source_name(path: &Path) -> String {
    if path == Path::new("-") {
        "standard input".into()
    } else {
        format!("'{}'", path.display())
    }
}

/// The text of a file, or of standard input for `-`.
pub fn read_answer(path: &Path) -> Result<String> {
    let name = source_name(path);
    let limit = MAX_FILE_MIB << 20;
    let too_large = format!(
        "{name} is over the limit of {MAX_FILE_MIB} MiB. Give just the answer."
    );
    let unreadable = || {
        format!(
            "cannot read {name}. Give a file that holds the answer, or - \
             for standard input"
        )
    };
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        let file = File::open(path).with_context(unreadable)?;
        ensure!(file.metadata()?.len() <= limit, too_large);
        Box::new(file)
    };
    let mut bytes = Vec::new();
    source
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .with_context(unreadable)?;
    ensure!(bytes.len() as u64 <= limit, too_large);
    Ok(answer::text(&bytes))
}

/// False if the file is there already.
pub fn add_file(path: &Path, contents: &[u8]) -> Result<bool> {
    let add = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        match File::create_new(path) {
            Ok(mut file) => file.write_all(contents).map(|()| true),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                Ok(false)
            }
            Err(error) => Err(error),
        }
    };
    add().with_context(|| cannot_write(path))
}

/// All or nothing: a crash leaves the old file or the new, never a part.
pub fn replace_file(path: &Path, text: &str) -> Result<()> {
    let replace = || -> io::Result<()> {
        let folder = std::path::absolute(path)?.with_file_name("");
        let mut new = tempfile::NamedTempFile::new_in(folder)?;
        new.write_all(text.as_bytes())?;
        new.as_file().set_permissions(fs::metadata(path)?.permissions())?;
        new.as_file().sync_all()?;
        new.persist(path).map(drop).map_err(|failed| failed.error)
    };
    replace().with_context(|| cannot_write(path))
}

pub fn cannot_write(path: &Path) -> String {
    format!(
        "cannot write '{}'. Use a folder that you can write to",
        path.display()
    )
}
