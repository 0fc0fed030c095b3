mod stream;

use anyhow::{Context, Result, ensure};

use super::Status;
use super::options::BoardOptions;
use crate::book::svg;
use crate::judge::links;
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

/// A tour that the referee has followed from end to end.
struct Verified {
    links: Links,
    is_closed: bool,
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
        console.warn(&format!(
            "{reason}{}",
            way_out(size, start, args.closed)
        ));
        return Ok(Status::Wrong);
    }
    let status = || {
        format!("Building and checking {}", counted(size.area(), "square"))
    };
    let tour =
        progress::during(status, || build(size, start, args.closed))?;
    match format {
        Format::Board => draw(&tour, args.format.is_some(), console)?,
        Format::Summary => {
            console.print(&summary(&tour, console.look()))?
        }
        Format::Svg => console.write(&svg::document(
            &tour.diagram().titled(tour.headline()),
        ))?,
        Format::Grid => stream::grid(&tour)?,
        Format::Moves => stream::moves(&tour)?,
        Format::Json => stream::json(&tour)?,
    }
    Ok(Status::Done)
}

fn build(size: Size, start: Square, closed: bool) -> Result<Verified> {
    let is_closed = |links: &Links| is_jump(links.end, start);
    let links = tour(size, start, closed)
        .filter(|links| links.start == start && (is_closed(links) || !closed))
        .filter(links::is_tour)
        .context("the tour that was built failed its check. This is a fault in `lessons`.")?;
    Ok(Verified { is_closed: is_closed(&links), links })
}

impl Verified {
    fn headline(&self) -> String {
        let (size, start) = (self.links.size, self.links.start);
        let kind = if self.is_closed { "A closed" } else { "An open" };
        format!(
            "{kind} tour of {size}, from {} to {}",
            size.name(start),
            size.name(self.links.end)
        )
    }

    fn diagram(&self) -> Diagram {
        let (size, board) = (self.links.size, self.links.numbered());
        let diagram = Diagram::showing(size, size, self.links.end)
            .visits(|square| board.visit(square))
            .put(self.links.end, board.visited, Role::Knight);
        if self.is_closed {
            diagram.line(self.links.end, self.links.start, Role::Chosen)
        } else {
            diagram
        }
    }
}

fn summary(tour: &Verified, look: Look) -> Vec<Line> {
    let squares = counted(tour.links.size.area(), "square");
    paragraph(
        &format!("{}: {squares}, walked and verified.", tour.headline()),
        look,
    )
}

/// The whole board or none of it, so that `verify` can read it back.
fn draw(
    tour: &Verified,
    is_asked_for: bool,
    console: &Console,
) -> Result<()> {
    let look = console.look();
    let room = if is_asked_for && !console.is_terminal() {
        usize::MAX
    } else {
        look.width
    };
    let lines = (tour.links.size.area() <= MAX_DRAWN_SQUARES)
        .then(|| {
            board::draw(&tour.diagram(), Look { width: usize::MAX, ..look })
        })
        .filter(|lines| lines.iter().all(|line| line.width() <= room));
    match lines {
        Some(lines) => {
            let headline = paragraph(&tour.headline(), look);
            console.print(&[headline, lines].join(&Line::BLANK))?;
        }
        None => {
            console.print(&summary(tour, look))?;
            console.warn(
                "note: too large to draw here. \
                --format grid or moves prints it all.",
            );
        }
    }
    Ok(())
}
