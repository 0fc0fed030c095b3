mod exercise;

use std::collections::HashSet;

use anyhow::{Context, Result};

use super::Lesson;
use super::backtracking::{SMALL_BOARD, search};
use super::warnsdorff::warnsdorff_walk;
use crate::judge::case;
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::destinations;
use crate::lessons::growing::tour;
use crate::lessons::impossible::{
    Best, Obstacle, against_closed_tour, against_tour, best_tour, is_dark,
    is_inner,
};
use crate::lessons::warnsdorff::choices;
use crate::page::diagram::last_square;
use crate::page::{Answer, Diagram, Role, Slots};
use crate::setup::Setup;
use crate::words::listed;
use crate::words::reasons::why_not;
use exercise::EXERCISE;

pub static LESSON: Lesson = Lesson {
    title: "When is there no tour at all?",
    default_size: SMALL_BOARD,
    default_start: "b1",
    example: case(5, 5, 4, 1),
    challenge: Some(exercise::CHALLENGE),
    ..lesson!("07", "impossible")
};

fn bare(setup: &Setup) -> String {
    format!("{}\n", best_tour(setup.size, setup.start))
}

fn run(setup: &Setup, slots: &mut Slots) -> Result<()> {
    let b1 = Setup::nearest(SMALL_BOARD, "b1");
    slots.set("placements", search(&b1, choices).1.placements);
    obstacles(slots);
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
fn open(_: &Setup, slots: &mut Slots) {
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

    let a1 = Setup::nearest(size, "a1");
    let toured = Diagram::of_board(&warnsdorff_walk(&a1))
        .titled("A tour from a1")
        .explain(Role::Knight, "its last visit");
    let dark = size.squares().filter(|&at| is_dark(size, at)).count();
    let odd_visits = (1..=size.area()).step_by(2).count();
    slots
        .draw("jumps", [jumps])
        .set("small_area", size.area())
        .ask("odd_visits", Answer::Number(odd_visits as u64))
        .set("dark", dark)
        .set("light", size.area() - dark)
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
    let stripes = stripes
        .explain(Role::Heat(2), "outer")
        .explain(Role::Heat(0), "inner")
        .explain(Role::Knight, "the knight, on an outer square")
        .explain(Role::Choice, "its destinations");
    let colours = Diagram::new(size, knight)
        .titled("Dark and light")
        .label_all(|at| letter(size, at));
    let turn = |visit: usize| {
        [
            visit.to_string(),
            ["outer", "inner"][visit % 2].into(),
            ["light", "dark"][visit % 2].into(),
        ]
    };
    let turns: Vec<_> = (1..=4).map(turn).collect();
    let outer_colours: HashSet<_> = turns
        .iter()
        .filter(|turn| turn[1] == "outer")
        .map(|turn| &turn[2])
        .collect();
    slots
        .draw("stripes", [stripes, colours])
        .ask("outer_colours", Answer::Number(outer_colours.len() as u64))
        .table("turns", ["Visit", "Row", "Colour"], turns);
}

/// The small exceptions are found by asking the code about each small board.
fn obstacles(slots: &mut Slots) {
    let boards = || {
        (3..=4).flat_map(|rows| {
            (rows..=12).map(move |cols| Size { rows, cols })
        })
    };
    let is_small = |found| found == Some(Obstacle::SmallBoard);
    let cramped = boards()
        .filter(|&size| is_small(against_tour(size, size.square(0))));
    let unclosed =
        boards().filter(|&size| is_small(against_closed_tour(size)));
    let mut rows = vec![
        [
            "1 or 2 rows, except 1x1".into(),
            "any".into(),
            "no room to turn".into(),
        ],
        ["an odd area".into(), "row + col is odd".into(), "colours".into()],
        [
            "4 rows".into(),
            "the middle two rows".into(),
            "outer and inner".into(),
        ],
        [
            "3x4".into(),
            "the middle two columns".into(),
            "outer and inner".into(),
        ],
        [listed(cramped), "any".into(), "every walk fails".into()],
    ];
    for size in boards() {
        let starts = size.squares().filter(|&at| {
            against_tour(size, at) == Some(Obstacle::SmallBoardStart)
        });
        let starts = listed(starts).replace(" and ", " or ");
        if !starts.is_empty() {
            rows.push([
                size.to_string(),
                starts,
                "every walk fails".into(),
            ]);
        }
    }
    let unclosed = listed(unclosed);
    let closed = [
        ["an odd area", "colours"],
        ["4 rows, or 3x4", "outer and inner"],
        [&unclosed, "every walk fails"],
    ];
    slots
        .table("obstacles", ["No tour on", "From the start", "Why"], rows)
        .table("closed_obstacles", ["No closed tour on", "Why"], closed);
}
