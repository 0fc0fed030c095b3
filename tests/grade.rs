//! `lessons grade`, on a folder as a class would hand it in.

use std::fs;

use crate::common::folder::{Folder, zipped};
use crate::common::*;

const MAIN: &str = "
rows, cols, row, col = map(int, input().split())
board = Board(Size(rows, cols))
if extend(board, (row, col), clockwise()): print(visit_lines(board))
else: print('no tour')
";

#[test]
fn a_whole_class_is_marked() {
    if !is_installed("python3") {
        return;
    }
    let helpers = crate::solutions::python_course();
    let (folder, right) = (Folder::empty(), [&helpers, MAIN].concat());
    for (name, text) in [
        ("=1+1.py", right.as_str()),
        ("Zoë, of class 2.py", &right),
        ("broken.py", "def tour(:"),
        ("hang.py", "while True: input"),
        ("notes.docx", "stray"),
        (
            "partly.py",
            &right.replace(
                "if extend(board, (",
                "if rows > 3 and extend(board, (",
            ),
        ),
        ("several/helpers.py", &helpers),
        (
            "several/tour.py",
            &format!("from helpers import *\nopen('litter', 'w'){MAIN}"),
        ),
        ("stub.py", "print('no tour')"),
        ("two/draft.py", ""),
        ("two/tour.py", &right),
    ] {
        folder.write(&format!("class/{name}"), text);
    }
    let ran = folder.run("grade 6 class --case 3x4:0,0 --case 5x4:0,0 --case 3 --timeout 3 --feedback out");
    assert_eq!(ran.code, 0, "{}", ran.err);
    let expected = [
        "submission,score,passed,cases,cause,message",
        "'=1+1.py,100,3,3,,",
        "\"Zoë, of class 2.py\",100,3,3,,",
        "broken.py,0,0,3,compile-error,\"SyntaxError: invalid syntax (File \"\"broken.py\"\", line 1)",
        "hang.py,0,0,3,",
        "partly.py,66,2,3,",
        "several,100,3,3,,The program is tour.py.",
        "stub.py,0,0,3,",
        "two,100,3,3,,The program is tour.py.",
    ];
    assert_eq!(ran.out.lines().count(), expected.len(), "{}", ran.out);
    for (line, opening) in ran.out.lines().zip(expected) {
        assert!(line.starts_with(opening), "{line}");
    }
    for told in
        ["no sandbox", "notes.docx", "4 all passed", "1 compile-error"]
    {
        assert_says(&ran.err, told);
    }
    assert_says(&folder.read("out/partly.py.txt"), "66 out of 100");
    assert_says(&folder.read("out/hang.py.txt"), "still running after 3 s");
    let count = |path| fs::read_dir(folder.path(path)).unwrap().count();
    assert_eq!(
        (count("class"), count("class/several"), count("out")),
        (9, 2, 8)
    );
}

#[test]
fn feedback_is_kept_out_of_the_submissions() {
    let folder = Folder::empty();
    folder.write("class/a.py", "");
    let ran = folder.run("grade 6 class --feedback class/reports");
    assert_eq!(ran.code, 2);
    assert!(!folder.path("class/reports").exists());
}

/// A folder that has a right program, as `right.py`, and an empty `class`.
fn with_python() -> Option<Folder> {
    let folder = is_installed("python3").then(Folder::empty)?;
    folder.write(
        "right.py",
        [&crate::solutions::python_course(), MAIN].concat(),
    );
    fs::create_dir(folder.path("class")).unwrap();
    Some(folder)
}

fn column(csv: &str, place: usize) -> Vec<&str> {
    csv.lines()
        .skip(1)
        .map(|row| row.split(',').nth(place).unwrap())
        .collect()
}

const TWO_CASES: &str = "--case 3x4:0,0 --case 5x4:1,3";

#[test]
fn a_bad_zip_is_unusable_and_writes_nothing() {
    let Some(folder) = with_python() else { return };
    let right = folder.read("right.py");
    let whole = zipped(&[("tour.py", &right)]);
    let mut spoilt = whole.clone();
    spoilt[100] ^= 0xff;
    // The size that it owns up to is at this offset of its index.
    let claiming = |size: u32| {
        let mut zip = whole.clone();
        let index =
            zip.windows(4).rposition(|four| four == b"PK\x01\x02").unwrap();
        zip[index + 24..][..4].copy_from_slice(&size.to_le_bytes());
        zip
    };
    let outside = folder.path("escaped.py").display().to_string();
    let many: Vec<_> = (0..501).map(|n| (format!("{n}.py"), "")).collect();
    let zips = [
        (
            "absolute",
            zipped(&[("tour.py", &right), (&outside, &right)]),
            "leave its folder",
        ),
        (
            "backwards",
            zipped(&[("tour.py", &right), ("a\\..\\..\\up.py", &right)]),
            "leave its folder",
        ),
        ("cut", whole[..whole.len() / 2].to_vec(), "damaged"),
        ("large", claiming(1 << 30), "over 64 MiB"),
        ("lying", claiming(10), "damaged"),
        ("many", zipped(&many), "over 500 files"),
        ("spoilt", spoilt, "damaged"),
        (
            "up",
            zipped(&[("tour.py", &right), ("../../up.py", &right)]),
            "leave its folder",
        ),
    ];
    for (name, bytes, _) in &zips {
        folder.write(&format!("class/{name}.zip"), bytes);
    }
    fs::create_dir_all(folder.path("a/b/temp")).unwrap();
    let ran = finish(
        lessons("grade 6 class")
            .current_dir(&folder.0)
            .env("TMPDIR", folder.path("a/b/temp")),
    );
    assert_eq!((ran.code, column(&ran.out, 4)), (0, vec!["unusable"; 8]));
    for (row, (name, _, why)) in ran.out.lines().skip(1).zip(zips) {
        assert_says(row, why);
        assert_says(&ran.err, &format!("To look at by hand: {name}.zip"));
    }
    let count = |path| fs::read_dir(folder.path(path)).unwrap().count();
    assert_eq!(["", "a", "a/b", "a/b/temp"].map(count), [3, 1, 1, 0]);
}

#[test]
fn a_fixed_answer_earns_nothing_or_the_teacher_is_told() {
    let Some(folder) = with_python() else { return };
    folder.write("class/a.py", "print('open')");
    folder.write("class/b.py", "print(input(), 'is open')");
    let ran = folder.run("grade 7 class");
    assert_eq!(column(&ran.out, 1), ["0", "0"]);
    assert!(!ran.err.contains("fixed"));
    for cases in ["--case 4x5:0,0", "--case 4x5:0,0 --case 3x4:0,0"] {
        let ran = folder.run(&format!("grade 7 class {cases}"));
        assert_eq!(column(&ran.out, 1)[0], "100");
        assert_says(&ran.err, "a fixed `print` would earn 100");
    }
}

#[test]
fn the_order_of_cases_changes_no_mark() {
    let Some(folder) = with_python() else { return };
    let hangs = folder.read("right.py").replace(
        "board = Board(Size(rows",
        "while rows > 5: pass\nboard = Board(Size(rows",
    );
    folder.write("class/a.py", hangs);
    let [first, last] =
        [format!("--case 6 {TWO_CASES}"), format!("{TWO_CASES} --case 6")]
            .map(|cases| {
                folder
                    .run(&format!("grade 6 class {cases} --timeout 1"))
                    .out
            });
    assert_eq!((column(&first, 1), &first), (vec!["66"], &last));
}

/// One of these needs half of its time on a processor, and shares that with three busy loops.
#[test]
#[cfg(target_os = "linux")]
fn waiting_for_a_processor_is_no_timeout() {
    let Some(folder) = with_python() else { return };
    let works = "import time\nwhile time.process_time() < 0.25: pass\nprint('open')";
    folder.write("class/works.py", works);
    folder.write("class/sleeps.py", "import time\ntime.sleep(600)");
    folder.write("class/spins.py", "while True: pass");
    let script = r#"core=$(taskset -cp $$ | sed 's/.*[ ,-]//'); taskset -cp $core $$ >/dev/null
        for n in $(seq $1); do while :; do :; done & busy="$busy $!"; done
        "$0" grade 7 class --case 3x4:0,0 --timeout 0.5; kill $busy 2>/dev/null"#;
    let [idle, busy] = ["0", "3"].map(|load| {
        finish(
            assert_cmd::Command::new("sh")
                .args(["-c", script, BINARY, load])
                .current_dir(&folder.0),
        )
        .out
    });
    assert_eq!(
        (column(&idle, 4), &idle),
        (vec!["timeout", "timeout", ""], &busy)
    );
}

#[test]
fn data_files_are_found_and_the_teachers_replace_them() {
    let Some(folder) = with_python() else { return };
    folder.write(
        "class/a/src/tour.py",
        "print(open('data/first.txt').read() + open('second.txt').read())",
    );
    folder.write("class/a/data/first.txt", "op");
    folder.write("class/a/src/second.txt", "ed");
    folder.write("given/second.txt", "en");
    for (with, code) in [
        ("", 1),
        ("--with given", 0),
        ("--with given/second.txt", 0),
        ("--with gone", 2),
    ] {
        assert_eq!(
            folder
                .run(&format!("check 7 class/a --case 3x4:0,0 {with}"))
                .code,
            code,
            "{with}"
        );
    }
    folder.write(
        "class/a/src/alone.py",
        "print('clos' + open('second.txt').read())",
    );
    assert_eq!(
        folder.run("check 7 class/a/src/alone.py --case 8:a1").code,
        0
    );
}

#[test]
#[cfg(unix)]
fn the_commands_in_a_report_can_be_run() {
    let Some(folder) = with_python() else { return };
    let course = crate::solutions::python_course()
        .replace("    board.unmark(here)\n", "");
    folder.write("class/a b_123_456_course.py", course);
    folder.write("driver.py", format!("from course import *{MAIN}"));
    folder.run(&format!(
        "grade 6 class {TWO_CASES} --with driver.py --feedback out"
    ));
    let report = folder.read("out/a b_123_456_course.py.txt");
    assert_says(&report, "The program is driver.py.");
    for (verb, code, words) in [
        ("check", 1, "The mark is 0 out of 100"),
        ("trace", 0, "First wrong step"),
    ] {
        let line = report
            .lines()
            .find(|line| {
                line.trim().starts_with(&format!("lessons {verb}"))
            })
            .unwrap();
        let ran = folder.shell(line);
        assert_eq!(ran.code, code, "{line}: {}", ran.err);
        assert_says(&ran.out, words);
    }
}

#[test]
fn an_edited_report_is_kept_and_the_rest_are_written() {
    let Some(folder) = with_python() else { return };
    for name in ["a", "b", "c", "d"] {
        folder.write(&format!("class/{name}.py"), "print('open')");
    }
    let grade = |out| {
        folder
            .run(&format!("grade 7 class --case 3x4:0,0 --feedback {out}"))
    };
    let early = grade("right.py/out");
    assert_eq!((early.code, &*early.out), (2, ""));

    let frozen = include_str!("report-1.txt");
    folder.write("out/a.py.txt", format!("Well done.\n{frozen}"));
    folder.write("out/b.py.txt/in-the-way", "");
    folder.write("out/c.py.txt", frozen.replace('\n', "\r\n"));
    for _ in 0..2 {
        let ran = grade("out");
        assert_eq!((ran.code, ran.out.lines().count()), (2, 5));
        assert_eq!(
            ["a", "b", "c", "d"]
                .map(|name| ran.err.contains(&format!("{name}.py.txt"))),
            [true, true, false, false]
        );
    }
    assert!(folder.read("out/a.py.txt").starts_with("Well done."));
    assert!(folder.read("out/c.py.txt").starts_with("c.py, lesson 7: 100"));
}

#[test]
#[cfg(target_os = "linux")]
fn odd_files_and_a_missing_compiler_cost_only_their_own_rows() {
    let Some(folder) = with_python() else { return };
    let ran = folder.shell(
        r#"for name in 'a\376' 'a\377'; do echo "print('open')" > "class/$(printf $name).py"; done
        mkfifo class/pipe.py; echo 'int main() {}' > class/tour.c; touch class/tour.go
        mkdir bin; ln -s "$(python3 -c 'import sys; print(sys.executable)')" bin/python3
        PATH=$PWD/bin "$(command -v lessons)" grade 7 class --case 3x4:0,0 --feedback out"#,
    );
    assert_eq!(
        column(&ran.out, 0),
        ["a%FE.py", "a%FF.py", "pipe.py", "tour.c", "tour.go"]
    );
    assert_eq!(
        column(&ran.out, 4),
        ["", "", "unusable", "unusable", "unusable"]
    );
    assert_eq!(
        (ran.code, fs::read_dir(folder.path("out")).unwrap().count()),
        (2, 5)
    );
    assert_says(&ran.err, "Install a C compiler");
    assert_eq!(folder.run("check 7 class/pipe.py").code, 2);
}

#[test]
#[cfg(unix)]
fn ctrl_c_leaves_no_copy_behind() {
    let Some(folder) = with_python() else { return };
    folder.write("class/a.py", "while True: pass");
    folder.write("class/b/b.py", "while True: pass");
    let script = format!(
        "mkdir temp; TMPDIR=$PWD/temp exec '{BINARY}' grade 6 class --timeout 600"
    );
    let mut terminal =
        terminal::Terminal::shell(folder.0.path(), &script, 24, 80);
    let copies = || fs::read_dir(folder.path("temp")).unwrap().count();
    while terminal.send("").expect("Marked 0 of 2").screen().is_empty()
        || copies() == 0
    {}
    terminal.send("\x03").finish();
    assert_eq!(copies(), 0);
}
