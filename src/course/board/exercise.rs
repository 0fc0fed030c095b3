use crate::answer::NameRows;
use crate::course::{Exercise, Starter};
use crate::judge::{Case, Check, Finding, Kind, Method, Rule, case};
use crate::lessons::board::Square;
use crate::page::{Diagram, Role};
use crate::words::counted;
use crate::words::notation::file_letters;

pub const EXERCISE: Exercise = Exercise {
    cases: &[
        case(8, 8, 0, 0),
        case(3, 5, 0, 0),
        case(12, 2, 0, 0),
        case(1, 1, 0, 0),
        case(2, 26, 0, 0),
    ],
    rule: Rule { check: Check::Names(judge), method: Method::Formula },
    starter: Starter::Blanks(&["square", "name"]),
    main: r#"print!("{}", name_lines(size));"#,
};

pub const CHALLENGE: Exercise = Exercise {
    cases: &[
        case(2, 27, 0, 0),
        case(3, 28, 0, 0),
        case(2, 53, 0, 0),
        case(1, 703, 0, 0),
    ],
    rule: Rule { check: Check::Names(judge), method: Method::Formula },
    starter: Starter::Function("pub fn file_letters(col: i32) -> String"),
    main: r#"for at in size.squares() {
    let end = if at.col == cols - 1 { "\n" } else { " " };
    print!("{}{}{end}", file_letters(at.col), rows - at.row);
}"#,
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
            message += " After column z come aa, ab and so on.";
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
        message += " The board is upside down: a1 belongs at the bottom.";
    }
    let diagram = Diagram::new(size, wrong).label_all(printed).put(
        wrong,
        printed(wrong),
        Role::Wrong,
    );
    vec![Finding::fault(Kind::WrongName, message).drawn(diagram)]
}
