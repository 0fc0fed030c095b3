//! Starts a program so that it, and all that it starts, can be stopped.

use std::io;
use std::process::{Child, Command};

#[cfg(unix)]
pub use unix::*;
#[cfg(not(unix))]
pub use windows::*;

#[cfg(unix)]
mod unix {
    use std::os::unix::process::CommandExt;

    use rustix::process::{self, Pid, Signal, WaitOptions};

    use super::*;

    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        adopt_orphans(true);
        command
            .process_group(0)
            .spawn()
            .inspect_err(|_| adopt_orphans(false))
    }

    /// Whether anything is still running, once the program has been waited for.
    pub fn has_stragglers(leader: u32) -> bool {
        while let Ok(Some(_)) = process::wait(WaitOptions::NOHANG) {}
        let in_group = Pid::from_raw(leader as i32).is_some_and(|group| {
            process::test_kill_process_group(group).is_ok()
        });
        in_group || !children().is_empty()
    }

    pub fn stop(leader: u32) {
        if let Some(group) = Pid::from_raw(leader as i32) {
            let _ = process::kill_process_group(group, Signal::KILL);
        }
        // Each one that dies hands its own children on to us.
        let kill = |&child: &Pid| {
            process::kill_process(child, Signal::KILL).is_ok()
                && process::waitpid(Some(child), WaitOptions::empty())
                    .is_ok()
        };
        while children().iter().filter(|child| kill(child)).count() > 0 {}
        adopt_orphans(false);
    }

    /// On Linux, this catches a child that has left its process group.
    fn adopt_orphans(_adopt: bool) {
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(_adopt.then(process::getpid));
    }

    /// Empty where there is no `/proc`.
    fn children() -> Vec<Pid> {
        let list =
            format!("/proc/self/task/{}/children", std::process::id());
        let list = std::fs::read_to_string(list).unwrap_or_default();
        let pid = |word: &str| Pid::from_raw(word.parse().ok()?);
        list.split_whitespace().filter_map(pid).collect()
    }
}

#[cfg(not(unix))]
mod windows {
    use super::*;

    /// It shares our console, so Ctrl-C reaches it unaided.
    pub fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn has_stragglers(_leader: u32) -> bool {
        false
    }

    pub fn stop(leader: u32) {
        let tree = ["/T", "/F", "/PID", &leader.to_string()];
        let _ = Command::new("taskkill").args(tree).output();
    }
}
