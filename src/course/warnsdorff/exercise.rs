use crate::answer::Trail;
use crate::course::Exercise;
use crate::judge::knight::{Knight, Lapse};
use crate::judge::walks::{board_at, stopped_early};
use crate::judge::{Case, Finding, Kind, Rule, case};
use crate::lessons::board::Square;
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
    rule: Rule::Walk(lapse, judge),
    blanks: &["fewest_onward"],
    main: r#"let board = walk(size, start, &clockwise(), fewest_onward);
print!("{}", visit_lines(&board));"#,
};

/// A common variant passes over a square with no way on, and that is allowed.
fn lapse(case: &Case, path: &[Square], knight: &Knight) -> Option<Lapse> {
    knight.first_lapse(case.size, path, |moment| {
        let score = |to| knight.score(moment.board, to);
        let taken = score(moment.taken);
        moment
            .choices
            .iter()
            .map(|&to| score(to))
            .all(|n| n == 0 || taken <= n)
    })
}

fn judge(case: &Case, trail: &Trail) -> Vec<Finding> {
    let path: Vec<Square> = trail.squares().collect();
    Vec::from_iter(lapse(case, &path, &Knight::right()).map(|lapse| {
        match lapse {
            Lapse::StoppedEarly => stopped_early(trail),
            Lapse::Choice(place) => not_fewest(trail, place),
        }
    }))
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
        .explain(Role::Knight, "the knight, with its visit number")
        .explain(Role::Choice, "a choice, with its onward count")
        .explain(Role::Wrong, "the square taken, with its onward count")
        .explain(Role::Chosen, "the lowest count");
    Finding::fault(Kind::NotFewest, message).drawn(diagram)
}
