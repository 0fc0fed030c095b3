use anyhow::{Context, Result};

use super::backtracking::{SMALL_BOARD, search};
use super::warnsdorff::warnsdorff_walk;
use super::{Exercise, Lesson};
use crate::judge::{Case, Finding, Kind, Rule, case};
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::destinations;
use crate::lessons::growing::tour;
use crate::lessons::impossible::{
    Best, against_closed_tour, best_tour, is_dark, is_inner,
};
use crate::lessons::warnsdorff::choices;
use crate::page::diagram::last_square;
use crate::page::{Answer, Diagram, Role, Slots};
use crate::setup::Setup;
use crate::words::reasons::why_not;

pub static LESSON: Lesson = Lesson {
    title: "When is there no tour at all?",
    default_size: SMALL_BOARD,
    default_start: "b1",
    ..lesson!("07", "impossible")
};

fn bare(setup: &Setup) -> String {
    format!("{}\n", best_tour(setup.size, setup.start))
}

fn run(setup: &Setup, slots: &mut Slots) -> Result<()> {
    colours(slots);
    closed_tours(slots)?;
    four_rows(slots);

    let Setup { size, start, .. } = *setup;
    let mut map =
        Diagram::new(size, start).titled("The best tour from each start");
    for square in map.squares() {
        map = match best_tour(size, square) {
            Best::Closed => map.put(square, "C", Role::Heat(3)),
            Best::Open => map.put(square, "O", Role::Heat(1)),
            Best::None => map.put(square, "x", Role::Marked),
        };
    }
    let map = map
        .explain(Role::Heat(3), "closed")
        .explain(Role::Heat(1), "open")
        .explain(Role::Marked, "none");
    let reason =
        why_not(size, start, false).or_else(|| why_not(size, start, true));
    slots
        .set("best", best_tour(size, start).to_string())
        .set("reason", reason.unwrap_or_default())
        .draw("map", [map]);
    Ok(())
}

fn letter(size: Size, square: Square) -> &'static str {
    if is_dark(size, square) { "D" } else { "L" }
}

/// The board that cost lesson 6 so much.
fn colours(slots: &mut Slots) {
    let size = SMALL_BOARD;
    let middle = Square { row: 2, col: 2 };
    let reach = destinations(&Board::new(size), middle);
    let colours =
        Diagram::new(size, middle).label_all(|at| letter(size, at));
    let jumps = (colours.clone())
        .put(middle, letter(size, middle), Role::Knight)
        .put_each(&reach, Role::Choice, |at| letter(size, at))
        .explain(Role::Knight, "the knight, on a dark square")
        .explain(Role::Choice, "its destinations, all light");

    let [a1, b1] = ["a1", "b1"].map(|at| Setup::nearest(size, at));
    let toured =
        Diagram::of_board(&warnsdorff_walk(&a1)).titled("A tour from a1");
    let dark = size.squares().filter(|&at| is_dark(size, at)).count();
    let odd_visits = (1..=size.area()).step_by(2).count();
    slots
        .draw("jumps", [jumps])
        .set("small_area", size.area())
        .ask("odd_visits", Answer::Number(odd_visits as u64))
        .set("dark", dark)
        .set("light", size.area() - dark)
        .set("placements", search(&b1, choices).1.placements)
        .draw("count", [colours.titled("Dark and light"), toured]);
}

fn closed_tours(slots: &mut Slots) -> Result<()> {
    let Setup { size, start, .. } =
        Setup::nearest(Size { rows: 6, cols: 6 }, "a1");
    let board =
        tour(size, start, true).context("no closed tour")?.numbered();
    let end = last_square(&board);
    let diagram = Diagram::of_walk(&board, end)
        .titled(format!("A closed tour of {size}"))
        .jumps(end, &[start], Role::Chosen)
        .explain(Role::Knight, "the end, one jump from the start");
    let can_close = against_closed_tour(SMALL_BOARD).is_none();
    slots
        .draw("closed", [diagram])
        .ask("can_close", Answer::YesNo(can_close));
    Ok(())
}

fn four_rows(slots: &mut Slots) {
    let size = Size { rows: 4, cols: 6 };
    let knight = Square { row: 0, col: 2 };
    let (inner, outer): (Vec<_>, Vec<_>) =
        size.squares().partition(|&at| is_inner(size, at));
    let reach = destinations(&Board::new(size), knight);
    let kind = |at| if is_inner(size, at) { "i" } else { "o" };
    let stripes = Diagram::new(size, knight)
        .titled("Outer and inner")
        .put_each(&outer, Role::Heat(2), kind)
        .put_each(&inner, Role::Heat(0), kind)
        .put(knight, kind(knight), Role::Knight)
        .put_each(&reach, Role::Choice, kind);
    let colours = Diagram::new(size, knight)
        .titled("Outer colours")
        .put_each(&outer, Role::Plain, |at| letter(size, at));
    slots.draw("stripes", [stripes, colours]).set("outer", outer.len());
}

pub const EXERCISE: Exercise = Exercise {
    example: case(5, 5, 4, 1),
    cases: &[
        case(8, 8, 7, 1),
        case(5, 5, 4, 0),
        case(5, 5, 4, 1),
        case(101, 99, 50, 49),
        case(4, 50, 0, 7),
        case(4, 50, 2, 7),
        case(9, 4, 0, 1),
        case(1, 1, 0, 0),
        case(2, 40, 0, 0),
        case(6, 3, 0, 0),
        case(4, 4, 0, 0),
        case(3, 4, 1, 0),
        case(3, 7, 1, 3),
        case(8, 3, 5, 1),
        case(3, 8, 1, 2),
        case(3, 8, 1, 3),
        case(3, 4, 0, 1),
        case(3, 3, 0, 0),
        case(3, 5, 0, 0),
        case(1, 5, 0, 0),
        case(3, 10, 1, 4),
    ],
    rule: Rule::Word(&["closed", "open", "none"], judge),
    blanks: &["against_tour", "against_closed_tour"],
    main: r#"println!("{}", best_tour(size, start));"#,
};

fn judge(case: &Case, word: &str) -> Vec<Finding> {
    let best = best_tour(case.size, case.start);
    if word == best.to_string() {
        return Vec::new();
    }
    let reason = match why_not(case.size, case.start, best == Best::Open) {
        Some(reason) if best == Best::None || word == "closed" => reason,
        _ if best == Best::Open => {
            "Nothing rules out a tour from this start.".into()
        }
        _ => "Nothing rules out a closed tour of this board.".into(),
    };
    let message =
        format!("It says {word}, and the answer is {best}. {reason}");
    vec![Finding::fault(Kind::WrongWord, message)]
}
