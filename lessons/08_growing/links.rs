//! A tour as links between squares, so that a detour renumbers nothing.

use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::jump;
use crate::lessons::offsets::{Offset, offsets};

/// One byte a square: a bit for each of the eight jumps, set if it is used.
#[derive(Clone)]
pub struct Links {
    pub size: Size,
    pub start: Square,
    pub end: Square,
    pub bytes: Vec<u8>,
}

/// Bits to flip, each with the index of its square.
pub struct Stamp(Vec<(usize, u8)>);

impl Links {
    pub fn of_path(size: Size, path: &[Square]) -> Links {
        let mut bytes = vec![0; size.area()];
        for pair in path.windows(2) {
            bytes[size.index(pair[0])] |= bit(pair[0], pair[1]);
            bytes[size.index(pair[1])] |= bit(pair[1], pair[0]);
        }
        Links { size, start: path[0], end: path[path.len() - 1], bytes }
    }

    pub fn joins(&self, [from, to]: [Square; 2]) -> bool {
        self.bytes[self.size.index(from)] & bit(from, to) != 0
    }

    /// A detour and its hook make a ring. Flip every link of the ring, and
    /// the hook goes off as the detour comes on.
    pub fn stamp(&self, rings: &[Vec<Square>]) -> Stamp {
        let mut flips = Vec::new();
        for ring in rings {
            for (place, &square) in ring.iter().enumerate() {
                let before = ring[(place + ring.len() - 1) % ring.len()];
                let after = ring[(place + 1) % ring.len()];
                let bits = bit(square, before) | bit(square, after);
                flips.push((self.size.index(square), bits));
            }
        }
        Stamp(flips)
    }

    /// Apply a stamp, moved along by some rows and columns.
    pub fn flip(&mut self, stamp: &Stamp, shift: Offset) {
        let (shift, bytes) = (self.distance(shift), &mut self.bytes[..]);
        for &(index, bits) in &stamp.0 {
            bytes[index.wrapping_add_signed(shift)] ^= bits;
        }
    }

    /// The squares in order. From each, leave by the link not arrived by.
    pub fn walk(&self) -> impl Iterator<Item = Square> {
        let (size, bytes) = (self.size, &self.bytes[..]);
        let jumps = offsets();
        let mut here = self.start;
        let mut way_back = 0;
        let onward = std::iter::from_fn(move || {
            let way_on = bytes.get(size.index(here))? & !way_back;
            for (number, &offset) in jumps.iter().enumerate() {
                if way_on & 1 << number != 0 {
                    // In lesson 1's table, jump 7 - n undoes jump n.
                    way_back = 1 << (7 - number);
                    here = jump(here, offset);
                    return Some(here);
                }
            }
            None
        });
        std::iter::once(self.start).chain(onward)
    }

    pub fn numbered(&self) -> Board {
        let mut board = Board::new(self.size);
        for square in self.walk() {
            // Wrong links could lead off the board, or round for ever.
            if !board.is_free(square) {
                break;
            }
            board.mark(square);
        }
        board
    }

    /// How far apart in the flat list two squares are, this offset apart.
    fn distance(&self, offset: Offset) -> isize {
        offset.rows as isize * self.size.cols as isize
            + offset.cols as isize
    }
}

fn bit(from: Square, to: Square) -> u8 {
    let number = offsets().iter().position(|&o| jump(from, o) == to);
    number.map_or(0, |number| 1 << number)
}
