//! Lesson 6's search, a task at a time.

use super::{Replay, decision, jump_label};
use crate::lessons::backtracking::{
    Outcome, Progress, Search, Task, best_first,
};
use crate::lessons::board::Square;
use crate::lessons::destinations::onward_count;
use crate::lessons::warnsdorff::choices;
use crate::page::diagram::onward;
use crate::page::{Diagram, Listing, Role, Run, Scene, Stack};
use crate::setup::Setup;
use crate::words::counted;

#[derive(Clone)]
pub struct Searching {
    pub search: Search,
    setup: Setup,
    pub latest: Progress,
    listing: Option<Listing>,
}

/// More of the waiting calls than this fit no window.
const CALLS_KEPT: usize = 64;

impl Searching {
    pub fn new(setup: &Setup) -> Searching {
        let search = Search::new(setup.size, setup.start, setup.budget);
        let latest = Progress::Did(Task::Place(setup.start));
        let mut searching =
            Searching { search, setup: *setup, latest, listing: None };
        searching.advance();
        searching
    }

    /// Beside the listing of `extend`.
    pub fn listed(self, mut listing: Listing) -> Searching {
        if !self.setup.is_plain {
            listing.text = listing.text.replace("choices(", "best_first(");
        }
        Searching { listing: Some(listing), ..self }
    }

    pub fn run(self, listing: Listing) -> Run {
        super::run(
            self.listed(listing.clone()),
            listing,
            Searching::by_line,
        )
    }

    pub fn is_at_a_dead_end(&self) -> bool {
        let has_placed =
            matches!(self.latest, Progress::Did(Task::Place(_)));
        let is_stuck =
            self.stack().next().is_some_and(|call| call.1.is_empty());
        has_placed && is_stuck && !self.search.board.is_full()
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

    fn calls(&self) -> Stack {
        let board = &self.search.board;
        let line = |(square, untried): (Square, Vec<Square>)| {
            let left: Vec<_> =
                untried.iter().map(|&to| board.size.name(to)).collect();
            let left =
                if left.is_empty() { "-".into() } else { left.join(" ") };
            let visit = board.visit(square).unwrap_or(0);
            format!("{visit:3}  {:5} {left}", board.size.name(square))
        };
        Stack {
            heading: "The stack  Not yet tried",
            calls: self.stack().take(CALLS_KEPT).map(line).collect(),
            depth: board.visited as usize,
        }
    }

    fn line(&self, words: &str) -> Option<usize> {
        self.listing.as_ref()?.line_of(words)
    }

    /// What the latest call did to the board, and then what its loop does next.
    fn by_line(&self) -> Vec<Scene> {
        let (scene, board) = (self.scene(), &self.search.board);
        if self.latest == Progress::Finished(Outcome::Tour) {
            let words = "Each waiting call gets that yes, and answers yes in turn. None of them unmarks, so the tour stays on the board.";
            return vec![scene.at(self.line("if extend("), words)];
        }
        let name = |square| board.size.name(square);
        let (Progress::Did(task), Some((here, untried))) =
            (self.latest, self.stack().next())
        else {
            return vec![scene];
        };
        let here = name(here);
        let (line, done) = match task {
            Task::Place(_) => (
                ".mark(",
                format!(
                    "A new call, for {here}, marks it as visit {}.",
                    board.visited
                ),
            ),
            Task::Rewind(left) => (
                ".unmark(",
                format!(
                    "The call for {} unmarks it, answers no, and leaves the stack. The call for {here} was waiting for that answer.",
                    name(left)
                ),
            ),
        };
        let (next_line, next) = match (untried.first(), task) {
            _ if board.is_full() => (
                "is_full(",
                "The board is full, so this call answers yes.".into(),
            ),
            (Some(&to), _) => (
                "if extend(",
                format!(
                    "The call for {here} tries {0}: it calls `extend` on {0}, and waits.",
                    name(to)
                ),
            ),
            (None, Task::Place(_)) => (
                "for to",
                format!(
                    "{here} has no choices, so its loop does nothing. This is a dead end."
                ),
            ),
            (None, _) => (
                "for to",
                format!("{here} has no choice left, so its loop ends."),
            ),
        };
        let mut first = scene.at(self.line(line), done);
        first.diagram = self.diagram(false);
        vec![
            first,
            Scene { line: self.line(next_line), words: next, ..scene },
        ]
    }

    fn diagram(&self, shows_choices: bool) -> Diagram {
        let board = &self.search.board;
        let Some((here, untried)) = self.stack().next() else {
            return Diagram::new(board.size, self.setup.start);
        };
        let taken = untried.first().copied();
        let diagram = if !shows_choices {
            Diagram::of_walk(board, here)
                .explain(Role::Knight, "the knight")
        } else if self.setup.is_plain {
            let label = |to| jump_label(here, to);
            decision(board, here, &untried, taken, label, "jump number")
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

    fn scene(&self) -> Scene {
        let line = match self.latest {
            Progress::Did(Task::Place(_)) => ".mark(",
            Progress::Did(Task::Rewind(_)) => ".unmark(",
            Progress::Finished(Outcome::Tour) => "is_full(",
            Progress::Finished(_) => "for to",
        };
        Scene {
            line: self.line(line),
            stack: Some(self.calls()),
            landmark: self.is_at_a_dead_end().then_some("dead end"),
            ..Scene::new(self.diagram(true), self.words())
        }
    }

    fn listing(&self) -> Option<&Listing> {
        self.listing.as_ref()
    }
}
