//! The options that several commands take.

use crate::course::Lesson;
use crate::course::values::Asked;
use crate::terminal::Console;

#[derive(clap::Args)]
pub struct BoardOptions {
    /// The board: 8, or rows by columns such as 5x6
    #[arg(long, allow_negative_numbers = true)]
    pub size: Option<String>,

    /// The first square: b1, or row and column from 0 such as 7,1
    #[arg(long, value_name = "SQUARE")]
    pub start: Option<String>,
}

#[derive(clap::Args)]
pub struct LessonOptions {
    #[command(flatten)]
    pub board: BoardOptions,

    /// The order of jumps: clockwise, sorted, or eight jump numbers such as
    /// 32107654
    #[arg(long)]
    pub order: Option<String>,
}

#[derive(clap::Args)]
pub struct Timeout {
    /// The seconds that your program may take on each case
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    #[arg(allow_negative_numbers = true)]
    pub timeout: String,
}

impl BoardOptions {
    pub fn asked(&self) -> Asked<'_> {
        Asked {
            size: self.size.as_deref(),
            start: self.start.as_deref(),
            ..Asked::default()
        }
    }
}

impl LessonOptions {
    pub fn asked(&self) -> Asked<'_> {
        Asked { order: self.order.as_deref(), ..self.board.asked() }
    }
}

pub fn note_unused(asked: &Asked, lesson: &Lesson, console: &Console) {
    for unused in asked.settings().filter(|s| !lesson.settings.contains(s))
    {
        let (flag, number) = (unused.flag(), lesson.number);
        console.warn(&format!(
            "note: {flag} does nothing in lesson {number}."
        ));
    }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}
