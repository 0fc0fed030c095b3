//! The one gate at the end. "Wrong" needs a reading that can be believed: if the
//! numbers are neither a walk nor plainly a board, it is the reader that failed.

use super::{Expected, Layout, PrintedWalk, Reading};
use crate::lessons::destinations::is_jump;

/// This many visits are enough to tell.
const SAMPLE: usize = 1000;
/// A short list may wander over a board of so many squares.
const ROOMY: usize = 400;

pub fn is_believable(reading: &Reading, expected: Expected) -> bool {
    let walk = &reading.walk;
    let sample = &walk.visits[..walk.visits.len().min(SAMPLE)];
    let jumps = sample
        .windows(2)
        .filter(|two| is_jump(two[0].square, two[1].square))
        .count();
    let is_mostly_jumps = jumps > 0 && 2 * jumps + 1 >= sample.len();
    if reading.layout == Layout::Grid {
        return match expected.size {
            Some(size) if size == walk.size => true,
            Some(_) => {
                is_plainly_a_board(walk)
                    && (is_mostly_jumps
                        || reading.covers_board()
                        || sample.len() < 3)
            }
            None => is_plainly_a_board(walk),
        };
    }
    // That is more likely one row of a board.
    let width = expected.size.map(|size| size.cols as usize);
    if reading.layout == Layout::Indices
        && jumps == 0
        && sample.len() > 2
        && width == Some(sample.len())
    {
        return false;
    }
    let on_board = sample
        .iter()
        .filter(|visit| walk.size.contains(visit.square))
        .count();
    let fits = match expected.size {
        Some(_) => 2 * on_board > sample.len(),
        None => walk.size.area() <= walk.visits.len().pow(2).max(ROOMY),
    };
    is_mostly_jumps || fits || expected.start == Some(walk.start())
}

/// Visit numbers begin low, and either stay within reason or hardly repeat.
fn is_plainly_a_board(walk: &PrintedWalk) -> bool {
    let different =
        walk.visits.chunk_by(|a, b| a.number == b.number).count();
    let stays_low = walk.end().number as usize <= 2 * walk.size.area();
    stays_low
        || walk.visits[0].number <= 2 && 2 * different > walk.visits.len()
}
