//! A walk by a strategy, a jump at a time.

use super::{Replay, decision};
use crate::lessons::board::{Board, Square};
use crate::lessons::destinations::{destinations, is_jump};
use crate::lessons::naive::{Order, Strategy};
use crate::page::Diagram;
use crate::setup::Setup;
use crate::words::counted;

/// How a strategy's choices are labelled and explained.
#[derive(Clone, Copy)]
pub struct Commentary {
    pub strategy: Strategy,
    /// The number written on the choice from one square to another.
    pub label: fn(&Board, Square, Square) -> usize,
    pub meaning: &'static str,
    /// Why the strategy goes from the one square to the other.
    pub reason: fn(&Board, Square, Square, &Order) -> String,
}

/// Lesson 4's `walk`, paused before each jump.
#[derive(Clone)]
pub struct Walking {
    pub board: Board,
    pub here: Square,
    setup: Setup,
    commentary: Commentary,
}

impl Walking {
    pub fn new(setup: &Setup, commentary: Commentary) -> Walking {
        let mut board = Board::new(setup.size);
        board.mark(setup.start);
        Walking { board, here: setup.start, setup: *setup, commentary }
    }

    pub fn next(&self) -> Option<Square> {
        (self.commentary.strategy)(
            &self.board,
            self.here,
            &self.setup.order,
        )
    }

    pub fn reason(&self) -> String {
        let Walking { board, here, setup, commentary } = self;
        match self.next() {
            Some(to) => (commentary.reason)(board, *here, to, &setup.order),
            None => "no jump lands on a free square".into(),
        }
    }
}

impl Replay for Walking {
    fn advance(&mut self) -> bool {
        let Some(next) = self.next() else { return false };
        self.here = next;
        self.board.mark(next);
        true
    }

    fn words(&self) -> String {
        let (size, visit) = (self.board.size, self.board.visited);
        let here = size.name(self.here);
        match self.next() {
            Some(to) => format!(
                "Visit {visit}, {here}. On to {}: {}.",
                size.name(to),
                self.reason()
            ),
            None if self.board.is_full() => {
                let closed = is_jump(self.here, self.setup.start);
                let kind = if closed { ", and closed" } else { "" };
                format!(
                    "Visit {visit}, {here}. The tour is complete{kind}."
                )
            }
            None => format!(
                "Visit {visit}, {here}. A dead end, with {} to go: {}.",
                counted(size.area() - visit as usize, "square"),
                self.reason()
            ),
        }
    }

    fn diagram(&self) -> Diagram {
        let Walking { board, here, commentary, .. } = self;
        let label = |to| (commentary.label)(board, *here, to);
        decision(
            board,
            *here,
            &destinations(board, *here),
            self.next(),
            label,
            commentary.meaning,
        )
    }

    fn fork(&self) -> Box<dyn Replay> {
        Box::new(self.clone())
    }
}
