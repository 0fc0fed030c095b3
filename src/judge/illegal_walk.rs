//! Whether a walk is a walk, and where it breaks.

use super::first_flaw::{Flaw, Verdict, follow};
use super::{Finding, Kind};
use crate::answer::{PrintedWalk, Visit};
use crate::lessons::board::Square;
use crate::page::Role;
use crate::words::listed;

/// A list of faults any longer would hide the first.
const MOST_LISTED: usize = 4;
const MOST_MARKED: usize = 1024;

impl PrintedWalk {
    /// The verdict, and for an invalid walk the reasons, earliest first.
    pub fn judge(&self) -> (Verdict, Vec<Finding>) {
        let expected = self.first..;
        let in_step = (self.visits.iter().zip(expected))
            .take_while(|(visit, number)| visit.number == *number)
            .count();
        let numbering =
            (in_step < self.visits.len()).then(|| self.misnumbered());
        // Of two squares with one number, we cannot tell which is meant.
        let is_doubled = (self.visits.get(in_step)).is_some_and(|visit| {
            visit.number < self.first + in_step as i32
        });
        let sure = in_step.saturating_sub(usize::from(is_doubled));

        let followed = follow(self.size, self.squares().take(sure));
        let step =
            followed.flaw.map(|flaw| self.bad_step(followed.length, flaw));
        let findings: Vec<Finding> =
            step.into_iter().chain(numbering).collect();
        let is_sound = findings.is_empty();
        (
            if is_sound {
                followed.verdict(self.size)
            } else {
                Verdict::Invalid
            },
            findings,
        )
    }

    /// The numbers, if they are all that is wrong with a walk from this start.
    pub fn misnumbered_walk(&self, start: Square) -> Option<Vec<i32>> {
        let mut visits = self.visits.clone();
        visits.sort_by_key(|visit| (visit.number, visit.square != start));
        let is_legal = visits.len() > 3
            && visits[0].square == start
            && follow(self.size, visits.iter().map(|visit| visit.square))
                .flaw
                .is_none();
        let is_in_step =
            (self.first..).zip(&visits).all(|(n, visit)| visit.number == n);
        (is_legal && !is_in_step)
            .then(|| visits.iter().map(|visit| visit.number).collect())
    }

    fn bad_step(&self, place: usize, flaw: Flaw) -> Finding {
        let Visit { number, square } = self.visits[place];
        let before = self.visits[place.saturating_sub(1)];
        let (from, to) = (self.name(before.square), self.name(square));
        let finding = match flaw {
            Flaw::NotAJump => {
                let rows =
                    i64::from(square.row) - i64::from(before.square.row);
                let cols =
                    i64::from(square.col) - i64::from(before.square.col);
                let message = format!(
                    "Move {} to {number}, from {from} to {to}, is the jump \
                     ({rows}, {cols}), which no knight makes.",
                    before.number
                );
                Finding::fault(Kind::NotAJump, message)
            }
            Flaw::OffBoard => {
                let size = self.size;
                let message = format!(
                    "Visit {number}, {to}, is off the {size} board."
                );
                Finding::fault(Kind::OffBoard, message)
            }
            Flaw::Repeat => {
                let earlier = self.squares().position(|at| at == square);
                let earlier = self.visits[earlier.unwrap_or(0)].number;
                let message = format!(
                    "{to} is visited twice, at {earlier} and at {number}."
                );
                Finding::fault(Kind::SquareTwice, message)
            }
        };
        let diagram = (self.drawn(self.visits.len(), before.square))
            .put(before.square, before.number, Role::Knight)
            .put(square, number, Role::Wrong)
            .explain(Role::Knight, "the last legal visit")
            .explain(Role::Wrong, "the first illegal one");
        finding.drawn(diagram)
    }

    fn misnumbered(&self) -> Finding {
        let (mut doubled, mut missing) = (Vec::new(), Vec::new());
        let mut marked = Vec::new();
        let mut previous = self.first - 1;
        for group in self.visits.chunk_by(|a, b| a.number == b.number) {
            let number = group[0].number;
            if group.len() > 1 && doubled.len() <= MOST_LISTED {
                doubled.push(number);
            }
            if group.len() > 1 || number > previous + 1 {
                marked
                    .extend(group.iter().take(MOST_MARKED - marked.len()));
            }
            missing.extend((previous + 1..number).take(MOST_LISTED + 1));
            missing.truncate(MOST_LISTED + 1);
            previous = number;
        }
        let is_thrice = self
            .visits
            .windows(3)
            .any(|three| three[0].number == three[2].number);
        let how_often = if is_thrice {
            "appears more than once"
        } else {
            "appears twice"
        };
        let parts =
            [some_of(&doubled, how_often), some_of(&missing, "is missing")];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        let focus =
            marked.first().map_or(self.start(), |v: &Visit| v.square);
        let mut diagram = self.drawn(self.visits.len(), focus);
        for Visit { number, square } in marked {
            diagram = diagram.put(square, number, Role::Wrong);
        }
        let message = format!("The number {}.", parts.join(", and "));
        Finding::fault(Kind::Misnumbered, message)
            .drawn(diagram.explain(Role::Wrong, "repeated, or after a gap"))
    }
}

/// `14 is missing`, or `14 is missing (also 15 and 20)`.
fn some_of(numbers: &[i32], complaint: &str) -> Option<String> {
    let (first, rest) = numbers.split_first()?;
    let mut others: Vec<_> =
        rest.iter().take(MOST_LISTED - 1).map(i32::to_string).collect();
    if numbers.len() > MOST_LISTED {
        others.push("others".into());
    }
    Some(match others.len() {
        0 => format!("{first} {complaint}"),
        _ => format!("{first} {complaint} (also {})", listed(others)),
    })
}
