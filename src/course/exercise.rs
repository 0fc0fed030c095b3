//! The exercise that ends a lesson.

use super::Lesson;
use crate::judge::{Case, Rule};
use crate::words::{section, unwrapped};

#[derive(Clone, Copy)]
pub struct Exercise {
    /// A small case, whose answer the lesson shows.
    pub example: Case,
    pub cases: &'static [Case],
    pub rule: Rule,
    /// The functions of `code.rs` that the Rust starter leaves as `todo!()`.
    pub blanks: &'static [&'static str],
    /// The starter's `main`, which has `size` and `start` to work with.
    pub main: &'static str,
}

impl Lesson {
    /// What the program must print. Backticks mark code.
    pub fn task(&self) -> String {
        unwrapped(section(self.brief, "# Exercise\n"))
    }

    /// From a nudge to the answer.
    pub fn hints(&self) -> Vec<String> {
        let hints = section(self.brief, "## Hints\n").split("\n- ").skip(1);
        let last = format!(
            "The whole answer is in `lessons code {}`",
            self.number
        );
        hints.map(unwrapped).chain([last]).collect()
    }
}
