//! Mistakes in marking squares, and in knowing when to stop.

use std::cell::RefCell;

use super::{CauseSearch, Evidence, Fit, Mistake, Observed, allowed_if};
use crate::answer::{Answer, Layout, PrintedWalk, Reading, Visit};
use crate::judge::model_knight::{Breach, Knight, Moment};
use crate::judge::preferences::Preferences;
use crate::judge::{Check, Method};
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::{is_jump, jump, onward_count};
use crate::lessons::offsets::offsets;

impl Evidence<'_> {
    /// A walk that is on the right board, and surely read.
    fn reading(&self) -> Option<&Reading> {
        let Observed::Answer(Answer::Walk(reading)) = self.observed else {
            return None;
        };
        (reading.walk.size == self.case.size && !reading.is_doubtful)
            .then_some(reading)
    }

    /// Its squares, if they are numbered in order from the start.
    pub(super) fn path(&self) -> Option<Vec<Square>> {
        let walk = &self.reading()?.walk;
        let is_in_order = (walk.first..)
            .zip(&walk.visits)
            .all(|(n, visit)| visit.number == n);
        (is_in_order && walk.start() == self.case.start)
            .then(|| walk.squares().collect())
    }

    /// The walk with its start put back in front, and in any one gap; and the
    /// number of the visit after the start.
    fn path_with_start(
        &self,
        is_search: bool,
    ) -> Option<(Vec<Square>, i32)> {
        let (reading, start) = (self.reading()?, self.case.start);
        if reading.layout != Layout::Grid {
            return Some((self.path()?, 1));
        }
        let visits = reading
            .walk
            .visits
            .iter()
            .filter(|v| (v.number, v.square) != (0, start));
        let second = visits.clone().next().map_or(1, |visit| visit.number);
        let mut path = vec![start];
        for visit in visits {
            match visit.number - second + 1 - path.len() as i32 {
                0 => path.push(visit.square),
                1 => path.extend([start, visit.square]),
                _ => return None,
            }
        }
        // The visit that the start has lost may be the very last.
        let is_one_short = path.len() + 1 == self.case.size.area()
            && !path[1..].contains(&start);
        let could_end_there =
            matches!(path[..], [_, .., last] if is_jump(last, start));
        if is_one_short && could_end_there && is_search {
            path.push(start);
        }
        Some((path, second))
    }
}

fn has_shared_rows(walk: &PrintedWalk) -> bool {
    let mut numbers = walk
        .visits
        .chunk_by(|a, b| a.number == b.number)
        .filter(|same| same[0].number > 0);
    let is_a_column = |same: &[Visit]| {
        same.len() == walk.size.rows as usize
            && same.iter().all(|v| v.square.col == same[0].square.col)
    };
    walk.size.rows > 1 && walk.end().number > 0 && numbers.all(is_a_column)
}

/// Numbered in turn: from a dead end it goes back, and leaves its marks.
fn rewinds_over_its_marks(size: Size, path: &[Square]) -> bool {
    let (mut board, mut waiting) = (Board::new(size), Vec::new());
    path.iter().enumerate().all(|(place, &square)| {
        while waiting
            .last()
            .is_some_and(|&at| onward_count(&board, at) == 0)
        {
            waiting.pop();
        }
        let fits = board.is_free(square)
            && waiting
                .last()
                .map_or(place == 0, |&from| is_jump(from, square));
        if fits {
            board.mark(square);
            waiting.push(square);
        }
        fits
    })
}

impl CauseSearch<'_> {
    pub(super) fn wrong_numbering(&mut self) {
        let (rule, is_search) = (self.check, self.is_search());
        let fails_to_search =
            |seen: &Evidence| allowed_if(is_search && seen.is_blank());
        self.test(Mistake::SharedRows, |seen| match seen.reading() {
            Some(reading) => seen.shown_if(has_shared_rows(&reading.walk)),
            None => fails_to_search(seen),
        });
        if self.method == Some(Method::Build) {
            return;
        }
        self.test(Mistake::KnightNotMoved, |seen| match seen.path() {
            Some(path)
                if path[1..].iter().any(|&to| !is_jump(path[0], to)) =>
            {
                Fit::Refuted
            }
            Some(path) if path.len() > 2 => seen.shown_if(true),
            Some(_) => allowed_if(seen.passed),
            None => Fit::Refuted,
        });
        if rule.is_some() {
            self.start_left_free();
        }
        self.test(Mistake::VisitCounter, |seen| match seen.reading() {
            Some(reading) if !seen.passed => seen.shown_if(
                reading.walk.misnumbered_walk(seen.case.start).is_some(),
            ),
            _ => allowed_if(seen.passed || is_search),
        });
        if is_search || rule.is_none() {
            self.test(Mistake::NotUnmarking, |seen| match seen.path() {
                Some(path)
                    if !path
                        .windows(2)
                        .all(|two| is_jump(two[0], two[1])) =>
                {
                    seen.shown_if(rewinds_over_its_marks(
                        seen.case.size,
                        &path,
                    ))
                }
                _ => allowed_if(seen.passed || seen.is_blank()),
            });
        }
        if is_search {
            self.unfinished_search();
        } else if self.shown.is_empty() {
            // Memory that was never written may happen to hold zeros.
            self.test(Mistake::NotZeroed, |seen| {
                let most = seen.case.size.area().pow(2) as i64;
                let is_wild =
                    |visit: &Visit| i64::from(visit.number).abs() > most;
                seen.shown_if(
                    seen.reading()
                        .is_some_and(|r| r.walk.visits.iter().any(is_wild)),
                )
                .max(Fit::Allowed)
            });
        }
    }

    fn start_left_free(&mut self) {
        let (rule, is_search) = (self.check, self.is_search());
        for (mistake, leaves_start_free) in [
            (Mistake::ZeroIsFree, true),
            (Mistake::StartUnmarked, true),
            (Mistake::StartUnmarked, false),
        ] {
            let knight = Knight { leaves_start_free, ..Knight::right() };
            self.test(mistake, |seen| {
                let found = seen.path_with_start(is_search).filter(
                    |(path, second)| {
                        let Some(grid) = seen.reading().filter(|r| {
                            r.layout == Layout::Grid && path.len() > 1
                        }) else {
                            return true;
                        };
                        let has_zero =
                            grid.zero_is_blank || grid.walk.first == 0;
                        let is_from_zero = *second == 1
                            && (has_zero || grid.covers_board());
                        if mistake == Mistake::ZeroIsFree {
                            is_from_zero
                        } else {
                            *second <= 2 && !(*second == 1 && has_zero)
                        }
                    },
                );
                Self::reproduces(
                    rule,
                    &knight,
                    seen,
                    found.map(|found| found.0),
                )
            });
        }
    }

    fn unfinished_search(&mut self) {
        let right = Knight::right();
        // How many squares it visits, and whether it is then stuck.
        let legal = |seen: &Evidence| {
            let path = seen.path()?;
            match right.first_breach(seen.case.size, &path, |_| true) {
                Some(Breach::Choice(_)) => None,
                breach => Some((path.len(), breach.is_none())),
            }
        };
        self.test(Mistake::NoBacktracking, |seen| match legal(seen) {
            Some((length, true)) if length + 1 < seen.case.size.area() => {
                seen.shown_if(true)
            }
            Some((_, is_stuck)) => allowed_if(is_stuck),
            None => allowed_if(seen.is_blank()),
        });
        self.test(Mistake::OneShort, |seen| match legal(seen) {
            Some((length, _)) => {
                seen.shown_if(length + 1 == seen.case.size.area())
            }
            None => allowed_if(seen.is_blank()),
        });
    }

    /// Each walk of lesson 5 would pass lesson 4.
    pub(super) fn fixed_order(&mut self) {
        let Some(Check::Walk(breach, _)) = self.check else { return };
        let order = RefCell::new(Preferences::default());
        self.test(Mistake::FixedOrder, |seen| {
            let Some(path) = seen.path() else { return Fit::Refuted };
            let right = Knight::right();
            let learn = |moment: &Moment| order.borrow_mut().learn(moment);
            let is_fixed =
                right.first_breach(seen.case.size, &path, learn).is_none();
            let is_by_choice = seen.case.order.is_none()
                && breach(&seen.case, &path, &right).is_some();
            if is_by_choice {
                seen.shown_if(is_fixed)
            } else {
                allowed_if(is_fixed)
            }
        });
    }

    pub(super) fn stopping_early(&mut self) {
        let Some(Check::Walk(breach, _)) = self.check else { return };
        let keeps_the_rule = |seen: &Evidence| {
            seen.path().filter(|path| {
                !matches!(
                    breach(&seen.case, path, &Knight::right()),
                    Some(Breach::Choice(_))
                )
            })
        };
        self.test(Mistake::StoppingEarly, |seen| {
            seen.shown_if(keeps_the_rule(seen).is_some())
        });
        // If it has made a few jumps, it may not know those that it passes over.
        let used = self.steps_seen();
        let passed_over = |seen: &Evidence| {
            let path = keeps_the_rule(seen).unwrap_or_default();
            let is_free =
                |to| seen.case.size.contains(to) && !path.contains(&to);
            let mut jumps = Vec::from(offsets());
            jumps.retain(|&by| {
                !seen.case.is_order_free
                    && path
                        .last()
                        .is_some_and(|&end| is_free(jump(end, by)))
            });
            jumps
        };
        if let Some(lost) = self
            .cases
            .iter()
            .flat_map(passed_over)
            .next()
            .filter(|_| used.len() > 1)
        {
            self.test(Mistake::JumpNeverTaken(lost), |seen| {
                seen.shown_if(
                    keeps_the_rule(seen).is_some()
                        && passed_over(seen)
                            .iter()
                            .all(|by| !used.contains(by)),
                )
            });
        }
    }
}
