//! One file a command.

pub mod book;
pub mod check;
pub mod code;
pub mod completions;
pub mod grade;
pub mod hint;
pub mod init;
pub mod list;
mod options;
pub mod play;
pub mod reset;
pub mod run;
pub mod tour;
pub mod trace;
pub mod verify;
pub mod watch;

/// How a usable request ended: exit code 0 or 1.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Done,
    Wrong,
}

impl Status {
    pub fn of(is_right: bool) -> Status {
        if is_right { Status::Done } else { Status::Wrong }
    }
}
