use anyhow::Result;

use super::{Exercise, Lesson};
use crate::judge::{Case, Finding, Kind, Rule, case};
use crate::lessons::board::{Board, Square};
use crate::lessons::destinations::{
    destinations, destinations_by_filter, is_jump, onward_count,
};
use crate::lessons::offsets::offsets;
use crate::page::{Answer, Diagram, Role, Slots};
use crate::replay::Scene;
use crate::setup::Setup;
use crate::words::{counted, listed, names};

pub static LESSON: Lesson = Lesson {
    title: "Where can the knight go?",
    default_start: "e4",
    explore: Some(explore),
    ..lesson!("03", "destinations")
};

fn bare(setup: &Setup) -> String {
    let found = destinations(&Board::new(setup.size), setup.start);
    found.iter().map(|to| format!("{}, {}\n", to.row, to.col)).collect()
}

fn explore(setup: &Setup) -> Scene {
    let empty = Board::new(setup.size);
    let found = destinations(&empty, setup.start);
    let diagram =
        with_choices(&empty, setup.start, |to| onward_count(&empty, to))
            .explain(Role::Choice, "a destination, with its onward count");
    let words = format!(
        "From {}, the knight has {}: {}.",
        setup.start_name(),
        counted(found.len(), "destination"),
        names(setup.size, &found)
    );
    Scene { diagram, words }
}

fn run(setup: &Setup, slots: &mut Slots) -> Result<()> {
    let Setup { size, start, .. } = *setup;
    let empty = Board::new(size);
    let found = destinations(&empty, start);
    slots
        .set("found", found.len())
        .draw("destinations", [starred(&empty, start)]);

    // Ask about a square whose answer is not already on the screen.
    let corner = Square { row: size.rows - 1, col: 0 };
    let middle = Square { row: size.rows / 2, col: size.cols / 2 };
    let other = if start == corner { middle } else { corner };
    let from_other = onward_count(&empty, other);
    let total: usize =
        size.squares().map(|s| onward_count(&empty, s)).sum();
    let map = Diagram::new(size, start)
        .titled("Destinations from each square")
        .heat(|square| onward_count(&empty, square) as u64);
    slots
        .set("other", size.name(other))
        .set("other_is_corner", other == corner)
        .ask("from_other", Answer::Number(from_other as u64))
        .draw("from_other", [starred(&empty, other)])
        .draw("map", [map])
        .set("total", total);

    let tests = [
        ("by offsets", offsets().len() as u64),
        ("by filter", size.area() as u64),
    ];
    slots
        .set("agree", destinations_by_filter(&empty, start) == found)
        .chart("cost", "Squares tested for one answer", tests);

    look_further(&empty, start, &found, slots);
    Ok(())
}

fn look_further(
    empty: &Board,
    start: Square,
    found: &[Square],
    slots: &mut Slots,
) {
    let mut marked = empty.clone();
    marked.mark(start);
    let counts = |board: &Board| {
        let count = |&to| onward_count(board, to).to_string();
        found.iter().map(count).collect::<Vec<_>>().join(", ")
    };
    let with_counts = |board: &Board| {
        with_choices(board, start, |to| onward_count(board, to))
    };
    let name = empty.size.name(start);
    let before = with_counts(empty);
    let comparison = [
        before.clone().titled(format!("Before {name} is marked")),
        with_counts(&marked).titled("After"),
    ];
    slots
        .set("counts", counts(empty))
        .set("marked_counts", counts(&marked))
        .draw("onward", [before.explain(Role::Choice, "an onward count")])
        .draw("marked", comparison);
    if let Some(&first) = found.first() {
        slots
            .set("first", empty.size.name(first))
            .set("first_count", onward_count(empty, first))
            .ask(
                "real",
                Answer::Number(onward_count(&marked, first) as u64),
            );
    }
}

fn starred(board: &Board, from: Square) -> Diagram {
    with_choices(board, from, |_| "*")
        .explain(Role::Knight, "the knight")
        .explain(Role::Choice, "a destination")
}

fn with_choices<T: ToString>(
    board: &Board,
    from: Square,
    text: impl Fn(Square) -> T,
) -> Diagram {
    let found = destinations(board, from);
    Diagram::new(board.size, from)
        .put(from, "N", Role::Knight)
        .put_each(&found, Role::Choice, text)
        .jumps(from, &found, Role::Choice)
}

pub const EXERCISE: Exercise = Exercise {
    example: case(8, 8, 7, 1),
    cases: &[
        case(8, 8, 4, 4),
        case(8, 8, 2, 2),
        case(8, 8, 0, 0),
        case(8, 8, 7, 7),
        case(8, 8, 6, 1),
        case(4, 7, 2, 5),
        case(7, 4, 5, 2),
        case(3, 3, 1, 1),
    ],
    rule: Rule::Squares(judge),
    blanks: &["jump", "destinations"],
    main: r#"for to in destinations(&Board::new(size), start) {
    println!("{}, {}", to.row, to.col);
}"#,
};

fn judge(case: &Case, printed: &[Square]) -> Vec<Finding> {
    let right = destinations(&Board::new(case.size), case.start);
    if printed.len() == right.len()
        && right.iter().all(|at| printed.contains(at))
    {
        return Vec::new();
    }
    let mut missing = right.clone();
    missing.retain(|at| !printed.contains(at));
    let extra = printed.iter().copied().find(|at| !right.contains(at));
    let (kind, message) = match extra {
        Some(at) if is_jump(case.start, at) => {
            (Kind::OffBoard, format!("{at} is off the board."))
        }
        Some(at) => (
            Kind::NotAJump,
            format!("{at} is not a jump from {}.", case.start),
        ),
        None if missing.is_empty() => (
            Kind::Repeated,
            "A square is printed more than once.".to_string(),
        ),
        None => {
            (Kind::Missing, format!("The list lacks {}.", listed(&missing)))
        }
    };
    let diagram = Diagram::new(case.size, case.start)
        .counted_from(Square { row: 0, col: 0 })
        .put(case.start, "N", Role::Knight)
        .put_each(printed, Role::Wrong, |_| "x")
        .put_each(&right, Role::Choice, |_| "*")
        .put_each(&missing, Role::Marked, |_| "?")
        .explain(Role::Choice, "printed, and right")
        .explain(Role::Wrong, "printed, but wrong")
        .explain(Role::Marked, "missing");
    vec![Finding::fault(kind, message).drawn(diagram)]
}
