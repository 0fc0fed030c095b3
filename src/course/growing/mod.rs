mod exercise;
mod strip;

use anyhow::{Context, Result};

use super::Lesson;
use super::destinations::one_jump_from;
use crate::judge::case;
use crate::lessons::board::{Board, Size, Square, visit_lines};
use crate::lessons::destinations::is_jump;
use crate::lessons::growing::detours::Patch;
use crate::lessons::growing::{
    BAND_DETOURS, BAND_HOOKS, CORE, DETOUR, HOOK, core_of, field, moved,
    place_in, plan, tour, turned,
};
use crate::page::diagram::KNIGHT;
use crate::page::{Block, Diagram, Role, Scene, Slots};
use crate::setup::Setup;
use crate::tries::{Quiz, Stage};
use crate::words::reasons::{why_not, working_start};
use exercise::EXERCISE;
use strip::open;

pub static LESSON: Lesson = Lesson {
    title: "Can we always find a tour?",
    helpers: &[
        ("any_board.rs", embed!("/lessons/08_growing/any_board.rs")),
        ("detours.rs", embed!("/lessons/08_growing/detours.rs")),
        ("core_tour.rs", embed!("/lessons/08_growing/core_tour.rs")),
        ("links.rs", embed!("/lessons/08_growing/links.rs")),
    ],
    default_size: Size { rows: 13, cols: 13 },
    default_start: "g7",
    replay: Some(crate::replay::growing::replay),
    example: case(5, 9, 0, 0),
    ..lesson!("08", "growing")
};

fn bare(setup: &Setup) -> String {
    let links = tour(setup.size, setup.start, false);
    links.map_or("no tour\n".into(), |links| visit_lines(&links.numbered()))
}

fn run(setup: &Setup, slots: &mut Slots) -> Result<()> {
    strip::again(LESSON.listing(setup, "splice")?, slots);
    downwards(slots);
    // With no tour to build, show the method on the nearest case that has one.
    let refusal = why_not(setup.size, setup.start, false);
    let Setup { size, start, .. } =
        match working_start(setup.size, setup.start) {
            Some(start) => Setup { start, ..*setup },
            None => LESSON.default_setup(),
        };
    let core = core_of(size, start);
    let whole = tour(size, start, false).context("no tour")?.numbered();
    let blocks: i32 =
        plan(size, core).iter().map(|g| g.blocks * g.bands).sum();
    slots
        .set("refusal", refusal.unwrap_or_default())
        .set("size", size.to_string())
        .set("start", size.name(start))
        .set("core", core.size.to_string())
        .set("blocks", blocks)
        .draw("layout", [layout(size, start)])
        .draw(
            "whole",
            [Diagram::of_board(&whole).explain(Role::Knight, "the end")],
        );
    Ok(())
}

/// A core with one block below it, before and after that block grows sideways.
fn downwards(slots: &mut Slots) {
    let size = Size { rows: 9, cols: 9 };
    let narrow = Size { cols: 5, ..size };
    let hook = moved(&BAND_HOOKS[1], 5, 5);
    let tall = field(narrow);
    let (corner, before) = (hook[0], strip::drawn(&tall, narrow));
    let ending = (before.clone().pick_out(&hook, Role::Chosen))
        .jumps(corner, &hook[1..], Role::Chosen)
        .explain(Role::Chosen, "an end of the hook");
    let words = format!(
        "A corner has only two jumps, so a tour that passes through uses both. The one to {} is a hook, as both its ends can jump into the next block.",
        size.name(hook[1])
    );
    let other = moved(&BAND_HOOKS[0], 5, 5);
    let after = strip::drawn(&field(size), size)
        .pick_out(&[&hook[..], &other].concat(), Role::Chosen)
        .pick_out(&moved(&BAND_DETOURS[1], 5, 5), Role::Choice)
        .explain(Role::Chosen, "an end of a hook")
        .explain(
            Role::Choice,
            format!("on the detour from {}", size.name(corner)),
        );
    let (core, down) = (moved(&CORE, 0, 0), moved(&turned(&HOOK), 5, 0));
    let below_from = tall.iter().take_while(|at| at.row < 5).count() + 1;
    let example = Size { rows: 5, cols: 9 };
    let mut answer = Board::new(example);
    field(example).into_iter().for_each(|square| answer.mark(square));
    slots
        .show("example_answer", Block::Output(visit_lines(&answer)))
        .set(
            "is_reversed",
            place_in(&core, down[1]) < place_in(&core, down[0]),
        )
        .set("below_from", below_from)
        .set("below_to", below_from + DETOUR.len() - 1)
        .pose("half", half(&tall, narrow, size))
        .set("corner", size.name(corner))
        .pose(
            "corner",
            one_jump_from(before.pick_out(&[corner], Role::Knight), corner)
                .then(ending, words),
        )
        .draw("field", [after]);
}

/// The two detours of a 4x4 block, with the first one's hook to find.
fn half(tall: &[Square], narrow: Size, size: Size) -> Quiz {
    let mut diagram = strip::drawn(tall, size);
    let halves = BAND_DETOURS.map(|detour| moved(&detour, 5, 5));
    for (detour, first, heat, meaning) in [
        (&halves[0], b'A', 1, "on the detour A to H"),
        (&halves[1], b'S', 3, "on the detour S to Z"),
    ] {
        let letter = |at| char::from(first + place_in(detour, at) as u8);
        diagram = diagram
            .put_each(detour, Role::Heat(heat), letter)
            .explain(Role::Heat(heat), meaning);
    }
    let hook = moved(&BAND_HOOKS[0], 5, 5);
    let [out, back] = [0, 1].map(|end| place_in(tall, hook[end]) + 1);
    let with = |ends: &[Square]| {
        let picked = diagram.clone().pick_out(ends, Role::Chosen);
        picked.explain(Role::Chosen, "an end of the hook")
    };
    let words = format!(
        "It goes from {out} to A, and on to H. Where must it land next?"
    );
    let last = halves[0][halves[0].len() - 1];
    Stage::new(Scene::new(with(&hook[..1]), words), [hook[1]], move |at| {
        match at.col < narrow.cols && is_jump(at, last) {
            true => format!("H can reach that, but the old tour has to go on from {out}."),
            false => "It needs a numbered square that is a jump from H.".into(),
        }
    })
    .then(
        with(&hook).jumps(hook[0], &hook[1..], Role::Chosen),
        format!("{out} and {back} make the other hook."),
    )
}

fn layout(size: Size, start: Square) -> Diagram {
    let (core, mut layout) =
        (core_of(size, start), Diagram::new(size, start));
    for square in layout.squares() {
        layout = match block_at(core, square) {
            (0, 0) => layout.put(square, "C", Role::Heat(3)),
            (down, across) if (down + across) % 2 == 0 => {
                layout.put(square, "=", Role::Heat(0))
            }
            _ => layout.put(square, "o", Role::Heat(1)),
        };
    }
    layout
        .put(start, KNIGHT, Role::Knight)
        .explain(Role::Knight, "the start")
        .explain(Role::Heat(3), "the core")
        .explain(Role::Heat(1), "a block")
        .explain(Role::Heat(0), "another block")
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
