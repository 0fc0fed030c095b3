//! The board, start, order and language that a lesson is run with.

use crate::lessons::board::{Size, Square};
use crate::lessons::naive::{Order, clockwise};
use crate::words::notation::square_named;

pub const CHESSBOARD: Size = Size { rows: 8, cols: 8 };
pub const DEFAULT_BUDGET: u64 = 10_000_000;
/// The most squares that a tour may have, to be read or to be built.
pub const MAX_TOUR_SQUARES: usize = 100_000_000;

/// The language of a lesson's listings. Its figures always come from the Rust.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Edition {
    #[default]
    Rust,
    Python,
}

impl Edition {
    pub const ALL: [Edition; 2] = [Edition::Rust, Edition::Python];

    /// As `--lang` spells it.
    pub fn name(self) -> &'static str {
        match self {
            Edition::Rust => "rust",
            Edition::Python => "python",
        }
    }

    pub fn named(name: &str) -> Option<Edition> {
        Edition::ALL.into_iter().find(|edition| edition.name() == name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub size: Size,
    pub start: Square,
    /// False while the start is only the lesson's default.
    pub is_start_chosen: bool,
    pub order: Order,
    pub budget: u64,
    /// Whether a replayed search leaves its choices unsorted.
    pub is_plain: bool,
    pub edition: Edition,
}

impl Setup {
    pub fn new(size: Size, start: Square) -> Setup {
        Setup {
            size,
            start,
            is_start_chosen: true,
            order: clockwise(),
            budget: DEFAULT_BUDGET,
            is_plain: false,
            edition: Edition::Rust,
        }
    }

    /// Starts on the named square, or as near to it as the board allows.
    pub fn nearest(size: Size, name: &str) -> Setup {
        let wish = square_named(size, name).unwrap_or(size.square(0));
        let row = wish.row.clamp(0, size.rows - 1);
        let col = wish.col.clamp(0, size.cols - 1);
        Setup {
            is_start_chosen: false,
            ..Setup::new(size, Square { row, col })
        }
    }

    pub fn start_name(&self) -> String {
        self.size.name(self.start)
    }
}

#[cfg(test)]
pub mod testing {
    use proptest::prelude::*;

    use super::Setup;
    pub use crate::lessons::testing::*;

    pub fn setup(rows: i32, cols: i32, start: &str) -> Setup {
        let setup = Setup::nearest(size(rows, cols), start);
        assert_eq!(setup.start_name(), start);
        setup
    }

    pub fn any_setup(longest_side: i32) -> impl Strategy<Value = Setup> {
        (any_board(longest_side), any_order()).prop_map(
            |((size, start), order)| Setup {
                order,
                ..Setup::new(size, start)
            },
        )
    }
}
