//! Squares, their three spellings, and a board that remembers visits.

/// A place, counted from 0, with row 0 at the top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Square {
    pub row: i32,
    pub col: i32,
}

/// How many rows and columns a board has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub rows: i32,
    pub cols: i32,
}

impl Size {
    pub fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    pub fn contains(self, square: Square) -> bool {
        let has_row = 0 <= square.row && square.row < self.rows;
        let has_col = 0 <= square.col && square.col < self.cols;
        has_row && has_col
    }

    pub fn index(self, square: Square) -> usize {
        (square.row * self.cols + square.col) as usize
    }

    /// The square that has this index.
    pub fn square(self, index: usize) -> Square {
        let index = index as i32;
        Square { row: index / self.cols, col: index % self.cols }
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.area()).map(move |index| self.square(index))
    }
}

/// The chess name, on a board of up to 26 columns.
pub fn name(size: Size, square: Square) -> String {
    let letter = char::from(b'a' + square.col as u8);
    format!("{letter}{}", size.rows - square.row)
}

/// One cell a square: its visit number, or `None` while it is free.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub size: Size,
    pub visited: u32,
    cells: Vec<Option<u32>>,
}

impl Board {
    pub fn new(size: Size) -> Board {
        Board { size, visited: 0, cells: vec![None; size.area()] }
    }

    pub fn visit(&self, square: Square) -> Option<u32> {
        self.cells[self.size.index(square)]
    }

    /// On the board, and not yet visited.
    pub fn is_free(&self, square: Square) -> bool {
        self.size.contains(square) && self.visit(square).is_none()
    }

    /// Give the square the next visit number. The first is 1.
    pub fn mark(&mut self, square: Square) {
        self.visited += 1;
        self.cells[self.size.index(square)] = Some(self.visited);
    }

    /// Take back the latest visit, which was to this square.
    pub fn unmark(&mut self, square: Square) {
        self.visited -= 1;
        self.cells[self.size.index(square)] = None;
    }

    pub fn is_full(&self) -> bool {
        self.visited as usize == self.size.area()
    }
}

/// The names of the squares, one board row a line, top row first.
pub fn name_lines(size: Size) -> String {
    let mut text = String::new();
    for square in size.squares() {
        text += &name(size, square);
        text += if square.col == size.cols - 1 { "\n" } else { " " };
    }
    text
}

/// The visit numbers in the same layout, with 0 for a free square.
pub fn visit_lines(board: &Board) -> String {
    let width = board.size.area().to_string().len();
    let mut text = String::new();
    for square in board.size.squares() {
        text += &format!("{:width$}", board.visit(square).unwrap_or(0));
        text += if square.col == board.size.cols - 1 { "\n" } else { " " };
    }
    text
}
