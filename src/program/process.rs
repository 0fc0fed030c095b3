//! Runs one command, within limits of time and output.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::RwLock;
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

/// How often a program that is past its time is looked at.
const LOOK: Duration = Duration::from_millis(20);
/// So many looks in a row at a program that wants no processor show it asleep.
const LOOKS_ASLEEP: u32 = 5;
/// However busy the machine is, a program gets no more times its limit than this.
const MOST_DELAY: u32 = 30;

/// Held to read by each run, and to write by one that must run alone.
static MACHINE: RwLock<()> = RwLock::new(());

pub struct Launch<'a> {
    pub words: Vec<OsString>,
    pub input: String,
    /// The folder in which it runs.
    pub home: Option<&'a Path>,
    /// Where its temporary files go, so that they are removed with it.
    pub workshop: Option<&'a Path>,
    pub timeout: Duration,
}

pub fn execute(launch: &Launch) -> io::Result<Ran<'static>> {
    let _shared = MACHINE.read();
    run(launch)
}

pub fn execute_alone(launch: &Launch) -> io::Result<Ran<'static>> {
    let _alone = MACHINE.write();
    run(launch)
}

/// Time spent waiting for a processor is not held against a program.
struct Clock {
    started: Instant,
    limit: Duration,
    next_look: Duration,
    looks_asleep: u32,
    is_blind: bool,
}

impl Clock {
    fn has_run_out(&mut self, family: &Family) -> bool {
        let now = self.started.elapsed();
        if now <= self.next_look {
            return false;
        }
        self.next_look = now + LOOK;
        let Some(usage) = family.usage() else {
            self.is_blind = true;
            return true;
        };
        self.looks_asleep =
            if usage.wants_processor { 0 } else { self.looks_asleep + 1 };
        usage.time >= self.limit
            || self.looks_asleep >= LOOKS_ASLEEP
            || now / MOST_DELAY > self.limit
    }
}

fn start(launch: &Launch) -> io::Result<(Child, Family)> {
    let words = &launch.words;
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
        command.envs(launch.workshop.map(|folder| ("TMPDIR", folder)));
        if let Some(folder) = launch.home {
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

fn run(launch: &Launch) -> io::Result<Ran<'static>> {
    let (input, timeout) = (launch.input.clone(), launch.timeout);
    let ((mut child, family), stop) = signals::undoable(|| {
        let (child, family) = start(launch)?;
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

    let mut clock = Clock {
        started: Instant::now(),
        limit: timeout,
        next_look: timeout,
        looks_asleep: 0,
        is_blind: false,
    };
    let ending = loop {
        if let Some(status) = child.try_wait()? {
            break Ending::Exited(status.code(), status.to_string());
        } else if output.is_flooded() || clock.has_run_out(&family) {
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
    Ok(Ran {
        left_children,
        may_have_waited: clock.is_blind,
        ..Ran::new(ending, stdout, stderr)
    })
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
