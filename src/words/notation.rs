//! Squares and jump orders, as people type them.

use crate::lessons::board::{Size, Square};
use crate::lessons::naive::{Order, clockwise};
use crate::lessons::offsets::{Offset, offsets};

impl Size {
    /// Lesson 2's `name`, for a board of any width.
    pub fn name(self, square: Square) -> String {
        format!("{}{}", file_letters(square.col), self.rows - square.row)
    }
}

/// a to z, then aa, ab and so on, as in a spreadsheet.
pub fn file_letters(col: i32) -> String {
    let last = char::from(b'a' + (col % 26) as u8);
    if col < 26 {
        last.to_string()
    } else {
        format!("{}{last}", file_letters(col / 26 - 1))
    }
}

/// The column that file letters stand for, in either case.
pub fn file_column(letters: &str) -> Option<i32> {
    let mut count: i32 = 0;
    for letter in letters.chars() {
        let place = letter.to_digit(36)?.checked_sub(10)? + 1;
        count = count.checked_mul(26)?.checked_add(place as i32)?;
    }
    (count > 0).then_some(count - 1)
}

/// The square that a name stands for. It may be off the board.
pub fn square_named(size: Size, name: &str) -> Option<Square> {
    let digits = name.find(|c: char| c.is_ascii_digit())?;
    let rank: i32 = name[digits..].parse().ok()?;
    let col = file_column(&name[..digits])?;
    Some(Square { row: size.rows - rank, col })
}

/// A square by name, or by row and column. It may be off the board.
pub fn any_square(text: &str, size: Size) -> Option<Square> {
    let text = text.trim().trim_matches(['(', ')']);
    match text.split_once(',') {
        Some((row, col)) => Some(Square {
            row: row.trim().parse().ok()?,
            col: col.trim().parse().ok()?,
        }),
        None => square_named(size, text),
    }
}

/// The squares on one line: names, or rows and columns in pairs. `None` unless
/// all of it is understood. They may be off the board.
pub fn squares_typed(text: &str, size: Size) -> Option<Vec<Square>> {
    let words = text.split([' ', '\t', ',', ';', '.', '(', ')', '[', ']']);
    let mut words = words.filter(|word| !["", "and"].contains(word));
    let mut squares = Vec::new();
    while let Some(word) = words.next() {
        squares.push(match word.parse() {
            Ok(row) => Square { row, col: words.next()?.parse().ok()? },
            Err(_) => square_named(size, word)?,
        });
    }
    (!squares.is_empty()).then_some(squares)
}

/// An order as `--order` spells it.
pub fn order_name(order: &Order) -> String {
    if *order == clockwise() {
        return "clockwise".into();
    }
    if *order == offsets() {
        return "sorted".into();
    }
    order.iter().map(|&offset| jump_number(offset).to_string()).collect()
}

/// Where one of the eight offsets comes, clockwise.
pub fn jump_number(offset: Offset) -> usize {
    clockwise().iter().position(|&other| other == offset).unwrap_or(0)
}

/// The order that a name or eight jump numbers stand for.
pub fn order_named(name: &str) -> Option<Order> {
    match name.trim().to_lowercase().as_str() {
        "clockwise" => Some(clockwise()),
        "sorted" => Some(offsets()),
        numbers => {
            let digits = numbers.replace([',', ' '], "");
            if !('0'..='7').all(|digit| digits.contains(digit)) {
                return None;
            }
            let digits: [u8; 8] = digits.as_bytes().try_into().ok()?;
            Some(digits.map(|digit| clockwise()[usize::from(digit - b'0')]))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_letters_then_digits_make_a_name() {
        let size = Size { rows: 8, cols: 8 };
        assert_eq!(
            square_named(size, "B1"),
            Some(Square { row: 7, col: 1 })
        );
        for bad in ["", "b", "1", "1b", "b-1", "é1", "zzzzzzzzzz1", "b1b"]
        {
            assert_eq!(square_named(size, bad), None, "{bad}");
        }
    }

    #[test]
    fn squares_are_read_as_people_type_them() {
        let size = Size { rows: 8, cols: 8 };
        let both =
            vec![Square { row: 7, col: 1 }, Square { row: 5, col: 2 }];
        for text in
            ["b1 c3", "B1, c3.", "b1 and c3", "(7, 1) (5,2)", "7 1 c3"]
        {
            assert_eq!(
                squares_typed(text, size),
                Some(both.clone()),
                "{text}"
            );
        }
        for text in ["", ",", "7", "b1 7", "b", "7 b1"] {
            assert_eq!(squares_typed(text, size), None, "{text}");
        }
    }

    #[test]
    fn files_go_on_past_z() {
        let files = [25, 26, 27, 51, 52, 701, 702].map(file_letters);
        assert_eq!(files, ["z", "aa", "ab", "az", "ba", "zz", "aaa"]);
    }

    #[test]
    fn up_to_z_a_name_is_lesson_2s() {
        let size = Size { rows: 12, cols: 26 };
        for at in size.squares() {
            assert_eq!(
                size.name(at),
                crate::lessons::board::name(size, at)
            );
        }
    }

    #[test]
    fn every_name_is_read_back() {
        let size = Size { rows: 12, cols: 800 };
        for square in size.squares() {
            assert_eq!(
                square_named(size, &size.name(square)),
                Some(square)
            );
        }
    }
}
