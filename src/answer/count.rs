//! Reads a count of tours from among whatever other numbers were printed.

use anyhow::{Context, Result, bail};

use super::prose::{denials, has, is_in, last_lines, words};

/// With one of these, a number is what somebody hoped for.
const HEARSAY: &str = "expected expect should known correct";
/// A label with any other word may be of something else: `Failed tours`.
const PLAIN_LABEL: &str = "tour solution total count counted answer result found got \
    actual my path the is are was were there number of knight s all possible \
    different distinct complete valid directed closed open from start starting \
    on for a board square in";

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
        // As in `tours is 304`, and not in `Tour 3` or `Knight's Tour, week 7`.
        let is_stated = before.len() > 1
            && has(
                &before[before.len() - 1..],
                "is are was found tour solution total count",
            );
        let counted = after.iter().position(|word| !is_in("knight possible total different distinct complete valid directed closed open", word));
        let kind = match () {
            _ if !line.contains(char::is_alphabetic) => Labelled::Alone,
            _ if !ends_clause
                && !follows_sign
                && counted.is_some_and(|n| of_tours(&after[..=n])) =>
            {
                Labelled::Tours
            }
            _ if of_tours(&before)
                && (follows_sign
                    || place + 1 == pieces.len() && is_stated) =>
            {
                Labelled::Tours
            }
            _ if !before.is_empty()
                && before.iter().all(|word| {
                    is_in(
                        "the total count answer result found got actual my path is",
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

pub fn read(text: &str, closed: bool) -> Result<u64> {
    let lines = last_lines(text).filter(|line| {
        line.contains(char::is_alphabetic)
            || !line.contains('|')
                && line
                    .split_whitespace()
                    .filter(|piece| piece.contains(char::is_numeric))
                    .count()
                    < 2
    });
    // From the last backwards.
    let mut all: Vec<_> = lines
        .flat_map(|line| numbers(line, closed).into_iter().rev())
        .collect();
    let plainest = all.iter().map(|found| found.0).max();
    if plainest <= Some(Labelled::InPassing)
        && denials(text, closed).next().is_some()
    {
        return Ok(0);
    }
    // With no board in sight, the bars are a frame.
    if all.is_empty() && text.contains('|') {
        return read(&text.replace('|', " "), closed);
    }
    let place = all.iter().position(|found| Some(found.0) == plainest);
    let place = place
        .context("no count found. Print the number on a line by itself.")?;
    let (kind, last, label) = all[place].clone();
    // A counter or an echo, alone on an earlier line, is no offer of a count.
    let mut places = 0..;
    let is_plain =
        label.iter().all(|word| word.len() < 2 || is_in(PLAIN_LABEL, word));
    all.retain(|found| match (found.0, places.next() > Some(place)) {
        (other, _) if other == kind || has(&label, HEARSAY) => true,
        (Labelled::InPassing, _) => false,
        (Labelled::Alone, true) => !is_plain,
        _ => true,
    });
    // A running total may come before the final one.
    let is_running = |n: u64, words: &Vec<String>| {
        let follows = |n: u64| all.iter().any(|other| other.1 == n + 1);
        n < last
            && all[0].1 == last
            && !has(&label, HEARSAY)
            && match kind {
                Labelled::Alone => {
                    all.get(1).is_some_and(|before| before.1 + 1 == last)
                }
                Labelled::InPassing => false,
                _ => {
                    *words == label
                        || has(words, "far")
                        || follows(n) && has(words, "tour solution")
                }
            }
    };
    match all
        .iter()
        .find(|(_, n, words)| *n != last && !is_running(*n, words))
    {
        None => Ok(last),
        Some((_, other, _)) => bail!(
            "the count could be {other} or {last}. Print just one, as in `tours: {last}`."
        ),
    }
}
