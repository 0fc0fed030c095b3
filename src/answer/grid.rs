//! Reads cells as visit numbers.

use std::fmt;

use anyhow::{Result, ensure};

use super::{Layout, PrintedWalk, Reading, Visit};
use crate::lessons::board::{Size, Square};
use crate::lessons::destinations::{is_jump, jump};
use crate::lessons::offsets::offsets;

#[derive(Debug)]
pub struct EmptyBoard;

impl fmt::Display for EmptyBoard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            "the last board is empty: no square has a visit number. A search \
             that undoes every move leaves it so, and should then print `no tour`.",
        )
    }
}

/// An error if there are no visits. Anything negative is unvisited.
pub fn read(
    cells: &[i32],
    size: Size,
    start: Option<Square>,
    layout: &str,
) -> Result<Reading> {
    let holding = |number| {
        let cells = if cells.contains(&number) { cells } else { &[] };
        (0..)
            .zip(cells)
            .filter(move |(_, cell)| **cell == number)
            .map(|(index, _)| size.square(index))
    };
    let one = holding(1).next();
    let is_zero =
        |&at: &Square| size.contains(at) && cells[size.index(at)] == 0;
    let leads_to_one = |at| one.is_none_or(|one| is_jump(at, one));
    let can_be_left =
        |at| offsets().iter().any(|&by| size.contains(jump(at, by)));
    let has_marks = cells.iter().any(|&cell| cell < 0);
    // 0 is the start, or it is the mark for unvisited squares.
    let first_zeros: Vec<_> = holding(0).take(3).collect();
    let zero = match first_zeros[..] {
        [only]
            if has_marks
                || start == Some(only)
                    && (one.is_none() || can_be_left(only)) =>
        {
            Some(only)
        }
        _ if start.is_some() && start == one => None,
        // A row and a column that are changed over are likelier than such a chance.
        [only]
            if leads_to_one(only)
                && start
                    == Some(Square { row: only.col, col: only.row }) =>
        {
            Some(only)
        }
        [_] if start.is_some_and(leads_to_one) => None,
        [only] if leads_to_one(only) => Some(only),
        _ => start.filter(is_zero).filter(|&at| {
            leads_to_one(at)
                && (one.is_some() || cells.iter().all(|&cell| cell <= 0))
        }),
    };
    // A counter that goes up after it is written numbers the first two squares 0.
    let zeros = match (&first_zeros[..], start, one) {
        (&[a, b], Some(start), Some(one))
            if zero.is_none()
                && is_jump(a, b)
                && (a == start && is_jump(b, one)
                    || b == start && is_jump(a, one))
                && one != start =>
        {
            vec![a, b]
        }
        _ => Vec::from_iter(zero),
    };
    let mut visits =
        Vec::with_capacity(cells.iter().filter(|&&n| n > 0).count() + 2);
    visits.extend(zeros.iter().map(|&square| Visit { number: 0, square }));
    for (row, cells) in (0..).zip(cells.chunks(size.cols as usize)) {
        for (col, &number) in (0..).zip(cells).filter(|(_, n)| **n > 0) {
            visits.push(Visit { number, square: Square { row, col } });
        }
    }
    visits.sort_unstable_by_key(|visit| visit.number);
    ensure!(!visits.is_empty(), EmptyBoard);

    let first = i32::from(zeros.is_empty());
    let mut how =
        format!("a {layout} of {size} visit numbers, counted from {first}");
    if cells.len() > 1 && cells.iter().all(|&cell| cell == 0) {
        how = format!("a {layout} of {size} zeros");
    } else if zero.is_some() && !has_marks && start.is_none() {
        how += " (so 0 is the start, not an unvisited square)";
    }
    let mut reading = Reading::new(
        PrintedWalk { size, first, visits },
        Layout::Grid,
        how,
    );
    reading.zero_is_blank = holding(0).count() > zeros.len();
    Ok(reading)
}
