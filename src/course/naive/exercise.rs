use super::jump_number;
use crate::answer::PrintedWalk;
use crate::course::{Exercise, Starter};
use crate::judge::model_knight::{Breach, Knight, Moment};
use crate::judge::walk_rules::{board_at, stopped_early};
use crate::judge::{Case, Check, Finding, Kind, Method, Rule, case};
use crate::lessons::board::Square;
use crate::lessons::destinations::{destinations, is_jump};
use crate::lessons::naive::{Order, clockwise, first_free, walk};
use crate::lessons::offsets::offsets;
use crate::page::{Diagram, Role};
use crate::words::counted;
use crate::words::notation::order_name;

pub const EXERCISE: Exercise = Exercise {
    cases: &[
        case(8, 8, 7, 1),
        case(8, 8, 4, 5),
        case(8, 8, 0, 0),
        case(5, 5, 4, 4),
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
            "It prints {said} on {}, but the clockwise walk from there visits {}:",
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
                format!("It fits the jump order {order}."),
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
    let due = first_free(&board, here.square, order).unwrap_or(next.square);
    let offset = |to| clockwise()[jump_number(here.square, to)];
    let reason = match case.order {
        Some(order) => format!("The order {} puts", order_name(&order)),
        None => {
            "No fixed order explains that. The moves so far fit an order \
                 that puts"
                .to_string()
        }
    };
    let message = format!(
        "Move {} to {} takes the jump {} to {}. {reason} {} first, and {} is \
         free.",
        here.number,
        next.number,
        offset(next.square),
        walk.name(next.square),
        offset(due),
        walk.name(due),
    );
    let diagram = (walk.drawn(place + 1, here.square))
        .put(here.square, here.number, Role::Knight)
        .put_each(&destinations(&board, here.square), Role::Choice, |_| "*")
        .put(due, "*", Role::Chosen)
        .put(next.square, next.number, Role::Wrong)
        .explain(Role::Wrong, "the square taken")
        .explain(Role::Chosen, "the first free square");
    Finding::fault(Kind::NoFixedOrder, message).drawn(diagram)
}

/// What is known of an order: `before[a][b]` if jump a is tried before b.
#[derive(Default)]
struct Preferences {
    before: [[bool; 8]; 8],
}

impl Preferences {
    fn of(order: Option<Order>) -> Preferences {
        let mut known = Preferences::default();
        let Some(order) = order else { return known };
        let place = clockwise().map(|o| order.iter().position(|&p| p == o));
        for (a, row) in known.before.iter_mut().enumerate() {
            *row = place.map(|other| place[a] < other);
        }
        known
    }

    /// The jump taken comes before every other that was free. False if that
    /// contradicts what is known.
    fn learn(&mut self, moment: &Moment) -> bool {
        let number = |&to: &Square| jump_number(moment.here, to);
        let taken = number(&moment.taken);
        // A wrong table's odd steps have no jump number, and show nothing.
        if !is_jump(moment.here, moment.taken) {
            return true;
        }
        let jumps =
            moment.choices.iter().filter(|&&to| is_jump(moment.here, to));
        let others = jumps.map(number).filter(|&n| n != taken);
        if others.clone().any(|other| self.before[other][taken]) {
            return false;
        }
        for other in others {
            // All that is ahead of `taken` is ahead of all behind `other`.
            let mut behind = self.before[other];
            behind[other] = true;
            for (a, row) in self.before.iter_mut().enumerate() {
                if a == taken || row[taken] {
                    *row = std::array::from_fn(|b| row[b] || behind[b]);
                }
            }
        }
        true
    }

    /// An order that agrees with all of it: one with a name, if one does.
    fn order(&self) -> Order {
        let agrees = |order: &Order| {
            let whole = Preferences::of(Some(*order)).before;
            (0..64)
                .all(|n| whole[n / 8][n % 8] || !self.before[n / 8][n % 8])
        };
        let mut numbers = [0, 1, 2, 3, 4, 5, 6, 7];
        numbers
            .sort_by_key(|&b| self.before.iter().filter(|a| a[b]).count());
        let named = [clockwise(), offsets()].into_iter().find(agrees);
        named.unwrap_or(numbers.map(|number| clockwise()[number]))
    }
}
