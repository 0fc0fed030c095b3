use crate::course::Exercise;
use crate::judge::mistakes::blind_spot;
use crate::judge::walks::seen_from;
use crate::judge::{Case, Finding, Kind, Mistake, Rule, case};
use crate::lessons::board::{Board, Square};
use crate::lessons::destinations::{destinations, is_jump};
use crate::page::{Diagram, Role};
use crate::words::listed;

pub const EXERCISE: Exercise = Exercise {
    example: case(8, 8, 7, 1),
    cases: &[
        case(8, 8, 4, 4),
        case(8, 8, 2, 2),
        case(8, 8, 0, 0),
        case(8, 8, 7, 7),
        case(8, 8, 6, 1),
        case(4, 7, 2, 5),
        case(7, 4, 5, 2),
        case(3, 3, 1, 1),
    ],
    rule: Rule::Squares(judge),
    blanks: &["jump", "destinations"],
    main: r#"for to in destinations(&Board::new(size), start) {
    println!("{}, {}", to.row, to.col);
}"#,
};

/// With fewer destinations, too many mistakes would explain a missing one.
const ENOUGH_TO_NAME_A_CAUSE: usize = 4;

fn judge(case: &Case, printed: &[Square]) -> Vec<Finding> {
    let right = destinations(&Board::new(case.size), case.start);
    if printed.len() == right.len()
        && right.iter().all(|at| printed.contains(at))
    {
        return Vec::new();
    }
    let mut missing = right.clone();
    missing.retain(|at| !printed.contains(at));
    let extra = printed.iter().copied().find(|at| !right.contains(at));
    let (kind, message) = match extra {
        Some(at) if is_jump(case.start, at) => {
            (Kind::OffBoard, format!("{at} is off the board."))
        }
        Some(at) => (
            Kind::NotAJump,
            format!("{at} is not a jump from {}.", case.start),
        ),
        None if missing.is_empty() => (
            Kind::Repeated,
            "A square is printed more than once.".to_string(),
        ),
        None => {
            (Kind::Missing, format!("The list lacks {}.", listed(&missing)))
        }
    };
    let diagram = Diagram::new(case.size, case.start)
        .counted_from(Square { row: 0, col: 0 })
        .put(case.start, "N", Role::Knight)
        .put_each(printed, Role::Wrong, |_| "x")
        .put_each(&right, Role::Choice, |_| "*")
        .put_each(&missing, Role::Marked, |_| "?")
        .explain(Role::Choice, "printed, and right")
        .explain(Role::Wrong, "printed, but wrong")
        .explain(Role::Marked, "missing");
    let cause = cause(case, printed, extra, right.len());
    vec![Finding::fault(kind, message).because(cause).drawn(diagram)]
}

fn cause(
    case: &Case,
    printed: &[Square],
    extra: Option<Square>,
    expected: usize,
) -> Option<Mistake> {
    let Case { size, start, .. } = *case;
    let is_printed = |squares: Vec<Square>| {
        squares.len() == printed.len()
            && squares.iter().all(|at| printed.contains(at))
    };
    let swapped = case.swapped();
    let mix_ups = [
        (swapped.size, start),
        (size, swapped.start),
        (swapped.size, swapped.start),
    ];
    let fits =
        |(size, start)| is_printed(destinations(&Board::new(size), start));
    if !printed.is_empty() && mix_ups.into_iter().any(fits) {
        return Some(Mistake::Swapped);
    }
    match extra {
        Some(at) if is_jump(start, at) => Some(Mistake::NoEdgeTest),
        Some(at) => Mistake::behind_step(
            i64::from(at.row) - i64::from(start.row),
            i64::from(at.col) - i64::from(start.col),
        ),
        None => {
            let empty = Board::new(size);
            blind_spot(|sees| is_printed(seen_from(&empty, start, sees)))
                .filter(|_| expected >= ENOUGH_TO_NAME_A_CAUSE)
        }
    }
}
