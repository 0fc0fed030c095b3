mod exercise;

use anyhow::Result;

use super::Lesson;
use crate::game::illegality;
use crate::judge::case;
use crate::lessons::board::{Board, Square};
use crate::lessons::destinations::{
    destinations, destinations_by_filter, jump, onward_count,
};
use crate::lessons::offsets::{Offset, offsets};
use crate::page::diagram::{KNIGHT, onward};
use crate::page::{Answer, Diagram, Role, Scene, Slots};
use crate::setup::Setup;
use crate::tries::Stage;
use crate::words::{counted, names};
use exercise::EXERCISE;

pub static LESSON: Lesson = Lesson {
    title: "Where can the knight go?",
    default_start: "e4",
    needs_a_jump: true,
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
    Scene::new(diagram, words)
}

fn open(&Setup { size, start, .. }: &Setup, slots: &mut Slots) {
    let empty = Board::new(size);
    // On the left edge if a knight can move there, and not the square just shown.
    let along_the_left = (0..size.rows).map(|n| Square {
        row: (size.rows * 3 / 4 + n) % size.rows,
        col: 0,
    });
    let along_the_top = (0..size.cols).map(|col| Square { row: 0, col });
    let edge = (along_the_left.chain(along_the_top))
        .find(|&at| at != start && onward_count(&empty, at) > 0)
        .unwrap_or(start);
    let (found, ending) =
        (destinations(&empty, edge), with_sums(&empty, edge));
    let words = format!(
        "The edges cut off {} of its 8 jumps.",
        offsets().len() - found.len()
    );
    slots
        .set("found", onward_count(&empty, start))
        .draw("destinations", [with_sums(&empty, start)])
        .set("edge", size.name(edge))
        .pose(
            "edge",
            one_jump_from(
                Diagram::new(size, edge).put(edge, KNIGHT, Role::Knight),
                edge,
            )
            .then(ending, words),
        );
}

/// Every square that is a jump from the knight, to be found, free or not.
pub fn one_jump_from(diagram: Diagram, knight: Square) -> Stage {
    let empty = Board::new(diagram.size);
    let scene = Scene::new(
        diagram.explain(Role::Knight, "the knight"),
        "Any order will do.",
    );
    Stage::new(scene, destinations(&empty, knight), move |to| {
        illegality(&empty, knight, to).unwrap_or_default()
    })
}

fn run(
    &Setup { size, start, .. }: &Setup,
    slots: &mut Slots,
) -> Result<()> {
    let empty = Board::new(size);
    let mut marked = empty.clone();
    marked.mark(start);
    let found = destinations(&empty, start);
    let (first, last) = (found[0], found[found.len() - 1]);
    let counts = |board: &Board| {
        let count = |&to| onward_count(board, to).to_string();
        found.iter().map(count).collect::<Vec<_>>().join(", ")
    };
    let count = |square| onward_count(&empty, square) as u64;
    let map = Diagram::new(size, start)
        .titled("Destinations from each square")
        .heat(count);
    let total: u64 = size.squares().map(count).sum();
    let one_hidden = with_choices(&empty, start, |to| onward(&empty, to))
        .put(last, "?", Role::Chosen)
        .explain(
            Role::Knight,
            format!("the knight, on {}", size.name(start)),
        )
        .explain(Role::Choice, "a destination, with its onward count")
        .explain(Role::Chosen, size.name(last));
    slots
        .ask(
            "from_corner",
            Answer::Number(count(Square { row: size.rows - 1, col: 0 })),
        )
        .draw("map", [map])
        .set("total", total)
        .ask("links", Answer::Number(total / 2))
        .set("agree", destinations_by_filter(&empty, start) == found)
        .draw("onward", [one_hidden])
        .set("last", size.name(last))
        .ask("hidden", Answer::Number(count(last)))
        .set("counts", counts(&empty))
        .set("first", size.name(first))
        .set("first_count", count(first))
        .ask("real", Answer::Number(onward_count(&marked, first) as u64))
        .set("marked_counts", counts(&marked));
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
