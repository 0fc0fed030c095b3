use std::sync::OnceLock;

use anyhow::Result;

use super::Language;
use crate::program::Built;
use crate::program::build::Job;
use crate::program::watching::Watching;

pub static JAVASCRIPT: Language = Language {
    endings: &["js"],
    tools: &["node"],
    question: &["--version"],
    located: |_| None,
    needed: "Node.js, from nodejs.org",
    is_linked: false,
    is_program: super::does_something,
    build,
    watching: Watching::Never,
    prints_board: "for (const row of board) console.error(row.join(\" \"));",
    found: OnceLock::new(),
};

fn build(job: Job) -> Result<Built> {
    let checked = job.compile(&[&["--check"]], &[&job.main])?;
    let words = vec![job.tool.into(), job.main.clone().into()];
    Ok(job.finish(checked, words))
}
