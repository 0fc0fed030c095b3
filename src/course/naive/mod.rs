mod exercise;

use anyhow::Result;

use super::survey::Survey;
use super::{Lesson, Setting};
use crate::judge::case;
use crate::lessons::board::{Board, Square, visit_lines};
use crate::lessons::destinations::{destinations, jump};
use crate::lessons::naive::{clockwise, first_free, walk};
use crate::lessons::offsets::Offset;
use crate::page::diagram::last_square;
use crate::page::{Answer, Diagram, Role, Slots};
use crate::replay::walking::{Commentary, Walking};
use crate::replay::{Replay, Scene, jump_label};
use crate::setup::{CHESSBOARD, Setup};
use crate::words::{counted, listed, notation};
use exercise::EXERCISE;

pub static LESSON: Lesson = Lesson {
    title: "How far does the first free square get?",
    settings: &[Setting::Size, Setting::Start, Setting::Order],
    default_start: "b1",
    replay: Some(|setup| Ok(Box::new(Walking::new(setup, COMMENTARY)))),
    explore: Some(explore),
    example: case(4, 5, 3, 1),
    challenge: Some(exercise::CHALLENGE),
    ..lesson!("04", "naive")
};

/// The lengths that the classroom exercise promises on a chessboard.
const PROMISE: std::ops::RangeInclusive<u32> = 44..=54;

pub const COMMENTARY: Commentary = Commentary {
    strategy: first_free,
    label: |_, from, to| jump_label(from, to),
    meaning: "jump number",
    reason: |_, from, to, _| {
        format!(
            "jump {} is the first in order that is free",
            jump_number(from, to)
        )
    },
};

fn jump_number(from: Square, to: Square) -> usize {
    notation::jump_number(Offset {
        rows: to.row - from.row,
        cols: to.col - from.col,
    })
}

/// How a walk from the setup's start turned out.
pub fn outcome(setup: &Setup, board: &Board) -> Scene {
    let last = last_square(board);
    let ending =
        if board.is_full() { "and ends its tour" } else { "and is stuck" };
    let words = format!(
        "From {}, the knight visits {}, {ending} on {}.",
        setup.start_name(),
        counted(board.visited, "square"),
        setup.size.name(last)
    );
    let diagram = Diagram::of_walk(board, last)
        .explain(Role::Knight, "where the knight stopped");
    Scene { diagram, words }
}

fn explore(setup: &Setup) -> Scene {
    outcome(setup, &naive_walk(setup))
}

pub fn naive_walk(setup: &Setup) -> Board {
    walk(setup.size, setup.start, &setup.order, first_free)
}

/// A finished walk, with its length in the title.
pub fn finished(board: &Board, label: &str) -> Diagram {
    let length = counted(board.visited, "square");
    Diagram::of_board(board)
        .titled(format!("{label}: {length}"))
        .explain(Role::Knight, "where the knight stopped")
}

fn bare(setup: &Setup) -> String {
    visit_lines(&naive_walk(setup))
}

fn open(setup: &Setup, slots: &mut Slots) {
    let face = Diagram::round_a_knight(2);
    let knight = face.focus;
    let entry =
        |by| format!("{}  {by}", jump_label(knight, jump(knight, by)));
    let face = face
        .put_each(
            &clockwise().map(|by| jump(knight, by)),
            Role::Choice,
            |to| jump_label(knight, to),
        )
        .beside(setup.order.map(entry))
        .explain(Role::Knight, "the knight")
        .explain(Role::Choice, "a landing, with its jump number");
    let mut walk = Walking::new(setup, COMMENTARY);
    walk.advance();
    slots.draw("clock", [face]).set("can_go_on", walk.next().is_some());
    if let Some(third) = walk.next() {
        slots
            .set("second", setup.size.name(walk.here))
            .draw("second", [walk.undecided()])
            .ask("third", Answer::Square(setup.size, third))
            .set("third_jump", jump_number(walk.here, third));
    }
}

fn run(setup: &Setup, slots: &mut Slots) -> Result<()> {
    let board = naive_walk(setup);
    let picture = finished(&board, &format!("From {}", setup.start_name()));
    slots
        .ask(
            "length",
            Answer::share(board.visited.into(), setup.size.area() as u64),
        )
        .set("complete", board.is_full())
        .draw("walk", [picture]);
    dead_end(&board, slots);

    let survey = Survey::of(setup, first_free);
    survey.report(slots);
    if survey.is_whole() {
        slots.draw("lengths", [survey.map()]);
    }
    classroom(setup, slots);
    Ok(())
}

fn dead_end(board: &Board, slots: &mut Slots) {
    let last = last_square(board);
    let exits = destinations(&Board::new(board.size), last);
    let mut visits: Vec<u32> =
        exits.iter().filter_map(|&at| board.visit(at)).collect();
    visits.sort();
    let mut diagram = Diagram::of_walk(board, last);
    diagram.lines.clear();
    let diagram = diagram
        .pick_out(&exits, Role::Wrong)
        .jumps(last, &exits, Role::Wrong)
        .explain(Role::Knight, "the knight")
        .explain(Role::Wrong, "a jump away, but already visited");
    slots
        .set("last", board.size.name(last))
        .set("exits", exits.len())
        .set("exit_visits", listed(visits))
        .draw("dead_end", [diagram]);
}

/// The promise is about one board and one order, whatever was asked for.
fn classroom(setup: &Setup, slots: &mut Slots) {
    let [b1, f4, g1] =
        ["b1", "f4", "g1"].map(|at| Setup::nearest(CHESSBOARD, at));
    let survey = Survey::of(&b1, first_free);
    let (from_b1, from_f4) = (naive_walk(&b1), naive_walk(&f4));
    slots
        .set("promise", format!("{} to {}", PROMISE.start(), PROMISE.end()))
        .set("classroom", (setup.size, setup.order) == (b1.size, b1.order))
        .set("from_b1", from_b1.visited)
        .set("from_f4", from_f4.visited)
        .set("from_g1", naive_walk(&g1).visited)
        .set("true_low", survey.shortest().1)
        .set("true_high", survey.longest().1)
        .set("as_promised", survey.count(|n| PROMISE.contains(&n)));
}
