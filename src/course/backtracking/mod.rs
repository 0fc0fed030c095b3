mod exercise;

use anyhow::Result;

use super::naive::finished;
use super::warnsdorff::warnsdorff_walk;
use super::{Lesson, Setting};
use crate::lessons::backtracking::{Outcome, Search, best_first, extend};
use crate::lessons::board::{Board, Size, Square, visit_lines};
use crate::lessons::warnsdorff::choices;
use crate::page::diagram::last_square;
use crate::page::{Answer, Bar, Block, Chart, Diagram, Role, Slots};
use crate::replay::searching;
use crate::setup::{DEFAULT_BUDGET, Setup};
use crate::words::{counted, number};

pub static LESSON: Lesson = Lesson {
    title: "What if the knight could take a move back?",
    settings: &[
        Setting::Size,
        Setting::Start,
        Setting::Order,
        Setting::Budget,
    ],
    default_start: "e3",
    replay: Some(searching::replay),
    ..lesson!("06", "backtracking")
};

pub const SMALL_BOARD: Size = Size { rows: 5, cols: 5 };

/// A search that has ended, without its list of tasks.
pub struct Searched {
    pub outcome: Outcome,
    pub placements: u64,
    pub board: Board,
}

fn search(
    setup: &Setup,
    choose: impl Fn(&Board, Square) -> Vec<Square>,
) -> Searched {
    let mut search = Search::new(setup.size, setup.start, setup.budget);
    let outcome = search.run(&choose);
    Searched { outcome, placements: search.placements, board: search.board }
}

pub fn plain_search(setup: &Setup) -> Searched {
    search(setup, |board, from| choices(board, from, &setup.order))
}

pub fn guided_search(setup: &Setup) -> Searched {
    search(setup, |board, from| best_first(board, from, &setup.order))
}

fn bare(setup: &Setup) -> String {
    let Searched { outcome, placements, board } = guided_search(setup);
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
    let title = format!("Warnsdorff's rule from {}", setup.start_name());
    slots
        .set("rule_length", stuck.visited)
        .set("rule_finishes", stuck.is_full())
        .draw("stuck", [finished(&stuck, &title)]);

    // The two long searches share nothing, so they can run side by side.
    let (plain, guided) = std::thread::scope(|threads| {
        let plain = threads.spawn(|| plain_search(setup));
        small_board(slots);
        let guided = guided_search(setup);
        (plain.join().expect("a search does not panic"), guided)
    });
    let bar = |label: &str, search: &Searched| {
        let gave_up = search.outcome == Outcome::GaveUp;
        let note = if gave_up { " (gave up)" } else { "" };
        Bar::new(format!("{label}{note}"), search.placements)
    };
    let effort = Chart {
        title: "Placements made".into(),
        bars: vec![bar("plain", &plain), bar("best first", &guided)],
    };
    slots
        .set("budget", setup.budget)
        .set("default_budget", number(DEFAULT_BUDGET))
        .set("plain_gives_up", plain.outcome == Outcome::GaveUp)
        .set("plain_finds", plain.outcome == Outcome::Tour)
        .set("plain_placements", plain.placements)
        .set("guided_gives_up", guided.outcome == Outcome::GaveUp)
        .set("guided_finds", guided.outcome == Outcome::Tour)
        .ask("placements", Answer::Estimate(guided.placements))
        .show("effort", Block::Chart(effort));
    if guided.outcome == Outcome::Tour {
        repair(&stuck, &guided.board, slots);
    }
    Ok(())
}

/// The recursion's own example, small enough to need no budget.
fn small_board(slots: &mut Slots) {
    let [a1, b1] = ["a1", "b1"].map(|at| Setup::nearest(SMALL_BOARD, at));
    let mut board = Board::new(SMALL_BOARD);
    extend(&mut board, a1.start, &|board, from| {
        choices(board, from, &a1.order)
    });
    let (from_a1, from_b1) = (plain_search(&a1), plain_search(&b1));
    slots
        .draw("small_tour", [finished(&board, "From a1")])
        .ask("from_a1", Answer::Estimate(from_a1.placements))
        .set("small_area", SMALL_BOARD.area())
        .set("same_tour", from_a1.board == board)
        .set("from_b1", from_b1.placements);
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
        .put_each(&changed, Role::Choice, visit)
        .explain(Role::Choice, "placed after rewinding");
    slots.set("kept", kept).draw("tour", [diagram]);
}
