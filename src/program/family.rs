//! Starts a program so that it, and all that it starts, can be stopped.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

/// Inherited by every descendant, so it tells ours from anybody else's.
const MARKER: &str = "LESSONS_RUN";

#[derive(Clone)]
pub struct Family {
    leader: u32,
    mark: String,
}

pub struct Usage {
    /// On a processor, by them all.
    pub time: Duration,
    pub wants_processor: bool,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<(Child, Family)> {
        static RUNS: AtomicU32 = AtomicU32::new(0);
        let mark = format!(
            "{}-{}",
            process::id(),
            RUNS.fetch_add(1, Ordering::Relaxed)
        );
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let child = command.env(MARKER, &mark).spawn()?;
        let leader = child.id();
        Ok((child, Family { leader, mark }))
    }

    /// Those still running, even outside the group. Empty without `/proc`.
    pub fn members(&self) -> Vec<i32> {
        let mark = format!("{MARKER}={}", self.mark);
        let member = |entry: std::fs::DirEntry| {
            let id = entry.file_name().to_str()?.parse().ok()?;
            let variables =
                std::fs::read(entry.path().join("environ")).ok()?;
            variables
                .split(|&byte| byte == 0)
                .any(|one| one == mark.as_bytes())
                .then_some(id)
        };
        let all =
            std::fs::read_dir("/proc").into_iter().flatten().flatten();
        all.filter_map(member).collect()
    }

    /// `None` without `/proc`.
    pub fn usage(&self) -> Option<Usage> {
        // After the name come the state and, from the twelfth on, four times.
        let fields = |folder: &Path| {
            let stat = std::fs::read_to_string(folder.join("stat")).ok()?;
            Some(Vec::from_iter(
                stat.rsplit_once(") ")?.1.split(' ').map(String::from),
            ))
        };
        let (mut hundredths, mut wants_processor) = (0, false);
        let mut members = self.members();
        members.retain(|&id| id as u32 != self.leader);
        let leader = fields(Path::new(&format!("/proc/{}", self.leader)));
        leader.filter(|_| cfg!(target_os = "linux"))?;
        for id in members.into_iter().chain([self.leader as i32]) {
            let folder = PathBuf::from(format!("/proc/{id}"));
            let times = fields(&folder)
                .unwrap_or_default()
                .into_iter()
                .skip(11)
                .take(4);
            hundredths += times
                .filter_map(|time| time.parse::<u64>().ok())
                .sum::<u64>();
            let threads = std::fs::read_dir(folder.join("task"))
                .into_iter()
                .flatten()
                .flatten();
            wants_processor |= threads
                .filter_map(|one| fields(&one.path()))
                .any(|stat| stat[0] == "R");
        }
        Some(Usage {
            time: Duration::from_millis(10 * hundredths),
            wants_processor,
        })
    }

    #[cfg(unix)]
    pub fn stop(&self) {
        use rustix::process::{
            Pid, Signal, kill_process, kill_process_group,
        };

        if let Some(group) = Pid::from_raw(self.leader as i32) {
            let _ = kill_process_group(group, Signal::KILL);
        }
        let kill = |id: &i32| {
            Pid::from_raw(*id)
                .is_some_and(|id| kill_process(id, Signal::KILL).is_ok())
        };
        while self.members().into_iter().filter(kill).count() > 0 {}
    }

    /// It shares our console, so Ctrl-C reaches it unaided.
    #[cfg(not(unix))]
    pub fn stop(&self) {
        let tree = ["/T", "/F", "/PID", &self.leader.to_string()];
        let _ = Command::new("taskkill").args(tree).output();
    }
}
