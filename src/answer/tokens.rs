//! Splits output into the few things that can mean something on a board.
//! Borders, arrows and other decoration yield nothing.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::words::notation::file_column;

/// Characters that stand for an unvisited square, alone or in a run.
const MARKS: &str = ".-_*#?·•□■–—";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Number(i32),
    Name {
        file: i32,
        rank: i32,
    },
    /// A character, and how many of it in a row.
    Mark(char, u8),
    /// Nothing between two separators, as in a spreadsheet.
    Empty,
    /// Words matter only for whether they repeat, so a hash will do.
    Word(u32),
    Colon,
    /// The end of a bracket that held two cells or more.
    GroupEnd,
}

impl Token {
    pub fn is_cell(self) -> bool {
        !matches!(self, Token::Word(_) | Token::Colon | Token::GroupEnd)
    }

    pub fn number(self) -> Option<i32> {
        if let Token::Number(number) = self { Some(number) } else { None }
    }
}

pub struct Line {
    /// Counted from 1.
    pub number: u32,
    pub tokens: Vec<Token>,
}

/// The lines that hold anything. Inside nested brackets a line runs on, so
/// wrapped arrays and indented JSON read as they do on one line.
pub fn lines(text: &str) -> impl Iterator<Item = Line> {
    let pieces = text.lines().flat_map(|line| line.split('\r'));
    let mut numbered = (1..).zip(pieces);
    let mut lexer = Lexer::default();
    std::iter::from_fn(move || {
        let (number, text) = numbered.next()?;
        lexer.read(text);
        while lexer.depth >= 2 {
            let Some((_, text)) = numbered.next() else { break };
            lexer.read(text);
        }
        lexer.cells_in_group = 0;
        Some(Line { number, tokens: std::mem::take(&mut lexer.tokens) })
    })
    .filter(|line| !line.tokens.is_empty())
}

#[derive(Default)]
struct Lexer {
    tokens: Vec<Token>,
    depth: usize,
    cells_in_group: usize,
    /// The separator since which there has been nothing but spaces.
    separator: Option<char>,
}

impl Lexer {
    fn read(&mut self, line: &str) {
        let is_rule = !line.contains(char::is_alphanumeric)
            && line.contains(['+', '┼']);
        let mut rest = if is_rule { "" } else { line };
        let mut before = ' ';
        let opening = rest.trim_start_matches([' ', '"']).chars().next();
        self.separator =
            opening.filter(|&c| self.depth == 0 && ",;\t".contains(c));
        while let Some(first) = rest.chars().next() {
            let (taken, after) =
                rest.split_at(self.next(rest, first, before));
            before = taken.chars().next_back().unwrap_or(first);
            rest = after;
        }
        if self.depth == 0 && self.separator.is_some_and(|c| c != '|') {
            self.push(Token::Empty);
        }
    }

    /// Reads whatever opens `text`, and gives its length.
    fn next(&mut self, text: &str, first: char, before: char) -> usize {
        let after = &text[first.len_utf8()..];
        let is_attached =
            || before.is_alphanumeric() || ")]".contains(before);
        let has_digit_next =
            || after.starts_with(|c: char| c.is_ascii_digit());
        match first {
            ' ' => return text.bytes().take_while(|&b| b == b' ').count(),
            '0'..='9' => return self.number(text, 1),
            '-' | '−' if has_digit_next() && !is_attached() => {
                return first.len_utf8() + self.number(after, -1);
            }
            _ if first.is_alphabetic() => return self.word(text, before),
            _ if MARKS.contains(first) => {
                let length = span(text, |c| c == first);
                let is_arrow =
                    before == '<' || text[length..].starts_with('>');
                if !is_attached() && !is_arrow {
                    let count = length / first.len_utf8();
                    self.push(Token::Mark(first, count.min(255) as u8));
                }
                return length;
            }
            ',' | ';' | '\t' | '|' | '│' => {
                let separator = if first == '│' { '|' } else { first };
                if self.separator == Some(separator) {
                    self.push(Token::Empty);
                }
                self.separator = Some(separator);
            }
            ':' | '=' => self.push(Token::Colon),
            '[' | '{' | '(' => {
                self.depth += usize::from(first != '(');
                (self.cells_in_group, self.separator) = (0, None);
            }
            ']' | '}' | ')' => {
                self.depth =
                    self.depth.saturating_sub(usize::from(first != ')'));
                if std::mem::take(&mut self.cells_in_group) >= 2 {
                    self.push(Token::GroupEnd);
                }
                self.separator = None;
            }
            _ => {}
        }
        first.len_utf8()
    }

    /// `7`, and the ways that numerical libraries print it: `7.`, `7.0e+00`.
    fn number(&mut self, text: &str, sign: i32) -> usize {
        let digits = |from: usize| {
            from + text[from..]
                .bytes()
                .take_while(u8::is_ascii_digit)
                .count()
        };
        let mut length = digits(0);
        if !text[length..].starts_with(['.', 'e', 'E']) {
            let whole = text[..length].parse().unwrap_or(i32::MAX);
            self.push(Token::Number(sign * whole));
            return length;
        }
        if text[length..].starts_with('.') {
            length = digits(length + 1);
        }
        if ["e+", "E+", "e0", "E0"]
            .iter()
            .any(|e| text[length..].starts_with(e))
        {
            length = digits(length + 2);
        }
        self.push(match text[..length].parse::<f64>() {
            Ok(value) if value.fract() == 0.0 => {
                Token::Number(sign * value as i32)
            }
            _ => Token::Word(0),
        });
        length
    }

    fn word(&mut self, text: &str, before: char) -> usize {
        let (letters, after) =
            text.split_at(span(text, char::is_alphabetic));
        let (digits, after) =
            after.split_at(span(after, |c| c.is_ascii_digit()));
        // Neither the x8 of `8x8` nor the whole of `step1:` is a square.
        let follows_number = before.is_ascii_digit()
            && matches!(self.tokens.last(), Some(Token::Number(_)));
        let is_label = letters.len() > 2 && after.starts_with([':', '=']);
        if let (Some(file), Ok(rank)) =
            (file_column(letters), digits.parse())
            && !follows_number
            && !is_label
        {
            self.push(Token::Name { file, rank });
            return letters.len() + digits.len();
        }
        match letters.to_lowercase().as_str() {
            "x" | "xx" | "xxx" if !follows_number => {
                self.push(Token::Mark('x', 1))
            }
            "none" | "null" | "nil" => self.push(Token::Mark('.', 1)),
            "and" => {}
            // A lone letter labels a row or a column.
            letter if letter.len() == 1 && !follows_number => {
                self.separator = None
            }
            word => {
                let mut hasher = DefaultHasher::new();
                word.hash(&mut hasher);
                self.push(Token::Word(hasher.finish() as u32));
            }
        }
        letters.len()
    }

    fn push(&mut self, token: Token) {
        self.cells_in_group += usize::from(token.is_cell());
        self.separator = None;
        self.tokens.push(token);
    }
}

/// The length of the opening run of characters that pass the test.
fn span(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.find(|c| !test(c)).unwrap_or(text.len())
}
