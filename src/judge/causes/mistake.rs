//! The mistakes that learners make most. `advice.md` has the words for each.

use crate::judge::Method;
use crate::lessons::offsets::Offset;
use crate::words::{section, unwrapped};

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
    OneShort,
    NeverFinishes,
    SlowSearch,
    SearchForABuild,
    TooDeep,
    BadIndex,
    OffByOne,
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
            Mistake::SearchForABuild => "slow-search: build",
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
            Mistake::TooDeep => "too-deep",
            Mistake::BadIndex => "bad-index",
            Mistake::OffByOne => "off-by-one",
        }
    }

    /// A few words for a list, and the advice in full.
    pub fn words(self) -> (&'static str, String) {
        let all = section(
            include_str!("advice.md"),
            &format!("# {}\n", self.heading()),
        );
        let (brief, advice) =
            all.trim().split_once('\n').unwrap_or_default();
        let jump = match self {
            Mistake::JumpTable(Some(jump))
            | Mistake::JumpNeverTaken(jump) => jump.to_string(),
            _ => String::new(),
        };
        (brief, unwrapped(advice).replace("JUMP", &jump))
    }

    pub fn is_of_any_program(self) -> bool {
        use Mistake::*;
        matches!(
            self,
            Swapped
                | IgnoresArguments
                | StartShifted
                | ReadsOtherInput
                | SharedRows
                | TooDeep
                | BadIndex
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
            JumpNeverTaken(_) => !matches!(
                method,
                Method::Table | Method::OneJump | Method::Walk
            ),
            EdgeLeftOut | NoEdgeTest | WrapsRound => {
                method != Method::OneJump
            }
            CountsIgnoreVisits | IgnoresArguments | StartShifted
            | ReadsOtherInput | SharedRows => true,
            _ => false,
        }
    }
}

impl Diagnosis {
    pub fn cause(&self) -> Option<Mistake> {
        if let Diagnosis::Sure(cause) = self { Some(*cause) } else { None }
    }

    pub fn suspects(&self) -> &[Mistake] {
        if let Diagnosis::OneOf(all) = self { all } else { &[] }
    }

    pub fn advice(&self) -> Option<String> {
        let has = |name| {
            self.suspects()
                .iter()
                .any(|mistake| mistake.name().contains(name))
        };
        let Diagnosis::OneOf(_) = self else {
            return self.cause().map(|cause| cause.words().1);
        };
        let mut advice = "print the board after each move, and look for the first that surprises you.".to_string();
        if has("jump") || has("edge") {
            advice += " Try your table and your edge test alone, in the first exercises.";
        }
        Some(advice)
    }
}
