//! The step that goes further: sets as bits, and what each shortcut saves.

use std::sync::LazyLock;

use crate::course::backtracking::SMALL_BOARD;
use crate::lessons::board::Square;
use crate::lessons::counting::{Counter, Set, members, set_of};
use crate::page::{Diagram, Role, Slots};
use crate::setup::Edition;
use crate::words::{listed, names};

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

pub fn run(edition: Edition, slots: &mut Slots) {
    sets(edition, slots);
    let (tours, [plain, pruned, mirrored]) = *COSTS;
    let bars =
        [("plain", plain), ("pruned", pruned), ("and mirrored", mirrored)];
    slots
        .set("small_total", tours[0])
        .set("agree", tours.iter().all(|&count| count == tours[0]))
        .chart("costs", "Placements to count all of 5x5", bars);
}

/// A knight on 5x5, two jumps into a walk.
fn sets(edition: Edition, slots: &mut Slots) {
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
        let code = if edition == Edition::Python {
            code.replace('!', "~")
        } else {
            code.into()
        };
        let squares = listed(members(set & 0b1111));
        [code, format!("{:04b}", set & 0b1111), squares, meaning.into()]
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
