//! Reads squares in visiting order, as names or as pairs.

use std::ops::Range;

use anyhow::{Result, ensure};

use super::rows::{Row, Run, Shape};
use super::tokens::Token;
use super::{Expected, Layout, PrintedWalk, Reading, Visit, grid};
use crate::lessons::board::{Size, Square};
use crate::lessons::destinations::is_jump;
use crate::setup::{CHESSBOARD, MAX_TOUR_SQUARES};

/// The two-letter files that are really the N of `Nf3`, then a file.
const KNIGHT_FILES: Range<i32> = 364..390;
/// A smaller board is never assumed.
pub const SHORTEST_SIDE: i32 = 3;

/// A row's squares. For a name, the row is still its rank.
pub fn squares<'a>(
    row: &Row<'a>,
) -> impl Iterator<Item = Square> + use<'a> {
    let shape = row.shape;
    row.cells().filter_map(move |cell| match cell {
        Token::Name { file, rank } if shape == Shape::Names => {
            Some(Square { row: rank, col: file })
        }
        Token::Pair(row, col) if shape == Shape::Pairs => {
            Some(Square { row, col })
        }
        _ => None,
    })
}

pub fn numbered(squares: impl Iterator<Item = Square>) -> Vec<Visit> {
    squares.map(|square| Visit { number: 0, square }).collect()
}

/// The squares of a run, and how many of its rows come before them.
pub fn gather(
    run: &Run,
    is_start_known: bool,
) -> Result<(Vec<Visit>, usize)> {
    let (mut visits, mut skipped, mut doubled) =
        (Vec::<Visit>::new(), 0, 0);
    let mut mentioned = None;
    for (place, row) in run.rows().enumerate() {
        let before = visits.len();
        visits.extend(
            squares(&row).map(|square| Visit { number: 0, square }),
        );
        let new = &visits[before..];
        doubled += u32::from(new.len() == 4 && new[..2] == new[2..]);
        if place == 0 && run.is_led() && new.len() < 3 {
            mentioned = visits.pop();
            (skipped, visits) = (1, Vec::new());
        } else if place == skipped + 1
            && new.len() > 2
            && before > 0
            && new[0] == visits[0]
        {
            // Each line is a walk of its own.
            visits.drain(..before);
            skipped = place;
        }
    }
    ensure!(
        doubled < run.height.max(3),
        "each row of this table names its move twice. Print each square once, as in `a3 c2 a1`."
    );
    // A title may name the start, and the list go on from there.
    let plain = |&Visit { square: at, .. }: &Visit| Square {
        col: at.col % 26,
        ..at
    };
    let leads = |start: &Visit| {
        let mut rest = visits.iter().map(plain);
        !is_start_known
            && rest.next().is_some_and(|to| is_jump(plain(start), to))
            && rest.all(|at| at != plain(start))
    };
    if let Some(start) = mentioned.filter(leads) {
        visits.insert(0, start);
        skipped = 0;
    }
    Ok((visits, skipped))
}

pub fn names(mut visits: Vec<Visit>, expected: Expected) -> Reading {
    let is_chess = visits
        .iter()
        .all(|v| v.square.col < 26 || KNIGHT_FILES.contains(&v.square.col));
    let highest = visits
        .iter()
        .map(|visit| visit.square.row)
        .fold(SHORTEST_SIDE, i32::max);
    let rows = expected.size.map_or(highest, |size| size.rows);
    let rank = visits[0].square.row;
    let is_flipped = expected.start.is_some_and(|start| {
        start.row != rows - rank
            && start.row == rank - 1
            && start.col == visits[0].square.col % 26
    });
    for Visit { square, .. } in &mut visits {
        square.row =
            if is_flipped { square.row - 1 } else { rows - square.row };
        square.col = if is_chess { square.col % 26 } else { square.col };
    }
    let kind =
        if is_flipped { "names, with rank 1 at the top" } else { "names" };
    let least = Size { rows, cols: SHORTEST_SIDE };
    listed(visits, expected, least, Layout::Names, kind)
}

/// The start, and then the edges, say whether pairs count from 0 or 1.
pub fn pairs(mut visits: Vec<Visit>, expected: Expected) -> Reading {
    // The first pair may only repeat the board's size.
    let Square { row: rows, col: cols } = visits[0].square;
    let is_size = match expected.size {
        Some(size) => {
            size == Size { rows, cols }
                && expected.start != Some(size.square(size.area() - 1))
        }
        None => {
            i64::from(rows) * i64::from(cols) + 1 == visits.len() as i64
        }
    };
    if is_size
        && visits.len() > 1
        && !is_jump(visits[0].square, visits[1].square)
    {
        visits.remove(0);
    }
    let likely = i32::from(
        visits.iter().all(|v| v.square.row.min(v.square.col) > 0),
    );
    let read = |Square { row, col }, (base, is_turned): (i32, bool)| {
        let (row, col) = if is_turned { (col, row) } else { (row, col) };
        Square {
            row: row.saturating_sub(base),
            col: col.saturating_sub(base),
        }
    };
    let is_off = |way| {
        expected.size.is_some_and(|size| {
            visits.iter().any(|v| !size.contains(read(v.square, way)))
        })
    };
    let fits_as_it_stands = !is_off((likely, false));
    let misfit = |&way: &(i32, bool)| {
        let first = read(visits[0].square, way);
        let start = expected
            .start
            .map(|start| (first != start, !is_jump(start, first)));
        // The start is too slight a sign to take a walk off a board that it fits.
        let is_off = is_off(way);
        (is_off && fits_as_it_stands, start, is_off)
    };
    let ways = [
        (likely, false),
        (1 - likely, false),
        (likely, true),
        (1 - likely, true),
    ];
    let way = ways.into_iter().min_by_key(misfit).unwrap_or(ways[0]);
    visits.iter_mut().for_each(|v| v.square = read(v.square, way));
    let order = if way.1 { "(col, row)" } else { "(row, col)" };
    let least = Size { rows: SHORTEST_SIDE, cols: SHORTEST_SIDE };
    listed(
        visits,
        expected,
        least,
        Layout::Pairs,
        &format!("{order} pairs, counted from {}", way.0),
    )
}

/// A line for each square of the board in reading order, with its visit.
pub fn by_square(
    run: &Run,
    start: Option<Square>,
) -> Option<Result<Reading>> {
    let last = squares(&run.last).next()?;
    let base = squares(&run.rows().next()?).next()?.row.clamp(0, 1);
    let side =
        |last: i32| last.checked_add(1 - base).filter(|&side| side > 1);
    let size = Size { rows: side(last.row)?, cols: side(last.col)? };
    let entry = |(row, at): (Row, Square)| {
        let is_due = squares(&row)
            .eq([Square { row: at.row + base, col: at.col + base }]);
        row.cells().filter(|_| is_due).find_map(|cell| match cell {
            Token::Number(number) => Some(number),
            _ => None,
        })
    };
    let entries = (size.area() == run.height as usize)
        .then(|| run.rows().zip(size.squares()))?;
    let cells: Vec<i32> = entries.map(entry).collect::<Option<_>>()?;
    Some(grid::read(&cells, size, start, "table"))
}

pub fn listed(
    mut visits: Vec<Visit>,
    expected: Expected,
    least: Size,
    layout: Layout,
    kind: &str,
) -> Reading {
    // `b1 -> c3` and then `c3 -> a4` names c3 twice.
    let joins = visits[1..].chunks_exact(2);
    if visits.len() % 2 == 0
        && 2 * joins.clone().filter(|two| two[0] == two[1]).count()
            > joins.len()
    {
        let (mut place, mut before) = (0, None);
        visits.retain(|&visit| {
            place += 1;
            before.replace(visit) != Some(visit) || place % 2 == 0
        });
    }
    let mut how = format!("a list of {kind}");
    let is_left_out = |&start: &Square| {
        is_jump(start, visits[0].square)
            && visits.iter().all(|v| v.square != start)
    };
    if let Some(square) = expected.start.filter(is_left_out) {
        visits.insert(0, Visit { number: 0, square });
        how += ", which leaves out the start";
    }
    // Squares that would take the board past the limit are left off it.
    let widen = |size: Size, &Visit { square, .. }: &Visit| {
        let wider = Size {
            rows: size.rows.max(square.row.saturating_add(1)),
            cols: size.cols.max(square.col.saturating_add(1)),
        };
        if wider.area() <= MAX_TOUR_SQUARES { wider } else { size }
    };
    let least =
        if least.area() <= MAX_TOUR_SQUARES { least } else { CHESSBOARD };
    let size =
        expected.size.unwrap_or_else(|| visits.iter().fold(least, widen));
    // A closed tour may end by naming its start again.
    if matches!(visits[..], [first, .., before, last] if first == last && is_jump(before.square, last.square))
        && visits.len() == size.area() + 1
    {
        visits.pop();
    }
    (1..).zip(&mut visits).for_each(|(n, visit)| visit.number = n);
    Reading::new(PrintedWalk { size, first: 1, visits }, layout, how)
}
