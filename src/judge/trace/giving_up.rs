//! A search that passes over a jump is wrong only if a tour goes that way.

use std::collections::BTreeSet;

use super::follow::GiveUp;
use super::{Account, End, Inquiry, Step, WrongStep, doer};
use crate::judge::causes::{
    ENOUGH_TO_SHOW_A_HABIT, Mistake, blind_knights,
};
use crate::judge::model_knight::{Knight, step};
use crate::lessons::board::Square;
use crate::words::directions;

const A_FEW_LINES: usize = 20;

impl Inquiry<'_> {
    pub(super) fn lost_tour(&self) -> Option<Account> {
        // A search that runs on may have passed over its tour long ago.
        // But a loop that swaps one walk for another may have kept the first for later.
        let may_come_back = self.stride().is_none()
            && self
                .trace
                .steps
                .iter()
                .any(|step| !step.is_mark() && step.site.is_new_object);
        let runs_on = self.was_stopped()
            && !self.followed.has_restarted
            && !may_come_back;
        // Calls that go deep with no mark to show for it have a board that is not seen.
        let depths = BTreeSet::from_iter(
            self.recording.calls.iter().map(|call| call.depth),
        );
        let is_elsewhere = self.followed.marks == 1 && depths.len() > 2;
        if !self.has_given_up() && !runs_on || is_elsewhere {
            return None;
        }
        // No pruning passes over the same jump every time, or counts short walks.
        let habit = || {
            let first = self.followed.give_ups.first()?;
            let is_habit = match self.recording.end {
                End::Whole => {
                    self.why_given_up(first.walk.len())
                        == [Mistake::OneShort]
                }
                _ => !self.blind_spots().is_empty(),
            };
            is_habit.then_some((first, first.untried[0], String::new()))
        };
        let loss =
            self.first_loss().map(|loss| self.first_of_its_kind(loss));
        let (give_up, to, proof) = loss.or_else(habit)?;
        let suspects = self.why_given_up(give_up.walk.len());
        if suspects.contains(&Mistake::CountLost) {
            let remark = Some("The search comes to the last jump of a tour, but that tour is not in the count.".into());
            return Some(Account { wrong: None, remark, suspects });
        }
        if give_up.at == self.trace.steps.len() {
            let walk = self.trace.walk_after(give_up.at);
            if let Some(account) = self.blocked_by_its_marks(&walk) {
                return Some(account);
            }
        }
        let wrong = Some(self.passed_over(give_up, to, &proof));
        Some(Account { wrong, remark: None, suspects })
    }

    fn passed_over(
        &self,
        give_up: &GiveUp,
        to: Square,
        proof: &str,
    ) -> WrongStep {
        let walk = self.trace.walk_after(give_up.at);
        let length = give_up.walk.len();
        // A search that looks ahead may have one line for that, and another for giving up.
        let unmark = self.trace.steps.get(give_up.at).filter(|one| {
            !self.followed.looks_ahead
                || !one.site.is_new_object
                    && self.trace.steps.iter().all(|step| {
                        step.is_mark() || step.site.line == one.site.line
                    })
        });
        let stride = self.stride();
        let mark = walk[length - 1];
        let depth = self.depth_of_call(&mark);
        let returned = stride.and_then(|_| self.return_from(depth, &mark));
        let last_step = &self.trace.steps[self.trace.steps.len() - 1];
        let is_as_deep = |one: &&Step| one.site.depth >= mark.site.depth;
        let returned = match self.recording.calls.first() {
            Some(first) if length == 1 => {
                self.return_from(first.depth, &mark)
            }
            _ if stride.is_some() => returned,
            // A loop's own return comes only once the whole search is over.
            _ if self
                .trace
                .steps
                .get(give_up.at)
                .is_some_and(|one| is_as_deep(&one)) =>
            {
                None
            }
            _ => self
                .own_return(last_step)
                .or_else(|| self.own_return(&mark).filter(|_| length == 1)),
        };
        // A return that comes after the next mark has had no part in this.
        let next = self.trace.steps[give_up.at..]
            .iter()
            .find(|step| step.is_mark());
        let returned = returned.filter(|one| {
            next.is_none_or(|next| one.site.time <= next.site.time)
        });
        // A function that only sets the start up returns long before the answer.
        let returned = returned.filter(|one| {
            self.followed.marks > 1
                || !self.recording.calls.is_empty()
                || self.recording.printing.is_none_or(|site| {
                    site.time < one.site.time + A_FEW_LINES
                })
        });
        // What the search returns may be put in a variable of the same name.
        // And a loop that takes up another walk may have put this one by for later.
        let unmark = unmark.filter(|one| {
            let only_unmarks = || {
                self.trace
                    .marks()
                    .all(|mark| mark.site.line != one.site.line)
            };
            stride.is_some()
                || is_as_deep(one) && !one.site.is_new_object
                || next.is_some() && only_unmarks()
        });
        let line = returned
            .map(|one| one.site)
            .or(unmark.map(|step| step.site))
            .and_then(|site| site.line);
        let square = self.name(mark.square);
        let opening = match (line, mark.site.line) {
            (None, Some(line)) => format!(
                "Line {line} marks {square}, and the program is done with that square"
            ),
            _ => format!("{} gives up on {square}", doer(line)),
        };
        // The deeper calls may have ended with their marks on the board.
        let left = walk[length..].last().and_then(|last| {
            let line = self
                .return_from(last.site.depth, last)
                .filter(|_| stride.is_some())?
                .site
                .line?;
            Some(format!(
                "Line {line} returns with {} still marked. ",
                self.name(last.square)
            ))
        });
        let words = format!(
            "{}{opening} without marking {}, which {} unvisited and a jump away.{proof}",
            left.unwrap_or_default(),
            self.name(to),
            if walk.len() > length { "was" } else { "is" }
        );
        let words = match self.followed.marks {
            1 if self.trace.is_start_assumed => format!(
                "{} ends the search, and no mark was seen. Look at what its first call is given, and at all that runs before the first mark.",
                doer(line)
            ),
            1 => {
                words
                    + " No jump from there was seen, so look at all that runs before the first one."
            }
            _ => words,
        };
        let line = line.or(mark.site.line);
        let diagram =
            self.trace.drawn_passing(self.case.size, &walk, to, &square);
        WrongStep {
            follows_that_step: false,
            at: give_up.at,
            walk,
            line,
            also: None,
            words,
            diagram,
        }
    }

    /// If one mistake or one line accounts for the jumps that are passed over, the
    /// first of them is wrong too, though it may have lost no tour.
    fn first_of_its_kind<'g>(
        &'g self,
        (loss, to): (&'g GiveUp, Square),
    ) -> (&'g GiveUp, Square, String) {
        let first = &self.followed.give_ups[0];
        let line =
            |one: &GiveUp| self.passed_over(one, one.untried[0], "").line;
        // A search for closed tours mostly prunes, and may have been right to at first.
        let is_alike =
            !self.rule.check.is_closed() && line(first) == line(loss);
        let is_habit = !std::ptr::eq(first, loss)
            && (is_alike || self.why_given_up(loss.walk.len()).len() == 1)
            && !self.followed.looks_ahead;
        match loss.walk.last().filter(|_| is_habit) {
            Some(&later) => {
                let proof = format!(
                    " {} does the same on {}, and loses a tour.",
                    if first.at < loss.at { "Later it" } else { "It" },
                    self.name(later)
                );
                (first, first.untried[0], proof)
            }
            None => (loss, to, " A tour goes that way.".into()),
        }
    }

    /// A slip that lets a wrong jump through has often shut a right one out first.
    pub(super) fn lost_before(
        &self,
        at: usize,
        later: &str,
        suspects: &[Mistake],
    ) -> Option<Account> {
        let table = self.table();
        let is_of_table = matches!(
            suspects,
            [Mistake::RepeatsItself | Mistake::JumpTable(_)]
        );
        let mut earlier =
            self.followed.give_ups.iter().take_while(|one| one.at < at);
        let never_taken = earlier.find_map(|one| {
            let from = *one.walk.last()?;
            let is_lost = |to: &&Square| !table.contains(&step(from, **to));
            let to = *one.untried.iter().find(is_lost)?;
            Some((
                one,
                to,
                format!(
                    " It was never seen to take that jump, {}.",
                    directions(step(from, to))
                ),
            ))
        });
        let (give_up, to, proof) =
            never_taken.filter(|_| is_of_table).or_else(|| {
                let (loss, to) =
                    self.first_loss().filter(|loss| loss.0.at < at)?;
                Some((loss, to, " A tour goes that way.".into()))
            })?;
        let mut wrong = self.passed_over(give_up, to, &proof);
        wrong.words += &format!(
            " Later, {}{}",
            later[..1].to_lowercase(),
            &later[1..]
        );
        Some(Account {
            wrong: Some(wrong),
            remark: None,
            suspects: suspects.into(),
        })
    }

    /// The knights that overlook just the jumps that it passes over.
    fn blind_spots(&self) -> Vec<Mistake> {
        let mut suspects = Vec::new();
        for (mistake, knight) in blind_knights() {
            if !suspects.contains(&mistake) && self.fits(&knight) {
                suspects.push(mistake);
            }
        }
        suspects
    }

    fn why_given_up(&self, length: usize) -> Vec<Mistake> {
        let followed = &self.followed;
        // Any model fits a search that has hardly moved.
        if followed.marks < 4 {
            return Vec::new();
        }
        let mut suspects = self.blind_spots();
        // In a short search, a few lost jumps look like a lost edge or a lost side.
        let is_in_doubt = followed.marks < ENOUGH_TO_SHOW_A_HABIT
            && !suspects
                .iter()
                .any(|one| matches!(one, Mistake::JumpNeverTaken(_)));
        if (suspects.is_empty() || is_in_doubt)
            && self.fits(&Knight { jumps: self.table(), ..Knight::right() })
        {
            suspects.push(Mistake::JumpTable(None));
        }
        let tries_one = !followed.has_tried_another
            && followed
                .give_ups
                .iter()
                .all(|one| followed.lengths[one.walk.len() + 1] > 0);
        suspects.extend(tries_one.then_some(Mistake::NoBacktracking));
        let is_capped = followed.lengths[length + 1] == 0
            && followed.give_ups.iter().all(|one| one.walk.len() == length);
        match self.count() {
            _ if !is_capped => {}
            Some(count) if count == followed.lengths[length] => {
                suspects.push(Mistake::OneShort)
            }
            // A right count may leave the last square unmarked.
            Some(_) if length + 1 == self.case.size.area() => suspects
                .extend([Mistake::NeverFinishes, Mistake::CountLost]),
            // It counts something, so its test does come true.
            Some(1..) => suspects.push(Mistake::OneShort),
            _ => suspects.push(Mistake::NeverFinishes),
        }
        suspects
    }
}
