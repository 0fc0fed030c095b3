//! A count that is small enough to score by hand.

use crate::lessons::board::{Board, Size, Square};
use crate::lessons::counting::count_tours;
use crate::lessons::destinations::destinations;
use crate::page::{Answer, Diagram, Slots};
use crate::setup::Setup;

const TINY: Size = Size { rows: 3, cols: 4 };
const WALK: [(i32, i32); 4] = [(0, 0), (1, 2), (2, 0), (0, 1)];

/// A run of forced moves.
struct Branch {
    text: String,
    choices: u64,
    score: u64,
}

pub fn open(_: &Setup, slots: &mut Slots) {
    let [earlier @ .., root] = WALK.map(|(row, col)| Square { row, col });
    let (mut board, mut lines) = (Board::new(TINY), Vec::new());
    earlier.into_iter().for_each(|square| board.mark(square));
    branches(&board, root, 0, &mut lines);
    board.mark(root);
    let numbered =
        (1..).zip(&lines).map(|(n, line)| format!("{n:2}  {}", line.text));
    let diagram = Diagram::of_walk(&board, root).beside(numbered);
    // The last of the first line's own choices.
    let inner = lines
        .iter()
        .rposition(|line| line.text.matches('|').count() == 1)
        .unwrap_or(0);
    slots
        .set("root", TINY.name(root))
        .draw("tree", [diagram])
        .set("inner_line", inner + 1)
        .set("inner_choices", lines[inner].choices)
        .ask("inner", Answer::Number(lines[inner].score))
        .ask("whole", Answer::Number(lines[0].score));
}

fn branches(
    board: &Board,
    mut here: Square,
    depth: usize,
    lines: &mut Vec<Branch>,
) {
    let mut board = board.clone();
    let (score, mut names) = (count_tours(&mut board, here), Vec::new());
    let choices = loop {
        board.mark(here);
        names.push(board.size.name(here));
        match destinations(&board, here)[..] {
            [only] => here = only,
            ref choices => break choices.to_vec(),
        }
    };
    let ending = match choices.len() {
        0 if board.is_full() => ": a full board",
        0 => ": a dead end",
        _ => ", and then",
    };
    let text =
        format!("{}{}{ending}", "|  ".repeat(depth), names.join(" "));
    lines.push(Branch { text, choices: choices.len() as u64, score });
    for next in choices {
        branches(&board, next, depth + 1, lines);
    }
}
