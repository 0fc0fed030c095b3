//! A tour of any board: solve a small core, then grow it by detours.

use crate::lessons::backtracking::{best_first, extend};
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::growing::core_tour::solve;
use crate::lessons::growing::detours::{Edge, Patch, Side, detours};
use crate::lessons::growing::links::Links;
use crate::lessons::impossible::{against_closed_tour, against_tour};
use crate::lessons::naive::clockwise;
use crate::lessons::offsets::Offset;

pub const HOOK: [(i32, i32); 2] = [(1, -2), (3, -1)];

#[rustfmt::skip]
pub const DETOUR: [(i32, i32); 20] = [
    (0, 0), (1, 2), (3, 3), (4, 1), (2, 0), (0, 1), (1, 3),
    (3, 2), (4, 0), (2, 1), (0, 2), (2, 3), (4, 2), (3, 0),
    (1, 1), (0, 3), (2, 2), (4, 3), (3, 1), (1, 0),
];

/// Grow a tour of five rows by a block whose first column is `edge`.
pub fn add_block(tour: &mut Vec<Square>, edge: i32) {
    let from = place_in(tour, moved(HOOK[0], edge));
    let to = place_in(tour, moved(HOOK[1], edge));
    let mut detour = Vec::new();
    for square in DETOUR {
        detour.push(moved(square, edge));
    }
    if to < from {
        detour.reverse();
    }
    let cut = from.max(to);
    tour.splice(cut..cut, detour);
}

pub fn moved((row, col): (i32, i32), edge: i32) -> Square {
    Square { row, col: edge + col }
}

fn place_in(tour: &[Square], square: Square) -> usize {
    tour.iter().take_while(|&&other| other != square).count()
}

/// A tour of five rows from the top left, with 5, 9, 13 ... columns.
pub fn strip(cols: i32) -> Vec<Square> {
    let [one, other] = HOOK.map(|end| moved(end, 5));
    // On one end of the hook, the only choice is the other, if it is free.
    let choose = |board: &Board, here| {
        if here == one && board.is_free(other) {
            vec![other]
        } else if here == other && board.is_free(one) {
            vec![one]
        } else {
            best_first(board, here, &clockwise())
        }
    };
    let mut core = Board::new(Size { rows: 5, cols: 5 });
    extend(&mut core, Square { row: 0, col: 0 }, &choose);
    let mut tour: Vec<Square> = core.size.squares().collect();
    tour.sort_by_key(|&square| core.visit(square));
    for edge in (5..cols).step_by(4) {
        add_block(&mut tour, edge);
    }
    tour
}

// The rest does the same for any board. `docs/method.md` explains it.

/// Take lines off both ends, four at a time, but keep the start's line and
/// at least `fewest` in all. Gives the first line kept, and how many.
pub fn peel(lines: i32, start: i32, fewest: i32) -> (i32, i32) {
    if lines < fewest {
        return (0, lines);
    }
    let kept = fewest + (lines - fewest) % 4;
    ((start / 4 * 4).min(lines - kept), kept)
}

/// The small board round the start that is left after peeling.
pub fn core_of(size: Size, start: Square) -> Patch {
    // With three lines, the shorter boards have exceptions of their own.
    let fewest = if size.rows == 3 || size.cols == 3 { 9 } else { 5 };
    let (row, rows) = peel(size.rows, start.row, fewest);
    let (col, cols) = peel(size.cols, start.col, fewest);
    Patch { corner: Square { row, col }, size: Size { rows, cols } }
}

/// A run of blocks growing out from an edge, in each of a stack of bands.
#[derive(Clone, Copy)]
pub struct Growth {
    pub edge: Edge,
    pub blocks: i32,
    pub bands: i32,
}

impl Growth {
    /// How far a block lies from the first block of the first band.
    pub fn shift(&self, band: i32, block: i32) -> Offset {
        let Offset { rows, cols } = self.edge.outward();
        Offset { rows: 4 * (band + block * rows), cols: 4 * block * cols }
    }
}

/// Up and down from the core first; then left and right from every band.
pub fn plan(size: Size, core: Patch) -> Vec<Growth> {
    let blocks = |side| core.room(size, side) / 4;
    let band_at = |row| Patch {
        corner: Square { row, ..core.corner },
        size: Size { rows: 4, ..core.size },
    };
    let growth = |from: Patch, side, bands| Growth {
        edge: from.edge(side),
        blocks: blocks(side),
        bands,
    };
    let below = core.corner.row + core.size.rows;
    let mut plan =
        vec![growth(core, Side::Up, 1), growth(core, Side::Down, 1)];
    for side in [Side::Left, Side::Right] {
        plan.push(growth(core, side, 1));
        plan.push(growth(band_at(0), side, blocks(Side::Up)));
        plan.push(growth(band_at(below), side, blocks(Side::Down)));
    }
    plan.retain(|growth| growth.blocks > 0 && growth.bands > 0);
    plan
}

/// Splice in every block of one growth. They all take the same detours.
pub fn grow(links: &mut Links, growth: Growth) {
    let stamp = links.stamp(&detours(links, growth.edge));
    for band in 0..growth.bands {
        for block in 0..growth.blocks {
            links.flip(&stamp, growth.shift(band, block));
        }
    }
}

/// A tour from the start, closed if you ask, or `None` if there is none.
pub fn tour(size: Size, start: Square, closed: bool) -> Option<Links> {
    let cannot_close = closed && against_closed_tour(size).is_some();
    if cannot_close || against_tour(size, start).is_some() {
        return None;
    }
    let core = core_of(size, start);
    let mut links =
        Links::of_path(size, &solve(size, core, start, closed)?);
    for growth in plan(size, core) {
        grow(&mut links, growth);
    }
    Some(links)
}
