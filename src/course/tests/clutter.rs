//! Whatever is printed round an answer, the verdict on it is never wrong.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::judge;
use crate::answer::{self, Expected};
use crate::course::COURSE;
use crate::judge::{Case, case};
use crate::setup::Setup;
use crate::setup::testing::*;

/// `None` if the text is refused. Lesson 0 stands for `verify`.
fn passes(lesson: usize, case: &Case, text: &str) -> Option<bool> {
    if lesson == 0 {
        return Some(
            answer::walk(text, Expected::default())
                .ok()?
                .walk
                .judge()
                .0
                .is_tour(),
        );
    }
    Some(judge(COURSE[lesson - 1].exercise.rule, case, text).ok()?.passed())
}

/// Each line is a generated layout that a release judged rightly. Never edit it.
#[test]
fn every_frozen_layout_keeps_its_verdict() {
    let path =
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/answers/layouts.jsonl");
    let all = std::fs::read_to_string(path).unwrap();
    for line in all.lines() {
        let (lesson, rows, cols, row, col, is_right, text): (
            _,
            _,
            _,
            _,
            _,
            bool,
            String,
        ) = serde_json::from_str(line).unwrap();
        assert_eq!(
            passes(lesson, &case(rows, cols, row, col), &text),
            Some(is_right),
            "{line}"
        );
    }
    assert!(all.lines().count() > 1500);
}

#[test]
fn what_once_misled_the_reader() {
    let (tiny, corner) = (case(3, 4, 0, 0), case(5, 5, 4, 0));
    let tour = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
    let lines = |each: fn(&str) -> String| {
        tour.lines().map(each).collect::<String>()
    };
    let path = path_of(&crate::course::naive::naive_walk(&Setup::new(
        tiny.size, tiny.start,
    )));
    let walk = |each: &dyn Fn(usize, i32, i32) -> String| {
        (1..)
            .zip(&path)
            .map(|(n, at)| each(n, at.row, at.col))
            .collect::<String>()
    };
    for (lesson, case, text, verdict) in [
        (9, corner, "Expected 304 tours\nGot: 303".into(), None),
        (9, corner, "Expected 304 tours\nMine says 303".into(), None),
        (9, corner, "304 tours\n303".into(), None),
        (9, corner, "Expected 304 tours\nGot: 304".into(), Some(true)),
        (7, case(4, 4, 3, 0), "closed\nNone".into(), Some(false)),
        (7, case(4, 4, 3, 0), "None".into(), None),
        (7, corner, "open\nNone".into(), Some(true)),
        (7, corner, "closed\nopen".into(), None),
        (7, case(6, 6, 5, 0), "closed = 0".into(), None),
        (6, tiny, format!("{tour}Open tour (no path back to start)"), Some(true)),
        (6, tiny, format!("{tour}Failed routes: 1"), Some(true)),
        (6, tiny, format!("x (1-4): y (1-3): {tour}"), Some(true)),
        (6, tiny, format!("X [0..3]? Y (0 to 2) ? {tour}"), Some(true)),
        (6, corner, "x (1-5): y (1-5): ".into(), None),
        (6, case(4, 4, 0, 0), "Not possible.".into(), Some(true)),
        (6, case(4, 4, 0, 0), "x (1-4):y (1-4):Not possible.".into(), Some(true)),
        (6, tiny, format!("{tour}Move 13: not possible"), Some(true)),
        (6, tiny, format!("{tour}Return to start: not possible"), Some(true)),
        (6, tiny, format!("{tour}Sorry, no solution exists."), Some(false)),
        (6, tiny, lines(|row| row.replace(' ', " - ") + "\n"), Some(true)),
        (6, tiny, lines(|row| format!("2024-03-01 12:00:01 INFO {row}\n")), None),
        (0, tiny, lines(|row| format!("2024-03-01 12:00:01,123 INFO {row}\n")), None),
        (0, tiny, "| **3** | 1 | 4 | 7 | 10 |\n| **2** | 12 | 9 | 2 | 5 |\n| **1** | 3 | 6 | 11 | 8 |".into(), Some(true)),
        (0, tiny, "1: 1,7,9,2,8,10,3,12,6,4,11,5\n2: 1,7,9,2,8,10,3,5,11,4,6,12".into(), Some(true)),
        (0, tiny, "size 5 tried: 25\nsize 6 tried: 5422\nsize 7 tried: 49".into(), None),
        (4, tiny, walk(&|n, row, col| format!("[{n}/12] ({row}, {col})\n")), Some(true)),
        (4, tiny, walk(&|_, row, col| format!("r{row}c{col} ")), Some(true)),
        (1, tiny, format!("[(0, 0), {}", &format!("{:?}", super::student::CLOCKWISE)[1..]), Some(false)),
        (3, case(8, 8, 0, 0), "ESE (1, 2)\nSSE (2, 1)\neast (0, 3)".into(), Some(false)),
        (3, case(8, 8, 0, 0), "[(0, 0), (1, 2), (2, 1)]".into(), Some(false)),
        (3, case(8, 8, 0, 0), "1, 2\nskipped (2, 1)".into(), None),
    ] {
        let text: String = text;
        assert_eq!(passes(lesson, &case, &text), verdict, "{text}");
    }
}

#[test]
fn a_board_of_another_size_is_read_whole() {
    let seven = (COURSE[4].bare)(&Setup::new(size(7, 7), at(0, 0)));
    let labelled: String = (1..)
        .zip(seven.lines())
        .map(|(n, row)| format!("{n} {row}\n"))
        .collect();
    for text in [seven, labelled] {
        assert_eq!(
            answer::walk(&text, case(3, 4, 0, 0).expected())
                .unwrap()
                .walk
                .size,
            size(7, 7)
        );
    }
}

/// `N` stands for any number, and `Q` for any square.
const CLUTTER: [&str; 24] = [
    "Knight's Tour, week N",
    "=== Run N of N ===",
    "Board: NxN",
    "Enter the size: Enter the start:",
    "Student N",
    "",
    "----------",
    "Time: 0.N s",
    "Took N ms, N calls",
    "Failed routes: N",
    "Dead ends: N",
    "placements = N",
    "[N/N]",
    "N%",
    "Searching...",
    "Is there a closed tour?",
    "Open tour (no path back to start) is allowed",
    "DEBUG depth=N tries=N",
    "DEBUG at Q",
    "trying Q\ntrying Q",
    "no move from Q, going back",
    "2024-03-01 12:00:N INFO started",
    "Process finished with exit code 0",
    "None",
];

fn any_clutter() -> impl Strategy<Value = String> {
    let line =
        (select(&CLUTTER[..]), prop::collection::vec(0..2000_u32, 6))
            .prop_map(|(line, numbers)| {
                numbers.iter().fold(line.to_string(), |line, n| match line
                    .contains('Q')
                {
                    true => line.replacen(
                        'Q',
                        &format!("({}, {})", n % 5, n / 5 % 5),
                        1,
                    ),
                    false
                        if ["None", "INFO"]
                            .iter()
                            .any(|word| line.contains(word)) =>
                    {
                        line.replacen(":N", ":07", 1)
                    }
                    false => line.replacen('N', &n.to_string(), 1),
                }) + "\n"
            });
    prop::collection::vec(line, 0..3).prop_map(|lines| lines.concat())
}

/// The right answer with one thing changed, or `None` if that does no harm.
fn spoilt(
    lesson: usize,
    case: &Case,
    right: &str,
    place: Index,
) -> Option<String> {
    let mut lines: Vec<&str> = right.lines().collect();
    let wrong = match lesson {
        _ if right == "no tour\n" => return None,
        7 => ["open\n", "closed\n", "none\n"][place.index(3)].into(),
        9 => format!("{}\n", right.trim().parse::<u64>().unwrap() + 1),
        _ if lines.len() < 2 => return None,
        1 | 3 => {
            lines.remove(place.index(lines.len()));
            lines.join("\n") + "\n"
        }
        _ => {
            let row = 1 + place.index(lines.len() - 1);
            lines.swap(row - 1, row);
            lines.join("\n") + "\n"
        }
    };
    (passes(lesson, case, &wrong) == Some(false)).then_some(wrong)
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_right_answer_never_fails_and_a_wrong_one_never_passes(
        lesson in 1..=9_usize,
        places in any::<[Index; 2]>(),
        (above, below) in (any_clutter(), any_clutter()),
        label in select(&["", "", "> ", "out: ", "[info] "][..]),
    ) {
        let small = COURSE[lesson - 1].exercise.cases.iter().filter(|case| case.size.area() <= if lesson % 3 == 0 && lesson > 3 { 20 } else { 100 });
        let case = *places[0].get(&small.collect::<Vec<_>>());
        let right = (COURSE[lesson - 1].bare)(&Setup::new(case.size, case.start));
        let wrapped = |answer: &str| {
            let lines: String = answer.lines().map(|line| format!("{label}{line}\n")).collect();
            format!("{above}{lines}{below}")
        };
        if !right.is_empty() {
            prop_assert_ne!(passes(lesson, case, &wrapped(&right)), Some(false), "{} {}\n{}", lesson, case, wrapped(&right));
        }
        if let Some(wrong) = spoilt(lesson, case, &right, places[1]) {
            prop_assert_ne!(passes(lesson, case, &wrapped(&wrong)), Some(true), "{} {}\n{}", lesson, case, wrapped(&wrong));
        }
    }
}
