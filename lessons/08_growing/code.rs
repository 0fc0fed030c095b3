//! A tour of a large board: solve a small core, then grow it by detours.

use crate::lessons::board::{Size, Square};

/// A row and a column, written short.
pub type Pair = (i32, i32);

/// A tour of 5x5 from the top left, with a hook on the right and one below.
#[rustfmt::skip]
pub const CORE: [Pair; 25] = [
    (0, 0), (1, 2), (0, 4), (2, 3), (4, 4), (3, 2), (4, 0), (2, 1), (0, 2),
    (1, 4), (3, 3), (4, 1), (2, 0), (0, 1), (1, 3), (3, 4), (4, 2), (3, 0),
    (1, 1), (0, 3), (2, 4), (4, 3), (3, 1), (1, 0), (2, 2),
];

/// For a block of five rows and four columns, counted from its top left.
pub const HOOK: [Pair; 2] = [(1, -2), (3, -1)];

#[rustfmt::skip]
pub const DETOUR: [Pair; 20] = [
    (0, 0), (1, 2), (3, 3), (4, 1), (2, 0), (0, 1), (1, 3),
    (3, 2), (4, 0), (2, 1), (0, 2), (2, 3), (4, 2), (3, 0),
    (1, 1), (0, 3), (2, 2), (4, 3), (3, 1), (1, 0),
];

/// A block of 4x4 has two hooks, and a detour from each covers half of it.
pub const BAND_HOOKS: [[Pair; 2]; 2] =
    [[(0, -1), (2, -2)], [(3, -1), (1, -2)]];

pub const BAND_DETOURS: [[Pair; 8]; 2] = [
    [(2, 0), (0, 1), (1, 3), (3, 2), (1, 1), (0, 3), (2, 2), (3, 0)],
    [(1, 0), (3, 1), (2, 3), (0, 2), (2, 1), (3, 3), (1, 2), (0, 0)],
];

/// The same shape, further down and further to the right.
pub fn moved(pairs: &[Pair], down: i32, right: i32) -> Vec<Square> {
    let mut squares = Vec::new();
    for (row, col) in pairs {
        squares.push(Square { row: row + down, col: col + right });
    }
    squares
}

/// The same shape, with rows and columns changed over.
pub fn turned(pairs: &[Pair]) -> Vec<Pair> {
    pairs.iter().map(|&(row, col)| (col, row)).collect()
}

/// How many squares come before this one.
pub fn place_in(tour: &[Square], square: Square) -> usize {
    tour.iter().take_while(|&&other| other != square).count()
}

/// Cut the hook, and put the detour between its two ends.
pub fn splice(tour: &mut Vec<Square>, hook: &[Square], detour: &[Square]) {
    let first = place_in(tour, hook[0]);
    let second = place_in(tour, hook[1]);
    let mut detour = detour.to_vec();
    if second < first {
        detour.reverse();
    }
    let cut = first.max(second);
    tour.splice(cut..cut, detour);
}

/// A tour of five rows from the top left, with 5, 9, 13 ... columns.
pub fn strip(cols: i32) -> Vec<Square> {
    let mut tour = moved(&CORE, 0, 0);
    for edge in (5..cols).step_by(4) {
        splice(&mut tour, &moved(&HOOK, 0, edge), &moved(&DETOUR, 0, edge));
    }
    tour
}

/// A tour from the top left, where both sides are 5, 9, 13 ... long.
///
/// Start from a strip. For each band of four rows below it, splice in a
/// turned block, and then 4x4 blocks from left to right.
pub fn field(size: Size) -> Vec<Square> {
    let mut tour = strip(size.cols);
    for top in (5..size.rows).step_by(4) {
        let hook = moved(&turned(&HOOK), top, 0);
        splice(&mut tour, &hook, &moved(&turned(&DETOUR), top, 0));
        for edge in (5..size.cols).step_by(4) {
            for (hook, detour) in BAND_HOOKS.iter().zip(&BAND_DETOURS) {
                let hook = moved(hook, top, edge);
                splice(&mut tour, &hook, &moved(detour, top, edge));
            }
        }
    }
    tour
}
