//! A walk as somebody printed it, which may not be a walk at all.

use crate::lessons::board::{Size, Square};
use crate::lessons::destinations::is_jump;
use crate::page::{Diagram, Role};

#[derive(Clone, Debug, PartialEq)]
pub struct PrintedWalk {
    pub size: Size,
    /// The number that the start should have: 0 or 1.
    pub first: i32,
    /// In the order of their numbers, and never empty.
    pub visits: Vec<Visit>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    pub number: i32,
    pub square: Square,
}

impl PrintedWalk {
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.visits.iter().map(|visit| visit.square)
    }

    pub fn start(&self) -> Square {
        self.visits[0].square
    }

    pub fn end(&self) -> Visit {
        self.visits[self.visits.len() - 1]
    }

    /// Whether every step is a jump, and if `closed` the step home too.
    pub fn is_unbroken(&self, closed: bool) -> bool {
        self.visits
            .windows(2)
            .all(|two| is_jump(two[0].square, two[1].square))
            && (!closed || is_jump(self.end().square, self.start()))
    }

    /// A square's name, or its row and column if it is off the board.
    pub fn name(&self, square: Square) -> String {
        if self.size.contains(square) {
            self.size.name(square)
        } else {
            square.to_string()
        }
    }

    /// The first `length` visits, under the learner's own numbers.
    pub fn drawn(&self, length: usize, focus: Square) -> Diagram {
        let mut diagram = Diagram::new(self.size, focus);
        // A square that is visited again and again is drawn once.
        let mut shown = vec![None; diagram.squares().len()];
        for (place, visit) in self.visits[..length].iter().enumerate() {
            if let Some(cell) = diagram.place(visit.square) {
                shown[cell] = Some((place, visit));
            }
        }
        for (place, visit) in shown.into_iter().flatten() {
            let role = if place == 0 { Role::Start } else { Role::Plain };

            diagram = diagram.put(visit.square, visit.number, role);
        }
        diagram
    }

    /// Every visit, with the knight on the last.
    pub fn drawn_whole(&self) -> Diagram {
        let Visit { number, square } = self.end();
        self.drawn(self.visits.len(), square).put(
            square,
            number,
            Role::Knight,
        )
    }
}
