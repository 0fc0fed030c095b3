//! `lessons grade`, on each form in which work arrives. Every right submission has
//! a twin that does not unmark.

use std::fs;

use crate::common::folder::{Folder, zipped};
use crate::common::*;

const CASES: &str = "--case 5x4:1,3 --case 3x4:0,0";

type Files = Vec<(String, Vec<u8>)>;

struct Course {
    lang: &'static str,
    tool: &'static str,
    main: &'static str,
    helpers: &'static [&'static str],
    /// What an IDE puts in a new project.
    stock: (&'static str, &'static str),
    /// A project's folders for the program and for its headers, and its clutter.
    project: (
        &'static str,
        &'static str,
        &'static [(&'static str, &'static str)],
    ),
    unmark: &'static str,
}

const PYTHON: Course = Course {
    lang: "python",
    tool: "python3",
    main: "tour.py",
    helpers: &["search.py"],
    stock: (
        "main.py",
        "def print_hi(name):\n    print(f'Hi, {name}')\n\nif __name__ == '__main__':\n    print_hi('PyCharm')\n",
    ),
    project: (
        "src",
        "src",
        &[
            ("env/pyvenv.cfg", ""),
            ("env/bin/activate_this.py", "while True: pass"),
            ("venv/lib/site-packages/pip.py", "while True: pass"),
            ("tests/test_tour.py", "import unittest\nunittest.main()"),
        ],
    ),
    unmark: "    board.unmark(here)\n",
};

const JAVA: Course = Course {
    lang: "java",
    tool: "javac",
    main: "Tour.java",
    helpers: &["KnightsTour.java"],
    stock: (
        "Main.java",
        "public class Main { public static void main(String[] a) { System.out.println(\"Hello world!\"); } }",
    ),
    project: (
        "src/main/java",
        "",
        &[
            ("pom.xml", "<project/>"),
            (
                "src/main/java/module-info.java",
                "module tour { requires javafx.base; }",
            ),
            (
                "src/test/java/TourTest.java",
                "import org.junit.Test;\npublic class TourTest { @Test public void t() {} }",
            ),
            ("target/generated-sources/Old.java", "broken"),
        ],
    ),
    unmark: "board.unmark(here);",
};

const C: Course = Course {
    lang: "c",
    tool: "cc",
    main: "tour.c",
    helpers: &["search.c", "search.h"],
    stock: (
        "main.c",
        "#include <stdio.h>\nint main(void) { printf(\"Hello, World!\\n\"); }",
    ),
    project: (
        "src",
        "include",
        &[
            ("CMakeLists.txt", "project(tour C)"),
            (
                "cmake-build-debug/CMakeFiles/3.27/CompilerIdC/CMakeCCompilerId.c",
                "int main(void) { for (;;); }",
            ),
        ],
    ),
    unmark: "unmark(board, here);",
};

fn file(
    name: impl ToString,
    text: impl Into<Vec<u8>>,
) -> (String, Vec<u8>) {
    (name.to_string(), text.into())
}

fn under(prefix: &str, files: &Files) -> Files {
    files
        .iter()
        .map(|(name, bytes)| file(format!("{prefix}{name}"), bytes.clone()))
        .collect()
}

impl Course {
    fn work(&self, is_right: bool) -> Files {
        let read = |name: &&str| {
            let text =
                fs::read_to_string(format!("tests/assignments/{name}"))
                    .unwrap();
            let kept = text
                .split_inclusive('\n')
                .filter(|line| is_right || !line.contains("Unmark."));
            file(name, String::from_iter(kept))
        };
        [&[self.main], self.helpers].concat().iter().map(read).collect()
    }

    /// Each submission's name in the table, the program in it, and its files.
    fn arrivals(&self, is_right: bool) -> Vec<(String, String, Files)> {
        let (work, main) = (self.work(is_right), self.main);
        let (stem, ending) = main.split_once('.').unwrap();
        let mut all = Vec::new();
        let mut add = |name: &str, program: &str, files| {
            all.push((name.to_string(), program.to_string(), files))
        };

        add(
            &format!("a_LATE_1234_5678_{main}"),
            main,
            under("a_LATE_1234_5678_", &work),
        );
        let mut again = under("b_1235_5679_", &work);
        again[0].0 = format!("b_1235_5680_{stem}-1.{ending}");
        again.push(file(format!("b_1235_5679_{main}"), "an early draft ("));
        add(&again[0].0.clone(), &format!("{stem}-1.{ending}"), again);
        add(
            "c.zip",
            &format!("homework/{main}"),
            vec![file("c.zip", zipped(&under("homework/", &work)))],
        );
        add(
            "d",
            &format!("hw.zip/{main}"),
            vec![file("d/hw.zip", zipped(&work))],
        );

        let mut several = work.clone();
        several[0].0 = format!("fastest.{ending}");
        several.extend([
            file(self.stock.0, self.stock.1),
            file(format!("unused.{ending}"), "broken ("),
        ]);
        add("e", &several[0].0, under("e/", &several));

        let (sources, headers, clutter) = self.project;
        let place = |(name, bytes): &(String, Vec<u8>)| {
            file(
                format!(
                    "{}/{name}",
                    if name.ends_with(".h") { headers } else { sources }
                ),
                bytes.clone(),
            )
        };
        let project = work
            .iter()
            .map(place)
            .chain(clutter.iter().map(|&(name, text)| file(name, text)));
        add(
            "f",
            &format!("{sources}/{main}"),
            under("f/", &project.collect()),
        );

        if self.lang == "python" {
            let cell = |kind, bytes: &[u8]| {
                let text = String::from_utf8_lossy(bytes).replace(
                    "from search import solve",
                    "%matplotlib inline",
                );
                serde_json::json!({ "cell_type": kind, "source": Vec::from_iter(text.split_inclusive('\n')) })
            };
            let cells = [
                cell("markdown", b"My tour ("),
                cell("code", &work[1].1),
                cell("code", &work[0].1),
            ];
            add(
                "g.ipynb",
                "g.ipynb",
                vec![file(
                    "g.ipynb",
                    serde_json::json!({ "cells": cells }).to_string(),
                )],
            );
        }
        all
    }

    fn is_marked(&self) {
        if !is_installed(self.tool) {
            return;
        }
        let folder = Folder::empty();
        for (class, is_right) in [("right", true), ("wrong", false)] {
            let mut expected = Vec::new();
            for (name, program, files) in self.arrivals(is_right) {
                files.iter().for_each(|(path, bytes)| {
                    folder.write(&format!("{class}/{path}"), bytes)
                });
                expected.push((name, program));
            }
            assert_eq!(
                folder
                    .run(&format!("init {class}/w --lang {}", self.lang))
                    .code,
                0
            );
            let exercise = format!(
                "exercises/06_backtracking.{}",
                self.main.split_once('.').unwrap().1
            );
            let path = format!("{class}/w/{exercise}");
            let solved = crate::solutions::solved(
                &folder.read(&path),
                &crate::solutions::course(self.lang),
            );
            folder.write(
                &path,
                solved.replace(
                    self.unmark,
                    if is_right { self.unmark } else { "" },
                ),
            );
            expected.push(("w".into(), exercise));

            let ran = folder
                .run(&format!("grade 6 {class} {CASES} --format json"));
            let rows = ran.json().as_array().unwrap().clone();
            assert_eq!(
                (ran.code, rows.len()),
                (0, expected.len()),
                "{}",
                ran.out
            );
            for (row, (name, program)) in rows.iter().zip(expected) {
                assert_eq!(
                    (&row["submission"], &row["program"]),
                    (&name.into(), &program.into()),
                    "{row}"
                );
                assert_eq!(row["score"] == 100, is_right, "{row}");
                assert!(
                    row["cause"] != "compile-error"
                        && row["cause"] != "unusable",
                    "{row}"
                );
            }
        }
    }
}

#[test]
fn in_python() {
    PYTHON.is_marked();
}

#[test]
fn in_java() {
    JAVA.is_marked();
}

#[test]
fn in_c() {
    C.is_marked();
}

#[test]
fn a_rust_workspace_is_marked_and_watched() {
    let folder = Folder::empty();
    assert_eq!(folder.run("init w").code, 0);
    let right =
        fs::read_to_string("lessons/06_backtracking/code.rs").unwrap();
    folder.write("w/exercises/06_backtracking.rs", &right);
    assert_eq!(folder.run(&format!("check 6 w {CASES}")).code, 0);
    folder.write(
        "w/exercises/06_backtracking.rs",
        right.replacen("board.unmark(here);", "", 1),
    );
    let ran = folder.run(&format!("check 6 w {CASES}"));
    assert_says(&ran.out, "Likely cause: a square is not made free again");
    assert_says(&ran.out, "> 10 board.mark(here);");
}

#[test]
fn utf_16_is_built_alone_or_in_a_class() {
    if !is_installed("cc") {
        return;
    }
    let (folder, work) = (Folder::empty(), C.work(true));
    let whole =
        String::from_utf8([&work[1].1[..], &work[0].1].concat()).unwrap();
    let wide = format!("\u{feff}{whole}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    folder.write("vs/Source.c", wide);
    folder.write("vs/search.h", &work[2].1);
    for path in ["vs/Source.c", "vs"] {
        let ran = folder.run(&format!("check 6 {path} {CASES}"));
        assert_eq!(ran.code, 0, "{}", ran.out);
    }
}

#[test]
fn what_ran_on_the_students_own_machine_runs() {
    if !["python3", "javac", "cc"].into_iter().all(is_installed) {
        return;
    }
    let folder = Folder::empty();
    let c_main = "#include <stdio.h>\n#include \"word.h\"\nint main(void) { int n; scanf_s(\"%d\", &n); puts(word()); }";
    let java = "class A { public static void main(String[] a) throws Exception {
        System.out.println(new java.util.Scanner(A.class.getResourceAsStream(\"/word.txt\")).next()); } }";
    let cells = [
        "%%writefile word.py\nWORD = 'open'",
        "from word import *\nprint(WORD)",
    ];
    let cells = cells.map(
        |text| serde_json::json!({ "cell_type": "code", "source": text }),
    );
    let mut files = vec![
        file("a_123_456_main.py", "print(open('word.txt').read())"),
        file("a_123_457_word-1.txt", "open"),
        file("b/main.c", c_main),
        file("b/Word.h", "const char *word(void);"),
        file("b/word.c", "const char *word(void) { return \"open\"; }"),
        file(
            "b/word_old.c",
            "const char *word(void) { return \"closed, or so I thought\"; }",
        ),
        file("c/src/main/java/A.java", java),
        file("c/src/main/resources/word.txt", "open"),
        file("d/knight/__init__.py", "WORD = 'open'"),
        file("d/knight/__main__.py", "from . import WORD\nprint(WORD)"),
        file("e.ipynb", serde_json::json!({ "cells": cells }).to_string()),
        file(
            "f.zip",
            zipped(&[("inner.zip", zipped(&[("a.py", "print('open')")]))]),
        ),
        file("g/last.py", "print('open')"),
        file(
            "h.c",
            "int lost(void);\nint main(void) { int unused; return lost(); }",
        ),
    ];
    files.extend((0..7).map(|n| {
        file(format!("g/old/{n}.py"), "print('closed, or so I thought')")
    }));
    files.iter().for_each(|(path, bytes)| {
        folder.write(&format!("class/{path}"), bytes)
    });
    let ran = folder.run("grade 7 class --case 3x4:0,0");
    let scores: Vec<_> = ran
        .out
        .lines()
        .skip(1)
        .filter_map(|row| row.split(',').nth(1))
        .collect();
    assert_eq!(scores, [&["100"; 7][..], &["0"]].concat(), "{}", ran.out);
    assert_says(&ran.out, "lost");
}
