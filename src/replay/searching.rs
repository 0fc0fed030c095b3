//! Lesson 6's search, a task at a time.

use super::{Replay, decision, jump_label};
use crate::lessons::backtracking::{
    Outcome, Progress, Search, Task, best_first,
};
use crate::lessons::board::Square;
use crate::lessons::destinations::onward_count;
use crate::lessons::warnsdorff::choices;
use crate::page::diagram::onward;
use crate::page::{Diagram, Role};
use crate::setup::Setup;
use crate::words::counted;

#[derive(Clone)]
pub struct Searching {
    pub search: Search,
    setup: Setup,
    pub latest: Progress,
}

/// So many of the waiting calls are shown, from the latest back.
const CALLS_SHOWN: usize = 7;

impl Searching {
    pub fn new(setup: &Setup) -> Searching {
        let search = Search::new(setup.size, setup.start, setup.budget);
        let latest = Progress::Did(Task::Place(setup.start));
        let mut searching = Searching { search, setup: *setup, latest };
        searching.advance();
        searching
    }

    /// The waiting calls, latest first: each square, with its untried choices.
    /// In the to-do list, those lie on top of the square's own rewind.
    pub fn stack(&self) -> impl Iterator<Item = (Square, Vec<Square>)> {
        let mut untried = Vec::new();
        self.search.to_do.iter().rev().filter_map(move |task| match *task {
            Task::Place(square) => {
                untried.push(square);
                None
            }
            Task::Rewind(square) => {
                Some((square, std::mem::take(&mut untried)))
            }
        })
    }

    pub fn stack_lines(&self, most: usize) -> Vec<String> {
        let board = &self.search.board;
        let line = |(square, untried): (Square, Vec<Square>)| {
            let left: Vec<_> =
                untried.iter().map(|&to| board.size.name(to)).collect();
            let left =
                if left.is_empty() { "-".into() } else { left.join(" ") };
            format!(
                "{:5}  {:6}  {left}",
                board.visit(square).unwrap_or(0),
                board.size.name(square)
            )
        };
        let mut lines: Vec<_> = self.stack().take(most).map(line).collect();
        lines.push("Visit  Square  Not yet tried".into());
        lines.reverse();
        lines
    }
}

impl Replay for Searching {
    fn advance(&mut self) -> bool {
        let is_going = matches!(self.latest, Progress::Did(_));
        if is_going {
            let Setup { order, is_plain, .. } = &self.setup;
            let list = if *is_plain { choices } else { best_first };
            self.latest =
                self.search.step(&|board, from| list(board, from, order));
        }
        is_going
    }

    fn words(&self) -> String {
        let board = &self.search.board;
        let name = |square| board.size.name(square);
        let effort = || counted(self.search.placements, "placement");
        let task = match self.latest {
            Progress::Did(task) => task,
            Progress::Finished(outcome) => {
                return match outcome {
                    Outcome::Tour => format!("A tour, after {}.", effort()),
                    Outcome::NoTour => format!(
                        "No tour: every walk has been tried, in {}.",
                        effort()
                    ),
                    Outcome::GaveUp => format!(
                        "Gave up after {}, with no answer.",
                        effort()
                    ),
                };
            }
        };
        let Some((here, untried)) = self.stack().next() else {
            return "Rewind the start itself: nothing is left to try."
                .into();
        };
        let next = match (task, untried.first()) {
            (_, Some(&to)) if self.setup.is_plain => format!(
                "On to {}, the first choice not yet tried",
                name(to)
            ),
            (Task::Place(_), Some(&to)) => format!(
                "On to {}: its onward count, {}, is the lowest",
                name(to),
                onward_count(board, to)
            ),
            (Task::Place(_), None) if board.is_full() => {
                "The board is full".into()
            }
            (Task::Place(_), None) => {
                "A dead end, so it must rewind".into()
            }
            (_, Some(&to)) => {
                format!("On to {}, the best choice not yet tried", name(to))
            }
            (_, None) => "Every choice here has failed".into(),
        };
        let done = match task {
            Task::Place(_) => format!("Visit {},", board.visited),
            Task::Rewind(left) => format!("Rewind {}, back to", name(left)),
        };
        format!("{done} {}. {next}.", name(here))
    }

    fn diagram(&self) -> Diagram {
        let board = &self.search.board;
        let Some((here, untried)) = self.stack().next() else {
            return Diagram::new(board.size, self.setup.start);
        };
        let taken = untried.first().copied();
        let diagram = if self.setup.is_plain {
            let label = |to| jump_label(here, to);
            decision(board, here, &untried, taken, label, "jump number")
                .beside(self.stack_lines(CALLS_SHOWN))
        } else {
            let label = |to| onward(board, to);
            decision(board, here, &untried, taken, label, "onward count")
        };
        match self.latest {
            Progress::Did(Task::Rewind(left)) => diagram
                .put(left, "x", Role::Marked)
                .explain(Role::Marked, "just rewound"),
            _ => diagram,
        }
    }

    fn is_rewinding(&self) -> bool {
        matches!(self.latest, Progress::Did(Task::Rewind(_)))
    }
}
