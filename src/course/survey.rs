//! An experiment: the same strategy, walked from start after start.

use crate::lessons::board::{Size, Square};
use crate::lessons::naive::{Strategy, walk};
use crate::page::{Diagram, Slots};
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
    pub fn of(setup: &Setup, strategy: Strategy) -> Survey {
        let Setup { size, order, .. } = *setup;
        let length = |start| walk(size, start, &order, strategy).visited;
        let walks = starts(size).map(|at| (at, length(at))).collect();
        Survey { size, walks }
    }

    pub fn is_whole(&self) -> bool {
        self.walks.len() == self.size.area()
    }

    pub fn shortest(&self) -> (Square, u32) {
        self.first_by(i64::from)
    }

    pub fn longest(&self) -> (Square, u32) {
        self.first_by(|length| -i64::from(length))
    }

    pub fn count(&self, wanted: impl Fn(u32) -> bool) -> usize {
        self.walks.iter().filter(|&&(_, length)| wanted(length)).count()
    }

    pub fn tours(&self) -> usize {
        self.count(|length| length as usize == self.size.area())
    }

    /// Fills the slots that lessons 4 and 5 both use to report a survey.
    pub fn report(&self, slots: &mut Slots) {
        slots
            .set("every_start", self.is_whole())
            .set("starts", self.walks.len())
            .set("shortest", self.shortest().1)
            .set("shortest_start", self.size.name(self.shortest().0))
            .set("longest", self.longest().1)
            .set("tours", self.tours());
    }

    /// Each length on the square that it started from. Needs every start.
    pub fn map(&self) -> Diagram {
        Diagram::new(self.size, self.shortest().0)
            .titled("Squares visited from each start")
            .heat(|start| self.walks[self.size.index(start)].1.into())
    }

    fn first_by(&self, rank: impl Fn(u32) -> i64) -> (Square, u32) {
        let ranked = self.walks.iter().min_by_key(|&&(_, n)| rank(n));
        *ranked.expect("every board has a square to start from")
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
