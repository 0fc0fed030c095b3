//! Reads what is said in words: a claim of no tour, or a kind of tour.

use anyhow::{Context, Result, bail};

use super::tokens::{Token, tokens};
use super::{Reading, line_of};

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
/// What else a line may hold, and still be a denial and no more.
const FILLER: &str = "impossible unsolvable sorry is are was do doe ca could from for on board start";
const MOST_DENIALS: usize = 20;
/// With one of these, the sentence is about something else.
const OTHER_MATTER: &str =
    "file function yet todo implemented if print back";

/// The lines from the last backwards, as they begin in the text.
pub fn last_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.rsplit(['\n', '\r']).take(LAST_LINES);
    lines.filter(|line| line.len() <= LONGEST_LINE)
}

/// In lower case and the singular. A file's name stays one word.
pub fn words(line: &str) -> Vec<String> {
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

pub fn is_in(list: &str, word: &str) -> bool {
    list.contains(word)
        && list.split(' ').any(|entry| entry.trim_end_matches('s') == word)
}

pub fn has(words: &[String], list: &str) -> bool {
    words.iter().any(|word| is_in(list, word))
}

/// Whether the line denies the tour itself. `closed` says which is meant.
fn denies(line: &str, closed: bool) -> bool {
    let after_a_prompt =
        words(line.rsplit([':', '?']).next().unwrap_or(line));
    let words = words(line);
    let is_only_of_closed =
        has(&words, "closed reentrant circular") && !has(&words, "open");
    // `Failed routes: 3` counts something, and denies nothing.
    let is_tally = has(&words, "failed")
        && line.contains(char::is_numeric)
        && !has(&words, "to");
    let denial = |place: usize| {
        let (before, after) = (&words[..place], &words[place + 1..]);
        let object = || after.iter().find(|word| !is_in(BETWEEN, word));
        is_in(DENIAL, &words[place])
            && (object().is_some_and(|word| is_in(TOUR, word))
                || has(before, TOUR)
                    && (after.is_empty()
                        || has(&after[..after.len().min(2)], DENIED)))
    };
    (has(&words, "impossible unsolvable")
        || after_a_prompt == ["not", "possible"]
        || (0..words.len()).any(denial))
        && !is_tally
        && !has(&words, OTHER_MATTER)
        && (closed || !is_only_of_closed)
}

/// A line that says that there is no tour.
pub struct Denial {
    pub line: usize,
    /// It says nothing else.
    pub is_bare: bool,
}

/// From the last backwards.
pub fn denials(text: &str, closed: bool) -> impl Iterator<Item = Denial> {
    let lines = last_lines(text).filter(move |line| {
        line.contains(['o', 'O']) && denies(line, closed)
    });
    lines.take(MOST_DENIALS).map(|line| {
        let is_plain = |word: &String| {
            [TOUR, DENIAL, BETWEEN, DENIED, FILLER]
                .iter()
                .any(|list| is_in(list, word))
        };
        let has_count =
            tokens(line).any(|token| matches!(token, Token::Number(_)));
        Denial {
            line: line_of(text, line),
            is_bare: words(line).iter().all(is_plain) && !has_count,
        }
    })
}

/// The one choice that the text gives. "No tour" is the last of them.
pub fn one_of<'a>(choices: &[&'a str], text: &str) -> Result<&'a str> {
    let (all, none) = (choices.join(", "), choices[choices.len() - 1]);
    let mut given: Option<&str> = None;
    for line in last_lines(text).map(str::trim) {
        // That is what Python prints for a function that returns nothing.
        let words = words(line.strip_suffix("None").unwrap_or(line));
        let found: Vec<_> =
            choices.iter().filter(|word| has(&words, word)).collect();
        let is_zero =
            line.trim_end_matches('0').trim_end().ends_with(['=', ':'])
                && line.ends_with('0');
        let is_denied = has(&words, DENIAL)
            || has(&words, "impossible never false")
            || is_zero;
        let word = match found[..] {
            [] if denies(line, false) => none,
            [&word] if !is_denied || word == none => word,
            [_, ..] if given.is_none() => bail!(
                "`{line}` could mean more than one answer. Print just one of {all}."
            ),
            _ => continue,
        };
        // Above the answer, a question or a heading may use one of the words.
        let last = words.iter().rfind(|word| !is_in("tour true ye", word));
        let is_stated = last.is_some_and(|last| last == word)
            && !line.ends_with(['?', ':'])
            && !line.ends_with("..");
        match given {
            None => given = Some(word),
            Some(later) if later != word && is_stated => bail!(
                "it says both {word} and {later}. Print just one of {all}."
            ),
            Some(_) => {}
        }
    }
    let stray = if text.contains("None") {
        " Python's `None` is not the word `none`."
    } else {
        ""
    };
    given.with_context(|| {
        format!("no answer found. Print one of {all}.{stray}")
    })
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
