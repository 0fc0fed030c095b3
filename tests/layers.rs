//! Imports go one way. `docs/architecture.md` gives the reasons.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top down. Modules on one line may not use each other.
const LAYERS: [&[&str]; 16] = [
    &["cli"],
    &["commands"],
    &["workspace"],
    &["program"],
    &["terminal", "book"],
    &["system"],
    &["course"],
    &["transcript"],
    &["judge"],
    &["answer"],
    &["tries"],
    &["replay", "game"],
    &["page"],
    &["setup"],
    &["words"],
    &["lessons"],
];
const IMPURE: [&str; 10] = [
    "fs",
    "io",
    "process",
    "env",
    "clap",
    "colored",
    "crossterm",
    "net",
    "Instant",
    "SystemTime",
];

fn depth(module: &str) -> usize {
    let found = LAYERS.iter().position(|layer| layer.contains(&module));
    found.unwrap_or_else(|| panic!("{module} belongs to no layer"))
}

fn entries(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut all: Vec<_> =
        fs::read_dir(folder).unwrap().map(|e| e.unwrap().path()).collect();
    all.sort();
    all
}

fn name(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

fn rust_in(path: &Path, with_tests: bool) -> String {
    if name(path) == "tests" && !with_tests {
        String::new()
    } else if path.is_dir() {
        entries(path).iter().map(|path| rust_in(path, with_tests)).collect()
    } else if path.extension().unwrap() == "rs" {
        fs::read_to_string(path).unwrap()
    } else {
        String::new()
    }
}

/// The word after each `prefix`. It is empty for a group in braces.
fn words_after<'a>(
    code: &'a str,
    prefix: &'a str,
) -> impl Iterator<Item = &'a str> {
    code.split(prefix).skip(1).map(|rest| {
        rest.split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
            .unwrap()
    })
}

fn modules() -> Vec<PathBuf> {
    let mut all = entries("src");
    all.retain(|path| name(path) != "main");
    all.push("lessons".into());
    all
}

#[test]
fn a_module_uses_only_those_below_it() {
    for path in modules() {
        let (code, module) = (rust_in(&path, true), name(&path));
        assert!(!code.contains("super::super"), "{module}");
        for used in words_after(&code, "crate::") {
            assert!(
                used == module || depth(used) > depth(module),
                "{module} uses {used}"
            );
        }
    }
}

#[test]
fn from_the_course_down_code_is_pure() {
    for path in modules() {
        let (code, module) = (rust_in(&path, false), name(&path));
        let code = code.replace("env!", "");
        let mut words =
            code.split(|c: char| !c.is_alphanumeric() && c != '_');
        let impure = words.find(|word| IMPURE.contains(word));
        assert!(
            depth(module) < depth("course") || impure.is_none(),
            "{module} uses {impure:?}"
        );
    }
}

#[test]
fn the_architecture_names_each_pure_module_that_uses_threads() {
    let doc = fs::read_to_string("docs/architecture.md").unwrap();
    let rule = doc.split("\n- ").find(|rule| rule.contains("code is pure"));
    for path in modules() {
        let is_pure = depth(name(&path)) >= depth("course");
        let uses = rust_in(&path, false).matches("thread::scope").count();
        let named =
            rule.unwrap().matches(&format!("`{}/", name(&path))).count();
        assert!(
            !is_pure
                || uses <= named
                    && !rust_in(&path, false).contains("thread::spawn"),
            "{path:?}"
        );
    }
}

#[test]
fn every_file_of_tests_is_run() {
    let listed = include_str!("all.rs");
    for path in entries("tests")
        .iter()
        .filter(|path| path.extension() == Some("rs".as_ref()))
    {
        assert!(
            name(path) == "all"
                || listed.contains(&format!("mod {};", name(path))),
            "{path:?}"
        );
    }
}

#[test]
fn a_lesson_uses_only_those_before_it() {
    let mut known = Vec::new();
    for path in entries("lessons").iter().filter(|path| path.is_dir()) {
        known.push(name(path)[3..].to_string());
        for used in words_after(&rust_in(path, true), "crate::lessons::") {
            assert!(
                used == "testing" || known.iter().any(|k| k == used),
                "{path:?} uses {used}"
            );
        }
    }
    assert!(known.len() > 1);
}
