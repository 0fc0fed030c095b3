//! Mistakes in marking squares, and in knowing when to stop.

use super::{CauseSearch, Evidence, Fit, Mistake, Observed, allowed_if};
use crate::answer::{Answer, Layout, PrintedWalk, Reading, Visit};
use crate::judge::model_knight::{Breach, Knight};
use crate::judge::{Case, Check, Method};
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::{is_jump, onward_count};
use crate::lessons::impossible::against_tour;
use crate::lessons::naive::clockwise;
use crate::lessons::warnsdorff::choices;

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

/// Numbered by depth: each number is a jump from the one below it.
fn is_numbered_by_depth(walk: &PrintedWalk) -> bool {
    let depths: Vec<_> =
        walk.visits.chunk_by(|a, b| a.number == b.number).collect();
    let follows = |two: &[&[Visit]]| {
        two[1][0].number == two[0][0].number + 1
            && two[0].len() < 100
            && two[1].iter().all(|to| {
                two[0].iter().any(|from| is_jump(from.square, to.square))
            })
    };
    depths[0].len() == 1
        && depths.len() < walk.visits.len()
        && depths.windows(2).all(follows)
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

/// The board is what the lesson's own `extend` leaves, less its `unmark`. Its
/// lists of choices go stale, so it marks some squares twice.
fn is_extend_without_unmark(case: &Case, walk: &PrintedWalk) -> bool {
    let (mut board, mut waiting) =
        (Board::new(case.size), vec![case.start]);
    while let Some(here) = waiting.pop().filter(|_| !board.is_full()) {
        board.mark(here);
        waiting.extend(choices(&board, here, &clockwise()).iter().rev());
    }
    let is_same = |v: &Visit| {
        case.size.contains(v.square)
            && board.visit(v.square) == Some(v.number as u32)
    };
    let marked = case.size.squares().filter(|&at| !board.is_free(at));
    board.is_full()
        && marked.count() == walk.visits.len()
        && walk.visits.iter().all(is_same)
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
        if is_search || rule.is_none() {
            self.test(Mistake::NotUnmarking, |seen| {
                let has_rewound = |path: &Vec<Square>| {
                    !path.windows(2).all(|two| is_jump(two[0], two[1]))
                };
                let is_the_lessons = |reading: &Reading| {
                    is_extend_without_unmark(&seen.case, &reading.walk)
                };
                match (seen.observed, seen.path()) {
                    _ if seen.reading().is_some_and(is_the_lessons) => {
                        seen.shown_if(true)
                    }
                    (Observed::Answer(Answer::Count(count)), _) => {
                        allowed_if(*count <= 1)
                    }
                    (Observed::Answer(Answer::NoTour), _) => Fit::Allowed,
                    (_, Some(path)) if !has_rewound(&path) => {
                        allowed_if(seen.passed)
                    }
                    (_, Some(path)) => seen.shown_if(
                        rewinds_over_its_marks(seen.case.size, &path),
                    ),
                    _ => seen
                        .shown_if(seen.reading().is_some_and(|r| {
                            is_numbered_by_depth(&r.walk)
                        })),
                }
            });
        }
        if is_search {
            self.unfinished_search();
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
            None => allowed_if(matches!(
                seen.observed,
                Observed::Answer(Answer::NoTour)
            )),
        });
        self.test(Mistake::OneShort, |seen| {
            let Case { size, start, .. } = seen.case;
            match (seen.observed, legal(seen)) {
                (&Observed::Answer(Answer::Count(count)), _) => seen
                    .shown_if(
                        right
                            .count(size, start, size.area() - 1)
                            .is_some_and(|n| {
                                n == count || size.area() == 1
                            }),
                    ),
                (Observed::Answer(Answer::NoTour), _) => {
                    allowed_if(against_tour(size, start).is_some())
                }
                (_, found) => {
                    seen.shown_if(found.is_some_and(|(length, _)| {
                        length + 1 == size.area()
                    }))
                }
            }
        });
        self.test(Mistake::NeverFinishes, |seen| match legal(seen) {
            Some((1, _))
                if against_tour(seen.case.size, seen.case.start)
                    .is_none() =>
            {
                seen.shown_if(true)
            }
            _ => allowed_if(seen.is_blank() || seen.case.size.area() == 1),
        });
    }

    pub(super) fn stopping_early(&mut self) {
        let Some(Check::Walk(breach, _)) = self.check else { return };
        self.test(Mistake::StoppingEarly, |seen| {
            let keeps_the_rule = |path: Vec<Square>| {
                !matches!(
                    breach(&seen.case, &path, &Knight::right()),
                    Some(Breach::Choice(_))
                )
            };
            seen.shown_if(seen.path().is_some_and(keeps_the_rule))
        });
    }
}
