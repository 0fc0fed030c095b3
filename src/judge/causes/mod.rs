//! Names a cause from what a program printed. Each mistake is modelled, and is
//! named only if its model accounts for every case, the passes as well as the
//! failures, and no other model does.

mod crash;
mod knights;
mod mistake;
mod numbering;

use super::{Case, Check, Method, Rule, judge};
use crate::answer::Answer;
use crate::lessons::board::Size;
use crate::lessons::destinations::jump;
use crate::lessons::offsets::Offset;
use crate::setup::CHESSBOARD;

pub use crash::Crash;
pub use knights::{
    ENOUGH_TO_SHOW_A_HABIT, blind_knights, shows_wraps, wraps,
};
pub use mistake::{Diagnosis, Mistake};

/// Modelling a larger answer would take longer than it is worth.
pub const MOST_SQUARES: usize = 50_000;

/// What a program was seen to do with one case.
#[derive(Default)]
pub enum Observed {
    Answer(Answer),
    /// An answer that is too large to model.
    Large,
    /// A board with no visit on it.
    EmptyBoard,
    Crash(Crash),
    Timeout,
    #[default]
    Nothing,
}

impl Observed {
    pub fn of(answer: Answer) -> Observed {
        match &answer {
            Answer::Walk(reading)
                if reading
                    .walk
                    .size
                    .area()
                    .max(reading.walk.visits.len())
                    > MOST_SQUARES =>
            {
                Observed::Large
            }
            _ => Observed::Answer(answer),
        }
    }

    /// "No tour", 0 and nothing are what a stub or any broken search gives.
    pub fn is_blank(&self) -> bool {
        let Observed::Answer(answer) = self else { return false };
        match answer {
            Answer::Squares([squares, _]) => squares.is_empty(),
            Answer::Walk(reading) => reading.walk.visits.len() == 1,
            _ => matches!(
                answer,
                Answer::NoTour | Answer::Count(0) | Answer::Word("none")
            ),
        }
    }
}

pub struct Evidence<'a> {
    pub case: Case,
    pub observed: &'a Observed,
    pub passed: bool,
    pub fingerprint: u32,
}

/// How a model stands to one case.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Refuted,
    /// It could have done this, but so could many another.
    Allowed,
    /// It reproduces a failure.
    Shown,
}

impl Evidence<'_> {
    fn shown_if(&self, fits: bool) -> Fit {
        if fits && !self.passed { Fit::Shown } else { allowed_if(fits) }
    }

    fn is_blank(&self) -> bool {
        self.observed.is_blank()
    }
}

fn allowed_if(fits: bool) -> Fit {
    if fits { Fit::Allowed } else { Fit::Refuted }
}

/// Every case of one run, and the models that have accounted for them so far.
struct CauseSearch<'a> {
    /// Both are `None` for a tour that answers no lesson.
    check: Option<Check>,
    method: Option<Method>,
    cases: &'a [Evidence<'a>],
    is_possible: &'a dyn Fn(Mistake) -> bool,
    shown: Vec<Mistake>,
}

impl CauseSearch<'_> {
    fn test(&mut self, mistake: Mistake, fit: impl Fn(&Evidence) -> Fit) {
        let is_known =
            self.shown.iter().any(|other| other.name() == mistake.name());
        // No model knows the rule for a closed tour.
        let is_modelled = !self.check.is_some_and(Check::is_closed)
            || mistake.is_of_any_program();
        if is_known || !is_modelled || !(self.is_possible)(mistake) {
            return;
        }
        let mut best = Fit::Refuted;
        for case in self.cases {
            match fit(case) {
                // Any mistake can make a program slow.
                Fit::Refuted
                    if matches!(case.observed, Observed::Timeout) => {}
                Fit::Refuted => return,
                fit if !case.passed => best = best.max(fit),
                _ => {}
            }
        }
        if best == Fit::Shown {
            self.shown.push(mistake);
        }
    }

    fn is_search(&self) -> bool {
        self.method.is_some_and(Method::backtracks)
    }

    /// A program that was given other numbers than it uses.
    fn misread_arguments(&mut self, check: Check) {
        type Misreading = fn(Case) -> Case;
        let misreadings: [(Mistake, Misreading); 10] = [
            (Mistake::Swapped, |c| Case {
                size: c.swapped().size,
                start: c.swapped().start,
                ..c
            }),
            (Mistake::Swapped, |c| Case { size: c.swapped().size, ..c }),
            (Mistake::Swapped, |c| Case { start: c.swapped().start, ..c }),
            (Mistake::Swapped, |c| Case {
                size: square_of(c.size.rows),
                ..c
            }),
            (Mistake::Swapped, |c| Case {
                size: square_of(c.size.cols),
                ..c
            }),
            (Mistake::IgnoresArguments, |c| Case {
                start: c.size.square(0),
                ..c
            }),
            (Mistake::IgnoresArguments, |c| Case { size: CHESSBOARD, ..c }),
            (Mistake::IgnoresArguments, |c| Case {
                size: CHESSBOARD,
                start: c.size.square(0),
                ..c
            }),
            (Mistake::StartShifted, |c| Case {
                start: jump(c.start, Offset { rows: -1, cols: -1 }),
                ..c
            }),
            (Mistake::StartShifted, |c| Case {
                start: jump(c.start, Offset { rows: 1, cols: 1 }),
                ..c
            }),
        ];
        let is_count = matches!(check, Check::Count { .. });
        let largest = if is_count { 30 } else { MOST_SQUARES };
        // A count or two may be right for some other case by chance.
        let is_chance = is_count && self.cases.len() < 3;
        for (mistake, misread) in misreadings {
            self.test(mistake, |seen| {
                let case = misread(seen.case);
                let is_right = || match seen.observed {
                    Observed::Answer(answer)
                        if case.size.area() <= largest =>
                    {
                        judge(
                            check,
                            &case,
                            answer.clone().on(case.size, case.start),
                        )
                        .passed()
                    }
                    _ => false,
                };
                match seen.observed {
                    _ if !case.size.contains(case.start) => Fit::Allowed,
                    Observed::Crash(_) => Fit::Refuted,
                    _ if is_chance || seen.is_blank() => {
                        allowed_if(is_right())
                    }
                    _ => seen.shown_if(is_right()),
                }
            });
        }
    }

    fn same_output_every_time(&mut self) {
        let cases = self.cases;
        let board = |seen: &Evidence| match seen.observed {
            Observed::Answer(Answer::Walk(reading)) => {
                Some(reading.walk.size)
            }
            _ => None,
        };
        let is_one_board =
            cases.iter().all(|seen| board(seen) == board(&cases[0]))
                && cases
                    .iter()
                    .any(|seen| seen.case.size != cases[0].case.size);
        self.test(Mistake::IgnoresArguments, |seen| {
            seen.shown_if(
                is_one_board && board(seen).is_some() && !seen.is_blank(),
            )
        });
        self.test(Mistake::IgnoresArguments, |seen| {
            let is_answer = match seen.observed {
                Observed::Answer(answer) => {
                    !matches!(answer, Answer::Count(_))
                }
                other => matches!(other, Observed::Large),
            };
            seen.shown_if(
                cases.len() > 1
                    && is_answer
                    && !seen.is_blank()
                    && seen.fingerprint == cases[0].fingerprint,
            )
        });
    }
}

fn square_of(side: i32) -> Size {
    Size { rows: side, cols: side }
}

/// `is_possible` rules out mistakes in code that the learner did not write.
pub fn diagnose(
    rule: Option<Rule>,
    cases: &[Evidence],
    is_possible: &dyn Fn(Mistake) -> bool,
) -> Diagnosis {
    let mut search = CauseSearch {
        check: rule.map(|rule| rule.check),
        method: rule.map(|rule| rule.method),
        cases,
        is_possible,
        shown: Vec::new(),
    };
    // Exact models come first. A looser one fits wherever they do, so it
    // counts only if none of them is shown.
    search.same_output_every_time();
    if search.shown.is_empty() {
        if let Some(check) = search.check.filter(|check| {
            !matches!(check, Check::Word(..) | Check::Offsets(_))
        }) {
            search.misread_arguments(check);
        }
        search.wrong_knights();
        search.wrong_numbering();
        search.no_dead_end_test();
        search.fixed_order();
    }
    if search.shown.is_empty() {
        search.fitted_table();
        search.stopping_early();
        search.breakdowns();
    }
    Diagnosis::among(&search.shown)
}
