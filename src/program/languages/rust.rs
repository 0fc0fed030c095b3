use std::ffi::OsStr;
use std::sync::OnceLock;

use anyhow::Result;

use super::Language;
use crate::program::Built;
use crate::program::build::Job;

pub static RUST: Language = Language {
    endings: &["rs"],
    tools: &["rustc"],
    question: &["--version"],
    located: |_| None,
    needed: "Rust, from rustup.rs",
    is_linked: false,
    build,
    found: OnceLock::new(),
};

/// An overflow panics, as it does under `cargo run`.
const FLAGS: [&str; 4] =
    ["--crate-name=tour", "-Copt-level=1", "-Coverflow-checks=on", "-o"];

fn build(job: Job) -> Result<Built> {
    let out = job.out();
    let mut rest = Vec::from(FLAGS.map(OsStr::new));
    rest.extend([out.as_os_str(), job.main.as_os_str()]);
    let compiled =
        job.compile(&[&["--edition=2021"], &["--edition=2024"]], &rest)?;
    Ok(job.finish(compiled, vec![out.into()]))
}
