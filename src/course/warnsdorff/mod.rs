mod exercise;

use anyhow::Result;

use super::naive::{self, finished, naive_walk, outcome};
use super::survey::Survey;
use super::{Lesson, Setting};
use crate::judge::case;
use crate::lessons::board::{Board, Size, Square, visit_lines};
use crate::lessons::destinations::{is_jump, onward_count};
use crate::lessons::naive::{Order, walk};
use crate::lessons::warnsdorff::{choices, fewest_onward};
use crate::page::diagram::{last_square, onward};
use crate::page::{Answer, Diagram, Role, Slots};
use crate::replay::walking::{Commentary, Walking};
use crate::replay::{Replay, Scene};
use crate::setup::Setup;
use crate::words::names;
use exercise::EXERCISE;

pub static LESSON: Lesson = Lesson {
    title: "Which square is best?",
    settings: &[Setting::Size, Setting::Start, Setting::Order],
    default_start: "b1",
    replay: Some(|setup| Ok(Box::new(Walking::new(setup, COMMENTARY)))),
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

fn run(setup: &Setup, slots: &mut Slots) -> Result<()> {
    let (naive, ruled) = (naive_walk(setup), warnsdorff_walk(setup));
    let comparison =
        [finished(&naive, "First free"), finished(&ruled, "Fewest onward")];
    slots
        .set("naive_length", naive.visited)
        .set("length", ruled.visited)
        .set("complete", ruled.is_full())
        .set("last", setup.size.name(last_square(&ruled)))
        .draw("comparison", comparison);
    first_choices(setup, slots);
    halfway(setup, naive.visited.min(ruled.visited), slots);

    let survey = Survey::of(setup, fewest_onward);
    survey.report(slots);
    let worst = Setup { start: survey.shortest().0, ..*setup };
    let stuck = warnsdorff_walk(&worst);
    let picture = finished(&stuck, &format!("From {}", worst.start_name()));
    slots
        .ask(
            "tours",
            Answer::share(survey.tours() as u64, survey.walks.len() as u64),
        )
        .set("stuck_on", setup.size.name(last_square(&stuck)))
        .draw("failure", [picture]);
    Ok(())
}

fn on_edge(size: Size, Square { row, col }: Square) -> bool {
    row == 0 || col == 0 || row == size.rows - 1 || col == size.cols - 1
}

fn open(setup: &Setup, slots: &mut Slots) {
    let (size, naive) = (setup.size, naive_walk(setup));
    let missed: Vec<_> =
        size.squares().filter(|&s| naive.is_free(s)).collect();
    let diagram = Diagram::of_board(&naive)
        .put_each(&missed, Role::Marked, |_| "x")
        .explain(Role::Knight, "where the knight stopped")
        .explain(Role::Marked, "never visited");
    let on_edge = |&square: &Square| on_edge(size, square);
    slots
        .set("missed", missed.len())
        .set("missed_edge", missed.into_iter().filter(on_edge).count())
        .set("edge", size.squares().filter(on_edge).count())
        .draw("leftovers", [diagram]);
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

fn first_choices(setup: &Setup, slots: &mut Slots) {
    let mut walk = Walking::new(setup, COMMENTARY);
    slots
        .draw("first", [walk.diagram()])
        .set("first_reason", walk.reason());

    walk.advance();
    let Some(third) = walk.next() else { return };
    let Walking { board, here, .. } = &walk;
    let choices = choices(board, *here, &setup.order);
    slots
        .set("second", setup.size.name(*here))
        .set("second_choices", names(setup.size, &choices))
        .draw("second", [walk.undecided()])
        .ask("third", Answer::Square(setup.size, third))
        .set("second_reason", walk.reason());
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
            .explain(Role::Wrong, "free, with too few ways")
    };
    let both = [
        pause("naive", "First free", naive::COMMENTARY),
        pause("ruled", "Fewest onward", COMMENTARY),
    ];
    slots.set("moment", moment).draw("halfway", both);
}
