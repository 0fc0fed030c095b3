//! Python, C and Java: their starters, and `check N SOURCE`.

use std::fs;

use crate::common::folder::Folder;
use crate::common::*;
use crate::solutions::{python_course, solved};

const CHALLENGES: [usize; 7] = [2, 3, 4, 5, 6, 7, 9];

fn workspace(lang: &str) -> Folder {
    let folder = Folder::empty();
    assert_eq!(folder.run(&format!("init . --lang {lang}")).code, 0);
    folder
}

#[track_caller]
fn assert_gentle(out: &str) {
    for fright in
        ["FAIL", "Traceback", "Exception", "not yet implemented", "Rust"]
    {
        assert!(!out.contains(fright), "{out}");
    }
}

fn starters_fail_and_solutions_pass(
    lang: &str,
    ending: &str,
    course: &str,
) {
    let folder = workspace(lang);
    // Java is slow to build, and `.ci/run` compiles every starter.
    for number in
        CHALLENGES.into_iter().step_by(if lang == "java" { 4 } else { 1 })
    {
        let ran = folder.run(&format!(
            "check {number} --challenge --case 5 --format json"
        ));
        assert_eq!(
            ran.json()["cases"][0]["findings"][0]["kind"],
            "unwritten",
            "{}",
            ran.out
        );
    }
    for (number, name) in (1..).zip(lesson_names()) {
        let file = format!("exercises/{number:02}_{name}.{ending}");
        let ran = folder.run(&format!("check {number} --case 5"));
        assert_eq!(ran.code, 1);
        assert_says(&ran.out, &format!("Open {file}, and write `"));
        assert_gentle(&ran.out);

        let starter = folder.read(&file);
        folder.write(&file, solved(&starter, course));
        let ran = folder.run(&format!("check {number} --timeout 60"));
        assert_eq!(ran.code, 0, "{}{}", ran.out, ran.err);
        assert_gentle(&ran.out);
        assert_says(&folder.run("list").out, &format!("done {number}"));
        assert_eq!(folder.run(&format!("reset {number}")).code, 0);
        assert_eq!(folder.read(&file), starter);
    }
    let hints: String = (0..5).map(|_| folder.run("hint 4").out).collect();
    assert_says(&hints, "lessons code 4 --lang python");
    assert_eq!(hints.contains("In Python"), lang == "python");
    assert_eq!(hints.contains("Rust"), lang != "python");
}

#[test]
fn python_starters() {
    if is_installed("python3") {
        starters_fail_and_solutions_pass("python", "py", &python_course());
    }
}

#[test]
fn c_starters() {
    if is_installed("cc") {
        let course = include_str!("../src/workspace/templates/c.txt");
        starters_fail_and_solutions_pass("c", "c", course);
    }
}

#[test]
fn java_starters() {
    if is_installed("javac") {
        let course = include_str!("../src/workspace/templates/java.txt");
        starters_fail_and_solutions_pass("java", "java", course);
    }
}

#[test]
fn python_challenges_can_be_met_with_what_is_given() {
    if !is_installed("python3") {
        return;
    }
    let (folder, names) = (workspace("python"), lesson_names());
    let answers =
        [include_str!("solutions/challenges.py"), "if __name__"].concat();
    for number in CHALLENGES {
        let file = format!(
            "exercises/{number:02}_{}_challenge.py",
            names[number - 1]
        );
        folder.write(
            &file,
            folder.read(&file).replace("if __name__", &answers),
        );
        let ran =
            folder.run(&format!("check {number} --challenge --timeout 60"));
        assert_eq!(ran.code, 0, "{}", ran.out);
    }
}

#[test]
fn exercise_8_is_done_after_stage_2() {
    if !is_installed("python3") {
        return;
    }
    let (folder, file) = (workspace("python"), "exercises/08_growing.py");
    let (starter, course) = (folder.read(file), python_course());
    let check = |source: &str| {
        folder.write(file, source);
        folder.run("check 8")
    };
    let ran =
        check(&solved(&starter, course.split("def field").next().unwrap()));
    assert_eq!(ran.code, 1);
    assert_says(&ran.out, "write `field`, where there is still a TODO");
    assert_says(&ran.out, "Stage 1 is done");
    assert_gentle(&ran.out);

    let right = solved(&starter, &course);
    assert_says(&check(&right).out, "if you want it: write `any_tour`");
    assert_eq!(folder.run("check 8 --format json").json()["passed"], true);
    folder.write("class/a.py", &right);
    assert_says(&folder.run("grade 8 class").out, "a.py,100,6,6,,");

    // A program of the learner's own, which crashes beyond stage 2.
    let ran = check(
        &right
            .replace("any_tour", "other")
            .replace("not yet implemented", ""),
    );
    assert_says(&ran.out, "Stage 3 is there if you want it");
    assert_gentle(&ran.out);

    let ran =
        check(&right.replace("raise NotImplementedError", "return [] #"));
    assert_eq!(ran.code, 0);
    assert_says(&ran.out, "FAIL stage 3: 4x12");
    assert_says(&ran.out, "The exercise is done");
}

/// `tests/workspace-1/` is a part of a released workspace. Never edit it.
#[test]
fn released_workspaces_still_work_and_gain_lessons() {
    for (tool, lang, ending, starter) in [
        ("python3", "python", "py", include_str!("workspace-1/python.txt")),
        ("cc", "c", "c", include_str!("workspace-1/c.txt")),
        ("javac", "java", "java", include_str!("workspace-1/java.txt")),
    ] {
        if !is_installed(tool) {
            continue;
        }
        let (folder, file) =
            (Folder::empty(), format!("exercises/04_naive.{ending}"));
        folder.write(
            "lessons-progress.txt",
            include_str!("workspace-1/progress.txt"),
        );
        folder.write(
            "lessons-language.txt",
            include_str!("language-1.txt").replace("python", lang),
        );
        folder.write(&file, starter);
        let ran = folder.run("check 4");
        assert_eq!(ran.code, 1);
        assert_says(&ran.out, &format!("Open {file}, and write `solve`"));
        assert_says(&ran.out, "It prints the board of visit numbers");
        assert_gentle(&ran.out);
        assert_says(&folder.run("hint 4").out, "Hint 1");
        assert_eq!(folder.run("init .").code, 0);
        assert_eq!(folder.read(&file), starter);
        assert!(
            folder
                .path(&format!("exercises/02_board_challenge.{ending}"))
                .exists()
        );
        assert!(!folder.path("Cargo.toml").exists());
    }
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
    folder.write("tours.py", python_course());
    folder.write(
        "mine.py",
        "from tours import *
row, col = int(input('Row? ')) - 1, int(input('Column? ')) - 1
print()
print(visit_lines(walk(Size(8, 8), (row, col), clockwise(), fewest_onward)))",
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
