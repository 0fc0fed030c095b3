//! Tries a program on a lesson's cases, and looks for causes across them.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use anyhow::Result;

use super::walks::prospects;
use super::{Case, Finding, Judged, Kind, Mistake, Rule, judge};
use crate::answer::short;

const EXCERPT_LINES: usize = 8;
const EXCERPT_WIDTH: usize = 200;

pub struct Outcome {
    pub case: Case,
    pub judged: Judged,
    /// Not run, because an earlier case had to be stopped.
    pub is_skipped: bool,
    pub repeat: Option<String>,
    /// The end of standard output, kept only when it could not be read.
    pub stdout: Vec<String>,
    pub stderr: Vec<String>,
}

impl Outcome {
    pub fn new(case: Case, judged: Judged) -> Outcome {
        let (stdout, stderr, repeat) = Default::default();
        Outcome { case, judged, is_skipped: false, repeat, stdout, stderr }
    }

    pub fn passed(&self) -> bool {
        !self.is_skipped && !self.judged.findings.iter().any(|f| f.is_fault)
    }
}

pub const MAX_OUTPUT_MIB: usize = 16;

/// What a program did with one case.
pub struct Ran {
    pub ending: Ending,
    pub left_children: bool,
    pub stdout: String,
    pub stderr: String,
    /// A line for the learner's shell that runs the case again.
    pub repeat: String,
}

pub enum Ending {
    /// The exit code, if there was one, and how the system puts it.
    Exited(Option<i32>, String),
    TimedOut(Duration),
    Flooded,
}

pub fn try_cases(
    rule: Rule,
    cases: &[Case],
    mut run: impl FnMut(&Case) -> Result<Ran>,
) -> Result<Vec<Outcome>> {
    let (mut outcomes, mut outputs) = (Vec::new(), Vec::new());
    let hasher = RandomState::new();
    let mut was_stopped = false;
    for &case in cases {
        if was_stopped {
            let outcome = Outcome::new(case, Judged::default());
            outcomes.push(Outcome { is_skipped: true, ..outcome });
            continue;
        }
        let ran = run(&case)?;
        was_stopped = !matches!(ran.ending, Ending::Exited(..));
        let is_answer = !ran.stdout.trim().is_empty()
            && !short::says_no_tour(&ran.stdout);
        outputs.push(
            (is_answer && !was_stopped)
                .then(|| hasher.hash_one(&ran.stdout)),
        );
        outcomes.push(outcome(rule, case, &ran));
    }
    let is_constant = outputs.len() > 1
        && outputs
            .iter()
            .all(|&output| output.is_some() && output == outputs[0]);
    blame_across_cases(&mut outcomes, is_constant);
    Ok(outcomes)
}

fn outcome(rule: Rule, case: Case, ran: &Ran) -> Outcome {
    let mut outcome = Outcome::new(case, Judged::default());
    let judged = match breakdown(rule, &case, ran) {
        Some(fault) => Ok(Judged { account: None, findings: vec![fault] }),
        None => judge(rule, &case, &ran.stdout),
    };
    outcome.judged = judged.unwrap_or_else(|unreadable| {
        outcome.stdout = excerpt(&ran.stdout);
        let message = match outcome.stdout.len() {
            0 => "It printed nothing on standard output.".to_string(),
            _ => format!("Its output could not be read: {unreadable}"),
        };
        Judged {
            account: None,
            findings: vec![Finding::fault(Kind::Unreadable, message)],
        }
    });
    if ran.left_children {
        let message = "It left processes running, which were stopped.";
        outcome
            .judged
            .findings
            .push(Finding::note(Kind::LeftChildren, message));
    }
    Outcome {
        repeat: Some(ran.repeat.clone()),
        stderr: excerpt(&ran.stderr),
        ..outcome
    }
}

/// What went wrong with the run itself, whatever it printed.
fn breakdown(rule: Rule, case: &Case, ran: &Ran) -> Option<Finding> {
    let is_search = matches!(rule, Rule::Tour(_));
    let slow_search = is_search.then_some(Mistake::SlowSearch);
    match &ran.ending {
        Ending::TimedOut(limit) => {
            let mut message = format!(
                "It was still running after {} s, and was stopped. It may be in \
                 an endless loop, or waiting for more input than its one line; \
                 `--timeout` allows longer.",
                limit.as_secs_f64()
            );
            if is_search {
                message += &format!(" {}", prospects(case));
            }
            Some(
                Finding::fault(Kind::Timeout, message).because(slow_search),
            )
        }
        Ending::Flooded => {
            let message = format!(
                "It printed more than {MAX_OUTPUT_MIB} MiB, and was stopped. Print \
                 the answer once, not from inside the loop."
            );
            Some(Finding::fault(Kind::TooMuchOutput, message))
        }
        Ending::Exited(Some(0), _) => None,
        // Many programs report "no tour" with exit code 1, and that is fair.
        Ending::Exited(Some(1), _)
            if is_search && short::says_no_tour(&ran.stdout) =>
        {
            None
        }
        Ending::Exited(..)
            if ran.stderr.contains("not yet implemented") =>
        {
            Some(Finding::fault(
                Kind::Unwritten,
                "It reached a `todo!()`. Put your code in its place.",
            ))
        }
        Ending::Exited(_, status) => {
            let message =
                format!("It crashed, or reported a failure ({status}).");
            Some(Finding::fault(Kind::Crash, message))
        }
    }
}

fn blame_across_cases(outcomes: &mut [Outcome], is_constant: bool) {
    let is_square = |o: &Outcome| o.case.size.rows == o.case.size.cols;
    let squares = outcomes.iter().filter(|o| is_square(o)).count();
    let only_squares_pass = squares > 1
        && outcomes
            .iter()
            .all(|o| !o.is_skipped && o.passed() == is_square(o));
    let findings = outcomes.iter_mut().flat_map(|o| &mut o.judged.findings);
    for fault in findings.filter(|finding| finding.is_fault) {
        if is_constant && fault.kind != Kind::Crash {
            fault.cause = Some(Mistake::IgnoresArguments);
        } else if only_squares_pass && fault.kind != Kind::Unreadable {
            fault.cause = Some(Mistake::Swapped);
        }
    }
}

fn excerpt(text: &str) -> Vec<String> {
    let last = text.lines().rev().filter(|line| !line.trim().is_empty());
    let clip = |line: &str| line.chars().take(EXCERPT_WIDTH).collect();
    let mut lines: Vec<String> =
        last.take(EXCERPT_LINES).map(clip).collect();
    lines.reverse();
    lines
}
