//! A full-screen view that reads single keys, and always puts the terminal
//! back: on return, on a panic and on a signal.

use std::cell::Cell;
use std::io::{self, Write};
use std::time::Duration;

use crossterm::cursor::{self, MoveTo};
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{
    self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};

use super::prose::{paragraph, say};
use super::{Console, Ink, Line, scene};
use crate::page::{Listing, Scene};
use crate::system::signals::{self, Undo};

const TOO_SMALL: &str = "The window is too small. Enlarge it (80x24 is \
    plenty), or press Esc.";
const NARROWEST: usize = 24;

pub struct Screen<'a> {
    console: &'a Console,
    restore: Undo,
    /// While the view does not fit, keys must not act on it unseen.
    is_hidden: Cell<bool>,
    /// Of the scenes so far, so that the lines under them do not hop.
    tallest: Cell<usize>,
}

pub struct View<'a> {
    pub title: &'a str,
    pub scene: &'a Scene,
    pub listing: Option<&'a Listing>,
    pub status: &'a str,
    pub keys: &'a str,
}

impl Screen<'_> {
    pub fn open(console: &Console) -> io::Result<Screen<'_>> {
        let ((), restore) = signals::undoable(|| {
            terminal::enable_raw_mode()?;
            Ok(((), Box::new(restore)))
        })?;
        // A panic's message would vanish with the alternate screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            signals::undo_now();
            report(panic);
        }));
        restore.while_pending(|| {
            execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)
        })?;
        Ok(Screen {
            console,
            restore,
            is_hidden: Cell::new(false),
            tallest: Cell::new(0),
        })
    }

    pub fn show(&self, view: &View) -> io::Result<()> {
        let look = self.console.look();
        let mut frame = Vec::new();
        for (row, line) in
            (0..).zip(self.lay_out(view).iter().take(self.console.height()))
        {
            queue!(frame, MoveTo(0, row), Clear(ClearType::CurrentLine))?;
            frame.write_all(line.paint(look).as_bytes())?;
        }
        queue!(frame, Clear(ClearType::FromCursorDown))?;
        self.restore.while_pending(|| {
            let mut out = io::stdout().lock();
            out.write_all(&frame).and_then(|()| out.flush())
        })
    }

    /// `None` if the time ran out or the window changed. Ctrl-C and Ctrl-D
    /// come as Escape, which always leaves.
    pub fn key(&self, wait: Duration) -> io::Result<Option<KeyCode>> {
        if !event::poll(wait)? {
            return Ok(None);
        }
        let Event::Key(key) = event::read()? else { return Ok(None) };
        // On Windows, AltGr comes as Ctrl and Alt together.
        let is_control = key.modifiers.contains(KeyModifiers::CONTROL)
            && !key.modifiers.contains(KeyModifiers::ALT);
        Ok((key.kind != KeyEventKind::Release).then_some(match key.code {
            KeyCode::Char('c' | 'd') if is_control => KeyCode::Esc,
            KeyCode::Char('j') if is_control => KeyCode::Enter,
            KeyCode::Char('h') if is_control => KeyCode::Backspace,
            _ if is_control => KeyCode::Null,
            code @ (KeyCode::Esc | KeyCode::Char('q')) => code,
            _ if self.is_hidden.get() => KeyCode::Null,
            code => code,
        }))
    }

    fn lay_out(&self, view: &View) -> Vec<Line> {
        let look = self.console.look();
        let above = say(Line::BLANK, view.title, Ink::ACCENT.bold(), look);
        let mut below = say(Line::BLANK, view.status, Ink::STRONG, look);
        below.extend(say(Line::BLANK, view.keys, Ink::FAINT, look));
        let room =
            self.console.height().saturating_sub(above.len() + below.len());
        let code = view.listing.map(|listing| (listing, usize::MAX));
        let drawn = scene::draw(view.scene, code, look, room)
            .filter(|_| look.width >= NARROWEST);
        self.is_hidden.set(drawn.is_none());
        let Some(mut drawn) = drawn else {
            return paragraph(TOO_SMALL, look);
        };
        self.tallest.set(self.tallest.get().max(drawn.len() + 1).min(room));
        drawn.resize(self.tallest.get(), Line::BLANK);
        [above, drawn, below].concat()
    }
}

fn restore() {
    let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}
