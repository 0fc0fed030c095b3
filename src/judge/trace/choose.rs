//! Chooses among the variables that begin as a walk. The one that keeps the
//! rules for longest says where the knight went.

use super::follow::{Flaw, GiveUp, follow};
use super::{Account, End, Inquiry, Recording, Step, Trace, wrapped};
use crate::judge::causes::Mistake;
use crate::judge::model_knight::Knight;
use crate::judge::outcome::Outcome;
use crate::judge::{Case, Check, Rule};
use crate::lessons::destinations::is_jump;

/// Also gives the account of two variables that disagree, if they do.
pub fn choose<'a>(
    rule: Rule,
    outcome: &'a Outcome,
    recording: &'a Recording,
) -> (Inquiry<'a>, Option<Account>) {
    let inquiry = |trace: &'a Trace| {
        let mut case: Case = outcome.case;
        // A closed tour goes through every square, so it may be sought from the corner.
        let first = trace.steps[0].square;
        if case.is_start_free
            || rule.check.is_closed() && first == case.size.square(0)
        {
            case.start = first;
        }
        let is_whole = recording.end == End::Whole && !trace.is_lost;
        let mut followed =
            follow(rule.check, &case, &Knight::right(), trace, is_whole);
        let area = case.size.area();
        let has_another_fault = followed.flaw.is_some()
            || followed
                .give_ups
                .iter()
                .any(|one| one.walk.len() + 1 < area);
        if matches!(rule.check, Check::Count { .. })
            && followed.lengths[area] == 0
            && has_another_fault
        {
            followed.spare_last_square();
        }
        Inquiry { rule, case, outcome, recording, trace, followed }
    };
    let mut all: Vec<_> = recording.traces.iter().map(inquiry).collect();
    // A board that is filled in after the search would hide what went wrong.
    let first_flaw = all.iter().map(Inquiry::time_of_flaw).min();
    all.retain(|one| {
        let steps = &one.trace.steps;
        let has_searched = steps
            .windows(2)
            .any(|two| !two[0].is_mark() && two[1].is_mark());
        has_searched || Some(steps[0].site.time) <= first_flaw
    });
    let longer = all.iter().filter(|one| one.followed.marks > 2);
    let first_end = longer
        .filter_map(|one| Some(one.trace.steps.last()?.site.time))
        .min();
    all.sort_by_key(|one| {
        let trace = one.trace;
        let merit = (
            one.followed.marks,
            // A walk may be copied to a board once the search is over.
            Some(trace.steps[0].site.time) <= first_end,
            !trace.is_start_assumed,
            !trace.is_lost,
            trace.is_numbered(),
            // A cache of each square's jumps grows as the walk does, but never shrinks.
            trace.steps.iter().any(|step| !step.is_mark()),
        );
        // One board may have two names, and the older saw the start being marked.
        (std::cmp::Reverse(merit), trace.steps[0].site.time)
    });
    let leader = all.remove(0);
    if let Some(account) =
        all.iter().find_map(|one| one.never_frees(&leader))
    {
        return (leader, Some(account));
    }
    // Once a tour is thrown away, the variables may well fall out of step.
    let lost_tour = leader.thrown_away().and(leader.followed.tours.first());
    let until = lost_tour.map_or(leader.time_of_flaw(), |&full| {
        leader.trace.steps[full].site.time
    });
    all.retain(|other| {
        // The board may take a negative index just before the path does.
        let is_the_same_step = other.followed.marks
            == leader.followed.marks
            && matches!(other.followed.flaw, Some((_, Flaw::OffBoard)));
        (other.time_of_flaw() < until || is_the_same_step)
            && other.keeps_up_with(&leader)
    });
    let Some(other) = all.into_iter().min_by_key(Inquiry::time_of_flaw)
    else {
        return (leader, None);
    };
    match other.stale_mark(&leader) {
        Some(account) => (leader, Some(account)),
        None => (other, None),
    }
}

impl Inquiry<'_> {
    fn time_of_flaw(&self) -> usize {
        let flaw = self.followed.flaw;
        flaw.map_or(usize::MAX, |(at, _)| self.trace.steps[at].site.time)
    }

    /// Whether it records the same search, so that its own flaw matters.
    fn keeps_up_with(&self, leader: &Inquiry) -> bool {
        let Some((at, flaw)) = self.followed.flaw else { return false };
        let pairs = self.trace.marks().zip(leader.trace.marks());
        let shared =
            pairs.take_while(|(a, b)| a.square == b.square).count();
        let own = self.followed.marks;
        // A list of choices takes in a wrong square just before the board does.
        if own == leader.followed.marks
            && leader.followed.flaw.is_some_and(|one| one.1 == flaw)
        {
            return false;
        }
        // Old numbers do no harm on a board where they are written over.
        let is_written_over = self.trace.is_numbered()
            && self.trace.steps.iter().all(|step| step.is_mark())
            && self.trace.marks().count()
                > self.trace.walk_after(self.trace.steps.len()).len()
            && !leader
                .followed
                .give_ups
                .first()
                .is_some_and(|one| self.blocks(leader, one));
        let is_rewritten = self.trace.steps[at - usize::from(at > 0)]
            .square
            == self.trace.steps[at].square;
        match flaw {
            Flaw::NoJump => shared > own && !is_written_over,
            Flaw::SharedRows => true,
            // The leader had no place for that start, and so the right one was assumed.
            Flaw::WrongStart => {
                let opening = |one: &Inquiry| {
                    Vec::from_iter(
                        one.opening()
                            .iter()
                            .skip(1)
                            .map(|mark| mark.square),
                    )
                };
                leader.trace.is_start_assumed
                    && opening(self).len() == 2
                    && opening(self) == opening(leader)
            }
            // A count of the jumps tried from each square goes up where it stands.
            Flaw::Misnumbered { .. } => {
                let mut twos = self.trace.steps.windows(2);
                shared > own
                    && !twos.any(|two| {
                        two[0].square == two[1].square
                            && two[0]
                                .number()
                                .is_some_and(|n| two[1].number() > Some(n))
                    })
            }
            Flaw::FromUnmarked => shared > own,
            Flaw::StartUnmarked => shared >= own.min(leader.followed.marks),
            Flaw::NotLatest => shared >= own,
            // A path shows a square that a board wraps round, or has no place for.
            Flaw::OffBoard => {
                let aim = self.trace.steps[at].square;
                let next = self.trace.steps.get(at + 1);
                shared == own
                    && match leader.trace.marks().nth(own) {
                        Some(mark) => {
                            mark.square == wrapped(self.case.size, aim)
                        }
                        None => next.is_some_and(|next| {
                            next.is_mark() && is_jump(aim, next.square)
                        }),
                    }
            }
            Flaw::OnMarked => {
                shared >= own
                    && (!is_rewritten
                        || self.trace.steps[at]
                            .number()
                            .is_some_and(|n| n <= 0))
            }
            _ => false,
        }
    }

    /// It has marks on the squares that the leader passes over as if they were not free.
    fn blocks(&self, leader: &Inquiry, give_up: &GiveUp) -> bool {
        leader.trace.steps.get(give_up.at).is_some_and(|unmark| {
            let walk = self.trace.walk_after(self.step_at(unmark.site) + 1);
            give_up
                .untried
                .iter()
                .all(|&to| walk.iter().any(|mark| mark.square == to))
        })
    }

    /// It has the leader's marks and none of its unmarks, and so ends the search.
    fn never_frees(&self, leader: &Inquiry) -> Option<Account> {
        let square = |mark: &Step| mark.square;
        let is_in_the_way = self.followed.flaw.is_none()
            && leader.has_given_up()
            && leader.thrown_away().is_none()
            && self
                .trace
                .steps
                .iter()
                .map(square)
                .eq(leader.trace.marks().map(square))
            && leader
                .first_loss()
                .is_some_and(|loss| self.blocks(leader, loss.0));
        let at =
            leader.trace.steps.iter().position(|step| !step.is_mark())?;
        is_in_the_way.then(|| self.keeps(leader, at))
    }

    /// The leader took a square back, and this variable did not.
    fn stale_mark(&self, leader: &Inquiry) -> Option<Account> {
        let (flawed, Flaw::NoJump | Flaw::NotLatest) = self.followed.flaw?
        else {
            return None;
        };
        let square = self.trace.walk_after(flawed).last()?.square;
        let steps = &leader.trace.steps;
        let at = steps.iter().rposition(|step| {
            step.square == square && step.site.time <= self.time_of_flaw()
        })?;
        let is_stale =
            !steps[at].is_mark() && self.followed.flaw?.1 == Flaw::NoJump;
        is_stale.then(|| self.keeps(leader, at))
    }

    fn keeps(&self, leader: &Inquiry, unmark: usize) -> Account {
        let step = leader.trace.steps[unmark];
        let words = format!(
            "{} in `{}`, but `{}` keeps it as visited.",
            step.unmarking(self.case.size),
            leader.trace.name,
            self.trace.name
        );
        leader.blame(
            unmark,
            step.site.line,
            words,
            &[Mistake::NotUnmarking],
        )
    }
}
