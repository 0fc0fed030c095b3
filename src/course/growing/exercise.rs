use crate::course::Exercise;
use crate::judge::walks::tour_or_none;
use crate::judge::{Rule, case};

pub const EXERCISE: Exercise = Exercise {
    example: case(4, 9, 0, 0),
    cases: &[
        case(4, 12, 0, 5),
        case(13, 13, 6, 6),
        case(3, 100, 1, 50),
        case(61, 4, 30, 3),
        case(5, 81, 4, 80),
        case(200, 200, 57, 130),
        case(51, 51, 0, 1),
        case(4, 60, 1, 30),
    ],
    rule: Rule::Tour(tour_or_none),
    blanks: &["peel", "grow"],
    main: r#"match tour(size, start, false) {
    Some(links) => print!("{}", visit_lines(&links.numbered())),
    None => println!("no tour"),
}"#,
};
