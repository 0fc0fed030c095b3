//! The whole idea in one direction: five rows, and one detour.

use crate::course::survey::Survey;
use crate::lessons::board::{Board, Size};
use crate::lessons::growing::{DETOUR, HOOK, moved, strip};
use crate::lessons::warnsdorff::fewest_onward;
use crate::page::{Answer, Diagram, Role, Slots};
use crate::setup::Setup;

/// The tour of `toured` columns, on a board with room for `cols`.
fn board(toured: i32, cols: i32) -> Board {
    let mut board = Board::new(Size { rows: 5, cols });
    strip(toured).into_iter().for_each(|square| board.mark(square));
    board
}

fn drawn(board: &Board) -> Diagram {
    let origin = board.size.square(0);
    Diagram::new(board.size, origin)
        .counted_from(origin)
        .visits(|at| board.visit(at))
}

fn with_hook(diagram: Diagram, edge: i32) -> Diagram {
    let hook = moved(&HOOK, 0, edge);
    diagram
        .pick_out(&hook, Role::Chosen)
        .jumps(hook[0], &hook[1..], Role::Chosen)
        .explain(Role::Chosen, "an end of the hook")
}

fn hook_visits(board: &Board) -> [u32; 2] {
    let mut visits = [0, 1]
        .map(|n| moved(&HOOK, 0, 5)[n])
        .map(|end| board.visit(end).unwrap_or(0));
    visits.sort();
    visits
}

pub fn open(_: &Setup, slots: &mut Slots) {
    let narrow = Setup::nearest(Size { rows: 3, cols: 100 }, "a1");
    let before = board(5, 9);
    slots
        .set("lucky", Survey::of(&narrow, fewest_onward).tours())
        .draw("before", [with_hook(drawn(&before), 5)])
        .set("hook_visit", hook_visits(&before)[0]);
}

pub fn detours(slots: &mut Slots) {
    let (after, block) = (board(9, 9), moved(&DETOUR, 0, 5));
    let first = hook_visits(&after)[0];
    let step = |at| after.visit(at).unwrap_or(0) - first;
    let mut order = block.clone();
    order.sort_by_key(|&at| step(at));
    let [from, to] = {
        let mut hook = [0, 1].map(|n| moved(&HOOK, 0, 5)[n]);
        hook.sort_by_key(|&end| after.visit(end));
        hook
    };
    // Letters, so that its own order is not taken for the tour's numbers.
    let alone = Diagram::new(after.size, from)
        .counted_from(after.size.square(0))
        .put_each(&block, Role::Choice, |at| char::from(b'A' + step(at) as u8 - 1))
        .put(from, "out", Role::Chosen)
        .put(to, "in", Role::Chosen)
        .explain(Role::Choice, "the detour, in the order of the alphabet")
        .explain(Role::Chosen, "the hook's ends: it goes out from one, and comes in to the other");
    let route = [&[from], &order[..], &[to]].concat();
    let alone = route.windows(2).fold(alone, |so_far, two| {
        so_far.jumps(two[0], &two[1..], Role::Plain)
    });
    let grown = drawn(&after)
        .pick_out(&block, Role::Choice)
        .pick_out(&[from, to], Role::Chosen)
        .explain(Role::Chosen, "an end of the old hook")
        .explain(Role::Choice, "on the detour");
    slots
        .set("detour_length", DETOUR.len())
        .draw("detour", [alone])
        .ask("rejoins", Answer::Number(hook_visits(&after)[1].into()))
        .draw("after", [grown])
        .draw("again", [with_hook(drawn(&board(9, 13)), 9)]);
}
