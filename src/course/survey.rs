//! An experiment: the same strategy, walked from start after start.

use crate::lessons::board::{Size, Square};
use crate::lessons::naive::{Plan, walk};
use crate::setup::Setup;

/// Every start is tried on boards up to this size; a sample on larger ones.
const WHOLE_UP_TO: usize = 1024;
const SMALLEST_SAMPLE: usize = 4;

pub struct Survey {
    size: Size,
    /// Each start that was tried, in reading order, with its walk's length.
    pub walks: Vec<(Square, u32)>,
}

impl Survey {
    pub fn of(setup: &Setup, strategy: Plan) -> Survey {
        let Setup { size, order, .. } = *setup;
        let length = |start| walk(size, start, &order, strategy).visited;
        let walks = starts(size).map(|at| (at, length(at))).collect();
        Survey { size, walks }
    }

    pub fn is_whole(&self) -> bool {
        self.walks.len() == self.size.area()
    }

    pub fn shortest(&self) -> u32 {
        self.lengths()[0]
    }

    pub fn median(&self) -> u32 {
        self.lengths()[self.walks.len() / 2]
    }

    pub fn longest(&self) -> u32 {
        self.lengths()[self.walks.len() - 1]
    }

    pub fn count(&self, wanted: impl Fn(u32) -> bool) -> usize {
        self.walks.iter().filter(|&&(_, length)| wanted(length)).count()
    }

    pub fn tours(&self) -> usize {
        self.count(|length| length as usize == self.size.area())
    }

    /// In order. Every board has a square to start from, so there is one.
    fn lengths(&self) -> Vec<u32> {
        let mut lengths: Vec<_> =
            self.walks.iter().map(|walk| walk.1).collect();
        lengths.sort();
        lengths
    }
}

fn starts(size: Size) -> impl Iterator<Item = Square> {
    let area = size.area();
    let affordable = WHOLE_UP_TO * WHOLE_UP_TO / area;
    let count = affordable.max(SMALLEST_SAMPLE).min(area);
    // From the first square to the last, so that columns vary as rows do.
    let gaps = (count - 1).max(1);
    (0..count).map(move |n| size.square(n * (area - 1) / gaps))
}
