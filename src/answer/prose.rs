//! Reads what is said in words: a claim of no tour, a kind of tour, a count.

use anyhow::{Context, Result, bail};

use super::tokens::{Token, tokens};
use super::{Reading, line_number};

/// Words are looked for this far from the end, in lines no longer than this.
const LAST_LINES: usize = 5_000;
const LONGEST_LINE: usize = 300;

const TOUR: &str = "tour solution path result route answer";
const DENIAL: &str = "no not cannot unable failed";
/// What may stand between a denial and the tour that it denies.
const BETWEEN: &str = "a an any the single one such to be able find found have get make complete full valid \
    possible feasible legal open closed or knight way exist there i even this";
/// What may follow, when the tour comes first.
const DENIED: &str = "found exist possible available achievable feasible completed solvable made";
/// With one of these, the sentence is about something else.
const OTHER_MATTER: &str = "file function yet todo implemented if print";

/// The lines from the last backwards, as they begin in the text.
fn last_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.rsplit(['\n', '\r']).take(LAST_LINES);
    lines.filter(|line| line.len() <= LONGEST_LINE)
}

/// In lower case and the singular. A file's name stays one word.
fn words(line: &str) -> Vec<String> {
    let line = line
        .to_lowercase()
        .replace('’', "'")
        .replace("n't", " not")
        .replace("'s", "");
    let words = line.split(|c: char| !c.is_alphabetic() && c != '.');
    let plain = |word: &str| {
        word.trim_matches('.').trim_end_matches('s').to_string()
    };
    words.map(plain).filter(|word| !word.is_empty()).collect()
}

fn is_in(list: &str, word: &str) -> bool {
    list.contains(word)
        && list.split(' ').any(|entry| entry.trim_end_matches('s') == word)
}

fn has(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_in(list, word))
}

/// Whether the line denies the tour itself. `closed` says which is meant.
fn denies(line: &str, closed: bool) -> bool {
    let words = words(line);
    let is_only_of_closed =
        has(&words, "closed reentrant circular") && !has(&words, "open");
    let denial = |place: usize| {
        let (before, after) = (&words[..place], &words[place + 1..]);
        let object = || after.iter().find(|word| !is_in(BETWEEN, word));
        is_in(DENIAL, &words[place])
            && (object().is_some_and(|word| is_in(TOUR, word))
                || has(before, TOUR)
                    && (after.is_empty()
                        || has(&after[..after.len().min(2)], DENIED)))
    };
    (has(&words, "impossible unsolvable") || (0..words.len()).any(denial))
        && !has(&words, OTHER_MATTER)
        && (closed || !is_only_of_closed)
}

/// The number of the last line that says that there is no tour.
pub fn no_tour(text: &str, closed: bool) -> Option<usize> {
    let line = last_lines(text)
        .find(|line| line.contains(['o', 'O']) && denies(line, closed))?;
    Some(line_number(text, line.as_ptr().addr() - text.as_ptr().addr()))
}

/// The word on the last line that has any. "No tour" is the last of them.
pub fn one_of<'a>(choices: &[&'a str], text: &str) -> Result<&'a str> {
    let (all, none) = (choices.join(", "), choices[choices.len() - 1]);
    for line in last_lines(text) {
        let words = words(line);
        let found: Vec<_> =
            choices.iter().filter(|word| has(&words, word)).collect();
        let is_denied =
            has(&words, DENIAL) || has(&words, "impossible never false");
        match found[..] {
            [] if denies(line, false) => return Ok(none),
            [] => {}
            [&word] if !is_denied || word == none => return Ok(word),
            _ => bail!(
                "`{}` could mean more than one answer. Print just one of {all}.",
                line.trim()
            ),
        }
    }
    bail!("no answer found. Print one of {all}.")
}

/// How plainly a number is given as the count, plainest last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Labelled {
    InPassing,
    Total,
    Alone,
    Tours,
}

/// A line's numbers, each with the words that label it.
fn numbers(line: &str, closed: bool) -> Vec<(Labelled, u64, Vec<String>)> {
    let pieces: Vec<&str> = line
        .split_inclusive([' ', '\t', ':', '='])
        .filter(|piece| *piece != " ")
        .collect();
    let value =
        |piece: &str| {
            let digits = piece
                .trim()
                .trim_start_matches('(')
                .trim_end_matches(['.', '!', ',', ';']);
            digits.replace([',', '_'], "").parse::<u64>().ok().filter(
                |_| !(piece.starts_with('(') && piece.contains(',')),
            )
        };
    let (mut found, mut from) = (Vec::new(), 0);
    for (place, piece) in pieces.iter().enumerate() {
        let Some(number) = value(piece) else { continue };
        let next = pieces[place + 1..]
            .iter()
            .take(3)
            .take_while(|piece| value(piece).is_none());
        let after = words(&next.copied().collect::<String>());
        let before = words(&pieces[from..place].concat());
        let ends_clause = place + 1 == pieces.len()
            || piece.trim().ends_with([',', ';', '.']);
        let follows_sign =
            place > 0 && pieces[place - 1].trim().ends_with([':', '=']);
        let of_tours = |words: &[String]| {
            has(words, "tour solution")
                && !has(words, "placement move step node call time length")
                && (closed || !has(words, "closed"))
        };
        let heads_a_board = !follows_sign && before.len() == 1;
        let counted = after.iter().position(|word| !is_in("knight possible total different distinct complete valid directed closed open", word));
        let kind = match () {
            _ if pieces.len() == 1 => Labelled::Alone,
            _ if !ends_clause
                && !follows_sign
                && counted.is_some_and(|n| of_tours(&after[..=n])) =>
            {
                Labelled::Tours
            }
            _ if of_tours(&before)
                && (follows_sign
                    || place + 1 == pieces.len() && !heads_a_board) =>
            {
                Labelled::Tours
            }
            _ if !before.is_empty()
                && before.iter().all(|word| {
                    is_in(
                        "the total count answer result found path is",
                        word,
                    )
                }) =>
            {
                Labelled::Total
            }
            _ => Labelled::InPassing,
        };
        if kind != Labelled::InPassing || follows_sign {
            from = place + 1;
        }
        found.push((kind, number, [before, after].concat()));
    }
    found
}

pub fn count(text: &str, closed: bool) -> Result<u64> {
    let lines = last_lines(text).filter(|line| {
        line.contains(char::is_alphabetic) || !line.trim().contains(' ')
    });
    let mut all: Vec<_> = lines
        .flat_map(|line| numbers(line, closed).into_iter().rev())
        .collect();
    let plainest = all.iter().map(|found| found.0).max();
    if plainest <= Some(Labelled::InPassing)
        && no_tour(text, closed).is_some()
    {
        return Ok(0);
    }
    all.retain(|found| Some(found.0) == plainest);
    let (kind, last, label) = all
        .first()
        .context("no count found. Print the number on a line by itself.")?;
    // A running total may come before the final one.
    let is_running = |n: u64, words: &Vec<String>| {
        n < *last
            && match kind {
                Labelled::Alone => {
                    all.get(1).is_some_and(|before| before.1 + 1 == *last)
                }
                Labelled::InPassing => false,
                _ => {
                    words == label
                        || has(words, "far")
                        || all.iter().any(|other| other.1 == n + 1)
                }
            }
    };
    let rival = all
        .iter()
        .find(|(_, n, words)| n != last && !is_running(*n, words));
    match rival {
        None => Ok(*last),
        Some((_, other, _)) => bail!(
            "the count could be {other} or {last}. Label it, as in `tours: {last}`, or print it alone."
        ),
    }
}

/// The line near a walk that says "made 28 moves" of 27 squares. 26 would be
/// right, for jumps.
pub fn miscount(text: &str, reading: &Reading) -> Option<usize> {
    let (length, (first, last)) =
        (reading.walk.visits.len() as i32, reading.lines);
    let claims_too_many = |&(number, line): &(usize, &str)| {
        let says = |n| tokens(line).any(|token| token == Token::Number(n));
        !(first..=last).contains(&number)
            && line.len() <= LONGEST_LINE
            && has(&words(line), "move step square jump")
            && says(length + 1)
            && !says(length)
    };
    let mut nearby = (1..)
        .zip(text.lines())
        .take(last + 3)
        .skip(first.saturating_sub(4));
    nearby.find(claims_too_many).map(|(number, _)| number)
}
