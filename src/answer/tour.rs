//! Chooses among the readings of a block, and among the blocks of a text.

use anyhow::{Result, anyhow, bail};

use super::blocks::{Block, Row, each_block};
use super::tokens::Token;
use super::{Expected, Layout, Reading, grid, list};
use crate::lessons::destinations::is_jump;

/// At this fit or better, a reading is surely the one that was meant.
const CONVINCING: f64 = 0.5;

const NOTHING_FOUND: &str = "no board or moves found. Print a grid of visit \
    numbers, a row a line, such as `1 4 7 10`, or the squares in order, such \
    as `a3 c2 a1` or `(0, 0) (1, 2) (2, 0)`.";

/// The last board or list in the text that is not a mere mention.
pub fn tour(text: &str, expected: Expected) -> Result<Reading> {
    if text.trim_start().starts_with("<svg") {
        bail!(
            "this is a picture. Give the tour as text, as from --format grid."
        );
    }
    let mut chosen: Option<(usize, Result<Reading>)> = None;
    let mut has_rivals = false;
    each_block(text, |block| {
        let Some(found) = last_answer(block, expected) else { return };
        let weight = found.as_ref().map_or(block.cells.len(), weight);
        let held = chosen.as_ref().map_or(0, |(weight, _)| *weight);
        let is_later_answer =
            match (&found, chosen.as_ref().map(|(_, held)| held)) {
                (Ok(board), _)
                    if is_grid(board)
                        && board.trail.size.rows >= 3
                        && board.fit >= CONVINCING =>
                {
                    true
                }
                // A list after an answer may be its log, or the squares that it missed.
                (Ok(list), Some(Ok(held)))
                    if !is_grid(list) && held.fit >= CONVINCING =>
                {
                    let length =
                        |reading: &Reading| reading.trail.visits.len();
                    let needed = if is_grid(held) {
                        length(held) + 1
                    } else {
                        length(held).div_ceil(2)
                    };
                    list.fit >= CONVINCING && length(list) >= needed
                }
                _ => 2 * weight >= held,
            };
        if is_later_answer {
            has_rivals = 2 * held >= weight;
            chosen = Some((weight, found));
        }
    });
    let Some((_, reading)) = chosen else { bail!(NOTHING_FOUND) };
    let mut reading = reading?;
    reading.is_last_of_several |= has_rivals;
    Ok(reading)
}

fn is_grid(reading: &Reading) -> bool {
    reading.layout == Layout::Grid
}

/// How many squares it speaks of.
fn weight(reading: &Reading) -> usize {
    let trail = &reading.trail;
    if is_grid(reading) { trail.size.area() } else { trail.visits.len() }
}

/// A block that makes no sense whole may be several answers in a row.
fn last_answer(
    block: &Block,
    expected: Expected,
) -> Option<Result<Reading>> {
    let whole = answer(block, expected);
    if matches!(&whole, Some(Ok(reading)) if reading.fit == 1.0) {
        return whole;
    }
    let part = |rows: &[Row]| {
        let reading =
            answer(&block.select(rows, |_| true), expected)?.ok()?;
        let visits = &reading.trail.visits;
        let is_answer = reading.fit >= CONVINCING
            && visits[0].number == reading.trail.first;
        (is_answer && weight(&reading) >= 3).then_some(reading)
    };
    for parts in ways_to_split(block) {
        let mut answers = parts.into_iter().rev().take(4).filter_map(part);
        if let (Some(mut last), Some(before)) =
            (answers.next(), answers.next())
        {
            // The lines of one long list all begin on different squares.
            let starts_again = |r: &Reading| r.trail.name(r.trail.start());
            if is_grid(&last)
                || is_grid(&before)
                || starts_again(&last) == starts_again(&before)
            {
                last.is_last_of_several = true;
                return Some(Ok(last));
            }
        }
    }
    whole
}

/// At the wider gaps; a line at a time; where the width changes; and into as
/// many equal parts as it has 1s.
fn ways_to_split(block: &Block) -> [Vec<&[Row]>; 4] {
    let rows = &block.rows;
    let gap = |a: &Row, b: &Row| b.line - a.line;
    let usual =
        rows.windows(2).map(|r| gap(&r[0], &r[1])).min().unwrap_or(0);
    let ones = block.cells.iter().filter(|c| c.number() == Some(1)).count();
    let firm = rows.iter().position(|row| !row.is_loose).unwrap_or(0);
    let firm = &rows
        [firm..=rows.iter().rposition(|row| !row.is_loose).unwrap_or(firm)];
    [
        rows.chunk_by(|a, b| gap(a, b) <= usual).collect(),
        rows.chunk_by(|a, b| gap(a, b) == 0).collect(),
        rows.chunk_by(|a, b| a.cells.len() == b.cells.len()).collect(),
        firm.chunks((firm.len() / ones.max(1)).max(1)).collect(),
    ]
}

fn answer(block: &Block, expected: Expected) -> Option<Result<Reading>> {
    let (as_grid, ragged) = match grid::read(block, expected) {
        Ok(reading) => (reading, None),
        Err(ragged) => (None, Some(ragged)),
    };
    let mut best =
        as_grid.filter(|r| looks_like_a_board(r, block, expected));
    let mut rival = None;
    let is_settled = best.as_ref().is_some_and(|r| {
        r.fit >= CONVINCING
            && r.trail.size.rows > 1
            && r.trail.size.cols > 2
    });
    if !is_settled {
        list::each_reading(block, expected, &mut |reading| {
            if !looks_like_a_list(&reading, block, expected) {
                return;
            }
            match &best {
                Some(held)
                    if merit(held, expected)
                        >= merit(&reading, expected) =>
                {
                    if conflicts(held, &reading, expected) {
                        rival = Some(reading);
                    }
                }
                _ => (best, rival) = (Some(reading), None),
            }
        });
    }
    let is_faint = best.as_ref().is_none_or(|r| r.fit < CONVINCING);
    let has = |n| block.cells.iter().any(|cell| cell.number() == Some(n));
    if let Some(ragged) =
        ragged.filter(|_| is_faint && has(1) && block.rows.len() >= 3)
    {
        return Some(Err(anyhow!(ragged)));
    }
    let mut best = best?;
    if let Some(rival) = rival {
        let [one, other] = [&best, &rival]
            .map(|r| format!("{} on {}", r.how, r.trail.size));
        return Some(Err(anyhow!(
            "this can be read as {one}, or as {other}. Give the board \
             with --size, such as --size {}.",
            best.trail.size
        )));
    }
    let mut lines =
        block.rows.iter().filter(|row| !row.is_loose).map(|row| row.line);
    let first = lines.next().unwrap_or(1);
    best.lines = (first, lines.next_back().unwrap_or(first));
    Some(Ok(best))
}

fn looks_like_a_board(
    reading: &Reading,
    block: &Block,
    expected: Expected,
) -> bool {
    let trail = &reading.trail;
    let (size, visits) = (trail.size, &trail.visits);
    let in_range =
        visits.iter().filter(|v| v.number as usize <= size.area()).count();
    let different = visits.chunk_by(|a, b| a.number == b.number).count();
    let is_numbering = 2 * in_range > visits.len()
        && (visits[0].number == trail.first
            || 4 * different >= 3 * visits.len());
    let has_shape =
        expected.size == Some(size) || size.rows >= 3 && size.cols >= 3;
    is_numbering
        && (has_shape || reading.fit >= CONVINCING && !block.is_prose)
}

fn looks_like_a_list(
    reading: &Reading,
    block: &Block,
    expected: Expected,
) -> bool {
    let length = reading.trail.visits.len();
    let in_twos =
        || block.rows.iter().all(|r| r.is_loose || r.cells.len() == 2);
    let is_clear = reading.layout == Layout::Names
        || reading.layout == Layout::Pairs && in_twos();
    let firm = || {
        block.rows.iter().filter(|r| !r.is_loose).flat_map(|r| block.row(r))
    };
    match length {
        // The names in a title are not the answer that follows it.
        _ if reading.layout == Layout::Names
            && !firm().any(|c| matches!(c, Token::Name { .. })) =>
        {
            false
        }
        _ if is_grid(reading) => reading.fit >= CONVINCING && length > 3,
        1 => {
            is_clear && !block.is_prose
                || expected.start == Some(reading.trail.start())
        }
        2 => is_clear && (reading.fit == 1.0 || !block.is_prose),
        _ => is_clear || reading.fit >= CONVINCING,
    }
}

/// Jumps count most. Ends that repeat a square were taken from a title.
fn merit(reading: &Reading, expected: Expected) -> (f64, [bool; 3], usize) {
    let trail = &reading.trail;
    let length = trail.visits.len();
    let is_once =
        |end| trail.squares().filter(|&at| at == end).count() == 1;
    let signs = [
        is_once(trail.start()) && is_once(trail.end().square),
        reading.covers_board(),
        expected.start == Some(trail.start()),
    ];
    // One square is free of wrong jumps only because it has none.
    (if length == 1 { CONVINCING } else { reading.fit }, signs, length)
}

/// Two flawless readings of equal merit that would give different reports.
fn conflicts(one: &Reading, other: &Reading, expected: Expected) -> bool {
    let report = |Reading { trail, .. }: &Reading| {
        let closes = is_jump(trail.start(), trail.end().square);
        (trail.size.cols, one.covers_board() && closes)
    };
    expected.size.is_none()
        && one.fit == 1.0
        && one.trail.visits.len() > 1
        && merit(one, expected) == merit(other, expected)
        && report(one) != report(other)
}
