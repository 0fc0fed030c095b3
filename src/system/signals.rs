//! Puts things right on the way out, even when a signal ends the program.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

type Action = Box<dyn FnOnce() + Send>;

type Pending = BTreeMap<u64, Action>;

/// What needs undoing: running children, their folders, the terminal's mode.
static PENDING: Mutex<Pending> = Mutex::new(BTreeMap::new());

/// Runs its action once: when dropped, or on a signal if that comes first.
pub struct Undo(u64);

/// No signal is acted on between `begin` and the noting of how to undo it.
pub fn undoable<T>(
    begin: impl FnOnce() -> io::Result<(T, Action)>,
) -> io::Result<(T, Undo)> {
    #[cfg(unix)]
    listen()?;
    let mut pending = pending();
    let (begun, undo) = begin()?;
    let key = pending.last_key_value().map_or(0, |(last, _)| last + 1);
    pending.insert(key, undo);
    Ok((begun, Undo(key)))
}

impl Undo {
    /// Does `work` without a signal's undoing landing in the middle of it.
    pub fn while_pending<T>(&self, work: impl FnOnce() -> T) -> T {
        let _held = pending();
        work()
    }
}

/// For a panic hook, which runs before anything is dropped.
pub fn undo_now() {
    if let Ok(mut pending) = PENDING.try_lock() {
        undo_all(&mut pending);
    }
}

impl Drop for Undo {
    fn drop(&mut self) {
        let mut pending = pending();
        if let Some(action) = pending.remove(&self.0) {
            action();
        }
    }
}

fn pending() -> MutexGuard<'static, Pending> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn undo_all(pending: &mut Pending) {
    // The latest first: a child is stopped before its folder goes.
    std::mem::take(pending).into_values().rev().for_each(|action| action());
}

#[cfg(unix)]
fn listen() -> io::Result<()> {
    use std::sync::atomic::{AtomicBool, Ordering};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    static IS_LISTENING: AtomicBool = AtomicBool::new(false);
    if !IS_LISTENING.swap(true, Ordering::Relaxed) {
        let all = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
        let mut signals =
            Signals::new(all.into_iter().filter(|&one| !is_ignored(one)))?;
        std::thread::spawn(move || {
            for signal in signals.forever() {
                // Nothing new can begin while this is held.
                let mut pending = pending();
                undo_all(&mut pending);
                let _ = emulate_default_handler(signal);
            }
        });
    }
    Ok(())
}

/// A signal that we were started to ignore, as by `nohup`, stays ignored.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    use std::io::IsTerminal;

    let status =
        std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        // Only Linux will tell. Elsewhere, `nohup` leaves no terminal.
        None => {
            signal == signal_hook::consts::SIGHUP
                && !io::stdout().is_terminal()
        }
    }
}
