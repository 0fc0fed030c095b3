mod exercise;

use anyhow::Result;

use super::Lesson;
use crate::lessons::board::{Size, Square};
use crate::lessons::destinations::jump;
use crate::lessons::offsets::{Offset, offset_lines, offsets};
use crate::page::{Answer, Axes, Block, Diagram, Role, Slots};
use crate::setup::Setup;

pub static LESSON: Lesson = Lesson {
    title: "How does a knight move?",
    settings: &[],
    ..lesson!("01", "offsets")
};

fn bare(_: &Setup) -> String {
    offset_lines()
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
    let size = Size { rows: 2 * reach + 1, cols: 2 * reach + 1 };
    let knight = Square { row: reach, col: reach };
    let mut diagram = Diagram::new(size, knight)
        .with_axes(Axes::From(knight))
        .put(knight, "N", Role::Knight);
    for &offset in jumps {
        let to = jump(knight, offset);
        diagram = diagram.put(to, "*", Role::Choice).line(
            knight,
            to,
            Role::Choice,
        );
    }
    diagram
        .explain(Role::Knight, "the knight")
        .explain(Role::Choice, "where it lands")
}
