//! Shows a lesson a step at a time. It reads whole lines and never clears
//! the screen, so scrollback and screen readers both work.

use std::{io, thread};

use anyhow::{Context, Result};

use super::{Console, Line, page, progress};
use crate::course::{COURSE, Lesson};
use crate::page::{Block, Question, Tone, spans};
use crate::setup::Setup;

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

/// Gives a lesson, telling `reached` of each step, and of the one past the end.
/// True if the learner wants the next lesson.
pub fn step_through(
    lesson: &'static Lesson,
    setup: Setup,
    mut index: usize,
    console: &Console,
    reached: impl Fn(usize),
) -> Result<bool> {
    // The slow comparisons run while the first step is being read.
    let mut running = Some(thread::spawn(move || lesson.page(&setup)));
    let mut steps = vec![lesson.first_step(&setup)?];
    let title = page::title(lesson, console.look());
    console.print(&title)?;
    let mut stepper = Stepper { console, unread: title.len() };
    let next = COURSE.get(lesson.number);
    while index < lesson.steps() {
        if let Some(work) = running.take_if(|_| index > 0) {
            let status = || format!("Running lesson {}", lesson.number);
            let page = progress::during(status, || work.join());
            steps = page.ok().context("the lesson's code crashed")??.steps;
        }
        reached(index);
        let is_last = index + 1 == steps.len() && index > 0;
        let onward = match next {
            _ if !is_last => "next step".into(),
            Some(next) => format!("start lesson {}", next.number),
            None => "finish".into(),
        };
        let shown = stepper
            .show(&page::heading(
                lesson,
                &steps[index],
                index,
                console.look(),
            ))
            .and_then(|()| stepper.blocks(&steps[index].blocks))
            .inspect(|()| {
                if is_last {
                    reached(index + 1)
                }
            })
            .and_then(|()| stepper.pause(&onward));
        match shown {
            Ok(()) => index += 1,
            Err(Leave::Back) => index = index.saturating_sub(1),
            Err(Leave::Broken(error)) => return Err(error.into()),
            Err(Leave::Quit) => {
                let resume = format!(
                    "`lessons run` goes on from your bookmark. To come back here, add `--step {}`.",
                    index + 1
                );
                console.show(&[Tone::Faint.say("", &resume)])?;
                return Ok(false);
            }
        }
    }
    console.print(&[Line::BLANK])?;
    if next.is_none() {
        console.print(&page::what_next(lesson, console.look()))?;
    }
    Ok(next.is_some())
}

struct Stepper<'a> {
    console: &'a Console,
    /// Lines printed since the learner last pressed Enter.
    unread: usize,
}

impl Stepper<'_> {
    fn blocks(&mut self, blocks: &[Block]) -> Result<(), Leave> {
        let mut lead_in = Vec::new();
        for (place, block) in blocks.iter().enumerate() {
            if let Block::Question(question) = block {
                self.ask(question)?;
                continue;
            }
            // Words stay with the picture or listing that they introduce.
            let lines = page::block(block, self.console.look());
            lead_in.extend(lines);
            let room =
                self.console.height().saturating_sub(PROMPT_HEIGHT + 1);
            let fits = |next: &Block| {
                lead_in.len() + page::block(next, self.console.look()).len()
                    < room
            };
            if matches!(&blocks[place..], [Block::Prose(_), next @ (Block::Boards(_) | Block::Code(_) | Block::Table(_) | Block::Output(_)), ..] if fits(next))
            {
                lead_in.push(Line::BLANK);
                continue;
            }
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
        let (answer, form) = (&question.answer, question.answer.form());
        let mut prompt = format!("Type {form}, or Enter to skip");
        let guess = loop {
            let typed = self.read(&prompt)?;
            match answer.understand(&typed) {
                None if !typed.is_empty() => {
                    prompt =
                        format!("Please type {form}. Enter skips, q quits")
                }
                guess => break guess,
            }
        };
        let (tone, verdict) = match &guess {
            None => (Tone::Strong, "Skipped. "),
            Some(guess) if *guess == answer.key() => {
                (Tone::Good, "Right! ")
            }
            Some(_) => (Tone::Advice, "Not quite. "),
        };
        let mut verdict = tone
            .remark(verdict, &format!("The answer is {}.", answer.text()));
        if let Some((_, reply)) = question
            .replies
            .iter()
            .find(|reply| Some(&reply.0) == guess.as_ref())
        {
            verdict.text =
                [reply.clone(), spans(" "), verdict.text].concat();
        }
        self.blocks(&[Block::Remarks(vec![verdict])])?;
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
        self.unread = 0;
        match self.console.ask(prompt)?.as_deref() {
            None | Some("q" | "quit" | "exit") => Err(Leave::Quit),
            Some("b" | "back") => Err(Leave::Back),
            Some(other) => Ok(other.to_string()),
        }
    }
}
