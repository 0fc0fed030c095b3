use std::sync::LazyLock;

use anyhow::Result;

use super::backtracking::SMALL_BOARD;
use super::{Exercise, Lesson};
use crate::judge::{Case, Finding, Kind, Rule, case};
use crate::lessons::board::Square;
use crate::lessons::counting::{Counter, Set, first_twin, members, set_of};
use crate::lessons::offsets::offsets;
use crate::page::{Answer, Diagram, Role, Slots};
use crate::setup::Setup;
use crate::words::reasons::why_not;
use crate::words::{names, number};

pub static LESSON: Lesson = Lesson {
    title: "How many tours are there?",
    default_size: SMALL_BOARD,
    max_squares: 36,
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
        .set("tests_by_square", plain * offsets().len() as u64)
        .set("pruned", pruned)
        .set("pruning_gain", plain / pruned.max(1))
        .set("mirrored", mirrored)
        .set("whole_gain", plain / mirrored.max(1))
        .chart("costs", "Placements to count all of 5x5", bars);

    let Setup { size, start, .. } = *setup;
    let counts = Counter::new(size).tours_from_each(size);
    let map = Diagram::new(size, start)
        .titled("Tours from each start")
        .heat(|square| counts[size.index(square)]);
    slots
        .ask("from_start", Answer::Estimate(counts[size.index(start)]))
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
        Diagram::new(size, knight).titled(title).label_all(|_| 0).put_each(
            &ones,
            Role::Heat(2),
            |_| 1,
        )
    };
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
    let diagram = Diagram::new(size, knight)
        .put(start, 1, Role::Start)
        .put(knight, 2, Role::Knight)
        .put_each(&others, Role::Choice, ways)
        .put_each(&starving, Role::Wrong, ways)
        .explain(Role::Knight, "the knight")
        .explain(Role::Choice, "a choice, with its onward count")
        .explain(Role::Wrong, "starving");
    slots
        .draw("starving", [diagram])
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
    slots
        .ask("families", Answer::Number(firsts.len() as u64))
        .draw("twins", [diagram]);
}

pub const EXERCISE: Exercise = Exercise {
    example: case(3, 4, 0, 0),
    // Each is quick for a plain search in a slow language.
    cases: &[
        case(3, 4, 0, 0),
        case(4, 5, 0, 0),
        case(7, 3, 1, 1),
        case(3, 8, 0, 3),
        case(5, 5, 2, 2),
        case(4, 4, 0, 0),
        case(1, 1, 0, 0),
    ],
    rule: Rule::Count(judge),
    blanks: &["count"],
    main: r#"println!("{}", Counter::new(size).tours_from(size, start));"#,
};

fn judge(case: &Case, printed: u64) -> Vec<Finding> {
    let Case { size, start, .. } = *case;
    let mut counter = Counter::new(size);
    let tours = counter.tours_from(size, start);
    if printed == tours {
        return Vec::new();
    }
    let is_total =
        printed == counter.tours_from_each(size).iter().sum::<u64>();
    if is_total && case.is_start_assumed {
        return vec![Finding::note(
            Kind::AllStarts,
            "That is the count over all starts.",
        )];
    }
    let mut message = format!(
        "It prints {}, and the right count is {}.",
        number(printed),
        number(tours)
    );
    if is_total {
        message += " You have counted the tours from every start.";
    } else if let Some(reason) = why_not(size, start, false) {
        message += &format!(" {reason}");
    }
    vec![Finding::fault(Kind::WrongCount, message)]
}
