mod exercise;

use anyhow::Result;

use super::Lesson;
use crate::judge::case;
use crate::lessons::board::{Board, Size, Square, name_lines};
use crate::lessons::destinations::destinations;
use crate::page::diagram::KNIGHT;
use crate::page::{Answer, Diagram, Role, Slots};
use crate::setup::Setup;
use crate::words::counted;
use crate::words::notation::file_letters;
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

fn open(setup: &Setup, slots: &mut Slots) {
    let Setup { size, start, .. } = *setup;
    let numbered = Diagram::new(size, start).counted_from(size.square(0));
    let indices = numbered
        .clone()
        .label_all(|square| size.index(square))
        .pick_out(&[start], Role::Knight);
    slots
        .set("pair", start.to_string())
        .set("row", start.row)
        .set("col", start.col)
        .draw("place", [numbered.put(start, KNIGHT, Role::Knight)])
        .ask("index", Answer::Number(size.index(start) as u64))
        .draw(
            "indices",
            [indices
                .titled("The index of each square")
                .explain(Role::Knight, "the knight's square")],
        );
}

fn run(setup: &Setup, slots: &mut Slots) -> Result<()> {
    let Setup { size, start, .. } = *setup;
    let names = Diagram::new(size, start)
        .label_all(|square| size.name(square))
        .pick_out(&[start], Role::Knight)
        .explain(Role::Knight, "the knight's square");
    let file = |col: i32| [col.to_string(), file_letters(col)];
    let beyond = Square { row: 0, col: size.cols };
    slots
        .set("back", size.square(size.index(start)).to_string())
        .draw("names", [names])
        .table("files", ["Column", "File"], [0, 25, 26, 27, 52].map(file))
        .draw("visits", [first_visits(size, start)])
        .set("beyond", beyond.to_string())
        .set("beyond_index", size.index(beyond))
        .ask(
            "slips_through",
            Answer::YesNo(size.index(beyond) < size.area()),
        )
        .set("wrapped", size.square(size.index(beyond)).to_string());
    Ok(())
}

fn first_visits(size: Size, start: Square) -> Diagram {
    let mut board = Board::new(size);
    let mut here = start;
    board.mark(here);
    for _ in 0..2 {
        let Some(&next) = destinations(&board, here).first() else { break };
        here = next;
        board.mark(here);
    }
    Diagram::of_walk(&board, here)
        .titled(format!("After {} to mark", counted(board.visited, "call")))
        .explain(Role::Knight, "the knight, on the latest visit")
}
