//! Compiles one exercise with Cargo.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{Workspace, starter};
use crate::answer;
use crate::course::Lesson;

pub enum Built {
    Program(PathBuf),
    /// What the compiler said.
    Failed(String),
}

impl Workspace {
    pub fn build(&self, lesson: &Lesson) -> Result<Built> {
        for path in
            [starter::exercise_path(lesson), starter::main_path(lesson)]
        {
            ensure!(
                self.root.join(&path).exists(),
                "this workspace has no {}. Add what is missing with \
                 `lessons init {}`.",
                path.display(),
                self.path(".").display()
            );
        }
        let output = Command::new("cargo")
            .args(["build", "--quiet", "--color=never"])
            .args(["--message-format=json-render-diagnostics", "--bin"])
            .arg(starter::stem(lesson))
            .current_dir(&self.root)
            .output()
            .context(
                "cannot run cargo. Install Rust, from https://rustup.rs",
            )?;
        // Cargo says where the program is; settings can move its folder.
        let executable = |line: &str| {
            let message: Value = serde_json::from_str(line).ok()?;
            message["executable"].as_str().map(PathBuf::from)
        };
        let found =
            answer::text(&output.stdout).lines().find_map(executable);
        Ok(match found {
            Some(path) if output.status.success() => Built::Program(
                path.strip_prefix(&self.root)
                    .map_or(path.clone(), |p| self.path(p)),
            ),
            // Paths are given as Cargo reached them, by way of src/bin.
            _ => Built::Failed(
                answer::text(&output.stderr).replace("src/bin/../../", ""),
            ),
        })
    }
}
