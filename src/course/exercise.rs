//! What a lesson sets: its exercise, and perhaps a challenge.

use super::{COURSE, Lesson};
use crate::judge::causes::Mistake;
use crate::judge::{Case, Rule};
use crate::words::{section, unwrapped};

#[derive(Clone, Copy)]
pub struct Exercise {
    pub cases: &'static [Case],
    pub rule: Rule,
    pub starter: Starter,
    /// The Rust starter's `main`, which has `size` and `start` to work with.
    pub main: &'static str,
}

/// What the learner's Rust file begins as.
#[derive(Clone, Copy)]
pub enum Starter {
    /// `code.rs`, with these functions left as `todo!()`.
    Blanks(&'static [&'static str]),
    /// One new function, with this signature.
    Function(&'static str),
}

#[derive(Clone, Copy)]
pub struct Task {
    pub lesson: &'static Lesson,
    pub exercise: &'static Exercise,
    pub is_challenge: bool,
}

impl Lesson {
    pub fn task(&'static self) -> Task {
        Task { lesson: self, exercise: &self.exercise, is_challenge: false }
    }

    pub fn challenge(&'static self) -> Option<Task> {
        let exercise = self.challenge.as_ref()?;
        Some(Task { lesson: self, exercise, is_challenge: true })
    }
}

impl Task {
    pub fn all() -> impl Iterator<Item = Task> {
        COURSE
            .iter()
            .flat_map(|lesson| [Some(lesson.task()), lesson.challenge()])
            .flatten()
    }

    /// Its name in the progress file, and in the names of its files.
    pub fn name(&self) -> String {
        let ending = if self.is_challenge { "_challenge" } else { "" };
        format!("{}{ending}", self.lesson.name)
    }

    /// How `check`, `hint` and `reset` are told of it.
    pub fn argument(&self) -> String {
        let flag = if self.is_challenge { " --challenge" } else { "" };
        format!("{}{flag}", self.lesson.number)
    }

    /// What the program must print. Backticks mark code.
    pub fn text(&self) -> String {
        unwrapped(section(self.brief(), "\n"))
    }

    /// From a nudge to nearly the answer.
    pub fn hints(&self, is_for_rust: bool) -> Vec<String> {
        let all = section(self.brief(), "## Hints\n").split("\n- ").skip(1);
        let mut hints: Vec<_> = all.map(unwrapped).collect();
        hints.retain(|hint| is_for_rust || !hint.starts_with("In Rust"));
        if !self.is_challenge {
            hints.push(format!(
                "The lesson's own answer, in Rust, is in `lessons code {}`",
                self.lesson.number
            ));
        }
        hints
    }

    /// The models of mistakes know the exercises' rules, and not these.
    pub fn can_show(&self, mistake: Mistake) -> bool {
        !self.is_challenge || mistake.is_of_any_program()
    }

    fn brief(&self) -> &'static str {
        let heading =
            if self.is_challenge { "# Challenge" } else { "# Exercise" };
        self.lesson.brief.split_once(heading).unwrap_or_default().1
    }
}
