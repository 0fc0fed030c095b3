//! What a lesson sets: its exercise, and perhaps a challenge.

use super::{COURSE, Lesson};
use crate::judge::causes::Mistake;
use crate::judge::{Case, Rule};
use crate::setup::Edition;
use crate::words::{section, unwrapped};

#[derive(Clone, Copy)]
pub struct Exercise {
    pub cases: &'static [Case],
    pub rule: Rule,
    pub starter: Starter,
    /// The Rust starter's `main`, which has `size` and `start` to work with.
    pub main: &'static str,
}

/// The functions that the learner writes. Each language has the same names.
#[derive(Clone, Copy)]
pub enum Starter {
    /// These functions of the lesson's own code.
    Blanks(&'static [&'static str]),
    /// One new function, as Rust declares it.
    Function(&'static str),
    /// Both, and the new function is for the optional stage.
    Staged(&'static [&'static str], &'static str),
}

impl Starter {
    pub fn blanks(self) -> &'static [&'static str] {
        match self {
            Starter::Blanks(names) | Starter::Staged(names, _) => names,
            Starter::Function(_) => &[],
        }
    }

    pub fn new_function(self) -> Option<&'static str> {
        match self {
            Starter::Function(head) | Starter::Staged(_, head) => {
                Some(head)
            }
            Starter::Blanks(_) => None,
        }
    }

    /// The names of them all.
    pub fn functions(self) -> Vec<&'static str> {
        let name = |head: &'static str| {
            head.split_once("pub fn ")?.1.split('(').next()
        };
        let new = self.new_function().and_then(name);
        self.blanks().iter().copied().chain(new).collect()
    }

    pub fn optional_function(self) -> Option<&'static str> {
        self.functions()
            .pop()
            .filter(|_| matches!(self, Starter::Staged(..)))
    }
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

    /// The name of its file in a workspace, less the ending.
    pub fn stem(&self) -> String {
        format!("{:02}_{}", self.lesson.number, self.name())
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

    /// From a nudge to nearly the answer. A hint that begins "In Rust" or
    /// "In Python" is only for that edition.
    pub fn hints(&self, edition: Option<Edition>) -> Vec<String> {
        let all = section(self.brief(), "## Hints\n").split("\n- ").skip(1);
        let mut hints: Vec<_> = all.map(unwrapped).collect();
        for (only, opening) in
            [(Edition::Rust, "In Rust"), (Edition::Python, "In Python")]
        {
            hints.retain(|hint| {
                edition == Some(only) || !hint.starts_with(opening)
            });
        }
        let rust = format!("`lessons code {}`", self.lesson.number);
        let python =
            format!("`lessons code {} --lang python`", self.lesson.number);
        let place = match edition {
            Some(Edition::Rust) => rust,
            Some(Edition::Python) => python,
            None => format!("{python}, and in Rust in {rust}"),
        };
        if !self.is_challenge {
            hints.push(format!("The lesson's own answer is in {place}"));
        }
        hints
    }

    /// A search can be watched, but the models know no challenge's rule.
    pub fn can_show(&self, mistake: Mistake) -> bool {
        !self.is_challenge
            || self.exercise.rule.method.backtracks()
            || mistake.is_of_any_program()
    }

    fn brief(&self) -> &'static str {
        let heading =
            if self.is_challenge { "# Challenge" } else { "# Exercise" };
        self.lesson.brief.split_once(heading).unwrap_or_default().1
    }
}
