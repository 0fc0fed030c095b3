//! What the lessons print. Facts about their code are tested beside it.

mod causes;
mod challenges;
mod clutter;
mod python;
mod reading;
mod student;
mod verdicts;

use super::{COURSE, Task};
use crate::judge::{Case, Judged, Rule};
use crate::setup::testing::*;
use crate::setup::{Edition, Setup};
use crate::words::reasons::why_not;

/// An error if the text cannot be read.
fn judge(rule: Rule, case: &Case, text: &str) -> anyhow::Result<Judged> {
    let answer =
        crate::answer::read(rule.check.form(), text, case.expected())?;
    Ok(crate::judge::judge(rule.check, case, answer))
}

fn bare(lesson: usize, setup: Setup) -> String {
    (COURSE[lesson - 1].bare)(&setup)
}

#[test]
fn the_default_runs() {
    let usual =
        |lesson: usize| bare(lesson, COURSE[lesson - 1].default_setup());
    assert_eq!(
        usual(3),
        "2, 3\n2, 5\n3, 2\n3, 6\n5, 2\n5, 6\n6, 3\n6, 5\n"
    );
    assert_eq!([usual(7), usual(9)], ["none\n", "1728\n"]);
    let reason = why_not(size(5, 5), at(4, 1), false).unwrap();
    assert!(reason.contains("13 dark squares to 12 light"));
}

#[test]
fn a_chosen_start() {
    assert_eq!(bare(3, setup(3, 3, "b2")), "");
    assert_eq!(bare(9, Setup::new(size(5, 5), at(4, 0))), "304\n");
}

#[test]
fn a_search_stops_exactly_at_its_budget() {
    assert_eq!(
        bare(6, setup(4, 12, "f4")),
        "gave up after 10,000,000 placements\n"
    );
    let with = |budget| bare(6, Setup { budget, ..setup(4, 4, "a4") });
    assert_eq!(with(2_223), "no tour\n");
    assert!(with(2_222).starts_with("gave up"));
}

#[test]
fn every_task_has_its_words_and_hints() {
    for task in Task::all() {
        assert!(
            task.text().starts_with("Write a program"),
            "{}",
            task.name()
        );
        let text = task.text();
        assert!(text.split(' ').count() < 60, "{text}");
        assert!(
            ["Rust", "Python", "Java"]
                .iter()
                .all(|name| !text.contains(name))
        );
        assert!(task.hints(None).len() > 2, "{}", task.name());
        let [rust, python, other] =
            [Some(Edition::Rust), Some(Edition::Python), None]
                .map(|edition| task.hints(edition).concat());
        assert!(
            !rust.to_lowercase().contains("python")
                && !python.contains("Rust")
        );
        assert!(!other.contains("In Rust") && !other.contains("In Python"));
        for hints in [&rust, &python, &other] {
            assert!(!hints.contains("step "), "{hints}");
            assert_eq!(hints.contains("lessons code"), !task.is_challenge);
        }
        assert_eq!(python.ends_with("--lang python`"), !task.is_challenge);
    }
}
