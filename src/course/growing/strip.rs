//! The whole idea in one direction: five rows, and one detour.

use crate::course::survey::Survey;
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::is_jump;
use crate::lessons::growing::{DETOUR, HOOK, moved, place_in, strip};
use crate::lessons::warnsdorff::fewest_onward;
use crate::page::{
    Answer, Block, Diagram, Listing, Role, Run, Scene, Slots,
};
use crate::setup::Setup;
use crate::tries::{Quiz, Stage};

/// The length of the strip that is reasoned about, and not drawn.
const LONG: i32 = 101;

pub fn drawn(tour: &[Square], size: Size) -> Diagram {
    let mut board = Board::new(size);
    tour.iter().for_each(|&square| board.mark(square));
    Diagram::new(size, size.square(0)).visits(|at| board.visit(at))
}

/// A strip that ends at `edge`, and the detour beyond it. That has letters, so
/// that its own order is not taken for the tour's.
fn before(edge: i32, cols: i32) -> Diagram {
    let detour = moved(&DETOUR, 0, edge);
    let letter = |at| char::from(b'A' + place_in(&detour, at) as u8);
    let mut diagram = drawn(&strip(edge), Size { rows: 5, cols }).put_each(
        &detour,
        Role::Heat(1),
        letter,
    );
    diagram.focus = detour[0];
    diagram.explain(Role::Heat(1), "the detour, from A to T")
}

fn with_hook(diagram: Diagram, edge: i32) -> Diagram {
    let hook = moved(&HOOK, 0, edge);
    diagram
        .pick_out(&hook, Role::Chosen)
        .jumps(hook[0], &hook[1..], Role::Chosen)
        .explain(Role::Chosen, "an end of the hook")
}

fn visit(edge: i32, square: Square) -> usize {
    place_in(&strip(edge), square) + 1
}

pub fn open(_: &Setup, slots: &mut Slots) {
    let narrow = Setup::nearest(Size { rows: 3, cols: 100 }, "a1");
    let (hook, detour) = (moved(&HOOK, 0, 5), moved(&DETOUR, 0, 5));
    let (out, a, t) =
        (visit(5, hook[0]), detour[0], detour[DETOUR.len() - 1]);
    let words =
        "Two numbered squares are a jump from A. Pick the earlier visit.";
    let leave =
        Stage::new(Scene::new(before(5, 9), words), [hook[0]], move |at| {
            match (at.col < 5, is_jump(at, a)) {
                (false, _) => {
                    "That is on the detour. Pick a numbered square."
                }
                (_, false) => "That is not a jump from A.",
                _ => "That is a jump from A, but there is an earlier one.",
            }
            .into()
        });
    let left = before(5, 9)
        .pick_out(&hook[..1], Role::Chosen)
        .explain(Role::Chosen, "where it leaves");
    let words = format!(
        "It goes from {out} to A, and on to T. Where must it land next?"
    );
    let back = Stage::new(Scene::new(left, words), [hook[1]], move |at| {
        match is_jump(at, t) && at.col < 5 {
            true => format!(
                "T can reach that, but the old tour has to go on from {out}."
            ),
            false => {
                "It needs a numbered square that is a jump from T.".into()
            }
        }
    });
    let words = format!(
        "1 to {out}, then A to T, then {} to the end: every square, once.",
        out + 1
    );
    let ending = Scene::new(with_hook(before(5, 9), 5), words);
    slots
        .set("lucky", Survey::of(&narrow, fewest_onward).tours())
        .pose("hook", Quiz { stages: vec![leave, back], ending })
        .set("hook_visit", out)
        .set("detour_length", DETOUR.len())
        .ask("rejoins", Answer::Number(visit(9, hook[1]) as u64));
}

pub fn again(listing: Listing, slots: &mut Slots) {
    let hook = moved(&HOOK, 0, 9);
    let scene = Scene::new(
        before(9, 13),
        "They lie as the first hook did, beside A and T. Name them by letter and number.",
    );
    let words = format!(
        "Visits {} and {} are next to each other, so they make a hook.",
        visit(9, hook[0]),
        visit(9, hook[1])
    );
    let stage = Stage::new(scene, hook, |_| {
        "The first hook was d4 to e2. Move each end four columns on.".into()
    });
    let long = strip(LONG);
    let moments = [5, 9]
        .into_iter()
        .flat_map(|edge| moments(&listing, edge))
        .collect();
    slots
        .pose("next_hook", stage.then(with_hook(before(9, 13), 9), words))
        .set("long", LONG)
        .ask(
            "detours",
            Answer::Number(
                ((long.len() - strip(5).len()) / DETOUR.len()) as u64,
            ),
        )
        .show("splice", Block::Run(Run { listing, moments }))
        .ask("end_stays", Answer::YesNo(long.last() == strip(5).last()));
}

/// One call of `splice`, for the block whose first column is `edge`.
fn moments(listing: &Listing, edge: i32) -> [Scene; 4] {
    let (size, hook) = (Size { rows: 5, cols: 13 }, moved(&HOOK, 0, edge));
    let [first, second] =
        [0, 1].map(|end| place_in(&strip(edge), hook[end]));
    let moment = |line: &str, diagram: Diagram, words: String| Scene {
        line: listing.line_of(line),
        ..Scene::new(diagram.counted_from(size.square(0)), words)
    };
    let one_end = before(edge, size.cols)
        .pick_out(&hook[..1], Role::Chosen)
        .explain(Role::Chosen, "an end of the hook");
    let both_ends = || with_hook(before(edge, size.cols), edge);
    let spliced = drawn(&strip(edge + 4), size)
        .pick_out(&moved(&DETOUR, 0, edge), Role::Choice)
        .explain(Role::Choice, "just inserted");
    let way = if second < first {
        "backwards, so the detour is reversed"
    } else {
        "forwards, so the detour stays as it is"
    };
    [
        moment(
            "first =",
            one_end,
            format!(
                "The hook begins on {}. That is visit {}, so place {first} of the list, which counts from 0.",
                hook[0],
                first + 1
            ),
        ),
        moment(
            "second =",
            both_ends(),
            format!("Its other end, {}, is at place {second}.", hook[1]),
        ),
        moment(
            "if second",
            both_ends(),
            format!("The tour crosses the hook {way}."),
        ),
        moment(
            "cut",
            spliced,
            format!(
                "The detour goes in before place {}, and every later visit moves up by {}. That is a tour of 5x{}.",
                first.max(second),
                DETOUR.len(),
                edge + 4
            ),
        ),
    ]
}
