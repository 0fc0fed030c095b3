//! One entry of the course: its text, its code, and how to run them.

use anyhow::{Context, Result};

use super::Exercise;
use crate::lessons::board::Size;
use crate::page::listing::Source;
use crate::page::{Block, Page, Slots, script};
use crate::replay::{Replay, Scene};
use crate::setup::Setup;
use crate::words::notation::order_name;

/// The most squares that a lesson's board may have.
pub const MAX_SQUARES: usize = 1_000_000;

const EXERCISE_STEP: &str = include_str!("your_turn.md");

pub struct Lesson {
    pub number: usize,
    pub name: &'static str,
    pub title: &'static str,
    /// The text of `lesson.md`.
    pub script: &'static str,
    /// The text of `exercise.md`.
    pub brief: &'static str,
    pub code: &'static str,
    /// Any further files that `code.rs` leans on.
    pub helpers: &'static [Source],
    /// The insta snapshot of the default run.
    pub snapshot: &'static str,
    /// The options that change this lesson.
    pub settings: &'static [Setting],
    pub default_size: Size,
    pub default_start: &'static str,
    pub max_squares: usize,
    /// Runs the code, and fills the script's slots with what came out.
    pub run: fn(&Setup, &mut Slots) -> Result<()>,
    /// Only the result, as a learner's program would print it.
    pub bare: fn(&Setup) -> String,
    pub exercise: Exercise,
    pub replay: Option<StartReplay>,
    /// The result from one start, for the book's board that can be clicked.
    pub explore: Option<fn(&Setup) -> Scene>,
}

type StartReplay = fn(&Setup) -> Result<Box<dyn Replay>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Size,
    Start,
    Order,
    Budget,
}

impl Setting {
    pub fn flag(self) -> &'static str {
        match self {
            Setting::Size => "--size",
            Setting::Start => "--start",
            Setting::Order => "--order",
            Setting::Budget => "--budget",
        }
    }
}

macro_rules! embed {
    ($($path:literal),*) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), $($path),*))
    };
}

/// The usual entry: the files of `lessons/NUMBER_NAME/`, and the calling
/// module's `run`, `bare` and `EXERCISE`.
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
            helpers: &[],
            snapshot: embed!("/tests/snapshots/", $name, ".snap"),
            settings: &[super::Setting::Size, super::Setting::Start],
            default_size: crate::setup::CHESSBOARD,
            default_start: "a1",
            max_squares: super::MAX_SQUARES,
            run,
            bare,
            exercise: EXERCISE,
            replay: None,
            explore: None,
        }
    };
}

impl Lesson {
    pub fn default_setup(&self) -> Setup {
        Setup::nearest(self.default_size, self.default_start)
    }

    pub fn sources(&self) -> Vec<Source> {
        [&[("code.rs", self.code)], self.helpers].concat()
    }

    pub fn page(&self, setup: &Setup) -> Result<Page> {
        let mut slots = self.common_slots(setup);
        let script = format!("{}\n{EXERCISE_STEP}", self.script);
        (self.run)(setup, &mut slots)
            .and_then(|()| script::read(&script, &self.sources(), &slots))
            .with_context(|| {
                format!(
                    "lesson {}'s code did not give what its lesson.md asks for",
                    self.number
                )
            })
    }

    fn common_slots(&self, setup: &Setup) -> Slots {
        let example = self.exercise.example;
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
            .set("task", self.task())
            .set("takes_a_board", !self.settings.is_empty())
            .set("example_arguments", example.arguments().join(" "))
            .show("example_answer", Block::Output(answer));
        slots
    }
}
