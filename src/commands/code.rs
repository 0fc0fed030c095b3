use anyhow::Result;

use super::Status;
use crate::course::values;
use crate::terminal::{Console, figures};

/// Print the code that a lesson runs
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lessons code 3")]
pub struct Args {
    /// The lesson's number or name
    lesson: String,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let lesson = values::lesson(&args.lesson)?;
    let mut text = lesson.code.to_string();
    for (file, source) in lesson.helpers {
        text += &format!(
            "
// ---- {file} ----

{source}"
        );
    }
    console.print(&figures::listing(&text))?;
    Ok(Status::Done)
}
