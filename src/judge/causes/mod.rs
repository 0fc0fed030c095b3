//! Names the cause of a failed run. Each mistake is modelled, and it is named
//! only if its model accounts for every case, the passes as well as the
//! failures, and no other model does.

mod crash;
mod knights;
mod mistake;
mod numbering;

use super::{Case, Method, Rule, judge};
use crate::answer::Reading;
use crate::lessons::board::{Size, Square};
use crate::lessons::destinations::jump;
use crate::lessons::offsets::Offset;
use crate::setup::CHESSBOARD;

pub use crash::Crash;
pub use mistake::{Diagnosis, Mistake};

/// Modelling a larger answer would take longer than it is worth.
pub const MOST_SQUARES: usize = 50_000;

/// What a program was seen to do with one case.
#[derive(Default)]
pub enum Seen {
    Walk(Reading),
    /// The claim that there is none, or from a search no answer at all.
    NoTour,
    Squares(Vec<Square>),
    Count(u64),
    /// An answer of some other kind.
    Other,
    Crash(Crash),
    Timeout,
    #[default]
    Unreadable,
}

impl Seen {
    /// "No tour", 0 and nothing are what a stub or any broken search gives.
    pub fn is_blank(&self) -> bool {
        match self {
            Seen::Squares(squares) => squares.is_empty(),
            Seen::Walk(reading) => reading.trail.visits.len() == 1,
            seen => matches!(seen, Seen::NoTour | Seen::Count(0)),
        }
    }
}

pub struct Evidence<'a> {
    pub case: Case,
    pub seen: &'a Seen,
    pub passed: bool,
    pub output: &'a str,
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
        self.seen.is_blank()
    }
}

fn allowed_if(fits: bool) -> Fit {
    if fits { Fit::Allowed } else { Fit::Refuted }
}

/// Every case of one run, and the models that have accounted for them so far.
struct Inquiry<'a> {
    /// `None` for a tour that answers no lesson.
    rule: Option<Rule>,
    cases: &'a [Evidence<'a>],
    is_possible: &'a dyn Fn(Mistake) -> bool,
    shown: Vec<Mistake>,
    allowed: Vec<Mistake>,
}

impl Inquiry<'_> {
    fn test(&mut self, mistake: Mistake, fit: impl Fn(&Evidence) -> Fit) {
        let is_in = |list: &[Mistake]| {
            list.iter().any(|other| other.name() == mistake.name())
        };
        if is_in(&self.shown) || !(self.is_possible)(mistake) {
            return;
        }
        let mut best = Fit::Refuted;
        for case in self.cases {
            match fit(case) {
                // Any mistake can make a program slow.
                Fit::Refuted if matches!(case.seen, Seen::Timeout) => {}
                Fit::Refuted => return,
                fit if !case.passed => best = best.max(fit),
                _ => {}
            }
        }
        match best {
            Fit::Shown => self.shown.push(mistake),
            Fit::Allowed if !is_in(&self.allowed) => {
                self.allowed.push(mistake)
            }
            _ => {}
        }
    }

    fn is_search(&self) -> bool {
        matches!(
            self.rule,
            Some(Rule::Tour(Method::Search) | Rule::Count(_))
        )
    }

    /// A program that was given other numbers than it uses.
    fn misread_arguments(&mut self, rule: Rule) {
        type Misreading = fn(Case) -> Case;
        let misreadings: [(Mistake, Misreading); 10] = [
            (Mistake::Swapped, |c| Case { order: c.order, ..c.swapped() }),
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
        let largest =
            if matches!(rule, Rule::Count(_) | Rule::ClosedCount(_)) {
                30
            } else {
                MOST_SQUARES
            };
        for (mistake, misread) in misreadings {
            self.test(mistake, |seen| {
                let case = misread(seen.case);
                let is_right = || {
                    case.size.area() <= largest
                        && seen.output.len() < 8 * MOST_SQUARES
                        && judge(rule, &case, seen.output)
                            .is_ok_and(|judged| judged.passed())
                };
                match seen.seen {
                    _ if !case.size.contains(case.start) => Fit::Allowed,
                    Seen::Crash(_) => Fit::Refuted,
                    _ if seen.is_blank() => allowed_if(is_right()),
                    _ => seen.shown_if(is_right()),
                }
            });
        }
    }

    fn same_output_every_time(&mut self) {
        let cases = self.cases;
        self.test(Mistake::IgnoresArguments, |seen| {
            let is_answer = matches!(
                seen.seen,
                Seen::Walk(_) | Seen::Squares(_) | Seen::Other
            );
            seen.shown_if(
                cases.len() > 1
                    && is_answer
                    && !seen.is_blank()
                    && seen.output == cases[0].output,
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
    let mut inquiry = Inquiry {
        rule,
        cases,
        is_possible,
        shown: Vec::new(),
        allowed: Vec::new(),
    };
    // Exact models come first. A looser one fits wherever they do, so it
    // counts only if none of them is shown.
    inquiry.same_output_every_time();
    if inquiry.shown.is_empty() {
        if let Some(rule) = rule
            .filter(|rule| !matches!(rule, Rule::Word(..) | Rule::Pairs(_)))
        {
            inquiry.misread_arguments(rule);
        }
        inquiry.wrong_knights();
        inquiry.wrong_numbering();
        inquiry.no_dead_end_test();
    }
    if inquiry.shown.is_empty() {
        inquiry.fitted_table();
        inquiry.stopping_early();
        inquiry.breakdowns();
    }
    match (inquiry.shown, inquiry.allowed) {
        (shown, _) if shown.len() == 1 => Diagnosis::Sure(shown[0]),
        (shown, _) if shown.len() > 1 => Diagnosis::OneOf(shown),
        (_, allowed) if allowed.len() > 1 => Diagnosis::OneOf(allowed),
        _ => Diagnosis::Unknown,
    }
}
