//! The mistakes that learners make most. `advice.md` has the words for each.

use crate::judge::Method;
use crate::lessons::offsets::Offset;
use crate::words::{directions, section, unwrapped};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    /// With a step that it lets through, if one was seen.
    JumpTable(Option<Offset>),
    JumpNeverTaken(Offset),
    SumToThree,
    OneSidedAbs,
    EdgeLeftOut,
    NoEdgeTest,
    WrapsRound,
    Swapped,
    IgnoresArguments,
    StartShifted,
    ReadsOtherInput,
    SharedRows,
    ZeroIsFree,
    StartUnmarked,
    KnightNotMoved,
    CountsIgnoreVisits,
    MostForFewest,
    StoppingEarly,
    NoDeadEndTest,
    NotUnmarking,
    NoBacktracking,
    DeadEndIsYes,
    OneShort,
    NeverFinishes,
    SlowSearch,
    TooDeep,
    BadIndex,
    OffByOne,
    NoFreeTest,
    WrongUnmark,
    UnmarksEarly,
    RepeatsItself,
    VisitCounter,
    TourThrownAway,
    CountLost,
    NotZeroed,
    FixedOrder,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Diagnosis {
    Sure(Mistake),
    OneOf(Vec<Mistake>),
    #[default]
    Unknown,
}

impl Mistake {
    /// Its name in JSON, which is a promise.
    pub fn name(self) -> &'static str {
        let heading = self.heading();
        heading.split_once(':').map_or(heading, |(name, _)| name)
    }

    fn heading(self) -> &'static str {
        match self {
            Mistake::JumpTable(Some(_)) => "jump-table",
            Mistake::JumpTable(None) => "jump-table: too few",
            Mistake::Swapped => "rows-and-columns-swapped",
            Mistake::OneShort => "finish-test",
            Mistake::NeverFinishes => "finish-test: never",
            Mistake::SlowSearch => "slow-search",
            Mistake::JumpNeverTaken(_) => "jump-never-taken",
            Mistake::StartShifted => "start-shifted",
            Mistake::SumToThree => "sum-to-three",
            Mistake::OneSidedAbs => "one-sided-abs",
            Mistake::EdgeLeftOut => "edge-left-out",
            Mistake::NoEdgeTest => "no-edge-test",
            Mistake::WrapsRound => "wraps-round",
            Mistake::IgnoresArguments => "ignores-arguments",
            Mistake::ReadsOtherInput => "reads-other-input",
            Mistake::SharedRows => "shared-rows",
            Mistake::ZeroIsFree => "zero-is-free",
            Mistake::StartUnmarked => "start-unmarked",
            Mistake::KnightNotMoved => "knight-not-moved",
            Mistake::CountsIgnoreVisits => "counts-ignore-visits",
            Mistake::MostForFewest => "most-for-fewest",
            Mistake::StoppingEarly => "stopping-early",
            Mistake::NoDeadEndTest => "no-dead-end-test",
            Mistake::NotUnmarking => "not-unmarking",
            Mistake::NoBacktracking => "no-backtracking",
            Mistake::DeadEndIsYes => "no-backtracking: yes",
            Mistake::TooDeep => "too-deep",
            Mistake::BadIndex => "bad-index",
            Mistake::OffByOne => "off-by-one",
            Mistake::NoFreeTest => "no-free-test",
            Mistake::WrongUnmark => "wrong-unmark",
            Mistake::UnmarksEarly => "wrong-unmark: early",
            Mistake::RepeatsItself => "repeats-itself",
            Mistake::VisitCounter => "visit-counter",
            Mistake::TourThrownAway => "tour-thrown-away",
            Mistake::CountLost => "count-lost",
            Mistake::NotZeroed => "board-not-zeroed",
            Mistake::FixedOrder => "fixed-order",
        }
    }

    pub fn advice(self) -> String {
        let heading = format!("# {}\n", self.heading());
        let advice = section(include_str!("advice.md"), &heading);
        let jump = match self {
            Mistake::JumpTable(Some(jump)) => jump.to_string(),
            Mistake::JumpNeverTaken(jump) => {
                format!("{jump}, {},", directions(jump))
            }
            _ => String::new(),
        };
        unwrapped(advice).replace("JUMP", &jump)
    }

    /// The program works on another case than it was given.
    pub fn is_in_the_input(self) -> bool {
        use Mistake::*;
        matches!(
            self,
            Swapped | IgnoresArguments | StartShifted | ReadsOtherInput
        )
    }

    pub fn is_of_any_program(self) -> bool {
        self.is_in_the_input()
            || matches!(
                self,
                Mistake::TooDeep | Mistake::BadIndex | Mistake::SharedRows
            )
    }

    /// Whether it lies in code that a workspace gives to such an exercise.
    pub fn is_given_for(self, method: Method) -> bool {
        use Mistake::*;
        match self {
            JumpTable(_) | SumToThree | OneSidedAbs => {
                method != Method::Table
            }
            // In these, the loop over the jumps may be the learner's.
            JumpNeverTaken(_) => {
                !matches!(
                    method,
                    Method::Table | Method::OneJump | Method::Walk
                ) && !method.backtracks()
            }
            EdgeLeftOut | NoEdgeTest | WrapsRound => {
                method != Method::OneJump
            }
            CountsIgnoreVisits | IgnoresArguments | StartShifted
            | ReadsOtherInput | SharedRows | ZeroIsFree => true,
            _ => false,
        }
    }
}

impl Diagnosis {
    /// A longer list of suspects is no help.
    pub fn among(suspects: &[Mistake]) -> Diagnosis {
        match *suspects {
            [only] => Diagnosis::Sure(only),
            [_, _] | [_, _, _] => Diagnosis::OneOf(suspects.into()),
            _ => Diagnosis::Unknown,
        }
    }

    pub fn cause(&self) -> Option<Mistake> {
        if let Diagnosis::Sure(cause) = self { Some(*cause) } else { None }
    }

    pub fn suspects(&self) -> &[Mistake] {
        if let Diagnosis::OneOf(all) = self { all } else { &[] }
    }

    /// The cause, or else the suspects.
    pub fn names(&self) -> &[Mistake] {
        match self {
            Diagnosis::Sure(cause) => std::slice::from_ref(cause),
            _ => self.suspects(),
        }
    }

    pub fn advice(&self) -> Option<String> {
        let each = self.suspects().iter().map(|one| one.advice());
        let either = each.reduce(|a, b| format!("{a} Or else: {b}"));
        self.cause().map(Mistake::advice).or(either)
    }
}
