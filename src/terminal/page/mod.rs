//! Lays out the steps of a page as lines.

use super::ink::indent;
use super::prose::{measure, paragraph, remark, say, wrap};
use super::{Ink, Line, Look, board, figures, scene};
use crate::course::{COURSE, Lesson};
use crate::page::{Answer, Block, Page, Question, Run, Step, Text, Try};

const LISTING_MARGIN: usize = 4;
/// Once a printed run has shown all its code, this much places a moment.
const REMINDER_LINES: usize = 3;

/// The steps from `first` on, with each question followed by its answer.
pub fn whole(
    lesson: &Lesson,
    page: &Page,
    first: usize,
    look: Look,
) -> Vec<Line> {
    let (mut parts, steps) = (vec![title(lesson, look)], page.steps.len());
    for (index, step) in
        page.steps.iter().enumerate().skip(first.min(steps - 1))
    {
        parts.push(heading(step, index, steps, look));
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
    step: &Step,
    index: usize,
    steps: usize,
    look: Look,
) -> Vec<Line> {
    let text = format!("Step {} of {steps} · {}", index + 1, step.title);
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
        Block::Try(attempt) => worked(attempt, look),
        Block::Run(run) => highlights(run, look),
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

pub fn prompt(label: &str, text: &Text, look: Look) -> Vec<Line> {
    wrap(Line::new(label, Ink::WARM.bold()), text, Ink::PLAIN, look)
}

fn worked(attempt: &Try, look: Look) -> Vec<Line> {
    let (typed, ending) = attempt.worked();
    let draw = |scene| scene::draw_or_tell(scene, None, look, usize::MAX);
    [
        prompt("Try: ", &attempt.prompt, look),
        draw(&attempt.puzzle.scene(&[])),
        say(
            Line::new("Worked: ", Ink::GOOD.bold()),
            &typed,
            Ink::PLAIN,
            look,
        ),
        draw(&ending),
    ]
    .join(&Line::BLANK)
}

fn highlights(run: &Run, look: Look) -> Vec<Line> {
    let moment = |at: usize| {
        let title =
            format!("Run: moment {} of {}", at + 1, run.moments.len());
        let code = Some((
            &run.listing,
            if at == 0 { usize::MAX } else { REMINDER_LINES },
        ));
        let mut lines = vec![Line::new(title, Ink::WARM.bold())];
        lines.extend(scene::draw_or_tell(
            &run.moments[at],
            code,
            look,
            usize::MAX,
        ));
        lines.truncate(
            lines
                .iter()
                .rposition(|line| line.width() > 0)
                .map_or(0, |last| last + 1),
        );
        lines
    };
    run.highlights()
        .into_iter()
        .map(moment)
        .collect::<Vec<_>>()
        .join(&Line::BLANK)
}

fn answered(question: &Question, look: Look) -> Vec<Line> {
    let mut asked = prompt("Predict: ", &question.prompt, look);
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
