use anyhow::Result;

use super::{Exercise, Lesson, Starter};
use crate::answer::squares::NameRows;
use crate::judge::{Case, Finding, Kind, Rule, case};
use crate::lessons::board::{
    Board, Size, Square, file_letters, name_lines,
};
use crate::lessons::destinations::destinations;
use crate::page::diagram::KNIGHT;
use crate::page::{Answer, Diagram, Role, Slots};
use crate::setup::Setup;
use crate::words::counted;

pub static LESSON: Lesson = Lesson {
    title: "How do we store a board?",
    default_start: "f6",
    example: case(2, 3, 0, 0),
    ..lesson!("02", "board")
};

fn bare(setup: &Setup) -> String {
    name_lines(setup.size)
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

pub const EXERCISE: Exercise = Exercise {
    cases: &[
        case(8, 8, 0, 0),
        case(3, 5, 0, 0),
        case(12, 2, 0, 0),
        case(1, 1, 0, 0),
        case(2, 28, 0, 0),
    ],
    rule: Rule::Names(judge),
    starter: Starter::Blanks(&["square", "name"]),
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
