use std::collections::HashSet;

use proptest::prelude::*;

use crate::lessons::board::{Board, Size, Square};
use crate::lessons::growing::detours::{Patch, SIDES};
use crate::lessons::growing::*;
use crate::lessons::impossible::{Best, best_tour};
use crate::lessons::testing::*;

/// A tour must come exactly when lesson 7 says so, and be what was asked for.
fn confirm(size: Size, start: Square, closed: bool) {
    let best = best_tour(size, start);
    let is_right = match tour(size, start, closed) {
        None => best == Best::None || closed && best == Best::Open,
        Some(links) => {
            let path: Vec<_> = links.walk().take(size.area() + 1).collect();
            let mut seen = vec![false; size.area()];
            path.iter().for_each(|&square| seen[size.index(square)] = true);
            (path[0], path.len()) == (start, size.area())
                && !seen.contains(&false)
                && path.iter().all(|&square| size.contains(square))
                && path
                    .windows(2)
                    .all(|step| knight_apart(step[0], step[1]))
                && (!closed || knight_apart(path[path.len() - 1], start))
        }
    };
    assert!(is_right, "{size:?} from {start:?}, closed: {closed}");
}

fn every_case(longest_side: i32) -> impl Iterator<Item = (Size, Square)> {
    let sides = move || 1..=longest_side;
    let sizes = sides()
        .flat_map(move |rows| sides().map(move |cols| size(rows, cols)));
    sizes.flat_map(|size| size.squares().map(move |start| (size, start)))
}

#[test]
fn every_board_to_16x16_from_every_start_open() {
    every_case(16).for_each(|(size, start)| confirm(size, start, false));
}

#[test]
fn every_board_to_16x16_from_every_start_closed() {
    every_case(16).for_each(|(size, start)| confirm(size, start, true));
}

/// The search sees only a core's size, its start, and which sides will grow.
/// A side of 20 has room for the longest core and a block at each end, and
/// longer sides bring nothing new.
#[test]
fn every_core_that_the_method_can_meet() {
    let kind = |(size, start): (Size, Square)| {
        let core = core_of(size, start);
        let grows = SIDES.map(|side| core.room(size, side) > 0);
        let within =
            (start.row - core.corner.row, start.col - core.corner.col);
        ((core.size.rows, core.size.cols), within, grows)
    };
    let mut met = HashSet::new();
    for (size, start) in
        every_case(20).filter(|&case| met.insert(kind(case)))
    {
        confirm(size, start, false);
        confirm(size, start, true);
    }
    let mut with_tours = every_case(36)
        .filter(|&(size, start)| best_tour(size, start) != Best::None);
    assert!(with_tours.all(|case| met.contains(&kind(case))));
}

#[test]
fn the_default_is_a_5x5_core_with_eight_blocks() {
    let (board, start) = (size(13, 13), at(6, 6));
    let core = core_of(board, start);
    assert_eq!(core, Patch { corner: at(4, 4), size: size(5, 5) });
    let lengths: Vec<i32> =
        plan(board, core).iter().map(|g| g.edge.length()).collect();
    assert_eq!(lengths, [5, 5, 5, 4, 4, 5, 4, 4]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn large_boards((size, start) in any_board(400), closed in any::<bool>()) {
        confirm(size, start, closed);
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn strips_a_million_long(extra in 0..4, along in 499_990..500_010, closed in any::<bool>()) {
        for short in 3..=5 {
            // The corners' colour, and an outer line, so that there is a tour.
            let (long, along) = (1_000_000 + extra, along / 2 * 2);
            let closed = closed && best_tour(size(short, long), at(0, along)) == Best::Closed;
            confirm(size(short, long), at(0, along), closed);
            confirm(size(long, short), at(along, short - 1), closed);
        }
    }
}

#[test]
fn strips_and_fields_are_tours_from_the_top_left() {
    for cols in (5..60).step_by(4) {
        let fields =
            [5, 9, 13, 29].map(|rows| (rows, field(size(rows, cols))));
        for (rows, tour) in [(5, strip(cols))].into_iter().chain(fields) {
            let mut board = Board::new(size(rows, cols));
            assert!(tour.iter().all(|&square| board.size.contains(square)));
            tour.into_iter().for_each(|square| board.mark(square));
            let path = path_of(&board);
            assert_eq!(
                (path[0], path.len()),
                (at(0, 0), board.size.area())
            );
        }
    }
}
