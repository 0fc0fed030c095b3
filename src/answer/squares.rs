//! Reads the answers that are squares, and no walk: lessons 1 to 3.

use anyhow::{Context, Result, bail};

use super::indices::in_twos;
use super::rows::{Shape, runs};
use super::tokens::{Token, tokens};
use super::{line_of, list};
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
pub fn name_rows(text: &str) -> Result<NameRows> {
    if let Some(word) =
        text.split_whitespace().find(|word| has_a_fraction(word))
    {
        bail!(
            "line {} has the name `{word}`, whose number is not whole. Divide so as to drop the fraction: in Python, with `//`.",
            line_of(text, word)
        );
    }
    let mut runs = runs(text, None);
    runs.retain(|run| run.last.shape == Shape::Names);
    let run = runs
        .iter()
        .max_by_key(|run| {
            (
                run.height > 1 || !run.last.has_words,
                run.height * run.width > 2,
                run.width > 1,
            )
        })
        .context("no names found. Print them as `a8 b8 c8`.")?;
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
    Ok(found)
}

/// As in `b2.8`.
fn has_a_fraction(word: &str) -> bool {
    word.split_once('.').is_some_and(|(name, fraction)| {
        matches!(tokens(name).next(), Some(Token::Name { file: ..26, .. }))
            && fraction.parse::<u64>().is_ok()
    })
}

/// The squares of one line.
struct Entry<'a> {
    line: &'a str,
    words: Vec<&'a str>,
    squares: Vec<Square>,
    /// How many numbers there are, if the squares are only numbers in twos.
    loose: Option<usize>,
}

/// The squares listed as being a jump from `start`, or with none, bare pairs.
/// With `base` 1, pairs count from 1, and names have rank 1 at the top.
pub fn listed(
    text: &str,
    size: Size,
    start: Option<Square>,
    base: i32,
) -> Result<Vec<Square>> {
    let lines =
        text.split(['\n', '\r']).map(|line| entry(line, size, start, base));
    let entries: Vec<_> = lines
        .filter(|entry| !entry.squares.is_empty())
        .take(MOST_READ)
        .collect();
    // Words that come again on a neighbouring line are a label, and not prose.
    let is_labelled = |at: usize| {
        [at.wrapping_sub(1), at + 1].iter().any(|&other| {
            entries.get(other).is_some_and(|e| e.words == entries[at].words)
        })
    };
    let is_size = |at: Square| {
        (at.row + base, at.col + base) == (size.rows, size.cols)
    };
    let origin = start.unwrap_or(size.square(0));
    let mut lists: Vec<(usize, Vec<Square>)> = Vec::new();
    for (at, entry) in entries.iter().enumerate() {
        let mut squares = entry.squares.clone();
        let is_prose = !entry.words.is_empty() && !is_labelled(at);
        if at == 0 && squares.len() == 2 && is_size(squares[0]) {
            continue;
        } else if is_prose
            && squares.iter().filter(|&&to| is_jump(origin, to)).count() < 2
            && (squares.len() < 3 || entry.loose.is_some())
        {
            // A sentence may speak of the board and the start, or of other numbers.
            let is_like = |other: Option<&Entry>| {
                other.is_some_and(|e| {
                    e.loose == entry.loose
                        && !e.words.is_empty()
                        && e.squares.iter().any(|&to| is_jump(origin, to))
                })
            };
            let is_among_squares = is_like(entries.get(at + 1))
                || is_like(entries.get(at.wrapping_sub(1)));
            squares.retain(|&to| {
                let is_near = to
                    .row
                    .abs_diff(origin.row)
                    .max(to.col.abs_diff(origin.col))
                    < 8;
                let is_spelt_out =
                    entry.loose.is_none() && !lists.is_empty();
                is_jump(origin, to)
                    || to != origin
                        && !is_size(to)
                        && is_near
                        && (is_among_squares && entry.loose.is_none()
                            || is_spelt_out)
            });
        }
        let goes_on = |&&mut (last, _): &&mut (usize, _)| {
            let before = &entries[last];
            let is_led = before.line.contains([':', '?'])
                && !before.words.is_empty()
                && entry.words.is_empty()
                && !is_labelled(last);
            let is_alike = before.words.is_empty()
                == entry.words.is_empty()
                && (before.words.ends_with(&entry.words)
                    || !is_labelled(last) && !is_labelled(at));
            is_led && last + 1 == at
                || is_alike
                    && before.loose.map(|n| n % 2)
                        == entry.loose.map(|n| n % 2)
        };
        match lists.last_mut().filter(goes_on) {
            _ if squares.is_empty() => {}
            Some(list) => (list.0, _) = (at, list.1.extend(squares)),
            None => lists.push((at, squares)),
        }
    }
    if let [(one, _), (other, _), ..] = lists[..] {
        bail!(
            "lines {} and {} give squares in different ways. Print just the answer, one pair a line, and send the rest to standard error.",
            line_of(text, entries[one].line),
            line_of(text, entries[other].line)
        );
    }
    Ok(lists.pop().map_or(Vec::new(), |list| list.1))
}

/// A line's words, and the squares that follow any title or prompt on it.
fn entry(
    text: &str,
    size: Size,
    start: Option<Square>,
    base: i32,
) -> Entry<'_> {
    let (mut words, mut numbers, mut pairs, mut names) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for token in tokens(text).take(MOST_READ) {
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
    let loose =
        (pairs.is_empty() && names.is_empty()).then_some(numbers.len());
    if loose.is_some() {
        // An odd number out is the entry's place in the list.
        pairs.extend(in_twos(&numbers[numbers.len() % 2..]));
    }
    let shifted = |at: &Square| Square {
        row: at.row.saturating_sub(base),
        col: at.col.saturating_sub(base),
    };
    let mut squares = if pairs.is_empty() {
        names
    } else {
        pairs.iter().map(shifted).collect()
    };
    // In `from a8: b6 c7` and `a8 -> b6`, the start is no part of the list.
    let is_headed = !words.is_empty()
        || text.contains([':', '>', '→'])
        || squares.len() == 2 && text.contains('-');
    if is_headed && squares.len() > 1 && start == Some(squares[0]) {
        squares.remove(0);
    }
    Entry { line: text, words, squares, loose }
}
