//! Work that is not yet begun is told what to do, and is not shown as wrong.

use std::path::Path;

use crate::course::Task;
use crate::judge::outcome::{Outcome, is_done};
use crate::judge::report;
use crate::page::{Block, Tone};
use crate::workspace::{to_write, unwritten};

/// Has each TODO that was reached say where it is.
pub fn name_todos(
    task: Task,
    path: &Path,
    source: &str,
    outcomes: &mut [Outcome],
) {
    let names = to_write(task, unwritten(source));
    for outcome in outcomes.iter_mut().filter(|o| o.is_unwritten()) {
        if !names.is_empty() && !outcome.case.is_optional() {
            outcome.judged.findings[0].message = format!(
                "Open {}, and write {names}, where there is still a TODO.",
                path.display()
            );
        }
    }
}

pub fn report(
    task: Task,
    source: &str,
    outcomes: &[Outcome],
) -> Vec<Block> {
    let count = outcomes.iter().filter(|o| !o.case.is_optional()).count();
    let (required, optional) = outcomes.split_at(count);
    // A starter has a function for the optional stage. Any other program
    // shows that it has tried only by finding one of those tours.
    let function = task.exercise.starter.optional_function();
    let has_function = function.is_some_and(|name| source.contains(name));
    let is_tried = optional.iter().any(|o| match has_function {
        true => !o.is_unwritten() && !o.is_skipped,
        false => o.passed() && !o.judged.observed.is_blank(),
    });
    let mut blocks =
        report::outcomes(if is_tried { outcomes } else { required });
    if required.iter().all(Outcome::is_unwritten) {
        blocks.push(Tone::Plain.say("", &task.text()));
    }
    if let Some(Outcome { case, .. }) =
        optional.first().filter(|_| !is_tried && is_done(outcomes))
    {
        let how = match function.filter(|_| has_function) {
            Some(name) => format!("write `{name}`"),
            None => format!(
                "try `--case {}:{}`",
                case.size,
                case.size.name(case.start)
            ),
        };
        let offer = format!(
            "That is the exercise done. Stage {} is there if you want it: {how}.",
            case.stage
        );
        blocks.push(Tone::Plain.say("", &offer));
    }
    blocks
}
