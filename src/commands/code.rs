use anyhow::Result;

use super::Status;
use super::options::Reading;
use crate::course::values;
use crate::page::Listing;
use crate::terminal::{Console, figures};

/// Print the code that a lesson runs
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  lessons code 3\n  lessons code 3 --lang python"
)]
pub struct Args {
    /// The lesson's number or name
    lesson: String,

    #[command(flatten)]
    reading: Reading,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let lesson = values::lesson(&args.lesson)?;
    let edition = args.reading.edition(console);
    let mut text = String::new();
    for (file, source) in lesson.sources(edition) {
        if !text.is_empty() {
            text += &format!("\n// ---- {file} ----\n\n");
        }
        text += source;
    }
    console.print(&figures::listing(&Listing { edition, text }))?;
    Ok(Status::Done)
}
