mod exercise;

use anyhow::Result;

use super::backtracking::SMALL_BOARD;
use super::naive::{self, finished, naive_walk, outcome};
use super::survey::Survey;
use super::{Lesson, Setting};
use crate::judge::case;
use crate::lessons::board::{Board, Size, Square, visit_lines};
use crate::lessons::destinations::{is_jump, onward_count};
use crate::lessons::impossible::against_tour;
use crate::lessons::naive::{Order, walk};
use crate::lessons::warnsdorff::{choices, fewest_onward};
use crate::page::diagram::{last_square, onward};
use crate::page::{Answer, Diagram, Role, Scene, Slots};
use crate::replay::Replay;
use crate::replay::walking::{Commentary, Walking};
use crate::setup::Setup;
use crate::tries::{Labels, Outing, Quiz};
use crate::words::names;
use exercise::EXERCISE;

pub static LESSON: Lesson = Lesson {
    title: "Which square is best?",
    settings: &[Setting::Size, Setting::Start, Setting::Order],
    default_start: "b1",
    needs_a_jump: true,
    replay: Some(|setup| naive::replay(setup, COMMENTARY)),
    explore: Some(explore),
    example: case(5, 5, 4, 0),
    challenge: Some(exercise::CHALLENGE),
    ..lesson!("05", "warnsdorff")
};

const COMMENTARY: Commentary = Commentary {
    strategy: fewest_onward,
    label: |board, _, to| onward(board, to),
    meaning: "onward count",
    reason,
};

fn explore(setup: &Setup) -> Scene {
    outcome(setup, &warnsdorff_walk(setup))
}

pub fn warnsdorff_walk(setup: &Setup) -> Board {
    walk(setup.size, setup.start, &setup.order, fewest_onward)
}

fn bare(setup: &Setup) -> String {
    visit_lines(&warnsdorff_walk(setup))
}

fn open(_: &Setup, slots: &mut Slots) {
    let tour = warnsdorff_walk(&Setup::nearest(SMALL_BOARD, "c3"));
    slots.pose("finish", Outing::new(&tour, 15));
}

fn run(setup: &Setup, slots: &mut Slots) -> Result<()> {
    let (naive, ruled) = (naive_walk(setup), warnsdorff_walk(setup));
    let comparison =
        [finished(&naive, "First free"), finished(&ruled, "Fewest onward")];
    slots
        .pose(
            "moves",
            Quiz::following(
                Walking::new(setup, COMMENTARY),
                [Labels::Shown, Labels::Hidden, Labels::Hidden],
                why_not,
            ),
        )
        .ask("on_a_tie", Answer::Number(2))
        .set("naive_length", naive.visited)
        .set("length", ruled.visited)
        .set("complete", ruled.is_full())
        .set("has_tour", against_tour(setup.size, setup.start).is_none())
        .set("last", setup.size.name(last_square(&ruled)))
        .draw("comparison", comparison)
        .ask("starved_allowed", Answer::Number(1));
    halfway(setup, naive.visited.min(ruled.visited), slots);
    other_starts(setup, slots);
    Ok(())
}

/// A start with no tour says nothing against the rule, so it is left out.
fn other_starts(setup: &Setup, slots: &mut Slots) {
    let mut survey = Survey::of(setup, fewest_onward);
    slots.set("every_start", survey.is_whole());
    survey.walks.retain(|walk| against_tour(setup.size, walk.0).is_none());
    let (tours, starts) =
        (survey.tours() as u64, survey.walks.len() as u64);
    slots.set("starts", starts).ask("tours", Answer::share(tours, starts));
    if let Some(&(start, _)) = survey.walks.iter().min_by_key(|walk| walk.1)
    {
        let worst = Setup { start, ..*setup };
        let picture = finished(
            &warnsdorff_walk(&worst),
            &format!("From {}", worst.start_name()),
        );
        slots.set("worst", worst.start_name()).draw("failure", [picture]);
    }
}

fn why_not(walk: &Walking, to: Square) -> String {
    let count = |square| onward_count(&walk.board, square);
    let name = walk.board.size.name(to);
    if walk.next().map(count) == Some(count(to)) {
        format!(
            "{name} ties for the lowest, but it is not the first of those in jump order."
        )
    } else {
        format!(
            "{name} has {} ways on, and another choice has fewer.",
            count(to)
        )
    }
}

fn on_edge(size: Size, Square { row, col }: Square) -> bool {
    row == 0 || col == 0 || row == size.rows - 1 || col == size.cols - 1
}

fn reason(
    board: &Board,
    from: Square,
    to: Square,
    order: &Order,
) -> String {
    let fewest = onward_count(board, to);
    let mut tied = choices(board, from, order);
    let is_forced = tied.len() == 1;
    tied.retain(|&other| onward_count(board, other) == fewest);
    let name = board.size.name(to);
    if is_forced {
        format!("{name} is the only choice")
    } else if tied.len() == 1 {
        format!("{name} has the lowest onward count, {fewest}")
    } else {
        let tied = names(board.size, &tied);
        format!("{tied} tie on {fewest}, and {name} is first in jump order")
    }
}

/// Both walks at the same moment: halfway, or where the shorter one ends.
fn halfway(setup: &Setup, shorter: u32, slots: &mut Slots) {
    let size = setup.size;
    let moment = shorter.min(size.area().div_ceil(2) as u32);
    let mut pause = |name: &str, title: &str, commentary: Commentary| {
        let mut walk = Walking::new(setup, commentary);
        while walk.board.visited < moment && walk.advance() {}
        let Walking { board, here, .. } = walk;
        let ways =
            |at| onward_count(&board, at) + usize::from(is_jump(here, at));
        let (free, used): (Vec<_>, Vec<_>) =
            size.squares().partition(|&at| board.is_free(at));
        let starved: Vec<_> =
            free.into_iter().filter(|&at| ways(at) < 2).collect();
        let edge_used =
            used.iter().filter(|&&at| on_edge(size, at)).count();
        slots
            .set(&format!("{name}_edge"), edge_used)
            .set(&format!("{name}_starved"), starved.len());
        Diagram::of_walk(&board, here)
            .titled(title)
            .put_each(&starved, Role::Wrong, |_| ".")
            .explain(Role::Knight, "the knight")
            .explain(Role::Wrong, "starved")
    };
    let both = [
        pause("naive", "First free", naive::COMMENTARY),
        pause("ruled", "Fewest onward", COMMENTARY),
    ];
    slots.set("moment", moment).draw("halfway", both);
}
