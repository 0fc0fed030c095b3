//! The pictures of a trace, which draw no more than was seen.

use super::{Change, Step, Trace};
use crate::lessons::board::{Size, Square};
use crate::page::{Diagram, Role};

impl Trace {
    /// What was taken for the board, and how. Both are guesses, which the learner can check.
    pub fn reading(&self, size: Size) -> Option<String> {
        if !self.is_a_variable() {
            let calls = "The squares that its calls are given";
            return self.is_of_calls.then(|| calls.into());
        }
        let (first, second, side) = match self.is_turned {
            true => ("column", "row", size.rows),
            false => ("row", "column", size.cols),
        };
        let mut words = format!("Marks in your `{}`", self.name);
        if self.is_flat && !self.is_by_name {
            let width = side + 2 * self.shift;
            words += &format!(", read as {first} * {width} + {second}");
        } else if !self.is_by_name {
            words += &format!(", read as ({first}, {second})");
        }
        if self.shift > 0 {
            words += &format!(", counted from {}", self.shift);
        }
        if self.is_flipped {
            words += ", with the bottom row first";
        }
        Some(words)
    }

    /// The marks that stand, with the program's own numbers if it writes any.
    pub(super) fn drawn(&self, size: Size, walk: &[Step]) -> Diagram {
        self.with_key(self.marked(size, walk), walk)
    }

    /// The same, with the next step picked out.
    pub(super) fn drawn_with(
        &self,
        size: Size,
        walk: &[Step],
        step: Step,
    ) -> Diagram {
        let (board, at) = (self.marked(size, walk), step.square);
        let (board, meaning) = match step.change {
            Change::Mark(Some(number)) => {
                (board.put(at, number, Role::Wrong), "the square marked")
            }
            Change::Mark(None) => (
                board.put(at, "*", Role::Wrong),
                if self.is_of_calls {
                    "where it goes next"
                } else {
                    "the square marked"
                },
            ),
            Change::Unmark => (
                board.pick_out(&[at], Role::Wrong),
                "the square taken back",
            ),
            Change::Column => {
                let is_in_line = |to: &Square| {
                    if self.is_turned {
                        to.row == at.row
                    } else {
                        to.col == at.col
                    }
                };
                let line: Vec<_> =
                    size.squares().filter(is_in_line).collect();
                (
                    board.put_each(&line, Role::Wrong, |_| "*"),
                    "marked all at once",
                )
            }
        };
        self.with_key(board, walk).explain(Role::Wrong, meaning)
    }

    /// The same, with a square that was never tried from another.
    pub(super) fn drawn_passing(
        &self,
        size: Size,
        walk: &[Step],
        to: Square,
        from: &str,
    ) -> Diagram {
        let board = match walk.iter().any(|mark| mark.square == to) {
            true => self.marked(size, walk).pick_out(&[to], Role::Choice),
            false => self.marked(size, walk).put(to, "*", Role::Choice),
        };
        self.with_key(board, walk)
            .explain(Role::Choice, format!("never marked from {from}"))
    }

    fn is_assumed(&self, mark: &Step) -> bool {
        let start = &self.steps[0];
        self.is_start_assumed
            && (mark.square, mark.site) == (start.square, start.site)
    }

    fn marked(&self, size: Size, walk: &[Step]) -> Diagram {
        let latest = walk.last().map_or(size.square(0), |mark| mark.square);
        (1..).zip(walk).fold(
            Diagram::new(size, latest),
            |board, (place, mark)| {
                let role = match place {
                    _ if mark.square == latest => Role::Knight,
                    1 => Role::Start,
                    _ => Role::Plain,
                };
                match self.is_assumed(mark) {
                    true => board.put(mark.square, "S", role),
                    false => board.put(
                        mark.square,
                        mark.number().unwrap_or(place),
                        role,
                    ),
                }
            },
        )
    }

    fn with_key(&self, board: Diagram, walk: &[Step]) -> Diagram {
        let board = board.explain(
            Role::Knight,
            match walk {
                [only] if only.number().is_none() => "the start",
                _ if self.is_of_calls => "the knight",
                _ => "the latest mark",
            },
        );
        match walk {
            [start, ..] if self.is_assumed(start) => {
                board.explain(Role::Start, "the start")
            }
            _ if self.is_numbered() => board,
            _ => board.explain(Role::Start, "came first, and so on"),
        }
    }
}
