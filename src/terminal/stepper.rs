//! Shows a lesson a step at a time.

use std::thread;

use anyhow::{Context, Result};

use super::pager::{Leave, Pager};
use super::{Console, Line, page, progress};
use crate::course::{COURSE, Lesson};
use crate::page::Tone;
use crate::setup::Setup;

const SHORT_ENDING: usize = 9;

/// Gives a lesson, telling `reached` of each step, and of the one after the
/// exercise. True if the learner wants the next lesson.
pub fn step_through(
    lesson: &'static Lesson,
    setup: Setup,
    first: usize,
    console: &Console,
    reached: impl Fn(usize),
) -> Result<bool> {
    // The slow comparisons run while the first step is being read.
    let mut running = Some(thread::spawn(move || lesson.page(&setup)));
    let mut steps = vec![lesson.first_step(&setup)?];
    let title = page::title(lesson, console.look());
    console.print(&title)?;
    let mut pager = Pager { console, unread: title.len() + 1 };
    let (next, outline) =
        (COURSE.get(lesson.number), lesson.outline(&setup));
    let leaving = next.map_or("finish".into(), |next| {
        format!("start lesson {}", next.number)
    });
    let mut index = first.min(outline.all - 1);
    while index < outline.all {
        if let Some(work) = running.take_if(|_| index > 0) {
            let status = || format!("Running lesson {}", lesson.number);
            let page = progress::during(status, || work.join());
            steps = page.ok().context("the lesson's code crashed")??.steps;
        }
        reached(index);
        let is_exercise = index + 1 == outline.main;
        let onward = match index + 1 == outline.all {
            true => leaving.clone(),
            false if is_exercise => {
                format!("{leaving}, f: go further first")
            }
            false => "next step".into(),
        };
        let heading = page::heading(
            &steps[index],
            index,
            outline.all,
            console.look(),
        );
        let typed = (pager.show(&heading))
            .and_then(|()| pager.blocks(&steps[index].blocks))
            .inspect(|()| _ = is_exercise.then(|| reached(index + 1)))
            .and_then(|()| match pager.unread {
                // An answer and a line about it can share a screen with the next step.
                ..=SHORT_ENDING if index + 1 < outline.main => {
                    Ok(String::new())
                }
                _ => pager.pause(&onward),
            });
        match typed {
            Ok(typed) if is_exercise && !typed.starts_with('f') => break,
            Ok(_) => index += 1,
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
