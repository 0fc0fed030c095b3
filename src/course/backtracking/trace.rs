//! One plain search, small enough to follow move by move.

use anyhow::{Context, Result, ensure};

use crate::lessons::backtracking::extend;
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::is_jump;
use crate::lessons::naive::clockwise;
use crate::lessons::warnsdorff::choices;
use crate::page::{Answer, Diagram, Listing, Role, Run, Scene, Slots};
use crate::replay::Replay;
use crate::replay::searching::Searching;
use crate::setup::Setup;
use crate::tries::{Quiz, Stage};

const TINY: Size = Size { rows: 3, cols: 4 };
const START: Square = Square { row: 1, col: 3 };

fn begin() -> Searching {
    Searching::new(&Setup { is_plain: true, ..Setup::new(TINY, START) })
}

/// A dead end that takes a few steps to get out of, and the way out.
pub fn open(_: &Setup, slots: &mut Slots) {
    let (mut run, mut stages) = (begin(), Vec::new());
    for _ in 0..3 {
        while run.advance() && !run.is_at_a_dead_end() {}
    }
    let scene = |run: &Searching, words: String| {
        let diagram = Diagram::of_board(&run.search.board)
            .explain(Role::Knight, "the knight");
        Scene { diagram, words, ..run.scene() }
    };
    loop {
        let Some((here, untried)) = run.stack().next() else { return };
        let name = TINY.name(here);
        let Some(&next) = untried.first() else {
            let words = format!(
                "{name} has nothing left to try. Pick the square to rub out."
            );
            stages.push(Stage::new(scene(&run, words), [here], |_| {
                "Rub out the latest visit first: it is on top of the list.".into()
            }));
            run.advance();
            continue;
        };
        let words =
            format!("The knight is back on {name}. Where does it go now?");
        stages.push(Stage::new(scene(&run, words), [next], move |_| {
            format!("Look at the top of the list for the jump that {name} has not yet tried.")
        }));
        run.advance();
        let words = format!(
            "{} goes on top of the list, and the walk carries on.",
            TINY.name(next)
        );
        slots.pose("rewind", Quiz { stages, ending: scene(&run, words) });
        return;
    }
}

/// The stack at each dead end, and at the tour.
pub fn whole_search(slots: &mut Slots) {
    let (mut run, mut stacks) = (begin(), Vec::new());
    loop {
        if run.is_at_a_dead_end() || run.search.board.is_full() {
            let mut stack: Vec<_> =
                run.stack().map(|call| TINY.name(call.0)).collect();
            stack.reverse();
            stacks.push(stack);
        }
        if run.search.board.is_full() || !run.advance() {
            break;
        }
    }
    let line = 2;
    let (before, after) = (&stacks[line - 1], &stacks[line]);
    let kept = before.iter().zip(after).take_while(|(a, b)| a == b).count();
    let rows = (1..)
        .zip(&stacks)
        .map(|(n, stack)| [n.to_string(), stack.join(" ")]);
    slots
        .table("trace", ["Line", "The stack"], rows)
        .set("line", line)
        .set("kept", kept)
        .ask("rubbed_out", Answer::Number((before.len() - kept) as u64))
        .set("trace_placements", run.search.placements);
}

/// A recursion cannot pause, so its twin gives the moments.
pub fn run(listing: Listing) -> Result<Run> {
    let (mut board, mut twin) = (Board::new(TINY), begin());
    extend(&mut board, START, &clockwise());
    while twin.advance() {}
    ensure!(board == twin.search.board, "`extend` and `Search` disagree");
    Ok(begin().run(listing))
}

/// `extend` without its `unmark`.
fn forgetful(board: &mut Board, here: Square) -> bool {
    board.mark(here);
    board.is_full()
        || choices(board, here, &clockwise())
            .into_iter()
            .any(|next| board.is_free(next) && forgetful(board, next))
}

pub fn without_unmark(slots: &mut Slots) -> Result<()> {
    let mut board = Board::new(TINY);
    ensure!(forgetful(&mut board, START), "it says no");
    let mut path: Vec<Square> = TINY.squares().collect();
    path.sort_by_key(|&square| board.visit(square));
    let place = path
        .windows(2)
        .position(|two| !is_jump(two[0], two[1]))
        .context("it makes a tour")?;
    let visit = move |square| board.visit(square).unwrap_or(0);
    let (bad, diagram) =
        (place as u32 + 2, Diagram::new(TINY, START).label_all(&visit));
    let ending = (diagram
        .clone()
        .pick_out(&path[place..place + 2], Role::Wrong))
    .explain(Role::Wrong, "one after the other, but not a jump apart");
    let stage = Stage::new(
        Scene::new(diagram, "Begin at 1."),
        [path[place + 1]],
        move |at| match visit(at) {
            1 => "That is the start.".into(),
            early if early < bad => {
                format!("{} to {early} is a good jump.", early - 1)
            }
            _ => "It goes wrong sooner than that.".into(),
        },
    );
    let words = format!(
        "{} was a dead end. The search went back to an earlier square, but left its numbers behind.",
        bad - 1
    );
    slots.pose("forgetful", stage.then(ending, words));
    Ok(())
}
