mod bits;
mod exercise;
mod tree;

use std::sync::LazyLock;

use anyhow::Result;

use super::Lesson;
use super::backtracking::SMALL_BOARD;
use crate::game::illegality;
use crate::lessons::board::{Board, Square};
use crate::lessons::counting::{Counter, first_twin, is_doomed, set_of};
use crate::lessons::destinations::destinations;
use crate::page::diagram::{KNIGHT, onward};
use crate::page::{Answer, Diagram, Role, Scene, Slots};
use crate::replay::decision;
use crate::setup::Setup;
use crate::tries::{Quiz, Stage};
use crate::words::names;
use exercise::EXERCISE;
use tree::open;

pub static LESSON: Lesson = Lesson {
    title: "How many tours are there?",
    default_size: SMALL_BOARD,
    max_squares: 36,
    challenge: Some(exercise::CHALLENGE),
    ..lesson!("09", "counting")
};

/// The tours and the placements from a corner of 5x5: plain, then pruned.
static FROM_A_CORNER: LazyLock<[(u64, u64); 2]> = LazyLock::new(|| {
    let (size, mut counter) = (SMALL_BOARD, Counter::new(SMALL_BOARD));
    let tours = counter.count_plainly(0, set_of(size, size.squares()));
    [
        (tours, counter.placements),
        pruned(&mut Board::new(size), size.square(0)),
    ]
});

/// `count_tours`, skipping what `is_doomed`, and counting its placements too.
fn pruned(board: &mut Board, here: Square) -> (u64, u64) {
    board.mark(here);
    let mut sums = (u64::from(board.is_full()), 1);
    for to in destinations(board, here) {
        if !is_doomed(board, here, to) {
            let (tours, placements) = pruned(board, to);
            sums = (sums.0 + tours, sums.1 + placements);
        }
    }
    board.unmark(here);
    sums
}

fn bare(setup: &Setup) -> String {
    let mut counter = Counter::new(setup.size);
    let tours = if setup.is_start_chosen {
        counter.tours_from(setup.size, setup.start)
    } else {
        counter.tours_from_each(setup.size).iter().sum()
    };
    format!("{tours}\n")
}

fn run(setup: &Setup, slots: &mut Slots) -> Result<()> {
    let Setup { size, start, .. } = *setup;
    let [plain, pruned] = *FROM_A_CORNER;
    let counts = Counter::new(size).tours_from_each(size);
    let map = Diagram::new(size, start)
        .titled("Tours from each start")
        .heat(|square| counts[size.index(square)]);
    slots
        .pose("doomed", doomed())
        .chart(
            "pruning",
            "Placements to count 5x5 from a corner",
            [("plain", plain.1), ("pruned", pruned.1)],
        )
        .set("prunes_safely", plain.0 == pruned.0)
        .ask("from_start", Answer::magnitude(counts[size.index(start)]))
        .set("total", counts.iter().sum::<u64>())
        .draw("map", [map]);
    symmetry(slots);
    bits::run(setup.edition, slots);
    Ok(())
}

/// A knight that is a jump from two corners at once.
fn doomed() -> Quiz {
    let (mut board, knight) =
        (Board::new(SMALL_BOARD), Square { row: 1, col: 2 });
    board.mark(Square { row: 2, col: 4 });
    board.mark(knight);
    let choices = destinations(&board, knight);
    let (doomed, hopeful): (Vec<_>, Vec<_>) =
        choices.iter().partition(|&&to| is_doomed(&board, knight, to));
    let diagram = decision(
        &board,
        knight,
        &choices,
        None,
        |to| onward(&board, to),
        "onward count",
    );
    let ending = diagram
        .clone()
        .pick_out(&doomed, Role::Wrong)
        .explain(Role::Wrong, "doomed");
    let words = format!(
        "Each of those leaves behind both {}, and they cannot both be the end.",
        names(board.size, &hopeful)
    );
    let stage = Stage::new(
        Scene::new(diagram, "Any order will do."),
        doomed,
        move |to| {
            illegality(&board, knight, to).unwrap_or("That leaves behind only one such square, which can still be the end.".into())
        },
    );
    stage.then(ending, words)
}

fn symmetry(slots: &mut Slots) {
    let (size, knight) = (SMALL_BOARD, Square { row: 1, col: 1 });
    let firsts: Vec<Square> =
        size.squares().filter(|&at| first_twin(size, at) == at).collect();
    let letter = |at| {
        let family =
            firsts.iter().position(|&first| first == first_twin(size, at));
        char::from(b'A' + family.unwrap_or(0) as u8)
    };
    let twins: Vec<_> = size
        .squares()
        .filter(|&at| at != knight && first_twin(size, at) == knight)
        .collect();
    let ending = Diagram::new(size, knight)
        .label_all(letter)
        .pick_out(&firsts, Role::Chosen)
        .explain(
            Role::Chosen,
            "searched; the others with its letter copy the count",
        );
    let words = format!(
        "Those four have the letter {} here. A square board has mirrors along its diagonals too. So {} searches do for all {} starts.",
        letter(knight),
        firsts.len(),
        size.area()
    );
    let diagram = Diagram::new(size, knight)
        .put(knight, KNIGHT, Role::Knight)
        .explain(Role::Knight, "the start");
    let stage = Stage::new(
        Scene::new(diagram, "Any order will do."),
        twins,
        |_| {
            "A mirror image is another square, just as far from the edges as the start is.".into()
        },
    );
    slots
        .set("twin", size.name(knight))
        .pose("twins", stage.then(ending, words));
}
