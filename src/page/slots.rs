//! The results of a run, each under the name that `lesson.md` asks for.

use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::Value;

use super::{Answer, Block, Chart, Diagram, Puzzle, Table};

#[derive(Default)]
pub struct Slots {
    pub values: BTreeMap<String, Value>,
    pub blocks: BTreeMap<&'static str, Block>,
    pub answers: BTreeMap<&'static str, Answer>,
    pub puzzles: BTreeMap<&'static str, Arc<dyn Puzzle>>,
}

impl Slots {
    /// Fills `{{ name }}`, and can be tested with `{% if name %}`.
    pub fn set(
        &mut self,
        name: &str,
        value: impl Into<Value>,
    ) -> &mut Self {
        self.values.insert(name.into(), value.into());
        self
    }

    /// Fills `@show name`.
    pub fn show(&mut self, name: &'static str, block: Block) -> &mut Self {
        self.blocks.insert(name, block);
        self
    }

    /// Fills `@show name` with one board, or several to compare.
    pub fn draw(
        &mut self,
        name: &'static str,
        boards: impl Into<Vec<Diagram>>,
    ) -> &mut Self {
        self.show(name, Block::Boards(boards.into()))
    }

    pub fn table<const N: usize>(
        &mut self,
        name: &'static str,
        head: [&'static str; N],
        rows: impl IntoIterator<Item = [impl ToString; N]>,
    ) -> &mut Self {
        let row =
            |cells: [_; N]| cells.iter().map(ToString::to_string).collect();
        self.show(
            name,
            Block::Table(Table {
                head: head.into(),
                rows: rows.into_iter().map(row).collect(),
            }),
        )
    }

    pub fn chart(
        &mut self,
        name: &'static str,
        title: &str,
        bars: impl IntoIterator<Item = (impl ToString, u64)>,
    ) -> &mut Self {
        let bars =
            bars.into_iter().map(|(label, n)| (label.to_string(), n));
        self.show(
            name,
            Block::Chart(Chart {
                title: title.into(),
                bars: bars.collect(),
            }),
        )
    }

    /// Fills `@try name`.
    pub fn pose(
        &mut self,
        name: &'static str,
        puzzle: impl Puzzle + 'static,
    ) -> &mut Self {
        self.puzzles.insert(name, Arc::new(puzzle));
        self
    }

    /// Fills `@ask name`, and `{{ name }}` with the same answer.
    pub fn ask(&mut self, name: &'static str, answer: Answer) -> &mut Self {
        self.answers.insert(name, answer.clone());
        match answer {
            Answer::Number(n) | Answer::Bet(n, _) => self.set(name, n),
            Answer::YesNo(yes) => self.set(name, yes),
            Answer::Square(..) => self.set(name, answer.text()),
        }
    }
}
