//! Reads a block as one long sequence, in every way that it could be meant:
//! names, pairs, square indices, or a board with its rows run together.

use super::blocks::{Block, Row};
use super::tokens::Token;
use super::{Expected, Layout, Reading, Trail, Visit, grid};
use crate::lessons::board::{Size, Square};
use crate::lessons::destinations::is_jump;
use crate::setup::MAX_TOUR_SQUARES;

/// A title may echo ROWS COLS ROW COL. Anything longer is data.
const LONGEST_TITLE: usize = 4;
/// The two-letter files that are really the N of `Nf3`, then a file.
const KNIGHT_FILES: std::ops::Range<i32> = 364..390;

pub fn each_reading(
    block: &Block,
    expected: Expected,
    take: &mut impl FnMut(Reading),
) {
    let (rows, cells) = (&block.rows, &block.cells);
    let short =
        |row: &&Row| rows.len() > 1 && row.cells.len() <= LONGEST_TITLE;
    let (head, tail) =
        (rows.first().filter(short), rows.last().filter(short));
    for head in [None].into_iter().chain(head.map(Some)) {
        for tail in [None].into_iter().chain(tail.map(Some)) {
            let from = head.map_or(0, |row| row.cells.end);
            let to = tail.map_or(cells.len(), |row| row.cells.start);
            // A bare row is left out only if it just tells of the rest.
            let bare = [head, tail]
                .into_iter()
                .flatten()
                .filter(|row| !row.is_loose);
            let bare: Vec<&[Token]> =
                bare.map(|row| block.row(row)).collect();
            if bare
                .iter()
                .all(|row| row.iter().all(|c| c.number().is_some()))
            {
                sequence(&cells[from..to], expected, &mut |reading| {
                    if bare.iter().all(|row| tells_of(row, &reading)) {
                        take(reading);
                    }
                });
            }
        }
    }
}

/// A count of the squares or the jumps, or the size of a finished tour.
fn tells_of(row: &[Token], reading: &Reading) -> bool {
    let Size { rows, cols } = reading.trail.size;
    let length = reading.trail.visits.len() as i32;
    let is_whole = length == rows * cols;
    match row.iter().filter_map(|cell| cell.number()).collect::<Vec<_>>()[..]
    {
        [n] => n == length || n == length - 1 || is_whole && n == rows,
        [a, b, ..] => is_whole && (a, b) == (rows, cols),
        [] => false,
    }
}

fn sequence(
    cells: &[Token],
    expected: Expected,
    take: &mut impl FnMut(Reading),
) {
    let mut offer =
        |reading: Option<Reading>| reading.into_iter().for_each(&mut *take);
    offer(names(cells, expected));

    let numbers: Vec<i32> =
        cells.iter().filter_map(|cell| cell.number()).collect();
    for (numbers, stride) in
        [(numbers.clone(), 0)].into_iter().chain(without_counter(&numbers))
    {
        if stride != 1 && numbers.len() % 2 == 0 {
            offer(pairs(pair_up(&numbers), expected));
        }
        if stride <= 1 {
            for cols in widths(&numbers, expected) {
                let bases =
                    if numbers.contains(&0) { 0..=0 } else { 0..=1 };
                bases.for_each(|base| {
                    offer(indices(&numbers, cols, base, expected))
                });
            }
        }
    }

    let place = |n| cells.iter().position(|cell| cell.number() == Some(n));
    let early: Vec<i32> =
        (1..=4).filter_map(place).map(|at| at as i32).collect();
    for cols in widths(&early, expected) {
        let size = Size { rows: cells.len() as i32 / cols, cols };
        if size.area() == cells.len()
            && expected.size.is_none_or(|s| s == size)
        {
            offer(grid::numbered(cells, size, expected, "single run"));
        }
    }
}

pub fn pair_up(numbers: &[i32]) -> Vec<Square> {
    numbers
        .chunks_exact(2)
        .map(|n| Square { row: n[0], col: n[1] })
        .collect()
}

/// For `1: 3,3  2: 1,4 ...`, the numbers without the count, and how many
/// belong to each entry.
fn without_counter(numbers: &[i32]) -> Option<(Vec<i32>, usize)> {
    let layouts = [3, 2, 4, 5]
        .into_iter()
        .flat_map(|stride| [(stride, 0), (stride, stride - 1)]);
    let (stride, place) =
        layouts.into_iter().find(|&(stride, place)| {
            let entries = numbers.len() / stride;
            let counter =
                |entry: usize| i64::from(numbers[entry * stride + place]);
            let rises =
                (1..entries).filter(|&e| counter(e) == counter(e - 1) + 1);
            numbers.len().is_multiple_of(stride)
                && entries > 1
                && 4 * rises.count() >= 3 * (entries - 1)
        })?;
    // A third number after a pair is something else, such as an onward count.
    let kept = if stride == 4 { 2 } else { stride - 1 };
    let entries = numbers.chunks(stride);
    let rest =
        entries.flat_map(|entry| &entry[usize::from(place == 0)..][..kept]);
    Some((rest.copied().collect(), kept))
}

/// A jump changes an index by `cols ± 2` or `2 * cols ± 1`.
fn widths(indices: &[i32], expected: Expected) -> Vec<i32> {
    if let Some(size) = expected.size {
        return vec![size.cols];
    }
    let steps = indices
        .windows(2)
        .take(3)
        .map(|pair| pair[0].abs_diff(pair[1]).min(1 << 24) as i32);
    let mut widths: Vec<i32> = steps
        .flat_map(|d| [d - 2, d + 2, (d - 1) / 2, (d + 1) / 2])
        .filter(|&w| w >= 3)
        .collect();
    widths.sort_unstable();
    widths.dedup();
    widths
}

/// Each name as a rank and a column.
pub fn named(cells: &[Token]) -> Vec<Square> {
    let name = |cell: &Token| match *cell {
        Token::Name { file, rank } => Some(Square { row: rank, col: file }),
        _ => None,
    };
    let mut names: Vec<Square> = cells.iter().filter_map(name).collect();
    if names.iter().all(|at| at.col < 26 || KNIGHT_FILES.contains(&at.col))
    {
        names.iter_mut().for_each(|at| at.col %= 26);
    }
    names
}

fn names(cells: &[Token], expected: Expected) -> Option<Reading> {
    let names = named(cells);
    let highest = names.iter().map(|at| at.row).max()?;
    let rows = expected.size.map_or(highest, |size| size.rows);
    let upright = |at: Square| Square { row: rows - at.row, ..at };
    let flipped = |at: Square| Square { row: at.row - 1, ..at };
    let is_flipped = expected.start.is_some_and(|start| {
        upright(names[0]) != start && flipped(names[0]) == start
    });
    if is_flipped {
        listed(
            names.into_iter().map(flipped).collect(),
            expected,
            Layout::Names,
            "names, with rank 1 at the top",
        )
    } else {
        listed(
            names.into_iter().map(upright).collect(),
            expected,
            Layout::Names,
            "names",
        )
    }
}

fn pairs(pairs: Vec<Square>, expected: Expected) -> Option<Reading> {
    let lowest = pairs.iter().map(|at| at.row.min(at.col)).min()?;
    let likely = i32::from(lowest > 0);
    let read = |at: Square, (base, is_turned): (i32, bool)| {
        let (row, col) =
            if is_turned { (at.col, at.row) } else { (at.row, at.col) };
        Square {
            row: row.saturating_sub(base),
            col: col.saturating_sub(base),
        }
    };
    let ways = [
        (likely, false),
        (1 - likely, false),
        (likely, true),
        (1 - likely, true),
    ];
    let way = ways.into_iter().min_by_key(|&way| {
        let is_off = |&at: &Square| {
            let at = read(at, way);
            expected
                .size
                .map_or(at.row < 0 || at.col < 0, |size| !size.contains(at))
        };
        (
            pairs.iter().any(is_off),
            expected
                .start
                .is_some_and(|start| read(pairs[0], way) != start),
        )
    })?;
    let order = if way.1 { "(col, row)" } else { "(row, col)" };
    let squares = pairs.into_iter().map(|at| read(at, way)).collect();
    listed(
        squares,
        expected,
        Layout::Pairs,
        &format!("{order} pairs, counted from {}", way.0),
    )
}

fn indices(
    numbers: &[i32],
    cols: i32,
    base: i32,
    expected: Expected,
) -> Option<Reading> {
    if numbers.len() < 3 && expected.start.is_none() {
        return None;
    }
    let square = |n: &i32| {
        let index = n.saturating_sub(base);
        Square { row: index.div_euclid(cols), col: index.rem_euclid(cols) }
    };
    let squares: Vec<Square> = numbers.iter().map(square).collect();
    let rows = squares.iter().map(|at| at.row).max()?.saturating_add(1);
    let size =
        expected
            .size
            .or(Some(Size { rows, cols })
                .filter(|&size| is_within_limit(size)))?;
    let kind = format!("square indices, counted from {base}");
    listed(
        squares,
        Expected { size: Some(size), ..expected },
        Layout::Indices,
        &kind,
    )
}

fn is_within_limit(size: Size) -> bool {
    size.rows > 0 && size.cols > 0 && size.area() <= MAX_TOUR_SQUARES
}

pub fn listed(
    mut squares: Vec<Square>,
    expected: Expected,
    layout: Layout,
    kind: &str,
) -> Option<Reading> {
    // `b1 -> c3` on one line and `c3 -> a4` on the next names c3 twice.
    let joins = squares.get(1..)?.chunks_exact(2);
    if squares.len() >= 4
        && 2 * joins.filter(|pair| pair[0] == pair[1]).count()
            >= squares.len() / 2
    {
        squares.dedup();
    }
    let mut how = format!("a list of {kind}");
    if let (Some(start), Some(&first)) = (expected.start, squares.first())
        && is_jump(start, first)
        && !squares.contains(&start)
    {
        squares.insert(0, start);
        how += ", which leaves out the start";
    }
    let size = expected.size.unwrap_or_else(|| smallest_board(&squares));
    if let [first, .., before, last] = squares[..]
        && squares.len() == size.area() + 1
        && first == last
        && is_jump(before, last)
    {
        squares.pop();
    }
    let visits =
        (1..).zip(squares).map(|(number, square)| Visit { number, square });
    let trail = Trail { size, first: 1, visits: visits.collect() };
    Some(Reading::new(trail, layout, how))
}

/// Squares that would take the board past the limit are left off it.
fn smallest_board(squares: &[Square]) -> Size {
    squares.iter().fold(Size { rows: 1, cols: 1 }, |size, at| {
        let rows = size.rows.max(at.row.saturating_add(1));
        let wider =
            Size { rows, cols: size.cols.max(at.col.saturating_add(1)) };
        if is_within_limit(wider) { wider } else { size }
    })
}
