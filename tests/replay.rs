//! `lessons run N --replay`.

use crate::common::*;

#[test]
fn piped_it_tells_the_moves_in_words() {
    let naive = output("run 4 --replay");
    assert_eq!(naive.lines().count(), 54);
    assert!(
        naive.starts_with("Visit 1, b1. On to c3: jump 0 is the first")
    );
    assert_says(
        naive.lines().last().unwrap(),
        "a5. A dead end, with 10 squares to go",
    );

    let search = output("run 6 --replay");
    let count = |start| {
        search.lines().filter(|line| line.starts_with(start)).count()
    };
    assert_eq!((count("Visit"), count("Rewind")), (110, 110 - 64));
    assert!(search.ends_with("A tour, after 110 placements.\n"));

    assert_eq!(
        output("run 8 --replay").matches("Splice in the detour").count(),
        8
    );

    let mut transcript = String::new();
    for args in [
        "5 --size 3x4 --start a1",
        "6 --size 3 --start a1",
        "6 --budget 2",
        "8 --size 4x9 --start a1",
        "8 --size 5 --start b1",
        "4 --size 1",
    ] {
        transcript += &format!(
            "$ lessons run {args} --replay\n{}",
            output(&format!("run {args} --replay"))
        );
    }
    snapshot!("replays", transcript);
}

#[test]
fn a_detour_is_spelt_in_the_order_of_the_finished_tour() {
    let tour = output("tour --size 13 --start g7 --format moves");
    let place =
        |name: &str| tour.lines().position(|line| line == name).unwrap();
    let replay = output("run 8 --replay");
    let detours = replay
        .lines()
        .filter_map(|line| line.strip_prefix("Splice in the detour "));
    for route in detours.flat_map(|all| {
        all.trim_end_matches('.').split(", and its mirror ")
    }) {
        assert!(route.split(' ').map(place).is_sorted(), "{route}");
    }
}

#[test]
fn the_plain_search_is_replayed_beside_its_stack() {
    let args = "run 6 --replay --plain --size 3x4 --start d2";
    assert!(output(args).ends_with("A tour, after 31 placements.\n"));
    #[cfg(unix)]
    terminal::Terminal::open(args, 24, 80)
        .expect("Not yet tried")
        .send(terminal::RIGHT)
        .expect("2 b1 c3 a3")
        .expect("=> board.mark(here);")
        .send(&terminal::RIGHT.repeat(6))
        .expect("Frame 8 ")
        .expect("8 a2 -")
        .expect("1 d2 b3");
}

#[test]
fn a_lesson_with_no_moves_names_those_that_have() {
    let ran = run("run 2 --replay");
    assert_eq!(ran.code, 2);
    assert_says(&ran.err, "lessons 4, 5, 6 and 8");
}

#[cfg(unix)]
mod on_screen {
    use crate::common::terminal::*;

    #[test]
    fn it_steps_both_ways_and_jumps_to_either_end() {
        let mut terminal = Terminal::open("run 5 --replay", 24, 80);
        terminal
            .expect("Frame 1 ")
            .expect("a3 has the lowest onward count, 3")
            .expect("q: quit");
        let first = terminal.screen();
        assert!(first.contains("<+3>") && first.contains("(+7)"));
        terminal
            .send(RIGHT)
            .expect("Frame 2 ")
            .send(RIGHT)
            .expect("Visit 3, b5");
        terminal
            .send(LEFT)
            .expect("Visit 2, a3")
            .send(LEFT)
            .expect("Frame 1 ")
            .expect("q: quit");
        assert_eq!(terminal.screen(), first);
        terminal
            .send(END)
            .expect("The tour is complete")
            .expect("Frame 64 of 64");
        terminal
            .send(LEFT)
            .expect("Frame 63 of 64")
            .send(HOME)
            .expect("Frame 1 of 64");
    }

    #[test]
    fn it_plays_pauses_and_changes_speed() {
        let mut terminal = Terminal::open("run 8 --replay", 30, 80);
        terminal.expect("paused · 2 a second").send(" ").expect("playing");
        terminal
            .send(" ")
            .expect("paused")
            .send("++++")
            .expect("100 a second");
        terminal.send(" ").expect("Frame 42 of 42 · paused");
        terminal.send(LEFT).expect("Splice in the detour");
    }

    #[test]
    fn a_search_of_millions_can_be_entered_from_its_far_end() {
        let mut terminal =
            Terminal::open("run 6 --size 5 --start b1 --replay", 24, 80);
        terminal
            .expect("Frame 1 ")
            .send(END)
            .expect("in 1,829,421 placements");
        terminal
            .send(LEFT)
            .expect("Rewind the start")
            .send(LEFT)
            .expect("back to b1");
    }

    #[test]
    fn a_small_window_scrolls_or_says_so() {
        let mut terminal =
            Terminal::open("run 5 --size 20 --replay", 20, 50);
        terminal.expect("of the 20x20 board").expect("[1]");
        terminal.send(END).expect("[400]").expect("q: quit");
        Terminal::open("run 5 --replay", 6, 80)
            .expect("The window is too small");
    }

    #[test]
    fn the_terminal_is_restored_however_a_view_is_left() {
        use rustix::process::{Pid, Signal, kill_process};

        for args in ["run 4 --replay", "play"] {
            for keys in [Some("q"), Some("\x03"), None] {
                let mut terminal = Terminal::open(args, 24, 80);
                terminal.expect("quit");
                assert_eq!(terminal.modes(), [true; 3], "{args}");
                match keys {
                    Some(keys) => _ = terminal.send(keys),
                    None => {
                        let pid =
                            terminal.child.process_id().unwrap() as i32;
                        kill_process(
                            Pid::from_raw(pid).unwrap(),
                            Signal::TERM,
                        )
                        .unwrap();
                    }
                }
                assert_eq!(terminal.finish() == 0, keys.is_some());
                assert_eq!(terminal.modes(), [false; 3], "{args} {keys:?}");
            }
        }
    }
}
