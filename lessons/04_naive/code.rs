//! The simplest try at a tour: always take the first free square.

use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::jump;
use crate::lessons::offsets::Offset;

/// The eight jumps, in the order in which the knight tries them.
pub type Order = [Offset; 8];

/// Lesson 1's offsets, taken round the clock from one o'clock.
pub fn clockwise() -> Order {
    [
        Offset { rows: -2, cols: 1 },
        Offset { rows: -1, cols: 2 },
        Offset { rows: 1, cols: 2 },
        Offset { rows: 2, cols: 1 },
        Offset { rows: 2, cols: -1 },
        Offset { rows: 1, cols: -2 },
        Offset { rows: -1, cols: -2 },
        Offset { rows: -2, cols: -1 },
    ]
}

/// The first jump in the order that lands on a free square, if any does.
pub fn first_free(
    board: &Board,
    here: Square,
    order: &Order,
) -> Option<Square> {
    for &offset in order {
        let to = jump(here, offset);
        if board.is_free(to) {
            return Some(to);
        }
    }
    None
}

/// Any function that picks the next square, as `first_free` does.
pub type Plan = fn(&Board, Square, &Order) -> Option<Square>;

/// Number the squares from the start until no next one is picked.
pub fn walk(size: Size, start: Square, order: &Order, pick: Plan) -> Board {
    let mut board = Board::new(size);
    let mut next = Some(start);
    while let Some(here) = next {
        board.mark(here);
        next = pick(&board, here, order);
    }
    board
}
