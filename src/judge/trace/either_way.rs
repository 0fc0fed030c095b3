//! A program may keep its squares by row and column, or by x and y. Where that
//! decides which step is wrong, its own pairs are quoted, and both ways are said.

use super::follow::Flaw;
use super::{Account, Inquiry, Step, Trace, WrongStep, doer};
use crate::judge::causes::{Mistake, Observed};
use crate::judge::{Case, Kind};
use crate::lessons::board::Square;
use crate::lessons::destinations::is_jump;
use crate::page::{Diagram, Role};

impl Trace {
    /// What is printed may show which way round a trace lies.
    pub(super) fn turn_as_printed(
        &mut self,
        case: &Case,
        printed: &Observed,
    ) {
        let fits = |trace: &Trace| {
            trace.marks().all(|mark| case.size.contains(mark.square))
        };
        if !case.is_symmetrical() && fits(self) || self.ends_as(printed) {
            return;
        }
        let turned = self.turned();
        if (case.is_symmetrical() || fits(&turned))
            && turned.ends_as(printed)
        {
            *self = turned;
        }
    }

    /// As the program has it.
    fn pair(&self, Step { square, .. }: Step) -> Square {
        match self.is_turned {
            true => Square { row: square.col, col: square.row },
            false => square,
        }
    }
}

impl Inquiry<'_> {
    /// Its first pair is the start one way round, and not the other.
    fn is_read_by_its_start(&self) -> bool {
        let (trace, start) = (self.trace, self.case.start);
        (trace.is_a_variable() || trace.is_of_calls)
            && !(trace.is_flat || trace.is_by_name || trace.is_flipped)
            && !trace.is_start_assumed
            && trace.shift == 0
            && start.row != start.col
    }

    /// One way the start is wrong, and the other way its board is.
    pub(super) fn either_way(&self) -> Option<Account> {
        let (at, flaw) = self.followed.flaw?;
        let size = self.case.size;
        let (trace, suspects): (_, &[_]) = match flaw {
            _ if !self.is_read_by_its_start() => return None,
            Flaw::OffBoard if self.keeps_to(self.case.swapped().size) => (
                self.trace.clone(),
                &[Mistake::NoEdgeTest, Mistake::Swapped],
            ),
            // What it prints may settle the matter.
            Flaw::WrongStart if self.fault() != Some(Kind::WrongStart) => {
                (self.trace.turned(), &[Mistake::Swapped])
            }
            _ => return None,
        };
        let start = trace.steps[0];
        if start.square != self.case.start {
            return None;
        }
        let (one, other) = match trace.is_turned {
            true => ("column", "row"),
            false => ("row", "column"),
        };
        let stray = trace.marks().find(|one| !size.contains(one.square));
        let (then, fault) = match stray {
            Some(&stray) => {
                let (it, later) =
                    (doer(stray.site.line), trace.pair(stray));
                (
                    format!(
                        ", and later {} goes to {later}",
                        it.to_lowercase()
                    ),
                    format!("{later} is off the board"),
                )
            }
            // Only its shape can have kept it from being read that way round.
            None if trace
                .marks()
                .nth(1)
                .is_none_or(|next| is_jump(start.square, next.square)) =>
            {
                (
                    String::new(),
                    format!("`{}` has the wrong shape", trace.name),
                )
            }
            None => return None,
        };
        let first = trace.pair(start);
        let words = format!(
            "{} sets out from {first}{then}. If your pairs have the {one} first, {fault}. If they have the {other} first, {first} is not the start.",
            doer(start.site.line)
        );
        let line = self.trace.steps[at].site.line;
        let mut account = self.blame(at, line, words, suspects);
        let wrong = account.wrong.as_mut()?;
        wrong.also = stray.filter(|_| at == 0).unwrap_or(&start).site.line;
        wrong.diagram = self.start_alone();
        Some(account)
    }

    /// With one mark and no jump, a start that is stored back to front looks right.
    pub(super) fn doubt_a_lone_mark(&self, wrong: &mut WrongStep) {
        let (trace, mark) = (self.trace, self.trace.steps[0]);
        if !trace.goes_nowhere() {
            return;
        }
        let may_be_turned = trace.is_turned && self.is_read_by_its_start();
        if may_be_turned {
            wrong.words += &format!(
                " The one square that goes into `{}` is {}. With the column first, that is the start.",
                trace.name,
                trace.pair(mark)
            );
        }
        // A crash may have come of making that very mark.
        if may_be_turned || self.has_crashed() && wrong.follows_that_step {
            wrong.diagram = self.start_alone();
        }
    }

    /// Where the marks lie is just what is in doubt.
    fn start_alone(&self) -> Diagram {
        let start = self.case.start;
        let mut board = Diagram::new(self.case.size, start)
            .put(start, "S", Role::Start)
            .explain(Role::Start, "the start");
        board.title = "The board that it is given:".into();
        board
    }
}
