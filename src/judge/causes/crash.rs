//! Mistakes that show as a crash or a timeout.

use super::{Fit, Inquiry, Mistake, Seen, allowed_if};
use crate::judge::{Case, Method, Rule};
use crate::lessons::backtracking::{Outcome, Search};
use crate::lessons::naive::clockwise;
use crate::lessons::offsets::offsets;
use crate::lessons::warnsdorff::choices;

/// A plain search that makes more placements than this is slow in Python.
const SLOW: u64 = 500_000;

/// What a crash reports on standard error.
#[derive(Clone, Copy, PartialEq)]
pub enum Crash {
    OtherInput,
    TooDeep,
    NoChoice,
    BadIndex,
    /// A missing value, which may be a missing choice.
    Null,
    Unknown,
}

/// In the words of Python, Java, JavaScript, C++ and Rust. The first fits.
const REPORTS: [(Crash, &[&str]); 5] = [
    (
        Crash::TooDeep,
        &[
            "RecursionError",
            "StackOverflow",
            "stack overflow",
            "stack-overflow",
            "call stack size",
        ],
    ),
    (
        Crash::OtherInput,
        &[
            "EOFError",
            "invalid literal for",
            "java.util.Scanner",
            "NumberFormatException",
            "ParseIntError",
            "argv[",
            "input()",
        ],
    ),
    (
        Crash::NoChoice,
        &[
            "empty sequence",
            "iterable argument is empty",
            "from empty",
            "unpack non-iterable NoneType",
            "on a `None`",
            "NoSuchElement",
        ],
    ),
    (
        Crash::BadIndex,
        &["IndexError", "OutOfBounds", "out of bounds", "out_of_range"],
    ),
    (Crash::Null, &["NoneType", "NullPointer", "of undefined", "of null"]),
];

impl Crash {
    pub fn of(stderr: &str) -> Crash {
        let fits = |(_, signs): &&(_, &[&str])| {
            signs.iter().any(|sign| stderr.contains(sign))
        };
        match REPORTS
            .iter()
            .find(fits)
            .map_or(Crash::Unknown, |report| report.0)
        {
            // A traceback quotes the line that reads input, whatever failed.
            Crash::OtherInput
                if stderr.contains("NameError")
                    || stderr.contains("TypeError")
                    || stderr.contains("SyntaxError") =>
            {
                Crash::Unknown
            }
            crash => crash,
        }
    }
}

impl Inquiry<'_> {
    /// It finishes a tour, or else it crashes.
    pub(super) fn no_dead_end_test(&mut self) {
        let has_toured = self.cases.iter().any(|seen| seen.passed);
        let is_walk = matches!(self.rule, Some(Rule::Walk(..)));
        self.test(Mistake::NoDeadEndTest, |seen| match seen.seen {
            _ if !is_walk => Fit::Refuted,
            Seen::Crash(Crash::NoChoice) => Fit::Shown,
            Seen::Crash(Crash::BadIndex | Crash::Null) if has_toured => {
                Fit::Shown
            }
            Seen::Walk(reading) => {
                allowed_if(seen.passed && reading.covers_board())
            }
            _ => Fit::Refuted,
        });
    }

    pub(super) fn breakdowns(&mut self) {
        for (crash, mistake) in [
            (Crash::OtherInput, Mistake::ReadsOtherInput),
            (Crash::TooDeep, Mistake::TooDeep),
            (Crash::BadIndex, Mistake::BadIndex),
        ] {
            self.test(mistake, |seen| seen.shown_if(seen.passed || matches!(seen.seen, Seen::Crash(c) if *c == crash)));
        }
        let Some(Rule::Tour(method)) = self.rule else { return };
        let is_slow = |Case { size, start, .. }: Case| {
            method != Method::Search
                || [clockwise(), offsets()].iter().any(|order| {
                    Search::new(size, start, SLOW)
                        .run(&|board, from| choices(board, from, order))
                        == Outcome::GaveUp
                })
        };
        if self.shown.is_empty() {
            self.test(Mistake::SlowSearch(method), |seen| {
                seen.shown_if(
                    seen.passed
                        || matches!(seen.seen, Seen::Timeout)
                            && is_slow(seen.case),
                )
            });
        }
    }
}
