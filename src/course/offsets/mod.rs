mod exercise;

use anyhow::Result;

use super::Lesson;
use super::backtracking::search;
use crate::lessons::board::{Size, Square};
use crate::lessons::destinations::{is_jump, jump};
use crate::lessons::offsets::{Offset, offset_lines, offsets};
use crate::lessons::warnsdorff::choices;
use crate::page::diagram::KNIGHT;
use crate::page::{Answer, Diagram, Role, Scene, Slots};
use crate::setup::Setup;
use crate::tries::{Outing, Quiz, Stage};
use crate::words::directions;
use exercise::EXERCISE;

pub static LESSON: Lesson = Lesson {
    title: "How does a knight move?",
    settings: &[],
    ..lesson!("01", "offsets")
};

/// Just large enough for every jump from its middle.
const BOARD: Size = Size { rows: 5, cols: 5 };
const MIDDLE: Square = Square { row: 2, col: 2 };

fn bare(_: &Setup) -> String {
    offset_lines()
}

fn open(_: &Setup, slots: &mut Slots) {
    let corner = Setup::nearest(Size { rows: 3, cols: 4 }, "a3");
    slots.pose("tour", Outing::new(&search(&corner, choices).1.board, 1));
}

fn run(_: &Setup, slots: &mut Slots) -> Result<()> {
    let (example, asked) = (offsets()[1], offsets()[4]);
    let landing = Stage::new(
        Scene::new(with(&[]), "Rows first, then columns."),
        [landed(asked)],
        |to| {
            format!(
                "That is {}: {}.",
                offset_to(to),
                directions(offset_to(to))
            )
        },
    );
    let landings = Stage::new(
        Scene::new(with(&[]), "Any order will do."),
        offsets().map(landed),
        |to| {
            format!(
                "That is {}, but a jump is a 1 and a 2, with any signs.",
                offset_to(to)
            )
        },
    );
    let all = "The long leg can point four ways, and the short leg can then turn left or right.";
    slots
        .set("example", example.to_string())
        .draw("one_jump", [with(&[example]).counted_from(MIDDLE)])
        .set("asked", asked.to_string())
        .pose(
            "landing",
            landing.then(
                with(&[asked]),
                format!("{asked} is {}.", directions(asked)),
            ),
        )
        .pose("landings", landings.then(with(&offsets()), all))
        .set("jumps", offsets().len())
        .pose("typo", typo());
    shortcut(slots);
    Ok(())
}

fn landed(offset: Offset) -> Square {
    jump(MIDDLE, offset)
}

fn offset_to(to: Square) -> Offset {
    Offset { rows: to.row - MIDDLE.row, cols: to.col - MIDDLE.col }
}

fn with(jumps: &[Offset]) -> Diagram {
    let to: Vec<_> = jumps.iter().map(|&by| landed(by)).collect();
    Diagram::new(BOARD, MIDDLE)
        .put(MIDDLE, KNIGHT, Role::Knight)
        .put_each(&to, Role::Choice, |_| "*")
        .jumps(MIDDLE, &to, Role::Choice)
        .explain(Role::Knight, "the knight")
        .explain(Role::Choice, "where it lands")
}

fn typo() -> Quiz {
    let (mut table, lost) = (offsets(), offsets()[6]);
    table[6].cols *= -1;
    let lines = table
        .chunks(2)
        .map(|two| format!("{:9} {}", two[0].to_string(), two[1]));
    let scene = Scene::new(
        with(&[]).beside(lines),
        "Their table is with the board.",
    );
    let stage =
        Stage::new(scene, [landed(lost)], |to| match is_jump(MIDDLE, to) {
            true => format!(
                "That is {}, which is in their table.",
                offset_to(to)
            ),
            false => format!(
                "That is {}, which no knight can do.",
                offset_to(to)
            ),
        });
    let ending = with(&table)
        .put(landed(lost), "x", Role::Marked)
        .explain(Role::Marked, "never reached");
    stage.then(ending, format!("They have {} twice, and no {lost}. Nothing crashes, so check your table by eye.", table[6]))
}

fn shortcut(slots: &mut Slots) {
    let diagram = Diagram::round_a_knight(3);
    let knight = diagram.focus;
    let (jumps, impostors): (Vec<_>, Vec<_>) = (diagram.size.squares())
        .filter(|to| {
            to.row.abs_diff(knight.row) + to.col.abs_diff(knight.col) == 3
        })
        .partition(|&to| is_jump(knight, to));
    let diagram = diagram
        .put_each(&jumps, Role::Choice, |_| "*")
        .put_each(&impostors, Role::Wrong, |_| "x")
        .explain(Role::Knight, "the knight")
        .explain(Role::Choice, "a jump")
        .explain(Role::Wrong, "adds up to 3, but no jump");
    let Offset { rows, cols } = offsets()[0];
    slots
        .ask("shortcut_works", Answer::YesNo(impostors.is_empty()))
        .set("impostors", impostors.len())
        .draw("three_away", [diagram])
        .ask(
            "product",
            Answer::Number((rows * cols).unsigned_abs().into()),
        );
}
