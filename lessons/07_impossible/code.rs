//! When no tour exists, and how to know without searching.

use crate::lessons::board::{Size, Square};

/// The bottom left square is dark, and every jump changes colour.
pub fn is_dark(size: Size, square: Square) -> bool {
    (size.rows - square.row + square.col) % 2 == 1
}

/// On a board four lines deep, is this square on one of the middle two?
pub fn is_inner(size: Size, square: Square) -> bool {
    size.rows == 4 && (1..=2).contains(&square.row)
        || size.cols == 4 && (1..=2).contains(&square.col)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Narrow,
    OddArea,
    WrongColour,
    FourLines,
    InnerStart,
    /// Found by trying every walk.
    SmallBoard,
    SmallBoardStart,
}

/// From every start, every walk on these boards gets stuck.
const SMALL_BOARDS: [Size; 4] = [
    Size { rows: 3, cols: 3 },
    Size { rows: 3, cols: 5 },
    Size { rows: 3, cols: 6 },
    Size { rows: 4, cols: 4 },
];

/// So does every walk from these starts, though others have tours.
const SMALL_BOARD_STARTS: [(Size, Square); 3] = [
    (Size { rows: 3, cols: 7 }, Square { row: 1, col: 3 }),
    (Size { rows: 3, cols: 8 }, Square { row: 1, col: 2 }),
    (Size { rows: 3, cols: 8 }, Square { row: 1, col: 5 }),
];

/// What rules out a tour from this start, if anything does.
pub fn against_tour(size: Size, start: Square) -> Option<Obstacle> {
    let (wide, turned) = lying_down(size, start);
    let Size { rows, cols } = wide;
    if rows <= 2 && cols > 1 {
        Some(Obstacle::Narrow)
    } else if SMALL_BOARDS.contains(&wide) {
        Some(Obstacle::SmallBoard)
    } else if size.area() % 2 == 1 && !is_dark(size, start) {
        Some(Obstacle::WrongColour)
    } else if is_inner(size, start) {
        Some(Obstacle::InnerStart)
    } else if SMALL_BOARD_STARTS.contains(&(wide, turned)) {
        Some(Obstacle::SmallBoardStart)
    } else {
        None
    }
}

/// What rules out a closed tour. The start makes no difference.
pub fn against_closed_tour(size: Size) -> Option<Obstacle> {
    let short = size.rows.min(size.cols);
    let long = size.rows.max(size.cols);
    if size.area() % 2 == 1 {
        Some(Obstacle::OddArea)
    } else if short <= 2 {
        Some(Obstacle::Narrow)
    } else if short == 4 || long == 4 {
        Some(Obstacle::FourLines)
    } else if short == 3 && (long == 6 || long == 8) {
        Some(Obstacle::SmallBoard)
    } else {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Best {
    Closed,
    Open,
    None,
}

/// The best kind of tour from this start.
pub fn best_tour(size: Size, start: Square) -> Best {
    if against_tour(size, start).is_some() {
        Best::None
    } else if against_closed_tour(size).is_some() {
        Best::Open
    } else {
        Best::Closed
    }
}

/// How a `Best` is printed.
impl std::fmt::Display for Best {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(match self {
            Best::Closed => "closed",
            Best::Open => "open",
            Best::None => "none",
        })
    }
}

/// The board, turned if it is taller than it is wide, and the square too.
fn lying_down(size: Size, square: Square) -> (Size, Square) {
    if size.rows <= size.cols {
        return (size, square);
    }
    let wide = Size { rows: size.cols, cols: size.rows };
    (wide, Square { row: square.col, col: square.row })
}
