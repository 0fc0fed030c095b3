//! The course. Each lesson uses only those before it.

#[path = "01_offsets/code.rs"]
pub mod offsets;

#[path = "02_board/code.rs"]
pub mod board;

#[path = "03_destinations/code.rs"]
pub mod destinations;

#[path = "04_naive/code.rs"]
pub mod naive;

#[path = "05_warnsdorff/code.rs"]
pub mod warnsdorff;

#[path = "06_backtracking/code.rs"]
pub mod backtracking;

#[path = "07_impossible/code.rs"]
pub mod impossible;

#[path = "08_growing"]
pub mod growing {
    pub mod any_board;
    mod code;
    pub mod core_tour;
    pub mod detours;
    pub mod links;
    pub use any_board::*;
    pub use code::*;
}

#[path = "09_counting/code.rs"]
pub mod counting;

#[cfg(test)]
pub mod testing;
