//! The mistakes that learners make most, and the advice for each.

use crate::lessons::board::Square;
use crate::lessons::destinations::jump;
use crate::lessons::offsets::{Offset, offsets};
use crate::words::{section, unwrapped};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    SlowSearch,
    NotUnmarking,
    NoBacktracking,
    ZeroIsFree,
    OffByOne,
    DroppedComma,
    SumToThree,
    JumpTable,
    JumpNeverTaken(Offset),
    EdgeLeftOut,
    NoEdgeTest,
    WrapsRound,
    Swapped,
    OneSidedAbs,
    CountsIgnoreVisits,
    MostForFewest,
    StoppingEarly,
    IgnoresArguments,
}

impl Mistake {
    /// A fixed name for scripts, and the advice for people.
    pub fn describe(self) -> (&'static str, String) {
        let name = match self {
            Mistake::SlowSearch => "slow-search",
            Mistake::NotUnmarking => "not-unmarking",
            Mistake::NoBacktracking => "no-backtracking",
            Mistake::ZeroIsFree => "zero-is-free",
            Mistake::OffByOne => "off-by-one",
            Mistake::DroppedComma => "dropped-comma",
            Mistake::SumToThree => "sum-to-three",
            Mistake::JumpTable => "jump-table",
            Mistake::EdgeLeftOut => "edge-left-out",
            Mistake::NoEdgeTest => "no-edge-test",
            Mistake::WrapsRound => "wraps-round",
            Mistake::Swapped => "rows-and-columns-swapped",
            Mistake::OneSidedAbs => "one-sided-abs",
            Mistake::CountsIgnoreVisits => "counts-ignore-visits",
            Mistake::MostForFewest => "most-for-fewest",
            Mistake::StoppingEarly => "stopping-early",
            Mistake::IgnoresArguments => "ignores-arguments",
            Mistake::JumpNeverTaken(_) => "jump-never-taken",
        };
        let advice =
            section(include_str!("advice.md"), &format!("# {name}\n"));
        let advice = unwrapped(advice);
        match self {
            Mistake::DroppedComma => ("jump-table", advice),
            Mistake::JumpNeverTaken(jump) => {
                (name, advice.replace("JUMP", &jump.to_string()))
            }
            _ => (name, advice),
        }
    }

    /// What would make a program take this step, which no knight takes.
    pub fn behind_step(rows: i64, cols: i64) -> Option<Mistake> {
        match (rows.abs().min(cols.abs()), rows.abs().max(cols.abs())) {
            (0, 3) => Some(Mistake::SumToThree),
            (0, 1..=4) => Some(Mistake::DroppedComma),
            (1..=4, ..=4) => Some(Mistake::JumpTable),
            _ => None,
        }
    }
}

/// Whether a program considers the jump from one square to another at all.
pub type Sight<'a> = &'a dyn Fn(Square, Square) -> bool;

/// A program with a blind spot keeps the rule among the jumps that it sees.
/// This finds a blind spot under which the whole answer is right.
pub fn blind_spot(is_right: impl Fn(Sight) -> bool) -> Option<Mistake> {
    let edges: [Sight; 3] = [
        &|_, to| to.row > 0 && to.col > 0,
        &|_, to| to.row > 0,
        &|_, to| to.col > 0,
    ];
    let sides: [Sight; 4] = [
        &|from, to| to.row > from.row,
        &|from, to| to.row < from.row,
        &|from, to| to.col > from.col,
        &|from, to| to.col < from.col,
    ];
    let without = |&o: &Offset| is_right(&|from, to| jump(from, o) != to);
    if edges.into_iter().any(&is_right) {
        Some(Mistake::EdgeLeftOut)
    } else if let Some(offset) = offsets().into_iter().find(without) {
        Some(Mistake::JumpNeverTaken(offset))
    } else {
        sides.into_iter().any(&is_right).then_some(Mistake::OneSidedAbs)
    }
}
