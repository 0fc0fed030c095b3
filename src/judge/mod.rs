//! An answer and a rule become findings.

mod case;
pub mod causes;
mod finding;
pub mod knight;
mod legality;
pub mod links;

pub mod mark;
pub mod referee;
pub mod report;
pub mod trial;
pub mod verify;
pub mod walks;

pub use case::{Case, Method, Rule, case};
pub use finding::{Finding, Kind};

use anyhow::{Context, Result, anyhow};

use crate::answer::{
    self, Expected, Layout, Reading, Trail, prose, squares,
};
use crate::lessons::board::Square;
use crate::lessons::destinations::is_jump;
use crate::words::counted;
use causes::{Diagnosis, Mistake, Seen};
use walks::{illegalities, tour_or_none, wrong_size};

/// An account of any more squares would hide the verdict.
const MOST_RECITED: usize = 12;

#[derive(Default)]
pub struct Judged {
    /// How the answer was read, where there was a choice.
    pub account: Option<String>,
    pub findings: Vec<Finding>,
    pub seen: Seen,
}

impl Judged {
    fn new(seen: Seen, findings: Vec<Finding>) -> Judged {
        let account = match &seen {
            Seen::Squares(squares) => Some(recite(squares)),
            _ => None,
        };
        Judged { account, findings, seen }
    }

    pub fn passed(&self) -> bool {
        !self.findings.iter().any(|finding| finding.is_fault)
    }
}

/// An error means that no answer could be read from the text.
pub fn judge(rule: Rule, case: &Case, text: &str) -> Result<Judged> {
    let Case { size, start, .. } = *case;
    let expected = Expected { size: Some(size), start: Some(start) };
    Ok(match rule {
        Rule::Pairs(judge) => {
            let pairs =
                squares::listed(text, size, Square { row: 0, col: 0 }, 0);
            let findings = judge(&pairs);
            Judged::new(Seen::Squares(pairs), findings)
        }
        Rule::Squares(judge) => {
            let [usual, other] =
                [0, 1].map(|base| squares::listed(text, size, start, base));
            let jumps = |all: &[Square]| {
                all.iter().filter(|&&to| is_jump(start, to)).count()
            };
            let is_other = !judge(case, &usual).is_empty()
                && judge(case, &other).is_empty()
                || jumps(&other) > jumps(&usual).max(other.len() / 2);
            let squares = if is_other { other } else { usual };
            let findings = judge(case, &squares);
            Judged::new(Seen::Squares(squares), findings)
        }
        Rule::Names(judge) => {
            let rows = squares::name_rows(text)
                .context("no names found. Print them as `a8 b8 c8`.")?;
            Judged::new(Seen::Other, judge(case, &rows))
        }
        Rule::Word(words, judge) => {
            let word = prose::one_of(words, text)?;
            let seen =
                if word == "none" { Seen::NoTour } else { Seen::Other };
            Judged::new(seen, judge(case, word))
        }
        Rule::Map(judge) => {
            let reading = answer::tour(text, expected)
                .ok()
                .filter(|found| found.layout == Layout::Grid);
            let trail = reading
                .context("no board found. Print a row of numbers a line.")?
                .trail;
            let findings = wrong_size(size, &trail)
                .map_or_else(|| judge(case, &trail), |fault| vec![fault]);
            Judged::new(Seen::Other, findings)
        }
        Rule::Count(judge) | Rule::ClosedCount(judge) => {
            let count =
                prose::count(text, matches!(rule, Rule::ClosedCount(_)))?;
            Judged::new(Seen::Count(count), judge(case, count))
        }
        Rule::Walk(_, judge) => {
            walk(case, text, answer::tour(text, expected)?, judge)
        }
        Rule::Tour(method) => {
            let closed = method == Method::Close;
            let reading = answer::tour(text, expected);
            // After "no tour" may come the best attempt, or a tour after all.
            let is_overtaken = |line| {
                reading
                    .as_ref()
                    .is_ok_and(|r| r.covers_board() && r.lines.0 > line)
            };
            if prose::no_tour(text, closed)
                .is_some_and(|line| !is_overtaken(line))
            {
                return Ok(Judged::new(
                    Seen::NoTour,
                    tour_or_none(case, None, closed),
                ));
            }
            let reading = reading.map_err(|error| {
                anyhow!("{error} If there is no tour, print `no tour`.")
            })?;
            walk(case, text, reading, |case, trail| {
                tour_or_none(case, Some(trail), closed)
            })
        }
    })
}

fn recite(pairs: &[Square]) -> String {
    let shown: Vec<_> =
        pairs.iter().take(MOST_RECITED).map(Square::to_string).collect();
    let count = counted(pairs.len(), "pair");
    if pairs.is_empty() {
        format!("Read {count}.")
    } else {
        format!("Read {count}: {}", shown.join(" "))
    }
}

fn walk(
    case: &Case,
    text: &str,
    reading: Reading,
    rule: impl Fn(&Case, &Trail) -> Vec<Finding>,
) -> Judged {
    let mut findings = illegalities(case, &reading.trail);
    if findings.is_empty() {
        findings = rule(case, &reading.trail);
        findings.extend(miscount(text, &reading));
    }
    Judged {
        account: Some(reading.account(true)),
        findings,
        seen: seen(reading),
    }
}

fn seen(reading: Reading) -> Seen {
    let trail = &reading.trail;
    let is_small =
        trail.size.area().max(trail.visits.len()) <= causes::MOST_SQUARES;
    if is_small { Seen::Walk(reading) } else { Seen::Other }
}

fn miscount(text: &str, reading: &Reading) -> Option<Finding> {
    let (line, length) =
        (prose::miscount(text, reading)?, reading.trail.visits.len());
    let message = format!(
        "Line {line} says {}, but the squares visited come to {length}, \
         and the jumps to {}.",
        length + 1,
        length - 1
    );
    let diagnosis = Diagnosis::Sure(Mistake::OffByOne);
    Some(Finding { diagnosis, ..Finding::note(Kind::Miscount, message) })
}
