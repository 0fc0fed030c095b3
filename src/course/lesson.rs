//! One entry of the course: its text, its code, and how to run them.

use anyhow::{Context, Result};

use super::Exercise;
use crate::judge::Case;
use crate::lessons::board::Size;
use crate::lessons::destinations::jump;
use crate::lessons::offsets::offsets;
use crate::page::diagram::KNIGHT;
use crate::page::listing::Source;
use crate::page::{
    Block, Diagram, Listing, Page, Role, Scene, Slots, Step, script,
};
use crate::replay::Replay;
use crate::setup::{Edition, Setup};
use crate::words::notation::order_name;

/// The most squares that a lesson's board may have.
pub const MAX_SQUARES: usize = 1_000_000;

const EXERCISE_STEP: &str = include_str!("your_turn.md");
const NO_JUMP_STEP: &str = include_str!("no_jump.md");
/// In `lesson.md`, the steps from this one on come after the exercise.
const FURTHER: &str = "\n# Going further";

pub struct Lesson {
    pub number: usize,
    pub name: &'static str,
    pub title: &'static str,
    /// The text of `lesson.md`.
    pub script: &'static str,
    /// The text of `exercise.md`.
    pub brief: &'static str,
    pub code: &'static str,
    /// The text of `code.py`.
    pub python: &'static str,
    /// Any further files that `code.rs` leans on.
    pub helpers: &'static [Source],
    /// The insta snapshot of the default run.
    pub snapshot: &'static str,
    /// The options that change this lesson.
    pub settings: &'static [Setting],
    pub default_size: Size,
    pub default_start: &'static str,
    pub max_squares: usize,
    /// Where the knight cannot move, one short step stands in for the lesson.
    pub needs_a_jump: bool,
    /// Fills the slots of the first step, quickly, so that it is never waited for.
    pub open: fn(&Setup, &mut Slots),
    /// Runs the code, and fills the script's slots with what came out.
    pub run: fn(&Setup, &mut Slots) -> Result<()>,
    /// Only the result, as a learner's program would print it.
    pub bare: fn(&Setup) -> String,
    /// A small case, whose answer the lesson shows.
    pub example: Case,
    pub exercise: Exercise,
    pub challenge: Option<Exercise>,
    pub replay: Option<StartReplay>,
    /// The result from one start, for the book's board that can be clicked.
    pub explore: Option<fn(&Setup) -> Scene>,
}

/// How many steps there are up to and with the exercise, and in all.
pub struct Outline {
    pub main: usize,
    pub all: usize,
}

type StartReplay = fn(&Setup) -> Result<Box<dyn Replay>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Size,
    Start,
    Order,
    Budget,
    Plain,
}

impl Setting {
    pub fn flag(self) -> &'static str {
        match self {
            Setting::Size => "--size",
            Setting::Start => "--start",
            Setting::Order => "--order",
            Setting::Budget => "--budget",
            Setting::Plain => "--plain",
        }
    }
}

macro_rules! embed {
    ($($path:literal),*) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), $($path),*))
    };
}

/// The usual entry: the files of `lessons/NUMBER_NAME/`, and the calling
/// module's `open`, `run`, `bare` and `EXERCISE`.
macro_rules! lesson {
    ($number:literal, $name:literal) => {
        Lesson {
            number: match usize::from_str_radix($number, 10) {
                Ok(number) => number,
                Err(_) => {
                    panic!("a lesson's folder begins with its number")
                }
            },
            name: $name,
            title: $name,
            script: embed!("/lessons/", $number, "_", $name, "/lesson.md"),
            brief: embed!("/lessons/", $number, "_", $name, "/exercise.md"),
            code: embed!("/lessons/", $number, "_", $name, "/code.rs"),
            python: embed!("/lessons/", $number, "_", $name, "/code.py"),
            helpers: &[],
            snapshot: embed!("/tests/snapshots/", $name, ".snap"),
            settings: &[super::Setting::Size, super::Setting::Start],
            default_size: crate::setup::CHESSBOARD,
            default_start: "a1",
            max_squares: super::MAX_SQUARES,
            needs_a_jump: false,
            open,
            run,
            bare,
            example: crate::judge::case(3, 4, 0, 0),
            exercise: EXERCISE,
            challenge: None,
            replay: None,
            explore: None,
        }
    };
}

impl Lesson {
    pub fn default_setup(&self) -> Setup {
        Setup::nearest(self.default_size, self.default_start)
    }

    pub fn sources(&self, edition: Edition) -> Vec<Source> {
        match edition {
            Edition::Rust => {
                [&[("code.rs", self.code)], self.helpers].concat()
            }
            Edition::Python => vec![("code.py", self.python)],
        }
    }

    pub fn listing(&self, setup: &Setup, names: &str) -> Result<Listing> {
        Listing::of(setup.edition, &self.sources(setup.edition), names)
    }

    pub fn outline(&self, setup: &Setup) -> Outline {
        let steps = |text: &str| {
            text.lines().filter(|line| line.starts_with("# ")).count()
        };
        let [teaching, exercise, further] = self.parts(setup).map(steps);
        Outline {
            main: teaching + exercise,
            all: teaching + exercise + further,
        }
    }

    pub fn first_step(&'static self, setup: &Setup) -> Result<Step> {
        let script =
            self.parts(setup)[0].split("\n# ").next().unwrap_or_default();
        let mut page =
            self.read(script, setup, &self.opening_slots(setup))?;
        page.steps.pop().context("the lesson has no steps")
    }

    pub fn page(&'static self, setup: &Setup) -> Result<Page> {
        let mut slots = self.opening_slots(setup);
        let ran = if self.is_stranded(setup) {
            Ok(())
        } else {
            (self.run)(setup, &mut slots)
        };
        ran.and_then(|()| {
            self.read(&self.parts(setup).join("\n"), setup, &slots)
        })
        .with_context(|| {
            format!(
                "lesson {}'s code did not give what its lesson.md asks for",
                self.number
            )
        })
    }

    fn read(
        &self,
        script: &str,
        setup: &Setup,
        slots: &Slots,
    ) -> Result<Page> {
        script::read(
            script,
            setup.edition,
            &self.sources(setup.edition),
            slots,
        )
    }

    fn is_stranded(&self, setup: &Setup) -> bool {
        let lands = |offset| setup.size.contains(jump(setup.start, offset));
        self.needs_a_jump && !offsets().into_iter().any(lands)
    }

    /// The teaching, the exercise, and whatever goes further.
    fn parts(&self, setup: &Setup) -> [&'static str; 3] {
        let script = if self.is_stranded(setup) {
            NO_JUMP_STEP
        } else {
            self.script
        };
        let (teaching, further) =
            script.split_at(script.find(FURTHER).unwrap_or(script.len()));
        [teaching, EXERCISE_STEP, further]
    }

    fn opening_slots(&'static self, setup: &Setup) -> Slots {
        let example = self.example;
        let answer = (self.bare)(&Setup::new(example.size, example.start));
        let mut slots = Slots::default();
        slots
            .set("size", setup.size.to_string())
            .set("rows", setup.size.rows)
            .set("cols", setup.size.cols)
            .set("area", setup.size.area())
            .set("start", setup.start_name())
            .set("order", order_name(&setup.order))
            .set("number", self.number)
            .set("lang", setup.edition.name())
            .set(
                "code",
                match setup.edition {
                    Edition::Rust => {
                        format!("lessons code {}", self.number)
                    }
                    Edition::Python => format!(
                        "lessons code {} --lang python",
                        self.number
                    ),
                },
            )
            .set("task", self.task().text())
            .set(
                "challenge",
                self.challenge()
                    .map(|task| task.text())
                    .unwrap_or_default(),
            )
            .set("takes_a_board", !self.settings.is_empty())
            .set("example_arguments", example.arguments().join(" "))
            .show("example_answer", Block::Output(answer));
        if self.is_stranded(setup) {
            let alone = Diagram::new(setup.size, setup.start).put(
                setup.start,
                KNIGHT,
                Role::Knight,
            );
            slots
                .draw("alone", [alone.explain(Role::Knight, "the knight")]);
        } else {
            (self.open)(setup, &mut slots);
        }
        slots
    }
}
