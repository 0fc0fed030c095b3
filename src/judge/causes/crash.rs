//! Mistakes that show as a crash or a timeout.

use super::{CauseSearch, Fit, Mistake, Observed, allowed_if};
use crate::answer::Answer;
use crate::judge::{Case, Check, Method};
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

impl CauseSearch<'_> {
    /// It finishes a tour, or else it crashes.
    pub(super) fn no_dead_end_test(&mut self) {
        let has_toured = self.cases.iter().any(|seen| seen.passed);
        let is_walk = matches!(self.check, Some(Check::Walk(..)));
        self.test(Mistake::NoDeadEndTest, |seen| match seen.observed {
            _ if !is_walk => Fit::Refuted,
            Observed::Crash(Crash::NoChoice) => Fit::Shown,
            Observed::Crash(Crash::BadIndex | Crash::Null)
                if has_toured =>
            {
                Fit::Shown
            }
            Observed::Answer(Answer::Walk(reading)) => {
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
            self.test(mistake, |seen| seen.shown_if(seen.passed || matches!(seen.observed, Observed::Crash(c) if *c == crash)));
        }
        let Some(Check::Tour { closed }) = self.check else { return };
        let is_build = self.method == Some(Method::Build);
        let is_slow = |Case { size, start, .. }: Case| {
            closed
                || is_build
                || [clockwise(), offsets()].iter().any(|order| {
                    Search::new(size, start, SLOW)
                        .run(&|board, from| choices(board, from, order))
                        == Outcome::GaveUp
                })
        };
        if self.shown.is_empty() {
            self.test(
                if is_build {
                    Mistake::SearchForABuild
                } else {
                    Mistake::SlowSearch
                },
                |seen| {
                    seen.shown_if(
                        seen.passed
                            || matches!(seen.observed, Observed::Timeout)
                                && is_slow(seen.case),
                    )
                },
            );
        }
    }
}
