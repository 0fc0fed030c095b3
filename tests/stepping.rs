//! `lessons run` with a person at the keyboard.
#![cfg(unix)]

use crate::common::terminal::Terminal;
use crate::common::*;

#[test]
fn answer_right_answer_wrong_skip_go_back_and_quit() {
    let mut terminal = Terminal::open("run 3 --step 2", 100, 80);
    terminal.expect("for the corner, a1,").expect("to skip >");
    assert!(!terminal.screen().contains("The answer is"));
    terminal.send("lots\n").expect("Please type a number");
    terminal
        .send("8\n")
        .expect("Not quite. There are always 8 offsets")
        .expect("to skip >");
    assert!(!terminal.screen().contains("The answer is"));
    terminal
        .send("2.0\n")
        .expect("Right! The answer is 2.")
        .expect("to skip >");
    terminal.send("1\n").expect("Try once more").expect("to skip >");
    terminal
        .send("1\n")
        .expect("Not quite. The answer is 168.")
        .expect("quit >");

    terminal.send("b\n").expect("Step 2 of").expect("to skip >");
    terminal
        .send("\n")
        .expect("Skipped. The answer is 2.")
        .expect("to skip >");
    terminal.send("q\n").expect("add --step 2");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn a_square_off_the_board_spends_no_guess() {
    let mut terminal = Terminal::open("run 2 --step 4", 100, 80);
    terminal
        .expect("to skip >")
        .send("z9\n")
        .expect("Please type a name from a1 to h8");
    terminal
        .send("f3\n")
        .expect("go up from the bottom")
        .expect("to skip >");
    terminal.send("F6\n").expect("Right!");
}

#[test]
fn a_try_explains_a_wrong_square_and_takes_moves_back() {
    let mut terminal = Terminal::open("run 1", 24, 80);
    terminal.expect("to skip >");
    for (typed, reply) in [
        ("b2", "!x!"),
        ("b2", "a3 to b2 goes 1 row and 1 column"),
        ("e5", "off the board"),
        ("left", "not a square"),
        ("B1, d2", "Visit 3, d2"),
        ("u", "Visit 2, b1"),
        ("a3", "a3 was visit 1"),
        ("c3 d1 b2 d3 c1 a2", "4 squares to go. It was lost at visit 2,"),
        ("u", "Visit 7, c1"),
        ("a2", "Undo 7 moves"),
        ("undo", "Visit 7, c1"),
        ("2", "b1 was visit 2"),
        ("7 6", "on c1 already"),
        ("u u", "Visit 5, b2"),
        ("UUUUUUUUU", "Visit 1, a3"),
        ("u", "no pick to undo"),
    ] {
        terminal
            .send(&format!("{typed}\n"))
            .expect(reply)
            .expect("Enter to skip >");
    }
    terminal
        .send("\n")
        .expect("Skipped. Here it is worked: c2 a1")
        .expect("[12]");
}

#[test]
fn a_run_shows_the_code_the_board_and_the_stack_together() {
    let mut terminal =
        Terminal::open("run 6 --step 3 --lang python", 24, 80);
    while !terminal.prompt().ends_with("to skip >") {
        terminal.send("\n");
    }
    for (typed, line, words, top) in [
        ("s", "if extend(", "tries b1", "1 d2 b1 b3"),
        ("", "board.mark(", "for b1, marks it as visit 2", "2 b1 c3 a3"),
        ("n", "for to in", "dead end", "8 a2 -"),
        ("", "board.unmark(", "a2 unmarks it", "7 c1 b3"),
        ("p", "for to in", "dead end", "8 a2 -"),
        ("e", "if extend(", "the tour stays", "12 a2 -"),
    ] {
        let screen = terminal.send(&format!("{typed}\n")).prompt();
        for part in [
            "def extend",
            "return False",
            &format!("=> {line}"),
            words,
            top,
            "a b c d",
        ] {
            assert_says(&screen, part);
        }
        let drawn = screen.rsplit("def extend").next().unwrap();
        assert_says(drawn, "1 d2 ");
    }
    terminal.send("\n").expect("The line that people forget");
}

#[test]
fn the_course_is_done_more_than_read() {
    for lang in ["rust", "python"] {
        let (mut all, mut to_do) = (0, 0);
        for name in lesson_names() {
            let screens = take(&format!("{name} --lang {lang}"), &[]);
            let asks =
                |screen: &String| screen.ends_with("Enter to skip >");
            assert!(
                screens.split(asks).all(|idle| idle.len() <= 4),
                "{name}"
            );
            all += screens.len();
            to_do += screens.iter().filter(|screen| asks(screen)).count();
        }
        assert!(
            all <= 122 && to_do >= 40,
            "{to_do} things to do in {all} screens"
        );
    }
}

#[test]
fn going_further_is_offered_and_not_needed() {
    let home = tempfile::tempdir().unwrap();
    let open =
        |args| Terminal::open_in(home.path(), "xterm", args, 100, 80);
    open("run 8 --step 6")
        .expect("f: go further")
        .send("f\n")
        .expect("Going further")
        .send("q\n")
        .finish();
    open("")
        .expect("taken 8 growing")
        .expect("from lesson 9, step 1")
        .finish();
    open("run 8 --step 6").expect("quit >").send("\n").expect("Lesson 9");
}

#[test]
fn a_language_is_remembered_on_a_terminal_only() {
    let home = tempfile::tempdir().unwrap();
    let open =
        |args| Terminal::open_in(home.path(), "xterm", args, 100, 80);
    open("run 1 --step 6 --lang python")
        .expect("quit >")
        .send("\n")
        .expect("Lesson 2")
        .send("q\n")
        .finish();
    open("code 3").expect("def jump").finish();
    open("run 3 --step 2").expect("def jump").send("q\n").finish();
    let mut piped = lessons("code 3");
    piped.env("HOME", home.path()).env("XDG_STATE_HOME", home.path());
    assert_says(&finish(&mut piped).out, "pub fn jump");
    open("code 3 --lang rust").finish();
    open("code 3").expect("pub fn jump");
}

/// Takes a lesson at 80x24, giving these answers, and returns every screen.
fn take(name: &str, answers: &[&str]) -> Vec<String> {
    let mut terminal = Terminal::open(&format!("run {name}"), 24, 80);
    let (mut screens, mut answers) = (Vec::new(), answers.iter());
    loop {
        screens.push(terminal.prompt());
        let prompt = screens[screens.len() - 1]
            .rsplit("\n\n")
            .next()
            .unwrap()
            .to_string();
        if prompt.contains("start lesson")
            || prompt.contains("Enter: finish")
        {
            return screens;
        }
        let is_run = prompt.contains("step through");
        let asks = unwrapped(&prompt).contains("to skip") && !is_run;
        match asks.then(|| answers.next()).flatten() {
            Some(answer) if prompt.contains("Type squares") => {
                terminal.send(&format!("{answer}\n")).expect("Done!")
            }
            Some(answer) => {
                terminal.send(&format!("{answer}\n")).expect("Right!")
            }
            None => terminal.send("\n"),
        };
    }
}

#[test]
fn each_lesson_opens_on_a_board_and_splits_no_listing() {
    for name in lesson_names() {
        let screens = take(&name, &[]);
        let is_a_row = |line: &&str| {
            line.starts_with("  ") && line.split_whitespace().count() > 4
        };
        assert!(
            screens[0].starts_with("Lesson ")
                && screens[0].lines().filter(is_a_row).count() >= 3,
            "{}",
            screens[0]
        );

        let text = output(&format!("run {name}"));
        let text = text.split("Your turn").next().unwrap();
        let mut listings = Vec::new();
        for item in
            text.split("\n\n").filter(|part| part.contains("    pub "))
        {
            assert!(item.lines().count() < 20, "{item}");
            listings.push(&item[item.find("    ").unwrap()..]);
        }
        assert!(!listings.is_empty());
        for listing in listings {
            assert!(
                screens.iter().any(|screen| screen.contains(listing)),
                "{listing}"
            );
        }
    }
}

#[test]
fn each_prediction_and_try_takes_the_answer_that_a_pipe_shows() {
    let mut yes_or_no = Vec::new();
    for name in lesson_names() {
        let text = output(&format!("run {name}"));
        let answers = text.lines().filter_map(|line| {
            line.strip_prefix("Answer:  ").or(line.strip_prefix("Worked: "))
        });
        let answers: Vec<&str> = answers
            .map(|answer| answer.split(" (").next().unwrap())
            .collect();
        let screens = take(&name, &answers);
        for offer in
            text.lines().filter_map(|line| line.strip_prefix("Choose:  "))
        {
            assert!(answers.iter().any(|answer| offer.contains(answer)));
            assert!(
                unwrapped(&screens.concat())
                    .contains(&format!("Type {offer},"))
            );
        }
        assert!(
            text.matches("Choose:  ").count() <= 1,
            "{name} has two bets"
        );
        yes_or_no.extend(
            answers
                .iter()
                .filter(|a| ["yes", "no"].contains(a))
                .map(|a| *a == "yes"),
        );
    }
    assert!(yes_or_no.contains(&true) && yes_or_no.contains(&false));
}

#[test]
fn a_lesson_is_resumed_and_leads_on_to_the_next() {
    let home = tempfile::tempdir().unwrap();
    let open =
        |args| Terminal::open_in(home.path(), "xterm", args, 100, 80);
    open("run")
        .expect("Lesson 1")
        .expect("skip >")
        .send("\n")
        .expect("quit >")
        .send("\n")
        .expect("skip >")
        .send("q\n")
        .finish();
    open("run 3 --size 5").expect("skip >").send("q\n").finish();
    open("run").expect("Lesson 1").expect("Step 2 of").send("q\n").finish();
    open("run 1 --step 6")
        .expect("Enter: start lesson 2")
        .send("\n")
        .expect("Lesson 2")
        .expect("skip >")
        .send("q\n")
        .finish();
    open("")
        .expect("taken 1 offsets")
        .expect("from lesson 2, step 1")
        .finish();
    let piped = |args| {
        finish(
            lessons(args)
                .env("HOME", home.path())
                .env("XDG_STATE_HOME", home.path()),
        )
        .out
    };
    assert_eq!(
        (piped("run"), piped("list")),
        (output("run 1"), output("list"))
    );
}

/// `tests/bookmark-1*.txt` are as version 1 writes them. Never edit them.
#[test]
#[cfg(target_os = "linux")]
fn a_released_bookmark_is_followed_and_a_strange_one_is_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("knight-lessons/bookmark.txt");
    std::fs::create_dir(file.parent().unwrap()).unwrap();
    for (text, opening) in [
        (include_str!("bookmark-1.txt"), "Step 3 of 6 · A second way"),
        (include_str!("bookmark-1-python.txt"), "def is_jump"),
        ("lessons-bookmark 2\nat board 2\n", "Try it first"),
    ] {
        std::fs::write(&file, text).unwrap();
        Terminal::open_in(home.path(), "xterm", "run", 100, 80)
            .expect(opening)
            .send("q\n")
            .finish();
        assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
    }
    let mut terminal =
        Terminal::open_in(home.path(), "xterm", "run", 100, 80);
    let screen = unwrapped(&terminal.prompt());
    assert_eq!(screen.matches("Delete it to start a new one").count(), 1);
}

#[test]
fn end_of_input_and_ctrl_c_both_leave() {
    let mut terminal = Terminal::open("run 3", 100, 80);
    assert_eq!(terminal.expect("skip >").send("\x04").finish(), 0);
    let mut terminal = Terminal::open("run 3", 100, 80);
    assert_ne!(terminal.expect("skip >").send("\x03").finish(), 0);
}

#[test]
fn all_never_waits_and_wraps_to_a_narrow_terminal() {
    let mut terminal = Terminal::open("run 4 --all --step 3", 300, 40);
    assert_eq!(terminal.finish(), 0);
    assert!(terminal.wrote_escape_codes());
    snapshot!("naive_at_40_columns", terminal.screen());
}

#[test]
fn a_dumb_terminal_gets_no_colour() {
    let mut terminal = Terminal::open_in(
        &std::env::temp_dir(),
        "dumb",
        "run 1 --all",
        300,
        80,
    );
    assert_eq!(terminal.expect("Recap").finish(), 0);
    assert!(!terminal.wrote_escape_codes());
}
