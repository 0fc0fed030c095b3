//! Works out which case a saved answer is for, and judges it.

use anyhow::{Result, ensure};

use super::values::Asked;
use super::{Lesson, Setting};
use crate::answer::{self, Expected, Layout, Reading, short};
use crate::judge::trial::Outcome;
use crate::judge::{Finding, Kind, Rule, judge};
use crate::lessons::board::{Size, Square};
use crate::words::number;

/// The board and the start that the answer shows, as far as it shows them.
fn shown(
    lesson: &Lesson,
    text: &str,
    given: Option<Size>,
) -> Result<(Size, Option<Square>)> {
    let usual = lesson.default_size;
    let read =
        |size| answer::tour(text, Expected { size, start: None }).ok();
    let (size, start) = match lesson.exercise.rule {
        Rule::Walk(_) | Rule::Tour(_) => {
            let shows_its_board = |reading: &Reading| {
                let Size { rows, cols } = reading.trail.size;
                given.is_some()
                    || reading.layout == Layout::Grid
                    || reading.covers_board()
                    || rows > usual.rows
                    || cols > usual.cols
            };
            let reading = read(given).filter(shows_its_board);
            let reading = reading.or_else(|| read(given.or(Some(usual))));
            reading
                .map(|found| (found.trail.size, found.trail.start()))
                .unzip()
        }
        Rule::Names(_) => {
            let rows = short::name_rows(text);
            let cols = rows.first().map(|row| row.len() as i32);
            (cols.map(|cols| Size { rows: rows.len() as i32, cols }), None)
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
pub fn check(
    lesson: &Lesson,
    asked: &Asked,
    text: &str,
) -> Result<Outcome> {
    let (size, start) =
        shown(lesson, text, asked.size(lesson.max_squares)?)?;
    let mut case = asked.case(lesson, size)?;
    if asked.start.is_none() {
        case.start = start.unwrap_or(case.start);
        case.is_start_assumed =
            start.is_none() && lesson.settings.contains(&Setting::Start);
    }
    let mut outcome =
        Outcome::new(case, judge(lesson.exercise.rule, &case, text)?);
    if case.is_start_assumed && !outcome.passed() {
        let message = "If the answer is for another board or start, \
            say so with `--size` and `--start`.";
        outcome
            .judged
            .findings
            .push(Finding::note(Kind::CaseAssumed, message));
    }
    Ok(outcome)
}
