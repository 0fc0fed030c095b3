//! The binary in a real pseudo-terminal, with a model of its screen.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};

use super::{BINARY, COLOUR_VARIABLES, screen_model, unwrapped};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub const UP: &str = "\x1b[A";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const HOME: &str = "\x1b[H";
pub const END: &str = "\x1b[F";

pub struct Terminal {
    pub model: vt100::Parser,
    pub child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    /// Output since the last keys were sent.
    fresh: Vec<u8>,
    folder: Option<tempfile::TempDir>,
}

impl Terminal {
    pub fn open(args: &str, rows: u16, cols: u16) -> Terminal {
        let folder = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::open_in(
            folder.path(),
            "xterm-256color",
            args,
            rows,
            cols,
        );
        terminal.folder = Some(folder);
        terminal
    }

    pub fn open_in(
        folder: &Path,
        term: &str,
        args: &str,
        rows: u16,
        cols: u16,
    ) -> Terminal {
        let mut command = CommandBuilder::new(BINARY);
        command.args(args.split_whitespace());
        Terminal::start(command, folder, term, rows, cols)
    }

    pub fn shell(
        folder: &Path,
        script: &str,
        rows: u16,
        cols: u16,
    ) -> Terminal {
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script]);
        Terminal::start(command, folder, "xterm", rows, cols)
    }

    fn start(
        mut command: CommandBuilder,
        folder: &Path,
        term: &str,
        rows: u16,
        cols: u16,
    ) -> Terminal {
        let size = PtySize { rows, cols, ..PtySize::default() };
        let pty = portable_pty::native_pty_system().openpty(size).unwrap();
        command.cwd(folder);
        for name in COLOUR_VARIABLES {
            command.env_remove(name);
        }
        // The bookmark goes in the folder, and never in the real place.
        let home = std::path::PathBuf::from(
            std::env::var_os("HOME").unwrap_or_default(),
        );
        for (name, usual) in
            [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")]
        {
            command.env(
                name,
                std::env::var_os(name).unwrap_or(home.join(usual).into()),
            );
        }
        command.env("HOME", folder);
        command.env("XDG_STATE_HOME", folder);
        command.env("TERM", term);
        command.env_remove("CARGO_TARGET_DIR");
        let child = pty.slave.spawn_command(command).unwrap();

        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        Terminal {
            model: screen_model(rows, cols),
            child,
            keyboard: pty.master.take_writer().unwrap(),
            master: pty.master,
            output,
            fresh: Vec::new(),
            folder: None,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Terminal {
        self.fresh.clear();
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Waits until the text has been written since the last keys.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Terminal {
        while !self.fresh_text().contains(text) {
            assert!(self.receive(), "no {text:?} in:\n{}", self.screen());
        }
        self
    }

    /// Waits for a prompt, and gives the screen.
    pub fn prompt(&mut self) -> String {
        while !(self.fresh.ends_with(b" ") && self.screen().ends_with(" >"))
        {
            assert!(self.receive(), "no prompt in:\n{}", self.screen());
        }
        self.screen()
    }

    pub fn screen(&self) -> String {
        let screen = self.model.screen();
        let rows = screen.rows(0, screen.size().1.get());
        let rows: Vec<_> =
            rows.map(|row| row.trim_end().to_string()).collect();
        rows.join("\n").trim_end().to_string()
    }

    /// Reads to the end, and gives the exit code.
    pub fn finish(&mut self) -> u32 {
        while self.receive() {}
        // A program that is still waiting for input has failed the test.
        for _ in 0..500 {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status.exit_code();
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("still running:\n{}", self.screen());
    }

    /// Whether the alternate screen, a hidden cursor and raw keys are on.
    pub fn modes(&self) -> [bool; 3] {
        let screen = self.model.screen();
        let flags =
            format!("{:?}", self.master.get_termios().unwrap().local_flags);
        [
            screen.alternate_screen(),
            screen.hide_cursor(),
            !flags.contains("ICANON"),
        ]
    }

    pub fn wrote_escape_codes(&self) -> bool {
        self.fresh.contains(&0x1b)
    }

    fn fresh_text(&self) -> String {
        let (rows, cols) = self.model.screen().size();
        let mut model = screen_model(rows.get().max(200), cols.get());
        model.process(&self.fresh);
        unwrapped(&model.screen().contents())
    }

    fn receive(&mut self) -> bool {
        let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
            return false;
        };
        self.model.process(&bytes);
        self.fresh.extend(bytes);
        true
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
