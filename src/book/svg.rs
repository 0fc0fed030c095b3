//! The one way that a board is drawn as a picture. `board.css` colours it.

use maud::{Markup, PreEscaped, html};

use crate::lessons::board::Square;
use crate::lessons::impossible::is_dark;
use crate::page::diagram::Cell;
use crate::page::{Diagram, Role};

pub const STYLE: &str = include_str!("board.css");
const CELL: i32 = 40;
/// Room for the labels, on the left and below.
pub const MARGIN: i32 = 26;

/// A file that stands alone.
pub fn document(diagram: &Diagram) -> String {
    let (width, height) = extent(diagram);
    let svg = html! {
        svg.board xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
            viewBox={ "0 0 " (width) " " (height) } {
            title { (diagram.title) }
            style { (PreEscaped(STYLE)) }
            (ground(diagram))
            @for piece in pieces(diagram) { (piece) }
        }
    };
    svg.into_string() + "\n"
}

/// For a page that has `STYLE` already.
pub fn inline(diagram: &Diagram, description: &str) -> Markup {
    let (width, height) = extent(diagram);
    html! {
        svg.board role="img" aria-label=(description) width=(width) height=(height)
            viewBox={ "0 0 " (width) " " (height) } {
            (ground(diagram))
            g.pieces { @for piece in pieces(diagram) { (piece) } }
        }
    }
}

/// One square by itself, for a key.
pub fn swatch(cell: &Cell) -> Markup {
    let middle = (CELL / 2, CELL / 2);
    html! {
        svg.board aria-hidden="true" viewBox={ "0 0 " (CELL) " " (CELL) } {
            rect.light width=(CELL) height=(CELL) {}
            @if let Some(tint) = tint(cell.role, middle) { (tint) }
            (token(cell, middle))
        }
    }
}

pub fn extent(diagram: &Diagram) -> (i32, i32) {
    let length = |lines: usize| lines as i32 * CELL + MARGIN;
    (length(diagram.cols.len()), length(diagram.rows.len()))
}

/// The empty board and its labels.
fn ground(diagram: &Diagram) -> Markup {
    let (width, height) = extent(diagram);
    let mut dark = diagram.squares();
    dark.retain(|&square| is_dark(diagram.size, square));
    let outline = |&square: &Square| {
        let (x, y) = centre(diagram, square);
        format!("M{} {}h{CELL}v{CELL}h-{CELL}z", x - CELL / 2, y - CELL / 2)
    };
    let at = |row, col| centre(diagram, Square { row, col });
    html! {
        rect.light x=(MARGIN) width=(width - MARGIN) height=(height - MARGIN) {}
        path.dark d=(dark.iter().map(outline).collect::<String>()) {}
        g.labels {
            @for row in diagram.rows.clone() {
                text x=(MARGIN / 2) y=(at(row, 0).1) { (diagram.row_label(row)) }
            }
            @for col in diagram.cols.clone() {
                text x=(at(0, col).0) y=(height - MARGIN / 2) {
                    (diagram.col_label(col))
                }
            }
        }
    }
}

/// What lies on the board, from the bottom layer up: tints, lines, then text.
pub fn pieces(diagram: &Diagram) -> Vec<Markup> {
    let cells = || {
        let placed = |at| Some((diagram.cell(at)?, centre(diagram, at)));
        diagram
            .squares()
            .into_iter()
            .filter_map(placed)
            .filter(|(cell, _)| !cell.text.is_empty())
    };
    let line = |&(from, to, role): &(Square, Square, Role)| {
        let (from, to) = (centre(diagram, from), centre(diagram, to));
        let route = format!("M{} {}L{} {}", from.0, from.1, to.0, to.1);
        html! { path class={ "line " (class(role)) } d=(route) {} }
    };
    let tints = cells().filter_map(|(cell, at)| tint(cell.role, at));
    let lines = diagram.lines.iter().map(line);
    tints
        .chain(lines)
        .chain(cells().map(|(cell, at)| token(cell, at)))
        .collect()
}

fn centre(diagram: &Diagram, square: Square) -> (i32, i32) {
    let x = MARGIN + (square.col - diagram.cols.start) * CELL;
    let y = (square.row - diagram.rows.start) * CELL;
    (x + CELL / 2, y + CELL / 2)
}

fn tint(role: Role, (x, y): (i32, i32)) -> Option<Markup> {
    matches!(role, Role::Start | Role::Marked | Role::Heat(_)).then(|| {
        html! {
            rect class=(class(role)) x=(x - CELL / 2) y=(y - CELL / 2)
                width=(CELL) height=(CELL) {}
        }
    })
}

/// Each role has a shape of its own, so that colour is never needed.
fn token(cell: &Cell, (x, y): (i32, i32)) -> Markup {
    let squeeze = (cell.text.chars().count() > 3).then_some(CELL - 6);
    let text = html! {
        text x=(x) y=(y) textLength=[squeeze]
            lengthAdjust=[squeeze.map(|_| "spacingAndGlyphs")] { (cell.text) }
    };
    html! {
        @match cell.role {
            Role::Plain => (text),
            role => g class=(class(role)) {
                @match role {
                    Role::Knight | Role::Choice => circle cx=(x) cy=(y) r="16" {},
                    Role::Chosen => rect x=(x - 16) y=(y - 16)
                        width="32" height="32" rx="5" {},
                    Role::Wrong =>
                        path d={ "M" (x) " " (y - 20) "l20 20-20 20-20-20z" } {},
                    _ => {},
                }
                (text)
            },
        }
    }
}

fn class(role: Role) -> String {
    String::from(match role {
        Role::Heat(level) => return format!("heat{level}"),
        Role::Plain => "plain",
        Role::Start => "start",
        Role::Knight => "knight",
        Role::Choice => "choice",
        Role::Chosen => "chosen",
        Role::Wrong => "wrong",
        Role::Marked => "marked",
    })
}
