//! The lessons as a reader meets them.

use crate::common::*;

#[test]
fn each_lesson_matches_its_snapshot() {
    for name in lesson_names() {
        let text = output(&format!("run {name}"));
        assert!(text.contains("Predict: ") && text.contains("Answer: "));
        assert!(text.lines().all(|line| line.chars().count() <= 80));
        snapshot!(name, text);
    }
}

#[test]
fn check_uses_those_snapshots() {
    let report = output("check");
    assert_says(&report, "against the shipped snapshots");
    assert_eq!(report.matches("  same  ").count(), lesson_names().len());
}

#[test]
fn the_syllabus() {
    assert_eq!(output(""), output("list"));
    snapshot!("list", output("list"));
}

#[test]
fn an_odd_board() {
    snapshot!("naive_on_3x7", output("run 4 --size 3x7 --start c2"));
}

#[test]
fn in_colour() {
    let text = output("run 3 --step 4 --color always");
    snapshot!("destinations_in_colour", text.replace('\x1b', "␛"));
}

#[test]
fn every_spelling_of_a_request_gives_the_same_result() {
    let expected =
        output("run 4 --bare --size 5x6 --start b1 --order 01234567");
    for args in [
        "run 04 --bare --size 5X6 --start B1",
        "run naive --bare --size 5×6 --start 4,1 --order clockwise",
        "run Naive --bare --size 5x6 --start (4,1)",
    ] {
        assert_eq!(output(args), expected);
    }
}

#[test]
fn a_default_start_moves_onto_a_small_board() {
    assert_eq!(output("run 3 --bare --size 3"), "1, 0\n2, 1\n");
}

#[test]
fn code_prints_the_file_itself() {
    let file = include_str!("../lessons/03_destinations/code.rs");
    assert_eq!(output("code 3"), file);
    let file = include_str!("../lessons/03_destinations/code.py");
    assert_eq!(output("code 3 --lang python"), file);
}

#[test]
fn the_python_edition_shows_no_rust() {
    let signs = [
        "Rust", "rust", "pub ", "fn ", "&mut", "Some(", "Vec", "///", "!a",
        "=> {",
    ];
    for name in lesson_names() {
        let text = output(&format!("run {name} --lang python"));
        assert!(text.contains("    def "), "{name}");
        assert!(
            text.lines().all(|line| line.chars().count() <= 80),
            "{text}"
        );
        assert_eq!(
            signs.iter().find(|&sign| text.contains(sign)),
            None,
            "{name}"
        );
        let bare =
            |lang| output(&format!("run {name} --bare --lang {lang}"));
        assert_eq!(bare("python"), bare("rust"));
    }
    snapshot!(
        "backtracking_in_python",
        output("run 6 --step 3 --lang python")
    );
}

#[test]
fn the_rule_is_blamed_only_where_a_tour_exists() {
    let hopeless = output("run 5 --size 5 --start b1");
    assert_says(&hopeless, "It is not to blame");
    assert_says(&hopeless, " of the 13.");
    assert_says(&output("run 5 --start e3"), "A tour from here does exist");
}

#[test]
fn every_suggested_run_works() {
    let mut tried = 0;
    for name in lesson_names() {
        let text = output(&format!("run {name}"));
        for piece in unwrapped(&text).split('`').skip(1).step_by(2) {
            let is_runnable = piece.starts_with("lessons run")
                || piece.starts_with("lessons tour --size 10x");
            if is_runnable {
                output(&piece["lessons".len()..]);
                tried += 1;
            }
        }
    }
    assert!(tried > 10);
}

#[test]
fn a_million_squares_overflow_no_stack() {
    let grid = output("run 6 --bare --size 4x250000 --budget 1500000");
    assert!(grid.starts_with("gave up"));
    assert_says(&output("run 5 --size 1000"), "take a sample");
}
