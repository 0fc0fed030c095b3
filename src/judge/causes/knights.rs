//! Mistakes in which squares the knight thinks that it can reach.

use super::{
    CauseSearch, Crash, Evidence, Fit, Mistake, Observed, allowed_if,
    square_of,
};
use crate::answer::Answer;
use crate::judge::model_knight::{Breach, Knight, step, straight_threes};
use crate::judge::{Case, Check, Method};
use crate::lessons::board::{Size, Square};
use crate::lessons::destinations::{is_jump, jump};
use crate::lessons::offsets::{Offset, offsets};

/// Shorter walks can miss a jump or an edge by chance.
pub const ENOUGH_TO_SHOW_A_HABIT: usize = 12;

type EdgeTest = fn(Size, Square) -> bool;

const EDGES_LEFT_OUT: [EdgeTest; 6] = [
    |size, at| size.contains(at) && at.row > 0 && at.col > 0,
    |size, at| size.contains(at) && at.row > 0,
    |size, at| size.contains(at) && at.col > 0,
    |size, at| {
        size.contains(at)
            && at.row < size.rows - 1
            && at.col < size.cols - 1
    },
    |size, at| size.contains(at) && at.row < size.rows - 1,
    |size, at| size.contains(at) && at.col < size.cols - 1,
];

const EDGES_SWAPPED: [EdgeTest; 3] = [
    |size, at| Size { rows: size.cols, cols: size.rows }.contains(at),
    |size, at| square_of(size.rows).contains(at),
    |size, at| square_of(size.cols).contains(at),
];

fn with_jumps(jumps: impl IntoIterator<Item = Offset>) -> Knight {
    Knight { jumps: jumps.into_iter().collect(), ..Knight::right() }
}

/// The knights that overlook some of the true jumps.
pub fn blind_knights() -> Vec<(Mistake, Knight)> {
    let mut all: Vec<_> = EDGES_LEFT_OUT
        .map(|sees| {
            (Mistake::EdgeLeftOut, Knight { sees, ..Knight::right() })
        })
        .into();
    for lost in offsets() {
        // Its entry is missing, or holds another jump for a second time.
        for twin in offsets() {
            let entry = |jump| {
                if jump != lost {
                    Some(jump)
                } else {
                    (twin != lost).then_some(twin)
                }
            };
            all.push((
                Mistake::JumpNeverTaken(lost),
                with_jumps(offsets().into_iter().filter_map(entry)),
            ));
        }
    }
    let sides: [fn(&Offset) -> bool; 4] =
        [|o| o.rows > 0, |o| o.rows < 0, |o| o.cols > 0, |o| o.cols < 0];
    all.extend(sides.map(|side| {
        (
            Mistake::OneSidedAbs,
            with_jumps(offsets().into_iter().filter(side)),
        )
    }));
    all.extend(EDGES_SWAPPED.map(|sees| {
        (Mistake::Swapped, Knight { sees, ..Knight::right() })
    }));
    all
}

/// On a narrower board, nearly any step could be a wrap.
pub fn shows_wraps(size: Size) -> bool {
    size.rows.min(size.cols) > 3
}

/// A true jump that went over an edge, by a negative or a flat index.
pub fn wraps(size: Size, from: Square, to: Square) -> bool {
    offsets().into_iter().map(|by| jump(from, by)).any(
        |Square { row, col }| {
            let rows = [row, row + col.div_euclid(size.cols)];
            col.rem_euclid(size.cols) == to.col
                && rows
                    .iter()
                    .any(|row| row.rem_euclid(size.rows) == to.row)
        },
    )
}

impl Evidence<'_> {
    /// Every step that the answer takes, if it is in order to that extent.
    fn steps(&self) -> Option<Vec<(Square, Square)>> {
        match self.observed {
            Observed::Answer(Answer::Squares([squares, _])) => Some(
                squares.iter().map(|&to| (self.case.start, to)).collect(),
            ),
            _ => Some(
                self.path()?
                    .windows(2)
                    .map(|two| (two[0], two[1]))
                    .collect(),
            ),
        }
    }
}

impl CauseSearch<'_> {
    fn has_knight(&self) -> bool {
        !matches!(self.method, Some(Method::Formula | Method::Build))
    }

    /// Whether a knight like this would have given the answer.
    pub(super) fn reproduces(
        rule: Option<Check>,
        knight: &Knight,
        seen: &Evidence,
        path: Option<Vec<Square>>,
    ) -> Fit {
        let Case { size, start, .. } = seen.case;
        let is_legal = |path: &[Square]| {
            !matches!(
                knight.first_breach(size, path, |_| true),
                Some(Breach::Choice(_))
            )
        };
        let fits = match (seen.observed, path, rule) {
            (Observed::Answer(Answer::Squares([printed, _])), ..) => {
                let times = |at, list: &[Square]| {
                    list.iter().filter(|&other| other == at).count()
                };
                let reach: Vec<_> = match rule {
                    // Offsets are landings from (0, 0), with no board in the way.
                    Some(Check::Offsets(_)) => knight
                        .jumps
                        .iter()
                        .map(|&by| jump(size.square(0), by))
                        .collect(),
                    _ => knight.reach(size, start).collect(),
                };
                let is_same = |at| times(at, &reach) == times(at, printed);
                reach.len() == printed.len() && reach.iter().all(is_same)
            }
            // Any broken search may say that, so only watching can tell.
            (Observed::Answer(Answer::Count(_) | Answer::NoTour), ..) => {
                return Fit::Allowed;
            }
            (_, Some(path), Some(Check::Walk(breach, _))) => {
                breach(&seen.case, &path, knight).is_none()
            }
            // A failed search may print how far it got.
            (_, Some(path), Some(_)) if path.len() < size.area() => {
                return allowed_if(is_legal(&path));
            }
            (_, Some(path), _) => is_legal(&path),
            _ => false,
        };
        if seen.is_blank() { allowed_if(fits) } else { seen.shown_if(fits) }
    }

    fn test_knight(&mut self, mistake: Mistake, knight: &Knight) {
        let rule = self.check;
        self.test(mistake, |seen| {
            Self::reproduces(rule, knight, seen, seen.path())
        });
    }

    /// The mistake may be in choosing a square, in counting onward, or in both.
    fn test_every_use(&mut self, mistake: Mistake, knight: Knight) {
        self.test_knight(mistake, &knight);
        if matches!(self.check, Some(Check::Walk(..))) {
            let counter = Some(Box::new(knight.clone()));
            self.test_knight(
                mistake,
                &Knight { counter, ..Knight::right() },
            );
            let counter = Some(Box::new(Knight::right()));
            self.test_knight(mistake, &Knight { counter, ..knight });
        }
    }

    pub(super) fn steps_seen(&self) -> Vec<Offset> {
        let mut seen = Vec::new();
        for (from, to) in
            self.cases.iter().filter_map(Evidence::steps).flatten()
        {
            if seen.len() < 20 && !seen.contains(&step(from, to)) {
                seen.push(step(from, to));
            }
        }
        seen
    }

    pub(super) fn wrong_knights(&mut self) {
        if !self.has_knight() {
            return;
        }
        let (rule, right) = (self.check, Knight::right);
        let steps: usize = self
            .cases
            .iter()
            .filter_map(Evidence::steps)
            .map(|steps| steps.len())
            .sum();
        if !matches!(rule, Some(Check::Walk(..)))
            || steps >= ENOUGH_TO_SHOW_A_HABIT
        {
            let is_own = |one: &(Mistake, _)| one.0 != Mistake::Swapped;
            for (mistake, knight) in
                blind_knights().into_iter().filter(is_own)
            {
                self.test_every_use(mistake, knight);
            }
            self.test_knight(
                Mistake::CountsIgnoreVisits,
                &Knight { counts_visited: true, ..right() },
            );
            self.test_knight(
                Mistake::MostForFewest,
                &Knight { prefers_most: true, ..right() },
            );
            let counter =
                Some(Box::new(Knight { sees: |_, _| true, ..right() }));
            self.test_knight(
                Mistake::NoEdgeTest,
                &Knight { counter, ..right() },
            );
        }
        let straight = straight_threes();
        // A single straight step is as likely to be a slip in a table.
        let seen = self.steps_seen();
        if seen.is_empty()
            || straight.iter().filter(|jump| seen.contains(jump)).count()
                > 1
        {
            self.test_knight(
                Mistake::SumToThree,
                &Knight::summing_to_three(),
            );
        }
        let is_square =
            |seen: &Evidence| seen.case.size.rows == seen.case.size.cols;
        let squares_pass = self.cases.iter().any(|seen| {
            seen.passed
                && is_square(seen)
                && seen.case.size.area() > 1
                && !seen.is_blank()
        });
        for sees in EDGES_SWAPPED {
            let knight = Knight { sees, ..right() };
            self.test(Mistake::Swapped, |seen| match seen.observed {
                Observed::Crash(Crash::BadIndex) => {
                    seen.shown_if(squares_pass && !is_square(seen))
                }
                _ if is_square(seen) => allowed_if(seen.passed),
                _ => Self::reproduces(rule, &knight, seen, seen.path()),
            });
        }
        if matches!(rule, Some(Check::Offsets(_))) {
            return;
        }
        if self.method == Some(Method::OneJump) {
            self.loose_edges();
        } else {
            self.test_strays(Mistake::NoEdgeTest, |size, from, to| {
                is_jump(from, to) && !size.contains(to)
            });
        }
        self.test_strays(Mistake::WrapsRound, wraps);
    }

    /// The list is just what an edge test gives that lets the knight go up to
    /// two lines past each edge.
    fn loose_edges(&mut self) {
        for choice in 1..3_i32.pow(4) {
            let [top, left, bottom, right] =
                [1, 3, 9, 27].map(|n| choice / n % 3);
            self.test(Mistake::NoEdgeTest, |seen| {
                let Case { size, start, .. } = seen.case;
                let printed = seen.steps().unwrap_or_default();
                let mut due =
                    Vec::from(offsets().map(|by| (start, jump(start, by))));
                due.retain(|(_, to)| {
                    (-top..size.rows + bottom).contains(&to.row)
                        && (-left..size.cols + right).contains(&to.col)
                });
                seen.shown_if(
                    due.len() == printed.len()
                        && due.iter().all(|one| printed.contains(one)),
                )
            });
        }
    }

    /// Every step is a true jump, or strays over an edge in this way.
    fn test_strays(
        &mut self,
        mistake: Mistake,
        strays: fn(Size, Square, Square) -> bool,
    ) {
        let is_search = self.is_search();
        self.test(mistake, |seen| {
            let size = seen.case.size;
            let Some(mut steps) = seen.steps() else {
                return allowed_if(
                    matches!(
                        seen.observed,
                        Observed::Crash(Crash::BadIndex)
                    ) || is_search && seen.passed,
                );
            };
            steps.retain(|&(from, to)| {
                !(is_jump(from, to) && size.contains(to))
            });
            let is_explained = |&(from, to): &(Square, Square)| {
                strays(size, from, to)
                    || is_jump(from, to) && !size.contains(from)
            };
            match steps.len() {
                0 => allowed_if(seen.passed),
                _ if mistake == Mistake::WrapsRound
                    && !shows_wraps(size) =>
                {
                    allowed_if(steps.iter().all(is_explained))
                }
                _ => seen.shown_if(steps.iter().all(is_explained)),
            }
        });
    }

    /// The table is whatever steps were seen, if they could be a table.
    pub(super) fn fitted_table(&mut self) {
        let seen = self.steps_seen();
        let (true_ones, odd): (Vec<Offset>, Vec<Offset>) =
            seen.iter().partition(|jump| offsets().contains(jump));
        // Half of its eight entries are right, and if all are, two are missing.
        let is_table = match odd.is_empty() {
            true => (4..=6).contains(&seen.len()),
            false => seen.len() <= 8 && true_ones.len() >= odd.len(),
        };
        let mistake = Mistake::JumpTable(odd.first().copied());
        if self.has_knight() && is_table {
            self.test_knight(mistake, &with_jumps(seen));
            // Jumps that were never taken may still have been counted.
            for lost in offsets().into_iter().filter(|_| !odd.is_empty()) {
                let kept =
                    offsets().into_iter().filter(|&jump| jump != lost);
                self.test_knight(
                    mistake,
                    &with_jumps(kept.chain(odd.clone())),
                );
            }
        }
    }
}
