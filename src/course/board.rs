use anyhow::Result;

use super::{Exercise, Lesson};
use crate::answer::squares::NameRows;
use crate::judge::{Case, Finding, Kind, Rule, case};
use crate::lessons::board::{
    Board, Size, Square, file_letters, name_lines,
};
use crate::lessons::destinations::destinations;
use crate::page::{Answer, Block, Diagram, Role, Slots, Table};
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
    let numbered =
        Diagram::new(size, start).counted_from(Square { row: 0, col: 0 });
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
        let Some(&next) = destinations(&board, here).first() else { break };
        here = next;
        board.mark(here);
    }
    Diagram::of_walk(&board, here)
        .titled(format!("After {} to mark", counted(board.visited, "call")))
        .explain(Role::Knight, "the knight, on the latest visit")
}

pub const EXERCISE: Exercise = Exercise {
    example: case(2, 3, 0, 0),
    cases: &[
        case(8, 8, 0, 0),
        case(3, 5, 0, 0),
        case(12, 2, 0, 0),
        case(1, 1, 0, 0),
        case(2, 28, 0, 0),
    ],
    rule: Rule::Names(judge),
    blanks: &["square", "name"],
    main: r#"print!("{}", name_lines(size));"#,
};

fn judge(case: &Case, found: &NameRows) -> Vec<Finding> {
    let size = case.size;
    let printed = |at: Square| {
        let Square { row: rank, col: file } = found.names[size.index(at)];
        format!("{}{rank}", file_letters(file))
    };
    if (found.rows, found.cols)
        != (size.rows as usize, Some(size.cols as usize))
    {
        let mut message = format!(
            "There should be {} with {} on each. There are {} on {}.",
            counted(size.rows, "line"),
            counted(size.cols, "name"),
            counted(found.names.len(), "name"),
            counted(found.rows, "line"),
        );
        if size.cols > 26 {
            message += " After file z come aa, ab and so on.";
        }
        return vec![Finding::fault(Kind::WrongSize, message)];
    }
    let Some(wrong) =
        size.squares().find(|&at| printed(at) != size.name(at))
    else {
        return Vec::new();
    };
    let mut message = format!(
        "The square at {wrong} is named {}, and should be {}.",
        printed(wrong),
        size.name(wrong)
    );
    let mirrored =
        |at: Square| Square { row: size.rows - 1 - at.row, ..at };
    if size.squares().all(|at| printed(at) == size.name(mirrored(at))) {
        message +=
            " The board is upside down: rank 1 belongs at the bottom.";
    }
    let diagram = Diagram::new(size, wrong).label_all(printed).put(
        wrong,
        printed(wrong),
        Role::Wrong,
    );
    vec![Finding::fault(Kind::WrongName, message).drawn(diagram)]
}
