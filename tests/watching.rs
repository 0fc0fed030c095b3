//! Real programs are watched. `tests/buggy/expected.tsv` has what each is told; the
//! programs and that table are model-written and model-labelled.

use std::fs;

use crate::common::folder::Folder;
use crate::common::*;
use serde_json::Value;

/// A file of C or Java holds only the learner's part of a workspace's exercise.
fn placed(folder: &Folder, file: &str, lesson: &str) -> String {
    let text = fs::read_to_string(format!("tests/buggy/{file}")).unwrap();
    let Some((_, lang)) = file
        .trim_end_matches(".txt")
        .rsplit_once('.')
        .filter(|end| end.1 != "py")
    else {
        folder.write(file, text);
        return file.into();
    };
    assert_eq!(folder.run(&format!("init w --lang {lang}")).code, 0);
    let name =
        if lesson == "6" { "06_backtracking" } else { "09_counting" };
    let starter = folder.read(&format!("w/exercises/{name}.{lang}"));
    let (stub, given) =
        (starter.find("TODO").unwrap(), starter.find("// =====").unwrap());
    let comment = starter[..stub]
        .rfind(" {\n")
        .and_then(|head| starter[..head].rfind('\n'))
        .unwrap();
    folder.write(
        &format!("own.{lang}"),
        [&starter[..=comment], &text, &starter[given..]].concat(),
    );
    format!("own.{lang}")
}

fn each_is_told_the_truth(tool: &str, ending: &str, share: (usize, usize)) {
    if !is_installed(tool) {
        return;
    }
    let table = fs::read_to_string("tests/buggy/expected.tsv").unwrap();
    let rows = table
        .lines()
        .map(|row| Vec::from_iter(row.split('\t')))
        .filter(|row| row[0].ends_with(ending));
    let folder = Folder::empty();
    for row in rows.skip(share.0).step_by(share.1) {
        let [name, lesson, options, cause, code, words] = row[..] else {
            panic!("{row:?}")
        };
        let file = placed(&folder, name, lesson);
        let report = folder
            .run(&format!("check {lesson} {file} {options} --format json"))
            .json();
        assert_eq!(report["passed"], name.starts_with("right-"), "{name}");
        if report["passed"] == true {
            let ran =
                folder.run(&format!("trace {lesson} {file} {options}"));
            assert!(!ran.out.contains("wrong") && ran.code != 1, "{name}");
            assert!(!ran.out.contains("could not be read"), "{name}");
            assert_says(&(ran.out + &ran.err), words);
            continue;
        }
        let fault = &report["cases"][0]["findings"][0];
        let suspects = fault["suspects"].as_array().unwrap().iter();
        let named: Vec<_> = suspects
            .chain([&fault["cause"]])
            .filter_map(Value::as_str)
            .collect();
        let source = folder.read(&file);
        let line = fault["line"]
            .as_u64()
            .and_then(|line| source.lines().nth(line as usize - 1));
        // Where a loop is stopped, or a stack runs out, differs between versions.
        let line = if code == "any" { Some(code) } else { line };
        assert_eq!(
            (&*named.join(" "), line.unwrap_or("").trim()),
            (cause, code),
            "{name}: {fault}"
        );
        assert_says(fault["message"].as_str().unwrap(), words);
    }
}

#[test]
fn half_of_the_python() {
    each_is_told_the_truth("python3", ".py", (0, 2));
}

#[test]
fn the_other_half_of_the_python() {
    each_is_told_the_truth("python3", ".py", (1, 2));
}

#[test]
fn c_in_a_workspace() {
    each_is_told_the_truth("cc", ".c.txt", (0, 1));
}

#[test]
fn java_in_a_workspace() {
    each_is_told_the_truth("javac", ".java.txt", (0, 1));
}

#[test]
fn a_report_shows_the_step_its_source_and_how_to_see_it() {
    if is_installed("python3") {
        let ran = run("check 6 tests/buggy/never-frees.py --case 4x4:0,0");
        snapshot!("watched", ran.out);
    }
}

#[test]
fn a_board_of_one_square_is_the_last_failure_to_be_shown() {
    if is_installed("python3") {
        let ran = run(
            "check 9 tests/buggy/tallies-one-square-early.py --case 1:a1 --case 3x4:a3",
        );
        assert_says(&ran.out, "FAIL 1x1");
        assert_says(&ran.out, "On 3x4 from a3");
    }
}

#[test]
fn the_map_of_lengths_is_tried_where_a_walk_fills_the_board() {
    if is_installed("python3") {
        let ran = run(
            "check 4 --challenge tests/buggy/full-walk-returns-none.py",
        );
        assert_says(&ran.out, "5 of 6 cases passed");
    }
}

#[test]
#[cfg(unix)]
fn boards_are_followed_on_either_stream() {
    let boards = [
        "1 0 0 0,0 0 0 0,0 0 0 0",
        "1 0 0 0,0 0 2 0,0 0 0 0",
        "1 0 0 0,0 0 2 3,0 0 0 0",
    ];
    let folder = Folder::empty();
    folder.write("boards", boards.join(",,").replace(',', "\n") + "\n");
    for script in
        ["cat boards; echo no tour", "cat boards >&2; echo no tour"]
    {
        folder.write("tour.sh", script);
        let step =
            "It marks d2 next after c2. The step between them is (0, 1)";
        assert_says(
            &folder.run("check 6 --case 3x4:0,0 -- sh tour.sh").out,
            step,
        );
        let ran = folder.run("trace 6 --case 3x4:0,0 -- sh tour.sh");
        assert_eq!((ran.code, ran.out.lines().count()), (0, 4));
    }
    let unseen = folder.run("trace 6 -- echo no tour");
    assert_eq!(
        (unseen.code, folder.run("trace 7 -- echo open").code),
        (2, 2)
    );
    assert_says(
        &unseen.err,
        "print its board of visit numbers after each mark",
    );
}

#[test]
fn watching_changes_no_verdict_and_prints_only_text() {
    if !is_installed("python3") {
        return;
    }
    let (folder, buggy) = (
        Folder::empty(),
        fs::read_to_string("tests/buggy/never-frees.py").unwrap(),
    );
    folder.write(
        "shy.py",
        format!("import sys\nif sys.gettrace(): sys.exit(3)\n{buggy}"),
    );
    folder.write("loud.py", buggy.replace('\n', "  # \x1b[2J\x07\n"));
    let [shy, loud] = ["shy", "loud"].map(|name| {
        folder.run(&format!("check 6 {name}.py --case 4x4:0,0"))
    });
    assert_eq!((shy.code, loud.code), (1, 1));
    assert!(
        !shy.out.contains("Watching it run") && !shy.out.contains("exit")
    );
    assert_says(&loud.out, "In your source");
    assert!(!loud.out.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn a_wrong_step_after_the_last_mark_ends_the_replay() {
    if !is_installed("python3") {
        return;
    }
    let ran =
        run("trace 6 tests/buggy/gives-up-inside-while.py --case 3x4:0,0");
    let last: Vec<_> = ran.out.lines().rev().take(2).collect();
    assert_says(last[1], "goes to a3 as visit 1");
    assert_says(last[0], "First wrong step: Line 12 gives up on a3");
}

#[test]
#[cfg(unix)]
fn after_the_wrong_step_the_knight_is_not_placed() {
    if !is_installed("python3") {
        return;
    }
    let folder = Folder::empty();
    let file = placed(&folder, "retries-after-unmarking.py", "6");
    let args = format!("trace 6 {file} --case 3x4:0,0");
    let mut screen = terminal::Terminal::open_in(
        &folder.path(""),
        "xterm-256color",
        &args,
        24,
        80,
    );
    screen.expect("The stack").send("w").expect("First wrong step");
    screen.send(terminal::RIGHT).expect("takes b2 back.").expect("q: quit");
    assert_says(&screen.screen(), "Still marked");
}

#[test]
fn a_starter_that_is_not_seen_is_told_to_use_mark() {
    if !is_installed("cc") {
        return;
    }
    let folder = Folder::empty();
    let file = placed(&folder, "writes-cells-itself.c.txt", "6");
    let by_pointer = folder
        .read(&file)
        .replace("b->cells[nr * C + nc]", "*(b->cells + nr * C + nc)");
    folder.write(&file, by_pointer);
    let ran = folder.run(&format!("check 6 {file} --case 3x4:0,0"));
    assert_says(&ran.out, "call the given `mark` and `unmark` as well");
}

#[test]
fn a_replay_tells_the_last_mark_before_a_crash_on_its_line() {
    if is_installed("python3") {
        let ran = run(
            "trace 9 tests/buggy/second-call-off-the-board.py --case 3x4:d1",
        );
        assert_says(
            &ran.out,
            "Line 19 marks b2 as visit 2. First wrong step: Line 19 crashes",
        );
    }
}

#[test]
fn a_hang_on_one_square_skips_no_other_case() {
    if is_installed("python3") {
        let ran = run(
            "check 9 tests/buggy/leave-job-falls-through.py --timeout 2",
        );
        assert_says(&ran.out, "FAIL 1x1 from a1 FAIL 3x4 from d1 skip");
        assert_says(
            &ran.out,
            "On 3x4 from d1, which is (2, 3): It was still running",
        );
    }
}

#[test]
fn the_trace_of_a_count_shows_what_each_call_returns() {
    if is_installed("python3") {
        let ran = run("trace 9 tests/buggy/right-counts-before-marking.py");
        assert_says(
            &ran.out,
            "marks c2 as visit 11. One more jump ends a tour. Line 7 returns 1.",
        );
        assert_says(
            &ran.out,
            "returns 2 for d1. The program ended. It prints 2, which is right.",
        );
    }
}

#[test]
#[cfg(unix)]
fn a_closed_search_that_hangs_is_told_of_closed_tours() {
    for (case, words) in [
        ("3x4:d1", "3x4 has no closed tour"),
        (
            "3x10:d2",
            "`lessons tour --size 3x10 --start d2 --closed` shows one",
        ),
    ] {
        let ran = run(&format!(
            "check 6 --challenge --case {case} --timeout 0.2 -- tail -f /dev/null"
        ));
        assert_says(&ran.out, words);
    }
}

#[test]
fn a_missing_zip_is_named_in_full() {
    for command in ["check", "trace"] {
        let ran = run(&format!("{command} 6 nowhere/work.zip"));
        assert_eq!(ran.code, 2);
        assert_says(&ran.err, "cannot find 'nowhere/work.zip'");
    }
}
