mod exercise;

use anyhow::Result;

use super::destinations::one_jump_from;
use super::survey::Survey;
use super::{Lesson, Setting};
use crate::judge::case;
use crate::lessons::board::{Board, Square, visit_lines};
use crate::lessons::destinations::{destinations, jump};
use crate::lessons::naive::{clockwise, first_free, walk};
use crate::lessons::offsets::Offset;
use crate::page::diagram::last_square;
use crate::page::{Answer, Block, Diagram, Role, Scene, Slots};
use crate::replay::walking::{Commentary, Walking};
use crate::replay::{Replay, jump_label};
use crate::setup::{CHESSBOARD, Setup};
use crate::tries::{Labels, Quiz, Stage};
use crate::words::{counted, listed, notation};
use exercise::EXERCISE;

pub static LESSON: Lesson = Lesson {
    title: "How far does the first free square get?",
    settings: &[Setting::Size, Setting::Start, Setting::Order],
    default_start: "b1",
    needs_a_jump: true,
    replay: Some(|setup| replay(setup, COMMENTARY)),
    explore: Some(explore),
    example: case(4, 5, 3, 1),
    challenge: Some(exercise::CHALLENGE),
    ..lesson!("04", "naive")
};

/// The lengths that the classroom exercise promises on a chessboard.
const PROMISE: std::ops::RangeInclusive<u32> = 44..=54;

/// Larger boards get no map of lengths, as it would not fit the window.
const LONGEST_MAPPED_SIDE: i32 = 14;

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

pub fn replay(
    setup: &Setup,
    commentary: Commentary,
) -> Result<Box<dyn Replay>> {
    Ok(Box::new(
        Walking::new(setup, commentary)
            .listed(LESSON.listing(setup, "walk")?),
    ))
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
    Scene::new(diagram, words)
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
    // While the very first jump fits, there is nothing to decide.
    let mut walk = Walking::new(setup, COMMENTARY);
    while walk.next() == Some(jump(walk.here, setup.order[0])) {
        let mut ahead = walk.clone();
        ahead.advance();
        if ahead.next().is_none() {
            break;
        }
        walk = ahead;
    }
    let moves = Quiz::following(
        walk,
        [Labels::Shown, Labels::Shown, Labels::Shown],
        |walk, to| {
            format!(
                "That is jump {}, but one that comes earlier in the order is free too.",
                jump_label(walk.here, to)
            )
        },
    );
    slots.draw("clock", [face]).pose("moves", moves);
}

fn run(setup: &Setup, slots: &mut Slots) -> Result<()> {
    let (size, board) = (setup.size, naive_walk(setup));
    let survey = Survey::of(setup, first_free);
    let run =
        Walking::new(setup, COMMENTARY).run(LESSON.listing(setup, "walk")?);
    let is_small = size.rows.max(size.cols) <= LONGEST_MAPPED_SIDE;
    slots
        .ask(
            "typical",
            Answer::share(survey.median().into(), size.area() as u64),
        )
        .show("walk", Block::Run(run))
        .set("length", board.visited)
        .set("complete", board.is_full())
        .set("last", size.name(last_square(&board)))
        .pose("exits", exits(&board))
        .set("is_small", is_small)
        .set("starts", survey.walks.len())
        .set("shortest", survey.shortest())
        .set("longest", survey.longest());
    if is_small {
        slots.pose("worst", worst(setup, survey));
    }
    classroom(slots);
    Ok(())
}

fn exits(board: &Board) -> Quiz {
    let last = last_square(board);
    let exits = destinations(&Board::new(board.size), last);
    let mut visits: Vec<u32> =
        exits.iter().filter_map(|&at| board.visit(at)).collect();
    visits.sort();
    let mut diagram = Diagram::of_walk(board, last);
    diagram.lines.clear();
    let ending = (diagram.clone())
        .pick_out(&exits, Role::Wrong)
        .jumps(last, &exits, Role::Wrong)
        .explain(Role::Knight, "the knight")
        .explain(Role::Wrong, "a jump away, but already visited");
    let words =
        format!("Every way out has a number already: {}.", listed(visits));
    one_jump_from(diagram, last).then(ending, words)
}

/// Needs a survey of every start.
fn worst(setup: &Setup, survey: Survey) -> Quiz {
    let (size, shortest) = (setup.size, survey.shortest());
    let start = survey
        .walks
        .iter()
        .find(|walk| walk.1 == shortest)
        .map_or(setup.start, |walk| walk.0);
    let length = move |at| survey.walks[size.index(at)].1;
    let map = Diagram::new(size, start).heat(|at| length(at).into());
    let ties = size.squares().filter(|&at| length(at) == shortest).count();
    let words = if ties > 1 {
        "Of those that tie, take the first in reading order."
    } else {
        "Look for the lowest number."
    };
    let stage = Stage::new(Scene::new(map, words), [start], move |at| {
        match length(at) == shortest {
            true => "That ties, but another comes first in reading order."
                .into(),
            false => format!(
                "From {} it visits {}. Another start does worse.",
                size.name(at),
                length(at)
            ),
        }
    });
    Quiz {
        stages: vec![stage],
        ending: explore(&Setup { start, ..*setup }),
    }
}

/// The promise is about one board and one order, whatever was asked for.
fn classroom(slots: &mut Slots) {
    let [b1, f4] = ["b1", "f4"].map(|at| Setup::nearest(CHESSBOARD, at));
    let survey = Survey::of(&b1, first_free);
    let (from_b1, from_f4) = (naive_walk(&b1), naive_walk(&f4));
    slots
        .set("promise", format!("{} to {}", PROMISE.start(), PROMISE.end()))
        .set("from_b1", from_b1.visited)
        .set("from_f4", from_f4.visited)
        .set("true_low", survey.shortest())
        .set("true_high", survey.longest())
        .set("as_promised", survey.count(|n| PROMISE.contains(&n)));
}
