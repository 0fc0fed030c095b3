//! The recipes in `docs/teachers.md`, run as they are printed.
#![cfg(unix)]

use std::fs;

use crate::common::folder::Folder;
use crate::common::*;

/// The block of code that holds these words.
fn recipe(words: &str) -> String {
    let doc = fs::read_to_string("docs/teachers.md").unwrap();
    let mut blocks = doc.split("```").skip(1).step_by(2);
    let block = blocks.find(|block| block.contains(words)).unwrap();
    block.split_once('\n').unwrap().1.into()
}

/// Two students hand in these files, and the second has made this change.
fn class(files: &[&str], old: &str, new: &str) -> Folder {
    let folder = Folder::empty();
    for name in files {
        let text = fs::read_to_string(format!("tests/assignments/{name}"))
            .unwrap();
        folder.write(&format!("submissions/a/{name}"), &text);
        folder.write(
            &format!("submissions/b/{name}"),
            text.replace(old, new),
        );
    }
    folder
}

#[track_caller]
fn assert_only_the_first_is_right(folder: &Folder, commands: &str) {
    for command in commands.lines() {
        let ran = folder.shell(command);
        let rows: Vec<_> = ran
            .out
            .lines()
            .skip(1)
            .map(|row| row.split(',').collect::<Vec<_>>())
            .collect();
        assert!(
            rows[0][1] == "100" && rows[1][1] != "100",
            "{command}\n{}",
            ran.out
        );
        assert!(
            !["compile-error", "unusable"].contains(&rows[1][4]),
            "{}",
            ran.out
        );
    }
}

#[test]
fn a_random_walk() {
    if is_installed("python3") {
        let folder =
            class(&["random_walk.py"], "while True", "for _ in range(3)");
        assert_only_the_first_is_right(&folder, &recipe("--order any"));
    }
}

#[test]
fn a_java_class() {
    if is_installed("javac") {
        let folder =
            class(&["KnightsTour.java"], "board[row][col] = 0;", "");
        folder.write("Driver.java", recipe("class Driver"));
        let commands = recipe("--with Driver.java");
        assert_only_the_first_is_right(&folder, &commands);

        let plain = folder.read("submissions/a/KnightsTour.java");
        folder.shell("rm -r submissions/a");
        folder.write(
            "submissions/a/src/knights/KnightsTour.java",
            format!("package knights;\n{plain}"),
        );
        assert_only_the_first_is_right(
            &folder,
            commands.lines().next().unwrap(),
        );
    }
}

#[test]
fn a_program_that_prompts() {
    if is_installed("python3") {
        let folder = class(&["prompts.py", "search.py"], "5 - y", "y - 1");
        assert_only_the_first_is_right(&folder, &recipe("{rank}"));
    }
}

#[test]
fn gradescope_always_gets_a_result() {
    if !is_installed("python3") || !is_installed("jq") {
        return;
    }
    let folder =
        class(&["tour.py", "search.py"], "board[row][col] = 0", "pass");
    folder.write("submissions/c/tour.py", "def (");
    folder.write("submissions/d/essay.pdf", "");
    let script = recipe("results.json").replace("cd /autograder", "");
    for (student, is_right, cases, words) in [
        ("a", true, 8, "The mark is 100"),
        ("b", false, 8, "still marked"),
        ("c", false, 0, "SyntaxError"),
        ("d", false, 0, "no source"),
    ] {
        folder.shell(&format!("rm -rf submission; mkdir -p results; cp -r submissions/{student} submission\n{script}"));
        let result: serde_json::Value =
            serde_json::from_str(&folder.read("results/results.json"))
                .unwrap();
        let tests = result["tests"].as_array().unwrap();
        assert_eq!(
            (result["score"].as_u64().unwrap() == 100, tests.len()),
            (is_right, cases)
        );
        assert_eq!(
            tests.iter().any(|test| test["status"] == "failed"),
            student == "b"
        );
        assert_eq!(result["output_format"], "text");
        assert_says(result["output"].as_str().unwrap(), words);
    }
}
