//! A workspace's language, and starters in those that are not Rust.

use std::path::Path;

use anyhow::{Context, Result};

use crate::course::Task;
use crate::judge::Rule;
use crate::page::{Slots, script};
use crate::system::files;
use crate::words::unwrapped;

/// A Rust workspace has no such file.
pub const FILE: &str = "lessons-language.txt";
pub const HEADER: &str = "lessons-language 1";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Lang {
    Python,
    C,
    Java,
    Rust,
}

impl Lang {
    /// `None` if the folder is not a workspace.
    pub fn of(root: &Path) -> Result<Option<Lang>> {
        let path = root.join(FILE);
        if !path.exists() {
            return Ok(root
                .join(super::progress::FILE)
                .exists()
                .then_some(Lang::Rust));
        }
        let text = unwrapped(&files::read_answer(&path)?);
        let is_named =
            |lang: &Lang| text == format!("{HEADER} {}", lang.name());
        [Lang::Python, Lang::C, Lang::Java].into_iter().find(is_named).map(Some).with_context(|| {
            format!(
                "'{}' is damaged, or from a newer `lessons`. It should hold `{HEADER}`, then python, c or java.",
                path.display()
            )
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Lang::Python => "python",
            Lang::Rust => "rust",
            _ => self.ending(),
        }
    }

    pub fn ending(self) -> &'static str {
        match self {
            Lang::Python => "py",
            Lang::C => "c",
            Lang::Java => "java",
            Lang::Rust => "rs",
        }
    }

    /// The code of a starter. What it must print depends only on the rule.
    pub fn starter(self, task: Task) -> Result<String> {
        let template = match self {
            Lang::Python => include_str!("templates/python.txt"),
            Lang::C => include_str!("templates/c.txt"),
            _ => include_str!("templates/java.txt"),
        };
        let (kind, meaning) = match task.exercise.rule {
            Rule::Pairs(_) => ("pairs", "Give the eight offsets."),
            Rule::Squares(_) => {
                ("squares", "Give the squares, for a knight on (row, col).")
            }
            Rule::Names(_) => {
                ("name", "Give the name of the square at (row, col).")
            }
            Rule::Walk(..) => (
                "board",
                "Number the visits on the board, from 1 at (row, col). It is all 0 at first.",
            ),
            Rule::Map(_) => {
                ("board", "Write a length on every square of the board.")
            }
            Rule::Tour(_) => (
                "tour",
                "Number a tour on the board, from 1 at (row, col), and say if there is one. The board is all 0 at first.",
            ),
            Rule::Word(..) => ("word", "Give the word to print."),
            Rule::Count(_) | Rule::ClosedCount(_) => {
                ("count", "Give the number of tours from (row, col).")
            }
        };
        let mut slots = Slots::default();
        slots.set("kind", kind).set("meaning", meaning);
        script::fill_values(template, &slots)
    }
}
