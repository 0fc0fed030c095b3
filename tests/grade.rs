//! `lessons grade`, on a folder as a class would hand it in.

mod common;
mod solutions;

use std::fs;

use common::folder::Folder;
use common::*;

const MAIN: &str = "
rows, cols, row, col = map(int, input().split())
board = Board(Size(rows, cols))
if extend(board, (row, col), clockwise()): print(visit_lines(board))
else: print('no tour')
";

#[test]
fn a_whole_class_is_marked() {
    if !is_installed("python3") {
        return;
    }
    let helpers = solutions::python_course();
    let (folder, right) = (Folder::empty(), [&helpers, MAIN].concat());
    for (name, text) in [
        ("=1+1.py", right.as_str()),
        ("Zoë, of class 2.py", &right),
        ("broken.py", "def tour(:"),
        ("hang.py", "while True: input"),
        ("notes.docx", "stray"),
        (
            "partly.py",
            &right.replace(
                "if extend(board, (",
                "if rows > 3 and extend(board, (",
            ),
        ),
        ("several/helpers.py", &helpers),
        (
            "several/tour.py",
            &format!("from helpers import *\nopen('litter', 'w'){MAIN}"),
        ),
        ("stub.py", "print('no tour')"),
        ("two/draft.py", ""),
        ("two/tour.py", &right),
    ] {
        folder.write(&format!("class/{name}"), text);
    }
    let ran = folder.run("grade 6 class --case 3x4:0,0 --case 5x4:0,0 --case 3 --timeout 3 --feedback out");
    assert_eq!(ran.code, 0, "{}", ran.err);
    let expected = [
        "submission,score,passed,cases,cause,message",
        "'=1+1.py,100,3,3,,",
        "\"Zoë, of class 2.py\",100,3,3,,",
        "broken.py,0,0,3,compile-error,\"SyntaxError: invalid syntax (File \"\"broken.py\"\", line 1)",
        "hang.py,0,0,3,",
        "partly.py,66,2,3,",
        "several,100,3,3,,",
        "stub.py,0,0,3,",
        "two,0,0,3,compile-error,\"error: more than one file",
    ];
    assert_eq!(ran.out.lines().count(), expected.len(), "{}", ran.out);
    for (line, opening) in ran.out.lines().zip(expected) {
        assert!(line.starts_with(opening), "{line}");
    }
    for told in
        ["no sandbox", "notes.docx", "3 all passed", "2 compile-error"]
    {
        assert_says(&ran.err, told);
    }
    assert_says(&folder.read("out/partly.py.txt"), "66 out of 100");
    assert_says(&folder.read("out/hang.py.txt"), "still running after 3 s");
    let count = |path| fs::read_dir(folder.path(path)).unwrap().count();
    assert_eq!(
        (count("class"), count("class/several"), count("out")),
        (9, 2, 8)
    );
}

#[test]
fn feedback_is_kept_out_of_the_submissions() {
    let folder = Folder::empty();
    folder.write("class/a.py", "");
    let ran = folder.run("grade 6 class --feedback class/reports");
    assert_eq!(ran.code, 2);
    assert!(!folder.path("class/reports").exists());
}
