//! Shows a lesson a step at a time. It reads whole lines and never clears
//! the screen, so scrollback and screen readers both work.

use std::io::{self, BufRead};

use super::prose::say;
use super::{Console, Ink, Line, page};
use crate::course::Lesson;
use crate::page::guess::Mark;
use crate::page::{Block, Page, Question, Tone};

/// A blank line and a prompt must fit under whatever is shown.
const PROMPT_HEIGHT: usize = 2;
const SHORTEST_SCREEN: usize = 10;

/// Why a step was left before its end.
enum Leave {
    Back,
    Quit,
    Broken(io::Error),
}

impl From<io::Error> for Leave {
    fn from(error: io::Error) -> Leave {
        Leave::Broken(error)
    }
}

pub fn step_through(
    lesson: &Lesson,
    page: &Page,
    mut index: usize,
    console: &Console,
) -> io::Result<()> {
    let title = page::title(lesson, console.look());
    console.print(&title)?;
    let mut stepper = Stepper { console, unread: title.len() };
    while index < page.steps.len() {
        match stepper.step(page, index) {
            Ok(()) => index += 1,
            Err(Leave::Back) => index = index.saturating_sub(1),
            Err(Leave::Broken(error)) => return Err(error),
            Err(Leave::Quit) => {
                let resume = format!(
                    "To come back here, add `--step {}`.",
                    index + 1
                );
                return console.show(&[Tone::Faint.say("", &resume)]);
            }
        }
    }
    console.print(&[Line::BLANK])?;
    console.print(&page::what_next(lesson, console.look()))
}

struct Stepper<'a> {
    console: &'a Console,
    /// Lines printed since the learner last pressed Enter.
    unread: usize,
}

impl Stepper<'_> {
    fn step(&mut self, page: &Page, index: usize) -> Result<(), Leave> {
        self.show(&page::heading(page, index, self.console.look()))?;
        self.blocks(&page.steps[index].blocks)?;
        let is_last = index + 1 == page.steps.len();
        self.pause(if is_last { "finish" } else { "next step" })
    }

    fn blocks(&mut self, blocks: &[Block]) -> Result<(), Leave> {
        let mut lead_in = Vec::new();
        for (place, block) in blocks.iter().enumerate() {
            if let Block::Question(question) = block {
                self.ask(question)?;
                continue;
            }
            // Words stay with the picture that they introduce.
            let lines = page::block(block, self.console.look());
            lead_in.extend(lines);
            if let [Block::Prose(_), Block::Boards(_), ..] = blocks[place..]
            {
                lead_in.push(Line::BLANK);
                continue;
            }
            let room =
                self.console.height().saturating_sub(PROMPT_HEIGHT + 1);
            for screenful in std::mem::take(&mut lead_in)
                .chunks(room.max(SHORTEST_SCREEN))
            {
                self.show(screenful)?;
            }
        }
        Ok(())
    }

    fn ask(&mut self, question: &Question) -> Result<(), Leave> {
        self.show(&page::prompt(question, self.console.look()))?;
        let (answer, form) =
            (question.answer.text(), question.answer.form());
        let mut prompt = format!("Type {form}, or Enter to skip");
        let (verdict, ink) = loop {
            let guess = self.read(&prompt)?;
            break match question.answer.mark(&guess) {
                Some(Mark::Right) => ("Right!", Ink::GOOD),
                Some(Mark::Close) => ("Close!", Ink::GOOD),
                Some(Mark::TooLow) => ("Too low.", Ink::WARM),
                Some(Mark::TooHigh) => ("Too high.", Ink::WARM),
                Some(Mark::Wrong) => ("Not quite.", Ink::WARM),
                None if guess.is_empty() => ("Skipped.", Ink::PLAIN),
                None => {
                    prompt =
                        format!("That is not {form}. Enter skips, q quits");
                    continue;
                }
            };
        };
        self.show(&[Line::new(verdict, ink.bold())
            .then(format!(" The answer is {answer}."), Ink::PLAIN)])?;
        self.blocks(&question.explanation)
    }

    /// Waits first, if these lines would push unread ones off the screen.
    fn show(&mut self, lines: &[Line]) -> Result<(), Leave> {
        let height = lines.len() + 1;
        let has_text_to_lose = self.unread > 2 * PROMPT_HEIGHT + 1;
        let needed = self.unread + height + PROMPT_HEIGHT;
        if has_text_to_lose && needed > self.console.height() {
            self.pause("more")?;
        }
        self.unread += height;
        self.console.print(&[Line::BLANK])?;
        Ok(self.console.print(lines)?)
    }

    fn pause(&mut self, onward: &str) -> Result<(), Leave> {
        self.console.print(&[Line::BLANK])?;
        self.read(&format!("Enter: {onward}, b: back, q: quit")).map(drop)
    }

    fn read(&mut self, prompt: &str) -> Result<String, Leave> {
        let look = self.console.look();
        let prompt =
            say(Line::BLANK, &format!("{prompt} >"), Ink::FAINT, look);
        self.console
            .write(&format!("{} ", look.paint(&prompt).trim_end()))?;
        self.unread = 0;
        let mut typed = Vec::new();
        if io::stdin().lock().read_until(b'\n', &mut typed)? == 0 {
            self.console.print(&[Line::BLANK])?;
            return Err(Leave::Quit);
        }
        match String::from_utf8_lossy(&typed).trim().to_lowercase().as_str()
        {
            "q" | "quit" | "exit" => Err(Leave::Quit),
            "b" | "back" => Err(Leave::Back),
            other => Ok(other.to_string()),
        }
    }
}
