//! Reads answers as programs really print them. `docs/reading.md` has the rules.

mod belief;
mod count;
mod grid;
mod indices;
mod list;
mod printed_walk;
mod prose;
mod rows;
mod squares;
mod table;
mod tokens;
mod tour;

use anyhow::{Context, Result, anyhow, ensure};

use crate::lessons::board::{Size, Square};
use crate::setup::CHESSBOARD;

pub use grid::EmptyBoard;
pub use printed_walk::{PrintedWalk, Visit};
pub use squares::NameRows;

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

const FORMS: &str = "Print a grid of visit numbers, a row a line, such as \
    `1 4 7 10`, or the squares in order, such as `a3 c2 a1` or `(0, 0) (1, 2) (2, 0)`.";

/// The kind of answer that is wanted.
#[derive(Clone, Copy)]
pub enum Form {
    /// Pairs of numbers, just as they were printed.
    Offsets,
    /// Squares, as pairs or names, in any order.
    Squares,
    /// Rows of squares' names.
    Names,
    Walk,
    /// A number on each square, which is no visit number.
    Map,
    TourOrNone {
        closed: bool,
    },
    /// One of these. The last of them also stands for "no tour".
    Word(&'static [&'static str]),
    Count {
        closed: bool,
    },
}

#[derive(Clone)]
pub enum Answer {
    /// As counted from 0, and as counted from 1.
    Squares([Vec<Square>; 2]),
    Names(NameRows),
    Walk(Reading),
    Map(PrintedWalk),
    NoTour,
    /// A whole tour, and then on this line the claim that there is none.
    TourAndNoTour {
        line: usize,
    },
    Word(&'static str),
    Count(u64),
}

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

#[derive(Clone, Debug)]
pub struct Reading {
    pub walk: PrintedWalk,
    pub layout: Layout,
    /// For the learner, who must be able to see a misreading.
    pub how: String,
    pub is_last_of_several: bool,
    pub lines: (usize, usize),
    /// Its shape left the layout in doubt, so no cause may rest on it.
    pub is_doubtful: bool,
    pub zero_is_blank: bool,
    /// A line nearby that gives its length as one too many.
    pub miscounted_on: Option<usize>,
}

impl Reading {
    fn new(walk: PrintedWalk, layout: Layout, how: String) -> Reading {
        let (is_last_of_several, lines, is_doubtful, zero_is_blank) =
            Default::default();
        Reading {
            walk,
            layout,
            how,
            is_last_of_several,
            lines,
            is_doubtful,
            zero_is_blank,
            miscounted_on: None,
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
            let size = self.walk.size;
            account += &format!(
                " The smallest board that holds it is {size}; `--size` \
                 sets another."
            );
        }
        account
    }

    pub fn covers_board(&self) -> bool {
        self.walk.visits.len() == self.walk.size.area()
    }
}

impl Answer {
    /// The same answer for another board and start, as far as it left those open.
    pub fn on(mut self, size: Size, start: Square) -> Answer {
        let Answer::Walk(Reading { walk, layout, .. }) = &mut self else {
            return self;
        };
        if *layout != Layout::Grid {
            let shift = if *layout == Layout::Names {
                size.rows - walk.size.rows
            } else {
                0
            };
            walk.visits.iter_mut().for_each(|v| {
                v.square.row = v.square.row.saturating_add(shift)
            });
            walk.size = size;
        } else if walk.first == 0
            && walk.start() != start
            && walk.visits.len() > 1
        {
            // The 0 was no visit after all.
            walk.visits.remove(0);
            walk.first = 1;
        }
        self
    }
}

/// An error says why the text holds no such answer, and what would do.
pub fn read(form: Form, text: &str, expected: Expected) -> Result<Answer> {
    let size = expected.size.unwrap_or(CHESSBOARD);
    Ok(match form {
        Form::Offsets => Answer::Squares([
            squares::listed(text, size, None, 0)?,
            Vec::new(),
        ]),
        Form::Squares => {
            let start = expected
                .start
                .or(Some(Square { row: size.rows - 1, col: 0 }));
            let counted_from =
                |base| squares::listed(text, size, start, base);
            Answer::Squares([
                counted_from(0)?,
                counted_from(1).unwrap_or_default(),
            ])
        }
        Form::Names => Answer::Names(squares::name_rows(text)?),
        Form::Walk => Answer::Walk(walk(text, expected)?),
        Form::Map => {
            let grid = tour::find(text, expected)
                .ok()
                .filter(|found| found.layout == Layout::Grid);
            Answer::Map(
                grid.context(
                    "no board found. Print a row of numbers a line.",
                )?
                .walk,
            )
        }
        Form::TourOrNone { closed } => {
            tour_or_none(text, expected, closed)?
        }
        Form::Word(words) => Answer::Word(prose::one_of(words, text)?),
        Form::Count { closed } => Answer::Count(count::read(text, closed)?),
    })
}

pub fn walk(text: &str, expected: Expected) -> Result<Reading> {
    let reading = tour::find(text, expected)?;
    ensure!(
        belief::is_believable(&reading, expected),
        "the numbers from line {} fit neither a board nor a walk. {FORMS}",
        reading.lines.0
    );
    Ok(Reading {
        miscounted_on: prose::miscount(text, &reading),
        ..reading
    })
}

fn tour_or_none(
    text: &str,
    expected: Expected,
    closed: bool,
) -> Result<Answer> {
    let reading = walk(text, expected);
    let whole = reading.as_ref().ok().filter(|found| found.covers_board());
    // A claim may be followed by the best attempt, or by a tour after all.
    let after = whole.map_or(0, |found| found.lines.1);
    let mut claims =
        prose::denials(text, closed).filter(|claim| claim.line > after);
    if !whole.is_some_and(|found| found.walk.is_unbroken(closed)) {
        if claims.next().is_some() {
            return Ok(Answer::NoTour);
        }
    } else if let Some(claim) = claims.find(|claim| claim.is_bare) {
        return Ok(Answer::TourAndNoTour { line: claim.line });
    }
    reading.map(Answer::Walk).map_err(|error| {
        match error.is::<EmptyBoard>() {
            true => error,
            false => {
                anyhow!("{error} If there is no tour, print `no tour`.")
            }
        }
    })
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

/// The line on which a slice of the text begins.
fn line_of(text: &str, part: &str) -> usize {
    line_number(text, part.as_ptr().addr() - text.as_ptr().addr())
}
