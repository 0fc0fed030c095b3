//! The border: what a program printed, and how it ended, is read here once, and
//! goes on to the judge as a typed answer.

mod crash;
mod ending;
pub mod watched;

use std::time::Duration;

use anyhow::Result;

use crate::answer::{self, Answer, EmptyBoard};
use crate::judge::causes::{Mistake, Observed};
use crate::judge::outcome::{Outcome, blame};
use crate::judge::walk_rules::prospects;
use crate::judge::{Case, Check, Finding, Judged, Kind, Rule, judge};
use crate::lessons::board::Size;
use crate::words::counted;
use crate::words::reasons::why_not;
use ending::Printed;
use watched::Watch;

const EXCERPT_LINES: usize = 8;
const WARNING_LINES: usize = 12;
const EXCERPT_WIDTH: usize = 200;

pub const MAX_OUTPUT_MIB: usize = 16;

/// What a program did with one case.
pub struct Ran<'a> {
    pub ending: Ending,
    pub left_children: bool,
    /// It timed out, and may have spent that time waiting for a processor.
    pub may_have_waited: bool,
    pub stdout: String,
    pub stderr: String,
    /// A line for the learner's shell that runs the case again.
    pub repeat: String,
    /// One that replays it.
    pub replay: String,
    /// A sentence or two on its arguments and input.
    pub given: String,
    pub has_usual_input: bool,
    pub source: Option<&'a Source>,
}

impl Ran<'_> {
    pub fn new(ending: Ending, stdout: String, stderr: String) -> Self {
        Ran {
            ending,
            left_children: false,
            may_have_waited: false,
            stdout,
            stderr,
            repeat: String::new(),
            replay: String::new(),
            given: String::new(),
            has_usual_input: true,
            source: None,
        }
    }
}

/// The file that a program was built from.
pub struct Source {
    /// How the learner named the program. Empty if that was by a command.
    pub named: String,
    pub file: String,
    /// The file's name in the report of a crash.
    pub built_as: String,
    pub text: String,
    pub warnings: String,
    /// It comes with the earlier lessons' code, which is never to blame.
    pub gives_code: bool,
    /// A line in its language that prints a board.
    pub prints_board: &'static str,
}

impl Source {
    /// In place of a name, for what only its workspace can build.
    pub const EXERCISE: &str = "/";

    /// In a starter, this stands above the code that the learner did not write.
    pub const GIVEN: &str =
        "======== Given to you: there is nothing to change below. ========";

    /// Its given code is in another file, of the same name.
    pub fn of_rust_exercise(self, built_as: String) -> Source {
        Source { built_as, gives_code: true, ..self }
    }

    /// The number of that line, or else one past any line.
    pub fn given_from(&self) -> usize {
        let found =
            self.text.lines().position(|line| line.contains(Source::GIVEN));
        found.map_or(usize::MAX, |place| place + 1)
    }

    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }
}

pub enum Ending {
    /// The exit code, if there was one, and how the system puts it.
    Exited(Option<i32>, String),
    TimedOut(Duration),
    Flooded,
}

/// `is_possible` rules out mistakes in code that the learner did not write.
pub fn try_cases<'a>(
    rule: Rule,
    cases: &[Case],
    is_possible: &dyn Fn(Mistake) -> bool,
    mut run: impl FnMut(&Case) -> Result<Ran<'a>>,
    watch: Watch,
) -> Result<Vec<Outcome>> {
    let (mut outcomes, mut failures) = (Vec::new(), Vec::new());
    let mut was_stopped = false;
    for &case in cases {
        if was_stopped {
            let outcome = Outcome::new(case, Judged::default());
            outcomes.push(Outcome { is_skipped: true, ..outcome });
            continue;
        }
        let ran = run(&case)?;
        // One square is a case apart, and says nothing of the rest.
        was_stopped = !matches!(ran.ending, Ending::Exited(..))
            && case.size.area() > 1;
        let outcome = outcome(rule, case, &ran);
        let is_wrong = !outcome.passed() && !outcome.is_unwritten();
        if is_wrong && failures.len() < watched::MOST_CASES {
            failures.push((outcomes.len(), ran));
        }
        outcomes.push(outcome);
    }
    blame(rule, &mut outcomes, is_possible);
    // On one square, any flag or number would pass for a board.
    let has_moves =
        |(place, _): &(usize, Ran)| cases[*place].size.area() > 1;
    if failures.iter().any(has_moves) {
        failures.retain(has_moves);
    }
    // Walks from every square of a square board do not show which index is the row.
    if matches!(rule.check, Check::Map(_)) {
        failures.sort_by_key(|(place, _)| {
            cases[*place].size.rows == cases[*place].size.cols
        });
    }
    if !failures.is_empty() {
        watched::explain(
            rule,
            &mut outcomes,
            &failures,
            is_possible,
            watch,
        );
    }
    // A program has read its cases, whatever it asked, if it gets two right or
    // is known to go wrong elsewhere.
    let is_real =
        |o: &&Outcome| o.passed() && !o.judged.observed.is_blank();
    let findings = outcomes.iter().flat_map(|o| &o.judged.findings);
    let mut causes = findings.filter_map(|f| f.diagnosis.cause());
    if outcomes.iter().filter(is_real).count() > 1
        || causes.any(|cause| !cause.is_in_the_input())
    {
        for outcome in &mut outcomes {
            outcome.judged.findings.retain(|f| f.kind != Kind::Prompts);
        }
    }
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
    let says_no_tour = matches!(answer, Ok(Answer::NoTour));
    let judged = match answer {
        Ok(answer) => judge(rule.check, &case, answer),
        Err(why) => unreadable(rule, &case, &ran.stdout, why),
    };
    let is_a_tour = matches!(&judged.observed, Observed::Answer(Answer::Walk(reading)) if reading.covers_board());
    let printed = match judged.passed() || is_a_tour {
        _ if says_no_tour => Printed::NoTour,
        true => Printed::Answer,
        false => Printed::Other,
    };
    let crash = crash::read(&ran.stderr, ran.source)
        .filter(|_| !matches!(ran.ending, Ending::Exited(Some(0), _)));
    let breakdown =
        ending::breakdown(rule, &case, ran, crash.as_ref(), printed);
    let stderr = match &crash {
        // It only paused after its answer, which cost it nothing.
        Some(_) if breakdown.is_none() => "",
        Some(crash) => &crash.condensed,
        None => &ran.stderr,
    };
    let mut outcome = Outcome::new(case, breakdown.unwrap_or(judged));
    if !outcome.passed() {
        outcome.stdout = unshown(&ran.stdout, &outcome.judged);
        outcome.warnings = ran.source.map_or(Vec::new(), |source| {
            let lines = source.warnings.lines().take(WARNING_LINES);
            lines.map(clipped).collect()
        });
        outcome.judged.findings.extend(asks_for_more(ran, &outcome.judged));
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
        stderr: excerpt(stderr),
        ..outcome
    }
}

/// The end of what it printed, less any answer that the findings show.
fn unshown(stdout: &str, judged: &Judged) -> Vec<String> {
    match &judged.observed {
        Observed::Answer(Answer::Walk(reading)) => {
            let before = stdout
                .split_inclusive('\n')
                .take(reading.lines.0.saturating_sub(1));
            excerpt(&stdout[..before.map(str::len).sum()])
        }
        Observed::Answer(
            Answer::NoTour | Answer::Count(_) | Answer::Word(_),
        ) if stdout.trim().contains('\n') => excerpt(stdout),
        Observed::Answer(Answer::Names(_))
            if judged.findings[0].diagrams.is_empty() =>
        {
            excerpt(stdout)
        }
        Observed::Answer(_) | Observed::Large
            if judged.findings[0].kind != Kind::Unreadable =>
        {
            Vec::new()
        }
        _ => excerpt(stdout),
    }
}

fn asks_for_more(ran: &Ran, judged: &Judged) -> Option<Finding> {
    let opening = clipped(&ran.stdout).to_lowercase();
    let has = |signs: &[&str]| signs.iter().any(|s| opening.contains(s));
    let message = if judged.findings[0].kind == Kind::Crash
        && matches!(judged.observed, Observed::Nothing)
    {
        return None;
    } else if has(&["usage"]) && judged.findings[0].kind != Kind::Crash {
        &ran.given
    } else if has(&["enter", "input", "?", "):"]) && ran.has_usual_input {
        "It seems to ask for input. If it does not read ROWS COLS ROW COL from one line, \
         say what it does read. A number a line is `--input \"{rows}\\n{cols}\\n{row}\\n{col}\"`. \
         Leave out what it does not ask for, and write `{row1}` and `{col1}` if it counts from 1."
    } else {
        return None;
    };
    Some(Finding::note(Kind::Prompts, message))
}

fn unreadable(
    rule: Rule,
    case: &Case,
    stdout: &str,
    why: anyhow::Error,
) -> Judged {
    let mut message = match stdout.trim() {
        "" => "It printed nothing on standard output.".to_string(),
        _ => format!(
            "Its output could not be read: {}",
            rows_short(rule, case.size, stdout).unwrap_or(why.to_string())
        ),
    };
    let mut observed = match why.is::<EmptyBoard>() {
        true => Observed::EmptyBoard,
        false => Observed::Nothing,
    };
    let is_none = stdout
        .trim_end()
        .strip_suffix("None")
        .is_some_and(|before| !before.contains("None"));
    if is_none {
        message = "It printed `None`, which a Python function gives when it ends with no value to return.".into();
    }
    if matches!(rule.check, Check::Tour { .. })
        && (is_none || !stdout.contains(char::is_alphanumeric))
    {
        message += &format!(
            " A search that fails should print `no tour`. {}",
            prospects(case, rule.check.is_closed())
        );
        observed = Observed::Answer(Answer::NoTour);
    }
    Judged::fault(observed, Kind::Unreadable, message)
}

/// If all that is printed is rows of the right width, and too few of them.
fn rows_short(rule: Rule, size: Size, stdout: &str) -> Option<String> {
    let is_row = |line: &str| {
        let numbers: Result<Vec<i64>, _> =
            line.split_whitespace().map(str::parse).collect();
        numbers.is_ok_and(|numbers| numbers.len() == size.cols as usize)
    };
    let rows = stdout.trim().lines().count();
    let wants_board =
        matches!(rule.check, Check::Walk(..) | Check::Tour { .. });
    (wants_board
        && (1..size.rows as usize).contains(&rows)
        && stdout.trim().lines().all(is_row))
    .then(|| {
        format!(
            "it has {} of numbers, and this board has {}.",
            counted(rows, "row"),
            size.rows
        )
    })
}

fn excerpt(text: &str) -> Vec<String> {
    let last = text.lines().rev().filter(|line| !line.trim().is_empty());
    let mut lines: Vec<String> =
        last.take(EXCERPT_LINES).map(clipped).collect();
    lines.reverse();
    lines
}

fn clipped(line: &str) -> String {
    line.chars().take(EXCERPT_WIDTH).collect()
}
