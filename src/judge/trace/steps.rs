//! What happened to one variable, a mark or an unmark at a time.

use super::{doer, name};
use crate::answer::{Answer, Visit};
use crate::judge::causes::Observed;
use crate::lessons::board::{Size, Square};

/// Where and when the program did something.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Site {
    /// On any clock that the whole recording shares.
    pub time: usize,
    pub line: Option<usize>,
    /// How deep the stack was, in calls or in bytes; or 0 if that is not known.
    pub depth: usize,
    /// The board was not changed, but swapped for another, such as a copy.
    pub is_new_object: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// With the number written, if it is a visit's.
    Mark(Option<i64>),
    Unmark,
    /// One mark showed in every row.
    Column,
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub square: Square,
    pub change: Change,
    pub site: Site,
}

#[derive(Clone, Default)]
pub struct Trace {
    /// Empty for the given board, and for boards that are printed.
    pub name: String,
    /// Never empty, and the first is no unmark.
    pub steps: Vec<Step>,
    /// The program never made the first of those marks.
    pub is_start_assumed: bool,
    /// The number that a free square holds.
    pub blank: Option<i64>,
    /// The number that its first row and column have.
    pub shift: i32,
    /// It has the column first.
    pub is_turned: bool,
    /// Its rows count from the bottom.
    pub is_flipped: bool,
    /// It has one number for a square, so the length of a row was assumed.
    pub is_flat: bool,
    /// It holds the names of squares, such as `a3`.
    pub is_by_name: bool,
    pub is_padded: bool,
    /// It went on to change in a way that is no step.
    pub is_lost: bool,
    /// No board showed these steps, and they are the squares that calls were given.
    pub is_of_calls: bool,
    /// A negative index was seen to come back on at the far edge.
    pub has_wrapped: bool,
}

impl Step {
    pub(super) fn is_mark(&self) -> bool {
        self.change != Change::Unmark
    }

    /// The start of a sentence about a mark. A line that takes up another board,
    /// such as a copy, may write nothing itself.
    pub(super) fn marking(&self, size: Size) -> String {
        let verb =
            if self.site.is_new_object { "goes to" } else { "marks" };
        format!(
            "{} {verb} {}",
            doer(self.site.line),
            name(size, self.square)
        )
    }

    /// The same for an unmark.
    pub(super) fn unmarking(&self, size: Size) -> String {
        let (it, square) = (doer(self.site.line), name(size, self.square));
        match self.site.is_new_object {
            true => format!("{it} goes on with {square} unmarked"),
            false => format!("{it} takes {square} back"),
        }
    }

    pub(super) fn number(&self) -> Option<i64> {
        if let Change::Mark(number) = self.change { number } else { None }
    }

    /// Does this step to the marks that stand, which are kept oldest first.
    pub(super) fn apply(self, walk: &mut Vec<Step>) {
        walk.retain(|mark| mark.square != self.square);
        walk.extend(self.is_mark().then_some(self));
    }
}

impl Trace {
    /// It is one of the program's own, and not the given board or a printed one.
    pub(super) fn is_a_variable(&self) -> bool {
        !self.name.is_empty()
    }

    /// Drops numbers that are no visits, such as a 1 on every square. But those that are
    /// printed, or handed from call to call, are meant for visits, however wrong.
    pub fn drop_flags(
        &mut self,
        printed: &Observed,
        is_handed_on: impl Fn(i64) -> bool,
    ) {
        if let Observed::Answer(Answer::Walk(reading)) = printed {
            let walk = self.walk_after(self.steps.len());
            let is_written = |visit: &Visit| {
                walk.iter().any(|mark| {
                    (mark.square, mark.number())
                        == (visit.square, Some(visit.number.into()))
                })
            };
            if reading.walk.visits.len() > 2
                && reading.walk.visits.iter().all(is_written)
            {
                return;
            }
        }
        let marks = self.steps.iter().filter(|step| step.is_mark());
        let numbers: Vec<_> =
            marks.filter_map(Step::number).take(3).collect();
        let counts_up = match numbers[..] {
            [first, _, third] if first == third => {
                // A count prints no board, and has no need of visit numbers.
                !matches!(printed, Observed::Answer(Answer::Count(_)))
                    && self.blank == first.checked_sub(1)
                    && is_handed_on(first)
            }
            [first, second, third] => {
                (0..=2).contains(&first) && first <= second && first < third
            }
            [first, second] => (0..=2).contains(&first) && first < second,
            _ => false,
        };
        if counts_up {
            return;
        }
        for step in
            self.steps.iter_mut().filter(|step| step.number().is_some())
        {
            step.change = Change::Mark(None);
        }
    }

    /// Puts the unmarks of a loop that wipes the board in the order of a rewind.
    pub fn order_wipes(&mut self) {
        let mut walk: Vec<Step> = Vec::new();
        for run in
            self.steps.chunk_by_mut(|a, b| a.is_mark() == b.is_mark())
        {
            let is_freed = |mark: &Step| {
                run.iter().any(|step| step.square == mark.square)
            };
            let wipes = !run[0].is_mark()
                && run.len() == walk.len()
                && walk.iter().all(is_freed);
            for step in run {
                if let Some(latest) = walk.last().filter(|_| wipes) {
                    step.square = latest.square;
                }
                step.apply(&mut walk);
            }
        }
    }

    /// Whether its last walk is the one that is printed.
    pub(super) fn ends_as(&self, printed: &Observed) -> bool {
        let Observed::Answer(Answer::Walk(reading)) = printed else {
            return false;
        };
        let walk = self.walk_after(self.steps.len());
        reading.walk.squares().eq(walk.iter().map(|mark| mark.square))
    }

    pub(super) fn turned(&self) -> Trace {
        let mut trace = self.clone();
        trace.is_turned ^= true;
        for Step { square, .. } in &mut trace.steps {
            *square = Square { row: square.col, col: square.row };
        }
        trace
    }

    /// A search that was called, and ended before it did anything.
    pub fn unmarked(square: Square, site: Site) -> Trace {
        let steps = vec![Step { square, change: Change::Mark(None), site }];
        Trace { steps, is_start_assumed: true, ..Trace::default() }
    }

    /// It shows one mark on one square, and no more.
    pub fn goes_nowhere(&self) -> bool {
        self.marks().count() == 1 && self.steps[0].change != Change::Column
    }

    /// It has only made marks by the end of that walk, and too few of them.
    pub fn misses_some_of(&self, walk: &[Step]) -> bool {
        let is_plain_mark =
            |step: &&Step| matches!(step.change, Change::Mark(_));
        let marks = self.steps.iter().take_while(is_plain_mark).count();
        let next = self.steps.get(marks).zip(walk.last());
        marks < walk.len()
            && next
                .is_none_or(|(next, last)| next.site.time > last.site.time)
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(|step| step.is_mark())
    }

    pub(super) fn is_numbered(&self) -> bool {
        self.marks().any(|mark| mark.number().is_some())
    }

    /// The marks that stand after so many steps.
    pub(super) fn walk_after(&self, steps: usize) -> Vec<Step> {
        let mut walk = Vec::new();
        self.steps[..steps].iter().for_each(|step| step.apply(&mut walk));
        walk
    }
}
