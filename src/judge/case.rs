//! A case that a program is tried on.

use std::fmt;

use crate::answer::Expected;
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
    /// Any choice will do, as for a random walk.
    pub is_order_free: bool,
    /// From 1, in an exercise that is done in stages; otherwise 0.
    pub stage: u8,
}

pub const fn case(rows: i32, cols: i32, row: i32, col: i32) -> Case {
    Case {
        size: Size { rows, cols },
        start: Square { row, col },
        is_start_assumed: false,
        is_start_free: false,
        order: None,
        is_order_free: false,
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

    /// What the reader may take as known.
    pub fn expected(&self) -> Expected {
        Expected {
            size: Some(self.size),
            start: (!self.is_start_free).then_some(self.start),
        }
    }

    /// ROWS COLS ROW COL, as a learner's program gets them.
    pub fn arguments(&self) -> [String; 4] {
        let Case { size, start, .. } = self;
        [size.rows, size.cols, start.row, start.col].map(|n| n.to_string())
    }

    /// A board by x and y then looks just like one by row and column.
    pub fn is_symmetrical(&self) -> bool {
        self.size.rows == self.size.cols && self.start.row == self.start.col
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
