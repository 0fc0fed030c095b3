//! A folder of Rust exercises, and the promise that work in it is never lost.

use std::fs;
use std::path::Path;

use crate::common::folder::Folder;
use crate::common::*;

const PROGRESS: &str = "lessons-progress.txt";

#[test]
fn each_starter_compiles_and_fails_and_the_lesson_code_passes() {
    let folder = Folder::workspace();
    // Last first: no lesson may lean on the learner's earlier work.
    for (index, name) in lesson_names().iter().enumerate().rev() {
        let check = || folder.run(&format!("check {name} --format json"));
        assert_eq!(
            check().json()["cases"][0]["findings"][0]["kind"],
            "unwritten",
            "{name}"
        );

        let number = index + 1;
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let code = fs::read_to_string(
            root.join(format!("lessons/{number:02}_{name}/code.rs")),
        );
        let optional = "pub fn any_tour(_: Size, _: Square) -> Vec<Square> { todo!() }";
        folder.write(
            &format!("exercises/{number:02}_{name}.rs"),
            &(code.unwrap() + if number == 8 { optional } else { "" }),
        );
        let ran = check();
        assert_eq!(ran.code, 0, "{}", ran.out);
        assert_says(
            &folder.run("list").out,
            &format!("done {number} {name}"),
        );
    }
    assert_says(&folder.run("check").out, "Every exercise is done");
}

#[test]
fn check_says_what_it_is_checking_and_shows_compile_errors() {
    let folder = Folder::workspace();
    folder.write(
        "exercises/01_offsets.rs",
        "pub fn offset_lines() -> String { 8 }",
    );
    let ran = folder.run("check");
    assert_eq!(ran.code, 1);
    assert!(
        ran.out
            .starts_with("Checking your exercise, exercises/01_offsets.rs")
    );
    assert_says(&ran.out, "mismatched types --> exercises/01_offsets.rs:1");
    assert!(
        folder
            .run("check 1 --snapshot")
            .out
            .starts_with("Checking output against")
    );
}

#[test]
fn init_overwrites_nothing_and_keeps_out_of_other_projects() {
    let folder = Folder::workspace();
    for file in ["exercises/04_naive.rs", "README.md", "Cargo.toml"] {
        folder.write(file, "mine");
        assert_says(&folder.run("init .").out, "Added 0 files");
        assert_eq!(folder.read(file), "mine");
    }
    folder.write("other/Cargo.toml", "[package]");
    assert_eq!(folder.run("init other").code, 2);
    assert!(!folder.path("other/src").exists());
}

#[test]
fn hints_climb_to_the_code() {
    let folder = Folder::workspace();
    let hints: Vec<String> =
        (0..5).map(|_| folder.run("hint").out).collect();
    assert!(hints[0].contains("Hint 1") && !hints[0].contains("Hint 2"));
    assert!(
        !hints[2].contains("lessons code 1")
            && hints[3].contains("lessons code 1")
    );
    assert_eq!(hints[3], hints[4]);
}

#[test]
fn reset_keeps_every_old_version() {
    let folder = Folder::workspace();
    let starter = folder.read("exercises/04_naive.rs");
    for attempt in ["first", "second"] {
        folder.write("exercises/04_naive.rs", attempt);
        assert_eq!(folder.run("reset 4").code, 0);
        assert_eq!(folder.read("exercises/04_naive.rs"), starter);
    }
    assert_eq!(folder.read("backups/04_naive-1.rs"), "first");
    assert_eq!(folder.read("backups/04_naive-2.rs"), "second");
}

#[test]
fn damaged_or_newer_progress_is_reported_and_kept() {
    let folder = Folder::workspace();
    for (text, complaint) in [
        ("", "line 1 is damaged"),
        (
            "lessons-progress 1\noffsets done hints=0\n<<<<<<< HEAD\n",
            "line 3 is damaged",
        ),
        ("lessons-progress 2\n", "from a newer"),
    ] {
        folder.write(PROGRESS, text);
        for args in ["list", "check", "hint 1", "reset 1", "watch"] {
            let ran = folder.run(args);
            assert_eq!(ran.code, 2, "{args}");
            assert_says(&ran.err, complaint);
        }
        assert_eq!(
            (folder.run("init .").code, folder.run("run 1").code),
            (0, 0)
        );
        assert_eq!(folder.read(PROGRESS), text);
    }
}

#[test]
fn progress_survives_other_editors_and_other_releases() {
    let folder = Folder::workspace();
    folder.write(
        PROGRESS,
        "\u{feff}lessons-progress 1\r\n\r\nfuture done hints=2\r\n",
    );
    assert_eq!(folder.run("hint 4").code, 0);
    assert_eq!(
        folder.read(PROGRESS),
        "lessons-progress 1\nfuture done hints=2\nnaive todo hints=1\n"
    );
}

/// `tests/workspace-1/` is a part of a released workspace. Never edit it.
#[test]
fn a_released_workspace_still_works_and_gains_lessons() {
    let folder = Folder::empty();
    for (file, text) in [
        ("Cargo.toml", include_str!("workspace-1/manifest.toml")),
        (PROGRESS, include_str!("workspace-1/progress.txt")),
        (
            "exercises/03_destinations.rs",
            include_str!("workspace-1/exercise.txt"),
        ),
        (
            "src/bin/03_destinations.rs",
            include_str!("workspace-1/main.txt"),
        ),
    ] {
        folder.write(file, text);
    }
    assert_says(&folder.run("check").out, "8 of 8 cases passed");
    assert_says(&folder.run("check").err, "lessons init .");
    assert_eq!(folder.run("init .").code, 0);
    assert_says(&folder.run("check").out, "exercises/04_naive.rs");
    assert_says(&folder.run("list").out, "done 3 destinations");
    assert_says(
        &folder.run("check 3 --challenge").out,
        "write `two_jumps_away`",
    );
}

#[test]
#[cfg(unix)]
fn a_pass_in_any_language_counts_but_one_chosen_case_does_not() {
    let folder = Folder::workspace();
    folder.write("right", output("run 1 --bare"));
    for (args, state) in [("check 1 --size 5", "todo"), ("check 1", "done")]
    {
        let mut command = lessons(args);
        command.current_dir(&folder.0).args([
            "--",
            "sh",
            "-c",
            "cat right",
        ]);
        assert_eq!(finish(&mut command).code, 0);
        assert_says(&folder.run("list").out, &format!("{state} 1 offsets"));
    }
}

#[test]
#[cfg(unix)]
fn watch_checks_on_each_save_and_moves_on() {
    let folder = Folder::workspace();
    let mut terminal = terminal::Terminal::open_in(
        folder.0.path(),
        "xterm",
        "watch",
        24,
        80,
    );
    terminal.expect("01_offsets.rs").expect("Waiting for you to save");
    terminal.send("h\n").expect("Hint 1");
    folder.write("exercises/01_offsets.rs", output("code 1"));
    terminal.expect("It passes!");
    assert!(terminal.screen().contains("1 of 1 case passed"));
    terminal
        .send(
            "
",
        )
        .expect("Checking your exercise, exercises/02_board.rs")
        .expect("Waiting for you to save");
    let errors = "pub fn a() -> u8 { first }
"
    .to_string()
        + &"pub fn b() { c }
"
        .repeat(9);
    folder.write("exercises/02_board.rs", &errors);
    terminal
        .send(
            "
",
        )
        .expect("The first error:")
        .expect("Waiting for you to save");
    assert!(terminal.screen().contains("The first error:"));
    assert_eq!(
        terminal.expect("Waiting for you to save").send("q\n").finish(),
        0
    );
}

#[test]
fn commands_that_record_at_once_lose_nothing() {
    let folder = Folder::workspace();
    std::thread::scope(|threads| {
        for lesson in 1..=9 {
            let folder = &folder;
            threads.spawn(move || folder.run(&format!("hint {lesson}")));
        }
    });
    assert_eq!(folder.read(PROGRESS).matches("hints=1").count(), 9);
}

#[test]
fn what_is_judged_is_always_the_file_as_it_stands() {
    let (solved, untouched) = (Folder::workspace(), Folder::workspace());
    let check = |folder: &Folder| {
        let shared = solved.path("shared");
        finish(
            lessons("check 1")
                .current_dir(&folder.0)
                .env("CARGO_TARGET_DIR", shared),
        )
        .code
    };
    solved.write("exercises/01_offsets.rs", output("code 1"));
    assert_eq!((check(&solved), check(&untouched)), (0, 1));
    solved.run("reset 1");
    assert_eq!(check(&solved), 1);
    fs::rename(
        solved.path("backups/01_offsets-1.rs"),
        solved.path("exercises/01_offsets.rs"),
    )
    .unwrap();
    assert_eq!(check(&solved), 0);
}

#[test]
fn a_missing_linker_is_not_the_learners_error() {
    let folder = Folder::workspace();
    let ran = finish(
        lessons("check 1")
            .current_dir(&folder.0)
            .env("RUSTFLAGS", "-Clinker=no-such-linker"),
    );
    assert_eq!(ran.code, 2);
    assert_says(&ran.err, "your code is not the reason");
}

#[test]
fn given_code_is_never_blamed() {
    let folder = Folder::workspace();
    for (lesson, file, line, cause) in [
        (4, "04_naive", "pick(&board, here, order)", "knight-not-moved"),
        (6, "06_backtracking", "board.unmark(here);", "not-unmarking"),
    ] {
        let instead =
            if lesson == 4 { "pick(&board, start, order)" } else { "" };
        let code =
            output(&format!("code {lesson}")).replacen(line, instead, 1);
        folder.write(&format!("exercises/{file}.rs"), &code);
        assert_says(
            &folder.run(&format!("check {lesson} --format json")).out,
            &format!("\"cause\": \"{cause}\""),
        );
    }
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_no_part_of_a_file() {
    for (command, file) in
        [("init", "src/bin/04_naive.rs"), ("book", "04-naive.html")]
    {
        let folder = Folder::empty();
        let script =
            format!("trap '' XFSZ; ulimit -f 8; '{BINARY}' {command} .");
        let cut = finish(
            assert_cmd::Command::new("sh")
                .args(["-c", &script])
                .current_dir(&folder.0),
        );
        assert_says(&cut.err, "cannot write");
        assert_eq!(folder.run(&format!("{command} .")).code, 0);
        let whole = Folder::empty();
        whole.run(&format!("{command} ."));
        for entry in
            fs::read_dir(whole.path(file).parent().unwrap()).unwrap()
        {
            let path = entry.unwrap().path();
            let name =
                path.strip_prefix(&whole.0).unwrap().to_str().unwrap();
            assert!(folder.read(name) == whole.read(name), "{name}");
        }
    }
}

#[test]
fn challenges_have_starters_and_count_apart() {
    let folder = Folder::workspace();
    for lesson in [2, 3, 4, 5, 6, 7, 9] {
        assert_says(
            &folder.run(&format!("check {lesson} --challenge")).out,
            "still a TODO",
        );
    }
    let file = "exercises/07_impossible_challenge.rs";
    let body = "against_tour(size, start).is_none().then(|| is_dark(size, start) == (size.area() % 2 == 1))";
    folder.write(file, folder.read(file).replace("todo!()", body));
    assert_eq!(folder.run("check 7 --challenge").code, 0);
    let list = folder.run("list").out;
    assert_says(&list, "todo 7 impossible");
    assert_says(&list, "6 todo, 7 done, 9 todo");
    assert_says(&folder.run("check 8 --challenge").err, "has no challenge");
}

#[test]
fn a_walk_that_ignores_its_strategy_fails() {
    let folder = Folder::workspace();
    let code = output("code 4").replace("pick(&board", "first_free(&board");
    folder.write("exercises/04_naive.rs", &code);
    let ran = folder.run("check 4");
    assert_eq!(ran.code, 1);
    assert_says(&ran.out, "walk must call pick");
}

/// Lesson 6 lists `extend`, and takes its figures from `Search`.
#[test]
fn extend_makes_the_placements_that_the_lesson_counts() {
    let (folder, main) =
        (Folder::workspace(), "src/bin/06_backtracking.rs");
    folder.write("exercises/06_backtracking.rs", output("code 6"));
    let marking = "self.visited += 1;";
    folder.write(
        main,
        folder
            .read(main)
            .replace(marking, &format!("{marking} eprint!(\"+\");")),
    );
    let report = folder.run("check 6 --case 3x4:d2 --format json").json();
    assert_eq!(report["cases"][0]["stderr"], "+".repeat(31));
}
