//! A program's idea of how the knight moves, right or wrong.

use crate::lessons::backtracking::{Outcome, Search};
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::jump;
use crate::lessons::offsets::{Offset, offsets};

#[derive(Clone)]
pub struct Knight {
    pub jumps: Vec<Offset>,
    /// Its test for being on the board.
    pub sees: fn(Size, Square) -> bool,
    pub leaves_start_free: bool,
    /// Whose onward counts it goes by, if not its own.
    pub counter: Option<Box<Knight>>,
    pub counts_visited: bool,
    pub prefers_most: bool,
}

/// One decision in a walk.
pub struct Moment<'a> {
    /// The board with `here` marked.
    pub board: &'a Board,
    pub here: Square,
    pub choices: Vec<Square>,
    pub taken: Square,
}

/// Where a walk first leaves a rule.
pub enum Breach {
    /// The choice made from the visit at this place in the walk.
    Choice(usize),
    StoppedEarly,
}

/// A search for evidence gives up after this many placements.
const PATIENCE: u64 = 30_000;
const COUNTING_PATIENCE: u64 = 3_000_000;

impl Knight {
    pub fn right() -> Knight {
        Knight {
            jumps: offsets().into(),
            sees: Size::contains,
            leaves_start_free: false,
            counter: None,
            counts_visited: false,
            prefers_most: false,
        }
    }

    /// Where it thinks that it can land, on the board or off it.
    pub fn reach(
        &self,
        size: Size,
        from: Square,
    ) -> impl Iterator<Item = Square> {
        let landings = self.jumps.iter().map(move |&by| jump(from, by));
        landings.filter(move |&to| (self.sees)(size, to))
    }

    pub fn choices(&self, board: &Board, from: Square) -> Vec<Square> {
        self.reach(board.size, from)
            .filter(|&to| board.is_free(to))
            .collect()
    }

    /// Lower is better.
    pub fn score(&self, board: &Board, to: Square) -> i32 {
        let counter = self.counter.as_deref().unwrap_or(self);
        let counts = |&at: &Square| {
            self.counts_visited
                || !board.size.contains(at)
                || board.is_free(at)
        };
        let count =
            counter.reach(board.size, to).filter(counts).count() as i32;
        if self.prefers_most { -count } else { count }
    }

    /// Plays a walk through, asking `allows` about each decision.
    pub fn first_breach(
        &self,
        size: Size,
        path: &[Square],
        mut allows: impl FnMut(&Moment) -> bool,
    ) -> Option<Breach> {
        let mut board = Board::new(size);
        for (place, &here) in path.iter().enumerate() {
            if place > 0 || !self.leaves_start_free {
                board.mark(here);
            }
            let choices = self.choices(&board, here);
            let Some(&taken) = path.get(place + 1) else {
                return (!choices.is_empty())
                    .then_some(Breach::StoppedEarly);
            };
            let moment = Moment { board: &board, here, choices, taken };
            if !moment.choices.contains(&taken) || !allows(&moment) {
                return Some(Breach::Choice(place));
            }
        }
        None
    }

    /// False only if a short search finds a tour.
    pub fn may_find_no_tour(&self, size: Size, start: Square) -> bool {
        let outcome =
            Search::new(size, start, PATIENCE).run(&|board, from| {
                let mut choices = self.choices(board, from);
                choices.sort_by_cached_key(|&to| {
                    self.choices(board, to).len()
                });
                choices
            });
        outcome != Outcome::Tour
    }

    /// How many walks of this length it finds, unless that takes too long.
    pub fn count(
        &self,
        size: Size,
        start: Square,
        length: usize,
    ) -> Option<u64> {
        let on_board =
            |from| self.reach(size, from).filter(|&to| size.contains(to));
        let reach: Vec<Vec<usize>> = size
            .squares()
            .map(|from| on_board(from).map(|to| size.index(to)).collect())
            .collect();
        let used = u64::from(!self.leaves_start_free) << size.index(start);
        let (mut walks, mut to_do) =
            (0, vec![(size.index(start), used, 1)]);
        for _ in 0..COUNTING_PATIENCE {
            let Some((here, used, visits)) = to_do.pop() else {
                return Some(walks);
            };
            if visits >= length {
                walks += 1;
                continue;
            }
            let free =
                reach[here].iter().filter(|&&to| used >> to & 1 == 0);
            to_do.extend(free.map(|&to| (to, used | 1 << to, visits + 1)));
        }
        None
    }
}

pub fn step(from: Square, to: Square) -> Offset {
    Offset {
        rows: to.row.saturating_sub(from.row),
        cols: to.col.saturating_sub(from.col),
    }
}
