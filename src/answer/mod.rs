//! Reads answers as programs really print them. `docs/reading.md` tells how.
//!
//! Text becomes tokens, and tokens become blocks. Each block is read in every
//! way that its shape allows, and the knight's move decides between them.

mod blocks;
mod grid;
mod list;
pub mod pairs;
pub mod short;
mod tokens;
mod tour;
mod trail;

use crate::lessons::board::{Size, Square};
use crate::lessons::destinations::is_jump;

pub use tour::tour;
pub use trail::{Trail, Visit};

/// What is known of the answer from outside it.
#[derive(Clone, Copy, Default)]
pub struct Expected {
    pub size: Option<Size>,
    pub start: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Grid,
    Names,
    Pairs,
    Indices,
}

#[derive(Debug)]
pub struct Reading {
    pub trail: Trail,
    pub layout: Layout,
    /// For the learner, who must be able to see a misreading.
    pub how: String,
    pub is_last_of_several: bool,
    pub lines: (u32, u32),
    /// The share of its steps that are knight's jumps.
    fit: f64,
}

impl Reading {
    fn new(trail: Trail, layout: Layout, how: String) -> Reading {
        let steps = trail.visits.windows(2);
        let jumps = steps.clone().filter(|step| {
            step[1].number - step[0].number == 1
                && is_jump(step[0].square, step[1].square)
        });
        let fit = match steps.len() {
            0 => 1.0,
            steps => jumps.count() as f64 / steps as f64,
        };
        Reading {
            trail,
            layout,
            how,
            is_last_of_several: false,
            lines: (1, 1),
            fit,
        }
    }

    /// A sentence that says where the answer was found, and how it was read.
    pub fn account(&self, expected: Expected) -> String {
        let place = match self.lines {
            (first, last) if first == last => format!("line {first}"),
            (first, last) => format!("lines {first} to {last}"),
        };
        let mut account = format!("Read {place} as {}.", self.how);
        if self.is_last_of_several {
            account += " There are several, and this is the last.";
        }
        if self.layout != Layout::Grid && expected.size.is_none() {
            let size = self.trail.size;
            account += &format!(
                " The smallest board that holds it is {size}; `--size` \
                 sets another."
            );
        }
        account
    }

    pub fn covers_board(&self) -> bool {
        self.trail.visits.len() == self.trail.size.area()
    }
}

/// Escape codes become spaces, because colour may be all that parts two cells.
pub fn text(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    anstream::adapter::strip_str(&text).collect::<Vec<_>>().join(" ")
}
