//! Tries a program on a lesson's cases, and looks for causes across them.

use std::time::Duration;

use anyhow::Result;

use super::causes::{Crash, Evidence, Mistake, Seen, diagnose};
use super::walks::prospects;
use super::{Case, Finding, Judged, Kind, Method, Rule, judge};
use crate::answer::{self, Expected, prose};
use crate::words::reasons::why_not;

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
        !self.is_skipped && self.judged.passed()
    }

    pub fn is_unwritten(&self) -> bool {
        self.judged.findings.iter().any(|f| f.kind == Kind::Unwritten)
    }
}

pub fn is_done(outcomes: &[Outcome]) -> bool {
    outcomes.iter().all(|o| o.passed() || o.case.is_optional())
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
    let (mut outcomes, mut outputs) = (Vec::new(), Vec::new());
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
        outputs.push(ran.stdout);
    }
    blame(rule, &mut outcomes, &outputs, is_possible);
    Ok(outcomes)
}

/// One run has one cause, which each failed case is given.
pub fn blame(
    rule: Rule,
    outcomes: &mut [Outcome],
    outputs: &[impl AsRef<str>],
    is_possible: &dyn Fn(Mistake) -> bool,
) {
    if outcomes.iter().all(Outcome::passed) {
        return;
    }
    let evidence: Vec<Evidence> = (outcomes.iter().zip(outputs))
        .map(|(outcome, output)| Evidence {
            case: outcome.case,
            seen: &outcome.judged.seen,
            passed: outcome.passed(),
            output: output.as_ref(),
        })
        .collect();
    let diagnosis = diagnose(Some(rule), &evidence, is_possible);
    for outcome in outcomes {
        if let Some(fault) =
            outcome.judged.findings.iter_mut().find(|f| f.is_fault)
        {
            fault.diagnosis = diagnosis.clone();
        }
    }
}

fn outcome(rule: Rule, mut case: Case, ran: &Ran) -> Outcome {
    if case.is_start_free && matches!(rule, Rule::Walk(..) | Rule::Tour(_))
    {
        let found = answer::tour(
            &ran.stdout,
            Expected { size: Some(case.size), start: None },
        );
        let taken = found.ok().map(|reading| reading.trail.start());
        case.start = taken
            .filter(|&start| {
                case.size.contains(start)
                    && (matches!(rule, Rule::Walk(..))
                        || why_not(case.size, start, false).is_none())
            })
            .unwrap_or(case.start);
    }
    let mut outcome = Outcome::new(case, Judged::default());
    let judged = match breakdown(rule, &case, ran) {
        Some((seen, fault)) => Ok(Judged::new(seen, vec![fault])),
        None => judge(rule, &case, &ran.stdout),
    };
    outcome.judged = judged.unwrap_or_else(|unreadable| {
        outcome.stdout = excerpt(&ran.stdout);
        let mut message = match outcome.stdout.len() {
            0 => "It printed nothing on standard output.".to_string(),
            _ => format!("Its output could not be read: {unreadable}"),
        };
        let mut seen = Seen::Unreadable;
        if matches!(rule, Rule::Tour(_))
            && !ran.stdout.contains(char::is_alphanumeric)
        {
            message += &format!(
                " A search that fails should print `no tour`. {}",
                prospects(&case)
            );
            seen = Seen::NoTour;
        }
        Judged::new(seen, vec![Finding::fault(Kind::Unreadable, message)])
    });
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
        repeat: Some(ran.repeat.clone()),
        stderr: excerpt(&ran.stderr),
        ..outcome
    }
}

/// What went wrong with the run itself, whatever it printed.
fn breakdown(
    rule: Rule,
    case: &Case,
    ran: &Ran,
) -> Option<(Seen, Finding)> {
    let is_search = matches!(rule, Rule::Tour(_));
    match &ran.ending {
        Ending::TimedOut(limit) => {
            let mut message = format!(
                "It was still running after {} s, and was stopped. It may be slow, and \
                 `--timeout` allows longer; or it may be in an endless loop.",
                limit.as_secs_f64()
            );
            if is_search {
                message += &format!(" {}", prospects(case));
            }
            Some((Seen::Timeout, Finding::fault(Kind::Timeout, message)))
        }
        Ending::Flooded => {
            let message = format!(
                "It printed more than {MAX_OUTPUT_MIB} MiB, and was stopped. Print \
                 the answer once, not from inside the loop."
            );
            Some((
                Seen::Unreadable,
                Finding::fault(Kind::TooMuchOutput, message),
            ))
        }
        Ending::Exited(Some(0), _) => None,
        // Many programs report "no tour" with exit code 1, and that is fair.
        Ending::Exited(Some(1), _)
            if is_search
                && prose::no_tour(
                    &ran.stdout,
                    matches!(rule, Rule::Tour(Method::Close)),
                )
                .is_some() =>
        {
            None
        }
        Ending::Exited(..)
            if ran.stderr.contains("not yet implemented") =>
        {
            let message = "It reached a TODO. Put your code in its place.";
            Some((
                Seen::Unreadable,
                Finding::fault(Kind::Unwritten, message),
            ))
        }
        Ending::Exited(_, status) => {
            let message =
                format!("It crashed, or reported a failure ({status}).");
            let seen = Seen::Crash(Crash::of(&ran.stderr));
            Some((seen, Finding::fault(Kind::Crash, message)))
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
