//! A learner's own run, in the view that the lessons use.

use std::collections::HashSet;
use std::rc::Rc;

use super::follow::Flaw;
use super::{End, Inquiry, Seen, Step, WrongStep, doer, name};
use crate::judge::Check;
use crate::page::{Listing, Role, Scene, Stack};
use crate::replay::Replay;

/// A frame for each step, and one for the end.
#[derive(Clone)]
pub struct Rerun {
    seen: Rc<Seen>,
    listing: Option<Rc<Listing>>,
    /// The steps that are passed over.
    frameless: Rc<HashSet<usize>>,
    at: usize,
    walk: Vec<Step>,
}

impl Inquiry<'_> {
    /// Of a run that passes.
    pub(super) fn steps_worth_replaying(&self) -> usize {
        let (steps, followed) = (&self.trace.steps, &self.followed);
        let is_handed_back = |&full: &usize| {
            steps.get(full + 1).is_some_and(|next| next.site.is_new_object)
        };
        match (self.rule.check, followed.flaw, followed.tours.first()) {
            // The variable was misread, or it holds many walks at once.
            (Check::Map(_), Some((at, _)), _)
            | (
                _,
                Some((
                    at,
                    Flaw::NoJump
                    | Flaw::OffBoard
                    | Flaw::OnMarked
                    | Flaw::WrongStart,
                )),
                _,
            ) => at,
            // As a walk is handed back, the boards of the waiting calls are seen again.
            (Check::Tour { .. }, _, Some(full)) if is_handed_back(full) => {
                full + 1
            }
            (Check::Walk(..), ..) => (0..steps.len())
                .find(|at| is_handed_back(at) && !steps[at + 1].is_mark())
                .map_or(steps.len(), |last| last + 1),
            _ => steps.len(),
        }
    }
}

/// Between two walks, or when another board is taken up, marks go all at once.
/// Only the last to go is shown.
fn wipes(seen: &Seen) -> HashSet<usize> {
    let (mut wipes, mut walk, mut first) = (HashSet::new(), Vec::new(), 0);
    for (at, step) in seen.trace.steps.iter().enumerate() {
        step.apply(&mut walk);
        if step.is_mark() {
            first = at + 1;
        } else if walk.is_empty() && !seen.backtracks {
            wipes.extend(first..at);
        } else if at > first
            && step.site.is_new_object
            && seen.trace.steps[at - 1].site == step.site
        {
            wipes.insert(at - 1);
        }
    }
    wipes.retain(|&at| {
        seen.wrong.as_ref().is_none_or(|wrong| wrong.at != at)
    });
    wipes
}

impl Rerun {
    pub fn new(seen: Seen, listing: Option<Listing>) -> Rerun {
        let walk = seen.trace.walk_after(1);
        Rerun {
            frameless: Rc::new(wipes(&seen)),
            seen: Rc::new(seen),
            listing: listing.map(Rc::new),
            at: 0,
            walk,
        }
    }

    fn step(&self) -> Option<&Step> {
        self.seen.trace.steps.get(self.at)
    }

    fn wrong(&self) -> Option<&WrongStep> {
        self.seen.wrong.as_ref().filter(|wrong| wrong.at == self.at)
    }

    fn is_past_the_wrong_step(&self) -> bool {
        self.seen.wrong.as_ref().is_some_and(|wrong| wrong.at < self.at)
    }

    fn last_words(&self) -> String {
        let end = match self.seen.end {
            _ if self.seen.trace.is_lost => {
                "What the board did next could not be followed."
            }
            End::Whole => "The program ended.",
            _ => "The program went on, and was not watched further.",
        };
        let verdict = &self.seen.verdict;
        let Seen { trace, backtracks, case, remark, .. } = &*self.seen;
        let is_straight = *backtracks
            && self.seen.wrong.is_none()
            && !trace.is_lost
            && trace.steps.len() == case.size.area()
            && trace.steps.iter().all(Step::is_mark);
        let other = is_straight.then_some("To see a search go back, trace it on `--case 3x4:b3`, which has no tour.");
        let more = remark.as_deref().into_iter().chain(other);
        more.fold(format!("{end} {verdict}"), |all, words| {
            format!("{all} {words}")
        })
    }
}

impl Replay for Rerun {
    fn advance(&mut self) -> bool {
        // Calls are followed only as far as the wrong step.
        if self.step().is_none()
            || self.seen.trace.is_of_calls && self.wrong().is_some()
        {
            return false;
        }
        self.at += 1;
        if let Some(&step) = self.step() {
            step.apply(&mut self.walk);
        }
        !self.frameless.contains(&self.at) || self.advance()
    }

    fn words(&self) -> String {
        let Some(step) = self.step() else {
            return self.wrong().map_or(self.last_words(), |wrong| {
                format!("First wrong step: {}", wrong.words)
            });
        };
        let size = self.seen.case.size;
        let (it, square) = (doer(step.site.line), name(size, step.square));
        let done = match (step.is_mark(), self.walk.last()) {
            _ if self.at == 0 && self.seen.trace.is_start_assumed => {
                format!("The knight starts on {square}.")
            }
            _ if self.seen.trace.is_of_calls => {
                format!("{it} goes to {square}.")
            }
            (true, _) => {
                let visit = self.walk.len();
                let number = match step.number() {
                    Some(number) if number != visit as i64 => {
                        format!("with the number {number}")
                    }
                    _ => format!("as visit {visit}"),
                };
                let full = if self.walk.len() == size.area() {
                    " The board is full."
                } else {
                    ""
                };
                format!("{} {number}.{full}", step.marking(size))
            }
            (false, None) if !self.seen.backtracks => {
                "That walk is over.".into()
            }
            (false, back) if step.site.is_new_object => {
                let next = self.seen.trace.steps.get(self.at + 1);
                let is_whole = next
                    .is_none_or(|next| next.site.time != step.site.time);
                let earlier = &self.seen.trace.steps[..self.at];
                let mark =
                    earlier.iter().rfind(|mark| mark.square == step.square);
                let has_returned = mark
                    .is_some_and(|mark| mark.site.depth > step.site.depth);
                let board = &self.seen.trace.name;
                match back.map(|back| name(size, back.square)) {
                    Some(back) if is_whole && has_returned => format!(
                        "The call for {square} is over, and {} goes on from {back}.",
                        it.to_lowercase()
                    ),
                    Some(back)
                        if !self.is_past_the_wrong_step()
                            && self.wrong().is_none() =>
                    {
                        format!(
                            "{it} takes up another `{board}`, which has the same walk as far as {back}."
                        )
                    }
                    _ => format!(
                        "{it} takes up another `{board}`, without that visit to {square}."
                    ),
                }
            }
            // From then on, the marks no longer say where the knight is.
            (false, Some(_))
                if self.is_past_the_wrong_step()
                    || self.wrong().is_some() =>
            {
                format!("{it} takes {square} back.")
            }
            (false, Some(back)) => format!(
                "{it} takes {square} back, and the knight is on {} again.",
                name(size, back.square)
            ),
            (false, None) => {
                format!("{it} takes {square} back, and the board is empty.")
            }
        };
        match self.wrong() {
            Some(wrong)
                if !wrong.follows_that_step
                    && wrong.line == step.site.line
                    && wrong.words.starts_with(&it)
                    || wrong.walk.len() > self.walk.len() =>
            {
                format!("First wrong step: {}", wrong.words)
            }
            Some(wrong) => {
                format!("{done} First wrong step: {}", wrong.words)
            }
            None => {
                let all = self.seen.countings.iter();
                all.filter(|one| one.0 == self.at)
                    .fold(done, |all, one| format!("{all} {}.", one.1))
            }
        }
    }

    fn scene(&self) -> Scene {
        let size = self.seen.case.size;
        let mut diagram = self.seen.trace.drawn(size, &self.walk);
        let is_rewind = self.seen.backtracks || !self.walk.is_empty();
        if let Some(step) =
            self.step().filter(|step| !step.is_mark() && is_rewind)
        {
            diagram = diagram
                .put(step.square, "x", Role::Marked)
                .explain(Role::Marked, "just taken back");
        }
        let latest = self.step().or(self.seen.trace.steps.last());
        let line = latest.and_then(|step| step.site.line);
        let (diagram, line) =
            self.wrong().map_or((diagram, line), |wrong| {
                (wrong.diagram.clone(), wrong.line.or(line))
            });
        let call = |(place, mark): (usize, &Step)| {
            let line = mark
                .site
                .line
                .map_or(String::new(), |line| format!("line {line}"));
            let visit = mark.number().unwrap_or(place as i64 + 1);
            format!("{visit:3}  {:5} {line}", name(size, mark.square))
        };
        let walk = self.wrong().map_or(&self.walk, |wrong| &wrong.walk);
        let calls = walk.iter().enumerate().rev().map(call).collect();
        Scene {
            line: line.map(|line| line - 1),
            stack: Some(Stack {
                heading: if self.is_past_the_wrong_step() {
                    "Still marked"
                } else if !self.seen.backtracks {
                    "The walk"
                } else {
                    "The stack"
                },
                calls,
                depth: walk.len(),
            }),
            ..Scene::new(diagram, self.words())
        }
    }

    fn listing(&self) -> Option<&Listing> {
        self.listing.as_deref()
    }

    fn wrong_frame(&self) -> Option<u64> {
        let earlier = 0..self.seen.wrong.as_ref()?.at;
        Some(earlier.filter(|&at| !self.frameless.contains(&at)).count()
            as u64)
    }
}
