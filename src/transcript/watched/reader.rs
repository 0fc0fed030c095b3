//! Turns the changes to a board into marks and unmarks. A variable is believed
//! only if it begins as a walk, and only while it changes a step at a time.

use super::layout::{Cell, Cells, Layout};
use crate::judge::Case;
use crate::judge::trace::{Change, Site, Step, Trace};
use crate::lessons::board::Square;
use crate::lessons::destinations::is_jump;

pub struct Reader<'a> {
    case: &'a Case,
    layout: Layout,
    blank: Option<Cell>,
    empty: Cells,
    pub was_seen_empty: bool,
    /// It is a list of pairs that is born with one, as a path is with its start.
    pub is_born_a_path: bool,
    /// In the order in which they were marked.
    marked: Vec<Square>,
    /// How often a mark was made with none standing.
    fresh_starts: usize,
    pub trace: Trace,
}

impl Reader<'_> {
    pub fn new(
        case: &Case,
        layout: Layout,
        blank: Option<Cell>,
        empty: Cells,
    ) -> Reader<'_> {
        let trace = Trace {
            blank: match blank {
                Some(Cell::Number(number)) => Some(number),
                _ => None,
            },
            ..layout.trace()
        };
        Reader {
            case,
            layout,
            blank,
            empty,
            was_seen_empty: false,
            is_born_a_path: false,
            marked: Vec::new(),
            fresh_starts: 0,
            trace,
        }
    }

    /// False if the change is more than going back, and then one mark.
    pub fn take(
        &mut self,
        before: &Cells,
        now: &Cells,
        site: Site,
    ) -> bool {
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

    /// On a board by x and y, it is a whole row.
    fn is_a_whole_column(&self, marks: &[(Square, Option<i64>)]) -> bool {
        let Case { size, start, .. } = *self.case;
        let is_turned = self.layout.is_turned;
        let line = |at: Square| if is_turned { at.row } else { at.col };
        let length = if is_turned { size.cols } else { size.rows };
        self.trace.steps.is_empty()
            && !self.layout.is_flipped
            && self.blank.is_some()
            && marks.iter().filter(|mark| size.contains(mark.0)).count()
                == length.max(2) as usize
            && marks
                .iter()
                .all(|&(at, n)| (line(at), n) == (line(start), marks[0].1))
    }

    /// The squares that are marked before any is unmarked, up to three.
    pub fn opening(&self) -> Vec<Square> {
        let first = self.trace.steps.iter().take(3);
        first
            .take_while(|step| step.change != Change::Unmark)
            .map(|step| step.square)
            .collect()
    }

    pub fn is_believed(&self) -> bool {
        let is_a_rewind = matches!(self.trace.steps[..], [a, b, c, ..] if a.site.depth > b.site.depth && b.site.depth > c.site.depth);
        match self.opening()[..] {
            [_, ..] if self.trace.steps[0].change == Change::Column => true,
            // A full board looks empty too, and the unmarks that follow look like a walk.
            _ if is_a_rewind => false,
            [a, b, ..] if a == self.case.start => {
                // A loop that fills a board goes to the square next door.
                let distance =
                    (a.row - b.row).abs() + (a.col - b.col).abs();
                let is_deepening = matches!(self.trace.steps[..], [_, b, c, ..] if c.change != Change::Unmark && b.site.depth < c.site.depth && b.site.line == c.site.line);
                let is_counting = matches!((self.trace.steps[0].change, self.trace.steps[1].change), (Change::Mark(Some(first @ 0..=1)), Change::Mark(Some(second))) if second == first + 1);
                is_jump(a, b)
                    || is_deepening
                    || self.is_born_a_path && distance != 1
                    || is_counting && distance > 1
                    || self.was_seen_empty
                        && (distance > 1 || a == b && !self.layout.is_path)
            }
            // The start may be taken back too soon, before the first jump.
            [a] if a == self.case.start
                && (self.blank.is_some()
                    || self.was_seen_empty && !self.layout.is_path) =>
            {
                matches!(self.trace.steps[..], [_, _, next, ..] if is_jump(a, next.square))
            }
            [a, b, c] => {
                // The first mark may be astray, though the knight is not.
                let sets_out = self.layout.is_usual()
                    && !self.layout.is_path
                    && is_jump(self.case.start, b)
                    && self.trace.steps.get(3).is_none_or(|next| {
                        next.change == Change::Unmark
                            || is_jump(c, next.square)
                    });
                (is_jump(a, b) || sets_out) && is_jump(b, c) && a != c
            }
            _ => false,
        }
    }

    pub fn may_be_a_walk(&self) -> bool {
        self.is_believed() || self.trace.steps.len() < 3
    }

    pub fn finish(self, is_brief: bool) -> Option<Trace> {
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

    pub fn into_trace(self) -> Trace {
        let (mut trace, start) = (self.trace, self.case.start);
        let first = trace.steps[0];
        // A line that marks one square and no other is meant for the start.
        let lines = trace
            .steps
            .iter()
            .filter(|step| step.change != Change::Unmark)
            .map(|step| step.site.line);
        let is_meant = lines.clone().count() > 3
            && lines.filter(|&line| line == first.site.line).count() == 1
            && first.site.line.is_some();
        if !self.case.is_start_free
            && is_jump(start, first.square)
            && !is_meant
        {
            let site = Site { line: None, ..first.site };
            trace.steps.insert(
                0,
                Step { square: start, change: Change::Mark(None), site },
            );
            trace.is_start_assumed = true;
        }
        trace.order_wipes();
        trace
    }
}
