//! The one search that growing needs: a tour of the core, with its hooks.

use crate::lessons::backtracking::{Outcome, Search};
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::{destinations, is_jump, onward_count};
use crate::lessons::growing::detours::{Edge, Patch};
use crate::lessons::impossible::is_dark;

/// A tour of the core that can grow to fill the board.
pub fn solve(
    size: Size,
    core: Patch,
    start: Square,
    closed: bool,
) -> Option<Vec<Square>> {
    // The search has the core to itself, with its corner at (0, 0).
    let Square { row: top, col: left } = core.corner;
    let alone = Patch { corner: Square { row: 0, col: 0 }, ..core };
    let start = Square { row: start.row - top, col: start.col - left };
    let growing = core.growing_sides(size);
    let edges: Vec<Edge> = growing.map(|side| alone.edge(side)).collect();
    let home = closed.then_some(start);

    let mut search = Search::new(core.size, start, u64::MAX);
    let choose = |board: &Board, here| {
        let has_hope = edges.iter().all(|&edge| can_hook(board, edge))
            && can_finish(board, here, home);
        if has_hope { outermost_first(board, here) } else { Vec::new() }
    };
    (search.run(&choose) == Outcome::Tour).then(|| {
        let mut path: Vec<Square> = core.size.squares().collect();
        path.sort_by_key(|&square| search.board.visit(square));
        let moved =
            |at: Square| Square { row: at.row + top, col: at.col + left };
        path.into_iter().map(moved).collect()
    })
}

/// A hook is lost once either end has been left for some other square.
fn can_hook(board: &Board, edge: Edge) -> bool {
    let visits = |edge: &Edge| edge.hook().map(|end| board.visit(end));
    let is_possible = |edge: &Edge| match visits(edge) {
        [Some(one), Some(other)] => one.abs_diff(other) == 1,
        [Some(visit), None] | [None, Some(visit)] => visit == board.visited,
        [None, None] => true,
    };
    let possible = edge.and_mirror().into_iter().filter(is_possible);
    possible.count() >= edge.hooks_needed()
}

/// Every free square needs a way in and a way out, except the last of an
/// open tour, whose colour is known. A closed tour needs a way home too.
fn can_finish(board: &Board, here: Square, home: Option<Square>) -> bool {
    let jumps_left = board.size.area() - board.visited as usize;
    let ends_dark = is_dark(board.size, here) == (jumps_left % 2 == 0);
    let mut spare_ends = u32::from(home.is_none());
    for square in board.size.squares().filter(|&at| board.is_free(at)) {
        let ends = [Some(here), home].into_iter().flatten();
        let ways = onward_count(board, square)
            + ends.filter(|&end| is_jump(end, square)).count();
        match ways {
            2.. => {}
            1 if spare_ends > 0
                && is_dark(board.size, square) == ends_dark =>
            {
                spare_ends -= 1
            }
            _ => return false,
        }
    }
    home.is_none_or(|home| onward_count(board, home) > 0)
}

/// Warnsdorff's order, with ties to the square farthest from the centre.
fn outermost_first(board: &Board, here: Square) -> Vec<Square> {
    let Size { rows, cols } = board.size;
    let distance = |at: Square| {
        (2 * at.row + 1 - rows).pow(2) + (2 * at.col + 1 - cols).pow(2)
    };
    let mut found = destinations(board, here);
    found
        .sort_by_cached_key(|&to| (onward_count(board, to), -distance(to)));
    found
}
