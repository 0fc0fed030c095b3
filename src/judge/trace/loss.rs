//! Shows that a jump which was passed over leads to a tour, by finding one.

use super::Inquiry;
use super::follow::GiveUp;
use crate::lessons::board::{Board, Square};
use crate::lessons::destinations::{destinations, is_jump, onward_count};

/// The placements that may go on showing that a tour was passed over.
const EFFORT: u32 = 200_000;

impl Inquiry<'_> {
    /// The first untried jump that a tour goes by. No pruning may skip that.
    pub(super) fn first_loss(&self) -> Option<(&GiveUp, Square)> {
        let home = self.rule.check.is_closed().then_some(self.case.start);
        let mut effort = EFFORT;
        self.followed.give_ups.iter().find_map(|give_up| {
            let mut board = self.board_of(give_up.walk.iter().copied());
            let mut untried = give_up.untried.iter();
            Some((
                give_up,
                *untried.find(|&&to| {
                    finishes(&mut board, to, home, &mut effort)
                })?,
            ))
        })
    }
}

/// Whether a tour can be finished by way of `to`. False once the effort is spent.
fn finishes(
    board: &mut Board,
    to: Square,
    home: Option<Square>,
    effort: &mut u32,
) -> bool {
    let Some(left) = effort.checked_sub(1) else { return false };
    *effort = left;
    board.mark(to);
    let mut next = destinations(board, to);
    let ways_on = |at: Square| {
        onward_count(board, at)
            + usize::from(home.is_some_and(|home| is_jump(at, home)))
    };
    next.sort_by_cached_key(|&at| ways_on(at));
    if let Some(home) = home {
        // A closed tour needs a way home, and two links for any square that it passes by.
        let is_forced = next.first().is_some_and(|&at| ways_on(at) < 2);
        next.truncate(match onward_count(board, home) {
            0 => 0,
            _ if is_forced => 1,
            _ => next.len(),
        });
    }
    let is_found = board.is_full()
        && home.is_none_or(|home| is_jump(to, home))
        || next.into_iter().any(|at| finishes(board, at, home, effort));
    board.unmark(to);
    is_found
}
