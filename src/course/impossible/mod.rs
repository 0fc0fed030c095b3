mod exercise;

use anyhow::{Context, Result};

use super::Lesson;
use super::backtracking::{SMALL_BOARD, search};
use super::destinations::one_jump_from;
use crate::judge::case;
use crate::lessons::backtracking::{Progress, Search, best_first};
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::destinations;
use crate::lessons::growing::tour;
use crate::lessons::impossible::{
    Best, Obstacle, against_closed_tour, against_tour, best_tour, is_dark,
    is_inner,
};
use crate::lessons::naive::clockwise;
use crate::lessons::warnsdorff::choices;
use crate::page::diagram::last_square;
use crate::page::{Answer, Diagram, Role, Scene, Slots};
use crate::setup::Setup;
use crate::tries::Outing;
use crate::words::listed;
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
    colours(slots);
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
    let example =
        against_tour(Size { rows: 9, cols: 4 }, Square { row: 0, col: 1 });
    slots
        .set("best", best_tour(size, start).to_string())
        .ask("example", Answer::YesNo(example.is_none()))
        .draw("map", [map]);
    Ok(())
}

fn letter(size: Size, square: Square) -> &'static str {
    if is_dark(size, square) { "D" } else { "L" }
}

/// The start that cost lesson 6 so much, and a walk that lacks just one square.
fn open(_: &Setup, slots: &mut Slots) {
    let Setup { size, start, budget, .. } =
        Setup::nearest(SMALL_BOARD, "b1");
    let mut search = Search::new(size, start, budget);
    let choose =
        |board: &Board, here| best_first(board, here, &clockwise());
    while (search.board.visited as usize) < size.area() - 1
        && matches!(search.step(&choose), Progress::Did(_))
    {}
    let mut outing = Outing::new(&search.board, 19);
    outing.remark = with_colours;
    slots.pose("run_out", outing);
}

fn with_colours(board: &Board, _: Scene) -> Scene {
    let (size, here) = (board.size, last_square(board));
    let free: Vec<_> =
        size.squares().filter(|&at| board.is_free(at)).collect();
    let dark = free.iter().filter(|&&at| is_dark(size, at)).count();
    let choices = destinations(board, here);
    let diagram = Diagram::of_walk(board, here)
        .put_each(&free, Role::Plain, |at| letter(size, at))
        .pick_out(&choices, Role::Choice)
        .explain(Role::Knight, "the knight")
        .explain(Role::Choice, "a choice");
    let colour = if is_dark(size, here) { "dark" } else { "light" };
    let outlook = match (choices.len(), free.len()) {
        (0, 1) => " The light squares have run out.",
        (0, _) => " It is stuck. Undo, and try another way.",
        _ => "",
    };
    let words = format!(
        "The knight is on a {colour} square. Still free: {dark} dark and {} light.{outlook}",
        free.len() - dark
    );
    Scene::new(diagram, words)
}

fn colours(slots: &mut Slots) {
    let (size, middle) = (SMALL_BOARD, Square { row: 2, col: 2 });
    let jumps = Diagram::new(size, middle)
        .label_all(|at| letter(size, at))
        .pick_out(&[middle], Role::Knight)
        .pick_out(&destinations(&Board::new(size), middle), Role::Choice)
        .explain(Role::Knight, "the knight, on a dark square")
        .explain(Role::Choice, "its destinations, all light");
    let dark = size.squares().filter(|&at| is_dark(size, at)).count();
    let odd_visits = (1..=size.area()).step_by(2).count();
    slots
        .draw("jumps", [jumps])
        .set("small_area", size.area())
        .ask("odd_visits", Answer::Number(odd_visits as u64))
        .set("dark", dark)
        .set("light", size.area() - dark);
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
        .put_each(&outer, Role::Heat(2), kind)
        .put_each(&inner, Role::Heat(0), kind)
        .pick_out(&[knight], Role::Knight)
        .explain(Role::Heat(2), "outer")
        .explain(Role::Heat(0), "inner");
    let ending = (stripes.clone().pick_out(&reach, Role::Choice))
        .explain(Role::Knight, "the knight")
        .explain(Role::Choice, "a destination");
    let words = "All are inner. The other outer row is three away, so no jump joins two outer squares.";
    let turn = |visit: usize| {
        [
            visit.to_string(),
            ["outer", "inner"][visit % 2].into(),
            ["light", "dark"][visit % 2].into(),
        ]
    };
    let turns: Vec<_> = (1..=4).map(turn).collect();
    let outer_colours = || {
        turns.iter().filter(|turn| turn[1] == "outer").map(|turn| &turn[2])
    };
    let is_dark = |at: &Square| is_dark(size, *at);
    let start = inner.iter().copied().find(is_dark).unwrap_or(knight);
    let lost = Vec::from_iter(outer.iter().copied().filter(is_dark));
    let missed = Diagram::new(size, start)
        .label_all(|at| letter(size, at))
        .pick_out(&[start], Role::Knight)
        .pick_out(&lost, Role::Wrong)
        .explain(Role::Knight, "a dark, inner start")
        .explain(Role::Wrong, "dark and outer: never visited");
    slots
        .draw("missed", [missed])
        .pose("outer", one_jump_from(stripes, knight).then(ending, words))
        .ask(
            "reaches_both",
            Answer::YesNo(outer_colours().min() != outer_colours().max()),
        )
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
