//! Reads a short list of squares or offsets, a line at a time.

use super::blocks::words;
use super::list::{named, pair_up};
use super::tokens::{self, Line, Token};
use crate::lessons::board::{Size, Square};
use crate::lessons::destinations::is_jump;

/// The other way to spell a square: pairs from 1, or names with rank 1 on top.
#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    Usual,
    Other,
}

/// The squares listed as being a jump from `start`. A title may mention the
/// start and the size, and prose may hold any numbers, so those are left out.
pub fn listed(
    text: &str,
    size: Size,
    start: Square,
    spelling: Spelling,
) -> Vec<Square> {
    let lines: Vec<(Vec<u32>, Vec<Square>)> = tokens::lines(text)
        .map(|line| (words(&line), squares_on(&line, size, spelling)))
        .filter(|(_, squares)| !squares.is_empty())
        .collect();
    let shift = i32::from(spelling == Spelling::Other);
    let is_echo = |at: Square| {
        at == start
            || (at.row + shift, at.col + shift) == (size.rows, size.cols)
    };
    let mut found = Vec::new();
    for (place, (words, squares)) in lines.iter().enumerate() {
        let has_twin =
            |other: usize| lines.get(other).is_some_and(|l| l.0 == *words);
        let is_data = words.is_empty()
            || has_twin(place + 1)
            || has_twin(place.wrapping_sub(1));
        let is_wanted = |&(nth, &at): &(usize, &Square)| match squares.len()
        {
            // `(4, 4) -> (2, 3)`
            2.. if nth == 0 && at == start => false,
            _ if is_data => true,
            _ if is_echo(at) => false,
            several => several > 2 || is_jump(start, at),
        };
        found.extend(
            squares.iter().enumerate().filter(is_wanted).map(|(_, &at)| at),
        );
    }
    found
}

fn squares_on(line: &Line, size: Size, spelling: Spelling) -> Vec<Square> {
    let tokens = after_prompt(&line.tokens);
    let in_brackets =
        tokens.iter().rposition(|&token| token == Token::GroupEnd);
    let groups = tokens[..in_brackets.unwrap_or(tokens.len())]
        .split(|&t| t == Token::GroupEnd);
    let mut pairs = Vec::new();
    for group in groups {
        let numbers: Vec<i32> =
            group.iter().filter_map(|t| t.number()).collect();
        // An odd number out is the entry's place in the list.
        pairs.extend(pair_up(&numbers[numbers.len() % 2..]));
    }
    let is_other = spelling == Spelling::Other;
    let shift = i32::from(is_other);
    if !pairs.is_empty() {
        let shifted = |at: Square| Square {
            row: at.row - shift,
            col: at.col - shift,
        };
        return pairs.into_iter().map(shifted).collect();
    }
    let row = |rank| if is_other { rank - 1 } else { size.rows - rank };
    named(tokens)
        .into_iter()
        .map(|at| Square { row: row(at.row), ..at })
        .collect()
}

/// What follows the last colon that ends a title and has a square or nothing
/// after it. `row: 2, col: 3` is kept whole, by its first colon.
fn after_prompt(tokens: &[Token]) -> &[Token] {
    let mut spelt = 0;
    for (place, token) in tokens.iter().enumerate().rev() {
        let is_numbering =
            place > 0 && tokens[place - 1].number().is_some();
        match token {
            Token::Number(_) => spelt += 1,
            Token::Name { .. } => spelt += 2,
            Token::Colon if spelt == 0 || spelt >= 2 && !is_numbering => {
                return &tokens[place..];
            }
            _ => {}
        }
    }
    tokens
}
