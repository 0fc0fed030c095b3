//! Follows a list of squares, and stops at the first that breaks the rules.

use crate::lessons::board::{Size, Square};
use crate::lessons::destinations::is_jump;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    OffBoard,
    NotAJump,
    Repeat,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Closed,
    Open,
    Partial,
    Invalid,
}

pub struct Followed {
    /// The squares before the flaw, or all of them.
    pub length: usize,
    pub flaw: Option<Flaw>,
    /// The first and the last of those squares.
    ends: Option<(Square, Square)>,
}

impl Followed {
    pub fn verdict(&self, size: Size) -> Verdict {
        match self.ends {
            _ if self.flaw.is_some() => Verdict::Invalid,
            _ if self.length < size.area() => Verdict::Partial,
            Some((first, last)) if is_jump(last, first) => Verdict::Closed,
            _ => Verdict::Open,
        }
    }
}

impl Verdict {
    pub fn is_tour(self) -> bool {
        matches!(self, Verdict::Closed | Verdict::Open)
    }

    pub fn word(self) -> &'static str {
        match self {
            Verdict::Closed => "closed",
            Verdict::Open => "open",
            Verdict::Partial => "partial",
            Verdict::Invalid => "invalid",
        }
    }
}

pub fn follow(
    size: Size,
    squares: impl Iterator<Item = Square>,
) -> Followed {
    let mut seen = vec![0_u64; size.area().div_ceil(64)];
    let mut squares = squares.peekable();
    let first = squares.peek().copied();
    let (mut last, mut length) = (Square { row: 0, col: 0 }, 0);
    let result = squares.try_for_each(|square| {
        if !is_jump(last, square) && length > 0 {
            return Err(Flaw::NotAJump);
        } else if !size.contains(square) {
            return Err(Flaw::OffBoard);
        }
        let index = size.index(square);
        let (word, bit) = (&mut seen[index / 64], 1 << (index % 64));
        if *word & bit != 0 {
            return Err(Flaw::Repeat);
        }
        *word |= bit;
        (last, length) = (square, length + 1);
        Ok(())
    });
    Followed { length, flaw: result.err(), ends: first.zip(Some(last)) }
}
