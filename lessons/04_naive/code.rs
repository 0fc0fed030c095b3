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
    from: Square,
    order: &Order,
) -> Option<Square> {
    for &offset in order {
        let to = jump(from, offset);
        if board.is_free(to) {
            return Some(to);
        }
    }
    None
}

/// Any function that picks the next square, as `first_free` does.
pub type Strategy = fn(&Board, Square, &Order) -> Option<Square>;

/// Number the squares from the start until the strategy finds no next one.
pub fn walk(
    size: Size,
    start: Square,
    order: &Order,
    strategy: Strategy,
) -> Board {
    let mut board = Board::new(size);
    let mut here = start;
    board.mark(here);
    while let Some(next) = strategy(&board, here, order) {
        here = next;
        board.mark(here);
    }
    board
}
