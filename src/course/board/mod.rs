mod exercise;

use anyhow::Result;

use super::Lesson;
use crate::lessons::board::{
    Board, Size, Square, file_letters, name_lines,
};
use crate::lessons::destinations::destinations;
use crate::page::{Answer, Axes, Block, Diagram, Role, Slots, Table};
use crate::setup::Setup;
use crate::words::counted;

pub static LESSON: Lesson = Lesson {
    title: "How do we store a board?",
    default_start: "f6",
    ..lesson!("02", "board")
};

fn bare(setup: &Setup) -> String {
    name_lines(setup.size)
}

fn run(setup: &Setup, slots: &mut Slots) -> Result<()> {
    let Setup { size, start, .. } = *setup;
    let numbered = Diagram::new(size, start)
        .with_axes(Axes::From(Square { row: 0, col: 0 }));
    let index = size.index(start);
    let indices = (numbered.clone())
        .label_all(|square| size.index(square))
        .put(start, index, Role::Knight);
    let names = Diagram::new(size, start)
        .label_all(|square| size.name(square))
        .put(start, size.name(start), Role::Knight);
    slots
        .set("pair", start.to_string())
        .set("row", start.row)
        .set("col", start.col)
        .draw("place", [numbered.put(start, "N", Role::Knight)])
        .ask("index", Answer::Number(index as u64))
        .draw("indices", [indices])
        .set("back", size.square(index).to_string())
        .draw("names", [names])
        .show("spellings", spellings(size, start))
        .set("column_26", file_letters(26))
        .draw("visits", [first_visits(size, start)]);

    let beyond = Square { row: 0, col: size.cols };
    slots
        .set("beyond", beyond.to_string())
        .set("beyond_index", size.index(beyond))
        .ask("caught", Answer::YesNo(size.index(beyond) >= size.area()))
        .set("wrapped", size.square(size.index(beyond)).to_string());
    Ok(())
}

fn spellings(size: Size, start: Square) -> Block {
    let mut indices = vec![0, size.index(start), size.area() - 1];
    indices.dedup();
    let spell = |index: usize| {
        let square = size.square(index);
        vec![index.to_string(), square.to_string(), size.name(square)]
    };
    Block::Table(Table {
        head: vec!["Index", "(row, col)", "Name"],
        rows: indices.into_iter().map(spell).collect(),
    })
}

fn first_visits(size: Size, start: Square) -> Diagram {
    let mut board = Board::new(size);
    let mut here = start;
    board.mark(here);
    for _ in 0..2 {
        if let Some(&next) = destinations(&board, here).first() {
            here = next;
            board.mark(here);
        }
    }
    Diagram::of_walk(&board, here)
        .titled(format!("After {} to mark", counted(board.visited, "call")))
        .explain(Role::Knight, "the knight, on the latest visit")
}
