//! Reads the values that commands take. Each error names the value, and says
//! what would work.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::{COURSE, Lesson, Setting, Task};
use crate::judge::{Case, case};
use crate::lessons::board::{Size, Square};
use crate::setup::{DEFAULT_BUDGET, Setup};
use crate::words::notation::{any_square, order_named};
use crate::words::{listed, number};

/// The settings that were asked for, as they were typed.
#[derive(Clone, Copy, Default)]
pub struct Asked<'a> {
    pub size: Option<&'a str>,
    pub start: Option<&'a str>,
    pub order: Option<&'a str>,
    pub budget: Option<&'a str>,
    pub is_plain: bool,
    pub cases: &'a [String],
}

impl Asked<'_> {
    pub fn names_a_board(&self) -> bool {
        self.size.or(self.start).is_some() || !self.cases.is_empty()
    }

    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        let all = [
            self.size.and(Some(Setting::Size)),
            self.start.and(Some(Setting::Start)),
            self.order.and(Some(Setting::Order)),
            self.budget.and(Some(Setting::Budget)),
            self.is_plain.then_some(Setting::Plain),
        ];
        all.into_iter().flatten()
    }

    pub fn size(&self, max_squares: usize) -> Result<Option<Size>> {
        self.size.map(|text| size(text, max_squares)).transpose()
    }

    /// The usual board and start, changed by what was asked for.
    pub fn setup(
        &self,
        usual: Size,
        usual_start: &str,
        max_squares: usize,
    ) -> Result<Setup> {
        let size = self.size(max_squares)?.unwrap_or(usual);
        let mut setup = match self.start {
            Some(text) => Setup::new(size, square(text, size)?),
            None => Setup::nearest(size, usual_start),
        };
        if let Some(text) = self.order {
            setup.order = order_named(text).with_context(|| {
                format!(
                    "--order '{text}' is not an order. Use clockwise, sorted, \
                     or each jump number from 0 to 7 once, as in 32107654. \
                     `check` and `grade` also take any."
                )
            })?;
        }
        if let Some(text) = self.budget {
            setup.budget = count("--budget", text, DEFAULT_BUDGET)?;
        }
        Ok(Setup { is_plain: self.is_plain, ..setup })
    }

    pub fn case(&self, lesson: &Lesson, usual: Size) -> Result<Case> {
        let is_any = |text: &str| text.trim().eq_ignore_ascii_case("any");
        let fixed = self.order.filter(|text| !is_any(text));
        let Setup { size, start, order, .. } =
            Asked { order: fixed, ..*self }.setup(
                usual,
                lesson.default_start,
                lesson.max_squares,
            )?;
        Ok(Case {
            order: fixed.and(Some(order)),
            is_order_free: self.order.is_some_and(is_any),
            ..case(size.rows, size.cols, start.row, start.col)
        })
    }

    /// The lesson's cases, or the one that was asked for.
    pub fn cases(&self, task: Task) -> Result<Vec<Case>> {
        let lesson = task.lesson;
        let asked = self.case(lesson, lesson.default_size)?;
        let chosen = |text: &String| {
            let (size, start) = text
                .split_once(':')
                .map_or((&text[..], None), |(size, start)| {
                    (size, Some(start))
                });
            let board = Asked {
                size: Some(size),
                start: start.or(Some("a1")),
                ..*self
            };
            let case = board.case(lesson, lesson.default_size).with_context(|| {
                format!("--case '{text}' is not a case. Use SIZE or SIZE:START, such as 8, 8:b1 or 5x6:0,0")
            })?;
            Ok(Case { is_start_free: start.is_none(), ..case })
        };
        if !self.cases.is_empty() && !lesson.settings.is_empty() {
            let mut cases: Vec<Case> =
                self.cases.iter().map(chosen).collect::<Result<_>>()?;
            cases.sort_by_key(|c| {
                (
                    c.size.area(),
                    c.size.rows,
                    c.size.index(c.start),
                    c.is_start_free,
                )
            });
            return Ok(cases);
        } else if self.names_a_board() && !lesson.settings.is_empty() {
            return Ok(vec![asked]);
        }
        let in_order = |case: &Case| Case {
            order: asked.order,
            is_order_free: asked.is_order_free,
            ..*case
        };
        let mut cases: Vec<_> =
            task.exercise.cases.iter().map(in_order).collect();
        // A timeout on a large board must not hide what a small one shows.
        cases.sort_by_key(|case| (case.stage, case.size.area()));
        Ok(cases)
    }
}

pub fn timeout(text: &str) -> Result<Duration> {
    let seconds = text.trim().parse().ok().filter(|&s| s > 0.0);
    seconds.and_then(|s| Duration::try_from_secs_f64(s).ok()).with_context(|| {
        format!(
            "--timeout '{text}' is not a time. Use a number of seconds above \
             0, such as 30."
        )
    })
}

/// A step of the lesson, counted from 0.
pub fn step(text: &str, lesson: &Lesson) -> Result<usize> {
    let steps = lesson.outline(&lesson.default_setup()).all;
    let step = text.trim().parse().ok().filter(|k| (1..=steps).contains(k));
    step.map(|k| k - 1).with_context(|| {
        format!(
            "--step '{text}' is not a step of lesson {}. Use a number from 1 \
             to {steps}.",
            lesson.number
        )
    })
}

pub fn task(lesson: &'static Lesson, is_challenge: bool) -> Result<Task> {
    let task =
        if is_challenge { lesson.challenge() } else { Some(lesson.task()) };
    task.with_context(|| {
        let others = Task::all().filter(|task| task.is_challenge);
        format!(
            "lesson {} has no challenge. Lessons {} have.",
            lesson.number,
            listed(others.map(|task| task.lesson.number))
        )
    })
}

/// A lesson by number or name: `3`, `03`, `destinations`.
pub fn lesson(text: &str) -> Result<&'static Lesson> {
    let wanted = text.trim().to_lowercase();
    let is_it = |lesson: &&Lesson| {
        wanted == lesson.name || wanted.parse() == Ok(lesson.number)
    };
    COURSE.iter().copied().find(is_it).ok_or_else(|| {
        let likeness = |name| strsim::jaro_winkler(name, &wanted);
        let guess = (COURSE.iter().map(|lesson| lesson.name))
            .filter(|name| likeness(name) > 0.8)
            .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
            .map(|name| format!(" Did you mean '{name}'?"))
            .unwrap_or_default();
        anyhow!(
            "there is no lesson '{text}'.{guess} Use a number from 1 to {}, \
             or a name from `lessons list`.",
            COURSE.len()
        )
    })
}

pub fn size(text: &str, max_squares: usize) -> Result<Size> {
    let (rows, cols) =
        text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let (Some(rows @ 1..), Some(cols @ 1..)) = (whole(rows), whole(cols))
    else {
        bail!(
            "--size '{text}' is not a board. Use a whole number from 1 up, \
             such as 8, or rows by columns, such as 5x6."
        );
    };
    ensure!(
        rows.saturating_mul(cols) <= max_squares as u64,
        "--size '{text}' is too large. The limit here is {} squares, as in \
         {side}x{side}.",
        number(max_squares),
        side = max_squares.isqrt()
    );
    Ok(Size { rows: rows as i32, cols: cols as i32 })
}

fn square(text: &str, size: Size) -> Result<Square> {
    let found = any_square(text, size).filter(|&at| size.contains(at));
    found.with_context(|| {
        let Size { rows, cols } = size;
        format!(
            "--start '{text}' is not a square of the {size} board. Use a name \
             from a1 to {}, or a row and a column from 0,0 to {},{}.",
            size.name(Square { row: 0, col: cols - 1 }),
            rows - 1,
            cols - 1
        )
    })
}

/// A count from 1 up, with or without commas between the thousands.
fn count(flag: &str, text: &str, example: u64) -> Result<u64> {
    let value = whole(&text.replace([',', '_'], "")).filter(|&n| n > 0);
    value.with_context(|| {
        format!(
            "{flag} '{text}' is not a count. Use a whole number from 1 up, \
             such as {example}."
        )
    })
}

/// Digits only. Too many to hold is the largest value, so that limits see it.
fn whole(text: &str) -> Option<u64> {
    let text = text.trim();
    let is_digits =
        !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    is_digits.then(|| text.parse().unwrap_or(u64::MAX))
}
