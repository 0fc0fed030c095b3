//! Runs a learner's program on one case, within limits of time and output.

mod family;

use std::ffi::OsString;
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::answer;
use crate::judge::Case;
use crate::judge::trial::{Ending, MAX_OUTPUT_MIB, Ran};
use crate::system::signals;
use family::Family;

const MAX_OUTPUT: usize = MAX_OUTPUT_MIB << 20;
const POLL: Duration = Duration::from_millis(2);
/// How long to wait for a pipe that something beyond our reach holds open.
const LAST_OUTPUT: Duration = Duration::from_secs(1);

pub struct Program {
    /// The command and its own arguments. Never empty.
    pub words: Vec<OsString>,
    pub timeout: Duration,
}

impl Program {
    pub fn run(&self, case: &Case) -> Result<Ran> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).args(case.arguments());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        // A backtrace would push a panic's message out of the report.
        command.env("RUST_BACKTRACE", "0");
        let ((mut child, family), stop) = signals::undoable(|| {
            let (child, family) = Family::start(&mut command)?;
            Ok(((child, family.clone()), Box::new(move || family.stop())))
        })
        .with_context(|| {
            format!(
                "cannot run '{}'. Give a program that exists, with its folder \
                 (./tour) or its interpreter (python3 tour.py)",
                self.words[0].display()
            )
        })?;
        if let Some(mut stdin) = child.stdin.take() {
            // A program that reads only its arguments may be gone already.
            let _ = writeln!(stdin, "{}", case.arguments().join(" "));
        }
        let (sender, chunks) = mpsc::sync_channel(4);
        drain(0, child.stdout.take(), sender.clone());
        drain(1, child.stderr.take(), sender);
        let mut output = Output { chunks, streams: Default::default() };

        let started = Instant::now();
        let ending = loop {
            if let Some(status) = child.try_wait()? {
                break Ending::Exited(status.code(), status.to_string());
            } else if output.is_flooded()
                || started.elapsed() > self.timeout
            {
                break Ending::TimedOut(self.timeout);
            } else if !output.collect() {
                thread::sleep(POLL / 10);
            }
        };
        let left_children = matches!(ending, Ending::Exited(..))
            && !family.members().is_empty();
        drop(stop);
        let _ = child.kill();
        let _ = child.wait();
        let stopped = Instant::now();
        while !output.is_flooded()
            && stopped.elapsed() < LAST_OUTPUT
            && output.collect()
        {}
        let ending =
            if output.is_flooded() { Ending::Flooded } else { ending };
        let [stdout, stderr] = output.streams.map(|all| answer::text(&all));
        Ok(Ran {
            ending,
            left_children,
            stdout,
            stderr,
            repeat: self.repeat(case),
        })
    }

    /// A line for the learner's shell that runs this one case again.
    fn repeat(&self, case: &Case) -> String {
        let quoted = |word: &OsString| {
            let word = word.to_string_lossy();
            shlex::try_quote(&word)
                .map_or_else(|_| "?".into(), String::from)
        };
        let words: Vec<String> = self.words.iter().map(quoted).collect();
        let numbers = case.arguments().join(" ");
        format!("echo {numbers} | {} {numbers}", words.join(" "))
    }
}

/// Standard output and standard error, as far as they have come.
struct Output {
    chunks: Receiver<(usize, Vec<u8>)>,
    streams: [Vec<u8>; 2],
}

impl Output {
    /// Waits briefly for more. False once both streams have closed.
    fn collect(&mut self) -> bool {
        match self.chunks.recv_timeout(POLL) {
            Ok((stream, chunk)) => self.streams[stream].extend(chunk),
            Err(error) => return error == RecvTimeoutError::Timeout,
        }
        true
    }

    fn is_flooded(&self) -> bool {
        self.streams.iter().map(Vec::len).sum::<usize>() > MAX_OUTPUT
    }
}

fn drain(
    stream: usize,
    pipe: Option<impl Read + Send + 'static>,
    sender: SyncSender<(usize, Vec<u8>)>,
) {
    thread::spawn(move || {
        let (mut pipe, mut chunk) = (pipe?, [0; 1 << 16]);
        while let Ok(length @ 1..) = pipe.read(&mut chunk) {
            sender.send((stream, chunk[..length].to_vec())).ok()?;
        }
        Some(())
    });
}
