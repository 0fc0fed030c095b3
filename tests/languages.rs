//! Python, C and Java: their starters, and `check N SOURCE`.

mod common;

use std::fs;

use common::folder::Folder;
use common::*;

const SOLVED: [&str; 4] =
    ["03_destinations", "04_naive", "05_warnsdorff", "06_backtracking"];

/// Every starter runs and fails. Then `helpers` go above exercises 3 to 6,
/// and one of `bodies` in place of each one's `todo`.
fn starters_fail_and_solutions_pass(
    (lang, ending): (&str, &str),
    todo: &str,
    helpers: &str,
    bodies: [&str; 4],
) {
    let folder = Folder::empty();
    assert_eq!(folder.run(&format!("init . --lang {lang}")).code, 0);
    let exercises = (1..=9).map(|n| n.to_string());
    let challenges = [3, 4, 5, 6, 7, 9].map(|n| format!("{n} --challenge"));
    for task in exercises.chain(challenges) {
        let ran =
            folder.run(&format!("check {task} --case 5 --format json"));
        let report = ran.json();
        assert_eq!(ran.code, 1, "{task}");
        assert_says(
            &report["cases"][0]["stderr"].to_string(),
            "not yet implemented",
        );
    }
    for (number, (name, body)) in (3..).zip(SOLVED.into_iter().zip(bodies))
    {
        let file = format!("exercises/{name}.{ending}");
        let starter = folder.read(&file);
        folder.write(
            &file,
            &(helpers.to_owned()
                + &starter
                    .replace(todo, body)
                    .replace("import java.util.*;", "")),
        );
        let ran = folder.run(&format!("check {number}"));
        assert_eq!(ran.code, 0, "{}{}", ran.out, ran.err);
        assert_says(&folder.run("list").out, &format!("done {number}"));
        assert_eq!(folder.run(&format!("reset {number}")).code, 0);
        assert_eq!(folder.read(&file), starter);
    }
    for _ in 0..6 {
        assert!(!folder.run("hint 4").out.contains("In Rust"));
    }
}

#[test]
fn python_starters() {
    if is_installed("python3") {
        starters_fail_and_solutions_pass(
            ("python", "py"),
            "raise NotImplementedError(\"not yet implemented\")",
            include_str!("solutions/tours.py"),
            [
                "return jumps(rows, cols, row, col)",
                "walk(board, row, col, 0)",
                "walk(board, row, col, 1)",
                "return search(board, row, col)",
            ],
        );
    }
}

#[test]
fn c_starters() {
    if is_installed("cc") {
        starters_fail_and_solutions_pass(
            ("c", "c"),
            "fputs(\"not yet implemented\\n\", stderr);\n    exit(1);",
            include_str!("solutions/tours.c"),
            [
                "return jumps(NULL, rows, cols, row, col, found);",
                "walk(board, rows, cols, row, col, 0, 1);",
                "walk(board, rows, cols, row, col, 1, 1);",
                "return search(board, rows, cols, row, col, 1);",
            ],
        );
    }
}

#[test]
fn java_starters() {
    if is_installed("javac") {
        starters_fail_and_solutions_pass(
            ("java", "java"),
            "throw new UnsupportedOperationException(\"not yet implemented\");",
            include_str!("solutions/Tours.java"),
            [
                "return Tours.free(new int[rows][cols], row, col);",
                "Tours.walk(board, row, col, 0, 1);",
                "Tours.walk(board, row, col, 1, 1);",
                "return Tours.search(board, row, col, 1);",
            ],
        );
    }
}

#[test]
fn a_released_language_file_still_opens() {
    let folder = Folder::empty();
    folder.write(
        "lessons-progress.txt",
        include_str!("workspace-1/progress.txt"),
    );
    folder.write("lessons-language.txt", include_str!("language-1.txt"));
    assert_eq!(folder.run("init .").code, 0);
    assert!(folder.path("exercises/04_naive.py").exists());
    assert!(!folder.path("Cargo.toml").exists());
}

#[test]
fn a_compile_error_fails_the_check_and_leaves_nothing_behind() {
    for (tool, file) in [
        ("python3", "a.py"),
        ("cc", "a.c"),
        ("javac", "a.java"),
        ("rustc", "a.rs"),
    ] {
        if is_installed(tool) {
            let folder = Folder::empty();
            folder.write(file, "this is ( no program\n");
            let ran = folder.run(&format!("check 4 {file} --format json"));
            assert_eq!(ran.code, 1, "{}", ran.err);
            assert_says(
                &ran.json()["compile_errors"].to_string(),
                "no program",
            );
            assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
        }
    }
}

#[test]
fn a_missing_compiler_is_named() {
    let folder = Folder::empty();
    folder.write("tour.c", "");
    let ran = finish(
        lessons("check 4 tour.c").current_dir(&folder.0).env("PATH", ""),
    );
    assert_eq!(ran.code, 2);
    assert_says(&ran.err, "Install a C compiler");
}

#[test]
fn a_program_that_prompts_passes_unchanged_with_case_and_input() {
    if !is_installed("python3") {
        return;
    }
    let folder = Folder::empty();
    folder.write("tours.py", include_str!("solutions/tours.py"));
    folder.write(
        "mine.py",
        "from tours import walk
row, col = int(input('Row? ')) - 1, int(input('Column? ')) - 1
board = [[0] * 8 for _ in range(8)]
walk(board, row, col, 1)
print()
for line in board: print(*line)",
    );
    let unaided = folder.run("check 6 mine.py");
    assert_eq!(unaided.code, 1);
    assert_says(&unaided.out, "--input");
    let ran = folder.run(
        "check 6 mine.py --case 8:a1 --case 8:0,1 --input {row1}\\n{col1}",
    );
    assert_says(&ran.out, "2 of 2 cases passed");
    assert_eq!(folder.run("check 6 mine.py --input {width}").code, 2);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 2);
}
