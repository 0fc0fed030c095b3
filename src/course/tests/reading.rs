use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::answer::*;
use crate::course::naive::naive_walk;
use crate::course::values::Asked;
use crate::course::warnsdorff::warnsdorff_walk;
use crate::judge::first_flaw::Verdict;
use crate::lessons::board::{Size, Square};
use crate::setup::Setup;
use crate::setup::testing::*;
use crate::transcript::{Ending, Ran, try_cases};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/answers");

/// Verdict, rows, columns and visits, in the form of `expected.tsv`.
fn summary(bytes: &[u8]) -> String {
    let text = text(bytes);
    let Ok(Reading { walk, .. }) = ensure_is_output(&text)
        .and_then(|()| walk(&text, Expected::default()))
    else {
        return "unreadable".into();
    };
    let Size { rows, cols } = walk.size;
    match walk.judge().0 {
        Verdict::Invalid => format!("invalid {rows} {cols}"),
        verdict => format!(
            "{} {rows} {cols} {}",
            verdict.word(),
            walk.visits.len()
        ),
    }
}

#[test]
fn the_samples_keep_their_verdicts_however_they_are_saved() {
    let table =
        std::fs::read_to_string(format!("{SAMPLES}/expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), 43);
    for row in table.lines().skip(1) {
        let row: Vec<&str> = row.split('\t').collect();
        let verdict = row[1];
        let expected = row[1..5].join(" ").replace(" or unreadable", "");
        let check = |bytes: &[u8]| {
            let found = summary(bytes);
            let is_allowed = found == expected.trim()
                || found.starts_with(verdict) && row[2].is_empty()
                || verdict.ends_with(&found);
            assert!(is_allowed, "{}: {found}\n{}", row[0], text(bytes));
        };
        let bytes = std::fs::read(format!("{SAMPLES}/{}", row[0])).unwrap();
        check(&bytes);

        let plain =
            encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n");
        let mut saves = vec![
            plain.replace('\n', "\r\n"),
            plain.replace('\n', "\r"),
            plain.replace('\n', "  \n"),
            plain.replace('\n', "\n\n"),
            plain.replace('\n', "\n    "),
            plain.replace(' ', "   "),
            plain.replace(' ', "\u{a0}"),
            plain.trim_end().to_string(),
            plain.to_lowercase(),
            format!("Knight's Tour, week 7 (8 x 8)\n{plain}"),
            format!("=== RESULT ===\n\n{plain}\nTook 0.25 seconds\n"),
            format!("\u{feff}{plain}"),
        ];
        if !plain.contains('\x1b') {
            saves.push(plain.to_uppercase());
        }
        for save in saves {
            check(save.as_bytes());
        }
        let utf16 = format!("\u{feff}{plain}");
        let utf16: Vec<u8> =
            utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
        check(&utf16);
    }
}

#[test]
fn other_ways_to_print_the_same_tour() {
    for text in [
        "Enter rows: Enter columns: 1 4 7 10\n12 9 2 5\n3 6 11 8",
        "3 4\n1 4 7 10\n12 9 2 5\n3 6 11 8\n12",
        "Row 0: 1 4 7 10\nRow 1: 12 9 2 5\nRow 2: 3 6 11 8",
        "r0 1 4 7 10\nr1 12 9 2 5\nr2 3 6 11 8",
        "A 1 4 7 10\nB 12 9 2 5\nC 3 6 11 8\n  1 2 3 4",
        "* * * * * *\n* 1 4 7 10 *\n* 12 9 2 5 *\n* 3 6 11 8 *\n* * * * * *",
        "- - - -\n1 4 7 10\n12 9 2 5\n3 6 11 8\n- - - -",
        "│ 1 │ 4 │ 7 │ 10 │\n├───┼───┼───┼────┤\n│ 12 │ 9 │ 2 │ 5 │\n│ 3 │ 6 │ 11 │ 8 │",
        "[ 1][ 4][ 7][10]\n[12][ 9][ 2][ 5]\n[ 3][ 6][11][ 8]",
        ",0,1,2,3\n0,1,4,7,10\n1,12,9,2,5\n2,3,6,11,8",
        "1,4,7,10,\n12,9,2,5,\n3,6,11,8",
        "1.0e+00 4E+00 7.0e+00 1e+01\n12.0 9.0 2.0 5.0\n3. 6. 11. 8.",
        "[1 4 7 10; 12 9 2 5; 3 6 11 8]",
        "[Some(1), Some(4), Some(7), Some(10)]\n[Some(12), Some(9), Some(2), Some(5)]\n[Some(3), Some(6), Some(11), Some(8)]",
        "{\n\"size\": [3, 4],\n\"board\": [\n[1,\n4,\n7,\n10],\n[12,9,2,5],\n[3,6,11,8]\n]\n}",
        "Start: a3\na3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2\nEnded on a2",
        "Start: a3\nthen c2 a1 b3 d2\nthen b1 c3 d1 b2\nthen d3 c1 a2",
        "1 4 7 10\n12 9 2 5 <- the end\n3 6 11 8",
        "at a3 (start)\nat c2\nat a1\nat b3\nat d2 (edge)\nat b1\nat c3\nat d1\nat b2\nat d3\nat c1\nat a2 (end)",
        "(0,0) (1,2) (2,0) (0,1) (1,3) (2,1)\n1 4 7 10\n12 9 2 5\n3 6 11 8",
        "a3-c2-a1-b3-d2-b1-c3-d1-b2-d3-c1-a2",
        "Try 1: a3 c2 a1\nTry 2: a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2",
        "3 4\n0 0\n1 2\n2 0\n0 1\n1 3\n2 1\n0 2\n2 3\n1 1\n0 3\n2 2\n1 0",
        "1 4 0 0\n0 0 2 0\n3 0 0 0\n1 4 7 10\n12 9 2 5\n3 6 11 8",
    ] {
        assert_eq!(summary(text.as_bytes()), "open 3 4 12", "{text}");
    }
}

#[test]
fn what_is_not_an_answer_is_not_given_a_verdict() {
    for text in [
        "",
        "no tour",
        "54",
        "Error 404 at line 12, column 7",
        "Segmentation fault at (0, 0)",
        "stuck on a1",
        "0",
        "1",
        "1 2\n",
        "#include <stdio.h>\nint dx[] = {1, 2, 2, 1};",
    ] {
        assert_eq!(summary(text.as_bytes()), "unreadable", "{text}");
    }
}

#[test]
fn a_true_ambiguity_is_named_and_size_settles_it() {
    let error =
        walk("11 21 31", Expected::default()).unwrap_err().to_string();
    assert!(
        error.contains("can be read as") && error.contains("--size"),
        "{error}"
    );
    let expected = Expected { size: Some(size(8, 8)), start: None };
    assert_eq!(
        walk("11 21 31", expected).unwrap().walk.end().square,
        at(3, 7)
    );
}

#[derive(Clone, Copy, Debug)]
struct Style {
    layout: usize,
    first: usize,
    mark: &'static str,
    between: &'static str,
    round: (&'static str, &'static str),
    has_labels: bool,
    title: &'static str,
    footer: &'static str,
}

prop_compose! {
    fn any_style()(
        layout in 0..10_usize,
        first in 0..2_usize,
        mark in select(vec!["0", "-1", ".", "-", "*", "x", "__", "None"]),
        between in select(vec![" ", "  ", ", ", "\t", " | ", ";"]),
        round in select(vec![("", ""), ("[", "]"), ("| ", " |"), ("{", "},")]),
        has_labels in any::<bool>(),
        title in select(vec!["", "My tour\n", "Board of 9 by 7, from a1:\n\n", "Size? Start? "]),
        footer in select(vec!["", "Done in 3 ms\n", "\nBye.\n"]),
    ) -> Style {
        let first = if mark == "0" { 1 } else { first };
        Style { layout, first, mark, between, round, has_labels, title, footer }
    }
}

fn print(size: Size, path: &[Square], style: &Style) -> String {
    let first = style.first as i32;
    let list = |each: &dyn Fn(usize, Square) -> String, between: &str| {
        let entries: Vec<_> =
            path.iter().enumerate().map(|(n, &at)| each(n, at)).collect();
        entries.join(between) + "\n"
    };
    let pair =
        |at: Square| format!("({}, {})", at.row + first, at.col + first);
    let body = match style.layout {
        0 => list(&|_, at| size.name(at), style.between),
        1 => list(&|n, at| format!("{}. N{}", n + 1, size.name(at)), " "),
        2 => list(&|_, at| pair(at), " -> "),
        3 => list(
            &|n, at| {
                format!(
                    "move {n}: row {} col {}",
                    at.row + first,
                    at.col + first
                )
            },
            "\n",
        ),
        4 => list(&|_, at| size.index(at).to_string(), " "),
        _ => print_grid(size, path, style),
    };
    // A prompt with no line end runs into the first line of a bare answer.
    let is_bare = style.layout != 3 && !style.has_labels;
    let title = if style.title.ends_with(' ') && !is_bare {
        ""
    } else {
        style.title
    };
    format!("{title}{body}{}", style.footer)
}

fn print_grid(size: Size, path: &[Square], style: &Style) -> String {
    let mut text = String::new();
    if style.has_labels {
        text += &(0..size.cols)
            .map(|col| format!(" {col}"))
            .collect::<String>();
        text += "\n";
    }
    for row in 0..size.rows {
        let cell = |col| match path
            .iter()
            .position(|&square| square == at(row, col))
        {
            Some(place) => (place + style.first).to_string(),
            None => style.mark.to_string(),
        };
        let cells: Vec<String> = (0..size.cols).map(cell).collect();
        let label = if style.has_labels {
            format!("{row} ")
        } else {
            String::new()
        };
        let (open, close) = style.round;
        text +=
            &format!("{label}{open}{}{close}\n", cells.join(style.between));
    }
    text
}

/// A tour, or a walk that gets stuck.
fn any_walk() -> impl Strategy<Value = (Setup, Vec<Square>)> {
    let roomy = any_setup(9)
        .prop_filter("roomy", |s| s.size.rows.min(s.size.cols) >= 4);
    (roomy, any::<bool>()).prop_map(|(setup, is_naive)| {
        let plan = if is_naive { naive_walk } else { warnsdorff_walk };
        (setup, path_of(&plan(&setup)))
    })
}

prop_compose! {
    /// From a wrong table, or a right walk that is shuffled, repeats or skips.
    fn any_wrong_walk()(
        (setup, mut path) in any_walk(),
        table in prop::collection::vec((-3..=3, -3..=3), 8),
        places in prop::collection::vec(any::<Index>(), 2..30),
        harm in 0..4,
    ) -> (Setup, Vec<Square>) {
        let after_start = |place: &Index, path: &[Square]| 1 + place.index(path.len() - 1);
        let (a, b) = (after_start(&places[0], &path), places[1].index(path.len()));
        match harm {
            0 => for two in places.windows(2) {
                let (a, b) = (after_start(&two[0], &path), after_start(&two[1], &path));
                path.swap(a, b);
            },
            1 => path.insert(a, path[b]),
            2 => _ = path.remove(a),
            _ => {
                let right = path.split_off(1);
                while let Some(next) = (table.iter().map(|by| at(path[path.len() - 1].row + by.0, path[path.len() - 1].col + by.1))).find(|&to| setup.size.contains(to) && !path.contains(&to)) {
                    path.push(next);
                }
                if path.len() < 3 {
                    path.extend(right);
                }
            }
        }
        (setup, path)
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 5000, ..seeded(3000) })]

    #[test]
    fn a_walk_in_any_layout_is_read_back((setup, path) in any_walk(), style in any_style()) {
        let text = print(setup.size, &path, &style);
        let told = Expected { size: Some(setup.size), start: Some(setup.start) };
        let read = |expected| walk(&text, expected).map(|r| r.walk.squares().collect::<Vec<_>>()).ok();
        prop_assert_eq!(read(told), Some(path.clone()), "{}", text);
        if path.len() == setup.size.area() {
            prop_assert_eq!(read(Expected::default()), Some(path), "{}", text);
        }
    }

    #[test]
    fn a_wrong_walk_in_any_layout_is_read_back_exactly(
        (setup, path) in any_wrong_walk(),
        style in any_style(),
        above in select(vec!["", "ECHO\n", "1\n2\n3\n", "Trying...\n\n", "EMPTY\n", "GOOD\n", "GOOD", "Took 12 ms for 3 tries\n"]),
    ) {
        let Setup { size, start, .. } = setup;
        let is_grid = style.layout > 4;
        // A list stands above a list only if something parts them.
        prop_assume!(is_grid || !["EMPTY\n", "GOOD\n", "GOOD"].contains(&above) && (style.layout != 4 || !above.contains("3\n")));
        let plain = Style { has_labels: false, ..style };
        let above = above
            .replace("ECHO", &format!("{} {} {} {}", size.rows, size.cols, start.row, start.col))
            .replace("EMPTY", &print_grid(size, &[], &plain))
            .replace("GOOD", &print_grid(size, &path_of(&warnsdorff_walk(&setup)), &style));
        let answer = print(size, &path, &Style { footer: "", ..style });
        let text = format!("{above}{answer}{}", style.footer);

        let mut visits: Vec<(i32, Square)> = (1..).zip(path.iter().copied()).collect();
        let lines = if is_grid { size.rows as usize } else if style.layout == 3 { path.len() } else { 1 };
        if is_grid {
            // A square holds only its first visit, so a repeat leaves a gap.
            visits.retain(|&(number, at)| !path[..number as usize - 1].contains(&at));
            visits.iter_mut().for_each(|visit| visit.0 += style.first as i32 - 1);
        }
        let last = format!("{above}{answer}").lines().count();

        let told = Expected { size: Some(size), start: Some(start) };
        let reading = walk(&text, told).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
        let read: Vec<_> = reading.walk.visits.iter().map(|v| (v.number, v.square)).collect();
        prop_assert_eq!((reading.walk.size, reading.layout == Layout::Grid), (size, is_grid), "{}", text);
        prop_assert_eq!((read, reading.lines), (visits, (last + 1 - lines, last)), "{}", text);
    }

    #[test]
    fn a_wrong_grid_is_a_grid_even_with_no_size((setup, path) in any_wrong_walk(), style in any_style()) {
// A walk straight down the side cannot be told from labels.
prop_assume!(path.iter().any(|at| at.col != path[0].col));
        let text = print(setup.size, &path, &Style { layout: 5, ..style });
        let reading = walk(&text, Expected::default()).ok();
        prop_assert_eq!(reading.map(|r| (r.layout, r.walk.size)), Some((Layout::Grid, setup.size)), "{}", text);
    }

}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_bytes_make_the_reader_panic(
        bytes in any::<Vec<u8>>(),
        pieces in prop::collection::vec(prop::sample::select(vec![
            "0 ", "1 ", "2 ", "3 ", "-1 ", "9999999999 ", "-9999999999 ", "a1 ", "zzzzzz2147483647 ",
            "a0 ", "\n", "\n", "[", "]", "(", ")", ",", "\t", "|", ":", ". ", "* ", "step ", "1.5e+", "é",
        ]), 0..40),
    ) {
        for text in [text(&bytes), pieces.concat()] {
            let known = Expected { size: Some(size(3, 2)), start: Some(at(0, 0)) };
            for expected in [Expected::default(), known] {
                if let Ok(reading) = walk(&text, expected) {
                    let (verdict, findings) = reading.walk.judge();
                    prop_assert_eq!(verdict == Verdict::Invalid, !findings.is_empty());
                }
            }
            for lesson in crate::course::COURSE {
                let _ = crate::course::saved::check(lesson.task(), &Asked::default(), &text).map(drop).and(try_cases(lesson.exercise.rule, &[lesson.example], &|_| true, |_| {
                    let (ending, stdout) = (Ending::Exited(Some(0), String::new()), text.clone());
                    Ok(Ran::new(ending, stdout, String::new()))
                }, &|_| None));
            }
        }
    }
}
