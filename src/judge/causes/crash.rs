//! Mistakes that show as a crash.

use super::{CauseSearch, Fit, Mistake, Observed, allowed_if};
use crate::answer::Answer;
use crate::judge::Check;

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
    }
}
