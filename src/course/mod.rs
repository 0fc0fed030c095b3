//! What presents and judges each lesson: a module a lesson.

#[macro_use]
mod lesson;

mod backtracking;
mod board;
mod counting;
mod destinations;
mod exercise;
mod growing;
mod impossible;
pub mod input;
mod naive;
mod offsets;
pub mod saved;
mod survey;
#[cfg(test)]
mod tests;
pub mod values;
mod warnsdorff;

use crate::words::listed;

pub use exercise::{Exercise, Starter, Task};
pub use lesson::{Lesson, MAX_SQUARES, Setting};

pub static COURSE: &[&Lesson] = &[
    &offsets::LESSON,
    &board::LESSON,
    &destinations::LESSON,
    &naive::LESSON,
    &warnsdorff::LESSON,
    &backtracking::LESSON,
    &impossible::LESSON,
    &growing::LESSON,
    &counting::LESSON,
];

/// The lessons that have a replay, in words.
pub fn with_replays() -> String {
    let some = COURSE.iter().filter(|lesson| lesson.replay.is_some());
    listed(some.map(|lesson| lesson.number))
}
