//! Turns a run of numbers into a rectangle, by peeling off what stands round
//! it: titles, labels and frames.

use super::rows::{Row, Run};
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

/// A known size wins, if peeling can reach it. If not, shape alone decides.
pub fn read(run: &Run, size: Option<Size>) -> Result<Table, Ragged> {
    // Spare separators look like empty cells, until the rows disagree.
    let read = |size| {
        rectangle(run, size, true).or_else(|_| rectangle(run, size, false))
    };
    match read(size) {
        Ok(table) if size.is_some_and(|size| size != table.size) => {
            read(None)
        }
        found => found,
    }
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

/// A mark that stands beside itself, or where another row has a number, is an
/// unvisited square. These are the others, which are only frames and separators.
fn frames(cells: &[i32], lines: &[Line]) -> Vec<i32> {
    let mut frames: Vec<i32> =
        FRAMES.chars().map(|c| -(c as i32)).chain([EMPTY]).collect();
    let has_marks =
        cells.iter().fold(0, |low, &cell| cell.min(low)) < NEGATIVE;
    let mut numbered = (lines.iter().map(|line| line.of(cells)))
        .filter(|row| has_marks && row.iter().any(|&cell| cell >= 0));
    let Some(last) = numbered.next_back() else { return frames };
    let stands_twice =
        |mark: &i32| last.windows(2).any(|two| two == [*mark; 2]);
    let mut others =
        numbered.filter(|row| row.len() == last.len()).peekable();
    let is_alone = others.peek().is_none();
    frames.retain(|mark| {
        *mark == EMPTY
            || !(stands_twice(mark) || is_alone && last.contains(mark))
    });
    for (a, b) in others.flat_map(|row| row.iter().zip(last)) {
        if a != b && *a.min(b) < NEGATIVE {
            frames.retain(|mark| mark != a && mark != b);
        }
    }
    frames
}

/// A row at the top or the bottom of a table, which may be no part of the board.
struct Edge<'a> {
    own: &'a [i32],
    cells: &'a [i32],
    rest: &'a [Line],
}

impl Edge<'_> {
    fn others(&self) -> impl Iterator<Item = &i32> {
        self.rest.iter().flat_map(|line| line.of(self.cells))
    }

    fn is_column_labels(&self, width: u32) -> bool {
        let labels = self.own.iter().copied().filter(|&cell| cell >= 0);
        labels.clone().count() + 2 >= width.max(5) as usize
            && counts_off(labels)
    }

    /// ROWS COLS ROW COL, printed back.
    fn is_echo(&self, width: u32) -> bool {
        width < 5
            && self.own.starts_with(&[self.rest.len() as i32, width as i32])
            && self.own.iter().all(|&n| n >= 0)
    }

    /// It has a visit that the other rows skip.
    fn fills_a_gap(&self) -> bool {
        let last = self.others().max();
        let mut visits =
            self.own.iter().filter(|&n| *n > 0 && Some(n) < last).take(16);
        visits.any(|n| self.others().all(|other| other != n))
    }

    /// A true row brings visits that the other rows lack.
    fn repeats_visits(&self) -> bool {
        let visits = || self.own.iter().filter(|&&n| n > 0).take(16);
        let is_twice = |n: &&i32| {
            self.others()
                .chain(self.own)
                .filter(|other| other == n)
                .nth(1)
                .is_some()
        };
        2 * visits().filter(is_twice).count() >= visits().count().max(1)
    }
}

fn board_rows<'a>(
    cells: &[i32],
    mut lines: &'a [Line],
    width: u32,
    size: Option<Size>,
    is_led: bool,
) -> &'a [Line] {
    let height = size.map(|size| size.rows as usize);
    // A log of moves has a counter down its side, and nothing round it.
    if width < 5
        && lines.iter().all(|line| line.width == width)
        && has_counter(cells, lines)
    {
        return lines;
    }
    let is_surround = |line: &Line, rest: &[Line]| {
        if height == Some(rest.len() + 1) || rest.len() < 2 {
            return false;
        }
        let (edge, is_first) =
            (Edge { own: line.of(cells), cells, rest }, line.place == 0);
        // With no start among the other rows, 1 2 3 4 may be the board's own.
        let is_labels = edge.is_column_labels(width)
            && (height.is_some()
                || edge.others().any(|n| (0..=1).contains(n)));
        let is_unlike_the_rest = line.width != width || is_led && is_first;
        let is_spare = || {
            height == Some(rest.len())
                || 2 * line.width <= width
                || edge.repeats_visits()
        };
        is_labels
            || is_first && edge.is_echo(width)
            || is_unlike_the_rest && is_spare()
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
    // The last rows of a square board are no smaller board.
    let is_square = |height: usize| {
        lines.len() == width as usize
            && lines.len() > height + 1
            && lines.len() % height > 0
    };
    let is_torn = |height: usize| {
        let (above, rest) = lines.split_at(lines.len() - height);
        let edge =
            Edge { own: above[above.len() - 1].of(cells), cells, rest };
        above.len() < height && edge.fills_a_gap() && !edge.repeats_visits()
    };
    match height
        .or_else(|| stacked_height(cells, lines).filter(|_| width > 2))
    {
        Some(height)
            if height < lines.len()
                && !is_square(height)
                && !is_torn(height) =>
        {
            &lines[lines.len() - height..]
        }
        _ => lines,
    }
}

fn has_counter(cells: &[i32], lines: &[Line]) -> bool {
    let firsts =
        lines.iter().filter_map(|line| line.of(cells).first().copied());
    matches!(counts_from(firsts), Some(0..=2))
}

/// Boards may stand one upon another, each with its 1 in the same row.
fn stacked_height(cells: &[i32], lines: &[Line]) -> Option<usize> {
    let starts = |line: &Line| line.of(cells).contains(&1);
    let boards = lines.iter().filter(|line| starts(line)).count();
    let height = lines.len() / boards.max(1);
    let place = lines.iter().position(starts)?;
    let is_regular = height * boards == lines.len()
        && lines[place..].iter().step_by(height).all(starts);
    (height > 2 && is_regular && !has_counter(cells, lines))
        .then_some(height)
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
        // A log that leaves out the start counts from 2.
        let counts = counts_off(column(end))
            || width < 4 && counts_from(column(end)) == Some(2);
        let is_too_wide = size.is_some_and(|size| {
            size.rows as usize == lines.len() && left > size.cols as usize
        });
        // A wrong walk can run straight down the side, so there must be a further sign.
        let has_sign = || {
            let has_start = |other: usize| {
                other != end
                    && wanted[other]
                    && column(other).any(|n| n == 1)
            };
            let is_under_labels = end == 0 && lines[0].place > 0;
            lines.len() > 2
                && (left < 4
                    || is_under_labels
                    || (0..width).any(has_start))
        };
        if left > 1 && counts && (is_too_wide || has_sign()) {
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

/// Every number of some rows, whatever their lengths.
pub fn numbers<'a>(rows: impl IntoIterator<Item = Row<'a>>) -> Vec<i32> {
    let number = |cell| match cell {
        Token::Number(number) => Some(number.max(NEGATIVE)),
        _ => None,
    };
    rows.into_iter()
        .flat_map(|row| row.cells())
        .filter_map(number)
        .collect()
}
