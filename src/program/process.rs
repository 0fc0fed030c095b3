//! Runs one command, within limits of time and output.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::family::Family;
use crate::answer;
use crate::system::signals;
use crate::transcript::{Ending, MAX_OUTPUT_MIB, Ran};

const MAX_OUTPUT: usize = MAX_OUTPUT_MIB << 20;
const POLL: Duration = Duration::from_millis(2);
/// How long to wait for a pipe that something beyond our reach holds open.
const LAST_OUTPUT: Duration = Duration::from_secs(1);

fn start(
    words: &[OsString],
    folder: Option<&Path>,
) -> io::Result<(Child, Family)> {
    let start = |program: &OsStr| {
        let mut command = Command::new(program);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        // A backtrace would push a panic's message out of the report.
        command.env("RUST_BACKTRACE", "0");
        // On Windows, Python would write to a pipe in the local code page.
        command
            .env("PYTHONIOENCODING", "utf-8")
            .env("PYTHONDONTWRITEBYTECODE", "1");
        // What Python holds back would be lost at a timeout.
        command.env("PYTHONUNBUFFERED", "1");
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        Family::start(&mut command)
    };
    // Windows adds .exe by itself, but many launchers are scripts.
    let scripts = ["cmd", "bat"].into_iter().filter(|_| cfg!(windows));
    scripts.fold(start(&words[0]), |started, ending| {
        started.or_else(|error| {
            start(Path::new(&words[0]).with_extension(ending).as_os_str())
                .or(Err(error))
        })
    })
}

pub fn execute(
    words: &[OsString],
    input: String,
    folder: Option<&Path>,
    timeout: Duration,
) -> io::Result<Ran<'static>> {
    let ((mut child, family), stop) = signals::undoable(|| {
        let (child, family) = start(words, folder)?;
        Ok(((child, family.clone()), Box::new(move || family.stop())))
    })?;
    // A program may never read its input, and must not hold us up.
    let stdin = child.stdin.take();
    thread::spawn(move || {
        stdin.map(|mut stdin| stdin.write_all(input.as_bytes()))
    });
    let (sender, chunks) = mpsc::sync_channel(4);
    drain(0, child.stdout.take(), sender.clone());
    drain(1, child.stderr.take(), sender);
    let mut output = Output { chunks, streams: Default::default() };

    let started = Instant::now();
    let ending = loop {
        if let Some(status) = child.try_wait()? {
            break Ending::Exited(status.code(), status.to_string());
        } else if output.is_flooded() || started.elapsed() > timeout {
            break Ending::TimedOut(timeout);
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
    let ending = if output.is_flooded() { Ending::Flooded } else { ending };
    let [stdout, stderr] = output.streams.map(|all| answer::text(&all));
    Ok(Ran { left_children, ..Ran::new(ending, stdout, stderr) })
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
