//! The same move for any board and start. `docs/method.md` explains it.

use crate::lessons::board::{Size, Square};
use crate::lessons::growing::core_tour::solve;
use crate::lessons::growing::detours::{Edge, Patch, Side, detours};
use crate::lessons::growing::links::Links;
use crate::lessons::impossible::{against_closed_tour, against_tour};
use crate::lessons::offsets::Offset;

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
