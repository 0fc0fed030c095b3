//! Each challenge, with a right answer, a near miss, and the exercise's answer.
//! The right answers are worked out here, by logic of the tests' own.

use super::judge;
use crate::course::{COURSE, Task};
use crate::judge::{Case, case};
use crate::lessons::board::{Size, Square, name_lines};
use crate::lessons::growing::tour;
use crate::lessons::naive::clockwise;
use crate::setup::Setup;
use crate::setup::testing::*;

fn task(lesson: usize) -> Task {
    COURSE[lesson - 1].challenge().unwrap()
}

fn passes(lesson: usize, case: &Case, text: &str) -> bool {
    judge(task(lesson).exercise.rule, case, text)
        .is_ok_and(|judged| judged.passed())
}

/// `answer` is given a case, and whether to make the near miss.
fn only_the_right_one_passes(
    lesson: usize,
    answer: impl Fn(&Case, bool) -> String,
) {
    let cases = task(lesson).exercise.cases;
    for case in cases {
        assert!(
            passes(lesson, case, &answer(case, false)),
            "{case}: {}",
            answer(case, false)
        );
    }
    assert!(!cases.iter().all(|case| passes(
        lesson,
        case,
        &answer(case, true)
    )));
    let plain = |case: &Case| {
        (COURSE[lesson - 1].bare)(&Setup::new(case.size, case.start))
    };
    assert!(!cases.iter().all(|case| passes(lesson, case, &plain(case))));
}

fn near(size: Size, from: Square, used: &[Square]) -> Vec<Square> {
    let all =
        clockwise().map(|by| at(from.row + by.rows, from.col + by.cols));
    all.into_iter()
        .filter(|to| size.contains(*to) && !used.contains(to))
        .collect()
}

fn in_names(size: Size, path: &[Square]) -> String {
    path.iter()
        .map(|&square| size.name(square).to_uppercase() + " ")
        .collect()
}

/// Always takes the first choice with the lowest key.
fn greedy<K: Ord>(
    size: Size,
    start: Square,
    key: impl Fn(Square, &[Square]) -> K,
) -> Vec<Square> {
    let mut path = vec![start];
    while let Some(next) = near(size, path[path.len() - 1], &path)
        .into_iter()
        .min_by_key(|&to| key(to, &path))
    {
        path.push(next);
    }
    path
}

/// Hands each tour to `take`, until that says to stop.
fn tours(
    size: Size,
    path: &mut Vec<Square>,
    take: &mut impl FnMut(&[Square]) -> bool,
) -> bool {
    let mut choices = near(size, path[path.len() - 1], path);
    choices.sort_by_key(|&to| near(size, to, path).len());
    path.len() == size.area() && take(path)
        || choices.into_iter().any(|to| {
            path.push(to);
            let is_over = tours(size, path, take);
            path.pop();
            is_over
        })
}

fn closes(tour: &[Square]) -> bool {
    knight_apart(tour[0], tour[tour.len() - 1])
}

#[test]
fn files_past_z() {
    let letters = || ('a'..='z').map(String::from);
    let longer = |files: Vec<String>| -> Vec<String> {
        let each = |file: &String| {
            letters()
                .map(|last| format!("{file}{last}"))
                .collect::<Vec<_>>()
        };
        letters().chain(files.iter().flat_map(each)).collect()
    };
    let files = longer(longer(letters().collect()));
    assert_eq!(
        [25, 26, 27, 52].map(|col| &files[col][..]),
        ["z", "aa", "ab", "ba"]
    );
    for case @ &Case { size, .. } in task(2).exercise.cases {
        let line = |rank| {
            let names = files[..size.cols as usize].iter();
            names
                .map(|file| format!("{file}{rank} "))
                .collect::<Vec<_>>()
                .concat()
                + "\n"
        };
        let right: String = (1..=size.rows).rev().map(line).collect();
        assert!(passes(2, case, &right), "{case}");
        assert!(!passes(2, case, &right.replace(" aa", " ba")), "{case}");
        if size.cols < 100 {
            assert!(!passes(2, case, &name_lines(size)), "{case}");
        }
    }
}

#[test]
fn two_jumps_away() {
    let found = |&Case { size, start, .. }: &Case,
                 keeps_start: bool|
     -> Vec<Square> {
        let is_two_away = |&to: &Square| {
            size.squares().any(|via| {
                knight_apart(start, via) && knight_apart(via, to)
            })
        };
        size.squares()
            .filter(is_two_away)
            .filter(|&to| keeps_start || to != start)
            .collect()
    };
    only_the_right_one_passes(3, |case, miss| {
        in_names(case.size, &found(case, miss))
    });
    assert_eq!(
        [case(8, 8, 4, 4), case(8, 8, 7, 0)]
            .map(|case| found(&case, false).len()),
        [26, 9]
    );
    assert!(passes(3, &case(3, 3, 0, 0), "[(2, 0), (0, 2)]"));
}

#[test]
fn a_map_of_lengths() {
    let map = |&Case { size, .. }: &Case, counts_jumps: bool| -> String {
        let cell = |start: Square| {
            let end = if start.col + 1 == size.cols { "|\n" } else { "" };
            format!(
                "|{}{end}",
                greedy(size, start, |_, _| 0).len()
                    - usize::from(counts_jumps)
            )
        };
        size.squares().map(cell).collect()
    };
    only_the_right_one_passes(4, map);
    assert!(map(&case(4, 5, 0, 0), false).starts_with("|18|18|12|15|12|"));
}

#[test]
fn roths_rule() {
    let walk = |size: Size, start, pull: i32| {
        let distance = |to: Square| {
            (2 * to.row + 1 - size.rows).pow(2)
                + (2 * to.col + 1 - size.cols).pow(2)
        };
        greedy(size, start, |to, used| {
            (near(size, to, used).len(), pull * distance(to))
        })
    };
    only_the_right_one_passes(5, |case, miss| {
        in_names(
            case.size,
            &walk(case.size, case.start, if miss { 1 } else { -1 }),
        )
    });
    let toured = |side, pull| {
        let board = size(side, side);
        board
            .squares()
            .filter(|&start| walk(board, start, pull).len() == board.area())
            .count()
    };
    assert_eq!([8, 12, 20].map(|side| toured(side, -1)), [64, 144, 399]);
    assert_eq!([12, 20].map(|side| toured(side, 0)), [138, 395]);
}

#[test]
fn a_closed_tour() {
    only_the_right_one_passes(6, |case, miss| {
        let mut text = "There is no closed tour".to_string();
        tours(case.size, &mut vec![case.start], &mut |tour| {
            let is_wanted =
                closes(tour) != (miss && case.size.area() >= 30);
            if is_wanted {
                text = in_names(case.size, tour);
            }
            is_wanted
        });
        assert!(
            miss || text.starts_with("There") == (case.size.area() < 30)
        );
        text
    });
    for (rows, cols) in [(5, 6), (6, 6), (3, 10)] {
        assert!(!passes(6, &case(rows, cols, 0, 0), "no tour"));
    }
}

#[test]
fn the_colour_of_the_end() {
    only_the_right_one_passes(7, |&Case { size, start, .. }, miss| {
        let Some(links) = tour(size, start, false) else {
            return "No tour.".into();
        };
        let end = if miss { start } else { links.walk().last().unwrap() };
        let is_like_a1 = (size.rows - 1 - end.row + end.col) % 2 == 0;
        format!(
            "It ends on a {} square",
            if is_like_a1 { "DARK" } else { "LIGHT" }
        )
    });
}

#[test]
fn counting_closed_tours() {
    only_the_right_one_passes(9, |case, halves| {
        let mut count = 0;
        tours(case.size, &mut vec![case.start], &mut |tour| {
            count += u32::from(closes(tour));
            false
        });
        format!("Closed tours: {}", count >> u32::from(halves))
    });
    for (rows, cols, count) in [(3, 4, "0"), (5, 6, "16"), (3, 10, "32")] {
        assert!(passes(9, &case(rows, cols, 0, 0), count));
    }
}
