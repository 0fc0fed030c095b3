//! The words and the causes for a step that breaks a rule.

use super::follow::Flaw;
use super::not_free::is_a_bad_unmark;
use super::{Account, Inquiry, Step, doer};
use crate::judge::Check;
use crate::judge::causes::Mistake;
use crate::judge::model_knight::step;
use crate::lessons::board::Size;
use crate::words::directions;

impl Inquiry<'_> {
    pub(super) fn slip(&self) -> Option<Account> {
        let (at, flaw) = if self.lacks_start() {
            (1, Flaw::StartUnmarked)
        } else if self.is_numbered_too_high() {
            (0, Flaw::Misnumbered { due: 1 })
        } else {
            self.followed.flaw?
        };
        if let Some(account) = self.breach(at).or_else(|| self.either_way())
        {
            return Some(account);
        }
        let (now, walk) = (self.trace.steps[at], self.trace.walk_after(at));
        let latest = *walk.last().unwrap_or(&now);
        let it = doer(now.site.line);
        let (from, to) = (self.name(latest.square), self.name(now.square));
        let marks = now.marking(self.case.size);
        let (words, suspects) = match flaw {
            Flaw::OffBoard if self.trace.is_of_calls => (
                format!("{it} goes on to {to}, which is off the board."),
                Vec::new(),
            ),
            _ if self.trace.is_of_calls => (
                format!(
                    "{it} goes back to {to}, which is on its walk already."
                ),
                vec![Mistake::NoFreeTest],
            ),
            Flaw::WrongStart | Flaw::OffBoard | Flaw::NoJump
                if self.has_rows_of(self.case.size.rows) =>
            {
                let Size { rows, cols } = self.case.size;
                (
                    format!(
                        "{marks}, in a flat list whose rows are {cols} long, as this board's are. But its next few steps are jumps only if a row is {rows} long."
                    ),
                    vec![Mistake::Swapped],
                )
            }
            // Spare columns keep a flat list's jumps from wrapping, and its squares are misread.
            _ if (1..=4).any(|spare| {
                self.has_rows_of(self.case.size.cols + spare)
            }) =>
            {
                return Some(Account::default());
            }
            Flaw::SharedRows => (
                format!(
                    "{it} writes on one square, and it shows in every {}.",
                    if self.trace.is_turned { "column" } else { "row" }
                ),
                vec![Mistake::SharedRows],
            ),
            // A closed tour may be sought from anywhere, and a path does not show its padding.
            Flaw::WrongStart
                if self.rule.check.is_closed()
                    && now.square.row == now.square.col
                    && (1..=2).contains(&now.square.row) =>
            {
                return Some(Account::default());
            }
            Flaw::WrongStart => return Some(self.wrong_start(now)),
            Flaw::StartUnmarked => (
                format!(
                    "{marks}, a jump from the start, while the start, {from}, still looks free."
                ),
                [Mistake::ZeroIsFree, Mistake::StartUnmarked]
                    [usize::from(!self.is_from_zero())..]
                    .into(),
            ),
            Flaw::OffBoard => self.off_board(latest, now),
            Flaw::OnMarked | Flaw::NoJump
                if self.is_never_cleared(&walk) =>
            {
                (
                    format!(
                        "{marks}, while the walk that ends on {from} is still on the board. Each walk needs an empty board."
                    ),
                    Vec::new(),
                )
            }
            Flaw::OnMarked => self.on_marked(at, &walk),
            Flaw::NoJump => self.no_jump(&walk, now),
            Flaw::FromUnmarked
                if !self
                    .wrong_table(step(latest.square, now.square))
                    .is_empty() =>
            {
                self.no_jump(&walk, now)
            }
            Flaw::FromUnmarked => {
                return Some(self.unmarked_too_soon(at, &walk));
            }
            // From the diagonal, a right first jump by x and y looks like this.
            Flaw::OutOfOrder { due }
                if at == 1
                    && (due.row, due.col)
                        == (now.square.col, now.square.row) =>
            {
                return Some(Account::default());
            }
            // A fresh walk may begin where the last one ended, and a call may be turned away.
            Flaw::NotLatest | Flaw::Again
                if now.site.is_new_object
                    && matches!(self.rule.check, Check::Map(_)) =>
            {
                return Some(Account::default());
            }
            Flaw::NotLatest => return Some(self.not_latest(at, &walk)),
            // The square may be a jump from an earlier one too.
            Flaw::Again | Flaw::Misnumbered { .. }
                if at > 0
                    && self.stride().is_some()
                    && (self.count().is_some()
                        || self.followed.tours.is_empty())
                    && self.has_rewound(&walk, now) =>
            {
                self.no_jump(&walk, now)
            }
            // A loop may have lost its place, and come there by another jump or by none.
            Flaw::Again if self.stride().is_none() => (
                format!(
                    "{it} tries {to} again, with the very same marks on the board, the latest on {from}."
                ),
                vec![Mistake::RepeatsItself],
            ),
            Flaw::Again => (
                format!(
                    "{it} tries the jump from {from} to {to} again, from the very same position. That jump is {}.",
                    directions(step(latest.square, now.square))
                ),
                vec![Mistake::RepeatsItself],
            ),
            Flaw::Misnumbered { due } => {
                let number = now.number().unwrap_or(0);
                let did = match now.site.is_new_object {
                    true => format!("{marks} with the number {number}"),
                    false => format!("{it} writes {number} on {to}"),
                };
                // Of the first two numbers, either may be the wrong one.
                let words = match (at, latest.number()) {
                    (1, Some(first)) => format!(
                        "{did}, straight after {first} on the start."
                    ),
                    _ => format!(
                        "{did}, where the length of the walk makes it {due}."
                    ),
                };
                (words, vec![Mistake::VisitCounter])
            }
            Flaw::OutOfOrder { due } => (
                format!(
                    "{marks} next after {from}, but clockwise, {} is the first free square.",
                    self.name(due)
                ),
                Vec::new(),
            ),
        };
        let is_astray =
            matches!(flaw, Flaw::NoJump | Flaw::OffBoard | Flaw::OnMarked);
        let caller = self
            .caller_of(now)
            .filter(|_| is_astray && suspects != [Mistake::NotUnmarking]);
        let words = caller.iter().fold(words, |words, line| {
            format!(
                "{words} The square comes from the call on line {line}."
            )
        });
        let words = words + &self.caption(&walk);
        let earlier = match flaw {
            _ if suspects == [Mistake::NotUnmarking] => self
                .left_marked(at)
                .filter(|_| !is_a_bad_unmark(latest, now)),
            Flaw::Again
            | Flaw::OnMarked
            | Flaw::NoJump
            | Flaw::OffBoard
                if self.rule.method.backtracks() =>
            {
                self.lost_before(at, &words, &suspects)
            }
            _ => None,
        };
        earlier.or_else(|| {
            let mut account =
                self.blame(at, now.site.line, words, &suspects);
            account.wrong.as_mut()?.also = caller;
            Some(account)
        })
    }

    /// What the picture alone does not say.
    fn caption(&self, walk: &[Step]) -> String {
        let is_map = matches!(self.rule.check, Check::Map(_));
        match walk.first() {
            Some(first) if is_map && !self.is_dead_end(walk) => format!(
                " This is the walk from {}.",
                self.name(first.square)
            ),
            _ => String::new(),
        }
    }

    /// The line that made the call, if each call marks its own square.
    fn caller_of(&self, mark: Step) -> Option<usize> {
        let calls = &self.recording.calls;
        let made =
            calls.partition_point(|call| call.time <= mark.site.time);
        let call = calls[..made]
            .last()
            .filter(|call| call.depth == mark.site.depth)?;
        let is_own = self.trace.steps[0].site.line == mark.site.line
            && self.trace.steps[0].site.depth == calls[0].depth
            && !self.trace.is_of_calls
            // A call may be given the right square, and make the wrong index of it.
            && !self.trace.is_flat;
        call.line.filter(|_| is_own && made < calls.len())
    }

    /// Of the walks from every square, the first is over, and was not taken back.
    fn is_never_cleared(&self, walk: &[Step]) -> bool {
        let mut later = self.trace.marks().skip(walk.len());
        matches!(self.rule.check, Check::Map(_))
            && self.is_dead_end(walk)
            && self.trace.steps[..walk.len()].iter().all(Step::is_mark)
            && later
                .next()
                .is_some_and(|next| next.number() == walk[0].number())
    }
}
