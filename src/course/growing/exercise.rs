use crate::course::{Exercise, Starter};
use crate::judge::{Check, Method, Rule, case};

pub const EXERCISE: Exercise = Exercise {
    cases: &[
        case(5, 9, 0, 0).in_stage(1),
        case(5, 13, 0, 0).in_stage(1),
        case(5, 1001, 0, 0).in_stage(1),
        case(9, 9, 0, 0).in_stage(2),
        case(13, 21, 0, 0).in_stage(2),
        case(101, 61, 0, 0).in_stage(2),
        case(4, 12, 0, 5).in_stage(3),
        case(13, 13, 6, 6).in_stage(3),
        case(3, 100, 1, 50).in_stage(3),
        case(61, 4, 30, 3).in_stage(3),
        case(5, 81, 4, 80).in_stage(3),
        case(200, 200, 57, 130).in_stage(3),
        case(51, 51, 0, 1).in_stage(3),
        case(4, 60, 1, 30).in_stage(3),
    ],
    rule: Rule {
        check: Check::Tour { closed: false },
        method: Method::Build,
    },
    starter: Starter::Staged(
        &["splice", "strip", "field"],
        "/// Stage 3, which is optional: a tour in order, or an empty list if there is none.\n\
         pub fn any_tour(size: Size, start: Square) -> Vec<Square>",
    ),
    main: r#"let is_field = (rows % 4, cols % 4, row, col) == (1, 1, 0, 0) && rows.min(cols) > 1;
if is_field && rows > 5 {
    let (mut down, hook) = (moved(&CORE, 0, 0), moved(&turned(&HOOK), 5, 0));
    splice(&mut down, &hook, &moved(&turned(&DETOUR), 5, 0));
    let is_unbroken = down.windows(2).all(|two| is_jump(two[0], two[1]));
    assert!(is_unbroken, "splice must reverse the detour when the tour meets hook[1] first");
}
let tour = match is_field {
    true if rows == 5 => strip(cols),
    true => field(size),
    false => any_tour(size, start),
};
if tour.is_empty() {
    return println!("no tour");
}
let mut board = Board::new(size);
tour.into_iter().for_each(|square| board.mark(square));
print!("{}", visit_lines(&board));"#,
};
