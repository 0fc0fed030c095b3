//! Counting every tour: pruning, symmetry and bits.

use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::{destinations, onward_count};
use crate::lessons::impossible::is_dark;

/// How many ways there are to finish a tour, going next to `here`.
pub fn count_tours(board: &mut Board, here: Square) -> u64 {
    board.mark(here);
    let mut tours = if board.is_full() { 1 } else { 0 };
    for to in destinations(board, here) {
        tours += count_tours(board, to);
    }
    board.unmark(here);
    tours
}

/// Would this jump pass over two squares that could only be the end?
pub fn is_doomed(board: &Board, here: Square, to: Square) -> bool {
    let mut ends = 0;
    for passed in destinations(board, here) {
        if passed != to && onward_count(board, passed) <= 1 {
            ends += 1;
        }
    }
    ends > 1
}

// The rest makes the same count fast enough for 6x6.

/// A set of squares: bit `i` is 1 if the square with index `i` is in it.
pub type Set = u64;

pub fn set_of(
    size: Size,
    squares: impl IntoIterator<Item = Square>,
) -> Set {
    let mut set = 0;
    for square in squares {
        set |= 1 << size.index(square);
    }
    set
}

/// The indices in a set, lowest first.
pub fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// `set - 1` borrows from the lowest 1, so the `&` takes that one away.
pub fn at_most_one(set: Set) -> bool {
    set & set.wrapping_sub(1) == 0
}

pub struct Counter {
    /// For each square, the set that is one jump away.
    pub reach: Vec<Set>,
    pub placements: u64,
}

impl Counter {
    pub fn new(size: Size) -> Counter {
        let empty = Board::new(size);
        let reach = |from| set_of(size, destinations(&empty, from));
        Counter {
            reach: size.squares().map(reach).collect(),
            placements: 0,
        }
    }

    /// The ways to visit all of `free`, going next to the square `here`.
    pub fn count_plainly(&mut self, here: usize, free: Set) -> u64 {
        self.placements += 1;
        let free = free & !(1 << here);
        if free == 0 {
            return 1;
        }
        let mut tours = 0;
        for to in members(self.reach[here] & free) {
            tours += self.count_plainly(to, free);
        }
        tours
    }

    /// The same count, given the squares on which the tour could still end.
    pub fn count(&mut self, here: usize, free: Set, ends: Set) -> u64 {
        self.placements += 1;
        let free = free & !(1 << here);
        if free == 0 {
            return 1;
        }
        let choices = self.reach[here] & free;
        let starving = self.starving(choices, free);
        let mut tours = 0;
        for next in members(choices) {
            let passed = starving & !(1 << next);
            let ends = if passed == 0 { ends } else { ends & passed };
            if at_most_one(passed) && ends & free != 0 {
                tours += self.count(next, free, ends);
            }
        }
        tours
    }

    /// The choices that will be down to one way, or none, if passed over.
    fn starving(&self, choices: Set, free: Set) -> Set {
        let mut starving = 0;
        for to in members(choices) {
            if at_most_one(self.reach[to] & free) {
                starving |= 1 << to;
            }
        }
        starving
    }

    pub fn tours_from(&mut self, size: Size, start: Square) -> u64 {
        // The colours take turns, so the last square's colour is known.
        let ends_dark = is_dark(size, start) == (size.area() % 2 == 1);
        let ends =
            size.squares().filter(|&at| is_dark(size, at) == ends_dark);
        let all = set_of(size, size.squares());
        self.count(size.index(start), all, set_of(size, ends))
    }

    /// The count from each start, searching only where it is not yet known.
    pub fn tours_from_each(&mut self, size: Size) -> Vec<u64> {
        let mut counts = Vec::new();
        for start in size.squares() {
            let twin = first_twin(size, start);
            counts.push(match counts.get(size.index(twin)) {
                Some(&known) => known,
                None => self.tours_from(size, start),
            });
        }
        counts
    }
}

/// Of the squares that mirrors swap with this one, the first in the list.
pub fn first_twin(size: Size, square: Square) -> Square {
    let row = square.row.min(size.rows - 1 - square.row);
    let col = square.col.min(size.cols - 1 - square.col);
    if size.rows == size.cols && col < row {
        Square { row: col, col: row }
    } else {
        Square { row, col }
    }
}
