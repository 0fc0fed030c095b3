use proptest::prelude::*;

use crate::lessons::board::Square;
use crate::lessons::naive::{Order, clockwise, walk};
use crate::lessons::offsets::offsets;
use crate::lessons::testing::*;
use crate::lessons::warnsdorff::*;

fn ruled(start: Square, order: &Order) -> Vec<Square> {
    path_of(&walk(EIGHT, start, order, fewest_onward))
}

fn failures(order: Order) -> Vec<(Square, usize)> {
    let lengths =
        EIGHT.squares().map(|start| (start, ruled(start, &order).len()));
    lengths.filter(|walk| walk.1 < 64).collect()
}

#[test]
fn from_b1_the_rule_makes_a_tour() {
    let path = ruled(at(7, 1), &clockwise());
    assert_eq!((path[0], path.len()), (at(7, 1), 64));
}

#[test]
fn clockwise_it_fails_only_from_e3_stuck_on_a4() {
    assert_eq!(failures(clockwise()), [(at(5, 4), 60)]);
    let stuck = ruled(at(5, 4), &clockwise());
    assert_eq!(EIGHT.name(stuck[59]), "a4");
}

#[test]
fn in_sorted_order_it_fails_from_three_starts() {
    assert_eq!(
        failures(offsets()),
        [(at(3, 0), 60), (at(3, 3), 62), (at(6, 1), 56)]
    );
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_move_has_the_fewest_ways_on((size, start) in any_board(8), order in any_order()) {
        let path = path_of(&walk(size, start, &order, fewest_onward));
        for done in 1..path.len() {
            let free_from = |from: Square| -> Vec<Square> {
                (size.squares())
                    .filter(|&to| knight_apart(from, to))
                    .filter(|to| !path[..done].contains(to))
                    .collect()
            };
            let taken = free_from(path[done]).len();
            for other in free_from(path[done - 1]) {
                prop_assert!(taken <= free_from(other).len());
            }
        }
    }
}
