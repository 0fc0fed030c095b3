//! Tells a file that `book` wrote from one that somebody has changed.

use std::io;
use std::path::Path;

use crate::system::files::is_unedited;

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
    is_unedited(path, |text| {
        (which_page(text) == which_page(new)).then(|| sealed(path, text))
    })
}

/// A copy of another page has a good checksum too. A lesson's title may be
/// reworded, but the number that opens it stays.
fn which_page(html: &str) -> Option<&str> {
    html.split_once("<title>")?.1.split(['.', '<']).next()
}
