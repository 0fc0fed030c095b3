//! Reads a block as a board of visit numbers, after peeling off whatever
//! stands round it: titles, labels and frames.

use std::collections::{BTreeMap, HashSet};

use super::blocks::{Block, Row};
use super::tokens::Token;
use super::{Expected, Layout, Reading, Trail, Visit};
use crate::lessons::board::{Size, Square};
use crate::lessons::destinations::is_jump;
use crate::words::counted;

/// How many rows may be peeled from the top, and from the bottom.
const MOST_PEELED: usize = 3;
/// Fewer numbers among marks are a short walk, and not a board in a frame.
const FEWEST_IN_A_FRAME: usize = 6;

/// An error if the rows differ in length; `None` if there are no visits.
pub fn read(
    block: &Block,
    expected: Expected,
) -> Result<Option<Reading>, String> {
    let is_name = |cell| matches!(cell, Token::Name { .. });
    let attempt = |keep_empties: bool| {
        let keep =
            |cell| !is_name(cell) && (keep_empties || cell != Token::Empty);
        if block.cells.iter().all(|&cell| keep(cell)) {
            rectangle(block, expected)
        } else {
            rectangle(&block.select(&block.rows, keep), expected)
        }
    };
    // Spare separators look like empty cells, until the rows disagree.
    let (cells, size) = attempt(true).or_else(|_| attempt(false))?;
    Ok(numbered(&cells, size, expected, "grid"))
}

fn rectangle(
    block: &Block,
    expected: Expected,
) -> Result<(Vec<Token>, Size), String> {
    let has_number =
        |row: &&Row| block.row(row).iter().any(|c| c.number().is_some());
    let mut rows: Vec<&Row> =
        block.rows.iter().filter(has_number).collect();
    let width = usual_width(&rows);
    rows.retain(|row| !row.is_loose || row.cells.len() == width);
    for _ in 0..2 {
        for _ in 0..MOST_PEELED {
            if let [rest @ .., edge] = &rows[..]
                && !rest.is_empty()
                && is_surround(block, edge, rest, width)
            {
                rows.pop();
            }
        }
        rows.reverse();
    }
    if let Some(odd) = rows.iter().find(|row| row.cells.len() != width) {
        let cells = counted(odd.cells.len(), "cell");
        return Err(format!(
            "line {} has {cells} where the others have {width}. Print every \
             square, with 0 or a dot for an unvisited one, and a space between.",
            odd.line
        ));
    }

    let table: Vec<&[Token]> =
        rows.iter().map(|row| block.row(row)).collect();
    let is_as_expected =
        expected.size.is_some_and(|size| size.cols as usize == width);
    let columns = if is_as_expected {
        (0..width).collect()
    } else {
        board_columns(&table, width)
    };
    let in_use = |mark: Token| {
        table.iter().any(|row| columns.iter().any(|&c| row[c] == mark))
    };
    // A row of nothing but marks is unvisited, unless it is a ruled line.
    let mut known: Vec<(Token, bool)> = Vec::new();
    for row in &block.rows {
        if row.cells.len() == width && !has_number(&row) {
            let mark = block.row(row)[width / 2];
            if !known.iter().any(|&(seen, _)| seen == mark) {
                known.push((mark, !could_be_frame(mark) || in_use(mark)));
            }
            if known.contains(&(mark, true)) {
                rows.push(row);
            }
        }
    }
    rows.sort_by_key(|row| row.cells.start);

    let mut cells = Vec::with_capacity(rows.len() * columns.len());
    for row in rows.iter().map(|row| block.row(row)) {
        cells.extend(columns.iter().map(|&c| row[c]));
    }
    Ok((
        cells,
        Size { rows: rows.len() as i32, cols: columns.len() as i32 },
    ))
}

fn usual_width(rows: &[&Row]) -> usize {
    let mut votes = BTreeMap::new();
    for row in rows.iter().filter(|row| !row.is_loose) {
        *votes.entry(row.cells.len()).or_insert(0) += 1;
    }
    votes
        .into_iter()
        .max_by_key(|&(_, votes)| votes)
        .map_or(0, |(width, _)| width)
}

/// Whether a row at the top or the bottom is a title or a row of labels.
fn is_surround(
    block: &Block,
    edge: &Row,
    rest: &[&Row],
    width: usize,
) -> bool {
    let numbers =
        |row: &Row| block.row(row).iter().filter_map(|c| c.number());
    let others = || rest.iter().flat_map(|row| numbers(row));
    let own: Vec<i32> = numbers(edge).collect();
    // Labels may have one other cell, for the corner.
    let is_all_numbers =
        block.row(edge).iter().filter(|&&c| c != Token::Empty).count()
            <= own.len() + 1;
    if is_all_numbers && counts_off(&own) && others().any(|n| n == 1) {
        return true;
    }
    let fits = edge.cells.len() == width;
    if fits && !edge.is_loose {
        return false;
    }
    if 2 * edge.cells.len() <= width {
        return true;
    }
    // A true row brings visits that the other rows lack.
    let visits = own.iter().filter(|&&n| n > 0).count();
    let highest = (visits + others().filter(|&n| n > 0).count()) as i32;
    let mut fresh: HashSet<i32> =
        own.into_iter().filter(|n| (1..=highest).contains(n)).collect();
    others().for_each(|n| _ = fresh.remove(&n));
    2 * fresh.len() < visits + usize::from(visits > 0)
}

/// 0 1 2 or 3 2 1. Neighbours on a real board are never numbered like that.
fn counts_off(numbers: &[i32]) -> bool {
    let rises = |numbers: &mut dyn Iterator<Item = &i32>| {
        let first = numbers.next().copied().filter(|n| (0..=1).contains(n));
        first.is_some_and(|first| {
            numbers.zip(first + 1..).all(|(&a, b)| a == b)
        })
    };
    numbers.len() > 1
        && (rises(&mut numbers.iter()) || rises(&mut numbers.iter().rev()))
}

fn could_be_frame(cell: Token) -> bool {
    matches!(
        cell,
        Token::Empty | Token::Mark('-' | '_' | '*' | '#' | '—', _)
    )
}

/// The columns that are left without the frame and the row labels.
fn board_columns(table: &[&[Token]], width: usize) -> Vec<usize> {
    let column = |c: usize| table.iter().map(move |row| row[c]);
    let is_solid = |&c: &usize| {
        column(c).all(|cell| could_be_frame(cell) && cell == table[0][c])
    };
    let (solid, rest): (Vec<usize>, Vec<usize>) =
        (0..width).partition(is_solid);
    let mut columns: Vec<usize> = (0..width).collect();
    if let Some(&first) = solid.first() {
        let mark = table[0][first];
        let is_unvisited_mark =
            rest.iter().any(|&c| column(c).any(|cell| cell == mark));
        let is_balanced = solid
            .iter()
            .rev()
            .map(|c| width - 1 - c)
            .eq(solid.iter().copied());
        if !is_unvisited_mark
            && (is_balanced || mark == Token::Empty)
            && rest.len() * table.len() >= FEWEST_IN_A_FRAME
        {
            columns = rest;
        }
    }
    let is_label = |c: usize| {
        let numbers: Vec<i32> =
            column(c).filter_map(Token::number).collect();
        numbers.len() == table.len() && counts_off(&numbers)
    };
    let mut inner = columns.clone();
    for _ in 0..2 {
        inner.pop_if(|&mut c| is_label(c));
        inner.reverse();
    }
    let has_start = inner
        .iter()
        .any(|&c| column(c).any(|cell| cell == Token::Number(1)));
    if has_start { inner } else { columns }
}

/// Turns cells, in reading order, into visits.
pub fn numbered(
    cells: &[Token],
    size: Size,
    expected: Expected,
    layout: &str,
) -> Option<Reading> {
    let holding = |number| {
        let places = cells.iter().enumerate();
        places
            .filter(move |(_, cell)| cell.number() == Some(number))
            .map(|(index, _)| size.square(index))
    };
    let one = holding(1).next();
    let is_zero = |&at: &Square| {
        size.contains(at) && cells[size.index(at)] == Token::Number(0)
    };
    let leads_to_one = |at| one.is_none_or(|one| is_jump(at, one));
    let has_other_mark =
        cells.iter().any(|cell| cell.number().is_none_or(|n| n < 0));
    // 0 is the start, or it is the mark for unvisited squares.
    let zero = match holding(0).take(2).collect::<Vec<_>>()[..] {
        [only] if has_other_mark => Some(only),
        _ if expected.start.is_some() && expected.start == one => None,
        [only] if leads_to_one(only) => Some(only),
        _ => expected.start.filter(is_zero).filter(|&at| leads_to_one(at)),
    };
    let visit = |(index, cell): (usize, &Token)| {
        let number = cell.number().filter(|&n| n > 0)?;
        Some(Visit { number, square: size.square(index) })
    };
    let mut visits: Vec<Visit> =
        cells.iter().enumerate().filter_map(visit).collect();
    visits.extend(zero.map(|square| Visit { number: 0, square }));
    visits.sort_unstable_by_key(|visit| visit.number);

    let first = i32::from(zero.is_none());
    let mut how =
        format!("a {layout} of {size} visit numbers, counted from {first}");
    if zero.is_some() && !has_other_mark && expected.start.is_none() {
        how += " (so 0 is the start, not an unvisited square)";
    }
    (!visits.is_empty()).then(|| {
        Reading::new(Trail { size, first, visits }, Layout::Grid, how)
    })
}
