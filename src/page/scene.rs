//! One moment of a walk or a program, and a run of such moments.

use super::Diagram;
use super::listing::Listing;

/// A board, and a sentence about it.
#[derive(Clone)]
pub struct Scene {
    pub diagram: Diagram,
    /// Complete without the picture.
    pub words: String,
    /// The line of the listing that is running, counted from 0.
    pub line: Option<usize>,
    pub stack: Option<Stack>,
    /// What kind of moment this is, if it is worth skipping to: "dead end".
    pub landmark: Option<&'static str>,
}

#[derive(Clone)]
pub struct Stack {
    pub heading: &'static str,
    /// The latest first. There may be fewer of them than `depth`.
    pub calls: Vec<String>,
    pub depth: usize,
}

/// Code at work, a moment at a time.
#[derive(Clone)]
pub struct Run {
    pub listing: Listing,
    /// Never empty.
    pub moments: Vec<Scene>,
}

impl Scene {
    pub fn new(diagram: Diagram, words: impl ToString) -> Scene {
        let words = words.to_string();
        Scene { diagram, words, line: None, stack: None, landmark: None }
    }

    /// The same board at another line of the code.
    pub fn at(&self, line: Option<usize>, words: impl ToString) -> Scene {
        Scene {
            line,
            words: words.to_string(),
            landmark: None,
            ..self.clone()
        }
    }
}

impl Stack {
    /// From the top down, in at most so many lines. The heading is the last.
    pub fn lines(&self, most: usize) -> Vec<String> {
        let is_whole = self.depth < most && self.depth == self.calls.len();
        let shown = most.saturating_sub(if is_whole { 1 } else { 2 });
        let mut lines: Vec<_> =
            self.calls.iter().take(shown).cloned().collect();
        if !is_whole {
            lines
                .push(format!("    and {} more", self.depth - lines.len()));
        }
        lines.push(self.heading.into());
        lines
    }
}

impl Run {
    pub fn last(&self) -> usize {
        self.moments.len() - 1
    }

    pub fn landmark_after(&self, moment: usize) -> Option<usize> {
        (moment + 1..=self.last())
            .find(|&at| self.moments[at].landmark.is_some())
    }

    /// Enough for a reader who cannot step: the first moment, the first
    /// landmark and what follows it, and the last.
    pub fn highlights(&self) -> Vec<usize> {
        let landmark = self.landmark_after(0).unwrap_or(self.last());
        let mut all =
            vec![0, landmark, self.last().min(landmark + 1), self.last()];
        all.dedup();
        all
    }
}
