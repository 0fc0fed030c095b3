//! The course: nine lessons, each of which uses only those before it.

#[path = "01_offsets"]
pub mod offsets {
    mod code;
    #[cfg(test)]
    mod tests;
    pub use code::*;
}

#[path = "02_board"]
pub mod board {
    mod code;
    #[cfg(test)]
    mod tests;
    pub use code::*;
}

#[path = "03_destinations"]
pub mod destinations {
    mod code;
    #[cfg(test)]
    mod tests;
    pub use code::*;
}

#[path = "04_naive"]
pub mod naive {
    mod code;
    #[cfg(test)]
    mod tests;
    pub use code::*;
}

#[path = "05_warnsdorff"]
pub mod warnsdorff {
    mod code;
    #[cfg(test)]
    mod tests;
    pub use code::*;
}

#[path = "06_backtracking"]
pub mod backtracking {
    mod code;
    #[cfg(test)]
    mod tests;
    pub use code::*;
}

#[path = "07_impossible"]
pub mod impossible {
    mod code;
    #[cfg(test)]
    mod tests;
    pub use code::*;
}

#[path = "08_growing"]
pub mod growing {
    mod code;
    pub mod core_tour;
    pub mod detours;
    pub mod links;
    #[cfg(test)]
    mod tests;
    pub use code::*;
}

#[path = "09_counting"]
pub mod counting {
    mod code;
    #[cfg(test)]
    mod tests;
    pub use code::*;
}

#[cfg(test)]
pub mod testing;
