use std::ffi::OsStr;
use std::path::Path;
use std::sync::OnceLock;

use anyhow::Result;

use super::Language;
use crate::program::Built;
use crate::program::build::Job;
use crate::program::watching::{Watching, replaced};

pub static RUST: Language = Language {
    endings: &["rs"],
    tools: &["rustc"],
    question: &["--version"],
    located: |_| None,
    needed: "Rust, from rustup.rs",
    is_linked: false,
    is_program: |text| text.contains("fn main("),
    build,
    watching: Watching::Copy(reporting),
    prints_board: "for row in &board { eprintln!(\"{row:?}\"); }",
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

const REPORTER: &str = r#"
#[track_caller]
#[inline(never)]
fn watched(cells: &[Option<u32>]) {
    use std::sync::atomic::{AtomicUsize, Ordering};
    static TIME: AtomicUsize = AtomicUsize::new(0);
    let time = TIME.fetch_add(cells.len(), Ordering::Relaxed);
    let depth = !(&time as *const usize as u32);
    let caller = std::panic::Location::caller();
    let line = if caller.file() == file!() { 0 } else { caller.line() };
    let cells: Vec<u32> = cells.iter().map(|cell| cell.unwrap_or(0)).collect();
    eprintln!("{}", format!("@watched [\"holds\",{time},{line},{depth},\"*\",{cells:?}]"));
    if time > 200000 {
        eprintln!("@watched [\"stops\",{time}]");
        std::process::exit(0);
    }
}
OLD"#;

/// `main` is a workspace's, and finds the exercise by a path from itself.
fn reporting(main: &Path, text: String) -> Option<String> {
    let and_report = "OLD watched(&self.cells);";
    let changes = [
        ("impl Board {", REPORTER),
        ("pub fn mark(", "#[track_caller] #[inline(never)] OLD"),
        ("pub fn unmark(", "#[track_caller] #[inline(never)] OLD"),
        ("(square)] = Some(self.visited);", and_report),
        ("(square)] = None;", and_report),
    ];
    let root = main.ancestors().nth(3)?.to_str()?.escape_default();
    let text = replaced(text, &changes)?;
    Some(text.replace("#[path = \"../..", &format!("#[path = \"{root}")))
}
