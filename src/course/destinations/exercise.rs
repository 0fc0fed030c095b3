use crate::course::{Exercise, Starter};
use crate::judge::{Case, Check, Finding, Kind, Method, Rule, case};
use crate::lessons::board::{Board, Square};
use crate::lessons::destinations::destinations;
use crate::page::diagram::KNIGHT;
use crate::page::{Diagram, Role};
use crate::words::listed;

pub const EXERCISE: Exercise = Exercise {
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
    rule: Rule {
        check: Check::Squares(|case, printed| {
            judge(
                case,
                printed,
                &destinations(&Board::new(case.size), case.start),
                "a jump",
            )
        }),
        method: Method::OneJump,
    },
    starter: Starter::Blanks(&["jump", "destinations"]),
    main: r#"for to in destinations(&Board::new(size), start) {
    println!("{}, {}", to.row, to.col);
}"#,
};

pub const CHALLENGE: Exercise = Exercise {
    cases: &[
        case(8, 8, 4, 4),
        case(8, 8, 7, 0),
        case(3, 3, 0, 0),
        case(4, 7, 2, 5),
        case(7, 4, 6, 1),
        case(3, 3, 1, 1),
    ],
    rule: Rule {
        check: Check::Squares(|case, printed| {
            judge(case, printed, &two_jumps_away(case), "two jumps")
        }),
        method: Method::OneJump,
    },
    starter: Starter::Function(
        "pub fn two_jumps_away(board: &Board, start: Square) -> Vec<Square>",
    ),
    main: r#"for to in two_jumps_away(&Board::new(size), start) {
    println!("{}, {}", to.row, to.col);
}"#,
};

fn two_jumps_away(&Case { size, start, .. }: &Case) -> Vec<Square> {
    let empty = Board::new(size);
    let near = destinations(&empty, start).into_iter();
    let mut found: Vec<_> = near
        .flat_map(|at| destinations(&empty, at))
        .filter(|&at| at != start)
        .collect();
    found.sort_by_key(|&at| size.index(at));
    found.dedup();
    found
}

fn judge(
    case: &Case,
    printed: &[Square],
    right: &[Square],
    distance: &str,
) -> Vec<Finding> {
    if printed.len() == right.len()
        && right.iter().all(|at| printed.contains(at))
    {
        return Vec::new();
    }
    let mut missing = right.to_vec();
    missing.retain(|at| !printed.contains(at));
    let extra = printed.iter().copied().find(|at| !right.contains(at));
    let (kind, message) = match extra {
        Some(at) if at == case.start => {
            (Kind::NotAJump, format!("{at} is the start itself."))
        }
        Some(at) if !case.size.contains(at) => {
            let mut off = printed.to_vec();
            off.retain(|&at| !case.size.contains(at));
            off.truncate(8);
            let verb = if off == [at] { "is" } else { "are" };
            (
                Kind::OffBoard,
                format!("{} {verb} off the board.", listed(off)),
            )
        }
        Some(at) => (
            Kind::NotAJump,
            format!("{at} is not {distance} from {}.", case.start),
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
        .put(case.start, KNIGHT, Role::Knight)
        .put_each(printed, Role::Wrong, |_| "x")
        .put_each(right, Role::Choice, |_| "*")
        .put_each(&missing, Role::Marked, |_| "?")
        .explain(Role::Choice, "printed, and right")
        .explain(Role::Wrong, "printed, but wrong")
        .explain(Role::Marked, "missing");
    vec![Finding::fault(kind, message).drawn(diagram)]
}
