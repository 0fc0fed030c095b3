//! Runs a learner's program on one case, within limits of time and output.

mod family;

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::answer;
use crate::judge::Case;
use crate::judge::trial::{Ending, MAX_OUTPUT_MIB, Ran};
use crate::system::signals;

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
        let (mut child, stop) = signals::undoable(|| {
            let child = family::spawn(&mut command)?;
            let leader = child.id();
            Ok((child, Box::new(move || family::stop(leader))))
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
        let pipes = [
            Pipe::drain(child.stdout.take()),
            Pipe::drain(child.stderr.take()),
        ];
        let is_flooded = || {
            pipes.iter().map(|p| p.bytes().len()).sum::<usize>()
                > MAX_OUTPUT
        };

        let ending = self.wait(&mut child, is_flooded)?;
        let left_children = matches!(ending, Ending::Exited(..))
            && family::has_stragglers(child.id());
        drop(stop);
        let _ = child.wait();
        let stopped = Instant::now();
        while pipes.iter().any(Pipe::is_open)
            && stopped.elapsed() < LAST_OUTPUT
        {
            thread::sleep(POLL);
        }
        let ending = if is_flooded() { Ending::Flooded } else { ending };
        let [stdout, stderr] =
            pipes.map(|pipe| answer::text(&pipe.bytes()));
        Ok(Ran {
            ending,
            left_children,
            stdout,
            stderr,
            repeat: self.repeat(case),
        })
    }

    fn wait(
        &self,
        child: &mut Child,
        is_flooded: impl Fn() -> bool,
    ) -> io::Result<Ending> {
        let started = Instant::now();
        loop {
            if let Some(status) = child.try_wait()? {
                return Ok(Ending::Exited(
                    status.code(),
                    status.to_string(),
                ));
            } else if is_flooded() {
                return Ok(Ending::Flooded);
            } else if started.elapsed() > self.timeout {
                return Ok(Ending::TimedOut(self.timeout));
            }
            thread::sleep(POLL);
        }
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

/// Collects a pipe on a thread of its own, up to just past the limit.
struct Pipe {
    collected: Collected,
    reader: JoinHandle<()>,
}

#[derive(Clone, Default)]
struct Collected(Arc<Mutex<Vec<u8>>>);

impl Pipe {
    fn drain(source: Option<impl Read + Send + 'static>) -> Pipe {
        let collected = Collected::default();
        let mut sink = collected.clone();
        let reader = thread::spawn(move || {
            if let Some(source) = source {
                let _ = io::copy(
                    &mut source.take(MAX_OUTPUT as u64 + 1),
                    &mut sink,
                );
            }
        });
        Pipe { collected, reader }
    }

    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.collected.lock()
    }

    fn is_open(&self) -> bool {
        !self.reader.is_finished()
    }
}

impl Collected {
    fn lock(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Collected {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.lock().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
