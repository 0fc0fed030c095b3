//! Turns a run of numbers into a rectangle, by peeling off what stands round
//! it: titles, labels and frames.

use super::rows::Run;
use super::tokens::Token;
use crate::lessons::board::Size;

/// A cell is a number, or a mark's character made negative.
const NEGATIVE: i32 = -1;
const EMPTY: i32 = -2;
const FRAMES: &str = "-_*#—";
/// How many rows may be peeled from the top, and from the bottom.
const MOST_PEELED: usize = 3;

pub struct Table {
    pub cells: Vec<i32>,
    pub size: Size,
    /// Its first row and its last, counted within the run.
    pub rows: (usize, usize),
}

/// Where a row's cells lie. It is small because there may be millions.
#[derive(Clone, Copy)]
struct Line {
    first: u32,
    width: u32,
    place: u32,
}

impl Line {
    fn of<'a>(&self, cells: &'a [i32]) -> &'a [i32] {
        &cells[self.first as usize..][..self.width as usize]
    }
}

/// A row's place in the run, its width, and the width of the others.
pub struct Ragged(pub usize, pub u32, pub u32);

pub fn read(run: &Run, size: Option<Size>) -> Result<Table, Ragged> {
    // Spare separators look like empty cells, until the rows disagree.
    rectangle(run, size, true).or_else(|_| rectangle(run, size, false))
}

fn rectangle(
    run: &Run,
    size: Option<Size>,
    keeps_empties: bool,
) -> Result<Table, Ragged> {
    let (mut cells, mut lines) = (Vec::new(), Vec::new());
    for (place, row) in (0..).zip(run.rows()) {
        let first = cells.len() as u32;
        for cell in row.cells() {
            match cell {
                Token::Number(number) => cells.push(number.max(NEGATIVE)),
                Token::Pair(a, b) => {
                    cells.extend([a, b].map(|n| n.max(NEGATIVE)))
                }
                Token::Mark(mark) => cells.push(-(mark as i32)),
                Token::Empty if keeps_empties => cells.push(EMPTY),
                _ => {}
            }
        }
        lines.push(Line {
            first,
            width: cells.len() as u32 - first,
            place,
        });
    }
    let frames = frames(&cells, &lines);
    let is_whole =
        size.is_some_and(|size| size.rows as usize == lines.len());
    lines.retain(|line| {
        !line.of(&cells).iter().all(|c| frames.contains(c)) || is_whole
    });
    let tail = &lines[lines.len().saturating_sub(9)..];
    let votes = |line: &&Line| {
        tail.iter().filter(|l| l.width == line.width).count()
    };
    let width = tail.iter().max_by_key(votes).map_or(0, |line| line.width);
    let lines = board_rows(&cells, &lines, width, size, run.is_led());
    if let Some(odd) = lines.iter().find(|line| line.width != width) {
        return Err(Ragged(odd.place as usize, odd.width, width));
    }
    let wanted = board_columns(&cells, lines, &frames, size);
    let mut kept = 0;
    for line in lines {
        for (column, _) in wanted.iter().enumerate().filter(|(_, is)| **is)
        {
            cells[kept] = cells[line.first as usize + column];
            kept += 1;
        }
    }
    cells.truncate(kept);
    let place =
        |line: Option<&Line>| line.map_or(0, |line| line.place as usize);
    let size = Size {
        rows: lines.len() as i32,
        cols: (kept / lines.len().max(1)) as i32,
    };
    Ok(Table {
        cells,
        size,
        rows: (place(lines.first()), place(lines.last())),
    })
}

/// The marks that never stand between two numbers, and so are no squares.
fn frames(cells: &[i32], lines: &[Line]) -> Vec<i32> {
    let mut frames: Vec<i32> =
        FRAMES.chars().map(|c| -(c as i32)).chain([EMPTY]).collect();
    let numbered = || {
        lines
            .iter()
            .map(|line| line.of(cells))
            .filter(|row| row.iter().any(|&c| c >= 0))
    };
    let Some(model) = numbered().next_back() else { return frames };
    // A frame stands on both sides, or on neither.
    let is_at_both_ends =
        |mark: &i32| [model.first(), model.last()] == [Some(mark); 2];
    frames.retain(|mark| {
        *mark == EMPTY || !model.contains(mark) || is_at_both_ends(mark)
    });
    let has_marks =
        cells.iter().fold(0, |low, &cell| cell.min(low)) < NEGATIVE;
    for row in
        numbered().filter(|row| has_marks && row.len() == model.len())
    {
        for (&a, &b) in row
            .iter()
            .zip(model)
            .filter(|(a, b)| a != b && **a.min(b) < NEGATIVE)
        {
            frames.retain(|&mark| mark != a && mark != b);
        }
    }
    frames
}

fn board_rows<'a>(
    cells: &[i32],
    mut lines: &'a [Line],
    width: u32,
    size: Option<Size>,
    is_led: bool,
) -> &'a [Line] {
    let height = size
        .filter(|size| (0..=4).contains(&(width as i32 - size.cols)))
        .map(|size| size.rows as usize);
    // A log of moves has a counter down its side, and nothing round it.
    let is_counted = |lines: &[Line]| {
        matches!(
            counts_from(
                lines
                    .iter()
                    .filter_map(|line| line.of(cells).first().copied())
            ),
            Some(0..=2)
        )
    };
    if width < 5
        && lines.iter().all(|line| line.width == width)
        && is_counted(lines)
    {
        return lines;
    }
    let is_surround = |edge: &Line, rest: &[Line]| {
        let own = edge.of(cells);
        let others = || rest.iter().flat_map(|line| line.of(cells));
        let labels = own.iter().copied().filter(|&cell| cell >= 0);
        let is_labels = labels.clone().count() + 2 >= width.max(5) as usize
            && counts_off(labels);
        let is_echo = width < 5
            && edge.place == 0
            && own.starts_with(&[rest.len() as i32, width as i32])
            && own.iter().all(|&n| n >= 0);
        let is_odd = edge.width != width || is_led && edge.place == 0;
        // A true row brings visits that the other rows lack.
        let is_stale = || {
            let visits = || own.iter().filter(|&&n| n > 0);
            let stale = visits().take(16).filter(|&n| {
                others()
                    .chain(own)
                    .filter(|&other| other == n)
                    .nth(1)
                    .is_some()
            });
            2 * stale.count() >= visits().take(16).count().max(1)
                || 2 * edge.width <= width
        };
        height != Some(rest.len() + 1)
            && rest.len() > 1
            && (is_labels
                && (height.is_some()
                    || others().any(|n| (0..=1).contains(n)))
                || is_echo
                || is_odd && (height == Some(rest.len()) || is_stale()))
    };
    for _ in 0..MOST_PEELED {
        match lines {
            [rest @ .., last] if is_surround(last, rest) => lines = rest,
            _ => {}
        }
        match lines {
            [first, rest @ ..] if is_surround(first, rest) => lines = rest,
            _ => {}
        }
    }
    // Boards may stand one upon another, each with its 1 in the same place.
    let starts = |line: &Line| line.of(cells).contains(&1);
    let stacked = || {
        let ones: usize = lines.iter().filter(|line| starts(line)).count();
        let height = lines.len() / ones.max(1);
        let place = lines.iter().position(starts)?;
        (height > 2
            && height * ones == lines.len()
            && lines[place..].iter().step_by(height).all(starts))
        .then_some(height)
    };
    let is_square = |height: usize| {
        lines.len() == width as usize
            && lines.len() > height + 1
            && lines.len() % height > 0
    };
    match height
        .or_else(|| stacked().filter(|_| width > 2 && !is_counted(lines)))
    {
        Some(height) if height < lines.len() && !is_square(height) => {
            &lines[lines.len() - height..]
        }
        _ => lines,
    }
}

/// For each column, whether it is the board's, and not a frame or labels.
fn board_columns(
    cells: &[i32],
    lines: &[Line],
    frames: &[i32],
    size: Option<Size>,
) -> Vec<bool> {
    let width = lines.first().map_or(0, |line| line.width as usize);
    let column =
        |place: usize| lines.iter().map(move |line| line.of(cells)[place]);
    if size == Some(Size { rows: lines.len() as i32, cols: width as i32 }) {
        return vec![true; width];
    }
    let mut wanted: Vec<bool> = (0..width)
        .map(|place| !column(place).all(|cell| frames.contains(&cell)))
        .collect();
    let ends = [
        wanted.iter().position(|&is| is),
        wanted.iter().rposition(|&is| is),
    ];
    for end in ends.into_iter().flatten() {
        let left = wanted.iter().filter(|&&is| is).count();
        let has_start = || {
            (0..width).any(|other| {
                other != end
                    && wanted[other]
                    && column(other).any(|n| n == 1)
            })
        };
        let is_too_wide = size.is_some_and(|size| {
            size.rows as usize == lines.len() && left > size.cols as usize
        });
        if left > 1
            && (counts_off(column(end))
                || width < 4 && counts_from(column(end)) == Some(2))
            && (is_too_wide
                || lines.len() > 2
                    && (left < 4
                        || has_start()
                        || end == 0 && lines[0].place > 0))
        {
            wanted[end] = false;
        }
    }
    wanted
}

/// 0 1 2 or 3 2 1. Neighbours on a real board are never numbered like that.
pub fn counts_off(numbers: impl Iterator<Item = i32>) -> bool {
    matches!(counts_from(numbers), Some(0..=1))
}

/// The lowest of the numbers, if they rise or fall by ones.
fn counts_from(mut numbers: impl Iterator<Item = i32>) -> Option<i32> {
    let first = numbers.next()?;
    let (mut last, mut step) = (first, None);
    let is_steady = numbers.all(|number| {
        let change =
            number.saturating_sub(std::mem::replace(&mut last, number));
        change.unsigned_abs() == 1 && *step.get_or_insert(change) == change
    });
    is_steady.then_some(first.min(last))
}

/// Every number of a run, whatever its rows.
pub fn numbers(run: &Run) -> Vec<i32> {
    let number = |cell| match cell {
        Token::Number(number) => Some(number.max(NEGATIVE)),
        _ => None,
    };
    run.rows().flat_map(|row| row.cells()).filter_map(number).collect()
}
