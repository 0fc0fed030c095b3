//! For the lessons' tests. The checks here share no logic with the lessons.

#[path = "06_backtracking/tests.rs"]
mod backtracking;
#[path = "02_board/tests.rs"]
mod board;
#[path = "09_counting/tests.rs"]
mod counting;
#[path = "03_destinations/tests.rs"]
mod destinations;
#[path = "08_growing/tests.rs"]
mod growing;
#[path = "07_impossible/tests.rs"]
mod impossible;
#[path = "04_naive/tests.rs"]
mod naive;
#[path = "01_offsets/tests.rs"]
mod offsets;
#[path = "05_warnsdorff/tests.rs"]
mod warnsdorff;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::board::{Board, Size, Square};
use super::naive::Order;
use super::offsets::offsets;

pub const EIGHT: Size = Size { rows: 8, cols: 8 };

pub fn size(rows: i32, cols: i32) -> Size {
    Size { rows, cols }
}

pub fn at(row: i32, col: i32) -> Square {
    Square { row, col }
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(64),
        failure_persistence: None,
        max_shrink_iters: 100,
        ..ProptestConfig::default()
    }
}

pub fn any_board(
    longest_side: i32,
) -> impl Strategy<Value = (Size, Square)> {
    (1..=longest_side, 1..=longest_side, any::<usize>()).prop_map(
        |(rows, cols, pick)| {
            let size = size(rows, cols);
            (size, size.square(pick % size.area()))
        },
    )
}

pub fn any_order() -> impl Strategy<Value = Order> {
    Just(offsets()).prop_shuffle()
}

pub fn knight_apart(a: Square, b: Square) -> bool {
    (a.row - b.row).pow(2) + (a.col - b.col).pow(2) == 5
}

/// The squares in visiting order. Panics unless a knight could walk them.
pub fn path_of(board: &Board) -> Vec<Square> {
    let mut visits: Vec<_> = (board.size.squares())
        .filter_map(|square| Some((board.visit(square)?, square)))
        .collect();
    visits.sort_by_key(|visit| visit.0);
    assert!(visits.iter().map(|visit| visit.0).eq(1..=board.visited));
    assert!(visits.windows(2).all(|v| knight_apart(v[0].1, v[1].1)));
    visits.into_iter().map(|visit| visit.1).collect()
}

pub fn numbers(text: &str) -> Vec<u32> {
    text.split_whitespace().map(|n| n.parse().unwrap()).collect()
}
