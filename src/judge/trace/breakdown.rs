//! A run that crashes or hangs, though its marks keep the rules.

use super::{Account, End, Inquiry, Step};
use crate::judge::causes::{Crash, Mistake, Observed};
use crate::judge::{Check, Kind};
use crate::words::counted;

impl Inquiry<'_> {
    /// A function gave `None`, and the caller crashed on it, or printed it.
    pub(super) fn none_used(&self) -> Option<Account> {
        let judged = &self.outcome.judged;
        let answer = self.recording.calls.first().and_then(|call| {
            self.return_from(call.depth, &self.trace.steps[0])
        });
        let is_printed = self.fault() == Some(Kind::Unreadable)
            && answer.is_some_and(|one| one.gives_none.is_some());
        if !is_printed
            && !matches!(judged.observed, Observed::Crash(Crash::Null))
        {
            return None;
        }
        // `None` is a fair way to say that there is no tour.
        let is_a_no = matches!(self.rule.check, Check::Tour { .. })
            && self.followed.tours.is_empty();
        if is_a_no || self.recording.end != End::Whole {
            return None;
        }
        let mut returns = self.recording.returns.iter().rev();
        let (site, name) = returns
            .find_map(|one| Some((one.site, one.gives_none.as_ref()?)))?;
        let at = self.step_at(site);
        let words = format!(
            "`{name}` returns `None` at line {}. A Python function gives that when it ends with no value to return.",
            site.line?
        );
        self.rule
            .method
            .backtracks()
            .then(|| self.after(at, site.line, words, &[]))
    }

    /// Nothing went wrong on the board before it, so the crash is the wrong step.
    pub(super) fn crash(&self) -> Option<Account> {
        let line = self.outcome.judged.findings.first()?.line?;
        let is_seen = self.has_crashed()
            && self.recording.end == End::Whole
            && !self.trace.is_lost
            && !self.followed.has_restarted;
        let last_mark = self.trace.steps.iter().rposition(Step::is_mark)?;
        let (at, words) = if self.followed.tours.last() == Some(&last_mark)
        {
            (
                last_mark,
                format!(
                    "Its walk came to every square, and then line {line} crashed."
                ),
            )
        } else if last_mark == 0 {
            (
                0,
                format!(
                    "Line {line} crashes, and no jump from the start has shown on the board."
                ),
            )
        } else {
            let at = self.trace.steps.len() - 1;
            let when = match self.trace.walk_after(at + 1).last() {
                Some(mark) => format!(
                    "while the latest mark is on {}",
                    self.name(mark.square)
                ),
                None => "while no square is marked".into(),
            };
            (at, format!("Line {line} crashes {when}."))
        };
        is_seen.then(|| self.after(at, Some(line), words, &[]))
    }

    pub(super) fn stalled(&self) -> Option<Account> {
        let at = self.trace.steps.len() - 1;
        let line = match self.recording.end {
            _ if !self.was_stopped()
                || self.trace.is_lost
                || self.followed.has_restarted =>
            {
                return None;
            }
            End::Limit(site)
                if self.trace.steps[at].site.time < site.time / 2 =>
            {
                site.line
            }
            End::Killed => None,
            _ => return None,
        };
        let place = line.map_or(String::new(), |line| {
            format!(" It was still going round line {line}.")
        });
        let words = format!(
            "After this, the board stops changing, but the program runs on.{place}"
        );
        Some(self.after(at, line, words, &[]))
    }

    pub(super) fn right_so_far(&self) -> Option<Account> {
        let is_doubtful = self.trace.is_lost || self.followed.has_restarted;
        let is_right = !is_doubtful
            && self.rule.method.backtracks()
            && self.followed.marks >= 4
            && matches!(self.recording.end, End::Limit(_))
            && self.first_loss().is_none();
        let remark = format!(
            "It was watched for {}, and each is on a free square a jump away. What it did later was not seen.",
            counted(self.followed.marks, "mark")
        );
        let is_slow = self.was_stopped() && !self.rule.check.is_closed();
        is_right.then(|| Account {
            wrong: None,
            remark: Some(remark),
            suspects: Vec::from_iter(
                is_slow.then_some(Mistake::SlowSearch),
            ),
        })
    }
}
