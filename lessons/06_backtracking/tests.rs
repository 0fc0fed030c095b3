use proptest::prelude::*;

use crate::lessons::backtracking::*;
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::naive::{Order, clockwise};
use crate::lessons::offsets::offsets;
use crate::lessons::testing::*;
use crate::lessons::warnsdorff::choices;

const BUDGET: u64 = 10_000_000;

type Listing = fn(&Board, Square, &Order) -> Vec<Square>;

fn ending(
    size: Size,
    start: Square,
    order: Order,
    list: Listing,
) -> (Outcome, u64) {
    let mut search = Search::new(size, start, BUDGET);
    let outcome = search.run(&|board, from| list(board, from, &order));
    if outcome == Outcome::Tour {
        assert_eq!(path_of(&search.board).len(), size.area());
    }
    (outcome, search.placements)
}

fn another_order() -> Order {
    [3, 2, 1, 0, 7, 6, 5, 4].map(|number| clockwise()[number])
}

#[test]
fn plain_search_finds_these_tours() {
    for (size, start, order, placements) in [
        (size(5, 5), at(4, 0), clockwise(), 8_840),
        (EIGHT, at(0, 0), clockwise(), 3_242_065),
        (EIGHT, at(0, 0), another_order(), 8_250_733),
    ] {
        assert_eq!(
            ending(size, start, order, choices),
            (Outcome::Tour, placements)
        );
    }
}

#[test]
fn proving_no_tour_costs_the_same_in_any_order() {
    let four = |order, list| ending(size(4, 4), at(0, 0), order, list);
    for order in [clockwise(), offsets(), another_order()] {
        assert_eq!(
            ending(size(5, 5), at(4, 1), order, choices),
            (Outcome::NoTour, 1_829_421)
        );
        assert_eq!(four(order, choices), (Outcome::NoTour, 2_223));
    }
    assert_eq!(four(clockwise(), best_first), (Outcome::NoTour, 2_223));
}

#[test]
fn from_e3_only_the_guided_search_finishes() {
    let from_e3 = |list| ending(EIGHT, at(5, 4), clockwise(), list);
    assert_eq!(from_e3(choices), (Outcome::GaveUp, BUDGET));
    assert_eq!(from_e3(best_first), (Outcome::Tour, 110));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_recursion_and_the_search_are_equal((size, start) in any_board(5), order in any_order()) {
        let mut board = Board::new(size);
        let found = extend(&mut board, start, &order);
        let mut search = Search::new(size, start, BUDGET);
        let outcome = search.run(&|board, from| choices(board, from, &order));
        prop_assert_eq!(found, outcome == Outcome::Tour);
        prop_assert_eq!(board, search.board);
    }
}
