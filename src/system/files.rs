//! Reads and writes the user's files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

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
            "cannot read {name}. Check its name and folder, or give - \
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
    let add = || match staged(path, contents)?.persist_noclobber(path) {
        Err(failed)
            if failed.error.kind() == io::ErrorKind::AlreadyExists =>
        {
            Ok(false)
        }
        done => done.map(|_| true).map_err(|failed| failed.error),
    };
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    add().with_context(|| cannot_write(path))
}

pub fn replace_file(path: &Path, text: &str) -> Result<()> {
    let replace = || -> io::Result<()> {
        let mut new = staged(path, text.as_bytes())?;
        if let Ok(old) = fs::metadata(path) {
            new.as_file().set_permissions(old.permissions())?;
        }
        // On Windows, a virus scanner may be holding either file for a moment.
        let retries = if cfg!(windows) { 20 } else { 0 };
        for _ in 0..retries {
            let Err(failed) = new.persist(path) else { return Ok(()) };
            new = failed.file;
            thread::sleep(Duration::from_millis(100));
        }
        new.persist(path).map(drop).map_err(|failed| failed.error)
    };
    replace().with_context(|| cannot_write(path))
}

/// Whether a file can be written over with nothing of the user's lost: it is
/// not there, or `resealed` gives it back whole from all but its last line.
pub fn is_unedited(
    path: &Path,
    resealed: impl Fn(&str) -> Option<String>,
) -> io::Result<bool> {
    match fs::symlink_metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Ok(true);
        }
        Ok(found) if !found.is_file() => return Ok(false),
        found => found?,
    };
    // Git may change the line ends, and that is no edit.
    let old =
        String::from_utf8_lossy(&fs::read(path)?).replace("\r\n", "\n");
    let (text, _) = old.trim_end().rsplit_once('\n').unwrap_or_default();
    Ok(resealed(text).is_some_and(|whole| whole == old))
}

/// The whole contents under another name. A rename then puts them in place,
/// so that a failure leaves the old file or the new, and never a part.
fn staged(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = std::path::absolute(path)?.with_file_name("");
    fs::create_dir_all(&folder)?;
    let mut new = tempfile::Builder::new()
        .make_in(folder, |path| File::create_new(path))?;
    new.write_all(contents)?;
    new.as_file().sync_all()?;
    Ok(new)
}

/// Keeps other commands out until it is dropped.
pub fn lock(path: &Path) -> Result<File> {
    let lock = || -> io::Result<File> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?;
        fs4::FileExt::lock(&file)?;
        Ok(file)
    };
    lock().with_context(|| cannot_write(path))
}

pub fn cannot_write(path: &Path) -> String {
    format!(
        "cannot write '{}'. Use a folder that you can write to, on a disk with room",
        path.display()
    )
}

/// What a folder holds, in order, leaving out what is hidden.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let list = || {
        fs::read_dir(folder)?
            .map(|entry| Ok(entry?.path()))
            .collect::<io::Result<Vec<_>>>()
    };
    let mut all = list().with_context(|| {
        format!("cannot read the folder '{}'", folder.display())
    })?;
    all.retain(|path| {
        path.file_name().is_some_and(|name| {
            name != "__MACOSX" && !name.to_string_lossy().starts_with('.')
        })
    });
    all.sort();
    Ok(all)
}
