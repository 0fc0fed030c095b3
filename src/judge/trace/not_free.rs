//! Why a mark is on a square that is off the board, or is marked already.

use super::{Inquiry, Step, doer};
use crate::judge::causes::Mistake;
use crate::lessons::board::Size;
use crate::lessons::destinations::is_jump;

/// It writes on the latest square again, with what can only be meant for a blank.
pub fn is_a_bad_unmark(latest: Step, now: Step) -> bool {
    let is_lower = |number| {
        Some(number) < latest.number() && now.site.line != latest.site.line
    };
    latest.square == now.square
        && now
            .number()
            .is_some_and(|number| number <= 0 || is_lower(number))
}

impl Inquiry<'_> {
    pub(super) fn off_board(
        &self,
        latest: Step,
        now: Step,
    ) -> (String, Vec<Mistake>) {
        let size = self.case.size;
        let side = size.rows.max(size.cols);
        let suspects = match is_jump(latest.square, now.square) {
            false => Vec::new(),
            true if self.trace.has_wrapped => vec![Mistake::WrapsRound],
            true if self.keeps_to(Size { rows: side, cols: side }) => {
                vec![Mistake::NoEdgeTest, Mistake::Swapped]
            }
            true => vec![Mistake::NoEdgeTest],
        };
        let (marks, turned) = (now.marking(size), self.case.swapped().size);
        let words = match self.keeps_to(turned) {
            true => format!(
                "{marks}. As a row and a column, that is off the board."
            ),
            false => format!("{marks}, which is off the board."),
        };
        (words, suspects)
    }

    pub(super) fn on_marked(
        &self,
        at: usize,
        walk: &[Step],
    ) -> (String, Vec<Mistake>) {
        let (now, latest) = (self.trace.steps[at], walk[walk.len() - 1]);
        let (it, to) = (doer(now.site.line), self.name(now.square));
        match (now.number(), self.trace.blank) {
            (Some(number), blank) if is_a_bad_unmark(latest, now) => {
                let contrast = blank.map_or(
                    "is not what a free square holds".into(),
                    |blank| format!("held {blank} before it was marked"),
                );
                let words = format!(
                    "{it} writes {number} on {to}, which {contrast}."
                );
                (words, vec![Mistake::NotUnmarking])
            }
            // It may be meant for an unmark.
            (None, Some(_))
                if latest.square == now.square
                    && latest.site.line != now.site.line =>
            {
                let words = format!(
                    "{it} writes on {to} again, and not what it held before it was marked."
                );
                (words, Vec::new())
            }
            _ if self.is_an_old_choice(walk, now) => {
                let words = format!(
                    "{it} tries {to} from an earlier square, but the walk that ends on {} was never unmarked.",
                    self.name(latest.square)
                );
                (words, vec![Mistake::NotUnmarking])
            }
            _ if is_jump(latest.square, now.square)
                && self.enters_only_the_start_again() =>
            {
                let cause = match walk[0].number() {
                    Some(0) => Mistake::ZeroIsFree,
                    _ => Mistake::StartUnmarked,
                };
                (
                    format!(
                        "{it} marks the start, {to}, for a second time."
                    ),
                    vec![cause],
                )
            }
            _ => (
                format!(
                    "{}, which is marked already.",
                    now.marking(self.case.size)
                ),
                Vec::from_iter(
                    self.jumps_on(at, latest)
                        .then_some(Mistake::NoFreeTest),
                ),
            ),
        }
    }

    /// After the start, which is not tested.
    pub(super) fn keeps_to(&self, size: Size) -> bool {
        self.trace.marks().skip(1).all(|mark| size.contains(mark.square))
    }

    /// Its list of choices was made before the failed walk took that square.
    fn is_an_old_choice(&self, walk: &[Step], now: Step) -> bool {
        let mut older =
            walk.iter().take_while(|mark| mark.square != now.square);
        self.has_rewound(walk, now)
            && older.any(|mark| is_jump(mark.square, now.square))
            && self.trace.steps.iter().all(Step::is_mark)
    }

    /// From that step to the next unmark, each mark is a jump from the last.
    fn jumps_on(&self, at: usize, latest: Step) -> bool {
        let marks =
            self.trace.steps[at..].iter().take_while(|step| step.is_mark());
        let before = std::iter::once(&latest).chain(marks.clone());
        before.zip(marks).all(|(a, b)| is_jump(a.square, b.square))
    }

    fn enters_only_the_start_again(&self) -> bool {
        let mut walk: Vec<Step> = Vec::new();
        // A shorter run has had little chance to enter any other.
        self.trace.marks().count() >= self.case.size.area()
            && self.trace.steps.iter().all(|step| {
                let is_again = step.is_mark()
                    && walk.iter().any(|mark| mark.square == step.square);
                step.apply(&mut walk);
                !is_again || step.square == self.case.start
            })
    }
}
