//! An answer and a rule become findings. No text comes in here.

pub mod built_tour;
mod case;
pub mod causes;
mod finding;
pub mod first_flaw;
mod illegal_walk;
pub mod mark;
pub mod model_knight;
pub mod outcome;
pub mod preferences;
pub mod report;
mod rule;
pub mod tour_verdict;
pub mod trace;
pub mod walk_rules;

pub use case::{Case, case};
pub use finding::{Finding, Kind};
pub use rule::{Check, Method, Rule};

use crate::answer::{Answer, PrintedWalk, Reading};
use crate::lessons::board::Square;
use crate::lessons::destinations::is_jump;
use crate::words::counted;
use causes::{Diagnosis, Mistake, Observed};
use walk_rules::{illegalities, tour_or_none, wrong_size};

/// An account of any more squares would hide the verdict.
const MOST_RECITED: usize = 12;

#[derive(Default)]
pub struct Judged {
    /// How the answer was read, where there was a choice.
    pub account: Option<String>,
    pub findings: Vec<Finding>,
    pub observed: Observed,
}

impl Judged {
    /// A run that gave no answer to judge.
    pub fn fault(
        observed: Observed,
        kind: Kind,
        message: impl ToString,
    ) -> Judged {
        Judged {
            account: None,
            findings: vec![Finding::fault(kind, message)],
            observed,
        }
    }

    pub fn first_fault(&mut self) -> Option<&mut Finding> {
        self.findings.iter_mut().find(|finding| finding.is_fault)
    }

    pub fn passed(&self) -> bool {
        !self.findings.iter().any(|finding| finding.is_fault)
    }
}

/// The answer must have been read in the check's own form.
pub fn judge(check: Check, case: &Case, mut answer: Answer) -> Judged {
    if let (Check::Squares(judge), Answer::Squares(ways)) =
        (check, &mut answer)
    {
        let jumps = |all: &[Square]| {
            all.iter().filter(|&&to| is_jump(case.start, to)).count()
        };
        let [from_zero, from_one] = &*ways;
        if !judge(case, from_zero).is_empty()
            && judge(case, from_one).is_empty()
            || jumps(from_one) > jumps(from_zero).max(from_one.len() / 2)
        {
            ways.reverse();
        }
    }
    let findings = match (check, &answer) {
        (Check::Offsets(judge), Answer::Squares([pairs, _])) => {
            judge(pairs)
        }
        (Check::Squares(judge), Answer::Squares([squares, _])) => {
            judge(case, squares)
        }
        (Check::Names(judge), Answer::Names(rows)) => judge(case, rows),
        (Check::Word(_, judge), Answer::Word(word)) => judge(case, word),
        (Check::Count { judge, .. }, Answer::Count(count)) => {
            judge(case, *count)
        }
        (Check::Map(judge), Answer::Map(map)) => wrong_size(case.size, map)
            .map_or_else(|| judge(case, map), |fault| vec![fault]),
        (Check::Walk(_, judge), Answer::Walk(reading)) => {
            if_legal(case, reading, judge)
        }
        (Check::Tour { closed }, Answer::Walk(reading)) => {
            if_legal(case, reading, |case, walk| {
                tour_or_none(case, Some(walk), closed)
            })
        }
        (Check::Tour { closed }, Answer::NoTour) => {
            tour_or_none(case, None, closed)
        }
        (Check::Tour { .. }, Answer::TourAndNoTour { line }) => {
            let message = format!(
                "It gives both answers: a tour, and then on line {line} that there is none. \
                 Print one or the other."
            );
            vec![Finding::fault(Kind::TourExists, message)]
        }
        _ => unreachable!(
            "an answer is read in the form that its check asks for"
        ),
    };
    let account = match &answer {
        Answer::Squares([squares, _]) => Some(recite(squares)),
        Answer::Walk(reading) => Some(reading.account(true)),
        _ => None,
    };
    Judged { account, findings, observed: Observed::of(answer) }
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

fn if_legal(
    case: &Case,
    reading: &Reading,
    rule: impl Fn(&Case, &PrintedWalk) -> Vec<Finding>,
) -> Vec<Finding> {
    let mut findings = illegalities(case, &reading.walk);
    if findings.is_empty() {
        findings = rule(case, &reading.walk);
        findings.extend(miscount(reading));
    }
    findings
}

fn miscount(reading: &Reading) -> Option<Finding> {
    let (line, length) =
        (reading.miscounted_on?, reading.walk.visits.len());
    let message = format!(
        "Line {line} says {}, but the squares visited come to {length}, \
         and the jumps to {}.",
        length + 1,
        length - 1
    );
    let diagnosis = Diagnosis::Sure(Mistake::OffByOne);
    Some(Finding { diagnosis, ..Finding::note(Kind::Miscount, message) })
}
