//! A search for one tour that comes to the right answer, and prints another.

use super::{Account, End, Inquiry, Site, Step, doer};
use crate::judge::{Check, Kind};
use crate::words::reasons::why_not;

impl Inquiry<'_> {
    pub(super) fn printing_after(&self, step: &Step) -> Option<Site> {
        self.recording.printing.filter(|site| site.time > step.site.time)
    }

    /// Every walk has been taken back, and what is left is printed for a tour.
    pub(super) fn no_tour_printed(&self) -> Option<Account> {
        let (steps, followed) = (&self.trace.steps, &self.followed);
        let at = steps.len() - 1;
        let is_over = self.recording.end == End::Whole
            && !self.trace.is_lost
            && followed.marks > 1
            && self.trace.walk_after(at + 1).len() <= 1;
        if !is_over
            || !followed.tours.is_empty()
            || self.printed()? > 1
            || self.first_loss().is_some()
        {
            return None;
        }
        let last =
            self.recording.returns.iter().rfind(|one| {
                one.site.depth >= self.opening()[0].site.depth
            });
        let line = last
            .map(|one| one.site)
            .filter(|site| site.time >= steps[at].site.time)
            .unwrap_or(steps[at].site)
            .line;
        let words = format!(
            "{} ends a search that has found no tour, but the program does not print `no tour`.",
            doer(line)
        );
        Some(self.after(at, line, words, &[]))
    }

    pub(super) fn misprinted(&self) -> Option<Account> {
        let Check::Tour { closed } = self.rule.check else { return None };
        let is_misprinted = match self.fault()? {
            // The search may be from that start too, and its board misread.
            Kind::WrongStart => {
                !self.trace.is_flipped && !self.trace.is_turned
            }
            kind => kind == Kind::Unreadable || self.printed().is_some(),
        };
        if !is_misprinted
            || self.recording.end != End::Whole
            || self.followed.marks < 4
        {
            return None;
        }
        let full = self.followed.tours.first().copied();
        let at = full.unwrap_or(self.trace.steps.len() - 1);
        let printing = self.printing_after(&self.trace.steps[at]);
        let Some(line) = printing.and_then(|site| site.line) else {
            let remark = "The search itself came to a right tour, so look at how that is stored and printed.";
            return full.map(|_| Account {
                remark: Some(remark.into()),
                ..Account::default()
            });
        };
        let is_exhausted = self.followed.give_ups.is_empty()
            && !self.trace.is_lost
            && why_not(self.case.size, self.case.start, closed).is_some();
        let words = match full {
            Some(_) => format!(
                "The search itself came to this tour, which is right, but what line {line} prints is not. Look at how the tour is stored, returned and printed."
            ),
            None if is_exhausted => format!(
                "The search has tried every walk, and found no tour, but line {line} prints something other than `no tour`."
            ),
            None => return None,
        };
        Some(self.after(at, Some(line), words, &[]))
    }
}
