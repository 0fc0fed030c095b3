//! The search in Warnsdorff's order, a task at a time.

use super::{Replay, decision};
use crate::lessons::backtracking::{
    Outcome, Progress, Search, Task, best_first,
};
use crate::lessons::board::Square;
use crate::lessons::destinations::onward_count;
use crate::page::Diagram;
use crate::setup::Setup;
use crate::words::counted;

#[derive(Clone)]
struct Searching {
    search: Search,
    setup: Setup,
    latest: Progress,
}

pub fn replay(setup: &Setup) -> anyhow::Result<Box<dyn Replay>> {
    let search = Search::new(setup.size, setup.start, setup.budget);
    let latest = Progress::Did(Task::Place(setup.start));
    let mut searching = Searching { search, setup: *setup, latest };
    searching.advance();
    Ok(Box::new(searching))
}

impl Searching {
    /// The top of the to-do list is the knight's untried choices, and under
    /// them lies the rewind of its own square.
    fn position(&self) -> Option<(Square, Vec<Square>)> {
        let mut untried = Vec::new();
        for task in self.search.to_do.iter().rev() {
            match *task {
                Task::Place(square) => untried.push(square),
                Task::Rewind(knight) => return Some((knight, untried)),
            }
        }
        None
    }
}

impl Replay for Searching {
    fn advance(&mut self) -> bool {
        let is_going = matches!(self.latest, Progress::Did(_));
        if is_going {
            let order = &self.setup.order;
            self.latest = self
                .search
                .step(&|board, from| best_first(board, from, order));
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
        let Some((here, untried)) = self.position() else {
            return "Rewind the start itself: nothing is left to try."
                .into();
        };
        let next = match (task, untried.first()) {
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
        let Some((here, untried)) = self.position() else {
            return Diagram::new(board.size, self.setup.start);
        };
        let count = |to| onward_count(board, to);
        let taken = untried.first().copied();
        decision(board, here, &untried, taken, count, "onward count")
    }
}
