mod exercise;

use anyhow::Result;

use super::Lesson;
use super::backtracking::search;
use crate::lessons::backtracking::Outcome;
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::{destinations, jump};
use crate::lessons::offsets::{Offset, offset_lines, offsets};
use crate::lessons::warnsdorff::choices;
use crate::page::diagram::KNIGHT;
use crate::page::{Answer, Block, Diagram, Role, Slots};
use crate::setup::Setup;
use exercise::EXERCISE;

pub static LESSON: Lesson = Lesson {
    title: "How does a knight move?",
    settings: &[],
    ..lesson!("01", "offsets")
};

fn bare(_: &Setup) -> String {
    offset_lines()
}

fn open(_: &Setup, slots: &mut Slots) {
    let corner =
        Setup::new(Size { rows: 3, cols: 4 }, Square { row: 0, col: 0 });
    let (outcome, found) = search(&corner, choices);
    let puzzle = Diagram::new(corner.size, corner.start)
        .put(corner.start, KNIGHT, Role::Knight)
        .put_each(
            &destinations(&Board::new(corner.size), corner.start),
            Role::Choice,
            |_| "*",
        )
        .explain(Role::Knight, "the knight, on visit 1")
        .explain(Role::Choice, "where it can jump first");
    let solved = Diagram::of_board(&found.board)
        .titled("One way to do it")
        .explain(Role::Knight, "the knight, on its last visit");
    slots
        .draw("puzzle", [puzzle])
        .ask("solvable", Answer::YesNo(outcome == Outcome::Tour))
        .draw("solved", [solved]);
}

fn run(_: &Setup, slots: &mut Slots) -> Result<()> {
    let example = offsets()[1];
    slots
        .set("example", example.to_string())
        .draw("one_jump", [jumps_round_a_knight(2, &[example])])
        .ask("jumps", Answer::Number(offsets().len() as u64))
        .draw("all_jumps", [jumps_round_a_knight(2, &offsets())])
        .show("printed", Block::Output(offset_lines()));

    let diagram = jumps_round_a_knight(3, &offsets());
    let knight = diagram.focus;
    let three_away: Vec<Square> = (diagram.size.squares())
        .filter(|to| {
            (to.row - knight.row).abs() + (to.col - knight.col).abs() == 3
        })
        .collect();
    let mut impostors = three_away.clone();
    impostors
        .retain(|&to| !offsets().iter().any(|&o| jump(knight, o) == to));
    let diagram = diagram
        .put_each(&impostors, Role::Wrong, |_| "x")
        .explain(Role::Wrong, "three away, but no jump");
    slots
        .ask("shortcut_works", Answer::YesNo(impostors.is_empty()))
        .set("three_away", three_away.len())
        .set("impostors", impostors.len())
        .draw("three_away", [diagram]);
    Ok(())
}

fn jumps_round_a_knight(reach: i32, jumps: &[Offset]) -> Diagram {
    let diagram = Diagram::round_a_knight(reach);
    let knight = diagram.focus;
    let to: Vec<_> = jumps.iter().map(|&by| jump(knight, by)).collect();
    (diagram.put_each(&to, Role::Choice, |_| "*"))
        .jumps(knight, &to, Role::Choice)
        .explain(Role::Knight, "the knight")
        .explain(Role::Choice, "where it lands")
}
