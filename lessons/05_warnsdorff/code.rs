//! Warnsdorff's rule: go where there are fewest ways on.

use crate::lessons::board::{Board, Square};
use crate::lessons::destinations::{jump, onward_count};
use crate::lessons::naive::Order;

/// The free squares that are one jump away, in jump order.
pub fn choices(board: &Board, here: Square, order: &Order) -> Vec<Square> {
    let mut found = Vec::with_capacity(order.len());
    for &offset in order {
        let to = jump(here, offset);
        if board.is_free(to) {
            found.push(to);
        }
    }
    found
}

/// The choice with the lowest onward count; on a tie, the first of them.
pub fn fewest_onward(
    board: &Board,
    here: Square,
    order: &Order,
) -> Option<Square> {
    let (mut best, mut fewest) = (None, 9);
    for to in choices(board, here, order) {
        let count = onward_count(board, to);
        if count < fewest {
            (best, fewest) = (Some(to), count);
        }
    }
    best
}
