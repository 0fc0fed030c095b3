mod exercise;

use std::sync::LazyLock;

use anyhow::Result;

use super::Lesson;
use super::backtracking::{SMALL_BOARD, search};
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::counting::{
    Counter, Set, count_tours, first_twin, members, set_of,
};
use crate::lessons::destinations::destinations;
use crate::lessons::warnsdorff::choices;
use crate::page::{Answer, Block, Diagram, Role, Slots};
use crate::setup::Setup;
use crate::words::{listed, names};
use exercise::EXERCISE;

pub static LESSON: Lesson = Lesson {
    title: "How many tours are there?",
    default_size: SMALL_BOARD,
    max_squares: 36,
    challenge: Some(exercise::CHALLENGE),
    ..lesson!("09", "counting")
};

/// The tours and the placements of all 5x5: plain, pruned, then mirrored.
static COSTS: LazyLock<([u64; 3], [u64; 3])> = LazyLock::new(|| {
    let size = SMALL_BOARD;
    let all = set_of(size, size.squares());
    let [mut plain, mut pruned, mut mirrored] = [size; 3].map(Counter::new);
    let tours = [
        members(all).map(|start| plain.count_plainly(start, all)).sum(),
        size.squares().map(|start| pruned.tours_from(size, start)).sum(),
        mirrored.tours_from_each(size).iter().sum(),
    ];
    (tours, [plain, pruned, mirrored].map(|counter| counter.placements))
});

fn bare(setup: &Setup) -> String {
    let mut counter = Counter::new(setup.size);
    let tours = if setup.is_start_chosen {
        counter.tours_from(setup.size, setup.start)
    } else {
        counter.tours_from_each(setup.size).iter().sum()
    };
    format!("{tours}\n")
}

fn open(_: &Setup, slots: &mut Slots) {
    let corner =
        Setup::new(Size { rows: 3, cols: 4 }, Square { row: 0, col: 0 });
    let mut backwards = corner;
    backwards.order.reverse();
    let tour = |setup| {
        Diagram::of_board(&search(&setup, choices).1.board)
            .explain(Role::Knight, "the end")
    };
    let count = count_tours(&mut Board::new(corner.size), corner.start);
    let (mut board, mut lines) = (Board::new(corner.size), Vec::new());
    let shared = 3;
    let first = search(&corner, choices).1.board;
    let mut path: Vec<Square> = corner.size.squares().collect();
    path.sort_by_key(|&square| first.visit(square));
    path[..shared].iter().for_each(|&square| board.mark(square));
    tree(&board, path[shared], 0, &mut lines);
    slots
        .set("shared", shared)
        .show("tree", Block::Output(lines.join("\n")));
    slots
        .set("corner_tours", count)
        .draw("two_tours", [corner, backwards].map(tour));
}

/// The calls from here on, each with its score.
fn tree(
    board: &Board,
    mut here: Square,
    depth: usize,
    lines: &mut Vec<String>,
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
    let why = match choices.len() {
        0 if board.is_full() => "a full board",
        0 => "a dead end",
        _ => "the sum of these",
    };
    lines.push(format!(
        "{}{} scores {score}, {why}",
        "|  ".repeat(depth),
        names.join(" ")
    ));
    choices
        .into_iter()
        .for_each(|next| tree(&board, next, depth + 1, lines));
}

fn run(setup: &Setup, slots: &mut Slots) -> Result<()> {
    bits(slots);
    pruning(slots);
    symmetry(slots);

    let (tours, [plain, pruned, mirrored]) = *COSTS;
    let bars =
        [("plain", plain), ("pruned", pruned), ("mirrored", mirrored)];
    slots
        .set("small_total", tours[0])
        .set("agree", tours.iter().all(|&count| count == tours[0]))
        .set("plain", plain)
        .set("pruned", pruned)
        .chart("costs", "Placements to count all of 5x5", bars);

    let Setup { size, start, .. } = *setup;
    let counts = Counter::new(size).tours_from_each(size);
    let map = Diagram::new(size, start)
        .titled("Tours from each start")
        .heat(|square| counts[size.index(square)]);
    slots
        .ask("from_start", Answer::magnitude(counts[size.index(start)]))
        .set("total", counts.iter().sum::<u64>())
        .draw("map", [map]);
    Ok(())
}

/// A knight on 5x5, two jumps into a walk.
fn bits(slots: &mut Slots) {
    let size = SMALL_BOARD;
    let walk =
        [(4, 2), (3, 4), (1, 3)].map(|(row, col)| Square { row, col });
    let free = set_of(size, size.squares()) & !set_of(size, walk);
    let (counter, knight) = (Counter::new(size), walk[2]);
    let reach = counter.reach[size.index(knight)];
    let picture = |title: &str, set: Set| {
        let ones: Vec<Square> =
            members(set).map(|i| size.square(i)).collect();
        Diagram::new(size, knight)
            .titled(title)
            .label_all(|_| 0)
            .put_each(&ones, Role::Heat(2), |_| 1)
            .explain(Role::Heat(2), "in the set")
    };
    let (a, b): (Set, Set) = (0b0011, 1 << 1 | 1 << 3);
    let row = |(code, set, meaning): (&str, Set, &str)| {
        let squares = listed(members(set & 0b1111));
        [
            code.into(),
            format!("{:04b}", set & 0b1111),
            squares,
            meaning.into(),
        ]
    };
    let examples = [
        ("1 << 2", 1 << 2, "a 1, moved two places left"),
        ("a", a, "one set"),
        ("b", b, "another"),
        ("a & b", a & b, "those in both"),
        ("!a", !a, "those not in a"),
        ("a & !(1 << 0)", a & !1, "a, without square 0"),
    ];
    slots.table(
        "bit_table",
        ["Code", "Bits", "Squares", "Means"],
        examples.map(row),
    );
    slots.set("walk", names(size, &walk)).draw(
        "sets",
        [
            picture("reach", reach),
            picture("free", free),
            picture("reach & free", reach & free),
        ],
    );
}

/// A knight that is a jump from two corners at once.
fn pruning(slots: &mut Slots) {
    let size = SMALL_BOARD;
    let [start, knight] =
        [(2, 4), (1, 2)].map(|(row, col)| Square { row, col });
    let counter = Counter::new(size);
    let free =
        set_of(size, size.squares()) & !set_of(size, [start, knight]);
    let ways = |at| (counter.reach[size.index(at)] & free).count_ones();
    let choices = members(counter.reach[size.index(knight)] & free)
        .map(|i| size.square(i));
    let (starving, others): (Vec<_>, Vec<_>) =
        choices.partition(|&at| ways(at) <= 1);
    let label = |at| format!("+{}", ways(at));
    let diagram = Diagram::new(size, knight)
        .put(start, 1, Role::Start)
        .put(knight, 2, Role::Knight)
        .put_each(&others, Role::Choice, label)
        .put_each(&starving, Role::Wrong, label)
        .explain(Role::Knight, "the knight")
        .explain(Role::Choice, "a choice, with its onward count")
        .explain(Role::Wrong, "a choice with only one way on");
    slots
        .draw("starving", [diagram])
        .ask("worth", Answer::Number(starving.len() as u64))
        .set("choices", starving.len() + others.len());
}

fn symmetry(slots: &mut Slots) {
    let size = SMALL_BOARD;
    let firsts: Vec<Square> =
        size.squares().filter(|&at| first_twin(size, at) == at).collect();
    let letter = |at| {
        let family =
            firsts.iter().position(|&first| first == first_twin(size, at));
        char::from(b'A' + family.unwrap_or(0) as u8)
    };
    let diagram = Diagram::new(size, firsts[0])
        .label_all(letter)
        .put_each(&firsts, Role::Chosen, letter)
        .explain(Role::Chosen, "searched; its twins copy the count");
    slots.set("families", firsts.len()).draw("twins", [diagram]);
}
