//! Draws pages in a terminal, and steps through them.

mod activities;
pub mod board;
mod console;
pub mod figures;
pub mod ink;
pub mod page;
mod pager;
pub mod player;
pub mod progress;
pub mod prose;
mod scene;
pub mod screen;
pub mod snapshot;
pub mod stepper;
pub mod timeline;

pub use console::{ColorChoice, Console, tell};
pub use ink::{Ink, Line, Look};
