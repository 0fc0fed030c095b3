//! Sorts Rust source into the few kinds of text that get their own colour.

const KEYWORDS: &str = "as break const continue crate else enum false fn \
    for if impl in let loop match mod move mut pub return self static \
    struct super true type use where while";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Syntax {
    Comment,
    Keyword,
    Type,
    Literal,
    Other,
}

pub fn pieces(mut source: &str) -> impl Iterator<Item = (&str, Syntax)> {
    std::iter::from_fn(move || {
        let (length, syntax) = opening_piece(source)?;
        let text;
        (text, source) = source.split_at(length);
        Some((text, syntax))
    })
}

/// Enough for the lessons' code, which has no raw strings or escaped quotes.
fn opening_piece(source: &str) -> Option<(usize, Syntax)> {
    let first = source.chars().next()?;
    let word =
        source.split(|c: char| !c.is_alphanumeric() && c != '_').next()?;
    Some(match source.as_bytes() {
        [b'/', b'/', ..] => (source.lines().next()?.len(), Syntax::Comment),
        [b'"', ..] => (
            source[1..].find('"').map_or(1, |end| end + 2),
            Syntax::Literal,
        ),
        [b'\'', _, b'\'', ..] => (3, Syntax::Literal),
        [b'b', b'\'', _, b'\'', ..] => (4, Syntax::Literal),
        [b'0'..=b'9', ..] => (word.len(), Syntax::Literal),
        [b'A'..=b'Z', ..] => (word.len(), Syntax::Type),
        _ if KEYWORDS.split(' ').any(|k| k == word) => {
            (word.len(), Syntax::Keyword)
        }
        _ => (word.len().max(first.len_utf8()), Syntax::Other),
    })
}
