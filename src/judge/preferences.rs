//! The order of jumps that a walk's choices show.

use super::model_knight::{Moment, step};
use crate::lessons::board::Square;
use crate::lessons::destinations::is_jump;
use crate::lessons::naive::{Order, clockwise};
use crate::lessons::offsets::offsets;
use crate::words::notation::jump_number;

/// What is known of an order: `before[a][b]` if jump a is tried before b.
#[derive(Default)]
pub struct Preferences {
    before: [[bool; 8]; 8],
}

impl Preferences {
    pub fn of(order: Option<Order>) -> Preferences {
        let mut known = Preferences::default();
        let Some(order) = order else { return known };
        let place = clockwise().map(|o| order.iter().position(|&p| p == o));
        for (a, row) in known.before.iter_mut().enumerate() {
            *row = place.map(|other| place[a] < other);
        }
        known
    }

    /// The jump taken comes before every other that was free. False if that
    /// contradicts what is known.
    pub fn learn(&mut self, moment: &Moment) -> bool {
        let number = |&to: &Square| jump_number(step(moment.here, to));
        let taken = number(&moment.taken);
        // A wrong table's odd steps have no jump number, and show nothing.
        if !is_jump(moment.here, moment.taken) {
            return true;
        }
        let jumps =
            moment.choices.iter().filter(|&&to| is_jump(moment.here, to));
        let others = jumps.map(number).filter(|&n| n != taken);
        if others.clone().any(|other| self.before[other][taken]) {
            return false;
        }
        for other in others {
            // All that is ahead of `taken` is ahead of all behind `other`.
            let mut behind = self.before[other];
            behind[other] = true;
            for (a, row) in self.before.iter_mut().enumerate() {
                if a == taken || row[taken] {
                    *row = std::array::from_fn(|b| row[b] || behind[b]);
                }
            }
        }
        true
    }

    /// An order that agrees with all of it: one with a name, if one does.
    pub fn order(&self) -> Order {
        let agrees = |order: &Order| {
            let whole = Preferences::of(Some(*order)).before;
            (0..64)
                .all(|n| whole[n / 8][n % 8] || !self.before[n / 8][n % 8])
        };
        let mut numbers = [0, 1, 2, 3, 4, 5, 6, 7];
        numbers
            .sort_by_key(|&b| self.before.iter().filter(|a| a[b]).count());
        let named = [clockwise(), offsets()].into_iter().find(agrees);
        named.unwrap_or(numbers.map(|number| clockwise()[number]))
    }
}
