mod stream;

use anyhow::{Context, Result, ensure};

use super::Status;
use super::options::BoardOptions;
use crate::book::svg;
use crate::judge::built_tour;
use crate::lessons::board::{Size, Square};
use crate::lessons::destinations::is_jump;
use crate::lessons::growing::links::Links;
use crate::lessons::growing::tour;
use crate::page::{Diagram, Role};
use crate::setup::{CHESSBOARD, MAX_TOUR_SQUARES, Setup};
use crate::terminal::prose::paragraph;
use crate::terminal::{Console, Line, Look, board, progress};
use crate::words::reasons::{way_out, why_not};
use crate::words::{counted, number};

const MAX_DRAWN_SQUARES: usize = 10_000;
const MAX_SVG_SQUARES: usize = 40_000;

const EXAMPLES: &str = "\
Examples:
  lessons tour --size 10x12 --start e5 --closed
  lessons tour --size 20 --format svg > tour.svg
  lessons tour --size 1000 --format moves | lessons verify";

/// Build a tour of any board from any start, or say why there is none
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    board: BoardOptions,

    /// End one jump from the start
    #[arg(long)]
    closed: bool,

    /// What to print [default: board]
    #[arg(long)]
    format: Option<Format>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// Drawn, or a summary if it is too large
    Board,
    /// Plain visit numbers
    Grid,
    /// One square's name a line
    Moves,
    /// The size, and the squares as [row, col]
    Json,
    /// A picture of the path
    Svg,
    /// The size, the ends, and open or closed
    Summary,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let Setup { size, start, .. } =
        args.board.asked().setup(CHESSBOARD, "a1", MAX_TOUR_SQUARES)?;
    let format = args.format.unwrap_or(Format::Board);
    ensure!(
        format != Format::Svg || size.area() <= MAX_SVG_SQUARES,
        "{size} is too large for --format svg. The limit is {} squares; \
         --format moves has room for any tour.",
        number(MAX_SVG_SQUARES)
    );
    if let Some(reason) = why_not(size, start, args.closed) {
        console.warn(&(reason + &way_out(size, start, args.closed)));
        return Ok(Status::Wrong);
    }
    let status = || {
        format!("Building and checking {}", counted(size.area(), "square"))
    };
    let tour =
        progress::during(status, || build(size, start, args.closed))?;
    match format {
        Format::Board => draw(&tour, args.format.is_some(), console)?,
        Format::Summary => console.say(&summary(&tour))?,
        Format::Svg => console.write(&svg::document(
            &diagram(&tour).titled(headline(&tour)),
        ))?,
        Format::Grid => stream::grid(&tour)?,
        Format::Moves => stream::moves(&tour)?,
        Format::Json => stream::json(&tour)?,
    }
    Ok(Status::Done)
}

/// Only a tour that has been followed from end to end is given out.
fn build(size: Size, start: Square, closed: bool) -> Result<Links> {
    tour(size, start, closed)
        .filter(|tour| tour.start == start && (is_closed(tour) || !closed))
        .filter(built_tour::is_tour)
        .context("the tour that was built failed its check. This is a fault in `lessons`.")
}

fn is_closed(tour: &Links) -> bool {
    is_jump(tour.end, tour.start)
}

fn headline(tour: &Links) -> String {
    let kind = if is_closed(tour) { "A closed" } else { "An open" };
    let [start, end] = [tour.start, tour.end].map(|at| tour.size.name(at));
    format!("{kind} tour of {}, from {start} to {end}", tour.size)
}

fn diagram(tour: &Links) -> Diagram {
    let (board, home) =
        (tour.numbered(), is_closed(tour).then_some(tour.start));
    Diagram::showing(tour.size, tour.size, tour.end)
        .visits(|square| board.visit(square))
        .put(tour.end, board.visited, Role::Knight)
        .jumps(tour.end, home.as_slice(), Role::Chosen)
}

fn summary(tour: &Links) -> String {
    let squares = counted(tour.size.area(), "square");
    format!("{}: {squares}, walked and verified.", headline(tour))
}

/// The whole board or none of it, so that `verify` can read it back.
fn draw(tour: &Links, is_asked_for: bool, console: &Console) -> Result<()> {
    let look = console.look();
    let room = if is_asked_for && !console.is_terminal() {
        usize::MAX
    } else {
        look.width
    };
    let lines = (tour.size.area() <= MAX_DRAWN_SQUARES)
        .then(|| {
            board::draw(&diagram(tour), Look { width: usize::MAX, ..look })
        })
        .filter(|lines| lines.iter().all(|line| line.width() <= room));
    match lines {
        Some(lines) => {
            let headline = paragraph(&headline(tour), look);
            console.print(&[headline, lines].join(&Line::BLANK))?;
        }
        None => {
            console.say(&summary(tour))?;
            console.warn(
                "note: too large to draw here. \
                --format grid or moves prints it all.",
            );
        }
    }
    Ok(())
}
