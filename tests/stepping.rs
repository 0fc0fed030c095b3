//! `lessons run` with a person at the keyboard.
#![cfg(unix)]

mod common;

use common::terminal::Terminal;
use common::*;

#[test]
fn answer_right_answer_wrong_skip_go_back_and_quit() {
    let mut terminal = Terminal::open("run 3", 100, 80);
    terminal.expect("from the corner, a1?").expect("to skip >");
    assert!(!terminal.screen().contains("The answer is"));
    terminal
        .send("two\n")
        .expect("Right! The answer is 2.")
        .expect("quit >");
    assert!(!terminal.screen().contains("Step 2"));

    terminal.send("\n").expect("Step 2 of").expect("quit >");
    terminal.send("b\n").expect("Step 1 of").expect("to skip >");
    terminal.send("lots\n").expect("Please type a number");
    terminal
        .send("8\n")
        .expect("Not quite. There are always 8 offsets")
        .expect("quit >");

    terminal.send("b\n").expect("to skip >");
    terminal
        .send("\n")
        .expect("Skipped. The answer is 2.")
        .expect("quit >");
    terminal.send("q\n").expect("add --step 1");
    assert_eq!(terminal.finish(), 0);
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
        match unwrapped(&prompt)
            .contains("to skip")
            .then(|| answers.next())
            .flatten()
        {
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
        let mut listings = Vec::new();
        for item in
            text.split("\n\n").filter(|part| part.contains("    pub "))
        {
            assert!(item.lines().count() < 20, "{item}");
            listings.push(item);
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
fn each_prediction_takes_the_words_that_it_offers() {
    let mut yes_or_no = Vec::new();
    for name in lesson_names() {
        let text = output(&format!("run {name}"));
        let answers =
            text.lines().filter_map(|line| line.strip_prefix("Answer:  "));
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

/// `tests/bookmark-1.txt` is as version 1 writes it. Never edit it.
#[test]
#[cfg(target_os = "linux")]
fn a_released_bookmark_is_followed_and_a_strange_one_is_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("knight-lessons/bookmark.txt");
    std::fs::create_dir(file.parent().unwrap()).unwrap();
    for (text, opening) in [
        (include_str!("bookmark-1.txt"), "Step 3 of 6 · A second way"),
        ("lessons-bookmark 2\nat board 2\n", "Try it first"),
    ] {
        std::fs::write(&file, text).unwrap();
        Terminal::open_in(home.path(), "xterm", "run", 100, 80)
            .expect(opening)
            .send("q\n")
            .finish();
        assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
    }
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
