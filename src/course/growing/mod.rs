mod exercise;
mod strip;

use anyhow::{Context, Result, ensure};

use super::Lesson;
use crate::judge::case;
use crate::lessons::board::{Size, Square, visit_lines};
use crate::lessons::growing::detours::{Patch, Side, detours};
use crate::lessons::growing::links::Links;
use crate::lessons::growing::{Growth, core_of, grow, plan, tour};
use crate::page::diagram::{KNIGHT, last_square};
use crate::page::{Answer, Diagram, Role, Slots};
use crate::replay::growing::{hook_and_block, seed};
use crate::setup::Setup;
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
    strip::detours(slots);
    downwards(slots)?;
    // With no tour to build, show the method on the nearest case that has one.
    let refusal = why_not(setup.size, setup.start, false);
    let Setup { size, start, .. } =
        match working_start(setup.size, setup.start) {
            Some(start) => Setup { start, ..*setup },
            None => LESSON.default_setup(),
        };
    let (core, end) = (core_of(size, start), seed(size, start)?.end);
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
        .set("end", size.name(end))
        .ask("end_stays", Answer::YesNo(last_square(&whole) == end))
        .draw(
            "whole",
            [Diagram::of_board(&whole).explain(Role::Knight, "the end")],
        );
    Ok(())
}

/// A core with one block below it, before and after that block grows sideways.
fn downwards(slots: &mut Slots) -> Result<()> {
    let (size, start) =
        (Size { rows: 9, cols: 9 }, Square { row: 0, col: 0 });
    let block = Patch {
        corner: Square { row: 5, col: 0 },
        size: Size { rows: 4, cols: 5 },
    };
    let mut links = seed(size, start)?;
    let growth = |edge| Growth { edge, blocks: 1, bands: 1 };
    grow(&mut links, growth(core_of(size, start).edge(Side::Down)));
    let rings = detours(&links, block.edge(Side::Right));
    ensure!(rings.len() == 2, "a corner has no hook");
    let picture = |links: &Links| {
        let board = links.numbered();
        let hooks: Vec<Square> =
            rings.iter().flat_map(|ring| hook_and_block(ring).0).collect();
        Diagram::new(size, start)
            .visits(|at| board.visit(at))
            .pick_out(&hooks, Role::Chosen)
            .explain(Role::Chosen, "an end of a hook")
    };
    let before = rings
        .iter()
        .map(|ring| hook_and_block(ring).0)
        .fold(picture(&links), |so_far, hook| {
            so_far.jumps(hook[0], &hook[1..], Role::Chosen)
        });
    grow(&mut links, growth(block.edge(Side::Right)));
    let after = picture(&links)
        .pick_out(hook_and_block(&rings[1]).1, Role::Choice)
        .explain(Role::Choice, "on the detour from the bottom corner");
    let [corner, inward] =
        hook_and_block(&rings[1]).0.map(|at| size.name(at));
    slots
        .draw("downwards", [before])
        .draw("sideways", [after])
        .set("corner", corner)
        .set("inward", inward);
    Ok(())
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
