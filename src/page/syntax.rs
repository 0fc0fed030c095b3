//! Sorts source into the few kinds of text that get their own colour.

use super::Listing;
use crate::setup::Edition;

const RUST_KEYWORDS: &str = "as break const continue crate else enum false fn \
    for if impl in let loop match mod move mut pub return self static \
    struct super true type use where while";
const PYTHON_KEYWORDS: &str = "False None True and class def else for from if \
    import in is lambda not or return self while";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Syntax {
    Comment,
    Keyword,
    Type,
    Literal,
    Other,
}

impl Listing {
    /// Each line, in pieces.
    pub fn coloured(&self) -> Vec<Vec<(&str, Syntax)>> {
        let (mut source, mut lines) =
            (self.text.trim_end(), vec![Vec::new()]);
        while let Some((length, syntax)) =
            opening_piece(source, self.edition)
        {
            let text;
            (text, source) = source.split_at(length);
            for (place, part) in text.split('\n').enumerate() {
                let mut line = if place == 0 {
                    lines.pop().unwrap_or_default()
                } else {
                    Vec::new()
                };
                line.push((part, syntax));
                lines.push(line);
            }
        }
        lines
    }
}

/// Enough for the lessons' code, which has no raw strings or escaped quotes.
fn opening_piece(
    source: &str,
    edition: Edition,
) -> Option<(usize, Syntax)> {
    let first = source.chars().next()?;
    let word =
        source.split(|c: char| !c.is_alphanumeric() && c != '_').next()?;
    let (comment, keywords) = match edition {
        Edition::Rust => ("//", RUST_KEYWORDS),
        Edition::Python => ("#", PYTHON_KEYWORDS),
    };
    let quoted = |mark: &str| {
        source[mark.len()..]
            .find(mark)
            .map_or(1, |end| end + 2 * mark.len())
    };
    Some(match source.as_bytes() {
        _ if source.starts_with(comment) => {
            (source.lines().next()?.len(), Syntax::Comment)
        }
        _ if keywords.split(' ').any(|k| k == word) => {
            (word.len(), Syntax::Keyword)
        }
        [b'"', b'"', b'"', ..] => (quoted("\"\"\""), Syntax::Comment),
        [b'"', ..] => (quoted("\""), Syntax::Literal),
        [b'\'', _, b'\'', ..] => (3, Syntax::Literal),
        [b'b', b'\'', _, b'\'', ..] => (4, Syntax::Literal),
        [b'0'..=b'9', ..] => (word.len(), Syntax::Literal),
        [b'A'..=b'Z', ..] => (word.len(), Syntax::Type),
        _ => (word.len().max(first.len_utf8()), Syntax::Other),
    })
}
