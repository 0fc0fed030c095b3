//! Why a mark is no jump from the one before.

use std::collections::BTreeSet;

use super::follow::follow;
use super::{Inquiry, Step, doer, wrapped};
use crate::judge::causes::{Crash, Mistake, Observed, shows_wraps, wraps};
use crate::judge::model_knight::{Knight, step, straight_threes};
use crate::lessons::board::{Size, Square};
use crate::lessons::destinations::{is_jump, jump};
use crate::lessons::offsets::{Offset, offsets};

impl Inquiry<'_> {
    pub(super) fn no_jump(
        &self,
        walk: &[Step],
        now: Step,
    ) -> (String, Vec<Mistake>) {
        let latest = walk[walk.len() - 1];
        let (it, offset) =
            (doer(now.site.line), step(latest.square, now.square));
        let (from, to) = (self.name(latest.square), self.name(now.square));
        let marks = match self.trace.is_flat && now.site.is_new_object {
            true => format!("{it} goes on with {to} marked"),
            false => now.marking(self.case.size),
        };
        let (stride, has_rewound) =
            (self.stride(), self.has_rewound(walk, now));
        let is_next_call = stride
            .is_none_or(|more| now.site.depth == latest.site.depth + more);

        let mut suspects =
            Vec::from_iter(has_rewound.then_some(Mistake::NotUnmarking));
        if is_next_call {
            suspects.extend(self.wrong_table(offset));
        }
        let skips_a_call = self.skips_a_call(walk, now);
        // A crash cuts a run short, and two marks may be jumps from the start by chance.
        if !skips_a_call
            && !self.has_crashed()
            && self
                .trace
                .marks()
                .skip(1)
                .all(|mark| is_jump(self.case.start, mark.square))
        {
            suspects = vec![Mistake::KnightNotMoved];
        }
        let parent = self.earlier_origin(walk, now);
        // From a dead end, going back is as likely as going over an edge.
        if parent.is_some() && self.is_dead_end(walk) {
            suspects.retain(|&one| one != Mistake::WrapsRound);
        }
        let words = match (&suspects[..], parent) {
            ([Mistake::NotUnmarking], _) => format!(
                "{it} tries a new square, {to}, while {}{from} is still marked.",
                if self.is_dead_end(walk) { "the dead end " } else { "" }
            ),
            // Calls may have gone between the two, and left no mark.
            _ if skips_a_call => format!(
                "{marks}. The latest mark that shows is on {from}, which is no jump away."
            ),
            ([] | [Mistake::KnightNotMoved], Some(parent)) => format!(
                "{marks} next after {from}, which is no jump away. It is a jump from an earlier square, {}.",
                self.name(parent.square)
            ),
            _ => format!(
                "{marks} next after {from}. The step between them is {offset}, which no knight makes."
            ),
        };
        let index = self
            .negative_index(latest.square, now.square)
            .filter(|_| suspects.is_empty());
        let words = index.iter().fold(words, |words, aim| {
            format!("{words} A jump to row {}, column {} would be stored there, as a negative index counts from the far end.", aim.row, aim.col)
        });
        (words, suspects)
    }

    /// A square before the latest, from which this mark may have been a jump.
    fn earlier_origin(&self, walk: &[Step], now: Step) -> Option<Step> {
        let (latest, earlier) = walk.split_last()?;
        let reaches = |mark: &&Step| is_jump(mark.square, now.square);
        let origin = match self.stride() {
            _ if now.site.depth > latest.site.depth => None,
            Some(_) => earlier
                .iter()
                .rfind(|mark| mark.site.depth < now.site.depth)
                .or(earlier.first()),
            None if self.is_dead_end(walk) => earlier.iter().rfind(reaches),
            None => earlier.last(),
        };
        origin.filter(reaches).copied()
    }

    /// Where that move was aimed, if negative indices explain every stray move, and the crash too.
    fn negative_index(&self, from: Square, to: Square) -> Option<Square> {
        let Size { rows, cols } = self.case.size;
        let aims = |from, to: Square| {
            let all = offsets().into_iter().map(move |by| jump(from, by));
            all.filter(move |&at| wrapped(self.case.size, at) == to)
        };
        let is_python_grid = self.trace.is_a_variable()
            && !self.trace.is_flat
            && self.trace.blank.is_some();
        let is_bad_index = matches!(
            self.outcome.judged.observed,
            Observed::Crash(Crash::BadIndex)
        );
        let all_fit = self
            .moves()
            .iter()
            .all(|&(from, to)| aims(from, to).next().is_some());
        let mut negative =
            aims(from, to).filter(|at| at.row < rows && at.col < cols);
        negative
            .next()
            .filter(|_| is_python_grid && is_bad_index && all_fit)
    }

    fn skips_a_call(&self, walk: &[Step], now: Step) -> bool {
        let calls = &self.recording.calls;
        let since = walk[walk.len() - 1].site;
        let waiting = |depth: usize| {
            let before =
                calls.iter().filter(|call| call.time <= now.site.time);
            let depths =
                before.map(|call| call.depth).filter(|&at| at <= depth);
            BTreeSet::from_iter(depths).len()
        };
        waiting(now.site.depth) > waiting(since.depth) + 1
    }

    pub(super) fn wrong_table(&self, odd: Offset) -> Vec<Mistake> {
        let mut strays = self.moves();
        let moves = strays.len();
        strays.retain(|&(from, to)| !is_jump(from, to));
        let is_habit = (strays.iter()).any(|a| {
            strays
                .iter()
                .any(|b| a.0 != b.0 && step(a.0, a.1) == step(b.0, b.1))
        });
        let jumps = self.table();
        let straight =
            jumps.iter().filter(|jump| straight_threes().contains(jump));
        let is_by_sum =
            straight.count() > 1 && self.fits(&Knight::summing_to_three());
        let all_wrap = shows_wraps(self.case.size)
            && strays
                .iter()
                .all(|&(from, to)| wraps(self.case.size, from, to))
            && (2..moves).contains(&strays.len())
            && self.takes_every_jump(&jumps);
        // In a flat list, a jump over the side edge comes back on another row.
        let length = |by: Offset| by.rows * self.case.size.cols + by.cols;
        let is_table = is_habit
            && jumps.len() <= 8
            && self.fits(&Knight { jumps, ..Knight::right() });
        let fits = [
            (Mistake::SumToThree, is_by_sum),
            (Mistake::JumpTable(Some(odd)), is_table && !is_by_sum),
            (
                Mistake::WrapsRound,
                all_wrap
                    || is_table
                        && offsets().map(length).contains(&length(odd)),
            ),
        ];
        fits.iter().filter(|one| one.1).map(|one| one.0).collect()
    }

    /// A search that wraps still takes every true jump.
    fn takes_every_jump(&self, table: &[Offset]) -> bool {
        let knight = Knight {
            jumps: [table, &offsets()].concat(),
            ..Knight::right()
        };
        let followed =
            follow(self.rule.check, &self.case, &knight, self.trace, false);
        followed.give_ups.iter().all(|one| {
            let from = one.walk[one.walk.len() - 1];
            one.untried.iter().all(|&to| !is_jump(from, to))
        })
    }

    /// Whether its first moves are jumps only in a flat list whose rows are this long.
    pub(super) fn has_rows_of(&self, length: i32) -> bool {
        if !self.trace.is_flat {
            return false;
        }
        let cols = self.case.size.cols;
        let refolded = |at: Square| {
            let index = at.row * cols + at.col;
            Square { row: index / length, col: index % length }
        };
        let moves = self.moves();
        // A start in the top row may lie past the end of such a row.
        let Square { row, col } = self.case.start;
        let skipped = usize::from(row == 0 && col >= length);
        moves.windows(4).nth(skipped).is_some_and(|run| {
            run.iter().any(|&(from, to)| !is_jump(from, to))
                && run.iter().all(|&(from, to)| {
                    is_jump(refolded(from), refolded(to))
                })
        })
    }
}
