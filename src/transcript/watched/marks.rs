//! Finds the way of reading a variable, if there is one, that makes it a board.

use super::layout::{
    Cell, Cells, Layout, drop_halves, holds_a_name, holds_a_pair, padding,
};
use super::reader::Reader;
use super::reports::{GIVEN_BOARD, Snapshot};
use crate::judge::Case;
use crate::judge::trace::{Change, FAR, Site, Step, Trace};
use crate::lessons::board::Square;
use crate::lessons::destinations::is_jump;

/// No search, seen or unseen, fits in so little of the watcher's work.
pub const NO_TIME: usize = 300;

/// The variable as a board, and as a path, where it can be read so.
pub fn traces(
    case: &Case,
    name: &str,
    mut values: Vec<Snapshot>,
    ended_at: Option<usize>,
) -> Vec<Trace> {
    if name == GIVEN_BOARD {
        return Vec::from_iter(given_board(case, &values));
    }
    drop_flickers(&mut values);
    let first_pair = values
        .iter()
        .find(|one| holds_a_pair(&one.value))
        .map(|one| one.site);
    let is_brief = (first_pair.zip(ended_at))
        .is_some_and(|(first, end)| end < first.time + NO_TIME);
    // One name may serve for a pair in one function, and a board in another.
    if values.iter().filter(|one| holds_a_pair(&one.value)).count() * 2
        > values.len()
    {
        values.iter_mut().for_each(|one| drop_halves(&mut one.value));
    }
    let is_inside = |trace: &Trace| {
        trace.steps.iter().all(|step| case.size.contains(step.square))
    };
    let padded =
        values.iter().find_map(|one| padding(case.size, &one.value));
    let is_flat = first_pair.is_none()
        && values.iter().all(|one| !one.value[0].is_array());
    let turned = case.swapped();
    let is_corner =
        case.size.index(case.start) == turned.size.index(turned.start);
    let best = |is_path| {
        let (mut elsewhere, mut leaving, mut straying) = (None, None, None);
        let mut stumbling = None;
        // A wrong index is far likelier than a flat list that runs up the columns.
        let is_likely =
            |one: &Layout| !(is_flat && one.is_turned && one.is_flipped);
        for layout in Layout::all(is_path).filter(is_likely) {
            let Some(trace) = read(case, layout, &values, is_brief) else {
                continue;
            };
            // Only one of its start and its board may be turned.
            let first = trace.steps[0].square;
            let marked =
                trace.steps[usize::from(trace.is_start_assumed)].square;
            let is_from_unseen = trace.is_start_assumed
                && !layout.is_usual()
                || marked != case.start && is_jump(turned.start, marked);
            let had_no_place = !is_flat
                && !trace.is_start_assumed
                && !case.size.contains(turned.start);
            if is_from_unseen
                && (layout.is_flipped
                    || had_no_place
                    || layout.is_turned && case.start.row != case.start.col)
            {
                continue;
            }
            let is_from_start = case.is_start_free || first == case.start;
            // An index that is made with the wrong width may be the start's, turned.
            let sets_out = !matches!(trace.steps[..], [a, b, ..] if a.square != b.square && !is_jump(a.square, b.square));
            // A corner has the same index by rows and by columns, so only the jumps can tell.
            if is_flat && is_corner && layout.is_turned && !jumps_on(&trace)
            {
                match sets_out && is_from_start {
                    true => return None,
                    false => continue,
                }
            }
            let is_padded =
                padded == Some(Layout { is_path: false, ..layout });
            match (is_inside(&trace), is_from_start) {
                (true, true)
                    if !sets_out
                        && (elsewhere.is_some() || layout.is_flipped) => {}
                (true, true) if !sets_out => {
                    stumbling = stumbling.or(Some(trace))
                }
                (true, true)
                    if stumbling.is_some()
                        && !(layout.is_usual() && jumps_on(&trace)) => {}
                // From the diagonal, so may a board that is built with its sides swapped.
                (true, true) if !layout.is_upright() && !is_path => {
                    let is_as_good = |upright: &Trace| {
                        upright.steps.len() >= trace.steps.len()
                            && is_inside(upright)
                    };
                    return misshapen(case, &values)
                        .filter(is_as_good)
                        .or(Some(trace));
                }
                (true, true) => return Some(trace),
                // Only a right start shows that a flat list runs down the columns.
                (_, false) if is_flat && layout.is_turned => {}
                // Pairs that begin on the start as they stand are not read turned.
                (true, false) if leaving.is_some() => {}
                (true, false) if layout.is_usual() || is_padded => {
                    elsewhere = elsewhere.or(Some(trace))
                }
                // With no start to go by, it is not known which way round it is.
                (false, _) if trace.is_start_assumed => {}
                // No slip puts a start two lines out both ways.
                (false, true)
                    if is_path
                        && layout.shift == 2
                        && !layout.is_flipped =>
                {
                    return Some(trace);
                }
                // Its padding would make squares on the board seem to be off it.
                (false, _) if padded.is_some() && !is_padded => {}
                (false, true)
                    if layout.is_upright() || layout.is_usual() =>
                {
                    leaving = leaving.or(Some(trace))
                }
                // The start alone may be stored with its row first.
                (false, false)
                    if layout.is_turned
                        && layout.is_usual()
                        && !sets_out
                        && first == turned.start =>
                {
                    straying = Some(trace)
                }
                (false, _) if layout.is_plain() || is_padded => {
                    straying = Some(trace)
                }
                _ => {}
            }
        }
        // A wrong start may be the only square that is off the board.
        let comes_on = |trace: &&Trace| {
            let first = trace.steps[0].square;
            trace.steps.iter().all(|step| {
                step.square == first || case.size.contains(step.square)
            })
        };
        let coming_on = straying.as_ref().filter(comes_on).cloned();
        stumbling.or(elsewhere).or(coming_on).or(leaving).or(straying)
    };
    let as_board = best(false).or_else(|| misshapen(case, &values));
    let all = [as_board, best(true)].into_iter().flatten();

    all.map(|trace| Trace {
        name: name.into(),
        is_flat,
        is_by_name: values
            .iter()
            .any(|one| holds_a_name(case.size, &one.value)),
        is_padded: padded.is_some(),
        ..trace
    })
    .collect()
}

/// A name may show another board for a moment: an empty one that is to be filled
/// from the old, or the old one, between the making of a copy and its use.
fn drop_flickers(values: &mut Vec<Snapshot>) {
    let mut kept: Vec<Snapshot> = Vec::new();
    for now in values.drain(..) {
        let is_back = match &kept[..] {
            [.., before, old, brief]
                if brief.site.is_new_object
                    && now.site.is_new_object
                    && now.value == old.value =>
            {
                let was_empty = brief.value == kept[0].value;
                let was_the_original = brief.value == before.value
                    && old.site.is_new_object
                    && now.site.line != old.site.line;
                was_empty || was_the_original
            }
            _ => false,
        };
        match is_back {
            true => _ = kept.pop(),
            false => kept.push(now),
        }
    }
    *values = kept;
}

/// One jump or two may come of misreading an index. Four do not.
fn jumps_on(trace: &Trace) -> bool {
    let first = trace.steps.get(..5);
    first.is_some_and(|first| {
        first.windows(2).all(|two| is_jump(two[0].square, two[1].square))
    })
}

/// A board that lacks some squares, or has them walled off. With so little to
/// know it by, its first two marks must be the start and a jump from it.
fn misshapen(case: &Case, values: &[Snapshot]) -> Option<Trace> {
    let mut layouts =
        Layout::all(false).filter(|layout| layout.is_upright());
    layouts.find_map(|layout| {
        let cells = |value| layout.cells(case.size, value, &Cells::new());
        let grids = values.iter().filter(|one| one.value[0].is_array());
        (0..2 * case.size.area()).find_map(|built| {
            let later = grids.clone().skip(built);
            let boards =
                later.map_while(|one| Some((one.site, cells(&one.value)?)));
            let trace = read_from(case, layout, boards)?;
            // Earlier marks would pass for walls.
            let line = trace.steps[1].site.line;
            let mut building = grids.clone().take(built + 1);
            building
                .all(|one| one.site.line != line || line.is_none())
                .then_some(trace)
        })
    })
}

/// The first of these is the board before any mark, if most of it is like the start.
fn read_from(
    case: &Case,
    layout: Layout,
    mut boards: impl Iterator<Item = (Site, Cells)>,
) -> Option<Trace> {
    let (_, mut before) = boards.next()?;
    let cell = |at: Square| before.get(&(at.row, at.col)).copied();
    let blank = Some(cell(case.start)?);
    if case.size.squares().filter(|&at| cell(at) == blank).count() * 2
        <= case.size.area()
    {
        return None;
    }
    let mut reader = Reader::new(case, layout, blank, before.clone());
    for (site, cells) in boards {
        if !reader.take(&before, &cells, site) || !reader.may_be_a_walk() {
            reader.trace.is_lost = true;
            break;
        }
        before = cells;
    }
    let [first, second, ..] = reader.opening()[..] else { return None };
    (first == case.start && is_jump(first, second) && reader.is_believed())
        .then(|| reader.into_trace())
}

fn given_board(case: &Case, values: &[Snapshot]) -> Option<Trace> {
    let (layout, zero) = (Layout::all(false).next()?, Cell::Number(0));
    let mut before: Cells =
        case.size.squares().map(|at| ((at.row, at.col), zero)).collect();
    let mut reader = Reader::new(case, layout, Some(zero), before.clone());
    for Snapshot { site, value } in values {
        if let Ok(place) =
            serde_json::from_value::<[i32; 2]>(value["frees"].clone())
        {
            let [row, col] = place.map(|n| n.clamp(-FAR, FAR));
            let (square, change) = (Square { row, col }, Change::Unmark);
            if before.values().any(|&cell| cell != zero) {
                reader.trace.steps.push(Step {
                    square,
                    change,
                    site: *site,
                });
            }
            continue;
        }
        let cells = layout.cells(case.size, value, &before)?;
        // A start that was written by hand shows along with the first `mark`.
        let start = (case.start.row, case.start.col);
        let written = cells.values().filter(|&&cell| cell != zero).count();
        if reader.trace.steps.is_empty() && written == 2 {
            let mut begun = before.clone();
            begun.extend(cells.get(&start).map(|&cell| (start, cell)));
            reader.take(&before, &begun, Site { line: None, ..*site });
            before = begun;
        }
        if !reader.take(&before, &cells, *site) {
            reader.trace.is_lost = true;
            break;
        }
        before = cells;
    }
    // The given `mark` counts from 1.
    reader.trace.blank = None;
    (!reader.trace.steps.is_empty()).then(|| reader.into_trace())
}

/// With `is_brief`, it holds squares, and the program ended just after it got one.
fn read(
    case: &Case,
    layout: Layout,
    values: &[Snapshot],
    is_brief: bool,
) -> Option<Trace> {
    let (mut reader, mut before) = (None::<Reader>, Cells::new());
    let (mut blanks_tried, mut was_full) = (Vec::new(), false);
    for (place, Snapshot { site, value }) in values.iter().enumerate() {
        let cells = layout.cells(case.size, value, &before);
        if let Some(now) = &mut reader {
            let is_read = cells
                .as_ref()
                .is_some_and(|cells| now.take(&before, cells, *site));
            if now.is_believed() && !is_read {
                now.trace.is_lost = true;
                break;
            } else if !is_read || !now.may_be_a_walk() {
                reader = None;
            }
        }
        let Some(cells) = cells else { break };
        // A board may be filled with one blank, and then with another.
        let is_settled = reader.as_ref().is_some_and(Reader::is_believed);
        let empty =
            (!is_settled).then(|| emptied(case, &cells, place == 0));
        if let Some((blank, empty)) = empty.flatten() {
            // Rows that still grow are no board yet, and a set of free squares
            // that has run out is no new one.
            let is_unready = blank.is_none()
                && !layout.is_path
                && (value.is_array() || was_full);
            // A board may get more rows than it needs.
            if !is_unready && !blanks_tried.contains(&(blank, empty.len()))
            {
                blanks_tried.push((blank, empty.len()));
                let mut fresh =
                    Reader::new(case, layout, blank, empty.clone());
                fresh.take(&empty, &cells, *site);
                fresh.was_seen_empty = empty == cells;
                fresh.is_born_a_path = layout.is_path
                    && layout.is_usual()
                    && holds_a_pair(value);
                reader = Some(fresh);
            }
        }
        was_full |= cells.len() + 1 >= case.size.area().max(3);
        before = cells;
    }
    reader?.finish(is_brief)
}

/// If all squares hold the same, that blank and the empty board. A variable may
/// be born with one square marked.
fn emptied(
    case: &Case,
    cells: &Cells,
    is_new: bool,
) -> Option<(Option<Cell>, Cells)> {
    let keys = || case.size.squares().map(|at| (at.row, at.col));
    keys().take(2).find_map(|sample| {
        let blank = cells.get(&sample).copied();
        let odd: Vec<_> = keys()
            .filter(|at| cells.get(at).copied() != blank)
            .take(2)
            .collect();
        if odd.len() > usize::from(is_new) {
            return None;
        }
        let Some(blank) = blank else {
            // What it holds off the board counts too.
            let is_empty = cells.len() <= usize::from(is_new);
            return is_empty.then(|| (None, Cells::new()));
        };
        let mut empty = cells.clone();
        empty.extend(odd.into_iter().map(|at| (at, blank)));
        Some((Some(blank), empty))
    })
}
