//! Prints blocks a screenful at a time. It reads whole lines and never clears
//! the screen, so scrollback and screen readers both work.

use std::io;

use super::{Console, Line, page};
use crate::page::Block;

/// A blank line and a prompt must fit under whatever is shown.
const PROMPT_HEIGHT: usize = 2;
const SHORTEST_SCREEN: usize = 10;

/// Why a step was left before its end.
pub enum Leave {
    Back,
    Quit,
    Broken(io::Error),
}

impl From<io::Error> for Leave {
    fn from(error: io::Error) -> Leave {
        Leave::Broken(error)
    }
}

pub struct Pager<'a> {
    pub console: &'a Console,
    /// Lines printed since the learner last pressed Enter. The first is blank,
    /// and may scroll away.
    pub unread: usize,
}

impl Pager<'_> {
    /// How many lines fit over a prompt.
    pub fn room(&self) -> usize {
        self.console
            .height()
            .saturating_sub(PROMPT_HEIGHT)
            .max(SHORTEST_SCREEN)
    }

    pub fn blocks(&mut self, blocks: &[Block]) -> Result<(), Leave> {
        let mut lead_in = Vec::new();
        for (place, block) in blocks.iter().enumerate() {
            let (look, room) = (self.console.look(), self.room() - 1);
            match block {
                Block::Question(question) => self.ask(question)?,
                Block::Try(attempt) => self.attempt(attempt)?,
                Block::Run(run) => self.run(run)?,
                _ => lead_in.extend(page::block(block, look)),
            }
            // Words stay with the picture or listing that they introduce.
            let fits =
                |next| lead_in.len() + page::block(next, look).len() < room;
            if matches!(&blocks[place..], [Block::Prose(_), next @ (Block::Boards(_) | Block::Code(_) | Block::Table(_) | Block::Output(_)), ..] if fits(next))
            {
                lead_in.push(Line::BLANK);
                continue;
            }
            for screenful in std::mem::take(&mut lead_in).chunks(room) {
                self.show(screenful)?;
            }
        }
        Ok(())
    }

    /// Waits first, if these lines would push unread ones off the screen.
    pub fn show(&mut self, lines: &[Line]) -> Result<(), Leave> {
        let height = lines.len() + 1;
        // A heading alone is not worth a pause.
        let has_text_to_lose = self.unread > 2 * PROMPT_HEIGHT + 1;
        if has_text_to_lose && self.unread + height > self.room() + 1 {
            self.pause("more")?;
        }
        self.unread += height;
        self.console.print(&[Line::BLANK])?;
        Ok(self.console.print(lines)?)
    }

    pub fn pause(&mut self, onward: &str) -> Result<String, Leave> {
        self.read(&format!("Enter: {onward}, b: back, q: quit"))
    }

    pub fn read(&mut self, prompt: &str) -> Result<String, Leave> {
        self.unread = 0;
        self.console.print(&[Line::BLANK])?;
        match self.console.ask(prompt)?.as_deref() {
            None | Some("q" | "quit" | "exit") => Err(Leave::Quit),
            Some("b" | "back") => Err(Leave::Back),
            Some(other) => Ok(other.to_string()),
        }
    }
}
