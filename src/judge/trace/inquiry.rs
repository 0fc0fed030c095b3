//! What every rule may ask of a trace, and the two ways to show a wrong step.

use super::follow::follow;
use super::{Account, End, Inquiry, Return, Site, Step, WrongStep, name};

use crate::judge::causes::Mistake;
use crate::judge::model_knight::{Knight, step};
use crate::lessons::board::{Board, Square};
use crate::lessons::offsets::Offset;

impl Inquiry<'_> {
    pub(super) fn name(&self, square: Square) -> String {
        name(self.case.size, square)
    }

    /// The board as it stood before this step, with the step picked out.
    pub(super) fn blame(
        &self,
        at: usize,
        line: Option<usize>,
        words: String,
        suspects: &[Mistake],
    ) -> Account {
        let (step, mut walk) =
            (self.trace.steps[at], self.trace.walk_after(at));
        let diagram = self.trace.drawn_with(self.case.size, &walk, step);
        walk.extend(step.is_mark().then_some(step));
        let wrong = Some(WrongStep {
            follows_that_step: false,
            at,
            walk,
            line,
            also: None,
            words,
            diagram,
        });
        Account { wrong, remark: None, suspects: suspects.into() }
    }

    /// The board after this step, with nothing picked out.
    pub(super) fn after(
        &self,
        at: usize,
        line: Option<usize>,
        words: String,
        suspects: &[Mistake],
    ) -> Account {
        let walk = self.trace.walk_after(at + 1);
        let diagram = self.trace.drawn(self.case.size, &walk);
        let wrong = Some(WrongStep {
            follows_that_step: true,
            at,
            walk,
            line,
            also: None,
            words,
            diagram,
        });
        Account { wrong, remark: None, suspects: suspects.into() }
    }

    pub(super) fn board_of(
        &self,
        squares: impl Iterator<Item = Square>,
    ) -> Board {
        let mut board = Board::new(self.case.size);
        squares.for_each(|square| board.mark(square));
        board
    }

    /// The latest step at that time, or else the first.
    pub(super) fn step_at(&self, site: Site) -> usize {
        self.trace
            .steps
            .partition_point(|step| step.site.time <= site.time)
            .saturating_sub(1)
    }

    /// The first three marks that stand together, or as many as ever do.
    pub(super) fn opening(&self) -> Vec<Step> {
        let (mut walk, mut longest) = (Vec::new(), Vec::new());
        for step in &self.trace.steps {
            step.apply(&mut walk);
            if walk.len() > longest.len() {
                longest.clone_from(&walk);
            }
            if longest.len() == 3 {
                break;
            }
        }
        longest
    }

    /// How much deeper each call is than the last, if the search is recursive.
    pub(super) fn stride(&self) -> Option<usize> {
        let (a, b) = match (&self.opening()[..], &self.recording.calls[..])
        {
            ([_, a, b], _) => (a.site, b.site),
            ([_, _], [a, b, ..]) => (*a, *b),
            _ => return None,
        };
        b.depth.checked_sub(a.depth).filter(|&more| more > 0)
    }

    /// Where the caller marks a square, that square's own call is one deeper.
    pub(super) fn depth_of_call(&self, mark: &Step) -> usize {
        let is_by_caller = matches!(self.opening()[..], [a, b, ..] if a.site.line != b.site.line);
        mark.site.depth
            + self.stride().filter(|_| is_by_caller).unwrap_or(0)
    }

    /// The first return from this depth since that mark.
    pub(super) fn return_from(
        &self,
        depth: usize,
        mark: &Step,
    ) -> Option<&Return> {
        let all = &self.recording.returns;
        let since =
            all.partition_point(|one| one.site.time < mark.site.time);
        all[since..].iter().find(|one| one.site.depth == depth)
    }

    /// The return of the call that made this step, if that may be the search's.
    pub(super) fn own_return(&self, step: &Step) -> Option<&Return> {
        let own = self
            .return_from(step.site.depth, step)
            .filter(|_| step.site.depth > 1)?;
        // A function that only marks a square returns after each one.
        let has_stayed = |second| {
            self.return_from(step.site.depth, second)
                .is_some_and(|first| first.site == own.site)
        };
        match &self.opening()[..] {
            [_, second, _] if self.stride().is_none() => {
                has_stayed(second).then_some(own)
            }
            _ => Some(own),
        }
    }

    /// Whether a right search with this knight does just what was seen.
    pub(super) fn fits(&self, knight: &Knight) -> bool {
        let has_ended = self.recording.end == End::Whole
            && !self.trace.is_lost
            && self.has_given_up();
        let mut followed = follow(
            self.rule.check,
            &self.case,
            knight,
            self.trace,
            has_ended,
        );
        if self.followed.spares_last_square {
            followed.spare_last_square();
        }
        let is_seen =
            |mark: &Step| (knight.sees)(self.case.size, mark.square);
        followed.flaw.is_none()
            && followed.give_ups.is_empty()
            && self.trace.marks().skip(1).all(is_seen)
    }

    /// Each move from the latest square, up to any unmark of another.
    pub(super) fn moves(&self) -> Vec<(Square, Square)> {
        let (mut stack, mut moves) = (Vec::new(), Vec::new());
        for step in &self.trace.steps {
            if step.is_mark() {
                moves.extend(stack.last().map(|&from| (from, step.square)));
                stack.push(step.square);
            } else if stack.pop() != Some(step.square) {
                break;
            }
        }
        moves
    }

    /// The table that those moves show.
    pub(super) fn table(&self) -> Vec<Offset> {
        let mut jumps: Vec<_> =
            self.moves().iter().map(|&(from, to)| step(from, to)).collect();
        jumps.sort_by_key(|jump| (jump.rows, jump.cols));
        jumps.dedup();
        jumps
    }
}
