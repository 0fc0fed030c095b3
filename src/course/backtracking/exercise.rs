use crate::answer::Trail;
use crate::course::Exercise;
use crate::judge::walks::tour_or_none;
use crate::judge::{Case, Finding, Kind, Mistake, Rule, case};

pub const EXERCISE: Exercise = Exercise {
    example: case(3, 4, 0, 0),
    // Each is quick for a plain search in a slow language.
    cases: &[
        case(5, 5, 4, 0),
        case(5, 5, 2, 2),
        case(3, 4, 0, 0),
        case(5, 4, 1, 3),
        // Warnsdorff's rule fails here, however it settles ties.
        case(3, 8, 0, 3),
        case(4, 4, 0, 0),
        case(4, 5, 1, 1),
        case(3, 7, 1, 3),
    ],
    rule: Rule::Tour(judge),
    blanks: &["extend"],
    main: r#"let mut board = Board::new(size);
let choose = |board: &Board, from| best_first(board, from, &clockwise());
if extend(&mut board, start, &choose) {
    print!("{}", visit_lines(&board));
} else {
    println!("no tour");
}"#,
};

/// In a search, these two faults each have one usual cause.
fn judge(case: &Case, trail: Option<&Trail>) -> Vec<Finding> {
    let blame = |finding: Finding| match finding.kind {
        Kind::TourExists => finding.because(Mistake::NotUnmarking),
        Kind::Unfinished => finding.because(Mistake::NoBacktracking),
        _ => finding,
    };
    tour_or_none(case, trail).into_iter().map(blame).collect()
}
