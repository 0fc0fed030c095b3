//! Reads a single run of numbers. It is a list of indices, unless it is
//! flawless as pairs, or as a board with its rows run together.

use anyhow::{Result, anyhow};

use super::list::{self, SHORTEST_SIDE};
use super::table::counts_off;
use super::{Expected, Layout, Reading, grid};
use crate::lessons::board::{Size, Square};
use crate::lessons::destinations::is_jump;

/// This many numbers are enough to tell how the rest are meant.
const SAMPLE: usize = 40;
/// With fewer jumps, wrapped numbers could be flawless by chance.
const BEYOND_CHANCE: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Indices { cols: i32, base: i32 },
    Board { cols: i32 },
    Pairs,
}

impl Meaning {
    /// The first few squares. `early` is where the lowest numbers stand.
    fn sample(self, numbers: &[i32], early: &[i32]) -> Vec<Square> {
        let numbers = &numbers[..numbers.len().min(SAMPLE)];
        match self {
            Meaning::Indices { cols, base } => {
                numbers.iter().map(|&n| square(n - base, cols)).collect()
            }
            Meaning::Board { cols } => {
                early.iter().map(|&n| square(n, cols)).collect()
            }
            Meaning::Pairs => in_twos(numbers).collect(),
        }
    }
}

/// If the numbers are `wrapped` like a grid, nothing less than flawless will do.
pub fn read(
    numbers: &[i32],
    expected: Expected,
    is_wrapped: bool,
) -> Option<Result<Reading>> {
    let (count, has_zero) = (numbers.len(), numbers.contains(&0));
    let mut early = [None; SAMPLE];
    for (index, &number) in numbers
        .iter()
        .enumerate()
        .filter(|(_, n)| (1..=SAMPLE as i32).contains(n))
    {
        early[number as usize - 1] = Some(index as i32);
    }
    let early: Vec<i32> = early.into_iter().map_while(|at| at).collect();
    let mut meanings = Vec::new();
    let has_marks = numbers.iter().any(|&n| n < -1);
    for cols in widths(numbers, expected).into_iter().filter(|_| !has_marks)
    {
        meanings.extend(
            (0..=i32::from(!has_zero))
                .map(|base| Meaning::Indices { cols, base }),
        );
    }
    let fills = |&cols: &i32| {
        count % cols as usize == 0
            && expected.size.is_none_or(|size| size.area() == count)
    };
    meanings.extend(
        widths(&early, expected)
            .into_iter()
            .filter(fills)
            .map(|cols| Meaning::Board { cols }),
    );
    meanings.extend((count % 2 == 0).then_some(Meaning::Pairs));

    let blanks = numbers.iter().filter(|&&n| n <= 0).count();
    let merit = |meaning: &Meaning| {
        let sample = meaning.sample(numbers, &early);
        let steps = sample.len().saturating_sub(1);
        let jumps =
            sample.windows(2).filter(|s| is_jump(s[0], s[1])).count();
        let is_flawless = jumps == steps
            && steps >= if is_wrapped { BEYOND_CHANCE } else { 2 };
        let starts = expected.start.is_some()
            && sample.first().copied() == expected.start;
        let is_possible = match meaning {
            _ if is_wrapped => false,
            Meaning::Indices { .. } => {
                !(count > 2 && counts_off(numbers.iter().copied()))
                    && (starts || steps > 4 && 2 * jumps >= steps)
            }
            Meaning::Board { .. } => expected.size.is_some() && blanks > 2,
            Meaning::Pairs => false,
        };
        let is_board = matches!(meaning, Meaning::Board { .. });
        (is_flawless || is_possible).then_some((
            is_flawless,
            is_board && blanks > 2,
            starts,
            jumps,
        ))
    };
    let best =
        *meanings.iter().rev().max_by_key(|meaning| merit(meaning))?;
    let (is_flawless, ..) = merit(&best)?;
    let mut reading = match best {
        Meaning::Pairs => {
            list::pairs(list::numbered(in_twos(numbers)), expected)
        }
        Meaning::Board { cols } => {
            let size = Size { rows: count as i32 / cols, cols };
            grid::read(numbers, size, expected.start, "single run").ok()?
        }
        Meaning::Indices { cols, base } => {
            let rival = |other: &Meaning| match *other {
                Meaning::Indices { cols: width, .. }
                    if width != cols
                        && is_flawless
                        && merit(other) == merit(&best) =>
                {
                    Some(width)
                }
                _ => None,
            };
            if let Some(other) = meanings.iter().find_map(rival) {
                return Some(Err(anyhow!(
                    "this can be read as indices on a board {cols} wide, or {other} wide. \
                     Give the board with --size, such as --size {cols}."
                )));
            }
            let visits = list::numbered(
                numbers.iter().map(|&n| square(n - base, cols)),
            );
            let least = Size { rows: SHORTEST_SIDE, cols };
            list::listed(
                visits,
                expected,
                least,
                Layout::Indices,
                &format!("square indices, counted from {base}"),
            )
        }
    };
    reading.is_doubtful = !is_flawless;
    Some(Ok(reading))
}

pub fn in_twos(numbers: &[i32]) -> impl Iterator<Item = Square> {
    numbers.chunks_exact(2).map(|two| Square { row: two[0], col: two[1] })
}

fn square(index: i32, cols: i32) -> Square {
    Square { row: index.div_euclid(cols), col: index.rem_euclid(cols) }
}

/// A jump changes an index by `cols ± 2` or `2 * cols ± 1`.
fn widths(indices: &[i32], expected: Expected) -> Vec<i32> {
    if let Some(size) = expected.size {
        return vec![size.cols];
    }
    let steps = indices
        .windows(2)
        .take(3)
        .map(|two| two[0].abs_diff(two[1]).min(1 << 24) as i32);
    let mut widths: Vec<i32> = steps
        .flat_map(|d| [d - 2, d + 2, (d - 1) / 2, (d + 1) / 2])
        .collect();
    widths.retain(|&width| width >= SHORTEST_SIDE);
    widths.sort_unstable();
    widths.dedup();
    widths
}
