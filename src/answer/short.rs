//! Reads the answers that are not tours, and what the prose round one claims.

use anyhow::{Context, Result, bail};

use super::Reading;
use super::blocks::{Block, each_block};
use super::tokens::{self, Token};
use crate::lessons::board::file_letters;

/// A count is looked for this many lines above and below the board.
const NEARBY: u32 = 3;

/// "No tour", "solution not found", "it is impossible" and the like.
pub fn says_no_tour(text: &str) -> bool {
    let says = |line: &str| {
        let line = line.to_lowercase().replace("n't", " not");
        let has = |stems: &[&str]| {
            let mut words = line.split(|c: char| !c.is_alphabetic());
            words.any(|word| stems.contains(&word.trim_end_matches('s')))
        };
        has(&["impossible"])
            || has(&["no", "not"]) && has(&["tour", "solution"])
    };
    text.lines().filter(|line| line.contains(['o', 'O'])).any(says)
}

/// The word on the last line that has any. "No tour" is the last of them.
pub fn one_of<'a>(words: &[&'a str], text: &str) -> Result<&'a str> {
    let choice = words.join(", ");
    for line in text.lines().rev() {
        let lower = line.to_lowercase();
        let has = |word: &str| {
            lower.split(|c: char| !c.is_alphabetic()).any(|w| w == word)
        };
        let found: Vec<&str> =
            words.iter().copied().filter(|word| has(word)).collect();
        match found[..] {
            [] if says_no_tour(line) => return Ok(words[words.len() - 1]),
            [] => {}
            [word]
                if !has("no") && !has("not")
                    || words.last() == Some(&word) =>
            {
                return Ok(word);
            }
            _ => bail!(
                "a line could mean more than one answer. Print just one \
                 of {choice}."
            ),
        }
    }
    bail!("no answer found. Print one of {choice}.")
}

/// The number that is most plainly the count, and the last such.
pub fn count(text: &str) -> Result<u64> {
    let is_topic = |word: &str| {
        let word = word.to_lowercase();
        ["tour", "solution", "count", "total"]
            .iter()
            .any(|t| word.starts_with(t))
    };
    let mut best: Option<(u8, u64)> = None;
    let mut numbers = 0;
    for line in text.lines() {
        let words: Vec<&str> = line
            .split([' ', '\t', ':', '='])
            .filter(|w| !w.is_empty())
            .collect();
        let is_on_topic = words.iter().any(|word| is_topic(word));
        for (place, word) in words.iter().enumerate() {
            let digits =
                word.trim_end_matches(['.', '!']).replace([',', '_'], "");
            let Ok(number) = digits.parse() else { continue };
            let plainness = match words.get(place + 1) {
                None if place == 0 => 3,
                Some(next) if is_topic(next) => 2,
                None if is_on_topic => 1,
                _ => 0,
            };
            numbers += 1;
            best = best
                .filter(|&(held, _)| held > plainness)
                .or(Some((plainness, number)));
        }
    }
    let best = best.filter(|&(plainness, _)| plainness > 0 || numbers == 1);
    let count =
        best.map(|(_, number)| number).or(says_no_tour(text).then_some(0));
    count.context("no count found. Print the number on a line by itself.")
}

/// The rows of the block that has the most names.
pub fn name_rows(text: &str) -> Vec<Vec<String>> {
    let name = |cell: &Token| match *cell {
        Token::Name { file, rank } => {
            Some(format!("{}{rank}", file_letters(file)))
        }
        _ => None,
    };
    let rows_of = |block: &Block| {
        let (mut rows, mut loose) = (Vec::new(), Vec::new());
        for row in &block.rows {
            let names: Vec<String> =
                block.row(row).iter().filter_map(name).collect();
            match row.is_loose {
                true if rows.is_empty() => loose = names,
                false if !names.is_empty() => rows.push(names),
                _ => {}
            }
        }
        // The first row may have followed a prompt.
        if loose.len() > 1
            && rows.first().is_some_and(|row| row.len() == loose.len())
        {
            rows.insert(0, loose);
        }
        rows
    };
    let count =
        |rows: &[Vec<String>]| rows.iter().map(Vec::len).sum::<usize>();
    let mut best = Vec::new();
    each_block(text, |block| {
        let rows = rows_of(block);
        if count(&rows) > count(&best) {
            best = rows;
        }
    });
    best
}

/// The line that says "made 28 moves" over 27 squares. 26 would be right, for jumps.
pub fn miscount(text: &str, reading: &Reading) -> Option<u32> {
    let length = reading.trail.visits.len() as i32;
    let (first, last) = reading.lines;
    let is_near = |number: u32| {
        !(first..=last).contains(&number)
            && number + NEARBY >= first
            && number <= last + NEARBY
    };
    let claims_too_many = |line: &str| {
        let numbers: Vec<i32> = tokens::lines(line)
            .flat_map(|line| line.tokens)
            .filter_map(Token::number)
            .collect();
        ["move", "step", "square", "jump"]
            .iter()
            .any(|w| line.to_lowercase().contains(w))
            && numbers.contains(&(length + 1))
            && !numbers.contains(&length)
    };
    let mut nearby =
        (1..).zip(text.lines()).filter(|(number, _)| is_near(*number));
    nearby.find(|(_, line)| claims_too_many(line)).map(|(number, _)| number)
}
