//! The one way that a board is drawn in a terminal.

use std::ops::Range;

use super::ink::indent;
use super::prose::{measure, paragraph, say};
use super::{Ink, Line, Look};
use crate::lessons::board::Square;
use crate::lessons::impossible::is_dark;
use crate::page::diagram::{Cell, HEAT_LEVELS, around};
use crate::page::{Diagram, Role};

const MARGIN: usize = 2;
const GUTTER: usize = 4;
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const HEAT: [Ink; HEAT_LEVELS as usize] = [
    Ink::on(BLACK, 195),
    Ink::on(BLACK, 153),
    Ink::on(BLACK, 111),
    Ink::on(WHITE, 26),
    Ink::on(WHITE, 18),
];

/// A key narrower than this wraps too much to stand beside its board.
const NARROWEST_KEY: usize = 26;

#[derive(PartialEq)]
enum Key {
    /// If there is room.
    Beside,
    Below,
}

/// Side by side if they fit; otherwise one under another.
pub fn draw_all(diagrams: &[Diagram], look: Look) -> Vec<Line> {
    if let [only] = diagrams {
        return draw_rows(only, &only.rows, look, Key::Beside);
    }
    let drawn: Vec<_> = diagrams.iter().map(|d| draw(d, look)).collect();
    let width = |lines: &Vec<Line>| lines.iter().map(Line::width).max();
    let widths: Vec<usize> = drawn.iter().filter_map(width).collect();
    let gutter = GUTTER - MARGIN;
    let needed = widths.iter().map(|w| w + gutter).sum::<usize>();
    if needed > look.width + gutter {
        return drawn.join(&Line::BLANK);
    }
    let mut lines =
        vec![Line::BLANK; drawn.iter().map(Vec::len).max().unwrap_or(0)];
    let mut left = 0;
    for (board, width) in drawn.iter().zip(widths) {
        for (line, piece) in lines.iter_mut().zip(board) {
            *line = line.clone().pad_to(left).join(piece);
        }
        left += width + gutter;
    }
    lines
}

pub fn draw(diagram: &Diagram, look: Look) -> Vec<Line> {
    draw_rows(diagram, &diagram.rows, look, Key::Below)
}

/// As many rows round the focus as fit the height, if `fewest` do.
pub fn draw_within(
    diagram: &Diagram,
    look: Look,
    height: usize,
    fewest: usize,
) -> Option<Vec<Line>> {
    let all = diagram.rows.len();
    (fewest.min(all)..=all)
        .rev()
        .map(|count| around(&diagram.rows, diagram.focus.row, count as i32))
        .map(|rows| draw_rows(diagram, &rows, look, Key::Beside))
        .find(|lines| lines.len() <= height)
}

fn draw_rows(
    diagram: &Diagram,
    rows: &Range<i32>,
    look: Look,
    key: Key,
) -> Vec<Line> {
    let inner = Look { width: look.width - MARGIN, ..look };
    let grid = Grid::fitted(diagram, inner);
    let mut lines = Vec::new();
    if !diagram.title.is_empty() {
        lines.extend(say(Line::BLANK, &diagram.title, Ink::STRONG, inner));
    }
    lines.extend(rows.clone().map(|row| grid.row(row)));
    lines.push(grid.column_labels());
    let top = lines.len() - rows.len() - 1;
    let left =
        lines[top..].iter().map(Line::width).max().unwrap_or(0) + GUTTER;
    let room = measure(inner).saturating_sub(left);
    let explained = |width| -> Vec<Line> {
        let entry = |(sample, meaning): &(Cell, String)| {
            let sign = Line::new(sample.label(), ink(sample.role, false));
            say(
                sign.then(" ", Ink::PLAIN),
                meaning,
                Ink::FAINT,
                Look { width, ..look },
            )
        };
        diagram.key.iter().flat_map(entry).collect()
    };
    let (mut beside, mut below) = (Vec::new(), Vec::new());
    if diagram.aside.iter().all(|text| text.len() <= room) {
        beside.extend(diagram.aside.iter().map(Line::plain));
    } else {
        below.extend(
            diagram.aside.iter().flat_map(|text| paragraph(text, inner)),
        );
    }
    if let Some(note) = diagram.cropping(rows, &grid.cols) {
        below.extend(say(Line::BLANK, &note, Ink::FAINT, inner));
    }
    if key == Key::Beside
        && diagram.aside.is_empty()
        && room >= NARROWEST_KEY
    {
        beside = explained(room);
    } else {
        below.extend(explained(inner.width));
    }
    lines.resize(lines.len().max(top + beside.len()), Line::BLANK);
    for (line, extra) in lines[top..].iter_mut().zip(&beside) {
        *line = line.clone().pad_to(left).join(extra);
    }
    indent(&[lines, below].concat(), MARGIN)
}

struct Grid<'a> {
    diagram: &'a Diagram,
    cols: Range<i32>,
    label_width: usize,
    /// Without the sign, or the space, on either side.
    text_width: usize,
}

impl Grid<'_> {
    fn fitted(diagram: &Diagram, look: Look) -> Grid<'_> {
        let cells = diagram.squares().into_iter();
        let texts = cells
            .filter_map(|at| Some(diagram.cell(at)?.text.chars().count()));
        let files =
            diagram.cols.clone().map(|c| diagram.col_label(c).len());
        let ranks =
            diagram.rows.clone().map(|r| diagram.row_label(r).len());
        let last = if diagram.is_steady { diagram.size.area() } else { 1 };
        let text_width =
            texts.chain(files).fold(last.to_string().len(), usize::max);
        let label_width = ranks.max().unwrap_or(1) + 1;
        let room =
            look.width.saturating_sub(label_width) / (text_width + 2);
        let room = room.clamp(1, diagram.cols.len()) as i32;
        let cols = around(&diagram.cols, diagram.focus.col, room);
        Grid { diagram, cols, label_width, text_width }
    }

    fn row(&self, row: i32) -> Line {
        let label = self.diagram.row_label(row) + " ";
        let width = self.label_width;
        let mut line = Line::new(format!("{label:>width$}"), Ink::FAINT);
        for square in self.cols.clone().map(|col| Square { row, col }) {
            let Some(cell) = self.diagram.cell(square) else { continue };
            let dark = is_dark(self.diagram.size, square);
            line = line.then(self.text(cell), ink(cell.role, dark));
        }
        line
    }

    fn text(&self, cell: &Cell) -> String {
        let label = match cell.label() {
            signed if signed.len() > cell.text.len() => signed,
            // A dot keeps an empty square in place when the board is copied.
            empty if empty.is_empty() => ". ".into(),
            plain => plain + " ",
        };
        format!("{label:>0$}", self.text_width + 2)
    }

    fn column_labels(&self) -> Line {
        let width = self.text_width + 1;
        let label =
            |col| format!("{:>width$} ", self.diagram.col_label(col));
        let labels: String = self.cols.clone().map(label).collect();
        Line::BLANK
            .pad_to(self.label_width)
            .then(labels.trim_end(), Ink::FAINT)
    }
}

/// Each has a text colour and a background, so the theme cannot spoil it.
fn ink(role: Role, dark: bool) -> Ink {
    match role {
        Role::Plain => Ink::on(BLACK, if dark { 137 } else { 223 }),
        Role::Start => Ink::on(BLACK, 117).bold(),
        Role::Knight => Ink::on(WHITE, 25).bold(),
        Role::Choice => Ink::on(BLACK, 114),
        Role::Chosen => Ink::on(WHITE, 28).bold(),
        Role::Wrong => Ink::on(WHITE, 160).bold(),
        Role::Marked => Ink::on(BLACK, 210).bold(),
        Role::Heat(level) => HEAT[usize::from(level)],
    }
}
