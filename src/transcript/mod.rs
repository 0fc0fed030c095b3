//! The border: what a program printed, and how it ended, is read here once, and
//! goes on to the judge as a typed answer.

mod crash;
mod ending;

use std::time::Duration;

use anyhow::Result;

use crate::answer::{self, Answer};
use crate::judge::causes::{Mistake, Observed};
use crate::judge::outcome::{Outcome, blame};
use crate::judge::walk_rules::prospects;
use crate::judge::{Case, Check, Finding, Judged, Kind, Rule, judge};
use crate::words::reasons::why_not;

const EXCERPT_LINES: usize = 8;
const EXCERPT_WIDTH: usize = 200;

pub const MAX_OUTPUT_MIB: usize = 16;

/// What a program did with one case.
pub struct Ran {
    pub ending: Ending,
    pub left_children: bool,
    pub stdout: String,
    pub stderr: String,
    /// A line for the learner's shell that runs the case again.
    pub repeat: String,
    pub has_usual_input: bool,
}

pub enum Ending {
    /// The exit code, if there was one, and how the system puts it.
    Exited(Option<i32>, String),
    TimedOut(Duration),
    Flooded,
}

/// `is_possible` rules out mistakes in code that the learner did not write.
pub fn try_cases(
    rule: Rule,
    cases: &[Case],
    is_possible: &dyn Fn(Mistake) -> bool,
    mut run: impl FnMut(&Case) -> Result<Ran>,
) -> Result<Vec<Outcome>> {
    let mut outcomes = Vec::new();
    let mut was_stopped = false;
    for &case in cases {
        if was_stopped {
            let outcome = Outcome::new(case, Judged::default());
            outcomes.push(Outcome { is_skipped: true, ..outcome });
            continue;
        }
        let ran = run(&case)?;
        was_stopped = !matches!(ran.ending, Ending::Exited(..));
        outcomes.push(outcome(rule, case, &ran));
    }
    blame(rule, &mut outcomes, is_possible);
    Ok(outcomes)
}

fn outcome(rule: Rule, mut case: Case, ran: &Ran) -> Outcome {
    let answer =
        answer::read(rule.check.form(), &ran.stdout, case.expected());
    if let Some(Answer::Walk(reading)) =
        answer.as_ref().ok().filter(|_| case.is_start_free)
    {
        // A search may not choose a start that has no tour.
        let taken = reading.walk.start();
        let is_fair = |start| {
            matches!(rule.check, Check::Walk(..))
                || why_not(case.size, start, false).is_none()
        };
        if case.size.contains(taken) && is_fair(taken) {
            case.start = taken;
        }
    }
    let mut outcome = Outcome::new(case, Judged::default());
    let says_no_tour = matches!(answer, Ok(Answer::NoTour));
    outcome.judged =
        match (ending::breakdown(rule, &case, ran, says_no_tour), answer) {
            (Some(breakdown), _) => breakdown,
            (None, Ok(answer)) => judge(rule.check, &case, answer),
            (None, Err(why)) => {
                outcome.stdout = excerpt(&ran.stdout);
                unreadable(rule, &case, &ran.stdout, why)
            }
        };
    let opening: String = ran.stdout.chars().take(EXCERPT_WIDTH).collect();
    let has_prompt = ["enter", "input", "?", "):"]
        .iter()
        .any(|sign| opening.to_lowercase().contains(sign));
    if has_prompt && ran.has_usual_input && !outcome.passed() {
        let message = "It seems to ask for input. If it does not read ROWS COLS ROW COL, \
            say what it does read. For a row and then a column, that is \
            `--input \"{row}\\n{col}\"`; write `{row1}` and `{col1}` if it counts from 1.";
        outcome.judged.findings.push(Finding::note(Kind::Prompts, message));
    }
    if ran.left_children {
        let message = "It left processes running, which were stopped.";
        outcome
            .judged
            .findings
            .push(Finding::note(Kind::LeftChildren, message));
    }
    Outcome {
        fingerprint: crc32fast::hash(ran.stdout.as_bytes()),
        repeat: Some(ran.repeat.clone()),
        stderr: excerpt(&ran.stderr),
        ..outcome
    }
}

fn unreadable(
    rule: Rule,
    case: &Case,
    stdout: &str,
    why: anyhow::Error,
) -> Judged {
    let mut message = match stdout.trim() {
        "" => "It printed nothing on standard output.".to_string(),
        _ => format!("Its output could not be read: {why}"),
    };
    let mut observed = Observed::Nothing;
    if matches!(rule.check, Check::Tour { .. })
        && !stdout.contains(char::is_alphanumeric)
    {
        message += &format!(
            " A search that fails should print `no tour`. {}",
            prospects(case)
        );
        observed = Observed::Answer(Answer::NoTour);
    }
    Judged::fault(observed, Kind::Unreadable, message)
}

fn excerpt(text: &str) -> Vec<String> {
    let last = text.lines().rev().filter(|line| !line.trim().is_empty());
    let clip = |line: &str| line.chars().take(EXCERPT_WIDTH).collect();
    let mut lines: Vec<String> =
        last.take(EXCERPT_LINES).map(clip).collect();
    lines.reverse();
    lines
}
