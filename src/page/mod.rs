//! What there is to show, as plain data: steps, made of blocks.

pub mod diagram;
pub mod guess;
pub mod listing;
mod puzzle;
mod scene;
pub mod script;
mod slots;
pub mod syntax;

pub use diagram::{Diagram, Role};
pub use guess::Answer;
pub use listing::Listing;
pub use puzzle::{Puzzle, Try};
pub use scene::{Run, Scene, Stack};
pub use slots::Slots;

pub struct Page {
    pub steps: Vec<Step>,
}

#[derive(Clone)]
pub struct Step {
    pub title: String,
    pub blocks: Vec<Block>,
}

#[derive(Clone)]
pub enum Block {
    Prose(Text),
    List(Vec<Text>),
    /// Cut from the lesson's source.
    Code(Listing),
    /// What a program printed.
    Output(String),
    /// Boards to compare, side by side where there is room.
    Boards(Vec<Diagram>),
    Chart(Chart),
    Table(Table),
    Question(Question),
    Try(Try),
    Run(Run),
    /// Lines that belong together, such as a verdict for each case.
    Remarks(Vec<Remark>),
    /// A title, over lines that somebody else wrote.
    Quote(&'static str, Vec<String>),
}

#[derive(Clone)]
pub struct Question {
    pub prompt: Text,
    pub answer: Answer,
    /// Likely wrong guesses, each with something to say to it.
    pub replies: Vec<(String, Text)>,
    /// Kept out of sight until the learner has guessed or skipped.
    pub explanation: Vec<Block>,
}

/// A sentence of a report. The tone is its label's, or with none its own.
#[derive(Clone)]
pub struct Remark {
    pub label: &'static str,
    pub text: Text,
    pub tone: Tone,
}

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Strong,
    Faint,
    Good,
    Bad,
    Advice,
}

impl Tone {
    pub fn remark(self, label: &'static str, message: &str) -> Remark {
        Remark { label, text: spans(message), tone: self }
    }

    pub fn say(self, label: &'static str, message: &str) -> Block {
        Block::Remarks(vec![self.remark(label, message)])
    }
}

/// One of the runner's own messages, in which `backticks` mark code.
pub fn spans(message: &str) -> Text {
    let voices = [Voice::Plain, Voice::Code].into_iter().cycle();
    let span = |(text, voice): (&str, _)| Span { text: text.into(), voice };
    message.split('`').zip(voices).map(span).collect()
}

pub type Text = Vec<Span>;

#[derive(Clone)]
pub struct Span {
    pub text: String,
    pub voice: Voice,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    Plain,
    Strong,
    Code,
}

#[derive(Clone)]
pub struct Chart {
    pub title: String,
    pub bars: Vec<(String, u64)>,
}

#[derive(Clone)]
pub struct Table {
    pub head: Vec<&'static str>,
    pub rows: Vec<Vec<String>>,
}
