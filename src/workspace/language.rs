//! A workspace's language, and the file that records it.

use std::path::Path;

use anyhow::{Context, Result};

use crate::setup::Edition;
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
            Lang::C => "c",
            Lang::Java => "java",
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

    /// `None` for a language that the lessons have no listings in.
    pub fn edition(self) -> Option<Edition> {
        Edition::named(self.name())
    }
}
