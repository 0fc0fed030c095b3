use crate::answer::PrintedWalk;
use crate::course::{Exercise, Starter};
use crate::judge::model_knight::{Breach, Knight, step};
use crate::judge::preferences::Preferences;
use crate::judge::walk_rules::{board_at, stopped_early};
use crate::judge::{Case, Check, Finding, Kind, Method, Rule, case};
use crate::lessons::board::Square;
use crate::lessons::destinations::jump;
use crate::lessons::naive::{Order, clockwise, first_free, walk};
use crate::page::{Diagram, Role};
use crate::words::counted;
use crate::words::notation::order_name;

pub const EXERCISE: Exercise = Exercise {
    cases: &[
        case(8, 8, 7, 1),
        case(8, 8, 4, 5),
        case(8, 8, 0, 0),
        case(4, 5, 3, 4),
        case(5, 7, 0, 3),
        case(7, 4, 6, 1),
        case(3, 3, 1, 1),
    ],
    rule: Rule {
        check: Check::Walk(
            |case, path, knight| follow(case, path, knight).0,
            judge,
        ),
        method: Method::Walk,
    },
    starter: Starter::Blanks(&["first_free", "walk"]),
    main: r#"let stays = walk(size, start, &clockwise(), |_, _, _| None);
assert!(stays.visited <= 1, "walk must call pick, not first_free");
let board = walk(size, start, &clockwise(), first_free);
print!("{}", visit_lines(&board));"#,
};

pub const CHALLENGE: Exercise = Exercise {
    cases: &[
        case(3, 3, 0, 0),
        // Here some walks fill the board.
        case(3, 4, 0, 0),
        case(4, 5, 0, 0),
        case(7, 4, 0, 0),
        case(8, 8, 0, 0),
        case(6, 9, 0, 0),
    ],
    rule: Rule { check: Check::Map(judge_lengths), method: Method::Walk },
    starter: Starter::Function(
        "pub fn lengths(size: Size) -> Vec<Vec<u32>>",
    ),
    main: r#"for row in lengths(size) {
    println!("{row:?}");
}"#,
};

fn judge_lengths(case: &Case, printed: &PrintedWalk) -> Vec<Finding> {
    let mut lengths = vec![0; case.size.area()];
    for visit in &printed.visits {
        lengths[case.size.index(visit.square)] = visit.number;
    }
    let fault = |start| {
        let board = walk(case.size, start, &clockwise(), first_free);
        let said = lengths[case.size.index(start)];
        let message = format!(
            "It prints {} on {}, but the clockwise walk from there visits {}:",
            if said == 0 {
                "no length above 0".into()
            } else {
                said.to_string()
            },
            case.size.name(start),
            counted(board.visited, "square")
        );
        (said != board.visited as i32).then(|| {
            Finding::fault(Kind::WrongLength, message)
                .drawn(Diagram::of_board(&board))
        })
    };
    Vec::from_iter(case.size.squares().find_map(fault))
}

/// The first breach, and what the moves before it show of the order.
fn follow(
    case: &Case,
    path: &[Square],
    knight: &Knight,
) -> (Option<Breach>, Preferences) {
    let mut shown = Preferences::of(case.order);
    (
        knight.first_breach(case.size, path, |moment| {
            case.is_order_free || shown.learn(moment)
        }),
        shown,
    )
}

fn judge(case: &Case, walk: &PrintedWalk) -> Vec<Finding> {
    let path: Vec<Square> = walk.squares().collect();
    let (breach, shown) = follow(case, &path, &Knight::right());
    vec![match breach {
        None if case.is_order_free => return Vec::new(),
        None => {
            let order = order_name(&shown.order());
            Finding::note(
                Kind::Order,
                format!("On {case}, it fits the jump order {order}."),
            )
        }
        Some(Breach::StoppedEarly) => stopped_early(walk),
        Some(Breach::Choice(place)) => {
            let fault = out_of_order(case, walk, place, &shown.order());
            let offer =
                "If it is meant to choose at random, add `--order any`.";
            let offer = case
                .order
                .is_none()
                .then(|| Finding::note(Kind::Order, offer));
            return [fault].into_iter().chain(offer).collect();
        }
    }]
}

fn out_of_order(
    case: &Case,
    walk: &PrintedWalk,
    place: usize,
    order: &Order,
) -> Finding {
    let (here, next) = (walk.visits[place], walk.visits[place + 1]);
    let board = board_at(walk, place);
    let taken = step(here.square, next.square);
    // An earlier move that had the same two jumps, and chose the other.
    let opposite = (0..place)
        .rev()
        .filter(|_| case.order.is_none())
        .find_map(|earlier| {
            let (from, to) = (
                walk.visits[earlier].square,
                walk.visits[earlier + 1].square,
            );
            let (due, passed) =
                (jump(here.square, step(from, to)), jump(from, taken));
            let is_opposite = passed != to
                && board.is_free(due)
                && board_at(walk, earlier).is_free(passed);
            is_opposite.then_some((earlier, passed, due))
        });
    let first =
        first_free(&board, here.square, order).unwrap_or(next.square);
    let due = opposite.map_or(first, |found| found.2);
    let (other, this_move) = (
        step(here.square, due),
        format!("Move {} to {}", here.number, next.number),
    );
    let message = match (opposite, case.order) {
        (Some((earlier, ..)), _) => format!(
            "Move {} to {} takes the jump {other}, when {taken} is free too. {this_move} has \
             the same two, and takes {taken}. No one order of jumps does both.",
            walk.visits[earlier].number,
            walk.visits[earlier + 1].number
        ),
        (None, order) => format!(
            "{this_move} takes the jump {taken} to {}. {} {other} first, and {} is free.",
            walk.name(next.square),
            order.map_or(
                "No fixed order explains that. The moves before it put"
                    .into(),
                |order| format!("The order {} puts", order_name(&order))
            ),
            walk.name(due),
        ),
    };
    let drawn = |place: usize, passed: Square, role| {
        let (here, next) = (walk.visits[place], walk.visits[place + 1]);
        (walk.drawn(place + 1, here.square))
            .put(here.square, here.number, Role::Knight)
            .put(passed, "*", Role::Choice)
            .put(next.square, next.number, role)
    };
    let mut finding = Finding::fault(Kind::NoFixedOrder, message);
    finding.diagrams.extend(
        opposite.map(|(earlier, passed, _)| {
            drawn(earlier, passed, Role::Chosen)
        }),
    );
    finding.drawn(
        drawn(place, due, Role::Wrong)
            .explain(Role::Wrong, "the square taken")
            .explain(Role::Choice, "free, and passed over"),
    )
}
