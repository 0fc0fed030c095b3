use anyhow::Result;

use super::naive::finished;
use super::warnsdorff::warnsdorff_walk;
use super::{Exercise, Lesson, Setting};
use crate::judge::{Method, Rule, case};
use crate::lessons::backtracking::{Outcome, Search, best_first, extend};
use crate::lessons::board::{Board, Size, Square, visit_lines};
use crate::lessons::naive::Order;
use crate::lessons::warnsdorff::choices;
use crate::page::diagram::last_square;
use crate::page::{Answer, Diagram, Role, Slots};
use crate::replay::searching;
use crate::setup::{DEFAULT_BUDGET, Setup};
use crate::words::counted;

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
    let title = format!("Warnsdorff's rule from {}", setup.start_name());
    slots
        .set("rule_length", stuck.visited)
        .set("rule_finishes", stuck.is_full())
        .draw("stuck", [finished(&stuck, &title)]);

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
        .set("budget", setup.budget)
        .set("default_budget", DEFAULT_BUDGET)
        .set("plain_gives_up", plain == Outcome::GaveUp)
        .set("plain_finds", plain == Outcome::Tour)
        .set("plain_placements", plainly.placements)
        .set("guided_gives_up", guided == Outcome::GaveUp)
        .set("guided_finds", guided == Outcome::Tour)
        .ask("placements", Answer::Estimate(best.placements))
        .chart("effort", "Placements made", bars);
    if guided == Outcome::Tour {
        repair(&stuck, &best.board, slots);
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
    let [from_a1, from_b1] = [a1, b1].map(|at| search(&at, choices).1);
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
        .pick_out(&changed, Role::Choice)
        .explain(Role::Choice, "placed after rewinding");
    slots.set("kept", kept).draw("tour", [diagram]);
}

pub const EXERCISE: Exercise = Exercise {
    example: case(3, 4, 0, 0),
    // Each is quick for a plain search in a slow language.
    cases: &[
        case(5, 5, 4, 0),
        case(5, 5, 2, 2),
        case(3, 4, 0, 0),
        case(5, 4, 1, 3),
        // Warnsdorff's rule fails here, however it settles ties.
        case(3, 8, 0, 3),
        case(4, 4, 0, 0),
        case(4, 5, 1, 1),
        case(3, 7, 1, 3),
    ],
    rule: Rule::Tour(Method::Search),
    blanks: &["extend"],
    main: r#"let mut board = Board::new(size);
let choose = |board: &Board, from| best_first(board, from, &clockwise());
if extend(&mut board, start, &choose) {
    print!("{}", visit_lines(&board));
} else {
    println!("no tour");
}"#,
};
