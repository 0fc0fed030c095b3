//! A case that a program is tried on, and the rule that it must keep.

use std::fmt;

use super::Finding;
use super::knight::{Knight, Lapse};
use crate::answer::Trail;
use crate::answer::squares::NameRows;
use crate::lessons::board::{Size, Square};
use crate::lessons::naive::Order;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Case {
    pub size: Size,
    pub start: Square,
    /// A saved answer came with no word of its start.
    pub is_start_assumed: bool,
    /// The program is offered the start, and may take another.
    pub is_start_free: bool,
    /// Set only when somebody asks for one order in particular.
    pub order: Option<Order>,
    /// From 1, in an exercise that is done in stages; otherwise 0.
    pub stage: u8,
}

/// What the runner must read from the output, and the judge to hand it to.
/// An answer passes when the judge finds no fault.
#[derive(Clone, Copy)]
pub enum Rule {
    /// Pairs of numbers, just as they were printed.
    Pairs(fn(&[Square]) -> Vec<Finding>),
    /// Rows of squares' names.
    Names(fn(&Case, &NameRows) -> Vec<Finding>),
    /// Squares, as pairs or names, in any order.
    Squares(fn(&Case, &[Square]) -> Vec<Finding>),
    /// Where a knight would leave the rule, and a judge of legal walks.
    Walk(FindLapse, fn(&Case, &Trail) -> Vec<Finding>),
    /// A whole tour, or the claim that there is none.
    Tour(Method),
    /// One of these words. The last of them also stands for "no tour".
    Word(&'static [&'static str], fn(&Case, &str) -> Vec<Finding>),
    Count(fn(&Case, u64) -> Vec<Finding>),
    ClosedCount(fn(&Case, u64) -> Vec<Finding>),
    /// A number on each square, which is no visit number.
    Map(fn(&Case, &Trail) -> Vec<Finding>),
}

type FindLapse = fn(&Case, &[Square], &Knight) -> Option<Lapse>;

/// How a tour is meant to be found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Search,
    /// A search for a closed tour.
    Close,
    Build,
}

pub const fn case(rows: i32, cols: i32, row: i32, col: i32) -> Case {
    Case {
        size: Size { rows, cols },
        start: Square { row, col },
        is_start_assumed: false,
        is_start_free: false,
        order: None,
        stage: 0,
    }
}

impl Case {
    pub const fn in_stage(self, stage: u8) -> Case {
        Case { stage, ..self }
    }

    /// An exercise is done after its second stage.
    pub fn is_optional(&self) -> bool {
        self.stage > 2
    }

    /// ROWS COLS ROW COL, as a learner's program gets them.
    pub fn arguments(&self) -> [String; 4] {
        let Case { size, start, .. } = self;
        [size.rows, size.cols, start.row, start.col].map(|n| n.to_string())
    }

    /// The case with its rows and columns changed over.
    pub fn swapped(&self) -> Case {
        let Case { size, start, .. } = self;
        case(size.cols, size.rows, start.col, start.row)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} from {}", self.size, self.size.name(self.start))
    }
}
