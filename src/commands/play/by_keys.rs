//! The game on the whole screen.

use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyCode;

use crate::game::{Game, Request, request};
use crate::lessons::board::Square;
use crate::lessons::destinations::jump;
use crate::lessons::offsets::Offset;
use crate::page::Scene;
use crate::terminal::Console;
use crate::terminal::screen::{Screen, View};
use crate::words::notation::file_column;

const LONGEST_NAME: usize = 16;
const KEYS: &str = "To move, pick a square with the arrows or Tab, \
    or type its name; \
    then Enter. Backspace: undo, #: counts, ?: hint, q or Esc: quit";
const KEYS_AT_THE_END: &str = "Backspace: undo, q or Esc: quit";

struct Controls {
    cursor: Square,
    typed: String,
    shows_counts: bool,
    words: String,
}

pub fn play(game: &mut Game, console: &Console) -> Result<()> {
    let screen = Screen::open(console)?;
    let title = &format!("Knight's Tour · {}", game.size());
    let mut controls = Controls {
        cursor: game.here(),
        typed: String::new(),
        shows_counts: false,
        words: game.opening(),
    };
    loop {
        let Controls { cursor, typed, shows_counts, words } = &controls;
        let scene =
            &Scene::new(game.diagram(Some(*cursor), *shows_counts), words);
        let status = &if typed.is_empty() {
            format!("Cursor on {}", game.size().name(*cursor))
        } else {
            format!("Jump to: {typed}_")
        };
        let keys =
            if game.choices().is_empty() { KEYS_AT_THE_END } else { KEYS };
        screen.show(&View { title, scene, listing: None, status, keys })?;
        let Some(key) = screen.key(Duration::from_secs(3600))? else {
            continue;
        };
        match controls.press(key, game) {
            Some(Request::Quit) => return Ok(()),
            Some(Request::Undo) => {
                (controls.words, controls.cursor) =
                    (game.undo(), game.here())
            }
            Some(Request::Hint) => {
                let (words, square) = game.hint();
                controls.words = words;
                controls.cursor = square.unwrap_or(controls.cursor);
            }
            Some(Request::Counts) => controls.shows_counts ^= true,
            None => {}
        }
    }
}

impl Controls {
    fn press(&mut self, key: KeyCode, game: &mut Game) -> Option<Request> {
        match key {
            KeyCode::Esc => return Some(Request::Quit),
            KeyCode::Up => self.nudge(game, -1, 0),
            KeyCode::Down => self.nudge(game, 1, 0),
            KeyCode::Left => self.nudge(game, 0, -1),
            KeyCode::Right => self.nudge(game, 0, 1),
            KeyCode::Tab => {
                let choices = game.choices();
                let after = choices
                    .iter()
                    .skip_while(|&&to| to != self.cursor)
                    .nth(1);
                self.cursor =
                    *after.or(choices.first()).unwrap_or(&self.cursor);
            }
            KeyCode::Backspace => {
                return self.typed.pop().is_none().then_some(Request::Undo);
            }
            KeyCode::Enter | KeyCode::Char(' ') => return self.enter(game),
            KeyCode::Char(sign @ ('?' | '#')) => {
                return request(&sign.to_string());
            }
            // On a wide board, q may be the start of a square's name.
            KeyCode::Char('q')
                if self.typed.is_empty()
                    && file_column("q") >= Some(game.size().cols) =>
            {
                return Some(Request::Quit);
            }
            KeyCode::Char(letter) if self.typed.len() < LONGEST_NAME => {
                self.typed.push(letter)
            }
            _ => {}
        }
        None
    }

    fn nudge(&mut self, game: &Game, rows: i32, cols: i32) {
        let to = jump(self.cursor, Offset { rows, cols });
        if game.size().contains(to) {
            self.cursor = to;
        }
        self.typed.clear();
    }

    fn enter(&mut self, game: &mut Game) -> Option<Request> {
        let typed = std::mem::take(&mut self.typed);
        if let Some(asked) = request(&typed) {
            return Some(asked);
        }
        let moved = if typed.is_empty() {
            game.jump_to(self.cursor)
        } else {
            game.jump_to_named(&typed)
        };
        if moved.is_ok() {
            self.cursor = game.here();
        }
        self.words = moved.unwrap_or_else(|why| why);
        None
    }
}
