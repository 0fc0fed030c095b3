//! Numbers, lists and squares as a sentence spells them.

pub mod notation;
pub mod reasons;

use std::fmt;

use crate::lessons::board::{Size, Square};
use crate::lessons::offsets::Offset;

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{}", self.rows, self.cols)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "({}, {})", self.row, self.col)
    }
}

impl fmt::Display for Offset {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "({}, {})", self.rows, self.cols)
    }
}

/// `2 up and 1 left`, which reads the same to those who think in x and y.
pub fn directions(Offset { rows, cols }: Offset) -> String {
    let vertical = if rows < 0 { "up" } else { "down" };
    let sideways = if cols < 0 { "left" } else { "right" };
    format!("{} {vertical} and {} {sideways}", rows.abs(), cols.abs())
}

/// A whole number with its thousands set apart: `1,829,421`.
pub fn number(value: impl ToString) -> String {
    let mut text = value.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    for comma in (first_digit + 1..=text.len()).rev().step_by(3).skip(1) {
        text.insert(comma, ',');
    }
    text
}

/// `1 square`, `54 squares`.
pub fn counted(value: impl ToString, noun: &str) -> String {
    match number(value).as_str() {
        "1" => format!("1 {noun}"),
        many => format!("{many} {noun}s"),
    }
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<_> = items.into_iter().map(|x| x.to_string()).collect();
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, rest)) => format!("{} and {last}", rest.join(", ")),
        None => String::new(),
    }
}

/// What stands under a heading in Markdown, up to the next.
pub fn section<'a>(markdown: &'a str, heading: &str) -> &'a str {
    let rest = markdown.split_once(heading).unwrap_or_default().1;
    rest.split("\n#").next().unwrap_or(rest)
}

pub fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn names(size: Size, squares: &[Square]) -> String {
    listed(squares.iter().map(|&square| size.name(square)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_set_apart() {
        let spelt = [0, 999, 1000, -100, -1000, 1829421].map(number);
        assert_eq!(
            spelt,
            ["0", "999", "1,000", "-100", "-1,000", "1,829,421"]
        );
    }
}
