//! An answer and a rule become findings.

mod case;
mod finding;
mod legality;
pub mod links;
pub mod mistakes;
pub mod referee;
pub mod report;
pub mod trial;
pub mod verify;
pub mod walks;

pub use case::{Case, Rule, case};
pub use finding::{Finding, Kind};
pub use mistakes::Mistake;

use anyhow::{Result, anyhow, ensure};

use crate::answer::pairs::{self, Spelling};
use crate::answer::{self, Expected, Reading, short};
use crate::lessons::board::Square;
use crate::lessons::destinations::is_jump;
use crate::words::counted;
use walks::illegalities;

/// An account of any more squares would hide the verdict.
const MOST_RECITED: usize = 12;

#[derive(Default)]
pub struct Judged {
    /// How the answer was read, where there was a choice.
    pub account: Option<String>,
    pub findings: Vec<Finding>,
}

/// An error means that no answer could be read from the text.
pub fn judge(rule: Rule, case: &Case, text: &str) -> Result<Judged> {
    let findings = match rule {
        Rule::Pairs(judge) => {
            let origin = Square { row: 0, col: 0 };
            let pairs =
                pairs::listed(text, case.size, origin, Spelling::Usual);
            return Ok(Judged {
                account: Some(recite(&pairs)),
                findings: judge(&pairs),
            });
        }
        Rule::Squares(judge) => {
            let read = |spelling| {
                pairs::listed(text, case.size, case.start, spelling)
            };
            let [usual, other] =
                [Spelling::Usual, Spelling::Other].map(read);
            let jumps = |squares: &[Square]| {
                squares
                    .iter()
                    .filter(|&&to| is_jump(case.start, to))
                    .count()
            };
            let squares =
                if jumps(&other) > jumps(&usual) { other } else { usual };
            return Ok(Judged {
                account: Some(recite(&squares)),
                findings: judge(case, &squares),
            });
        }
        Rule::Names(judge) => {
            let rows = short::name_rows(text);
            ensure!(
                !rows.is_empty(),
                "no names found. Print them as `a8 b8 c8`."
            );
            judge(case, &rows)
        }
        Rule::Word(words, judge) => {
            judge(case, short::one_of(words, text)?)
        }
        Rule::Count(judge) => judge(case, short::count(text)?),
        Rule::Walk(judge) => {
            let reading = answer::tour(text, expected(case))?;
            let mut judged =
                walk(case, text, &reading, || judge(case, &reading.trail));
            // A walk that never rewinds has nothing to unmark.
            for finding in &mut judged.findings {
                finding
                    .cause
                    .take_if(|cause| *cause == Mistake::NotUnmarking);
            }
            return Ok(judged);
        }
        Rule::Tour(judge) => {
            let reading = answer::tour(text, expected(case));
            let is_tour = reading.as_ref().is_ok_and(Reading::covers_board);
            if is_tour || !short::says_no_tour(text) {
                let reading = reading.map_err(|error| {
                    anyhow!("{error} If there is none, print `no tour`.")
                })?;
                let rule = || judge(case, Some(&reading.trail));
                return Ok(walk(case, text, &reading, rule));
            }
            judge(case, None)
        }
    };
    Ok(Judged { account: None, findings })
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

fn expected(case: &Case) -> Expected {
    Expected { size: Some(case.size), start: Some(case.start) }
}

fn walk(
    case: &Case,
    text: &str,
    reading: &Reading,
    rule: impl FnOnce() -> Vec<Finding>,
) -> Judged {
    let mut findings = illegalities(case, &reading.trail);
    if findings.is_empty() {
        findings = rule();
        findings.extend(miscount(text, reading));
    }
    Judged { account: Some(reading.account(expected(case))), findings }
}

fn miscount(text: &str, reading: &Reading) -> Option<Finding> {
    let (line, length) =
        (short::miscount(text, reading)?, reading.trail.visits.len());
    let message = format!(
        "Line {line} says {}, but the squares visited come to {length}, \
         and the jumps to {}.",
        length + 1,
        length - 1
    );
    Some(Finding::note(Kind::Miscount, message).because(Mistake::OffByOne))
}
