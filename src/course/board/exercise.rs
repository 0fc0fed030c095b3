use crate::course::Exercise;
use crate::judge::{Case, Finding, Kind, Mistake, Rule, case};
use crate::lessons::board::{Size, Square};
use crate::page::{Diagram, Role};
use crate::words::counted;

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

fn judge(case: &Case, rows: &[Vec<String>]) -> Vec<Finding> {
    let size = case.size;
    let printed = |at: Square| &rows[at.row as usize][at.col as usize];
    let has_shape = |size: Size| {
        rows.len() == size.rows as usize
            && rows.iter().all(|row| row.len() == size.cols as usize)
    };
    if !has_shape(size) {
        let names: usize = rows.iter().map(Vec::len).sum();
        let mut message = format!(
            "There should be {} with {} on each. There are {} on {}.",
            counted(size.rows, "line"),
            counted(size.cols, "name"),
            counted(names, "name"),
            counted(rows.len(), "line"),
        );
        if size.cols > 26 {
            message += " After file z come aa, ab and so on.";
        }
        let cause =
            has_shape(case.swapped().size).then_some(Mistake::Swapped);
        return vec![
            Finding::fault(Kind::WrongSize, message).because(cause),
        ];
    }
    let Some(wrong) =
        size.squares().find(|&at| *printed(at) != size.name(at))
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
    if size.squares().all(|at| *printed(at) == size.name(mirrored(at))) {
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
