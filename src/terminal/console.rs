//! Standard output and standard error, and what they are able to show.

use std::env;
use std::io::{self, BufRead, IsTerminal, Write};

use serde_json::Value;
use terminal_size::{Height, Width, terminal_size_of};

use super::ink::printable;
use super::{Ink, Line, Look, page, prose};
use crate::page::{Block, Tone};

const NARROWEST: usize = 20;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum ColorChoice {
    Auto,
    Always,
    Never,
}

pub struct Console {
    colour: bool,
    ascii: bool,
}

impl Console {
    pub fn new(choice: ColorChoice, ascii: bool) -> Console {
        let colour = match choice {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                anstream::AutoStream::choice(&io::stdout())
                    != anstream::ColorChoice::Never
            }
        };
        // `colored` would decide for itself, and it overlooks TERM=dumb.
        colored::control::set_override(true);
        #[cfg(windows)]
        let _ = colored::control::set_virtual_terminal(true);
        Console { colour, ascii }
    }

    /// Asked afresh each time, because windows get resized.
    pub fn look(&self) -> Look {
        let width = match terminal_size_of(io::stdout()) {
            Some((Width(width), _)) => usize::from(width).max(NARROWEST),
            None => Look::PLAIN.width,
        };
        Look { width, colour: self.colour, ascii: self.ascii }
    }

    pub fn height(&self) -> usize {
        let size = terminal_size_of(io::stdout());
        size.map_or(usize::MAX, |(_, Height(height))| height.into())
    }

    pub fn is_terminal(&self) -> bool {
        io::stdout().is_terminal()
    }

    pub fn is_interactive(&self) -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    pub fn can_fill_screen(&self) -> bool {
        self.is_interactive() && !is_dumb()
    }

    pub fn print(&self, lines: &[Line]) -> io::Result<()> {
        self.write(&self.look().paint(lines))
    }

    pub fn show(&self, blocks: &[Block]) -> io::Result<()> {
        self.print(&page::blocks(blocks, self.look()))
    }

    /// A typed line, trimmed and in lower case, or `None` at the end of input.
    pub fn ask(&self, prompt: &str) -> io::Result<Option<String>> {
        let look = self.look();
        let prompt = prose::say(
            Line::BLANK,
            &format!("{prompt} >"),
            Ink::FAINT,
            look,
        );
        self.write(&format!("{} ", look.paint(&prompt).trim_end()))?;
        let mut typed = Vec::new();
        if io::stdin().lock().read_until(b'\n', &mut typed)? == 0 {
            return self.print(&[Line::BLANK]).map(|()| None);
        }
        Ok(Some(String::from_utf8_lossy(&typed).trim().to_lowercase()))
    }

    pub fn say(&self, message: &str) -> io::Result<()> {
        self.show(&[Tone::Plain.say("", message)])
    }

    /// ASCII only, so that a program's output can bring no control code.
    pub fn json(&self, value: &Value) -> io::Result<()> {
        let escape = |unit: u16| match u8::try_from(unit) {
            Ok(byte @ (b' '..=b'~' | b'\n')) => {
                char::from(byte).to_string()
            }
            _ => format!("\\u{unit:04x}"),
        };
        let text = format!("{value:#}\n");
        self.write(&text.encode_utf16().map(escape).collect::<String>())
    }

    /// A closed pipe is no error here: the exit code must keep its verdict.
    pub fn write(&self, text: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                Ok(())
            }
            result => result,
        }
    }

    /// A note or an error. It is wrapped only for a person to read.
    pub fn warn(&self, message: &str) {
        let message = printable(message, self.ascii);
        match terminal_size_of(io::stderr()) {
            Some((Width(width), _)) => {
                let width = usize::from(width).min(Look::PLAIN.width);
                let options =
                    textwrap::Options::new(width).break_words(false);
                tell(&textwrap::fill(&message, options));
            }
            None => tell(&message),
        }
    }
}

/// Writes to standard error. If that fails, there is nowhere left to say so.
pub fn tell(message: &str) {
    for line in message.lines() {
        let _ = writeln!(io::stderr(), "{}", printable(line, false));
    }
}

fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}
