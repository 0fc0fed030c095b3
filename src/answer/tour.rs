//! Finds the board or the list that is the answer. Its shape says how it is
//! read, however wrong its moves may be.

use anyhow::{Context, Result, anyhow};

use super::indices::{self, in_twos};
use super::list::{self, SHORTEST_SIDE};
use super::rows::{Run, Shape, runs};
use super::table::{self, Ragged, Table};
use super::{Expected, FORMS, Layout, Reading, grid, line_number};
use crate::lessons::board::{Size, Square};
use crate::words::counted;

/// `None` if nothing in the text has the shape of a board or a list.
fn last_answer(text: &str, expected: Expected) -> Option<Result<Reading>> {
    let runs = runs(text, expected.size.map(|size| size.rows as u32));
    let reader = Reader { text, expected };
    let (mut lists, mut refusal): (Vec<Reading>, _) = (Vec::new(), None);
    for (place, run) in runs.iter().enumerate().rev() {
        let (earlier, later) = (&runs[..place], &runs[place + 1..]);
        match reader.read(run) {
            None => {}
            Some(Ok(list)) if list.layout != Layout::Grid => {
                lists.push(list)
            }
            Some(Err(error)) if !run.is_table() => {
                _ = refusal.get_or_insert(error)
            }
            Some(board) => {
                // A list after a board is its log, unless the board shows no walk.
                let shows_walk = |board: &Reading| {
                    board.walk.visits.get(1).is_some_and(|second| {
                        second.number <= 2
                            && board.walk.visits[0].number < 2
                    })
                };
                if !board.as_ref().is_ok_and(shows_walk)
                    && lists.iter().any(|list| {
                        list.walk.visits.len() > 2
                            && list
                                .walk
                                .size
                                .contains(list.walk.visits[1].square)
                    })
                {
                    break;
                }
                let is_part = |part: &&Run| {
                    part.is_table()
                        && part.width == run.width
                        && !part.last.has_words
                };
                if let Some(part) = later.iter().find(is_part) {
                    return Some(Err(anyhow!(
                        "line {} begins a board that is cut short. Print every row.",
                        reader.lines(part, (0, 0)).0
                    )));
                }
                let is_last_of_several = earlier
                    .iter()
                    .any(|other| other.is_table() && other.height > 2);
                return Some(
                    board.map(|board| Reading {
                        is_last_of_several,
                        ..board
                    }),
                );
            }
        }
    }
    // Other lists, such as the squares never visited, begin somewhere else.
    let key = |list: &Reading| (list.walk.start(), list.walk.visits.len());
    let merit = |&(first, length): &(Square, usize)| {
        (length > 2, expected.start == Some(first), length)
    };
    let Some((start, length)) =
        lists.iter().rev().map(key).max_by_key(merit)
    else {
        return refusal.map(Err);
    };
    lists.retain(|list| {
        key(list).0 == start && key(list).1 >= length.min(3)
    });
    let is_last_of_several = lists.len() > 1;
    Some(Ok(Reading { is_last_of_several, ..lists.swap_remove(0) }))
}

pub fn find(text: &str, expected: Expected) -> Result<Reading> {
    last_answer(text, expected)
        .with_context(|| format!("no board or moves found. {FORMS}"))?
}

struct Reader<'a> {
    text: &'a str,
    expected: Expected,
}

impl Reader<'_> {
    fn read(&self, run: &Run) -> Option<Result<Reading>> {
        let whole = (0, run.height as usize - 1);
        let is_narrow_board = self.expected.size
            == Some(Size { rows: run.height as i32, cols: 2 });
        let (found, rows) = match run.last.shape {
            Shape::Numbers | Shape::Sentence => self.numbers(run)?,
            Shape::Pairs if is_narrow_board && run.width == 2 => {
                self.numbers(run)?
            }
            shape => match list::by_square(run, self.expected.start) {
                Some(board) => (board, whole),
                None => {
                    match list::gather(run, self.expected.start.is_some()) {
                        Ok((visits, _)) if visits.is_empty() => {
                            return None;
                        }
                        Ok((visits, skipped)) => {
                            let read = if shape == Shape::Names {
                                list::names
                            } else {
                                list::pairs
                            };
                            (
                                Ok(read(visits, self.expected)),
                                (skipped, whole.1),
                            )
                        }
                        Err(error) => (Err(error), whole),
                    }
                }
            },
        };
        // A square or two in a sentence is no walk, unless it is the start.
        let is_mention = |list: &Reading| {
            let walk = &list.walk;
            let fewest =
                if list.layout == Layout::Indices && run.last.has_words {
                    5
                } else {
                    3
                };
            walk.visits.len() < fewest
                && (run.last.has_words
                    || run.last.shape == Shape::Numbers && run.height == 1)
                && self.expected.start != Some(walk.start())
        };
        let lines = self.lines(run, rows);
        match found {
            Ok(list)
                if list.layout != Layout::Grid && is_mention(&list) =>
            {
                None
            }
            found => Some(found.map(|found| Reading { lines, ..found })),
        }
    }

    fn numbers(
        &self,
        run: &Run,
    ) -> Option<(Result<Reading>, (usize, usize))> {
        let expected = self.expected;
        let is_prose = run.last.shape == Shape::Sentence;
        if is_prose && run.height < 3 {
            return None;
        }
        if let Some(list) = self.last_of_a_walk_a_line(run) {
            return Some((
                list,
                (run.height as usize - 1, run.height as usize - 1),
            ));
        }
        let Table { cells, size, rows } = match table::read(
            run,
            expected.size.filter(|_| !is_prose),
        ) {
            Ok(table) => table,
            Err(Ragged(row, odd, width)) => {
                let refusal = anyhow!(
                    "line {} has {} where the others have {width}. Print every \
                     square, with 0 or a dot for an unvisited one, and a space between.",
                    self.lines(run, (row, row)).0,
                    counted(odd, "cell"),
                );
                let wrapped = indices::read(
                    &table::numbers(run.rows()),
                    expected,
                    true,
                );
                let found =
                    wrapped.or((run.height > 2).then_some(Err(refusal)))?;
                return Some((found, (0, run.height as usize - 1)));
            }
        };
        let is_board = !is_prose
            && (expected.size == Some(size)
                || size.rows.min(size.cols) >= SHORTEST_SIDE);
        let found = match (size.rows, size.cols) {
            (0, _) | (_, 0) => return None,
            _ if is_board => {
                let is_wrapped_list = |list: &Result<Reading>| {
                    list.as_ref()
                        .is_ok_and(|list| list.layout != Layout::Grid)
                };
                // The opening numbers say whether all of them need be tried.
                let opening = &cells[..cells.len().min(1000)];
                let list = indices::read(opening, expected, true)
                    .and_then(|_| indices::read(&cells, expected, true))
                    .filter(is_wrapped_list);
                list.unwrap_or_else(|| {
                    grid::read(&cells, size, expected.start, "grid")
                })
            }
            (1, 2) => {
                Ok(list::pairs(list::numbered(in_twos(&cells)), expected))
            }
            (1, _) | (_, 1) => indices::read(&cells, expected, false)?,
            // A third number in a sentence is something else, such as a count.
            (_, cols)
                if cols == 2 || is_prose && cols == 3 && run.width == 4 =>
            {
                let squares = cells.chunks(cols as usize).flat_map(in_twos);
                Ok(list::pairs(list::numbered(squares), expected))
            }
            _ => indices::read(&cells, expected, true)?,
        };
        Some((found, rows))
    }

    /// Each line is a list of indices, perhaps after a counter, if the first and
    /// the last hold the same numbers in another order. A board's rows never do.
    fn last_of_a_walk_a_line(&self, run: &Run) -> Option<Result<Reading>> {
        let [mut first, mut last] =
            [run.rows().next()?, run.last].map(|row| table::numbers([row]));
        if run.height < 2
            || first.len() != last.len()
            || !(9..=10_000).contains(&last.len())
        {
            return None;
        }
        if last[0].checked_sub(first[0]) == Some(run.height as i32 - 1) {
            first.remove(0);
            last.remove(0);
        }
        let is_moved = |(a, b): &(&i32, &i32)| a != b && first.contains(b);
        let moved = first.iter().zip(&last).filter(is_moved).count();
        let is_a_row = self
            .expected
            .size
            .is_some_and(|size| size.area() / 2 >= last.len());
        let is_list = moved > 2
            && !is_a_row
            && last.iter().filter(|n| first.contains(n)).count() + 2
                >= last.len();
        indices::read(&last, self.expected, false).filter(|_| is_list)
    }

    /// The numbers of the lines from one row of a run to another.
    fn lines(
        &self,
        run: &Run,
        (first, last): (usize, usize),
    ) -> (usize, usize) {
        let row = |place| {
            if place + 1 == run.height as usize {
                run.last
            } else {
                run.rows().nth(place).unwrap_or(run.last)
            }
        };
        let line = |end: usize| line_number(self.text, end);
        (
            line(row(first).span(self.text).0),
            line(row(last).span(self.text).1),
        )
    }
}
