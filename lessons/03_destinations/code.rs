//! Where the knight can go.

use crate::lessons::board::{Board, Square};
use crate::lessons::offsets::{Offset, offsets};

/// Where a jump lands. That may be off the board.
pub fn jump(here: Square, offset: Offset) -> Square {
    Square { row: here.row + offset.rows, col: here.col + offset.cols }
}

/// The free squares that are one jump away.
pub fn destinations(board: &Board, here: Square) -> Vec<Square> {
    let mut found = Vec::with_capacity(8);
    for offset in offsets() {
        let to = jump(here, offset);
        if board.is_free(to) {
            found.push(to);
        }
    }
    found
}

pub fn is_jump(here: Square, to: Square) -> bool {
    let distances = (here.row.abs_diff(to.row), here.col.abs_diff(to.col));
    distances == (1, 2) || distances == (2, 1)
}

/// The same squares, found by asking every square on the board.
pub fn destinations_by_filter(board: &Board, here: Square) -> Vec<Square> {
    let squares = board.size.squares();
    squares.filter(|&to| is_jump(here, to) && board.is_free(to)).collect()
}

/// How many ways on there would be from this square.
pub fn onward_count(board: &Board, square: Square) -> usize {
    destinations(board, square).len()
}
