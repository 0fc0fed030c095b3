//! Compiles one exercise. A Rust one is built with Cargo.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::{Workspace, starter};
use crate::answer;
use crate::course::Task;
use crate::program::build::{build_file, source};
use crate::program::{Built, Language, Program};
use crate::system::files::cannot_write;
use crate::transcript::Source;

impl Workspace {
    pub fn build(&self, task: Task) -> Result<Built> {
        let file = starter::exercise_path(task, self.lang);
        let main = self.is_rust().then(|| starter::main_path(task));
        for path in [&file].into_iter().chain(&main) {
            ensure!(
                self.root.join(path).exists(),
                "this workspace has no {}. Add what is missing with \
                 `lessons init {}`.",
                path.display(),
                self.path(".").display()
            );
        }
        match Language::of(&file).filter(|_| !self.is_rust()) {
            Some(language) => build_file(&self.path(file), language),
            None => self.build_with_cargo(task),
        }
    }

    fn build_with_cargo(&self, task: Task) -> Result<Built> {
        // Cargo goes by file times, and would trust its last build of a file
        // that has been moved back into place. So make it look again.
        let main = self.root.join(starter::main_path(task));
        let touch = |file: File| file.set_modified(SystemTime::now());
        File::options()
            .write(true)
            .open(&main)
            .and_then(touch)
            .with_context(|| cannot_write(&main))?;
        let output = Command::new("cargo")
            .args(["build", "--quiet", "--message-format=json"])
            // In a shared folder, another workspace's build has the same name.
            .args(["--target-dir", "target", "--bin"])
            .arg(task.stem())
            .current_dir(&self.root)
            .output()
            .context(
                "cannot run cargo. Install Rust, from https://rustup.rs",
            )?;
        let stdout = answer::text(&output.stdout);
        let reports: Vec<Value> = stdout
            .lines()
            .filter_map(|line| serde_json::from_str(line).ok())
            .collect();
        let built = reports.iter().find_map(|report| {
            report["executable"].as_str().map(Path::new)
        });
        if let Some(path) = built.filter(|_| output.status.success()) {
            let path: PathBuf = path
                .strip_prefix(&self.root)
                .map_or(path.into(), |p| self.path(p));
            let file = starter::exercise_path(task, self.lang);
            let mut program = Program::new(vec![path.into()]);
            let source = source(&self.root.join(&file), Source::EXERCISE);
            program.source = Some(
                source.of_rust_exercise(file.to_string_lossy().into()),
            );
            program.main = Some(main);
            return Ok(Built::Program(program.into()));
        }
        let errors = reports
            .iter()
            .map(|report| &report["message"])
            .filter(|message| message["level"] == "error");
        // Paths are given as Cargo reached them, by way of src/bin.
        let rendered =
            errors.clone().filter_map(|error| error["rendered"].as_str());
        let texts: Vec<String> = rendered
            .map(|text| {
                text.replace("src/bin/../../", "")
                    .replace(r"src\bin\..\..\", "")
                    .replace(r"src\bin\../../", "")
            })
            .collect();
        // An error that points at no line of code is not the learner's.
        ensure!(
            errors.clone().any(|error| error["spans"][0].is_object()),
            "Rust cannot build programs here, and your code is not the reason. \
             If a linker is missing, install a C compiler. It says: {} {}",
            texts.concat(),
            answer::text(&output.stderr)
        );
        Ok(Built::Failed(texts))
    }
}
