//! Plays a replay: on the whole screen, or as lines of words.

use std::io::{self, BufWriter, Write};
use std::time::Duration;

use crossterm::event::KeyCode;

use super::Console;
use super::ink::printable;
use super::screen::{Screen, View};
use super::timeline::Timeline;
use crate::replay::Replay;
use crate::words::number;

/// Frames a second.
const SPEEDS: [u64; 9] = [1, 2, 4, 8, 20, 100, 1_000, 20_000, 500_000];
const USUAL_SPEED: usize = 1;
const MOST_DRAWS_A_SECOND: u64 = 20;
const IDLE: Duration = Duration::from_secs(3600);
const KEYS: &str =
    "Left/Right: step  Home/End: ends  Space: play  +/-: speed  q: quit";

/// As far as the frame `last`, or else to the end.
pub fn recite(
    mut replay: Box<dyn Replay>,
    last: Option<u64>,
    console: &Console,
) -> io::Result<()> {
    let (mut out, ascii) =
        (BufWriter::new(io::stdout().lock()), console.look().ascii);
    for frame in 0.. {
        writeln!(out, "{}", printable(&replay.words(), ascii))?;
        if last == Some(frame) || !replay.advance() {
            break;
        }
    }
    out.flush()
}

pub fn play(
    title: &str,
    mut timeline: Timeline,
    console: &Console,
) -> io::Result<()> {
    let screen = Screen::open(console)?;
    let (mut is_playing, mut speed) = (false, USUAL_SPEED);
    let (mut target, wrong) = (0, timeline.now().wrong_frame());
    loop {
        // A long way is covered in stages, so that keys work meanwhile.
        let has_arrived = timeline.approach(target);
        if has_arrived {
            target = timeline.position();
            is_playing &= !timeline.is_at_end();
        }
        let mut status =
            status(&timeline, has_arrived, is_playing, SPEEDS[speed]);
        if wrong.is_some() {
            status += " · w: first wrong step";
        }
        let (scene, listing) =
            (&timeline.now().scene(), timeline.now().listing());
        screen.show(&View {
            title,
            scene,
            listing,
            status: &status,
            keys: KEYS,
        })?;

        let draws = SPEEDS[speed].min(MOST_DRAWS_A_SECOND);
        let wait = match (has_arrived, is_playing) {
            (false, _) => Duration::ZERO,
            (true, true) => Duration::from_millis(1000 / draws),
            (true, false) => IDLE,
        };
        let here = timeline.position();
        let from = if target == u64::MAX { here } else { target };
        match screen.key(wait)? {
            None if is_playing && has_arrived => {
                target = here + SPEEDS[speed] / draws
            }
            Some(KeyCode::Esc | KeyCode::Char('q' | 'Q')) => return Ok(()),
            Some(KeyCode::Right | KeyCode::Enter | KeyCode::Char('l')) => {
                (target, is_playing) = (from + 1, false)
            }
            Some(KeyCode::Left | KeyCode::Char('h' | 'b')) => {
                (target, is_playing) = (from.saturating_sub(1), false)
            }
            Some(KeyCode::Home | KeyCode::Char('g')) => {
                (target, is_playing) = (0, false)
            }
            Some(KeyCode::End | KeyCode::Char('G')) => {
                (target, is_playing) = (u64::MAX, false)
            }
            Some(KeyCode::Char('w' | 'W')) => {
                (target, is_playing) = (wrong.unwrap_or(here), false)
            }
            Some(KeyCode::Char(' ')) => {
                is_playing = !is_playing;
                target = if timeline.is_at_end() { 0 } else { here };
            }
            Some(KeyCode::Up | KeyCode::Char('+' | '=')) => {
                speed = (speed + 1).min(SPEEDS.len() - 1)
            }
            Some(KeyCode::Down | KeyCode::Char('-')) => {
                speed = speed.saturating_sub(1)
            }
            _ => {}
        }
    }
}

fn status(
    timeline: &Timeline,
    has_arrived: bool,
    is_playing: bool,
    speed: u64,
) -> String {
    let frame = number(timeline.position() + 1);
    let total = timeline
        .last()
        .map_or(String::new(), |last| format!(" of {}", number(last + 1)));
    let state = match (has_arrived, is_playing) {
        (_, true) => "playing",
        (false, _) => "seeking",
        (true, false) => "paused",
    };
    format!("Frame {frame}{total} · {state} · {} a second", number(speed))
}
