//! Works out which case a saved answer is for, and judges it.

use std::slice;

use anyhow::{Result, ensure};

use super::values::Asked;
use super::{Setting, Task};
use crate::answer::squares::{NameRows, name_rows};
use crate::answer::{self, Expected, Layout, Reading};
use crate::judge::trial::{Outcome, blame};
use crate::judge::{Finding, Kind, Rule, judge};
use crate::lessons::board::{Size, Square};
use crate::words::number;

/// A longer text is no list of moves on a lesson's usual board.
const SHORT: usize = 1 << 20;

/// The board and the start that the answer shows, as far as it shows them.
fn shown(
    task: Task,
    text: &str,
    given: Option<Size>,
) -> Result<(Size, Option<Square>)> {
    let lesson = task.lesson;
    let usual = lesson.default_size;
    let read =
        |size| answer::tour(text, Expected { size, start: None }).ok();
    let (size, start) = match task.exercise.rule {
        Rule::Walk(..) | Rule::Tour(_) => {
            let shows_its_board = |reading: &Reading| {
                let Size { rows, cols } = reading.trail.size;
                given.is_some()
                    || reading.layout == Layout::Grid
                    || reading.covers_board()
                    || rows > usual.rows
                    || cols > usual.cols
            };
            let reading = match read(given) {
                Some(reading) if shows_its_board(&reading) => Some(reading),
                _ if text.len() < SHORT => read(given.or(Some(usual))),
                _ => None,
            };
            reading
                .map(|found| (found.trail.size, found.trail.start()))
                .unzip()
        }
        Rule::Map(_) => (read(given).map(|found| found.trail.size), None),
        Rule::Names(_) => {
            let shape = |found: NameRows| {
                Some(Size {
                    rows: found.rows as i32,
                    cols: found.cols? as i32,
                })
            };
            (
                name_rows(text)
                    .and_then(shape)
                    .filter(|size| size.area() > 1),
                None,
            )
        }
        _ => (None, None),
    };
    let size = given.or(size).unwrap_or(usual);
    ensure!(
        size.area() <= lesson.max_squares,
        "the board is {size}, and the limit for this lesson is {} squares. \
         `lessons verify` takes larger ones.",
        number(lesson.max_squares)
    );
    Ok((size, start.filter(|&start| size.contains(start))))
}

/// What was asked for says which case it is; else the text; else the lesson.
pub fn check(task: Task, asked: &Asked, text: &str) -> Result<Outcome> {
    let lesson = task.lesson;
    ensure!(
        asked.cases.is_empty(),
        "a saved answer is for one case. Name it with --size and --start, not --case."
    );
    answer::ensure_is_output(text)?;
    let (size, start) = shown(task, text, asked.size(lesson.max_squares)?)?;
    let mut case = asked.case(lesson, size)?;
    if asked.start.is_none() {
        case.start = start.unwrap_or(case.start);
        case.is_start_assumed =
            start.is_none() && lesson.settings.contains(&Setting::Start);
    }
    let mut outcome =
        Outcome::new(case, judge(task.exercise.rule, &case, text)?);
    // With the start unknown, any cause might really be another case.
    if !case.is_start_assumed {
        blame(
            task.exercise.rule,
            slice::from_mut(&mut outcome),
            &[text],
            &|mistake| task.can_show(mistake),
        );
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
