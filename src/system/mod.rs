//! What the layers above need of the operating system.

pub mod files;
pub mod shell;
pub mod signals;
