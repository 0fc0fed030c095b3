//! The exercise that ends a lesson.

use super::Lesson;
use crate::judge::{Case, Rule};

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
        unwrapped(self.section("# Exercise\n"))
    }

    /// From a nudge to the answer.
    pub fn hints(&self) -> Vec<String> {
        let hints = self.section("## Hints\n").split("\n- ").skip(1);
        let last = format!(
            "The whole answer is in `lessons code {}`",
            self.number
        );
        hints.map(unwrapped).chain([last]).collect()
    }

    fn section(&self, heading: &str) -> &str {
        let rest = self.brief.split_once(heading).unwrap_or_default().1;
        rest.split("\n#").next().unwrap_or(rest)
    }
}

fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
