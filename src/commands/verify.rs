use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Status;
use super::options::Format;
use crate::answer::{self, Expected};
use crate::course::values;
use crate::judge::tour_verdict::Verification;
use crate::setup::MAX_TOUR_SQUARES;
use crate::system::files;
use crate::terminal::{Console, progress};

const EXAMPLES: &str = "\
Examples:
  lessons verify output.txt
  python3 tour.py | lessons verify --size 8";

/// Say whether a printed tour is a tour, and where it breaks
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A grid of visit numbers or a list of squares; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    /// The board, if the file does not show it: 8, or 5x6
    #[arg(long, allow_negative_numbers = true)]
    size: Option<String>,

    /// Report for a person, or for a script
    #[arg(long, default_value = "text")]
    format: Format,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let size =
        args.size.as_ref().map(|text| values::size(text, MAX_TOUR_SQUARES));
    let size = size.transpose()?;
    if args.file.as_os_str() == "-" && io::stdin().is_terminal() {
        console.warn(
            "Paste a tour, then press Ctrl-D \
            (on Windows, Ctrl-Z and Enter).",
        );
    }
    let text = files::read_answer(&args.file)?;
    let found = progress::during(
        || "Reading".into(),
        || {
            answer::ensure_is_output(&text)?;
            let reading =
                answer::walk(&text, Expected { size, start: None })?;
            anyhow::Ok(Verification::of(reading, size))
        },
    )
    .with_context(|| files::source_name(&args.file))?;
    match args.format {
        Format::Text => console.show(&found.blocks)?,
        Format::Json => console.json(&found.json)?,
    }
    Ok(Status::of(found.verdict.is_tour()))
}
