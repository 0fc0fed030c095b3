//! One plain search, small enough to follow move by move.

use anyhow::{Context, Result, ensure};

use crate::lessons::backtracking::{Progress, Task};
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::is_jump;
use crate::lessons::naive::clockwise;
use crate::lessons::warnsdorff::choices;
use crate::page::diagram::last_square;
use crate::page::{Answer, Block, Diagram, Role, Slots};
use crate::replay::Replay;
use crate::replay::searching::Searching;
use crate::setup::Setup;

const TINY: Size = Size { rows: 3, cols: 4 };

fn begin() -> Searching {
    Searching::new(&Setup { is_plain: true, ..Setup::nearest(TINY, "d2") })
}

fn is_at_a_dead_end(run: &Searching) -> bool {
    let has_placed = matches!(run.latest, Progress::Did(Task::Place(_)));
    has_placed
        && run.stack().next().is_some_and(|(_, untried)| untried.is_empty())
}

fn picture(run: &Searching) -> Diagram {
    Diagram::of_board(&run.search.board)
        .beside(run.stack_lines(TINY.area()))
        .explain(Role::Knight, "the knight")
}

/// The first dead end, and the way out of it.
pub fn open(_: &Setup, slots: &mut Slots) {
    let mut run = begin();
    while !is_at_a_dead_end(&run) && run.advance() {}
    let dead_end = last_square(&run.search.board);
    let branch = run.stack().find(|(_, untried)| !untried.is_empty());
    slots
        .set("dead_end", TINY.name(dead_end))
        .draw("stuck", [picture(&run)]);
    if let Some((square, untried)) = branch {
        while run.advance()
            && matches!(run.latest, Progress::Did(Task::Rewind(_)))
        {
        }
        slots
            .set("branch", TINY.name(square))
            .ask("retry", Answer::Square(TINY, untried[0]))
            .draw("retried", [picture(&run)]);
    }
}

/// A row for each dead end.
pub fn whole_search(slots: &mut Slots) {
    let (mut run, mut rows, mut kept) = (begin(), Vec::new(), 0);
    while run.advance() {
        kept = kept.min(run.search.board.visited as usize);
        if is_at_a_dead_end(&run) {
            let mut stack: Vec<_> =
                run.stack().map(|call| TINY.name(call.0)).collect();
            stack.reverse();
            let ending = match run.search.board.is_full() {
                true => "a tour",
                false => "a dead end",
            };
            let new = (stack.len() - kept).to_string();
            rows.push([
                kept.to_string(),
                new,
                stack.join(" "),
                ending.into(),
            ]);
            kept = stack.len();
        }
    }
    slots
        .table("trace", ["Kept", "Added", "The stack", "Which is"], rows)
        .set("trace_placements", run.search.placements);
}

/// The calls and their answers, from just before the first dead end.
pub fn calls(slots: &mut Slots) {
    const SKIPPED: u32 = 5;
    const SHOWN: usize = 11;
    let (mut run, mut lines) = (begin(), Vec::new());
    while lines.len() < SHOWN && run.advance() {
        let depth = run.search.board.visited;
        let (depth, words) = match run.latest {
            Progress::Did(Task::Place(at)) => {
                (depth, format!("extend({0}): mark {0}", TINY.name(at)))
            }
            Progress::Did(Task::Rewind(at)) => (
                depth + 1,
                format!(
                    "no choice left: unmark {}, and answer no",
                    TINY.name(at)
                ),
            ),
            Progress::Finished(_) => break,
        };
        let indent = depth
            .checked_sub(SKIPPED + 1)
            .map(|n| "|  ".repeat(n as usize));
        lines.extend(indent.map(|indent| indent + &words));
    }
    slots.show("calls", Block::Output(lines.join("\n")));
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
    ensure!(
        forgetful(&mut board, Setup::nearest(TINY, "d2").start),
        "it says no"
    );
    let mut path: Vec<Square> = TINY.squares().collect();
    path.sort_by_key(|&square| board.visit(square));
    let place = path
        .windows(2)
        .position(|two| !is_jump(two[0], two[1]))
        .context("it makes a tour")?;
    let diagram = Diagram::new(TINY, path[0])
        .label_all(|square| board.visit(square).unwrap_or(0))
        .pick_out(&path[place..place + 2], Role::Wrong)
        .explain(Role::Wrong, "one after the other, but not a jump apart");
    slots.draw("forgetful", [diagram]).set("bad_visit", place + 2);
    Ok(())
}
