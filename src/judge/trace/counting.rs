//! A count that comes to its tours, and still prints the wrong number.

use super::tally::bringing;
use super::{Account, End, Inquiry, Site, Step, Sum, Tally, doer};
use crate::judge::Check;
use crate::judge::causes::Mistake;
use crate::words::{counted, number};

impl Inquiry<'_> {
    pub(super) fn wrong_count(&self) -> Option<Account> {
        let account = self.lost_tour().or_else(|| self.lost_count())?;
        let at = |one: &Account| one.wrong.as_ref().map(|wrong| wrong.at);
        let slip = || {
            self.wrong_tally()
                .into_iter()
                .chain(self.wrong_return())
                .min_by_key(at)
        };
        let wrong = match account.suspects[..] {
            // A short walk may be counted before any tour is lost by it.
            [Mistake::OneShort] => self
                .counts_too_soon()
                .or_else(slip)
                .filter(|one| at(one) <= at(&account)),
            _ if account.suspects.contains(&Mistake::CountLost) => {
                return slip().or(Some(account));
            }
            _ => None,
        };
        let wrong = wrong.and_then(|one| one.wrong).or(account.wrong);
        Some(Account { wrong, ..account })
    }

    /// What a replay says of the count, and after which step.
    pub(super) fn commentary(&self) -> Vec<(usize, String)> {
        let stops_short = self.count().is_some()
            && self.followed.lengths[self.case.size.area()] == 0;
        let finishes =
            self.followed.finishes.iter().filter(|_| stops_short);
        let ends = finishes.map(|&at| {
            (at, format!("One more jump ends a {}", self.kind_of_tour()))
        });
        let counts =
            self.countings().into_iter().filter(|_| !self.trace.is_lost);
        // A call is matched to its square by depth, so the deepest mark must have one.
        let deepest_mark =
            self.trace.marks().max_by_key(|mark| mark.site.depth);
        let is_returned = self.running_total().is_none()
            && deepest_mark.is_some_and(|mark| {
                let depth = self.depth_of_call(mark);
                self.recording.counts.iter().any(|one| one.0.depth >= depth)
            });
        let said = counts.filter_map(|(site, count, words)| {
            let mark =
                self.walk_counted_at(site).map(|at| self.trace.steps[at]);
            // A call may be turned away before it marks anything.
            let words = match mark.filter(|mark| {
                is_returned && self.depth_of_call(mark) == site.depth
            }) {
                Some(mark) => {
                    format!("{words} for {}", self.name(mark.square))
                }
                None if count != 0 => words,
                None => return None,
            };
            Some((self.step_at(site), words))
        });
        ends.chain(said).collect()
    }

    /// Each change to its count, in words, if the count could be found.
    fn countings(&self) -> Vec<(Site, i64, String)> {
        let counts = &self.recording.counts;
        let is_returned = counts
            .last()
            .is_some_and(|last| u64::try_from(last.1).ok() == self.count());
        let (values, verb) = match self.running_total() {
            Some(Tally { name, values }) => (&values[1..], bringing(name)),
            None if is_returned => (&counts[..], "returns".into()),
            None => return Vec::new(),
        };
        let words = |&(site, count): &(Site, i64)| {
            (site, count, format!("{} {verb} {count}", doer(site.line)))
        };
        values.iter().map(words).collect()
    }

    /// The latest mark whose call has not yet returned.
    fn walk_counted_at(&self, site: Site) -> Option<usize> {
        let counts = &self.recording.counts;
        let earlier =
            &counts[..counts.partition_point(|one| one.0.time < site.time)];
        let mut returns = earlier.iter().rev().peekable();
        // A running total has no depth.
        let mut deepest =
            if site.depth == 0 { usize::MAX } else { site.depth };
        let mut is_waiting = |mark: &Step| {
            while let Some(one) =
                returns.next_if(|one| one.0.time > mark.site.time)
            {
                deepest = deepest.min(one.0.depth.saturating_sub(1));
            }
            self.depth_of_call(mark) <= deepest
        };
        let steps = &self.trace.steps[..=self.step_at(site)];
        steps.iter().rposition(|step| step.is_mark() && is_waiting(step))
    }

    fn counts_too_soon(&self) -> Option<Account> {
        let (site, _, words) =
            self.countings().into_iter().find(|one| one.1 != 0)?;
        let at = self.walk_counted_at(site)?;
        let left =
            self.case.size.area() - self.trace.walk_after(at + 1).len();
        let words = format!(
            "{words} for this walk, which leaves {} unmarked.",
            counted(left, "square")
        );
        (left > 0).then(|| self.after(at, site.line, words, &[]))
    }

    pub(super) fn kind_of_tour(&self) -> &'static str {
        if self.rule.check.is_closed() { "closed tour" } else { "tour" }
    }

    fn lost_count(&self) -> Option<Account> {
        let Check::Count { judge, .. } = self.rule.check else {
            return None;
        };
        let (printed, tours) =
            (self.count()?, self.followed.tours.len() as u64);
        let is_right = self.recording.end == End::Whole
            && !self.trace.is_lost
            && judge(&self.case, tours).is_empty();
        let opening = match is_right {
            true => "The search comes to",
            false if tours > printed => {
                "While it was watched, the search came to"
            }
            false => return None,
        };
        let remark = format!(
            "{opening} {}, but {} is printed.",
            counted(tours, self.kind_of_tour()),
            number(printed)
        );
        if let Some(account) =
            self.right_total(printed).filter(|_| is_right)
        {
            return Some(account);
        }
        let suspects = vec![Mistake::CountLost];
        // Only a count of 0 shows which tour is the first to be left out.
        let first = self.followed.tours.first().filter(|_| printed == 0);
        // On a board of one square, a mark and a blank look alike.
        let is_seen =
            |&&full: &&usize| full > 0 || !self.trace.is_a_variable();
        let Some(&full) = first.filter(is_seen) else {
            return Some(Account {
                wrong: None,
                remark: Some(remark),
                suspects,
            });
        };
        let line = self.trace.steps[full].site.line;
        let words = format!(
            "{} fills the board, and that tour is not in the count. {remark}",
            doer(line)
        );
        Some(self.after(full, line, words, &suspects))
    }

    /// A call is worth what its own calls returned, and 1 more if it ends a tour.
    fn wrong_return(&self) -> Option<Account> {
        let counts = &self.recording.counts;
        // Otherwise the count is kept elsewhere, and these numbers are not it.
        if u64::try_from(counts.last()?.1).ok() != self.count() {
            return None;
        }
        let (steps, tours) = (&self.trace.steps, &self.followed.tours);
        let kind = self.kind_of_tour();
        let blame = |at, site: Site, words| {
            Some(self.after(at, site.line, words, &[Mistake::CountLost]))
        };
        let mut waiting: Vec<(Site, i64)> = Vec::new();
        let mut tours_counted = 0;
        for &(site, count) in counts {
            let inner =
                waiting.partition_point(|one| one.0.depth <= site.depth);
            let parts = waiting.split_off(inner);
            let sum = added(&parts);
            waiting.push((site, count));
            if count == sum {
                continue;
            }
            let said = format!("{} returns {count}", doer(site.line));
            if let Some(account) =
                self.wrong_sum(&parts, site).filter(|_| sum != 0)
            {
                return Some(account);
            } else if sum != 0 {
                let words = format!(
                    "{said}, but the calls that it made returned {sum} in all."
                );
                return Some(self.count_lost(site, words));
            }
            let at = self.walk_counted_at(site)?;
            let is_tour = tours.contains(&at)
                || self.followed.finishes.contains(&at)
                    && self.followed.lengths[self.case.size.area()] == 0;
            if is_tour && count == 1 {
                tours_counted += 1;
            } else if tours_counted > 0 {
                // A running total may be handed from call to call.
                return self.too_many(counts, "returns");
            } else {
                let worth = if is_tour { "one" } else { "no" };
                return blame(
                    at,
                    site,
                    format!(
                        "{said} for this walk, which is {worth} {kind}."
                    ),
                );
            }
        }
        let (full, site) = tours.iter().find_map(|&full| {
            let (mark, depth) =
                (steps[full], self.depth_of_call(&steps[full]));
            let &(site, count) = counts.iter().find(|(site, _)| {
                site.time >= mark.site.time && site.depth <= depth
            })?;
            (count == 0).then_some((full, site))
        })?;
        let words = format!(
            "{} returns 0 for this walk, which is one {kind}.",
            doer(site.line)
        );
        blame(full, site, words)
    }

    /// The first line of a call that puts its total out of step with those parts.
    fn wrong_sum(
        &self,
        parts: &[(Site, i64)],
        end: Site,
    ) -> Option<Account> {
        // The call began after the last return from its depth.
        let first = parts.first()?.0.time;
        let mut earlier = self.recording.counts.iter().map(|one| one.0);
        let before = earlier
            .rfind(|site| site.time < first && site.depth <= end.depth);
        let during = before.map_or(0, |site| site.time + 1)..=end.time;
        let own = |one: &&Sum| {
            one.site.depth == end.depth && during.contains(&one.site.time)
        };
        self.recording.sums.iter().filter(own).find_map(|Sum { site, name, total }| {
            let due = added(&parts[..parts.partition_point(|one| one.0.time <= site.time)]);
            let it = doer(site.line);
            let words = match site.time < first {
                true => format!("{it} starts `{name}` at {total}, before any of its calls has returned. A sum starts at 0."),
                false => format!("{it} makes `{name}` {total}, but the calls that it sums have so far returned {due} in all."),
            };
            (*total != due).then(|| self.count_lost(*site, words))
        })
    }
}

fn added(counts: &[(Site, i64)]) -> i64 {
    counts.iter().fold(0, |sum, one| one.1.saturating_add(sum))
}
