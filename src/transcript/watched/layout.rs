//! The ways in which a variable may stand for a board.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::judge::trace::Trace;
use crate::lessons::board::Size;
use crate::words::notation::square_named;

/// What a variable has for each row and column, on the board or off it.
pub type Cells = BTreeMap<(i32, i32), Cell>;

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Number(i64),
    /// A fingerprint of any other value.
    Other(u32),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    /// It lists the squares in order, and is not indexed by them.
    pub is_path: bool,
    /// The lines of padding, or 1 if it counts from 1.
    pub shift: i32,
    pub is_turned: bool,
    pub is_flipped: bool,
}

impl Layout {
    /// The plainest first.
    pub fn all(is_path: bool) -> impl Iterator<Item = Layout> {
        (0..12).map(move |n| Layout {
            is_path,
            shift: n % 3,
            is_turned: n / 3 % 2 == 1,
            is_flipped: n / 6 == 1,
        })
    }

    /// By row and column, or by x and y, from 0 at the top left.
    pub fn is_usual(self) -> bool {
        self.shift == 0 && !self.is_flipped
    }

    pub fn is_upright(self) -> bool {
        !self.is_turned && !self.is_flipped
    }

    pub fn is_plain(self) -> bool {
        self.is_usual() && !self.is_turned
    }

    /// With no steps yet.
    pub fn trace(self) -> Trace {
        let Layout { shift, is_turned, is_flipped, .. } = self;
        Trace { shift, is_turned, is_flipped, ..Trace::default() }
    }

    fn pair(self, size: Size, a: i32, b: i32) -> (i32, i32) {
        let (row, col) = if self.is_turned { (b, a) } else { (a, b) };
        let (row, col) = (row - self.shift, col - self.shift);
        (if self.is_flipped { size.rows - 1 - row } else { row }, col)
    }

    fn index(self, size: Size, index: i32) -> (i32, i32) {
        let side = if self.is_turned { size.rows } else { size.cols };
        let width = side + 2 * self.shift;
        self.pair(size, index.div_euclid(width), index.rem_euclid(width))
    }

    /// A pair, an index or a name. An entry of a stack may hold more after it.
    pub fn square(self, size: Size, value: &Value) -> Option<(i32, i32)> {
        let small =
            |n: &Value| i16::try_from(n.as_i64()?).ok().map(i32::from);
        match value {
            Value::String(name) => {
                let at = square_named(size, name)?;
                Some(
                    Layout { shift: 0, is_turned: false, ..self }
                        .pair(size, at.row, at.col),
                )
            }
            Value::Array(parts) if parts.first()?.is_array() => {
                self.square(size, &parts[0])
            }
            Value::Array(parts) => Some(self.pair(
                size,
                small(&parts[0])?,
                small(parts.get(1)?)?,
            )),
            _ => Some(self.index(size, small(value)?)),
        }
    }

    /// `None` if the value cannot be read in this way.
    pub fn cells(
        self,
        size: Size,
        value: &Value,
        before: &Cells,
    ) -> Option<Cells> {
        if self.is_path {
            let squares = value.as_array()?.iter();
            let path: Option<Vec<_>> =
                squares.map(|at| self.square(size, at)).collect();
            return Some(numbered(&path?, before));
        }
        let mut cells = Cells::new();
        if let Some(pairs) = value["pairs"].as_array() {
            for pair in pairs.iter().filter(|pair| pair[1] != false) {
                // A key that holds more than a square is a position, and is kept in a memo.
                if pair[0][0].is_array() || pair[0].get(2).is_some() {
                    return None;
                }
                cells.insert(self.square(size, &pair[0])?, cell(&pair[1]));
            }
            return Some(cells);
        }
        for (a, entry) in (0..).zip(value.as_array()?) {
            match entry.as_array() {
                Some(row) => cells.extend(
                    (0..)
                        .zip(row)
                        .map(|(b, one)| (self.pair(size, a, b), cell(one))),
                ),
                None => _ = cells.insert(self.index(size, a), cell(entry)),
            }
        }
        Some(cells)
    }
}

/// The layout that a grid's shape shows, if it has lines of padding on each side.
pub fn padding(size: Size, grid: &Value) -> Option<Layout> {
    let length = |list: &Value| Some(list.as_array()?.len() as i32);
    let (outer, inner) = (length(grid)?, length(&grid[0])?);
    Layout::all(false).find(|layout| {
        let corner =
            layout.pair(size, outer - layout.shift, inner - layout.shift);
        layout.shift > 0
            && !layout.is_flipped
            && corner == (size.rows, size.cols)
    })
}

/// Whether a path, a set or a dict begins with a square's name.
pub fn holds_a_name(size: Size, value: &Value) -> bool {
    let first = value[0].as_str().or(value["pairs"][0][0].as_str());
    first.is_some_and(|name| square_named(size, name).is_some())
}

/// Whether a path, a set or a dict has a row and a column among its entries.
pub fn holds_a_pair(value: &Value) -> bool {
    let is_pair = |entry: &Value| {
        entry[0].is_i64() && entry[1].is_i64() && entry.get(2).is_none()
    };
    match value["pairs"].as_array() {
        Some(pairs) => pairs.iter().any(|pair| is_pair(&pair[0])),
        None => {
            value.as_array().is_some_and(|path| path.iter().any(is_pair))
        }
    }
}

/// Among pairs, a bare number is no square, but half of one: `set(start)` makes two.
pub fn drop_halves(value: &mut Value) {
    if let Some(pairs) =
        value.get_mut("pairs").and_then(Value::as_array_mut)
    {
        pairs.retain(|pair| !pair[0].is_number());
    } else if let Some(path) = value.as_array_mut() {
        path.retain(|entry| !entry.is_number());
    }
}

/// Each square has its place in the path. When one is taken from the middle,
/// the rest keep theirs, so that it shows as one change.
fn numbered(path: &[(i32, i32)], before: &Cells) -> Cells {
    if path.len() + 1 == before.len()
        && path.iter().all(|at| before.contains_key(at))
    {
        let kept: Cells =
            path.iter().map(|&at| (at, before[&at])).collect();
        if kept.len() == path.len() {
            return kept;
        }
    }
    (0..).zip(path).map(|(place, &at)| (at, Cell::Other(place))).collect()
}

fn cell(value: &Value) -> Cell {
    let number =
        value.as_i64().or_else(|| value.as_str()?.trim().parse().ok());
    number.map_or_else(
        || Cell::Other(crc32fast::hash(value.to_string().as_bytes())),
        Cell::Number,
    )
}
