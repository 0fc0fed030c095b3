use crate::course::{Exercise, Starter};
use crate::judge::{Check, Method, Rule, case};

pub const EXERCISE: Exercise = Exercise {
    // Each is quick for a plain search in a slow language. The small ones start off
    // the diagonal, so that watching can tell a row from a column.
    cases: &[
        case(5, 5, 4, 0),
        case(5, 5, 2, 2),
        case(3, 4, 2, 3),
        case(5, 4, 1, 3),
        // Warnsdorff's rule fails here, however it settles ties.
        case(3, 8, 0, 3),
        case(4, 4, 3, 0),
        // With no tour and few walks, the end of a search comes while it is watched.
        case(3, 4, 0, 1),
        case(3, 7, 1, 3),
    ],
    rule: Rule {
        check: Check::Tour { closed: false },
        method: Method::Search,
    },
    starter: Starter::Blanks(&["extend"]),
    main: r#"let mut board = Board::new(size);
if extend(&mut board, start, &clockwise()) {
    print!("{}", visit_lines(&board));
} else {
    println!("no tour");
}"#,
};

pub const CHALLENGE: Exercise = Exercise {
    cases: &[
        case(3, 4, 2, 3),
        case(4, 5, 3, 4),
        // The best guess closes at once, so a fault comes while it is still watched.
        case(3, 10, 1, 3),
        // Here the first full board is not closed, and must be unmarked.
        case(3, 10, 0, 0),
        case(3, 10, 0, 7),
        case(3, 10, 1, 9),
        case(10, 3, 2, 2),
        case(5, 6, 2, 3),
    ],
    rule: Rule {
        check: Check::Tour { closed: true },
        method: Method::Search,
    },
    starter: Starter::Function(
        "pub fn closed_tour(size: Size, start: Square) -> Option<Board>",
    ),
    main: r#"match closed_tour(size, start) {
    Some(board) => print!("{}", visit_lines(&board)),
    None => println!("no tour"),
}"#,
};
