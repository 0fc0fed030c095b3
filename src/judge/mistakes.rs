//! The mistakes that learners make most, and the advice for each.

use crate::lessons::board::Square;
use crate::lessons::destinations::jump;
use crate::lessons::offsets::{Offset, offsets};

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
        let (name, advice) = match self {
            Mistake::SlowSearch => (
                "slow-search",
                "a right search can seem to hang. From a start with no tour \
                 it must try every walk; an unlucky jump order can cost \
                 millions of placements; and it may be listing every tour \
                 instead of stopping at the first. Try the squares with the \
                 lowest onward count first.",
            ),
            Mistake::NotUnmarking => (
                "not-unmarking",
                "squares are not unmarked, or are marked too late. Mark a \
                 square before trying its choices, and unmark that same \
                 square when they have all failed. If you do, make sure that \
                 the loop goes on to try all eight jumps.",
            ),
            Mistake::NoBacktracking => (
                "no-backtracking",
                "the program stops at its first dead end. It must rewind, \
                 and try the other choices.",
            ),
            Mistake::ZeroIsFree => (
                "zero-is-free",
                "0 means both \"start\" and \"free\", so the start looks \
                 unvisited. Number it 1, and mark it before the first jump.",
            ),
            Mistake::OffByOne => (
                "off-by-one",
                "the last try, which found no square, was counted too.",
            ),
            Mistake::DroppedComma => (
                "jump-table",
                "look at your jump table. A dropped comma turns `+1, -1` \
                 into the single number 0, and shifts every entry after it.",
            ),
            Mistake::SumToThree => (
                "sum-to-three",
                "your jump table, or a test that the two distances add up to \
                 3. So do 0 and 3: one distance must be 1 and the other 2.",
            ),
            Mistake::JumpTable => (
                "jump-table",
                "look at your jump table. Each entry needs a 1 and a 2, and \
                 no two may be the same.",
            ),
            Mistake::JumpNeverTaken(offset) => {
                let advice = format!(
                    "the jump {offset} is never taken. Look for a repeated \
                     entry in your jump table, or a loop that stops at seven."
                );
                return ("jump-never-taken", advice);
            }
            Mistake::EdgeLeftOut => (
                "edge-left-out",
                "row 0 or column 0 is never entered. Look for `> 0` where \
                 you need `>= 0`.",
            ),
            Mistake::NoEdgeTest => (
                "no-edge-test",
                "the edge test lets too much through. A row must be at least \
                 0 and less than the number of rows, and likewise a column.",
            ),
            Mistake::WrapsRound => (
                "wraps-round",
                "the knight left by one edge and came back by the other. Test \
                 the row and the column before you index; in Python, index -1 \
                 is the far end, and no error.",
            ),
            Mistake::Swapped => (
                "rows-and-columns-swapped",
                "rows and columns are swapped, or one is used for both. The \
                 numbers come as ROWS COLS ROW COL.",
            ),
            Mistake::OneSidedAbs => (
                "one-sided-abs",
                "every jump to one side is missing. If you compare distances, \
                 put `abs` round the whole of each difference.",
            ),
            Mistake::CountsIgnoreVisits => (
                "counts-ignore-visits",
                "your onward counts include visited squares. Count only the \
                 free ones, afresh at each move.",
            ),
            Mistake::MostForFewest => (
                "most-for-fewest",
                "you take the most onward moves in place of the fewest. Turn \
                 the comparison round.",
            ),
            Mistake::StoppingEarly => (
                "stopping-early",
                "the loop stops early. Go on until none of the eight jumps \
                 lands on a free square.",
            ),
            Mistake::IgnoresArguments => (
                "ignores-arguments",
                "the program printed the same for every case, so it ignores \
                 ROWS COLS ROW COL. To check one fixed answer, save it and \
                 use `lessons check N FILE`.",
            ),
        };
        (name, advice.to_string())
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
