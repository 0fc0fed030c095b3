//! Wrong answers get the right diagnosis, and right answers pass.

use super::student::{CLOCKWISE, Student, naive, warnsdorff};
use crate::answer;
use crate::course::COURSE;
use crate::judge::{Case, Finding, Kind, Mistake, case, judge};
use crate::lessons::offsets::Offset;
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

#[track_caller]
fn cause(lesson: usize, case: Case, text: &str) -> Option<Mistake> {
    let findings = findings(lesson, case, text);
    assert!(
        findings.first().is_some_and(|f| f.is_fault),
        "passed:\n{text}"
    );
    findings[0].cause
}

fn sample(name: &str) -> String {
    let path =
        format!("{}/tests/answers/{name}", env!("CARGO_MANIFEST_DIR"));
    answer::text(&std::fs::read(path).unwrap())
}

#[test]
fn each_lesson_passes_its_own_exercise() {
    for lesson in COURSE {
        for &case in
            lesson.exercise.cases.iter().chain([&lesson.exercise.example])
        {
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
    let backwards: Vec<_> = CLOCKWISE.into_iter().rev().collect();
    let skips_dead_ends = |free, _| if free == 0 { 9 } else { free as i32 };
    for &case in COURSE[3].exercise.cases {
        passes(
            4,
            case,
            &Student { jumps: backwards.clone(), ..naive() }.print(case),
        );
        passes(
            5,
            case,
            &Student { jumps: backwards.clone(), ..warnsdorff() }
                .print(case),
        );
        passes(
            5,
            case,
            &Student { score: skips_dead_ends, ..warnsdorff() }.print(case),
        );
    }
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
        &format!("{}Unvisited: {:?}", naive().print(g1), [(0, 0); 54]),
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
        cause(4, Case { order: order_named("clockwise"), ..a8 }, &sorted),
        None
    );
    assert_eq!(
        findings(4, B1, &warnsdorff().print(B1))[0].kind,
        Kind::NoFixedOrder
    );
}

#[test]
fn not_unmarking() {
    let a1 = case(5, 5, 4, 0);
    assert_eq!(cause(6, a1, "no tour"), Some(Mistake::NotUnmarking));
    let twice = findings(6, case(8, 8, 0, 0), &sample("number-twice.txt"));
    assert_eq!(
        twice[0].message,
        "The number 41 appears twice, and 14 is missing."
    );
    assert_eq!(twice[0].cause, Some(Mistake::NotUnmarking));
}

#[test]
fn never_rewinding() {
    let trap = case(3, 8, 0, 3);
    assert_eq!(
        cause(6, trap, &warnsdorff().print(trap)),
        Some(Mistake::NoBacktracking)
    );
}

#[test]
fn zero_for_both_start_and_free() {
    let text = Student { start_number: 0, ..naive() }.print(B1);
    assert_eq!(cause(4, B1, &text), Some(Mistake::ZeroIsFree));
    assert_eq!(cause(4, B1, "b1 c3 b1 a3"), Some(Mistake::ZeroIsFree));
}

#[test]
fn a_count_that_is_off_by_one_is_only_a_note() {
    let e4 = case(8, 8, 4, 4);
    let notes = |count| {
        let text = format!("{}made {count} moves", naive().print(e4));
        passes(4, e4, &text);
        findings(4, e4, &text)
            .iter()
            .any(|f| f.cause == Some(Mistake::OffByOne))
    };
    assert_eq!([26, 27, 28].map(notes), [false, false, true]);
}

#[test]
fn a_wrong_jump_table() {
    let comma = findings(4, case(8, 8, 4, 4), &sample("dropped-comma.txt"));
    assert!(
        comma[0].message.contains("Move 6 to 7")
            && comma[0].message.contains("(0, -4)")
    );
    assert_eq!(comma[0].cause, Some(Mistake::DroppedComma));
    let straight = sample("straight-three.txt");
    assert_eq!(
        cause(6, case(6, 6, 0, 0), &straight),
        Some(Mistake::SumToThree)
    );
    assert_eq!(cause(1, B1, "0 3\n1 2"), Some(Mistake::SumToThree));

    let never =
        Some(Mistake::JumpNeverTaken(Offset { rows: -2, cols: -1 }));
    let seven = Student { jumps: CLOCKWISE[..7].into(), ..naive() };
    assert_eq!(cause(4, B1, &seven.print(B1)), never);
    assert_eq!(cause(1, B1, &format!("{:?}", &CLOCKWISE[..7])), never);
    assert_eq!(cause(3, case(8, 8, 4, 4), "f6 g5 g3 f2 d2 c3 c5"), never);
}

#[test]
fn more_than_zero_for_at_least_zero() {
    for (lesson, student) in [(4, naive()), (5, warnsdorff())] {
        let text = Student { lowest_index: 1, ..student }.print(B1);
        assert_eq!(cause(lesson, B1, &text), Some(Mistake::EdgeLeftOut));
    }
    assert_eq!(
        cause(3, case(8, 8, 2, 2), "1 4\n3 4\n4 1\n4 3"),
        Some(Mistake::EdgeLeftOut)
    );
}

#[test]
fn rows_and_columns_swapped() {
    let wide = case(5, 7, 0, 3);
    assert_eq!(
        cause(4, wide, &naive().print(wide.swapped())),
        Some(Mistake::Swapped)
    );
    assert_eq!(
        cause(4, B1, &naive().print(B1.swapped())),
        Some(Mistake::Swapped)
    );
    assert_eq!(
        cause(2, case(2, 3, 0, 0), "a3 b3\na2 b2\na1 b1"),
        Some(Mistake::Swapped)
    );
    assert_eq!(
        cause(3, case(4, 7, 2, 5), "1 3\n3 3"),
        Some(Mistake::Swapped)
    );
}

#[test]
fn abs_round_one_term_only() {
    assert_eq!(
        cause(3, case(8, 8, 4, 4), "2 5\n3 6\n5 6\n6 5"),
        Some(Mistake::OneSidedAbs)
    );
}

#[test]
fn no_test_for_the_edge() {
    assert_eq!(
        cause(3, case(8, 8, 0, 0), "1 2\n2 1\n-1 2\n2 -1"),
        Some(Mistake::NoEdgeTest)
    );
}

#[test]
fn wrong_onward_counts() {
    let with = |score| Student { score, ..naive() }.print(B1);
    assert_eq!(
        cause(5, B1, &with(|_, all| all as i32)),
        Some(Mistake::CountsIgnoreVisits)
    );
    let most = findings(5, B1, &with(|free, _| -(free as i32)));
    assert_eq!(most[0].cause, Some(Mistake::MostForFewest));
    assert_eq!(
        most[0].message,
        "Move 1 to 2 goes to c3, which has 7 onward moves, though a3 has only 3."
    );
    assert_eq!(cause(5, B1, &naive().print(B1)), None);
}

#[test]
fn stopping_early() {
    for (lesson, student) in [(4, naive()), (5, warnsdorff())] {
        let text = Student { most_moves: 30, ..student }.print(B1);
        assert_eq!(cause(lesson, B1, &text), Some(Mistake::StoppingEarly));
    }
}

#[test]
fn an_index_that_wraps_round() {
    assert_eq!(
        cause(4, case(8, 8, 0, 0), "a8 b2 c4 d6"),
        Some(Mistake::WrapsRound)
    );
    assert_eq!(
        cause(4, case(8, 8, 4, 7), "h4 a5 c6 e7"),
        Some(Mistake::WrapsRound)
    );
}

#[test]
fn no_cause_is_named_without_evidence() {
    assert_eq!(cause(4, case(3, 3, 1, 1), "1 6 3\n4 0 8\n7 2 5"), None);
    assert_eq!(cause(4, case(3, 3, 0, 0), "1 2 0\n1 2 0\n1 2 0"), None);
}

#[test]
fn a_stray_square_in_prose_is_still_wrong() {
    assert_eq!(
        cause(3, B1, "5, 0\n5, 2\n6, 3\nAlso 8, 3"),
        Some(Mistake::NoEdgeTest)
    );
}

#[test]
fn lesson_7_explains_a_wrong_claim_either_way() {
    let message = |lesson, case, text| {
        findings(lesson, case, text)[0].message.clone()
    };
    let light = case(5, 5, 4, 1);
    assert!(
        message(8, case(9, 9, 0, 0), "no tour")
            .contains("none of lesson 7's obstacles")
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
        findings(9, corner, "37568")[0]
            .message
            .contains("from every start")
    );
    passes(9, Case { is_start_assumed: true, ..corner }, "37568");
}
