//! Reads the answers that are squares, and no walk: lessons 1 to 3.

use super::indices::in_twos;
use super::list;
use super::rows::{Shape, runs};
use super::tokens::{Token, tokens};
use crate::lessons::board::{Size, Square};
use crate::lessons::destinations::is_jump;

/// No right answer has nearly so many, so the rest need not be read.
const MOST_READ: usize = 1000;

/// Names as they were printed, each as a rank and a column.
#[derive(Clone)]
pub struct NameRows {
    pub names: Vec<Square>,
    pub rows: usize,
    /// `None` if the rows differ in length.
    pub cols: Option<usize>,
}

/// The last run of names that is not a mere mention.
pub fn name_rows(text: &str) -> Option<NameRows> {
    let mut runs = runs(text, None);
    runs.retain(|run| run.last.shape == Shape::Names);
    let run = runs.iter().max_by_key(|run| {
        (run.height > 1 || !run.last.has_words, run.height * run.width > 2)
    })?;
    let cols = list::squares(&run.last).count();
    let mut found =
        NameRows { names: Vec::new(), rows: 0, cols: Some(cols) };
    for (place, row) in run.rows().enumerate() {
        let before = found.names.len();
        found.names.extend(list::squares(&row));
        let fits = found.names.len() - before == cols;
        if place == 0 && run.is_led() && (!fits || cols == 1) {
            found.names.clear();
        } else {
            found.rows += 1;
            found.cols = found.cols.filter(|_| fits);
        }
    }
    Some(found)
}

/// The squares listed as being a jump from `start`. With `base` 1, pairs count
/// from 1, and names have rank 1 at the top.
pub fn listed(
    text: &str,
    size: Size,
    start: Option<Square>,
    base: i32,
) -> anyhow::Result<Vec<Square>> {
    let start = start.unwrap_or(size.square(0));
    let lines =
        text.split(['\n', '\r']).map(|line| squares_on(line, size, base));
    let lines: Vec<_> =
        lines.filter(|line| !line.1.is_empty()).take(MOST_READ).collect();
    let is_size = |at: Square| {
        (at.row + base, at.col + base) == (size.rows, size.cols)
    };
    let mut found = Vec::new();
    for (place, (words, squares)) in lines.iter().enumerate() {
        // Words that come again on the next line are labels, and not prose.
        let has_twin = |other: usize| {
            lines.get(other).is_some_and(|line| line.0 == *words)
        };
        let is_data = words.is_empty()
            || has_twin(place + 1)
            || has_twin(place.wrapping_sub(1));
        let squares = match squares[..] {
            [echo, _] if place == 0 && is_size(echo) => continue,
            [from, _, ..] if from == start => &squares[1..],
            _ => squares,
        };
        let is_listed = |&&at: &&Square| {
            is_data
                || at != start
                    && !is_size(at)
                    && (squares.len() > 2 || is_jump(start, at))
        };
        found.extend(squares.iter().filter(is_listed));
    }
    Ok(found)
}

/// A line's words, and the squares that follow any title or prompt on it.
fn squares_on(
    line: &str,
    size: Size,
    base: i32,
) -> (Vec<&str>, Vec<Square>) {
    let (mut words, mut numbers, mut pairs, mut names) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for token in tokens(line).take(MOST_READ) {
        match token {
            Token::Word(word) => words.push(word),
            Token::Number(number) => numbers.push(number),
            Token::Pair(row, col) => pairs.push(Square { row, col }),
            Token::Name { file, rank } => {
                let row =
                    if base == 1 { rank - 1 } else { size.rows - rank };
                names.push(Square { row, col: file });
            }
            Token::Colon if !words.is_empty() && numbers.len() > 2 => {
                numbers.clear()
            }
            _ => {}
        }
    }
    if pairs.is_empty() && names.is_empty() {
        // An odd number out is the entry's place in the list.
        pairs.extend(in_twos(&numbers[numbers.len() % 2..]));
    }
    let shifted = |at: &Square| Square {
        row: at.row.saturating_sub(base),
        col: at.col.saturating_sub(base),
    };
    (
        words,
        if pairs.is_empty() {
            names
        } else {
            pairs.iter().map(shifted).collect()
        },
    )
}
