//! A walk whose first mark is missing, misplaced or misnumbered.

use super::follow::Flaw;
use super::{Account, Inquiry, Step, doer};
use crate::judge::Kind;
use crate::judge::causes::Mistake;
use crate::lessons::board::Square;
use crate::lessons::destinations::is_jump;

impl Inquiry<'_> {
    /// A start that is numbered 0 on a board of zeros cannot be seen.
    pub(super) fn is_from_zero(&self) -> bool {
        self.trace.blank == Some(0)
            && self.trace.marks().nth(1).and_then(Step::number) == Some(1)
    }

    /// Any first number will do, unless it is printed as it stands.
    pub(super) fn is_numbered_too_high(&self) -> bool {
        self.trace.steps[0].number() > Some(1)
            && self.fault() == Some(Kind::Misnumbered)
    }

    pub(super) fn lacks_start(&self) -> bool {
        matches!(self.followed.flaw, Some((_, Flaw::StartUnmarked)))
            || self.trace.is_start_assumed
                && self.trace.is_numbered()
                && !self.is_from_zero()
    }

    pub(super) fn wrong_start(&self, now: Step) -> Account {
        let (start, Square { row, col }) = (self.case.start, now.square);
        let (swapped, last) =
            (self.case.swapped(), self.case.size.rows - 1);
        let goes_on_from_the_start = matches!(self.opening()[..], [a, b, ..] if !is_jump(a.square, b.square) && is_jump(start, b.square));
        // An x and a y may be swapped too, and they count from the bottom.
        let is_swapped = now.square == swapped.start
            || (last - col, last - row) == (start.row, start.col);
        let fits = [
            (Mistake::Swapped, is_swapped),
            (Mistake::StartUnmarked, goes_on_from_the_start),
            (Mistake::IgnoresArguments, (row, col) == (0, 0)),
            (
                Mistake::StartShifted,
                (row - start.row) * (col - start.col) == 1,
            ),
        ];
        // It may have been handed a board that another line had marked.
        let it = match now.site.line.filter(|_| now.site.is_new_object) {
            Some(line) => {
                format!("`{}`, as line {line} has it,", self.trace.name)
            }
            None => doer(now.site.line),
        };
        let words = format!(
            "{it} marks {} first, and the start is {}.",
            self.name(now.square),
            self.name(start)
        );
        let suspects: Vec<_> =
            fits.iter().filter(|one| one.1).map(|one| one.0).collect();
        self.blame(0, now.site.line, words, &suspects)
    }
}
