mod exercise;

use anyhow::Result;

use super::Lesson;
use crate::judge::case;
use crate::lessons::board::{Board, Size, Square, name_lines};
use crate::lessons::destinations::destinations;
use crate::page::diagram::KNIGHT;
use crate::page::{Answer, Diagram, Role, Scene, Slots};
use crate::setup::Setup;
use crate::tries::{Quiz, Stage};
use crate::words::counted;
use exercise::EXERCISE;

pub static LESSON: Lesson = Lesson {
    title: "How do we store a board?",
    default_start: "f6",
    example: case(2, 3, 0, 0),
    challenge: Some(exercise::CHALLENGE),
    ..lesson!("02", "board")
};

fn bare(&Setup { size, .. }: &Setup) -> String {
    if size.cols <= 26 {
        return name_lines(size);
    }
    // Files past z are the challenge, so the lesson's code has none.
    let names: Vec<_> = size.squares().map(|at| size.name(at)).collect();
    names
        .chunks(size.cols as usize)
        .map(|row| row.join(" ") + "\n")
        .collect()
}

/// With rows and columns for labels, as a program counts them.
fn numbered(size: Size, focus: Square) -> Diagram {
    Diagram::new(size, focus).counted_from(size.square(0))
}

fn open(&Setup { size, start, .. }: &Setup, slots: &mut Slots) {
    let place = numbered(size, start).put(start, KNIGHT, Role::Knight);
    slots
        .set("pair", start.to_string())
        .set("row", start.row)
        .set("col", start.col)
        .draw("place", [place.explain(Role::Knight, "the knight")])
        .ask("index", Answer::Number(size.index(start) as u64));
}

fn run(
    &Setup { size, start, .. }: &Setup,
    slots: &mut Slots,
) -> Result<()> {
    let other = Square { row: size.rows * 2 / 3, col: size.cols * 3 / 8 };
    let index = size.index(other);
    let found = format!(
        "{index} holds {} of {}, with {} left over. So it is {}.",
        counted(other.row, "whole row"),
        size.cols,
        other.col,
        size.square(index)
    );
    let beyond = Square { row: 0, col: size.cols };
    let wrapped = size.square(size.index(beyond));
    let slipped = format!(
        "Its index is {}, which belongs to {wrapped}. The knight would leave by the right \
         edge and come back on the left, with no error.",
        size.index(beyond)
    );
    let visits = first_visits(size, start);
    let picture = Diagram::of_board(&visits)
        .explain(Role::Knight, "the knight, on the latest visit");
    slots
        .set("other_index", index)
        .pose("find", find(size, other, found))
        .set("beyond", beyond.to_string())
        .pose("wrap", find(size, wrapped, slipped))
        .ask("name", Answer::Square(size, start))
        .set(
            "upside_down",
            size.name(Square { row: size.rows - 1 - start.row, ..start }),
        )
        .draw("visits", [picture])
        .ask(
            "free",
            Answer::Number(
                size.squares().filter(|&at| visits.is_free(at)).count()
                    as u64,
            ),
        );
    Ok(())
}

/// A square to find on an empty board. Every index is shown afterwards.
fn find(size: Size, wanted: Square, ending: String) -> Quiz {
    let empty = numbered(size, wanted);
    let indices = (empty.clone().label_all(|at| size.index(at)))
        .pick_out(&[wanted], Role::Chosen)
        .explain(Role::Chosen, "that index");
    let scene = Scene::new(
        empty,
        "Rows are down the side, and columns along the bottom.",
    );
    let why_not = move |at: Square| {
        format!(
            "{at} has index {} * {} + {} = {}.",
            at.row,
            size.cols,
            at.col,
            size.index(at)
        )
    };
    Stage::new(scene, [wanted], why_not).then(indices, ending)
}

fn first_visits(size: Size, start: Square) -> Board {
    let mut board = Board::new(size);
    let mut here = start;
    board.mark(here);
    for _ in 0..2 {
        let Some(&next) = destinations(&board, here).first() else { break };
        here = next;
        board.mark(here);
    }
    board
}
