//! `lessons verify`, and `lessons check` on a saved answer.

use crate::common::*;
use serde_json::json;

#[test]
fn the_exit_code_follows_the_verdict() {
    for (file, code) in [
        ("back-to-start", 0),
        ("powershell", 0),
        ("title-then-grid", 1),
        ("number-twice", 1),
        ("short-row", 2),
        ("no-board", 2),
        ("no-such-file", 2),
    ] {
        let ran = run(&format!("verify tests/answers/{file}.txt"));
        assert_eq!(
            (ran.code, ran.err.is_empty()),
            (code, code < 2),
            "{file}"
        );
    }
}

#[test]
fn what_a_learner_is_told() {
    let mut transcript = String::new();
    for args in [
        "verify tests/answers/dropped-comma.txt",
        "verify tests/answers/number-twice.txt",
        "verify tests/answers/several-boards.txt",
        "verify tests/answers/pairs-from-zero.txt",
        "verify tests/answers/short-row.txt",
        "verify tests/answers/no-board.txt",
        "verify tests/answers/boxed.txt --size 8",
        "check 4 tests/answers/from-zero.txt",
        "check 4 tests/answers/boxed.txt",
        "check 5 tests/answers/title-then-grid.txt",
    ] {
        let ran = run(args);
        transcript +=
            &format!("$ lessons {args}\n{}{}\n", ran.out, ran.err);
    }
    snapshot!("findings", transcript);
}

#[test]
fn json_for_graders() {
    let report =
        run("verify tests/answers/straight-three.txt --format json").json();
    assert_eq!(
        ["verdict", "rows", "cols", "visited"]
            .map(|key| report[key].clone()),
        [json!("invalid"), json!(6), json!(6), json!(36)]
    );
    assert_eq!(report["findings"][0]["cause"], "sum-to-three");

    let report =
        run("check 5 tests/answers/chess-axes.txt --format json").json();
    assert_eq!(
        (&report["lesson"], &report["passed"]),
        (&json!(5), &json!(true))
    );
    assert_eq!(report["cases"][0]["start"], json!([5, 4]));
    assert_eq!(run("check 1 --format json").json()["passed"], true);
}

#[test]
fn the_case_comes_from_the_options_then_the_file_then_the_lesson() {
    let checked = |args: &str, answer: &str| piped(args, &output(answer));
    let on_5x6 = "run 4 --bare --size 5x6 --start c3";
    assert_says(&checked("check 4 -", on_5x6).out, "pass 5x6 from c3");
    assert_says(
        &checked("check 4 - --start a1", on_5x6).out,
        "FAIL 5x6 from a1",
    );
    assert_says(
        &checked("check 3 -", "run 3 --bare").out,
        "pass 8x8 from e4",
    );
    assert_says(
        &checked("check 2 -", "run 2 --bare --size 3x30").out,
        "pass 3x30",
    );
    assert_says(&piped("check 4 -", "b1 c3 d5").out, "FAIL 8x8 from b1");
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((128 << 20) + 1).unwrap();
    let ran = finish(lessons("verify").arg(file.path()));
    assert_eq!(ran.code, 2);
    assert_says(&ran.err, "limit of 128 MiB");
}

#[test]
fn what_is_no_answer_does_not_pass() {
    for (args, text) in [
        ("check 8 -", "0"),
        ("check 8 -", "1"),
        ("check 2 -", "a1"),
        (
            "check 7 -",
            "#include <stdio.h>\nint main() { puts(\"no tour\"); }",
        ),
        ("check 6 - --size 4", "TODO: tour not implemented"),
    ] {
        assert_ne!(piped(args, text).code, 0, "{text}");
    }
    assert_says(&output("check 3"), "no work of yours");
}
