//! `lessons play`.

use crate::common::*;

#[test]
fn piped_only_the_moves_reach_standard_output() {
    let ran = piped(
        "play --start b1",
        "\u{feff}b1\r\nC3\r\n\r\nc4\nb1\nz9\nwhat\nNd5\nundo\n4,4\ncounts\n",
    );
    assert_eq!((ran.code, ran.out.as_str()), (0, "b1\nc3\ne4\n"));
    for said in [
        "Line 4: Illegal: c3 to c4 goes 1 row and 0 columns",
        "Line 5: Illegal: b1 was visit 1",
        "Line 6: That is off the board",
        "Line 7: 'what' is not a square",
        "Took back d5",
        "f2 has 5",
        "lessons verify --size 8x8",
    ] {
        assert_says(&ran.err, said);
    }
}

#[test]
fn it_says_when_a_square_is_cut_off_and_when_the_knight_is_stuck() {
    let ran = piped("play --start b3", "d4\nc2\ne3\nundo\na1\n");
    assert_eq!(ran.err.matches("cut off a1").count(), 1);
    assert_says(&ran.err, "Visit 4, e3. That has cut off a1");
    assert_says(&ran.err, "a1. The knight is stuck, with 60 squares to go");
    assert_says(
        &piped("play --start b3", "d4\nc2\ne3\nhint\n").err,
        "no tour can be finished",
    );
    assert_says(
        &piped("play --size 5 --start b1", "").err,
        "no tour from b1",
    );
}

#[test]
fn a_game_from_another_start_is_pointed_to_the_option() {
    assert_says(
        &piped("play", "c3\n").err,
        "To start there, use --start c3",
    );
}

#[test]
fn it_knows_a_closed_tour() {
    let moves = output("tour --size 6 --closed --format moves");
    let ran = piped("play --size 6", &moves);
    assert_eq!(ran.out, moves);
    assert_says(&ran.err, "complete, and closed");
}

#[test]
fn following_the_hints_makes_a_tour_where_the_rule_alone_fails() {
    let mut moves = String::new();
    for _ in 1..24 {
        let said =
            piped("play --size 3x8 --start d3", &format!("{moves}hint\n"))
                .err;
        moves +=
            &format!("{}\n", &said.rsplit("Hint: ").next().unwrap()[..2]);
    }
    assert_says(
        &piped("play --size 3x8 --start d3", &moves).err,
        "The tour is complete",
    );
}

#[test]
#[cfg(unix)]
fn a_whole_5x5_tour_by_hand_with_an_undo_on_the_way() {
    use crate::common::terminal::*;

    let mut terminal = Terminal::open("play --size 5", 24, 80);
    terminal.expect("The knight is on a1").send("#").expect("(+5)");
    terminal.send(UP).send("\r").expect("Illegal: a1 to a2");
    terminal
        .send(UP)
        .send(RIGHT)
        .expect("Cursor on b3")
        .send("\r")
        .expect("Visit 2, b3");
    terminal
        .send("undo\r")
        .expect("Took back b3")
        .send("hint\r")
        .expect("Hint: b3");
    terminal
        .send("\r")
        .expect("Visit 2, b3")
        .send("\x7f")
        .expect("Took back b3");
    terminal
        .send("\t\r")
        .expect("Visit 2, b3")
        .send("\x7f")
        .expect("Took back b3");

    let tour = output("tour --size 5 --format moves");
    for (visit, name) in (1..).zip(tour.lines()).skip(1) {
        terminal
            .send(&format!("{name}\r"))
            .expect(&format!("Visit {visit}, {name}"));
    }
    assert_eq!(
        terminal.expect("The tour is complete!").send("q").finish(),
        0
    );
    assert_eq!(unwrapped(&terminal.screen()), unwrapped(&tour));
    assert_eq!(piped("verify", &terminal.screen()).code, 0);
}

#[test]
#[cfg(unix)]
fn by_lines_a_first_q_quits_at_once() {
    let mut terminal =
        terminal::Terminal::open_in("/".as_ref(), "dumb", "play", 24, 80);
    assert_eq!(
        terminal
            .expect("Type a square")
            .send("q\n")
            .expect("Unfinished")
            .finish(),
        0
    );
}

#[test]
fn moves_saved_as_utf16_are_read() {
    let units = || "\u{feff}b3\r\nc5\r\nd7".encode_utf16();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = units().flat_map(order).collect();
        assert_eq!(
            finish(lessons("play").write_stdin(bytes)).out,
            "a1\nb3\nc5\nd7\n"
        );
    }
}
