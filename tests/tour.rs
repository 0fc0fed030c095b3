//! `lessons tour`.

use crate::common::*;
use serde_json::json;

#[test]
fn verify_reads_back_every_format() {
    for (size, rows, cols, closed) in [
        ("1", 1, 1, ""),
        ("3x4", 3, 4, ""),
        ("4x3", 4, 3, ""),
        ("8", 8, 8, "--closed"),
        ("25", 25, 25, ""),
        ("3x800", 3, 800, "--closed"),
        ("400x5", 400, 5, "--closed"),
    ] {
        for format in
            ["board", "board --color always", "grid", "moves", "json"]
        {
            let tour = output(&format!(
                "tour --size {size} {closed} --format {format}"
            ));
            // So small a board is never assumed.
            let told = if rows < 3 { "--size 1" } else { "" };
            let report =
                piped(&format!("verify --format json {told}"), &tour)
                    .json();
            let verdict = if closed.is_empty() { "open" } else { "closed" };
            assert_eq!(
                ["verdict", "rows", "cols"].map(|key| report[key].clone()),
                [json!(verdict), json!(rows), json!(cols)],
                "{size} as {format}"
            );
        }
    }
}

#[test]
fn json_and_moves_tell_the_same_tour() {
    let tour =
        run("tour --size 5x6 --start c3 --closed --format json").json();
    assert_eq!(
        [&tour["start"], &tour["closed"]],
        [&json!("c3"), &json!(true)]
    );
    let name = |square: &serde_json::Value| {
        let [row, col] = [0, 1].map(|n| square[n].as_u64().unwrap() as u8);
        format!("{}{}\n", char::from(b'a' + col), 5 - row)
    };
    let names: String =
        tour["moves"].as_array().unwrap().iter().map(name).collect();
    assert_eq!(
        names,
        output("tour --size 5x6 --start c3 --closed --format moves")
    );
}

#[test]
fn a_long_strip_has_every_name_once() {
    let moves = output("tour --size 3x40000 --format moves");
    let names: std::collections::HashSet<&str> = moves.lines().collect();
    assert_eq!((moves.lines().count(), names.len()), (120_000, 120_000));
}

#[test]
fn the_svg_has_a_line_for_each_jump() {
    let svg = output("tour --size 6 --closed --format svg");
    assert!(
        svg.starts_with("<svg") && svg.contains("A closed tour of 6x6")
    );
    assert_eq!(svg.matches("class=\"line ").count(), 36);
    assert_eq!(piped("verify", &svg).code, 2);
    assert_eq!(run("tour --size 201 --format svg").code, 2);
}

#[test]
fn a_board_too_large_to_draw_is_summarised() {
    let ran = run("tour --size 30");
    assert_eq!(
        (ran.code, &ran.out),
        (0, &output("tour --size 30 --format summary"))
    );
    assert_says(&ran.out, "900 squares, walked and verified");
    assert_says(&ran.err, "too large to draw");
}

#[test]
fn a_refusal_gives_the_reason_and_a_start_that_works() {
    let mut transcript = output("tour --size 5x6 --closed");
    for args in [
        "--size 1x5",
        "--size 2x9",
        "--size 3",
        "--size 4",
        "--size 9999 --start b1",
        "--size 4x9 --start c2",
        "--size 3x7 --start d2",
        "--size 5 --closed",
        "--size 5 --start b1 --closed",
        "--size 9x4 --closed",
        "--size 3x8 --closed",
    ] {
        let ran = run(&format!("tour {args}"));
        assert_eq!((ran.code, ran.out.as_str()), (1, ""), "{args}");
        transcript += &format!("$ lessons tour {args}\n{}", ran.err);
    }
    snapshot!("tours", transcript);
}
