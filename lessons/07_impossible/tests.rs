use crate::lessons::board::{Size, Square};
use crate::lessons::impossible::*;
use crate::lessons::testing::*;

/// Tries every walk, with no knowledge of colours or of the lessons' code.
fn exists(size: Size, start: Square, closed: bool) -> bool {
    fn finish(reach: &[u64], here: usize, free: u64, ends: u64) -> bool {
        let next = |to: usize| (reach[here] & free) >> to & 1 == 1;
        if free == 0 {
            return ends >> here & 1 == 1;
        }
        free & ends != 0
            && (0..reach.len()).any(|to| {
                next(to) && finish(reach, to, free ^ 1 << to, ends)
            })
    }
    let reach_of = |from| {
        let near = size
            .squares()
            .enumerate()
            .filter(|&(_, to)| knight_apart(from, to));
        near.map(|(index, _)| 1 << index).sum()
    };
    let reach: Vec<u64> = size.squares().map(reach_of).collect();
    let (first, all) = (size.index(start), (1 << size.area()) - 1);
    finish(
        &reach,
        first,
        all ^ 1 << first,
        if closed { reach[first] } else { all },
    )
}

#[test]
fn the_rule_agrees_with_exhaustive_search() {
    let longest = [(1, 9), (2, 9), (3, 10), (4, 6), (5, 5)];
    let wide = longest.into_iter().flat_map(|(rows, most)| {
        (rows..=most).map(move |cols| size(rows, cols))
    });
    for board in wide {
        let turned = size(board.cols, board.rows);
        let can_close = exists(board, at(0, 0), true);
        // The other three quarters are mirror images.
        for start in board
            .squares()
            .filter(|s| 2 * s.row < board.rows && 2 * s.col < board.cols)
        {
            let truth = match exists(board, start, false) {
                false => Best::None,
                true if can_close => Best::Closed,
                true => Best::Open,
            };
            for row in [start.row, board.rows - 1 - start.row] {
                for col in [start.col, board.cols - 1 - start.col] {
                    assert_eq!(
                        best_tour(board, at(row, col)),
                        truth,
                        "{board:?} {start:?}"
                    );
                    assert_eq!(
                        best_tour(turned, at(col, row)),
                        truth,
                        "{turned:?} {start:?}"
                    );
                }
            }
        }
    }
}
