//! The one way that a board is drawn as a picture. `board.css` colours it.

use maud::{Markup, PreEscaped, html};

use crate::lessons::board::Square;
use crate::lessons::impossible::is_dark;
use crate::page::diagram::{Cell, KNIGHT};
use crate::page::{Diagram, Role};

pub const STYLE: &str = include_str!("board.css");
const CELL: i32 = 40;
/// Room for the labels, on the left and below.
pub const MARGIN: i32 = 26;

/// A walk passes through so many colours on its way to a full board.
const SHADES: usize = 6;
/// A horse's head with an eye, on a base, centred on (0, 0).
const PIECE: &str = "M-10 12c0-7 7-9 8-15-2 2-4 2-6 4s-6 0-5-3l7-10 1-5 4 4c10 1 13 13 12 25z\
                     M-5-8h2v2h-2zM-12 13h25v4h-25z";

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
pub fn swatch(cell: &Cell, is_dark: bool) -> Markup {
    let middle = (CELL / 2, CELL / 2);
    html! {
        svg.board aria-hidden="true" viewBox={ "0 0 " (CELL) " " (CELL) } {
            rect.light[!is_dark].dark[is_dark] width=(CELL) height=(CELL) {}
            @if let Some(tint) = tint(cell.role, middle) { (tint) }
            (token(cell, middle, is_dark))
        }
    }
}

pub fn jump_swatch() -> Markup {
    html! {
        svg.board aria-hidden="true" viewBox={ "0 0 " (CELL) " " (CELL) } {
            rect.light width=(CELL) height=(CELL) {}
            (arrow((4, 34), (20, 6), "shade0"))
            (arrow((20, 6), (36, 34), &format!("shade{}", SHADES - 1)))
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

pub fn pieces(diagram: &Diagram) -> Vec<Markup> {
    let cells = || {
        let placed = |at| Some((diagram.cell(at)?, at));
        let all = diagram.squares().into_iter().filter_map(placed);
        all.filter(|(cell, _)| !cell.text.is_empty())
    };
    let centre = |square| centre(diagram, square);
    let line =
        |(place, &(from, to, role)): (usize, &(Square, Square, Role))| {
            let class = match role {
                Role::Plain => {
                    format!("shade{}", place * SHADES / diagram.size.area())
                }
                role => class(role),
            };
            arrow(centre(from), centre(to), &class)
        };
    let tints =
        cells().filter_map(|(cell, at)| tint(cell.role, centre(at)));
    let tokens = cells().map(|(cell, at)| {
        token(cell, centre(at), is_dark(diagram.size, at))
    });
    tints
        .chain(diagram.lines.iter().enumerate().map(line))
        .chain(tokens)
        .collect()
}

/// The head is past the middle, where jumps cross each other.
fn arrow((x, y): (i32, i32), to: (i32, i32), class: &str) -> Markup {
    let (dx, dy) = (to.0 - x, to.1 - y);
    let barb = |side: i32| {
        let scale = 2.7 / f64::from(dx).hypot(dy.into());
        let [across, down] = [side * dy - 2 * dx, -side * dx - 2 * dy]
            .map(|n| (f64::from(n) * scale).round());
        format!("M{} {}l{across} {down}", x + dx * 7 / 10, y + dy * 7 / 10)
    };
    html! { path class={ "line " (class) } d={ "M" (x) " " (y) "l" (dx) " " (dy) (barb(1)) (barb(-1)) } {} }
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

fn token(cell: &Cell, (x, y): (i32, i32), is_dark: bool) -> Markup {
    let squeeze = (cell.text.chars().count() > 3).then_some(CELL - 6);
    let text = |y: i32, class: Option<&str>| {
        html! {
            text x=(x) y=(y) class=[class] textLength=[squeeze]
                lengthAdjust=[squeeze.map(|_| "spacingAndGlyphs")] { (cell.text) }
        }
    };
    let piece = |y: i32, scale: f32| {
        html! {
            path d=(PIECE) transform={ "translate(" (x) " " (y) ")scale(" (scale) ")" } {}
        }
    };
    html! {
        @match cell.role {
            Role::Plain => (text(y, Some(if is_dark { "on-dark" } else { "on-light" }))),
            Role::Knight => g.knight {
                @if cell.text == KNIGHT { (piece(y, 1.0)) } @else {
                    (piece(y - 7, 0.75))
                    rect x=(x - 18) y=(y + 2) width="36" height="17" rx="4" {}
                    (text(y + 10, None))
                }
            },
            role => g class=(class(role)) {
                @match role {
                    Role::Choice => circle cx=(x) cy=(y) r="17" {},
                    Role::Chosen => rect x=(x - 17) y=(y - 17)
                        width="34" height="34" rx="5" {},
                    Role::Wrong =>
                        path d={ "M" (x) " " (y - 20) "l20 20-20 20-20-20z" } {},
                    _ => {},
                }
                (text(y, None))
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
