//! The judge of traces: it follows what a program did to its board, and finds
//! the first wrong step. `docs/causes.md` has the rules.

mod breakdown;
mod choose;
mod counting;
mod either_way;
mod ending;
mod follow;
mod giving_up;
mod inquiry;
mod left_marks;
mod loss;
mod no_jump;
mod not_free;
mod picture;
mod printing;
mod replay;
mod slips;
mod start;
mod steps;
mod tally;

use super::causes::{Mistake, Observed};
use super::outcome::Outcome;
use super::{Case, Check, Rule};

use crate::answer::Answer;
use crate::lessons::board::{Size, Square};
use crate::page::Diagram;
use crate::words::number;
use follow::Followed;

pub use replay::Rerun;
pub use steps::{Change, Site, Step, Trace};

/// A row or a column this large is unset memory, and differs from run to run.
pub const FAR: i32 = 10_000;

pub struct Return {
    pub site: Site,
    /// The function, if its caller wanted an answer and got Python's `None`.
    pub gives_none: Option<String>,
    /// Whether a recursive function said yes or no, if it said either.
    pub says: Option<bool>,
}

/// A variable that could be the count.
pub struct Tally {
    pub name: String,
    /// The first few, and the last.
    pub values: Vec<(Site, i64)>,
}

/// A call stores in the variable that it will return.
pub struct Sum {
    pub site: Site,
    pub name: String,
    pub total: i64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    /// The program ended by itself.
    Whole,
    /// Enough had been seen, here.
    Limit(Site),
    Killed,
}

pub struct Recording {
    /// Never empty.
    pub traces: Vec<Trace>,
    pub returns: Vec<Return>,
    /// The numbers that its recursive function returned, in that order.
    pub counts: Vec<(Site, i64)>,
    pub sums: Vec<Sum>,
    pub tallies: Vec<Tally>,
    /// Where its recursive function is entered, the first so many times.
    pub calls: Vec<Site>,
    /// The last line to print anything.
    pub printing: Option<Site>,
    pub end: End,
}

#[derive(Clone)]
pub struct WrongStep {
    /// The step that it is, or that it follows; or else the number of steps.
    pub at: usize,
    pub follows_that_step: bool,
    /// The marks that its picture shows, oldest first.
    pub walk: Vec<Step>,
    pub line: Option<usize>,
    /// Another line that its words name.
    pub also: Option<usize>,
    pub words: String,
    pub diagram: Diagram,
}

/// What came of watching one case.
pub struct Seen {
    pub case: Case,
    pub trace: Trace,
    pub end: End,
    pub backtracks: bool,
    /// What its output came to.
    pub verdict: String,
    pub wrong: Option<WrongStep>,
    /// What can be said of a failure that has no wrong step.
    pub remark: Option<String>,
    pub suspects: Vec<Mistake>,
    /// What is done to its count, and after which step.
    pub countings: Vec<(usize, String)>,
}

/// One trace, with all that is known round it.
struct Inquiry<'a> {
    rule: Rule,
    case: Case,
    outcome: &'a Outcome,
    recording: &'a Recording,
    trace: &'a Trace,
    followed: Followed,
}

#[derive(Default)]
struct Account {
    wrong: Option<WrongStep>,
    remark: Option<String>,
    suspects: Vec<Mistake>,
}

impl Seen {
    pub fn of(
        rule: Rule,
        outcome: &Outcome,
        mut recording: Recording,
    ) -> Option<Seen> {
        let (size, printed) = (outcome.case.size, &outcome.judged.observed);
        // Walks from every square of a square board look alike by x and y.
        if matches!(rule.check, Check::Map(_)) && size.rows == size.cols {
            let turned: Vec<_> =
                recording.traces.iter().map(Trace::turned).collect();
            recording.traces.extend(turned);
        } else {
            for trace in &mut recording.traces {
                trace.turn_as_printed(&outcome.case, printed);
            }
        }
        let (inquiry, disagreement) =
            choose::choose(rule, outcome, &recording);
        let Account { mut wrong, remark, suspects } = match disagreement {
            _ if outcome.passed() => Account::default(),
            Some(account) => account,
            None => (inquiry.thrown_away().or_else(|| inquiry.slip()))
                .unwrap_or_else(|| inquiry.ending()),
        };
        if let Some(wrong) = &mut wrong {
            inquiry.doubt_a_lone_mark(wrong);
        }
        let case = if outcome.case.is_start_free {
            inquiry.case
        } else {
            outcome.case
        };
        let mut trace = inquiry.trace.clone();
        if outcome.passed() {
            let rest =
                trace.steps.split_off(inquiry.steps_worth_replaying());
            trace.is_lost |= rest.iter().any(Step::is_mark);
            trace.is_lost |= inquiry
                .followed
                .flaw
                .is_some_and(|(at, _)| at == trace.steps.len());
            // A jump or two may come of misreading a variable.
            let is_slight = trace.steps.len() < 5 || trace.is_start_assumed;
            // A right program may as well set out from a mirror image of the start.
            let is_in_doubt = trace.is_flipped && !trace.ends_as(printed);
            if trace.is_of_calls
                || is_in_doubt
                || trace.is_lost && is_slight
            {
                return None;
            }
        }
        let mut faults =
            outcome.judged.findings.iter().filter(|one| one.is_fault);
        let verdict = match (faults.next(), inquiry.count()) {
            // Its picture is not shown.
            (Some(fault), _) => fault
                .message
                .strip_suffix(':')
                .map_or(fault.message.clone(), |words| format!("{words}.")),
            (None, Some(count)) => {
                format!("It prints {}, which is right.", number(count))
            }
            (None, None)
                if matches!(printed, Observed::Answer(Answer::NoTour)) =>
            {
                "It says that there is no tour, which is right.".into()
            }
            (None, None) => "Its answer is right.".into(),
        };
        let countings = inquiry.commentary();
        Some(Seen {
            countings,
            case,
            trace,
            end: recording.end,
            backtracks: rule.method.backtracks(),
            verdict,
            wrong,
            remark,
            suspects,
        })
    }
}

/// A square's name, or its row and column if it is off the board.
fn name(size: Size, square: Square) -> String {
    if size.contains(square) {
        size.name(square)
    } else if square.row.abs().max(square.col.abs()) >= FAR {
        "a square far off the board".into()
    } else {
        square.to_string()
    }
}

/// Where a negative index puts a square.
pub fn wrapped(size: Size, at: Square) -> Square {
    Square {
        row: at.row.rem_euclid(size.rows),
        col: at.col.rem_euclid(size.cols),
    }
}

/// The subject of a sentence.
fn doer(line: Option<usize>) -> String {
    line.map_or("It".into(), |line| format!("Line {line}"))
}
