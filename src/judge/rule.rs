//! What an exercise asks for, and how it is meant to be done.

use super::model_knight::{Breach, Knight};
use super::{Case, Finding};
use crate::answer::{Form, NameRows, PrintedWalk};
use crate::lessons::board::Square;

#[derive(Clone, Copy)]
pub struct Rule {
    pub check: Check,
    pub method: Method,
}

/// A form of answer, with its judge. An answer passes if that finds no fault.
#[derive(Clone, Copy)]
pub enum Check {
    Offsets(fn(&[Square]) -> Vec<Finding>),
    Names(fn(&Case, &NameRows) -> Vec<Finding>),
    Squares(fn(&Case, &[Square]) -> Vec<Finding>),
    /// Where a knight would break the rule, and a judge of legal walks.
    Walk(FindBreach, fn(&Case, &PrintedWalk) -> Vec<Finding>),
    Map(fn(&Case, &PrintedWalk) -> Vec<Finding>),
    Tour {
        closed: bool,
    },
    Word(&'static [&'static str], fn(&Case, &str) -> Vec<Finding>),
    Count {
        closed: bool,
        judge: fn(&Case, u64) -> Vec<Finding>,
    },
}

type FindBreach = fn(&Case, &[Square], &Knight) -> Option<Breach>;

/// What the learner's own code does. It decides which mistakes are possible,
/// and never the verdict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    /// It lists the jumps.
    Table,
    /// It works the answer out, and moves no knight.
    Formula,
    /// It looks round from a square.
    OneJump,
    /// It moves on, and never back.
    Walk,
    /// It backtracks until it has a tour.
    Search,
    /// It backtracks through every tour.
    Count,
    /// It puts a tour together from parts.
    Build,
}

impl Method {
    pub fn backtracks(self) -> bool {
        matches!(self, Method::Search | Method::Count)
    }

    pub fn moves_a_knight(self) -> bool {
        self == Method::Walk || self.backtracks()
    }
}

impl Check {
    pub fn is_closed(self) -> bool {
        matches!(
            self,
            Check::Tour { closed: true }
                | Check::Count { closed: true, .. }
        )
    }

    pub fn form(self) -> Form {
        match self {
            Check::Offsets(_) => Form::Offsets,
            Check::Names(_) => Form::Names,
            Check::Squares(_) => Form::Squares,
            Check::Walk(..) => Form::Walk,
            Check::Map(_) => Form::Map,
            Check::Tour { closed } => Form::TourOrNone { closed },
            Check::Word(words, _) => Form::Word(words),
            Check::Count { closed, .. } => Form::Count { closed },
        }
    }
}
