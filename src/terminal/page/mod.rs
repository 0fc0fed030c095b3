//! Lays out the steps of a page as lines.

use super::ink::indent;
use super::prose::{measure, paragraph, remark, say, wrap};
use super::{Ink, Line, Look, board, figures};
use crate::course::{COURSE, Lesson};
use crate::page::{Answer, Block, Page, Question, Step};

const LISTING_MARGIN: usize = 4;

/// The steps from `first` on, with each question followed by its answer.
pub fn whole(
    lesson: &Lesson,
    page: &Page,
    first: usize,
    look: Look,
) -> Vec<Line> {
    let mut parts = vec![title(lesson, look)];
    for (index, step) in page.steps.iter().enumerate().skip(first) {
        parts.push(heading(lesson, step, index, look));
        parts.push(blocks(&step.blocks, look));
    }
    parts.push(what_next(lesson, look));
    parts.join(&Line::BLANK)
}

pub fn title(lesson: &Lesson, look: Look) -> Vec<Line> {
    let text = format!("Lesson {} · {}", lesson.number, lesson.title);
    say(Line::BLANK, &text, Ink::ACCENT.bold(), look)
}

pub fn heading(
    lesson: &Lesson,
    step: &Step,
    index: usize,
    look: Look,
) -> Vec<Line> {
    let (title, steps) = (&step.title, lesson.steps());
    let text = format!("Step {} of {steps} · {title}", index + 1);
    let mut lines = say(Line::BLANK, &text, Ink::STRONG, look);
    lines.push(Line::new("─".repeat(measure(look)), Ink::FAINT));
    lines
}

pub fn what_next(lesson: &Lesson, look: Look) -> Vec<Line> {
    let message = match COURSE.get(lesson.number) {
        Some(next) => {
            format!("Next: {} `lessons run {}`", next.title, next.number)
        }
        None => {
            "That was the last lesson. `lessons list` has them all.".into()
        }
    };
    paragraph(&message, look)
}

pub fn block(block: &Block, look: Look) -> Vec<Line> {
    match block {
        Block::Prose(text) => wrap(Line::BLANK, text, Ink::PLAIN, look),
        Block::List(items) => (items.iter())
            .flat_map(|item| {
                wrap(Line::plain("- "), item, Ink::PLAIN, look)
            })
            .collect(),
        Block::Code(source) => {
            indent(&figures::listing(source), LISTING_MARGIN)
        }
        Block::Output(text) => {
            let lines: Vec<Line> = text.lines().map(Line::plain).collect();
            indent(&lines, LISTING_MARGIN)
        }
        Block::Boards(diagrams) => board::draw_all(diagrams, look),
        Block::Chart(chart) => figures::chart(chart, look),
        Block::Table(table) => figures::table(table, look),
        Block::Question(question) => answered(question, look),
        Block::Remarks(all) => {
            all.iter().flat_map(|one| remark(one, look)).collect()
        }
        Block::Quote(title, lines) => {
            let lines: Vec<Line> = lines.iter().map(Line::plain).collect();
            [
                vec![Line::new(title, Ink::STRONG)],
                indent(&lines, LISTING_MARGIN),
            ]
            .concat()
        }
    }
}

pub fn blocks(blocks: &[Block], look: Look) -> Vec<Line> {
    let parts: Vec<_> =
        blocks.iter().map(|part| block(part, look)).collect();
    parts.join(&Line::BLANK)
}

pub fn prompt(question: &Question, look: Look) -> Vec<Line> {
    let lead = Line::new("Predict: ", Ink::WARM.bold());
    wrap(lead, &question.prompt, Ink::PLAIN, look)
}

fn answered(question: &Question, look: Look) -> Vec<Line> {
    let mut asked = prompt(question, look);
    if let Answer::Bet(..) = question.answer {
        asked.extend(say(
            Line::plain("Choose:  "),
            &question.answer.form(),
            Ink::PLAIN,
            look,
        ));
    }
    asked.push(
        Line::new("Answer:  ", Ink::GOOD.bold())
            .then(question.answer.text(), Ink::PLAIN),
    );
    let explanation =
        question.explanation.iter().map(|part| block(part, look));
    [asked]
        .into_iter()
        .chain(explanation)
        .collect::<Vec<_>>()
        .join(&Line::BLANK)
}

#[cfg(test)]
mod tests;
