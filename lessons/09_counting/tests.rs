use crate::lessons::board::{Board, Square};
use crate::lessons::counting::*;
use crate::lessons::destinations::destinations;
use crate::lessons::testing::*;

fn counts(rows: i32, cols: i32) -> Vec<u64> {
    Counter::new(size(rows, cols)).tours_from_each(size(rows, cols))
}

#[test]
fn the_totals() {
    for (rows, cols, total) in [
        (1, 1, 1),
        (4, 4, 0),
        (3, 4, 16),
        (3, 7, 104),
        (3, 8, 792),
        (4, 5, 164),
        (4, 6, 1_488),
        (5, 6, 37_568),
    ] {
        assert_eq!(counts(rows, cols).iter().sum::<u64>(), total);
        assert_eq!(counts(cols, rows).iter().sum::<u64>(), total);
    }
}

#[test]
fn five_by_five() {
    let counts = counts(5, 5);
    assert_eq!([0, 12, 2, 6].map(|index| counts[index]), [304, 64, 56, 56]);
    assert_eq!(counts.iter().sum::<u64>(), 1_728);
}

#[test]
fn six_by_six() {
    let counts = counts(6, 6);
    assert_eq!(
        (counts[0], counts.iter().sum::<u64>()),
        (524_486, 6_637_920)
    );
}

#[test]
fn the_shortcuts_change_no_count() {
    for board in
        [size(2, 5), size(3, 7), size(8, 3), size(4, 5), size(6, 4)]
    {
        let corner = count_tours(&mut Board::new(board), at(0, 0));
        assert_eq!(counts(board.rows, board.cols)[0], corner);
        let all = (1 << board.area()) - 1;
        let plain = |start| Counter::new(board).count_plainly(start, all);
        let plain: Vec<u64> = (0..board.area()).map(plain).collect();
        assert_eq!(counts(board.rows, board.cols), plain);
    }
}

/// `count_tours`, without the doomed jumps, which it tallies.
fn pruned(board: &mut Board, here: Square, doomed: &mut u32) -> u64 {
    board.mark(here);
    let mut tours = u64::from(board.is_full());
    for to in destinations(board, here) {
        if is_doomed(board, here, to) {
            *doomed += 1;
        } else {
            tours += pruned(board, to, doomed);
        }
    }
    board.unmark(here);
    tours
}

#[test]
fn passing_over_doomed_jumps_changes_no_count() {
    for board in [size(3, 4), size(3, 8), size(4, 5), size(5, 5)] {
        let mut doomed = 0;
        let count =
            |start| pruned(&mut Board::new(board), start, &mut doomed);
        let found: Vec<u64> = board.squares().map(count).collect();
        assert_eq!(found, counts(board.rows, board.cols));
        assert!(doomed > 0);
    }
}
