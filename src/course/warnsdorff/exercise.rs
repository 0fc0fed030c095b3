use crate::answer::Trail;
use crate::course::Exercise;
use crate::judge::mistakes::Sight;
use crate::judge::walks::{
    Lapse, Moment, board_at, excuse, first_lapse, seen_from, stopped_early,
};
use crate::judge::{Case, Finding, Kind, Mistake, Rule, case};
use crate::lessons::board::{Board, Square};
use crate::lessons::destinations::{destinations, onward_count};
use crate::page::Role;
use crate::words::counted;

pub const EXERCISE: Exercise = Exercise {
    example: case(5, 5, 4, 0),
    cases: &[
        case(8, 8, 7, 1),
        case(8, 8, 5, 4),
        case(8, 8, 0, 0),
        case(12, 12, 11, 11),
        case(5, 7, 0, 2),
        case(7, 4, 6, 1),
        case(3, 3, 1, 1),
    ],
    rule: Rule::Walk(judge),
    blanks: &["fewest_onward"],
    main: r#"let board = walk(size, start, &clockwise(), fewest_onward);
print!("{}", visit_lines(&board));"#,
};

/// Fewer moves could agree with some other rule by chance.
const ENOUGH_TO_SHOW_A_HABIT: usize = 6;

fn judge(_: &Case, trail: &Trail) -> Vec<Finding> {
    let lapse = |sees: Sight| {
        first_lapse(trail, sees, |moment| {
            takes_fewest(moment, |to| {
                seen_from(moment.board, to, sees).len()
            })
        })
    };
    match lapse(&|_, _| true) {
        None => Vec::new(),
        Some(Lapse::StoppedEarly) => {
            vec![stopped_early(trail, excuse(trail, lapse))]
        }
        Some(Lapse::Choice(place)) => {
            let cause = excuse(trail, lapse).or_else(|| other_rule(trail));
            vec![not_fewest(trail, place).because(cause)]
        }
    }
}

/// A common variant passes over a square with no way on, and that is allowed.
fn takes_fewest(moment: &Moment, count: impl Fn(Square) -> usize) -> bool {
    let taken = count(moment.taken);
    moment.choices.iter().map(|&to| count(to)).all(|n| n == 0 || taken <= n)
}

/// The mistaken rule that every move of the walk keeps, if there is one.
fn other_rule(trail: &Trail) -> Option<Mistake> {
    let always = |keeps: &dyn Fn(&Moment) -> bool| {
        let lapse = first_lapse(trail, &|_, _| true, keeps);
        trail.visits.len() >= ENOUGH_TO_SHOW_A_HABIT
            && !matches!(lapse, Some(Lapse::Choice(_)))
    };
    let empty = Board::new(trail.size);
    let takes_most = |moment: &Moment| {
        let count = |to| onward_count(moment.board, to);
        moment.choices.iter().all(|&to| count(to) <= count(moment.taken))
    };
    let counts_the_start = |moment: &Moment| {
        let start = |to| destinations(&empty, to).contains(&trail.start());
        takes_fewest(moment, |to| {
            onward_count(moment.board, to) + usize::from(start(to))
        })
    };
    if always(&|moment| takes_fewest(moment, |to| onward_count(&empty, to)))
    {
        Some(Mistake::CountsIgnoreVisits)
    } else if always(&takes_most) {
        Some(Mistake::MostForFewest)
    } else {
        (trail.first == 0 && always(&counts_the_start))
            .then_some(Mistake::ZeroIsFree)
    }
}

fn not_fewest(trail: &Trail, place: usize) -> Finding {
    let (here, next) = (trail.visits[place], trail.visits[place + 1]);
    let board = board_at(trail, place);
    let count = |to| onward_count(&board, to);
    let choices = destinations(&board, here.square);
    let best = choices.iter().copied().min_by_key(|&to| count(to));
    let best = best.unwrap_or(next.square);
    let message = format!(
        "Move {} to {} goes to {}, which has {}, though {} has only {}.",
        here.number,
        next.number,
        trail.name(next.square),
        counted(count(next.square), "onward move"),
        trail.name(best),
        count(best),
    );
    let diagram = (trail.drawn(place + 1, here.square))
        .put(here.square, here.number, Role::Knight)
        .put_each(&choices, Role::Choice, count)
        .put(best, count(best), Role::Chosen)
        .put(next.square, count(next.square), Role::Wrong)
        .explain(Role::Wrong, "the square taken, with its onward count")
        .explain(Role::Chosen, "the lowest count");
    Finding::fault(Kind::NotFewest, message).drawn(diagram)
}
