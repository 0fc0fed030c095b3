mod exercise;

use anyhow::Result;

use super::Lesson;
use crate::judge::case;
use crate::lessons::board::{Board, Square};
use crate::lessons::destinations::{
    destinations, destinations_by_filter, jump, onward_count,
};
use crate::lessons::offsets::{Offset, offsets};
use crate::page::diagram::{KNIGHT, onward};
use crate::page::{Answer, Diagram, Role, Slots};
use crate::replay::Scene;
use crate::setup::Setup;
use crate::words::{counted, names};
use exercise::EXERCISE;

pub static LESSON: Lesson = Lesson {
    title: "Where can the knight go?",
    default_start: "e4",
    explore: Some(explore),
    example: case(8, 8, 7, 1),
    challenge: Some(exercise::CHALLENGE),
    ..lesson!("03", "destinations")
};

fn bare(setup: &Setup) -> String {
    let found = destinations(&Board::new(setup.size), setup.start);
    found.iter().map(|to| format!("{}, {}\n", to.row, to.col)).collect()
}

fn explore(setup: &Setup) -> Scene {
    let empty = Board::new(setup.size);
    let found = destinations(&empty, setup.start);
    let mut marked = empty;
    marked.mark(setup.start);
    let diagram = with_counts(&marked, setup.start);
    let words = format!(
        "From {}, the knight has {}: {}.",
        setup.start_name(),
        counted(found.len(), "destination"),
        names(setup.size, &found)
    );
    Scene { diagram, words }
}

fn open(setup: &Setup, slots: &mut Slots) {
    let Setup { size, start, .. } = *setup;
    let empty = Board::new(size);
    // Ask about a square whose answer is not already on the screen.
    let corner = Square { row: size.rows - 1, col: 0 };
    let middle = Square { row: size.rows / 2, col: size.cols / 2 };
    let other = if start == corner { middle } else { corner };
    slots
        .set("found", onward_count(&empty, start))
        .draw("destinations", [with_sums(&empty, start)])
        .set("other", size.name(other))
        .set("other_is_corner", other == corner)
        .ask(
            "from_other",
            Answer::Number(onward_count(&empty, other) as u64),
        )
        .draw("from_other", [with_sums(&empty, other)]);
}

fn run(setup: &Setup, slots: &mut Slots) -> Result<()> {
    let Setup { size, start, .. } = *setup;
    let empty = Board::new(size);
    let mut marked = empty.clone();
    marked.mark(start);
    let found = destinations(&empty, start);
    let counts = |board: &Board| {
        let count = |&to| onward_count(board, to).to_string();
        found.iter().map(count).collect::<Vec<_>>().join(", ")
    };
    let map = Diagram::new(size, start)
        .titled("Destinations from each square")
        .heat(|square| onward_count(&empty, square) as u64);
    let tests = [
        ("by offsets", offsets().len() as u64),
        ("by filter", size.area() as u64),
    ];
    slots
        .draw("map", [map])
        .set(
            "total",
            size.squares().map(|s| onward_count(&empty, s)).sum::<usize>(),
        )
        .set("agree", destinations_by_filter(&empty, start) == found)
        .chart("cost", "Squares tested for one answer", tests)
        .set("counts", counts(&empty))
        .set("marked_counts", counts(&marked))
        .draw("onward", [with_counts(&empty, start)]);
    if let Some(&first) = found.first() {
        slots
            .set("first", size.name(first))
            .set("first_count", onward_count(&empty, first))
            .ask(
                "real",
                Answer::Number(onward_count(&marked, first) as u64),
            );
    }
    Ok(())
}

/// The destinations, beside the sum that gives each.
fn with_sums(board: &Board, from: Square) -> Diagram {
    let sum = |offset: Offset| {
        let to = jump(from, offset);
        let result = if board.is_free(to) {
            board.size.name(to)
        } else {
            "off".into()
        };
        format!(
            "{from} + {:8} = {:7}  {result}",
            offset.to_string(),
            to.to_string()
        )
    };
    with_choices(board, from, |_| "*")
        .beside(offsets().map(sum))
        .explain(
            Role::Knight,
            format!(
                "the knight, on {}, which is {from}",
                board.size.name(from)
            ),
        )
        .explain(Role::Choice, "a destination")
}

fn with_counts(board: &Board, from: Square) -> Diagram {
    with_choices(board, from, |to| onward(board, to))
        .explain(Role::Knight, "the knight")
        .explain(Role::Choice, "a destination, with its onward count")
}

fn with_choices<T: ToString>(
    board: &Board,
    from: Square,
    text: impl Fn(Square) -> T,
) -> Diagram {
    let found = destinations(board, from);
    Diagram::new(board.size, from)
        .put(from, KNIGHT, Role::Knight)
        .put_each(&found, Role::Choice, text)
        .jumps(from, &found, Role::Choice)
}
