//! A count that is kept as a running total. It must keep step with the tours.

use super::{Account, Inquiry, Site, Tally, doer};
use crate::judge::causes::Mistake;
use crate::words::counted;

/// What a line does to the variable of this name, before its new total.
pub fn bringing(name: &str) -> String {
    format!("brings the count in `{name}` to")
}

impl Inquiry<'_> {
    pub(super) fn running_total(&self) -> Option<&Tally> {
        let mut fitting = self
            .recording
            .tallies
            .iter()
            .filter(|one| self.is_the_count(one));
        fitting.next().filter(|_| fitting.next().is_none())
    }

    pub(super) fn wrong_tally(&self) -> Option<Account> {
        let Tally { name, values } = self.running_total()?;
        let falls = values
            .windows(2)
            .find(|two| two[1].1 < two[0].1)
            .and_then(|two| {
                let [(_, from), (site, to)] = *two else { return None };
                let words = format!(
                    "{} takes `{name}` back from {from} to {to}.",
                    doer(site.line)
                );
                Some(self.count_lost(site, words))
            });
        let accounts = [
            self.too_many(values, &bringing(name)),
            falls,
            self.left_out(name, values),
        ];
        accounts
            .into_iter()
            .flatten()
            .min_by_key(|one| one.wrong.as_ref().map(|wrong| wrong.at))
    }

    /// It ends on the number that is printed, and either never falls, or first
    /// rises at the first tour. A loop's variable does neither.
    fn is_the_count(&self, Tally { values, .. }: &Tally) -> bool {
        let [(_, first), (rise, second), ..] = values[..] else {
            return false;
        };
        let (last, total) = values[values.len() - 1];
        let first_tour = self.followed.tours.first();
        u64::try_from(total).ok() == self.count()
            && (0..=1).contains(&first)
            && self.step_at(last) > 0
            && (values.is_sorted_by_key(|one| one.1)
                || second > first
                    && first_tour == Some(&self.step_at(rise)))
    }

    /// The first of these totals that is more than the tours so far.
    pub(super) fn too_many(
        &self,
        totals: &[(Site, i64)],
        verb: &str,
    ) -> Option<Account> {
        totals.iter().find_map(|&(site, total)| {
            let so_far = self.tours_by(site);
            (total > so_far as i64).then(|| {
                let found = match so_far {
                    0 => format!("no {}", self.kind_of_tour()),
                    _ => format!(
                        "only {}",
                        counted(so_far, self.kind_of_tour())
                    ),
                };
                let words = format!(
                    "{} {verb} {total}, when the search has found {found}.",
                    doer(site.line)
                );
                self.count_lost(site, words)
            })
        })
    }

    /// The first tour that leaves the total as it was, after others have raised it.
    fn left_out(
        &self,
        name: &str,
        values: &[(Site, i64)],
    ) -> Option<Account> {
        let tours = &self.followed.tours;
        // With any other history, it is not plain which tour is left out.
        let (&(site, total), rises) = (values.last()?, &values[1..]);
        let place = rises.len();
        let full = *tours.get(place).filter(|_| self.is_in_step(rises))?;
        let words = format!(
            "This is {} number {}, but `{name}` stays at {total}. {} counted the one before.",
            self.kind_of_tour(),
            place + 1,
            doer(site.line)
        );
        Some(self.after(full, site.line, words, &[Mistake::CountLost]))
    }

    /// A variable keeps step with every tour, and something else is printed.
    pub(super) fn right_total(&self, printed: u64) -> Option<Account> {
        let tours = self.followed.tours.len();
        let mut tallies = self.recording.tallies.iter();
        let Tally { name, values } = tallies.find(|one| {
            tours > 1
                && one.values.len() == tours + 1
                && self.is_in_step(&one.values[1..])
        })?;
        let site = values[tours].0;
        let words = format!(
            "{} brings `{name}` to {tours}, which is right, but {printed} is printed. See that this very variable is the one that is returned and printed.",
            doer(site.line)
        );
        Some(self.count_lost(site, words))
    }

    /// Each of these totals is one more than the last, and is made at a new tour.
    fn is_in_step(&self, rises: &[(Site, i64)]) -> bool {
        (1..).zip(rises).all(|(n, &(site, total))| {
            total == n && self.tours_by(site) as i64 == n
        })
    }

    /// The most tours that a right count may hold at that time.
    fn tours_by(&self, site: Site) -> usize {
        let now = self.step_at(site);
        self.followed.finishes.partition_point(|&at| at <= now)
    }

    pub(super) fn count_lost(&self, site: Site, words: String) -> Account {
        self.after(
            self.step_at(site),
            site.line,
            words,
            &[Mistake::CountLost],
        )
    }
}
