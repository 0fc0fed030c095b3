//! A search that goes back, and leaves the wrong squares marked.

use super::{Account, Inquiry, Step, doer};
use crate::judge::causes::Mistake;
use crate::judge::model_knight::Knight;
use crate::lessons::destinations::is_jump;

impl Inquiry<'_> {
    /// The first call to return with its mark standing, before this step.
    pub(super) fn left_marked(&self, until: usize) -> Option<Account> {
        self.stride()?;
        let steps = &self.trace.steps;
        let end =
            steps.get(until).map_or(usize::MAX, |step| step.site.time);
        let unmark_of = |at: usize| {
            let mut later = steps[at + 1..until].iter();
            later.find(|step| {
                !step.is_mark() && step.square == steps[at].square
            })
        };
        let marks = (1..until).filter(|&at| steps[at].is_mark());
        // It may be the caller's job to unmark.
        let mut pairs = marks
            .clone()
            .filter_map(|at| Some((steps[at], unmark_of(at)?)));
        let is_by_caller = pairs.clone().count() > 1
            && pairs
                .all(|(mark, unmark)| unmark.site.depth < mark.site.depth);
        let left = marks.filter_map(|at| {
            let site =
                self.return_from(steps[at].site.depth, &steps[at])?.site;
            let is_left = unmark_of(at).is_none_or(|unmark| {
                !is_by_caller && unmark.site.time > site.time
            });
            (is_left && site.time <= end)
                .then_some((site, steps[at].square))
        });
        let (site, square) = left.min_by_key(|one| one.0.time)?;
        let at = self.step_at(site).min(until - 1);
        let is_full =
            self.trace.walk_after(at + 1).len() == self.case.size.area();
        let mut words = format!(
            "{} returns{} with {} still marked.",
            doer(site.line),
            if is_full { " from a full board" } else { "" },
            self.name(square)
        );
        if let Some(next) = steps.get(at + 1).filter(|next| next.is_mark())
        {
            words += &format!(
                " {} then tries {}{}, from an earlier square.",
                doer(next.site.line),
                self.name(next.square),
                if next.square == square { " again" } else { "" }
            );
        }
        Some(self.after(at, site.line, words, &[Mistake::NotUnmarking]))
    }

    /// It ends with its last walk on the board, and every untried jump under it.
    pub(super) fn blocked_by_its_marks(
        &self,
        walk: &[Step],
    ) -> Option<Account> {
        let (steps, last) = (self.trace.steps.len(), walk.last()?);
        let at_the_end =
            self.followed.give_ups.iter().filter(|one| one.at == steps);
        let mut untried = at_the_end.flat_map(|one| &one.untried);
        if !untried.all(|&to| walk.iter().any(|mark| mark.square == to)) {
            return None;
        }
        let returned = self
            .stride()
            .and_then(|_| self.return_from(last.site.depth, last));
        let square = self.name(last.square);
        let (line, words, suspects): (_, _, &[Mistake]) = match returned {
            _ if walk.len() == self.case.size.area()
                && self.followed.tours.is_empty() =>
            {
                (
                    returned.map_or(last.site.line, |one| one.site.line),
                    format!(
                        "The search ends on {square}, which fills the board, but is no jump from the start. Another walk would close."
                    ),
                    &[],
                )
            }
            Some(_) => return self.left_marked(steps),
            None if !self.followed.tours.is_empty() => (
                self.own_return(last)
                    .map_or(last.site, |one| one.site)
                    .line,
                format!(
                    "After this walk to {square}, no other is tried, though there is another tour."
                ),
                &[],
            ),
            None => (
                last.site.line,
                format!(
                    "After {square}, no other walk is tried, though one of them is a tour."
                ),
                &[Mistake::NotUnmarking, Mistake::NoBacktracking],
            ),
        };
        Some(self.after(steps - 1, line, words, suspects))
    }

    pub(super) fn is_dead_end(&self, walk: &[Step]) -> bool {
        let right = Knight::right();
        let mut reach =
            right.reach(self.case.size, walk[walk.len() - 1].square);
        reach.all(|to| walk.iter().any(|mark| mark.square == to))
    }

    /// Whether this mark seems to be made from an earlier square than the latest.
    /// In a recursive search, the depth says whether the calls went back.
    pub(super) fn has_rewound(&self, walk: &[Step], now: Step) -> bool {
        let (latest, earlier) =
            (walk[walk.len() - 1], &walk[..walk.len() - 1]);
        // A loop that has gone back counts from further back, if the numbers are its own.
        let is_counting_on =
            self.trace.is_a_variable() && now.number() > latest.number();
        let mut later = self
            .trace
            .steps
            .iter()
            .filter(|step| step.site.time > now.site.time);
        // An unset entry of a list is the same square every time.
        let is_a_habit = later
            .clone()
            .any(|step| step.is_mark() && step.square == now.square)
            && !self.trace.is_a_variable();
        let is_freed_later = later
            .find(|step| step.square == latest.square)
            .is_some_and(|step| !step.is_mark());
        self.rule.method.backtracks()
            && earlier.iter().any(|mark| is_jump(mark.square, now.square))
            && self.stride().map_or(
                self.is_dead_end(walk)
                    && !is_counting_on
                    && !is_freed_later
                    && !is_a_habit,
                |_| now.site.depth <= latest.site.depth,
            )
    }

    /// A call that is handed a board without some mark has unmarked nothing.
    fn is_own_doing(&self, unmark: Step) -> bool {
        let mut calls = self.recording.calls.iter();
        let mark = self
            .trace
            .marks()
            .take_while(|mark| mark.site.time < unmark.site.time)
            .last();
        !unmark.site.is_new_object
            || calls.all(|call| call.line != unmark.site.line)
                && mark
                    .is_none_or(|mark| unmark.site.depth <= mark.site.depth)
    }

    pub(super) fn unmarked_too_soon(
        &self,
        at: usize,
        walk: &[Step],
    ) -> Account {
        let (gone, now) = (self.trace.steps[at - 1], self.trace.steps[at]);
        let (freed, to) = (self.name(gone.square), self.name(now.square));
        let it = doer(now.site.line);
        match walk.last() {
            // Only a deeper call shows that it set out from there.
            Some(latest) if now.site.depth <= gone.site.depth => {
                let words = format!(
                    "{}, which is no jump from the latest mark, {}. It is one from {freed}, which was marked until {}.",
                    now.marking(self.case.size),
                    self.name(latest.square),
                    gone.site
                        .line
                        .map_or("just now".into(), |line| format!(
                            "line {line}"
                        ))
                );
                self.blame(at, now.site.line, words, &[])
            }
            _ => {
                let words = format!(
                    "{}, and then {} marks {to}, a jump from there.",
                    gone.unmarking(self.case.size),
                    it.to_lowercase()
                );
                let (hint, suspects): (_, &[_]) = match self
                    .is_own_doing(gone)
                {
                    true => ("", &[Mistake::UnmarksEarly]),
                    false => {
                        (" Look at which board each call is given.", &[])
                    }
                };
                self.blame(at - 1, gone.site.line, words + hint, suspects)
            }
        }
    }

    pub(super) fn not_latest(&self, at: usize, walk: &[Step]) -> Account {
        let (now, latest) = (self.trace.steps[at], walk[walk.len() - 1]);
        let (kept, freed) =
            (self.name(latest.square), self.name(now.square));
        let is_parent =
            walk.len() > 1 && walk[walk.len() - 2].square == now.square;
        if let Some(left) = self.left_marked(at).filter(|_| is_parent) {
            return left;
        }
        let it = doer(now.site.line);
        let before = self.trace.steps[at - 1];
        if !before.is_mark() && before.square == now.square {
            let words = format!(
                "{it} takes {freed} back for a second time. {} has just done that.",
                doer(before.site.line)
            );
            return self.blame(at, now.site.line, words, &[]);
        }
        // A mark on a wall round the board does not show.
        if !self.case.size.contains(now.square) && self.trace.is_padded {
            let words = format!(
                "{it} frees {freed}, which is off the board. The latest mark that shows is on {kept}."
            );
            return self.blame(
                at,
                now.site.line,
                words,
                &[Mistake::NoEdgeTest, Mistake::WrongUnmark],
            );
        }
        let is_marked = walk.iter().any(|mark| mark.square == now.square);
        let words = match is_marked {
            true if now.site.is_new_object => format!(
                "{}, while a later square, {kept}, is still marked.",
                now.unmarking(self.case.size)
            ),
            true => format!(
                "{it} unmarks {freed}, while a later square, {kept}, is still marked."
            ),
            false => format!(
                "{it} frees {freed}, but the square to take back is {kept}."
            ),
        };
        // Only an earlier call can have been left with that mark. Failing that
        // sign, if it has rewound rightly before, it unmarks the right square.
        let is_earlier_call = self
            .stride()
            .map(|more| now.site.depth + more / 2 < latest.site.depth);
        let has_rewound =
            self.trace.steps[..at].iter().any(|step| !step.is_mark());
        let suspects: &[Mistake] = match is_earlier_call {
            _ if !self.is_own_doing(now) => &[],
            // With no numbers, a second mark on a square does not show.
            _ if is_marked
                && !self.trace.is_numbered()
                && now.site.depth > latest.site.depth =>
            {
                &[Mistake::NoFreeTest, Mistake::WrongUnmark]
            }
            _ if !is_parent => &[Mistake::WrongUnmark],
            Some(false) => &[Mistake::WrongUnmark],
            None if !has_rewound => {
                &[Mistake::WrongUnmark, Mistake::NotUnmarking]
            }
            _ => &[Mistake::NotUnmarking],
        };
        self.blame(at, now.site.line, words, suspects)
    }
}
