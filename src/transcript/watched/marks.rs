//! Turns the values of a variable into marks and unmarks. A variable is believed
//! only if it begins as a walk, and only while it changes a step at a time.

use super::layout::{Cell, Cells, Layout, drop_halves, holds_a_pair};
use super::reports::{GIVEN_BOARD, Snapshot};
use crate::judge::Case;
use crate::judge::trace::{Change, Site, Step, Trace};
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
    let first_pair = values.iter().find(|one| holds_a_pair(&one.value));
    let is_brief = (first_pair.zip(ended_at))
        .is_some_and(|(first, end)| end < first.site.time + NO_TIME);
    // One name may serve for a pair in one function, and a board in another.
    if values.iter().filter(|one| holds_a_pair(&one.value)).count() * 2
        > values.len()
    {
        values.iter_mut().for_each(|one| drop_halves(&mut one.value));
    }
    let best = |is_path| {
        let (mut elsewhere, mut leaving, mut straying) = (None, None, None);
        for layout in Layout::all(is_path) {
            let Some(trace) = read(case, layout, &values, is_brief) else {
                continue;
            };
            let is_on_board =
                trace.steps.iter().all(|s| case.size.contains(s.square));
            let is_from_start =
                case.is_start_free || trace.steps[0].square == case.start;
            match (is_on_board, is_from_start) {
                (true, true) => return Some(trace),
                (true, false) if layout.is_usual() => {
                    elsewhere = elsewhere.or(Some(trace))
                }
                (false, true)
                    if layout.is_upright() && !trace.is_start_assumed =>
                {
                    leaving = leaving.or(Some(trace))
                }
                (false, _) if layout.is_plain() => straying = Some(trace),
                _ => {}
            }
        }
        elsewhere.or(leaving).or(straying)
    };
    let all = [false, true].into_iter().filter_map(best);
    all.map(|trace| Trace { name: name.into(), ..trace }).collect()
}

fn given_board(case: &Case, values: &[Snapshot]) -> Option<Trace> {
    let (layout, zero) = (Layout::all(false).next()?, Cell::Number(0));
    let mut before: Cells =
        case.size.squares().map(|at| ((at.row, at.col), zero)).collect();
    let mut reader = Reader::new(case, layout, Some(zero), before.clone());
    for Snapshot { site, value } in values {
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
    let mut blanks_tried = Vec::new();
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
            // Rows that are still growing are no board yet, and may get too many.
            let is_growing =
                blank.is_none() && !layout.is_path && value.is_array();
            if !is_growing && !blanks_tried.contains(&(blank, empty.len()))
            {
                blanks_tried.push((blank, empty.len()));
                let mut fresh =
                    Reader::new(case, layout, blank, empty.clone());
                fresh.take(&empty, &cells, *site);
                fresh.was_seen_empty = empty == cells;
                reader = Some(fresh);
            }
        }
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
        let mut empty = cells.clone();
        for at in odd {
            match blank {
                Some(blank) => empty.insert(at, blank),
                None => empty.remove(&at),
            };
        }
        Some((blank, empty))
    })
}

struct Reader<'a> {
    case: &'a Case,
    layout: Layout,
    blank: Option<Cell>,
    empty: Cells,
    was_seen_empty: bool,
    /// In the order in which they were marked.
    marked: Vec<Square>,
    /// How often a mark was made with none standing.
    fresh_starts: usize,
    trace: Trace,
}

impl Reader<'_> {
    fn new(
        case: &Case,
        layout: Layout,
        blank: Option<Cell>,
        empty: Cells,
    ) -> Reader<'_> {
        let trace = Trace {
            zero_is_blank: blank == Some(Cell::Number(0)),
            ..Trace::default()
        };
        Reader {
            case,
            layout,
            blank,
            empty,
            was_seen_empty: false,
            marked: Vec::new(),
            fresh_starts: 0,
            trace,
        }
    }

    /// False if the change is more than going back, and then one mark.
    fn take(&mut self, before: &Cells, now: &Cells, site: Site) -> bool {
        let gone = before.keys().filter(|at| !now.contains_key(at));
        let (mut freed, mut marks) = (Vec::new(), Vec::new());
        for at in now
            .keys()
            .filter(|at| before.get(at) != now.get(at))
            .chain(gone)
        {
            let square = Square { row: at.0, col: at.1 };
            match now.get(at) {
                cell if cell == self.empty.get(at) => freed.push(square),
                // A wall round the board is made to look free.
                cell if cell == self.blank.as_ref()
                    && before.contains_key(at) =>
                {
                    freed.push(square)
                }
                Some(&Cell::Number(number)) => {
                    marks.push((square, Some(number)))
                }
                _ => marks.push((square, None)),
            }
        }
        if self.is_a_whole_column(&marks) {
            let square = self.case.start;
            self.trace.steps.push(Step {
                square,
                change: Change::Column,
                site,
            });
            return true;
        }
        if !freed.is_empty() && freed.len() + marks.len() > 1 {
            // A square may be on the old walk and the new, at different places.
            let kept = self
                .marked
                .iter()
                .take_while(|at| !freed.contains(at))
                .count();
            let rewound = self.marked[kept..].iter().rev().copied();
            let rewound: Vec<_> = rewound.collect();
            for &at in &rewound {
                if !freed.contains(&at)
                    && marks.iter().all(|mark| mark.0 != at)
                {
                    marks.push((at, None));
                }
            }
            freed = rewound;
        }
        if marks.len() > 1 {
            return false;
        }
        for square in freed {
            self.marked.retain(|&at| at != square);
            self.trace.steps.push(Step {
                square,
                change: Change::Unmark,
                site,
            });
        }
        for (square, number) in marks {
            self.fresh_starts += usize::from(self.marked.is_empty());
            self.marked.retain(|&at| at != square);
            self.marked.push(square);
            self.trace.steps.push(Step {
                square,
                change: Change::Mark(number),
                site,
            });
        }
        true
    }

    fn is_a_whole_column(&self, marks: &[(Square, Option<i64>)]) -> bool {
        let Case { size, start, .. } = self.case;
        self.trace.steps.is_empty()
            && self.layout.is_upright()
            && self.blank.is_some()
            && marks.iter().filter(|mark| size.contains(mark.0)).count()
                == size.rows.max(2) as usize
            && marks
                .iter()
                .all(|&(at, n)| (at.col, n) == (start.col, marks[0].1))
    }

    /// The squares that are marked before any is unmarked, up to three.
    fn opening(&self) -> Vec<Square> {
        let first = self.trace.steps.iter().take(3);
        first
            .take_while(|step| step.change != Change::Unmark)
            .map(|step| step.square)
            .collect()
    }

    fn is_believed(&self) -> bool {
        match self.opening()[..] {
            [_, ..] if self.trace.steps[0].change == Change::Column => true,
            [a, b, ..] if a == self.case.start => {
                // A loop that fills a board goes to the square next door.
                let distance =
                    (a.row - b.row).abs() + (a.col - b.col).abs();
                is_jump(a, b)
                    || self.was_seen_empty
                        && (distance > 1 || a == b && !self.layout.is_path)
            }
            // The start may be taken back too soon, before the first jump.
            [a] if a == self.case.start && self.blank.is_some() => {
                matches!(self.trace.steps[..], [_, _, next, ..] if is_jump(a, next.square))
            }
            [a, b, c] => {
                // The first mark may be astray, though the knight is not.
                let sets_out = self.layout.is_plain()
                    && !self.layout.is_path
                    && is_jump(self.case.start, b);
                (is_jump(a, b) || sets_out) && is_jump(b, c) && a != c
            }
            _ => false,
        }
    }

    fn may_be_a_walk(&self) -> bool {
        self.is_believed() || self.trace.steps.len() < 3
    }

    fn finish(self, is_brief: bool) -> Option<Trace> {
        let start = self.case.start;
        let steps = &self.trace.steps;
        let is_board = self.was_seen_empty
            && (self.layout.is_path || self.blank.is_some());
        let goes_nowhere = (is_board || is_brief)
            && self.opening() == [start]
            && steps[1..].iter().all(|step| step.change == Change::Unmark);
        // A list of choices is begun again and again, and its squares are no jumps apart.
        let is_of_choices = matches!(self.opening()[..], [a, b, ..] if !is_jump(a, b))
            && self.layout.is_path
            && self.fresh_starts > 1;
        (self.is_believed() && !is_of_choices || goes_nowhere)
            .then(|| self.into_trace())
    }

    fn into_trace(self) -> Trace {
        let (mut trace, start) = (self.trace, self.case.start);
        let first = trace.steps[0];
        if !self.case.is_start_free && is_jump(start, first.square) {
            let site = Site { line: None, ..first.site };
            trace.steps.insert(
                0,
                Step { square: start, change: Change::Mark(None), site },
            );
            trace.is_start_assumed = true;
        }
        trace.tidy();
        trace
    }
}
