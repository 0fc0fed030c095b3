use proptest::prelude::*;

use crate::lessons::board::*;
use crate::lessons::testing::*;

#[test]
fn names_are_those_of_a_chess_diagram() {
    assert_eq!(name(EIGHT, at(7, 1)), "b1");
    assert_eq!(name(EIGHT, at(4, 4)), "e4");
    assert!(name_lines(EIGHT).starts_with("a8 b8 c8 d8 e8 f8 g8 h8\n"));
    assert_eq!(name_lines(size(2, 3)), "a2 b2 c2\na1 b1 c1\n");
}

#[test]
fn a_square_past_the_right_edge_does_not_wrap_round() {
    let board = Board::new(EIGHT);
    assert!(board.is_free(at(1, 0)));
    assert!(!board.is_free(at(0, 8)));
    assert!(!board.is_free(at(1, -1)));
}

#[test]
fn visits_count_from_one_and_can_be_taken_back() {
    let mut board = Board::new(size(2, 3));
    board.mark(at(0, 0));
    board.mark(at(1, 2));
    assert_eq!(visit_lines(&board), "1 0 0\n0 0 2\n");
    board.unmark(at(1, 2));
    assert_eq!(visit_lines(&board), "1 0 0\n0 0 0\n");
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn an_index_turns_back_into_its_square((size, start) in any_board(1000)) {
        prop_assert_eq!(size.square(size.index(start)), start);
    }
}
