//! Each `code.py` gives what its `code.rs` gives.

use std::fmt::Debug;
use std::fs;
use std::io::Write;
use std::process::Command;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::course::COURSE;
use crate::lessons::backtracking::{Search, best_first, extend};
use crate::lessons::board::{Board, name, name_lines, visit_lines};
use crate::lessons::counting::{
    Counter, count_tours, first_twin, is_doomed,
};
use crate::lessons::destinations::{
    destinations, destinations_by_filter, onward_count,
};
use crate::lessons::growing::{
    CORE, DETOUR, HOOK, field, moved, splice, strip,
};
use crate::lessons::impossible::{best_tour, is_dark};
use crate::lessons::naive::{clockwise, first_free, walk};
use crate::lessons::offsets::{offset_lines, offsets};
use crate::lessons::warnsdorff::{choices, fewest_onward};
use crate::setup::Setup;
use crate::setup::testing::*;

const COUNTED: &str = "
class Counted(Board):
    placements = 0
    def mark(self, square):
        self.placements += 1
        super().mark(square)
";

/// A Python program, and what the Rust says that each line of it will print.
#[derive(Default)]
struct Script {
    text: String,
    expected: Vec<(String, String)>,
}

impl Script {
    fn run(&mut self, statement: &str) {
        self.text += &format!("{statement}\n");
    }

    fn same(&mut self, python: &str, rust: impl Debug) {
        self.run(&format!("print(repr(({python})))"));
        self.expected.push((python.into(), format!("{rust:?}")));
    }

    fn set_up(&mut self, &Setup { size, start, order, .. }: &Setup) {
        let order = order.map(|offset| offset.to_string()).join(", ");
        let (rows, cols) = (size.rows, size.cols);
        self.run(&format!(
            "size, start, order = Size({rows}, {cols}), {start}, [{order}]"
        ));
    }

    fn confirm(&self) {
        let folder = tempfile::tempdir().unwrap();
        let package = folder.path().join("lessons");
        fs::create_dir(&package).unwrap();
        let mut text = String::new();
        for lesson in COURSE {
            fs::write(
                package.join(format!("{}.py", lesson.name)),
                lesson.python,
            )
            .unwrap();
            text += &format!("from lessons.{} import *\n", lesson.name);
        }
        let main = folder.path().join("main.py");
        fs::write(&main, text + COUNTED + &self.text).unwrap();
        let Ok(ran) = Command::new("python3").arg(main).output() else {
            assert!(
                std::env::var_os("SKIP_NOTHING").is_none(),
                "python3 is missing"
            );
            // Straight to the stream, as the test runner hides what tests print.
            let note = b"skipped a test: python3 is not installed\n";
            return std::io::stderr().write_all(note).unwrap();
        };
        assert_eq!(String::from_utf8_lossy(&ran.stderr), "");
        let printed = String::from_utf8(ran.stdout).unwrap();
        assert_eq!(printed.lines().count(), self.expected.len());
        for (line, (python, rust)) in printed.lines().zip(&self.expected) {
            assert_eq!(values(line), values(rust), "{python}");
        }
    }
}

/// What is left without either language's brackets and names of fields.
fn values(text: &str) -> Vec<String> {
    let labels =
        ["", "Some", "Square", "row", "col", "Offset", "rows", "cols"];
    text.split(|c: char| !c.is_alphanumeric() && c != '-')
        .filter(|word| !labels.contains(word))
        .map(str::to_lowercase)
        .collect()
}

fn setups(count: u32, longest_side: i32) -> impl Iterator<Item = Setup> {
    let mut runner = TestRunner::new(seeded(count));
    (0..count).map(move |_| {
        any_setup(longest_side).new_tree(&mut runner).unwrap().current()
    })
}

#[test]
fn squares_and_walks() {
    let mut script = Script::default();
    script.same(
        "offsets(), offset_lines(), clockwise()",
        (offsets(), offset_lines(), clockwise()),
    );
    for setup @ Setup { size, start, order, .. } in setups(60, 12) {
        script.set_up(&setup);
        let index = size.index(start);
        script.same(
            &format!("size.index(start), size.square({index})"),
            (index, size.square(index)),
        );
        script.same(
            "name(size, start), name_lines(size)",
            (name(size, start), name_lines(size)),
        );
        script.same(
            "visit_lines(walk(size, start, order, first_free))",
            visit_lines(&walk(size, start, &order, first_free)),
        );
        let guided = walk(size, start, &order, fewest_onward);
        script.same(
            "visit_lines(walk(size, start, order, fewest_onward))",
            visit_lines(&guided),
        );
        // The rest is asked at each moment of that walk.
        let mut board = Board::new(size);
        script.run("board = Board(size)");
        for here in path_of(&guided) {
            board.mark(here);
            script.run(&format!("here = {here}; board.mark(here)"));
            let found = destinations(&board, here);
            script.same("destinations(board, here)", &found);
            script.same(
                "destinations_by_filter(board, here)",
                destinations_by_filter(&board, here),
            );
            script.same(
                "onward_count(board, here)",
                onward_count(&board, here),
            );
            script.same(
                "first_free(board, here, order)",
                first_free(&board, here, &order),
            );
            script.same(
                "fewest_onward(board, here, order)",
                fewest_onward(&board, here, &order),
            );
            script.same(
                "best_first(board, here, order)",
                best_first(&board, here, &order),
            );
            for to in found {
                script.same(
                    &format!("is_doomed(board, here, {to})"),
                    is_doomed(&board, here, to),
                );
            }
        }
    }
    script.confirm();
}

#[test]
fn every_square_of_the_small_boards() {
    let mut script = Script::default();
    for size in
        size(10, 10).squares().map(|far| size(far.row + 1, far.col + 1))
    {
        script.run(&format!("size = Size({}, {})", size.rows, size.cols));
        for to in [at(-1, 0), at(0, -1), at(size.rows, 0), at(0, size.cols)]
        {
            script.same(&format!("size.contains({to})"), size.contains(to));
        }
        for at in size.squares() {
            script.same(
                &format!("size.contains({at}), is_dark(size, {at}), best_tour(size, {at}), first_twin(size, {at})"),
                (size.contains(at), is_dark(size, at), best_tour(size, at), first_twin(size, at)),
            );
        }
    }
    script.confirm();
}

#[test]
fn searches_make_the_same_placements() {
    let mut script = Script::default();
    let with_tours =
        [setup(4, 5, "a1"), setup(3, 7, "a1"), setup(3, 4, "d2")];
    for setup @ Setup { size, start, order, .. } in
        setups(24, 4).chain(with_tours)
    {
        script.set_up(&setup);
        let (mut board, mut counter) =
            (Board::new(size), Counter::new(size));
        script.same(
            "count_tours(Board(size), start)",
            count_tours(&mut board, start),
        );
        let (first, all) = (size.index(start), (1 << size.area()) - 1);
        script.run("board, counter = Counted(size), Counter(size)");
        script.same(
            &format!(
                "counter.count_plainly({first}, {all}), counter.placements"
            ),
            (counter.count_plainly(first, all), counter.placements),
        );
        let mut search = Search::new(size, start, u64::MAX);
        search.run(&|board, here| choices(board, here, &order));
        script.same(
            "extend(board, start, order), visit_lines(board), board.placements",
            (extend(&mut board, start, &order), visit_lines(&board), search.placements),
        );
    }
    // The last is the run that the lesson traces.
    script.same("board.placements", 31);
    script.confirm();
}

#[test]
fn growing() {
    let mut script = Script::default();
    for [from, to] in [HOOK, [HOOK[1], HOOK[0]]] {
        let mut tour = moved(&CORE, 0, 0);
        splice(&mut tour, &moved(&[from, to], 0, 5), &moved(&DETOUR, 0, 5));
        script.run(&format!("tour = list(CORE); splice(tour, moved({:?}, 0, 5), moved(DETOUR, 0, 5))", [from, to]));
        script.same("tour", tour);
    }
    for cols in [5, 9, 13, 21] {
        script.same(&format!("strip({cols})"), strip(cols));
        for rows in [5, 9, 17] {
            script.same(
                &format!("field(Size({rows}, {cols}))"),
                field(size(rows, cols)),
            );
        }
    }
    script.confirm();
}
