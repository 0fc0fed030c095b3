use std::sync::LazyLock;

use anyhow::{Context, Result};

use super::survey::Survey;
use super::{Exercise, Lesson};
use crate::judge::{Method, Rule, case};
use crate::lessons::board::{Board, Size, Square, visit_lines};
use crate::lessons::growing::detours::{Patch, Side, detours};
use crate::lessons::growing::links::Links;
use crate::lessons::growing::{Growth, core_of, grow, plan, tour};
use crate::lessons::warnsdorff::fewest_onward;
use crate::page::diagram::last_square;
use crate::page::{Answer, Diagram, Role, Slots};
use crate::replay::growing::{hook_and_block, seed};
use crate::setup::Setup;
use crate::words::reasons::{why_not, working_start};

pub static LESSON: Lesson = Lesson {
    title: "Can we always find a tour?",
    helpers: &[
        ("detours.rs", embed!("/lessons/08_growing/detours.rs")),
        ("core_tour.rs", embed!("/lessons/08_growing/core_tour.rs")),
        ("links.rs", embed!("/lessons/08_growing/links.rs")),
    ],
    default_size: Size { rows: 13, cols: 13 },
    default_start: "g7",
    replay: Some(crate::replay::growing::replay),
    ..lesson!("08", "growing")
};

/// Warnsdorff's rule on boards that have a tour from every start.
static GUESSING: LazyLock<[(Size, Survey); 3]> = LazyLock::new(|| {
    [(8, 8), (100, 100), (3, 100)].map(|(rows, cols)| {
        let size = Size { rows, cols };
        (size, Survey::of(&Setup::nearest(size, "a1"), fewest_onward))
    })
});

fn bare(setup: &Setup) -> String {
    let links = tour(setup.size, setup.start, false);
    links.map_or("no tour\n".into(), |links| visit_lines(&links.numbered()))
}

fn run(setup: &Setup, slots: &mut Slots) -> Result<()> {
    let percent = |survey: &Survey| {
        (100 * survey.tours() / survey.walks.len()) as u64
    };
    let bars = GUESSING.iter().map(|(size, all)| (size, percent(all)));
    slots
        .chart("guessing", "Starts that end in a tour, per 100", bars)
        .set("sampled", GUESSING[1].1.walks.len());

    // With no tour to build, show the method on the nearest case that has one.
    let refusal = why_not(setup.size, setup.start, false);
    let Setup { size, start, .. } =
        match working_start(setup.size, setup.start) {
            Some(start) => Setup { start, ..*setup },
            None => LESSON.default_setup(),
        };
    slots
        .set("refusal", refusal.unwrap_or_default())
        .set("size", size.to_string())
        .set("area", size.area())
        .set("start", size.name(start));
    let links = seed(size, start)?;
    peeling(&links, slots);
    growing(links, slots);
    one_detour(slots)
}

fn peeling(links: &Links, slots: &mut Slots) {
    let (size, start) = (links.size, links.start);
    let core = core_of(size, start);
    let mut layout = Diagram::new(size, start);
    for square in layout.squares() {
        layout = match block_at(core, square) {
            (0, 0) => layout.put(square, "C", Role::Heat(3)),
            (down, across) if (down + across) % 2 == 0 => {
                layout.put(square, "=", Role::Heat(0))
            }
            _ => layout.put(square, "+", Role::Heat(1)),
        };
    }
    let layout = layout
        .put(start, "N", Role::Knight)
        .explain(Role::Knight, "the start")
        .explain(Role::Heat(3), "the core");
    let blocks: i32 =
        plan(size, core).iter().map(|g| g.blocks * g.bands).sum();

    let board = links.numbered();
    let growing = core.growing_sides(size);
    let rings = growing.flat_map(|side| detours(links, core.edge(side)));
    let middle = Square {
        row: core.corner.row + core.size.rows / 2,
        col: core.corner.col + core.size.cols / 2,
    };
    let mut solved = Diagram::showing(core.size, size, middle)
        .visits(|at| board.visit(at));
    for ring in rings {
        let (hook, _) = hook_and_block(&ring);
        solved = solved.pick_out(&hook, Role::Chosen).jumps(
            hook[0],
            &hook[1..],
            Role::Chosen,
        );
    }
    let solved = solved.explain(Role::Chosen, "an end of a hook");
    slots
        .draw("layout", [layout])
        .set("core", core.size.to_string())
        .set("core_area", core.size.area())
        .set("blocks", blocks)
        .draw("core_tour", [solved]);
}

/// Which block a square is in, counted down and across from the core.
fn block_at(core: Patch, square: Square) -> (i32, i32) {
    let along = |line: i32, first: i32, kept: i32| match line - first {
        before @ ..0 => before.div_euclid(4),
        beyond if beyond >= kept => (beyond - kept) / 4 + 1,
        _ => 0,
    };
    (
        along(square.row, core.corner.row, core.size.rows),
        along(square.col, core.corner.col, core.size.cols),
    )
}

/// One splice, on a board small enough to take in at a glance.
fn one_detour(slots: &mut Slots) -> Result<()> {
    let size = Size { rows: 6, cols: 9 };
    let start = Square { row: 5, col: 0 };
    let mut links = seed(size, start)?;
    let edge = core_of(size, start).edge(Side::Right);
    let ring =
        detours(&links, edge).pop().context("the core has no hook")?;
    let before = links.numbered();
    grow(&mut links, Growth { edge, blocks: 1, bands: 1 });
    let after = links.numbered();

    let (mut hook, block) = hook_and_block(&ring);
    hook.sort_by_key(|&end| before.visit(end));
    let visit = |board: &Board, at| board.visit(at).unwrap_or(0);
    let picture = |board: &Board| {
        Diagram::of_board(board).pick_out(&hook, Role::Chosen)
    };
    let old = picture(&before)
        .jumps(hook[0], &[hook[1]], Role::Chosen)
        .explain(Role::Chosen, "an end of the hook");
    let new = picture(&after)
        .pick_out(block, Role::Choice)
        .explain(Role::Choice, "on the detour");
    slots
        .draw("before", [old])
        .draw("after", [new])
        .set("hook_from", size.name(hook[0]))
        .set("hook_to", size.name(hook[1]))
        .set("hook_visit", visit(&before, hook[0]))
        .set("detour_length", block.len())
        .ask("rejoins", Answer::Number(visit(&after, hook[1]).into()));
    Ok(())
}

fn growing(mut links: Links, slots: &mut Slots) {
    let (size, start) = (links.size, links.start);
    let end = last_square(&links.numbered());
    let (upright, sideways): (Vec<_>, Vec<_>) =
        (plan(size, core_of(size, start)).into_iter()).partition(
            |growth| matches!(growth.edge.side, Side::Up | Side::Down),
        );
    slots
        .set("has_two_stages", !upright.is_empty() && !sideways.is_empty());
    for (name, stage) in [("column", upright), ("whole", sideways)] {
        stage.into_iter().for_each(|growth| grow(&mut links, growth));
        slots.draw(name, [Diagram::of_walk(&links.numbered(), end)]);
    }
    let is_same_end = last_square(&links.numbered()) == end;
    slots
        .set("end", size.name(end))
        .ask("end_moves", Answer::YesNo(!is_same_end));
}

pub const EXERCISE: Exercise = Exercise {
    example: case(4, 9, 0, 0),
    cases: &[
        case(4, 12, 0, 5),
        case(13, 13, 6, 6),
        case(3, 100, 1, 50),
        case(61, 4, 30, 3),
        case(5, 81, 4, 80),
        case(200, 200, 57, 130),
        case(51, 51, 0, 1),
        case(4, 60, 1, 30),
    ],
    rule: Rule::Tour(Method::Build),
    blanks: &["peel", "grow"],
    main: r#"match tour(size, start, false) {
    Some(links) => print!("{}", visit_lines(&links.numbered())),
    None => println!("no tour"),
}"#,
};
