mod exercise;
mod trace;

use anyhow::Result;

use super::warnsdorff::warnsdorff_walk;
use super::{Lesson, Setting};
use crate::lessons::backtracking::{Outcome, Search, best_first};
use crate::lessons::board::{Board, Size, Square, visit_lines};
use crate::lessons::naive::Order;
use crate::lessons::warnsdorff::choices;
use crate::page::diagram::last_square;
use crate::page::{Answer, Block, Diagram, Role, Slots};
use crate::replay::searching::Searching;
use crate::setup::Setup;
use crate::words::counted;
use exercise::EXERCISE;
use trace::open;

pub static LESSON: Lesson = Lesson {
    title: "What if the knight could take a move back?",
    settings: &[
        Setting::Size,
        Setting::Start,
        Setting::Order,
        Setting::Budget,
        Setting::Plain,
    ],
    default_start: "e3",
    replay: Some(|setup| {
        Ok(Box::new(
            Searching::new(setup).listed(LESSON.listing(setup, "extend")?),
        ))
    }),
    challenge: Some(exercise::CHALLENGE),
    ..lesson!("06", "backtracking")
};

pub const SMALL_BOARD: Size = Size { rows: 5, cols: 5 };

/// Runs a search that tries each square's choices as `list` gives them.
pub fn search(
    setup: &Setup,
    list: impl Fn(&Board, Square, &Order) -> Vec<Square>,
) -> (Outcome, Search) {
    let mut search = Search::new(setup.size, setup.start, setup.budget);
    let outcome =
        search.run(&|board, from| list(board, from, &setup.order));
    search.to_do = Vec::new();
    (outcome, search)
}

fn bare(setup: &Setup) -> String {
    let (outcome, Search { placements, board, .. }) =
        search(setup, best_first);
    match outcome {
        Outcome::Tour => visit_lines(&board),
        Outcome::NoTour => "no tour\n".into(),
        Outcome::GaveUp => {
            format!("gave up after {}\n", counted(placements, "placement"))
        }
    }
}

fn run(setup: &Setup, slots: &mut Slots) -> Result<()> {
    let stuck = warnsdorff_walk(setup);
    slots
        .set("rule_length", stuck.visited)
        .set("rule_finishes", stuck.is_full());
    trace::whole_search(slots);
    slots.show(
        "extend",
        Block::Run(trace::run(LESSON.listing(setup, "extend")?)?),
    );
    trace::without_unmark(slots)?;

    // The two long searches share nothing, so they can run side by side.
    let ((plain, plainly), (guided, best)) =
        std::thread::scope(|threads| {
            let plain = threads.spawn(|| search(setup, choices));
            small_board(slots);
            let guided = search(setup, best_first);
            (plain.join().expect("a search does not panic"), guided)
        });
    let label = |name: &str, outcome| {
        name.to_string()
            + if outcome == Outcome::GaveUp { " (gave up)" } else { "" }
    };
    let bars = [
        (label("plain", plain), plainly.placements),
        (label("best first", guided), best.placements),
    ];
    slots
        .ask("is_bug", Answer::YesNo(false))
        .set("budget", setup.budget)
        .set("plain_gives_up", plain == Outcome::GaveUp)
        .set("plain_finds", plain == Outcome::Tour)
        .set("plain_placements", plainly.placements)
        .set("guided_gives_up", guided == Outcome::GaveUp)
        .set("guided_finds", guided == Outcome::Tour)
        .chart("effort", "Placements made", bars);
    if guided == Outcome::Tour {
        repair(&stuck, &best.board, slots);
    }
    Ok(())
}

fn small_board(slots: &mut Slots) {
    let placements = |start| {
        search(&Setup::nearest(SMALL_BOARD, start), choices).1.placements
    };
    slots
        .ask("from_a1", Answer::magnitude(placements("a1")))
        .set("from_b1", placements("b1"));
}

/// The tour, with the visits that differ from the stuck walk picked out.
fn repair(stuck: &Board, tour: &Board, slots: &mut Slots) {
    let visit = |square| tour.visit(square).unwrap_or(0);
    let differs = |&at: &Square| tour.visit(at) != stuck.visit(at);
    let first_change = tour.size.squares().filter(differs).map(visit).min();
    let kept = first_change.map_or(tour.visited, |visit| visit - 1);
    let diagram = Diagram::new(tour.size, last_square(tour))
        .visits(|square| tour.visit(square));
    let mut changed = diagram.squares();
    changed.retain(|&square| visit(square) > kept);
    let diagram = diagram
        .pick_out(&changed, Role::Choice)
        .explain(Role::Choice, "placed after rewinding");
    slots.set("unchanged", kept).draw("tour", [diagram]);
}
