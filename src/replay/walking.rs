//! A walk by a strategy, a jump at a time.

use super::{Replay, decision};
use crate::lessons::board::{Board, Square};
use crate::lessons::destinations::{destinations, is_jump};
use crate::lessons::naive::{Order, Plan};
use crate::page::{Diagram, Listing, Run, Scene};
use crate::setup::Setup;
use crate::words::counted;

/// How a strategy's choices are labelled and explained.
#[derive(Clone, Copy)]
pub struct Commentary {
    pub strategy: Plan,
    /// The number written on the choice from one square to another.
    pub label: fn(&Board, Square, Square) -> String,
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
    listing: Option<Listing>,
}

impl Walking {
    pub fn new(setup: &Setup, commentary: Commentary) -> Walking {
        let mut board = Board::new(setup.size);
        board.mark(setup.start);
        Walking {
            board,
            here: setup.start,
            setup: *setup,
            commentary,
            listing: None,
        }
    }

    /// Beside the listing of `walk`.
    pub fn listed(self, listing: Listing) -> Walking {
        Walking { listing: Some(listing), ..self }
    }

    pub fn run(self, listing: Listing) -> Run {
        super::run(self.listed(listing.clone()), listing, Walking::by_line)
    }

    fn line(&self, words: &str) -> Option<usize> {
        self.listing.as_ref()?.line_of(words)
    }

    fn by_line(&self) -> Vec<Scene> {
        let Walking { board, here, .. } = self;
        let (name, why) = (board.size.name(*here), self.reason());
        let landed = Scene::new(Diagram::of_walk(board, *here), "");
        let marked = format!(
            "`here` is {name}. Mark it as visit {}.",
            board.visited
        );
        let picked = match self.next() {
            Some(to) => {
                format!("`pick` gives {}: {why}.", board.size.name(to))
            }
            None => format!(
                "`pick` gives `None`: {why}. So the loop ends, after {}.",
                counted(board.visited, "square")
            ),
        };
        vec![
            landed.at(self.line(".mark("), marked),
            Scene { words: picked, ..self.scene() },
        ]
    }

    pub fn next(&self) -> Option<Square> {
        (self.commentary.strategy)(
            &self.board,
            self.here,
            &self.setup.order,
        )
    }

    /// The choices, without the one taken.
    pub fn undecided(&self, has_labels: bool) -> Diagram {
        if has_labels {
            return self.picture(None);
        }
        let Walking { board, here, commentary, .. } = self;
        let meaning = format!("{} to work out", commentary.meaning);
        decision(
            board,
            *here,
            &destinations(board, *here),
            None,
            |_| "?".into(),
            &meaning,
        )
    }

    fn picture(&self, taken: Option<Square>) -> Diagram {
        let Walking { board, here, commentary, .. } = self;
        let Commentary { label, meaning, .. } = commentary;
        let label = |to| label(board, *here, to);
        decision(
            board,
            *here,
            &destinations(board, *here),
            taken,
            label,
            meaning,
        )
    }

    pub fn reason(&self) -> String {
        let Walking { board, here, setup, commentary, .. } = self;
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
        let Walking { board, here, setup, .. } = self;
        let (size, why) = (board.size, self.reason());
        let left = counted(size.area() - board.visited as usize, "square");
        let news = match self.next() {
            Some(to) => &format!("On to {}: {why}", size.name(to)),
            None if !board.is_full() => {
                &format!("A dead end, with {left} to go: {why}")
            }
            None if is_jump(*here, setup.start) => {
                "The tour is complete, and closed"
            }
            None => "The tour is complete",
        };
        format!("Visit {}, {}. {news}.", board.visited, size.name(*here))
    }

    fn scene(&self) -> Scene {
        let scene = Scene::new(self.picture(self.next()), self.words());
        Scene { line: self.line("pick("), ..scene }
    }

    fn listing(&self) -> Option<&Listing> {
        self.listing.as_ref()
    }
}
