//! A picture of a board, built up in layers: numbers, heat, marks, lines.

use std::ops::Range;

use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::onward_count;
use crate::words::notation::file_letters;

/// A board with a longer side than this is cut down to the excerpt's size.
const LONGEST_WHOLE_SIDE: i32 = 32;
const EXCERPT: Size = Size { rows: 12, cols: 16 };
pub const KNIGHT: &str = "♞";
pub const HEAT_LEVELS: u8 = 5;

#[derive(Clone)]
pub struct Diagram {
    pub title: String,
    pub size: Size,
    /// The square that stays in sight when the board is cropped.
    pub focus: Square,
    pub rows: Range<i32>,
    pub cols: Range<i32>,
    /// Rows and columns are counted from here, in place of ranks and files.
    origin: Option<Square>,
    /// Jumps to draw as lines. The cells must tell the story without them.
    pub lines: Vec<(Square, Square, Role)>,
    /// Lines of text to stand beside the board.
    pub aside: Vec<String>,
    pub key: Vec<(Cell, String)>,
    /// Leaves room for the last visit, so that a moving board keeps its size.
    pub is_steady: bool,
    cells: Vec<Cell>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Cell {
    pub text: String,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    #[default]
    Plain,
    Start,
    Knight,
    Choice,
    Chosen,
    Wrong,
    /// Picked out, where the text itself says why.
    Marked,
    /// From 0, the lowest, to one below `HEAT_LEVELS`.
    Heat(u8),
}

impl Cell {
    /// The text between its role's signs, so that colour is never needed.
    pub fn label(&self) -> String {
        let text = &self.text;
        match self.role {
            Role::Knight => format!("[{text}]"),
            Role::Choice => format!("({text})"),
            Role::Chosen => format!("<{text}>"),
            Role::Wrong => format!("!{text}!"),
            Role::Plain | Role::Start | Role::Marked | Role::Heat(_) => {
                text.clone()
            }
        }
    }
}

/// At most `length` lines out of `lines`, centred on `focus` if they can be.
pub fn around(lines: &Range<i32>, focus: i32, length: i32) -> Range<i32> {
    let length = length.min(lines.len() as i32);
    let centred = focus.saturating_sub(length / 2);
    let first = centred.clamp(lines.start, lines.end - length);
    first..first + length
}

/// An onward count has a plus, so that it is never taken for a visit.
pub fn onward(board: &Board, square: Square) -> String {
    format!("+{}", onward_count(board, square))
}

/// The square that holds the latest visit.
pub fn last_square(board: &Board) -> Square {
    let is_last = |&at: &Square| board.visit(at) == Some(board.visited);
    board.size.squares().find(is_last).unwrap_or(board.size.square(0))
}

impl Diagram {
    pub fn new(size: Size, focus: Square) -> Diagram {
        let fits = size.rows.max(size.cols) <= LONGEST_WHOLE_SIDE;
        Diagram::showing(if fits { size } else { EXCERPT }, size, focus)
    }

    pub fn showing(window: Size, size: Size, focus: Square) -> Diagram {
        let rows = around(&(0..size.rows), focus.row, window.rows);
        let cols = around(&(0..size.cols), focus.col, window.cols);
        let cells = vec![Cell::default(); rows.len() * cols.len()];
        Diagram {
            title: String::new(),
            size,
            focus,
            rows,
            cols,
            origin: None,
            lines: Vec::new(),
            aside: Vec::new(),
            key: Vec::new(),
            is_steady: false,
            cells,
        }
    }

    /// The visit numbers, with the knight on its square.
    pub fn of_walk(board: &Board, knight: Square) -> Diagram {
        Diagram::new(board.size, knight)
            .visits(|square| board.visit(square))
            .put(knight, board.visited, Role::Knight)
    }

    /// A finished walk, with the knight where it stopped.
    pub fn of_board(board: &Board) -> Diagram {
        Diagram::of_walk(board, last_square(board))
    }

    /// A knight by itself, with rows and columns counted from it.
    pub fn round_a_knight(reach: i32) -> Diagram {
        let size = Size { rows: 2 * reach + 1, cols: 2 * reach + 1 };
        let knight = Square { row: reach, col: reach };
        Diagram::new(size, knight).counted_from(knight).put(
            knight,
            KNIGHT,
            Role::Knight,
        )
    }

    pub fn beside(
        self,
        aside: impl IntoIterator<Item = String>,
    ) -> Diagram {
        Diagram { aside: aside.into_iter().collect(), ..self }
    }

    pub fn titled(self, title: impl ToString) -> Diagram {
        Diagram { title: title.to_string(), ..self }
    }

    pub fn counted_from(self, origin: Square) -> Diagram {
        Diagram { origin: Some(origin), ..self }
    }

    /// Writes on a square, unless it lies outside the diagram.
    pub fn put(
        self,
        square: Square,
        text: impl ToString,
        role: Role,
    ) -> Diagram {
        self.put_each(&[square], role, |_| text.to_string())
    }

    pub fn put_each<T: ToString>(
        mut self,
        squares: &[Square],
        role: Role,
        text: impl Fn(Square) -> T,
    ) -> Diagram {
        for &square in squares {
            if let Some(place) = self.place(square) {
                self.cells[place] =
                    Cell { text: text(square).to_string(), role };
            }
        }
        self
    }

    pub fn label_all<T: ToString>(
        self,
        text: impl Fn(Square) -> T,
    ) -> Diagram {
        let squares = self.squares();
        self.put_each(&squares, Role::Plain, text)
    }

    /// Numbers the visited squares, and joins each to the next.
    pub fn visits(
        mut self,
        visit: impl Fn(Square) -> Option<u32>,
    ) -> Diagram {
        let numbered = |square| Some((visit(square)?, square));
        let mut visits: Vec<_> =
            self.squares().into_iter().filter_map(numbered).collect();
        visits.sort_by_key(|&(number, _)| number);
        for pair in visits.windows(2) {
            if pair[0].0 + 1 == pair[1].0 {
                self.lines.push((pair[0].1, pair[1].1, Role::Plain));
            }
        }
        visits.into_iter().fold(self, |so_far, (number, square)| {
            let role = if number == 1 { Role::Start } else { Role::Plain };
            so_far.put(square, number, role)
        })
    }

    /// Writes a value on each square, shaded from the lowest to the highest.
    pub fn heat(self, value: impl Fn(Square) -> u64) -> Diagram {
        let values: Vec<_> =
            self.squares().into_iter().map(|at| (at, value(at))).collect();
        let low = values.iter().map(|&(_, n)| n).min().unwrap_or(0);
        let high = values.iter().map(|&(_, n)| n).max().unwrap_or(0);
        let span = (high - low).max(1);
        values.into_iter().fold(self, |so_far, (square, n)| {
            let level =
                ((n - low) * u64::from(HEAT_LEVELS - 1) + span / 2) / span;
            so_far.put(square, n, Role::Heat(level as u8))
        })
    }

    /// Gives squares a role, and leaves their text.
    pub fn pick_out(mut self, squares: &[Square], role: Role) -> Diagram {
        for &square in squares {
            if let Some(place) = self.place(square) {
                self.cells[place].role = role;
            }
        }
        self
    }

    /// Gives squares a role, and writes `sign` on those that have no text.
    pub fn highlight(
        mut self,
        squares: &[Square],
        role: Role,
        sign: &str,
    ) -> Diagram {
        for &square in squares {
            if self.cell(square).is_some_and(|cell| cell.text.is_empty()) {
                self = self.put(square, sign, role);
            }
        }
        self.pick_out(squares, role)
    }

    pub fn jumps(
        mut self,
        from: Square,
        to: &[Square],
        role: Role,
    ) -> Diagram {
        for &to in to {
            if self.place(from).and(self.place(to)).is_some() {
                self.lines.push((from, to, role));
            }
        }
        self
    }

    /// Explains a role, if any square has it.
    pub fn explain(
        mut self,
        role: Role,
        meaning: impl ToString,
    ) -> Diagram {
        if let Some(sample) = self.cells.iter().find(|c| c.role == role) {
            self.key.push((sample.clone(), meaning.to_string()));
        }
        self
    }

    /// Explains one square, whatever others share its role.
    pub fn explain_at(mut self, square: Square, meaning: &str) -> Diagram {
        let entry =
            self.cell(square).map(|cell| (cell.clone(), meaning.into()));
        self.key.extend(entry);
        self
    }

    /// A square in the terms of this diagram's labels.
    pub fn spell(&self, square: Square) -> String {
        match self.origin {
            None => self.size.name(square),
            Some(_) => format!(
                "{},{}",
                self.row_label(square.row),
                self.col_label(square.col)
            ),
        }
    }

    pub fn cell(&self, square: Square) -> Option<&Cell> {
        self.place(square).map(|place| &self.cells[place])
    }

    pub fn squares(&self) -> Vec<Square> {
        let row =
            |row| self.cols.clone().map(move |col| Square { row, col });
        self.rows.clone().flat_map(row).collect()
    }

    pub fn row_label(&self, row: i32) -> String {
        match self.origin {
            None => (self.size.rows - row).to_string(),
            Some(origin) => (row - origin.row).to_string(),
        }
    }

    pub fn col_label(&self, col: i32) -> String {
        match self.origin {
            None => file_letters(col),
            Some(origin) => (col - origin.col).to_string(),
        }
    }

    /// A caption for when these rows and columns are not the whole board.
    pub fn cropping(
        &self,
        rows: &Range<i32>,
        cols: &Range<i32>,
    ) -> Option<String> {
        let shown =
            Size { rows: rows.len() as i32, cols: cols.len() as i32 };
        let mut caption =
            format!("This is {shown} of the {} board.", self.size);
        if (rows, cols) != (&self.rows, &self.cols) {
            caption += " A larger window shows more.";
        }
        (shown != self.size).then_some(caption)
    }

    pub fn place(&self, Square { row, col }: Square) -> Option<usize> {
        (self.rows.contains(&row) && self.cols.contains(&col)).then(|| {
            (row - self.rows.start) as usize * self.cols.len()
                + (col - self.cols.start) as usize
        })
    }
}
