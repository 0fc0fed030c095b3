//! Works out which case a saved answer is for, and judges it.

use std::slice;

use anyhow::{Result, ensure};

use super::values::Asked;
use super::{Setting, Task};
use crate::answer::{self, Answer, Expected, Form, Layout};
use crate::judge::outcome::{Outcome, blame};
use crate::judge::{Finding, Kind, judge};
use crate::lessons::board::Size;
use crate::words::number;

/// The board that an answer shows by itself. A list that stops short shows none,
/// unless it overflows the usual one.
fn board_shown(answer: &Answer, usual: Size) -> Option<Size> {
    match answer {
        Answer::Walk(reading) => Some(reading.walk.size).filter(|size| {
            reading.layout == Layout::Grid
                || reading.covers_board()
                || size.rows > usual.rows
                || size.cols > usual.cols
        }),
        Answer::Map(map) => Some(map.size),
        Answer::Names(found) => {
            Some(Size { rows: found.rows as i32, cols: found.cols? as i32 })
                .filter(|size| size.area() > 1)
        }
        _ => None,
    }
}

/// What was asked for says which case it is; else the text; else the lesson.
pub fn check(task: Task, asked: &Asked, text: &str) -> Result<Outcome> {
    let lesson = task.lesson;
    ensure!(
        asked.cases.is_empty(),
        "a saved answer is for one case. Name it with --size and --start, not --case."
    );
    answer::ensure_is_output(text)?;
    let (rule, given) =
        (task.exercise.rule, asked.size(lesson.max_squares)?);
    let form = rule.check.form();
    // Only these forms can show their own case. They are read again only if they did not.
    let unaided = matches!(
        form,
        Form::Walk | Form::TourOrNone { .. } | Form::Map | Form::Names
    )
    .then(|| {
        answer::read(form, text, Expected { size: given, start: None }).ok()
    })
    .flatten();
    let shown = given
        .or_else(|| board_shown(unaided.as_ref()?, lesson.default_size));
    let size = shown.unwrap_or(lesson.default_size);
    ensure!(
        size.area() <= lesson.max_squares,
        "the board is {size}, and the limit for this lesson is {} squares. \
         `lessons verify` takes larger ones.",
        number(lesson.max_squares)
    );
    let mut case = asked.case(lesson, size)?;
    let start =
        (asked.start.is_some() || unaided.is_none()).then_some(case.start);
    let answer = match unaided
        .filter(|_| shown.is_some() && start.is_none())
    {
        Some(answer) => answer,
        None => {
            answer::read(form, text, Expected { size: Some(size), start })?
        }
    };
    if asked.start.is_none() {
        let start = match &answer {
            Answer::Walk(reading) => {
                Some(reading.walk.start()).filter(|&at| size.contains(at))
            }
            _ => None,
        };
        case.start = start.unwrap_or(case.start);
        case.is_start_assumed =
            start.is_none() && lesson.settings.contains(&Setting::Start);
    }
    let mut outcome = Outcome::new(case, judge(rule.check, &case, answer));
    // With the start unknown, any cause might really be another case.
    if !case.is_start_assumed {
        blame(rule, slice::from_mut(&mut outcome), &|mistake| {
            task.can_show(mistake)
        });
    } else if !outcome.passed() {
        let message = "If the answer is for another board or start, \
            say so with `--size` and `--start`.";
        outcome
            .judged
            .findings
            .push(Finding::note(Kind::CaseAssumed, message));
    }
    Ok(outcome)
}
