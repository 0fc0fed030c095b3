//! What builds and runs in a student's own terminal builds and runs under `check`,
//! and a failure shows what that terminal would have shown.

use crate::common::folder::Folder;
use crate::common::*;

/// Lesson 7's answer on 8x8.
const CASE: &str = "check 7 --case 8:a1";
const JAVA_MAIN: &str = "public static void main(String[] a) { System.out.println(\"closed\"); }";

/// Checks the first of the files.
fn check(options: &str, files: &[(&str, &str)]) -> Ran {
    let folder = Folder::empty();
    files.iter().for_each(|(name, text)| folder.write(name, text));
    folder.run(&format!("{options} {}", files[0].0))
}

#[track_caller]
fn assert_passes(files: &[(&str, &str)]) {
    let ran = check(CASE, files);
    assert_eq!(ran.code, 0, "{}: {}{}", files[0].0, ran.out, ran.err);
}

#[test]
fn java_runs_whatever_its_file_and_package_are_called() {
    if !is_installed("javac") {
        return;
    }
    assert_passes(&[
        (
            "src/hw/Tour.java",
            "package hw; public class Tour { public static void main(String[] a) { Other.say(); } }",
        ),
        (
            "src/hw/Other.java",
            "package hw; class Other { static void say() { System.out.println(\"closed\"); }
             public static void main(String[] a) {} }",
        ),
    ]);
    assert_passes(&[(
        "smith-1.java",
        &format!("  public class A {{ {JAVA_MAIN} }}"),
    )]);
    assert_passes(&[("Zoë.java", &format!("class A {{ {JAVA_MAIN} }}"))]);
}

#[test]
#[cfg(unix)]
fn java_is_the_one_beside_javac() {
    use std::os::unix::fs::PermissionsExt;
    if !is_installed("javac") {
        return;
    }
    let folder = Folder::empty();
    folder.write("A.java", format!("class A {{ {JAVA_MAIN} }}"));
    folder.write("old/java", "#!/bin/sh\nexit 1");
    std::fs::set_permissions(
        folder.path("old/java"),
        PermissionsExt::from_mode(0o755),
    )
    .unwrap();
    let path = format!(
        "{}:{}",
        folder.path("old").display(),
        std::env::var("PATH").unwrap()
    );
    let mut command = lessons(&format!("{CASE} A.java"));
    assert_eq!(
        finish(command.current_dir(&folder.0).env("PATH", path)).code,
        0
    );
}

#[test]
fn textbook_c_and_new_cpp_build() {
    if !is_installed("cc") || !is_installed("c++") {
        return;
    }
    assert_passes(&[(
        "TOUR.C",
        "typedef enum { false, true } bool; int say();
         main() { int new = say(1); return new; }
         int say(int n) { puts(\"closed\"); return 0; }",
    )]);
    assert_passes(&[(
        "Tour.Cpp",
        "#include <cstdio>\ntemplate <class T> concept Any = true;
         int main() { std::puts(\"closed\"); }",
    )]);
}

#[test]
fn rust_builds_in_either_edition_and_an_overflow_panics() {
    assert_passes(&[(
        "a.rs",
        "fn main() { let gen = \"closed\"; println!(\"{gen}\") }",
    )]);
    assert_passes(&[(
        "a.rs",
        "fn main() { let _ = async || (); let a = Box::<[u8]>::from([1]).into_iter().next();
         assert!(a == Some(1u8)); println!(\"closed\") }",
    )]);
    let text = "fn main() {\nlet n = std::env::args().count();\nprintln!(\"{}\", n - 9) }";
    let ran = check(CASE, &[("a.rs", text)]);
    assert_says(
        &ran.out,
        "on line 3 of a.rs, with `attempt to subtract with overflow`",
    );
}

#[test]
fn a_failure_in_c_shows_the_warnings_and_what_was_printed() {
    if !is_installed("cc") {
        return;
    }
    let text = "#include <stdio.h>\n#include <stdlib.h>\nint main(int n, char **a) {
        n == 3; puts(\"so far\"); abort(); }";
    let ran = check(CASE, &[("a.c", text)]);
    for part in
        ["It crashed", "The compiler warned: ", "a.c:4:", "output: so far"]
    {
        assert_says(&ran.out, part);
    }
    let text = "#include <stdio.h>\n#include <stdlib.h>\nvoid main() { puts(\"closed\"); exit(7); }";
    assert_says(&check(CASE, &[("a.c", text)]).out, "Make it `int main`");
    let text = format!(
        "int main() {{\n{}oops }}",
        "{ int unused; 1 == 2; }\n".repeat(9)
    );
    assert_says(
        &check(CASE, &[("a.c", &text)]).out,
        "first error: a.c:11:",
    );
}

#[test]
fn a_crash_gives_its_own_line_and_is_judged_by_its_own_words() {
    let java = "class A {\nstatic void go() {\ngo(); }\npublic static void main(String[] a) { go(); } }";
    let read = "f(*map(int, input().split()))";
    for (tool, file, text, line, cause) in [
        ("javac", "b-1.java", java, 3, "too-deep"),
        (
            "javac",
            "A.java",
            &java.replace(
                "{ go(); } }",
                "{ String[] args = a; args[4] = null; } }",
            ),
            4,
            "reads-other-input",
        ),
        ("node", "a.js", "function go() {\ngo() }\ngo()", 0, "too-deep"),
        (
            "python3",
            "a.py",
            &format!("def f(*a):\n  [][1]\n{read}"),
            2,
            "bad-index",
        ),
        (
            "python3",
            "a.py",
            "a, b = input().split()",
            1,
            "reads-other-input",
        ),
        (
            "python3",
            "a.py",
            &format!("def f(a):\n  pass\n{read}"),
            3,
            "reads-other-input",
        ),
        (
            "python3",
            "a.py",
            "import sys\nprint('IndexError', file=sys.stderr)\na, b = 1, 2, 3",
            3,
            "",
        ),
        ("python3", "a.py", "import json\n\njson.loads('x')", 3, ""),
    ] {
        if is_installed(tool) {
            let report =
                check(&format!("{CASE} --format json"), &[(file, text)])
                    .json();
            let (case, place) =
                (&report["cases"][0], format!("line {line} of {file}"));
            let fault = &case["findings"][0];
            assert_eq!(
                fault["cause"].as_str().unwrap_or(""),
                cause,
                "{text}"
            );
            assert!(
                line == 0 || fault["message"].to_string().contains(&place),
                "{fault}"
            );
            assert_says(
                &case["stderr"].to_string(),
                if tool == "javac" { "Exception" } else { "Error" },
            );
        }
    }
}

#[test]
fn a_program_that_stops_with_a_message_is_told_of_the_flags() {
    if !is_installed("python3") {
        return;
    }
    let text = "import sys\nif sys.argv[1:] != ['8 by 8', '3']: sys.exit('needs SIZE RANK')\nprint('closed')";
    let folder = Folder::empty();
    folder.write("a.py", text);
    let ran = folder.run("check 6 a.py");
    assert_says(&ran.out, "with this message: `needs SIZE RANK`");
    assert_says(&ran.out, "`--args` gives it other arguments");
    assert!(!ran.out.contains("cause") && !ran.out.contains("Any of"));
    let with = |case: &str, args: &str| {
        let mut command = lessons(&format!("check 7 a.py --case {case}"));
        finish(command.current_dir(&folder.0).args(["--args", args]))
    };
    assert_eq!(with("8:c3", "'{rows} by {cols}' {rank}").code, 0);
    let ran = with("8:c3", "");
    assert_says(
        &ran.out,
        "It was given no arguments, and the input `8 8 5 2`. Compare",
    );
    assert_eq!(with("8:c3", "'open").code, 2);
    folder.write("b.py", "input()\ninput()");
    let ran = folder.run("check 6 b.py --input {row}");
    assert!(
        !ran.out.contains("four numbers") && !ran.out.contains("`--input`")
    );
}

#[test]
fn a_random_walk_passes_lesson_4_in_any_order_but_must_reach_a_dead_end() {
    if !is_installed("python3") {
        return;
    }
    let folder = Folder::empty();
    let text = include_str!("assignments/random_walk.py");
    folder.write("class/a.py", text);
    folder.write(
        "class/b.py",
        text.replace("while True", "for _ in range(3)"),
    );
    assert_says(
        &folder.run("check 4 class/a.py --case 8").out,
        "add `--order any`",
    );
    let ran = folder.run("grade 4 class --case 8 --order any");
    assert_says(&ran.out, "a.py,100,1,1,, b.py,0,0,1,stopping-early");
    assert_eq!(folder.run("run 4 --order any").code, 2);
}

#[test]
fn python_that_cannot_be_read_is_told_why_and_where() {
    if !is_installed("python3") {
        return;
    }
    let folder = Folder::empty();
    folder.write("class/a.py", "\n\ndef f(:");
    std::fs::write(
        folder.path("class/b.py"),
        b"\n# Zo\xeb\nprint('closed')",
    )
    .unwrap();
    std::fs::write(
        folder.path("class/c.py"),
        b"# coding: latin-1\n# Zo\xeb\nprint('closed')",
    )
    .unwrap();
    let ran = folder.run("grade 7 class --case 8:a1");
    for part in [
        "a.py\"\", line 3",
        "b.py:2: error: this line is not UTF-8",
        "c.py,100",
    ] {
        assert_says(&ran.out, part);
    }
}

#[test]
fn source_in_another_language_gets_the_form_that_runs_it() {
    for (file, text, command) in [
        ("tour.pl", "print 1;", "-- perl tour.pl"),
        ("tour", "#!/usr/bin/env ruby\nputs 1", "-- ruby tour"),
    ] {
        let ran = check("check 4", &[(file, text)]);
        assert_eq!(ran.code, 2);
        assert_says(&ran.err, command);
    }
}

#[test]
#[cfg(unix)]
fn a_board_or_a_start_of_its_own_is_named_as_that() {
    let check = |options, script: &str| {
        finish(lessons(options).args(["--", "sh", "-c", script, BINARY]))
            .out
    };
    let out = check(
        "check 6",
        r#""$0" tour --size 7 --start $3,$3 --format grid"#,
    );
    assert_says(
        &out,
        "The board is 7x7, and should be 3x4. For a program that ignores the size",
    );
    let out = check(
        "check 6 --case 5",
        r#""$0" run 5 --bare --size 5 --start b1"#,
    );
    assert_says(
        &out,
        "It may choose its start, but must choose one with a tour",
    );
    assert!(!out.contains("should start"));
}

#[test]
fn what_follows_an_answer_is_not_taken_for_it() {
    if !is_installed("python3") {
        return;
    }
    for (options, text, words) in [
        (
            "check 6 --case 4:a4",
            "print('no tour')\n[][0]",
            "It crashed on line 2",
        ),
        (CASE, "input()\nprint('open')\ninput('Press Enter')", "closed"),
        (
            "check 9 --case 3x4:a3",
            "print('2\\nFailed tours: 41')",
            "could be 2 or 41",
        ),
        (
            "check 9 --case 3x4:a3",
            "print('3\\nDEBUG tours before fix: 2')",
            "could be 3 or 2",
        ),
        (
            "check 2 --case 1",
            "print('a1.0')",
            "`a1.0`, whose number is not whole",
        ),
    ] {
        let ran = check(options, &[("a.py", text)]);
        assert_eq!(ran.code, 1);
        assert_says(&ran.out, words);
    }
    let pauses = "input()\nprint('closed')\ninput('Press Enter')";
    assert_eq!(check(CASE, &[("a.py", pauses)]).code, 0);
    let wrong = check(CASE, &[("a.py", &pauses.replace("closed", "open"))]);
    assert!(!wrong.out.contains("EOFError"), "{}", wrong.out);
    assert_says(
        &check("check 4 --input {row}", &[("a.py", "")]).err,
        "not told {cols}",
    );
}
