//! Reads answers as programs really print them. `docs/reading.md` has the rules.

mod grid;
mod indices;
mod list;
pub mod prose;
mod rows;
pub mod squares;
mod table;
mod tokens;
mod tour;
mod trail;

use anyhow::{Result, ensure};

use crate::lessons::board::{Size, Square};

pub use tour::tour;
pub use trail::{Trail, Visit};

/// How the lines of some things that are no answer begin, and the remedy.
const NOT_ANSWERS: [(&[&str], &str); 3] = [
    (&["<svg"], "a picture. Give the tour as text, as from --format grid"),
    (
        &["[FEN", "[fen"],
        "a chess game. Give just the squares, with the start first",
    ),
    (
        &[
            "#include",
            "import ",
            "def ",
            "print(",
            "fn ",
            "public ",
            "int main",
            "function ",
        ],
        "source code. Give what it prints, or give `lessons check N` a file with an ending such as .py",
    ),
];

/// What is known of the answer from outside it.
#[derive(Clone, Copy, Default)]
pub struct Expected {
    pub size: Option<Size>,
    pub start: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Grid,
    Names,
    Pairs,
    Indices,
}

#[derive(Debug)]
pub struct Reading {
    pub trail: Trail,
    pub layout: Layout,
    /// For the learner, who must be able to see a misreading.
    pub how: String,
    pub is_last_of_several: bool,
    pub lines: (usize, usize),
    /// Its shape left the layout in doubt, so no cause may rest on it.
    pub is_doubtful: bool,
    pub zero_is_blank: bool,
}

impl Reading {
    fn new(trail: Trail, layout: Layout, how: String) -> Reading {
        let (is_last_of_several, lines, is_doubtful, zero_is_blank) =
            Default::default();
        Reading {
            trail,
            layout,
            how,
            is_last_of_several,
            lines,
            is_doubtful,
            zero_is_blank,
        }
    }

    /// A sentence that says where the answer was found, and how it was read.
    pub fn account(&self, is_size_known: bool) -> String {
        let place = match self.lines {
            (first, last) if first == last => format!("line {first}"),
            (first, last) => format!("lines {first} to {last}"),
        };
        let mut account = format!("Read {place} as {}.", self.how);
        if self.is_last_of_several {
            account += " There are several, and this is the last.";
        }
        if self.layout != Layout::Grid && !is_size_known {
            let size = self.trail.size;
            account += &format!(
                " The smallest board that holds it is {size}; `--size` \
                 sets another."
            );
        }
        account
    }

    pub fn covers_board(&self) -> bool {
        self.trail.visits.len() == self.trail.size.area()
    }
}

/// Escape codes become spaces, because colour may be all that parts two cells.
pub fn text(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let is_code =
        |byte: u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    if !text.bytes().fold(false, |found, byte| found | is_code(byte)) {
        return text.into_owned();
    }
    let mut plain = String::with_capacity(text.len() + 1);
    for piece in anstream::adapter::strip_str(&text) {
        plain += if plain.is_empty() { "" } else { " " };
        plain += piece;
    }
    plain
}

/// Refuses a saved file that is plainly something else.
pub fn ensure_is_output(text: &str) -> Result<()> {
    for line in text
        .get(..10_000)
        .unwrap_or(text)
        .split(['\n', '\r'])
        .map(str::trim_start)
    {
        for (openings, what) in NOT_ANSWERS {
            ensure!(
                !openings.iter().any(|opening| line.starts_with(opening)),
                "this is {what}."
            );
        }
    }
    Ok(())
}

/// The line that a byte of the text is on. Old Macs end lines with a return.
fn line_number(text: &str, byte: usize) -> usize {
    let ends =
        |end| text.as_bytes()[..byte].iter().filter(|&&b| b == end).count();
    1 + match ends(b'\n') {
        0 => ends(b'\r'),
        ends => ends,
    }
}
