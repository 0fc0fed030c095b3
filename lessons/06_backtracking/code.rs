//! Backtracking: at a dead end, rewind and try the next choice.

use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::onward_count;
use crate::lessons::naive::Order;
use crate::lessons::warnsdorff::choices;

/// Can a tour be finished from here? If not, the board is restored.
pub fn extend(board: &mut Board, here: Square, order: &Order) -> bool {
    board.mark(here);
    if board.is_full() {
        return true;
    }
    for to in choices(board, here, order) {
        if extend(board, to, order) {
            return true;
        }
    }
    board.unmark(here);
    false
}

/// Every choice, with the lowest onward count first.
pub fn best_first(
    board: &Board,
    here: Square,
    order: &Order,
) -> Vec<Square> {
    let mut found = choices(board, here, order);
    found.sort_by_cached_key(|&to| onward_count(board, to));
    found
}

// The rest is the same search again, for the lesson's counts and its replay.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Place(Square),
    Rewind(Square),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Tour,
    NoTour,
    GaveUp,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Did(Task),
    Finished(Outcome),
}

/// `extend`, with its unfinished work in a list, so that it can stop. Its
/// `choose` lists the squares to try, as `choices` or `best_first` does.
#[derive(Clone)]
pub struct Search {
    pub board: Board,
    pub placements: u64,
    pub to_do: Vec<Task>,
    budget: u64,
}

impl Search {
    pub fn new(size: Size, start: Square, budget: u64) -> Search {
        let to_do = vec![Task::Place(start)];
        Search { board: Board::new(size), placements: 0, to_do, budget }
    }

    /// Do the newest task on the list, or say how the search ended.
    pub fn step(
        &mut self,
        choose: &impl Fn(&Board, Square) -> Vec<Square>,
    ) -> Progress {
        if self.board.is_full() {
            return Progress::Finished(Outcome::Tour);
        }
        let Some(task) = self.to_do.pop() else {
            return Progress::Finished(Outcome::NoTour);
        };
        match task {
            Task::Rewind(here) => self.board.unmark(here),
            Task::Place(here) if self.placements < self.budget => {
                self.place(here, choose)
            }
            Task::Place(_) => return self.give_up(task),
        }
        Progress::Did(task)
    }

    fn place(
        &mut self,
        here: Square,
        choose: &impl Fn(&Board, Square) -> Vec<Square>,
    ) {
        self.placements += 1;
        self.board.mark(here);
        self.to_do.push(Task::Rewind(here));
        for &next in choose(&self.board, here).iter().rev() {
            self.to_do.push(Task::Place(next));
        }
    }

    /// The task goes back, so that a further step gives the same answer.
    fn give_up(&mut self, task: Task) -> Progress {
        self.to_do.push(task);
        Progress::Finished(Outcome::GaveUp)
    }

    pub fn run(
        &mut self,
        choose: &impl Fn(&Board, Square) -> Vec<Square>,
    ) -> Outcome {
        loop {
            if let Progress::Finished(outcome) = self.step(choose) {
                return outcome;
            }
        }
    }
}
