mod by_keys;

use std::io::{self, BufRead, IsTerminal, Read};

use anyhow::Result;

use super::Status;
use super::options::BoardOptions;
use crate::course::MAX_SQUARES;
use crate::game::{Game, Request, request};
use crate::setup::{CHESSBOARD, Setup};
use crate::terminal::Console;

/// No square's name is anywhere near this long.
const LONGEST_LINE: u64 = 200;

const EXAMPLES: &str = "\
Examples:
  lessons play --size 5
  lessons play --start b1 < moves.txt | lessons verify --size 8";

/// Move the knight by hand. On leaving, it prints your moves
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    board: BoardOptions,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let Setup { size, start, .. } =
        args.board.asked().setup(CHESSBOARD, "a1", MAX_SQUARES)?;
    let mut game = Game::new(size, start);
    let is_full_screen = console.can_fill_screen();
    let played = if is_full_screen {
        by_keys::play(&mut game, console)
    } else {
        by_lines(&mut game, console)
    };

    // Even after an error, the moves are the player's to keep.
    let names: Vec<String> =
        game.path.iter().map(|&at| size.name(at)).collect();
    let moves = if is_full_screen {
        textwrap::fill(&names.join(" "), console.look().width)
    } else {
        names.join("\n")
    };
    console.write(&(moves + "\n"))?;
    played?;
    Ok(Status::Done)
}

/// One square or word a line. All but the moves goes to standard error.
fn by_lines(game: &mut Game, console: &Console) -> Result<()> {
    console.warn(&game.opening());
    if io::stdin().is_terminal() {
        console.warn("Type a square, or undo, hint, counts or quit.");
    }
    let mut input = io::stdin().lock();
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    for number in 1.. {
        let mut bytes = Vec::new();
        let length = input
            .by_ref()
            .take(LONGEST_LINE)
            .read_until(b'\n', &mut bytes)?;
        anyhow::ensure!(
            (length as u64) < LONGEST_LINE,
            "line {number} is too long. Give one square a line, such as c3."
        );
        let mut line = String::with_capacity(4 * LONGEST_LINE as usize);
        _ = decoder.decode_to_string(&bytes, &mut line, false);
        if length == 0 || request(line.trim()) == Some(Request::Quit) {
            break;
        }
        match game.reply(line.trim()) {
            Ok(Some(said)) => console.warn(&said),
            Ok(None) => {}
            Err(why) => console.warn(&format!("Line {number}: {why}")),
        }
    }
    if game.path.len() < game.size().area() {
        let size = game.size();
        console.warn(&format!(
            "Unfinished. To check it: lessons verify --size {size}"
        ));
    }
    Ok(())
}
