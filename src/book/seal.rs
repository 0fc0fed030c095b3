//! Tells a file that `book` wrote from one that somebody has changed.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

/// Adds a last line with a checksum of the rest. Later releases must know it too.
pub fn sealed(path: &Path, text: &str) -> String {
    let is_page = path.extension().is_some_and(|ending| ending == "html");
    let (open, close) =
        if is_page { ("<!--", "-->") } else { ("/*", "*/") };
    let sum = crc32fast::hash(text.as_bytes());
    format!("{text}\n{open} Written by lessons book: {sum:08x} {close}\n")
}

/// Whether `new` may be written there, with nothing of the user's lost.
pub fn is_ours(path: &Path, new: &str) -> io::Result<bool> {
    match fs::symlink_metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return Ok(true);
        }
        Ok(found) if !found.is_file() => return Ok(false),
        found => found?,
    };
    // Git may change the line ends, and that is no edit.
    let old =
        String::from_utf8_lossy(&fs::read(path)?).replace("\r\n", "\n");
    let (text, _) = old.trim_end().rsplit_once('\n').unwrap_or_default();
    Ok(sealed(path, text) == old && which_page(text) == which_page(new))
}

/// A copy of another page has a good checksum too. A lesson's title may be
/// reworded, but the number that opens it stays.
fn which_page(html: &str) -> Option<&str> {
    html.split_once("<title>")?.1.split(['.', '<']).next()
}
