//! The two kinds of puzzle that a lesson can set.

mod outing;
mod quiz;

pub use outing::Outing;
pub use quiz::{Labels, Quiz, Stage};
