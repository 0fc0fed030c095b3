use crate::answer::PrintedWalk;
use crate::course::{Exercise, Starter};
use crate::judge::model_knight::{Breach, Knight};
use crate::judge::walk_rules::{board_at, stopped_early};
use crate::judge::{Case, Check, Finding, Kind, Method, Rule, case};
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::{destinations, onward_count};
use crate::page::Role;
use crate::page::diagram::onward;
use crate::words::counted;

pub const EXERCISE: Exercise = Exercise {
    cases: &[
        case(8, 8, 7, 1),
        case(8, 8, 5, 4),
        case(8, 8, 0, 0),
        case(12, 12, 11, 11),
        case(5, 7, 0, 2),
        case(7, 4, 6, 1),
        case(3, 3, 1, 1),
    ],
    rule: Rule { check: Check::Walk(breach, judge), method: Method::Walk },
    starter: Starter::Blanks(&["fewest_onward"]),
    main: r#"let board = walk(size, start, &clockwise(), fewest_onward);
print!("{}", visit_lines(&board));"#,
};

pub const CHALLENGE: Exercise = Exercise {
    cases: &[
        case(8, 8, 5, 4),
        case(8, 8, 7, 1),
        case(12, 12, 3, 4),
        case(20, 20, 0, 0),
        case(6, 9, 2, 3),
        case(9, 6, 4, 1),
    ],
    rule: Rule {
        check: Check::Walk(roth_breach, judge_roth),
        method: Method::Walk,
    },
    starter: Starter::Function(
        "pub fn farthest_of_fewest(board: &Board, here: Square, order: &Order) -> Option<Square>",
    ),
    main: r#"let board = walk(size, start, &clockwise(), farthest_of_fewest);
print!("{}", visit_lines(&board));"#,
};

/// A choice with the same onward count as the one taken, and farther out.
fn farther(board: &Board, here: Square, taken: Square) -> Option<Square> {
    let Size { rows, cols } = board.size;
    let distance = |at: Square| {
        i64::from(2 * at.row + 1 - rows).pow(2)
            + i64::from(2 * at.col + 1 - cols).pow(2)
    };
    let is_better = |&to: &Square| {
        onward_count(board, to) == onward_count(board, taken)
            && distance(to) > distance(taken)
    };
    destinations(board, here).into_iter().find(is_better)
}

fn roth_breach(
    case: &Case,
    path: &[Square],
    knight: &Knight,
) -> Option<Breach> {
    breach(case, path, knight).or_else(|| {
        knight.first_breach(case.size, path, |moment| {
            farther(moment.board, moment.here, moment.taken).is_none()
        })
    })
}

fn judge_roth(case: &Case, walk: &PrintedWalk) -> Vec<Finding> {
    let (path, faults): (Vec<Square>, _) =
        (walk.squares().collect(), judge(case, walk));
    let (Some(Breach::Choice(place)), []) =
        (roth_breach(case, &path, &Knight::right()), &faults[..])
    else {
        return faults;
    };
    let (board, taken) = (board_at(walk, place), path[place + 1]);
    let better = farther(&board, path[place], taken).unwrap_or(taken);
    let message = format!(
        "From visit {}, it goes to {}. {} has the same onward count, and is farther from the centre.",
        walk.visits[place].number,
        walk.name(taken),
        walk.name(better),
    );
    let diagram = walk
        .drawn(place + 1, path[place])
        .pick_out(&path[place..=place], Role::Knight)
        .put(taken, onward(&board, taken), Role::Wrong)
        .put(better, onward(&board, better), Role::Chosen)
        .explain(Role::Wrong, "the square taken")
        .explain(Role::Chosen, "farther from the centre");
    vec![Finding::fault(Kind::NotFarthest, message).drawn(diagram)]
}

/// A common variant passes over a square with no way on, and that is allowed.
fn breach(case: &Case, path: &[Square], knight: &Knight) -> Option<Breach> {
    knight.first_breach(case.size, path, |moment| {
        let score = |to| knight.score(moment.board, to);
        let taken = score(moment.taken);
        moment
            .choices
            .iter()
            .map(|&to| score(to))
            .all(|n| n == 0 || taken <= n)
    })
}

fn judge(case: &Case, walk: &PrintedWalk) -> Vec<Finding> {
    let path: Vec<Square> = walk.squares().collect();
    Vec::from_iter(breach(case, &path, &Knight::right()).map(|breach| {
        match breach {
            Breach::StoppedEarly => stopped_early(walk),
            Breach::Choice(place) => not_fewest(walk, place),
        }
    }))
}

fn not_fewest(walk: &PrintedWalk, place: usize) -> Finding {
    let (here, next) = (walk.visits[place], walk.visits[place + 1]);
    let board = board_at(walk, place);
    let count = |to| onward_count(&board, to);
    let choices = destinations(&board, here.square);
    let best = choices.iter().copied().min_by_key(|&to| count(to));
    let best = best.unwrap_or(next.square);
    let message = format!(
        "Move {} to {} goes to {}, which has {}, though {} has only {}.",
        here.number,
        next.number,
        walk.name(next.square),
        counted(count(next.square), "onward move"),
        walk.name(best),
        count(best),
    );
    let diagram = (walk.drawn(place + 1, here.square))
        .put(here.square, here.number, Role::Knight)
        .put_each(&choices, Role::Choice, |to| onward(&board, to))
        .pick_out(&[best], Role::Chosen)
        .pick_out(&[next.square], Role::Wrong)
        .explain(Role::Knight, "the knight, with its visit number")
        .explain(Role::Choice, "a choice, with its onward count")
        .explain(Role::Wrong, "the square taken, with its onward count")
        .explain(Role::Chosen, "the lowest count");
    Finding::fault(Kind::NotFewest, message).drawn(diagram)
}
