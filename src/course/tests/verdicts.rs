//! Right answers pass in any style, and wrong ones are told what is wrong.

use super::judge;
use super::student::{Bug, CLOCKWISE, Student};
use crate::answer;
use crate::course::COURSE;
use crate::judge::causes::Mistake;
use crate::judge::outcome::{Outcome, blame};
use crate::judge::{Case, Finding, Kind, case};
use crate::setup::Setup;
use crate::words::notation::order_named;

const B1: Case = case(8, 8, 7, 1);

fn findings(lesson: usize, case: Case, text: &str) -> Vec<Finding> {
    judge(COURSE[lesson - 1].exercise.rule, &case, text).unwrap().findings
}

#[track_caller]
fn passes(lesson: usize, case: Case, text: &str) {
    if let Some(fault) =
        findings(lesson, case, text).iter().find(|f| f.is_fault)
    {
        panic!("{}\n{text}", fault.message);
    }
}

fn student(lesson: usize, bug: Bug, case: Case) -> String {
    Student::run(lesson, bug, 3, &case).0.unwrap()
}

/// The first fault of a saved answer, with its cause.
fn fault(lesson: usize, case: Case, text: &str) -> Finding {
    let rule = COURSE[lesson - 1].exercise.rule;
    let mut outcomes =
        [Outcome::new(case, judge(rule, &case, text).unwrap())];
    blame(rule, &mut outcomes, &|_| true);
    assert!(!outcomes[0].passed(), "{text}");
    outcomes[0].judged.findings[0].clone()
}

fn sample(name: &str) -> String {
    let path =
        format!("{}/tests/answers/{name}", env!("CARGO_MANIFEST_DIR"));
    answer::text(&std::fs::read(path).unwrap())
}

#[test]
fn each_lesson_passes_its_own_exercise() {
    for lesson in COURSE {
        for &case in lesson.exercise.cases.iter().chain([&lesson.example]) {
            passes(
                lesson.number,
                case,
                &(lesson.bare)(&Setup::new(case.size, case.start)),
            );
        }
    }
}

#[test]
fn right_walks_in_other_styles_pass() {
    passes(5, case(3, 4, 0, 0), "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2");
    passes(4, B1, &sample("title-then-grid.txt"));
    passes(4, case(8, 8, 0, 0), &sample("from-zero.txt"));
    passes(5, case(6, 6, 0, 0), &sample("boxed.txt"));
    passes(5, case(8, 8, 5, 4), &sample("chess-axes.txt"));
    passes(6, case(5, 5, 2, 2), &sample("pairs-from-one.txt"));
    passes(6, case(4, 4, 0, 0), "Searching...\nSorry, NO SOLUTION exists.");
    passes(6, case(3, 4, 0, 0), "A1 C2 A3 B1 D2 B3 C1 D3 B2 D1 C3 A2");
    passes(6, case(4, 4, 0, 0), "Tour not found");
    passes(4, case(3, 3, 1, 1), "Path: b2");
    passes(4, case(3, 3, 1, 1), "Size (e.g. 8 8 0 0): 0 0 0\n0 1 0\n0 0 0");
    let g1 = case(8, 8, 7, 6);
    passes(
        4,
        g1,
        &format!(
            "{}Unvisited: {:?}",
            student(4, Bug::None, g1),
            [(0, 0); 54]
        ),
    );
    let log = "Moved to (1, 2)\nMoved to (2, 0)\nMoved to (0, 1)\nMoved to (2, 2)\n\
               Moved to (1, 0)\nMoved to (0, 2)\nMoved to (2, 1)\n";
    passes(4, case(3, 3, 0, 0), log);
    passes(4, case(3, 3, 0, 0), &format!("1 4 7\n6 0 2\n3 8 5\n{log}"));
}

#[test]
fn right_lists_in_other_styles_pass() {
    let any = case(8, 8, 0, 0);
    passes(1, any, &format!("The 8 jumps:\n{CLOCKWISE:?}"));
    passes(1, any, &format!("Offsets: {CLOCKWISE:?}"));
    let numbered = CLOCKWISE.iter().enumerate();
    let numbered: String = numbered
        .map(|(n, j)| format!("{n}: dx={:+} dy={:+}\n", j.1, j.0))
        .collect();
    passes(1, any, &numbered);
    passes(
        2,
        case(2, 3, 0, 0),
        "Board 2x3\n| A2 | B2 | C2 |\n| A1 | B1 | C1 |",
    );
    for text in [
        "(2,1) (1,2)",
        "c7 b6",
        "2 3\n3 2",
        "From (0, 0): [1, 2], [2, 1]",
        "2 moves\n1 2\n2 1",
        "(1,2) and (2,1)",
        "Enter 4 numbers (e.g. 8 8 0 0): 1, 2\n2, 1",
        "Knight at 0 0 on 8 x 8\nrow: 1, col: 2\nrow: 2, col: 1\nFound 2 of 8",
        "(0, 0) -> (1, 2)\n(0, 0) -> (2, 1)",
        "(1, 2) down right right\n(2, 1) mostly downwards",
    ] {
        passes(3, any, text);
    }
    for text in [
        "",
        "[]",
        "No moves from (1, 1)",
        "From (1, 1): []",
        "Destinations: 0",
    ] {
        passes(3, case(3, 3, 1, 1), text);
    }
}

#[test]
fn the_order_is_named_and_demanded_only_when_asked_for() {
    let a8 = case(8, 8, 0, 0);
    let sorted = sample("from-zero.txt");
    assert!(findings(4, a8, &sorted)[0].message.contains("sorted"));
    passes(4, Case { order: order_named("sorted"), ..a8 }, &sorted);
    assert_eq!(
        fault(4, Case { order: order_named("clockwise"), ..a8 }, &sorted)
            .kind,
        Kind::NoFixedOrder
    );
    assert_eq!(
        findings(4, B1, &student(5, Bug::None, B1))[0].kind,
        Kind::NoFixedOrder
    );
}

#[test]
fn a_count_that_is_off_by_one_is_only_a_note() {
    let e4 = case(8, 8, 4, 4);
    let notes = |count| {
        let text = format!(
            "{}made {count} moves",
            (COURSE[3].bare)(&Setup::new(e4.size, e4.start))
        );
        passes(4, e4, &text);
        findings(4, e4, &text)
            .iter()
            .any(|f| f.diagnosis.cause() == Some(Mistake::OffByOne))
    };
    assert_eq!([26, 27, 28].map(notes), [false, false, true]);
}

#[test]
fn lesson_7_explains_a_wrong_claim_either_way() {
    let message = |lesson, case, text| {
        findings(lesson, case, text)[0].message.clone()
    };
    let light = case(5, 5, 4, 1);
    assert!(
        message(8, case(9, 9, 0, 0), "no tour").contains("There is a tour")
    );
    assert!(message(6, light, "b1 c3 d5").contains("b1 is light"));
    assert!(message(7, light, "open").contains("b1 is light"));
    assert!(message(7, case(5, 5, 0, 0), "closed").contains("even number"));
    assert!(message(9, light, "56").contains("b1 is light"));
}

#[test]
fn words_and_counts_are_read_among_other_words() {
    let (light, corner) = (case(5, 5, 4, 1), case(6, 5, 0, 0));
    for text in ["NONE", "Best tour on 5x5: none.", "There is no tour"] {
        passes(7, light, text);
    }
    assert!(
        judge(COURSE[6].exercise.rule, &corner, "no closed tour").is_err()
    );
    for text in [
        "4542",
        "Found 4,542 tours in 12 ms",
        "Size 6 5\nTotal: 4542\nTook 3 s",
    ] {
        passes(9, corner, text);
    }
    assert!(
        findings(9, corner, "37568")[1].message.contains("over all starts")
    );
    passes(9, Case { is_start_assumed: true, ..corner }, "37568");
}

#[test]
fn one_answer_is_given_the_cause_that_it_shows() {
    let (a8, e4) = (case(8, 8, 0, 0), case(8, 8, 4, 4));
    for (lesson, case, text, cause) in [
        (4, e4, &*sample("dropped-comma.txt"), Some("jump-table")),
        (
            6,
            case(6, 6, 0, 0),
            &sample("straight-three.txt"),
            Some("sum-to-three"),
        ),
        (3, e4, "f6 g5 g3 f2 d2 c3 c5", Some("jump-never-taken")),
        (3, e4, "2 5\n3 6\n5 6\n6 5", Some("one-sided-abs")),
        (3, a8, "1 2\n2 1\n-1 2\n2 -1", Some("no-edge-test")),
        (3, B1, "5, 0\n5, 2\n6, 3\n8, 3", Some("no-edge-test")),
        (4, a8, "a8 b2 c4 d6", Some("wraps-round")),
        (4, case(8, 8, 4, 7), "h4 a5 c6 e7", Some("wraps-round")),
        (
            6,
            case(3, 4, 0, 0),
            "1 4 7 10\n0 9 2 5\n3 6 11 8",
            Some("finish-test"),
        ),
        (6, a8, &sample("number-twice.txt"), None),
        (6, case(5, 5, 4, 0), "no tour", None),
        (6, case(5, 5, 4, 0), &sample("good-then-bad.txt"), None),
        (6, case(5, 5, 0, 0), &sample("good-then-counting.txt"), None),
        (4, case(3, 3, 1, 1), "1 6 3\n4 0 8\n7 2 5", None),
        (5, B1, &student(4, Bug::None, B1), Some("fixed-order")),
    ] {
        let found = fault(lesson, case, text).diagnosis;
        assert_eq!(
            found.cause().map(Mistake::name),
            cause,
            "{text}\n{found:?}"
        );
    }
}

#[test]
fn the_first_wrong_step_is_named() {
    let twice = fault(6, case(8, 8, 0, 0), &sample("number-twice.txt"));
    assert_eq!(
        twice.message,
        "The number 41 appears twice, and 14 is missing."
    );
    assert_eq!(
        fault(5, B1, &student(5, Bug::TakesMost, B1)).message,
        "Move 1 to 2 goes to c3, which has 7 onward moves, though a3 has only 3."
    );
}

#[test]
fn a_claim_denies_the_tour_itself() {
    let hopeless = case(4, 4, 0, 0);
    let is_claim = |text: &str| {
        judge(COURSE[5].exercise.rule, &hopeless, text)
            .is_ok_and(|judged| judged.passed())
    };
    for text in [
        "No path found",
        "no result",
        "Solution does not exist",
        "This board does not have a solution",
        "Could not find a tour.",
        "IMPOSSIBLE",
        "There isn't a knight's tour from (0, 0)",
        "Tour exists: no",
        "A tour from (0,0) on a 4x4 board is not possible",
        "No complete tour after 2223 steps",
        "no_tour",
        "NO-TOUR",
        "1 0 0 0\n0 0 2 0\n0 0 0 0\n0 0 0 3\nno tour",
        "No tour. The best was:\n1 0 0 0\n0 0 2 0\n0 0 0 0\n0 0 0 3",
    ] {
        assert!(is_claim(text), "{text}");
    }
    for text in [
        "TODO: tour not implemented",
        "tour.txt not found",
        "solution not written",
        "No tour yet",
        "No closed tour",
        "no more tours",
        "The tour is not closed",
        "usage: tour ROWS COLS (no options)",
    ] {
        assert!(!is_claim(text), "{text}");
    }
    let tour = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
    passes(
        6,
        case(3, 4, 0, 0),
        &format!("Greedy: no tour\n{tour}No closed tour"),
    );
    assert_eq!(
        fault(6, case(3, 4, 0, 0), &format!("{tour}no tour")).kind,
        Kind::TourExists
    );
}

#[test]
fn a_known_size_passes_over_whatever_stands_above_the_board() {
    let tour = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
    for above in [
        "3 4 0 0\n",
        "9 9 9 9\n",
        "0 0 0 0\n0 0 0 0\n0 0 0 0\n",
        "1\n2\n3\n",
        "3 4\n0 0\n",
        tour,
    ] {
        passes(6, case(3, 4, 0, 0), &format!("{above}{tour}"));
        passes(6, case(3, 4, 0, 0), &format!("{above}\n{tour}12\n"));
    }
    passes(3, case(8, 8, 0, 0), "8 8 0 0\n1 2\n2 1");
}

#[test]
fn a_count_is_the_number_that_is_labelled_as_one() {
    let read = |text| match answer::read(
        answer::Form::Count { closed: false },
        text,
        B1.expected(),
    ) {
        Ok(answer::Answer::Count(count)) => Some(count),
        _ => None,
    };
    for text in [
        "Tours: 304\nTotal placements: 1735079",
        "1735079 placements, 304 tours",
        "5 5 0 0\n304",
        "Number of tours from (0, 0) is 304",
        "Tour 304:\n1 2 3\nTours = 304, calls = 99",
        "303\n304",
        "There are 304 knight's tours on 5x5",
        "count=304",
        "Open tours: 304\nClosed tours: 0",
    ] {
        assert_eq!(read(text), Some(304), "{text}");
    }
    for text in
        ["304\n1735079", "5 rows and 304 things", "5 5 0 0", "hello"]
    {
        assert_eq!(read(text), None, "{text}");
    }
    for text in ["A closed tour doesn't exist", "closed: impossible"] {
        assert!(judge(COURSE[6].exercise.rule, &B1, text).is_err());
    }
}
