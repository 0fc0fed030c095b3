//! Each bug, in each lesson that it applies to, in several jump orders. The
//! searches print their boards as they go, and so are watched.

use std::time::Duration;

use super::student::{Bug, Student};
use crate::course::COURSE;
use crate::course::values::Asked;
use crate::judge::Case;
use crate::judge::causes::{Diagnosis, Mistake};
use crate::transcript::{Ending, Ran, try_cases};

const WALKS: &[usize] = &[4, 5];
const MOVES: &[usize] = &[3, 4, 5, 6, 9];
const ALL: &[usize] = &[1, 3, 4, 5, 6, 9];

/// The bug, its lessons, and the causes that are true of it.
const BUGS: [(Bug, &[usize], &str); 30] = [
    (Bug::Typo(2, (2, 2)), ALL, "jump-table"),
    (Bug::Typo(5, (0, -2)), ALL, "jump-table"),
    (Bug::Typo(0, (1, -3)), ALL, "jump-table"),
    (Bug::Typo(4, (1, 2)), ALL, "jump-never-taken repeats-itself"),
    (Bug::SevenJumps, ALL, "jump-never-taken"),
    (Bug::SumToThree, &[1, 3, 4, 5, 6], "sum-to-three"),
    (Bug::OneSidedAbs, &[1, 3, 4, 5], "one-sided-abs"),
    (Bug::AboveZero, MOVES, "edge-left-out"),
    (Bug::BelowLast, &[3, 4, 5], "edge-left-out"),
    (
        Bug::NoLowerBound,
        &[3, 4, 5, 6],
        "no-edge-test wraps-round bad-index",
    ),
    (Bug::UpToAndIncluding, MOVES, "no-edge-test bad-index"),
    (Bug::BoundsSwapped, MOVES, "rows-and-columns-swapped bad-index"),
    (Bug::StartSwapped, &[3, 4, 5], "rows-and-columns-swapped"),
    (Bug::SizeSwapped, &[2, 3, 4, 5, 6], "rows-and-columns-swapped"),
    (Bug::FixedStart, MOVES, "ignores-arguments"),
    (Bug::ReadsALineEach, &[2, 3, 4, 6], "reads-other-input"),
    (Bug::StartFromOne, &[3, 4, 5], "start-shifted"),
    (Bug::NoMark, &[6, 9], "too-deep"),
    (Bug::SharedRows, WALKS, "shared-rows"),
    (Bug::StartIsZero, &[4, 5, 6], "zero-is-free"),
    (Bug::StartUnmarked, &[4, 5, 6], "start-unmarked"),
    (Bug::NotMoved, WALKS, "knight-not-moved"),
    (Bug::CountsVisited, &[5], "counts-ignore-visits"),
    (Bug::TakesMost, &[5], "most-for-fewest"),
    (Bug::StopsAt(9), WALKS, "stopping-early"),
    (Bug::NoDeadEndTest, WALKS, "no-dead-end-test"),
    (Bug::NoUnmark, &[6, 9], "not-unmarking"),
    (Bug::NoRewind, &[6], "no-backtracking"),
    (Bug::OneShort, &[6, 9], "finish-test"),
    (Bug::NoFinishTest, &[6], "tour-thrown-away"),
];

/// `None` if every case passes.
fn diagnosis(lesson: usize, bug: Bug, turn: usize) -> Option<Diagnosis> {
    let entry = COURSE[lesson - 1];
    let cases = Asked::default().cases(entry.task()).unwrap();
    let run = |case: &Case| {
        let (result, boards) = Student::run(lesson, bug, turn, case);
        let exit = |code| Ending::Exited(Some(code), String::new());
        let (ending, stdout, error) = match result {
            Ok(output) => (exit(0), output, ""),
            Err("") => {
                (Ending::TimedOut(Duration::ZERO), String::new(), "")
            }
            Err(error) => (exit(1), String::new(), error),
        };
        let stderr = format!("{boards}  File \"tour.py\", line 1\n{error}");
        Ok(Ran::new(ending, stdout, stderr))
    };
    let outcomes =
        try_cases(entry.exercise.rule, &cases, &|_| true, run, &|_| None);
    let failure =
        outcomes.unwrap().into_iter().find(|outcome| !outcome.passed())?;
    Some(failure.judged.findings[0].diagnosis.clone())
}

#[test]
fn without_a_bug_the_student_passes() {
    for lesson in [1, 2, 3, 4, 5, 6, 9] {
        assert_eq!(diagnosis(lesson, Bug::None, 3), None, "{lesson}");
    }
}

#[test]
fn every_bug_fails_and_none_gets_a_wrong_cause() {
    let (mut wrong, mut unnamed) = (Vec::new(), Vec::new());
    for (bug, lessons, causes) in BUGS {
        for (&lesson, turn) in
            lessons.iter().flat_map(|lesson| [(lesson, 0), (lesson, 5)])
        {
            let found = diagnosis(lesson, bug, turn).unwrap_or_else(|| {
                panic!("{bug:?} passes lesson {lesson}")
            });
            let is_true = |cause: &Mistake| causes.contains(cause.name());
            match (found.cause(), found.suspects()) {
                (Some(cause), _) if is_true(&cause) => {}
                (None, some)
                    if some.is_empty() || some.iter().any(is_true) =>
                {
                    unnamed.push((bug, lesson))
                }
                _ => wrong.push((bug, lesson, turn, found)),
            }
        }
    }
    assert_eq!(wrong, []);
    assert!(unnamed.len() <= 12, "{unnamed:?}");
}
