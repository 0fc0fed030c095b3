//! Splits output into the few things that can mean something on a board.
//! Borders, arrows and other decoration yield nothing.

use crate::words::notation::file_column;

/// Characters that stand for an unvisited square, alone or in a run.
const MARKS: &str = ".-_*#?·•□■–—";

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'a> {
    Number(i32),
    /// Two numbers in brackets, or with a comma between them.
    Pair(i32, i32),
    Name {
        file: i32,
        rank: i32,
    },
    Mark(char),
    /// Nothing between two separators, as in a spreadsheet.
    Empty,
    Word(&'a str),
    Colon,
    /// The end of a line, or of a row in brackets.
    Break,
}

impl Token<'_> {
    pub fn width(self) -> u32 {
        match self {
            Token::Word(_) | Token::Colon | Token::Break => 0,
            Token::Pair(..) => 2,
            _ => 1,
        }
    }
}

#[derive(Clone, Default)]
pub struct Tokens<'a> {
    pub rest: &'a str,
    /// Inside nested brackets a row runs on, over any number of lines.
    pub depth: usize,
    cells_in_bracket: u32,
    /// The last character that was not a space.
    before: char,
}

pub fn tokens(text: &str) -> Tokens<'_> {
    Tokens { rest: text, before: '\n', ..Tokens::default() }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    /// Nearly every token of a large answer is a few digits and a space.
    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        if let Some(rest) =
            self.rest.strip_prefix('\n').filter(|_| self.depth < 2)
        {
            (self.rest, self.before) = (rest, '\n');
            return Some(Token::Break);
        }
        match plain_number(self.rest.as_bytes()) {
            Some((number, rest @ [b' ' | b'\n', ..])) => {
                self.rest = &self.rest[self.rest.len() - rest.len()..];
                (self.before, self.cells_in_bracket) =
                    ('0', self.cells_in_bracket + 1);
                Some(Token::Number(number))
            }
            _ => self.any_token(),
        }
    }
}

impl<'a> Tokens<'a> {
    fn any_token(&mut self) -> Option<Token<'a>> {
        loop {
            let spaces =
                self.rest.bytes().take_while(|&b| b == b' ').count();
            let text = &self.rest[spaces..];
            let first = text.chars().next()?;
            let (length, token) = self.read(text, first, spaces == 0);
            self.before = text[..length].chars().next_back()?;
            self.rest = &text[length..];
            if let Some(token) = token {
                self.cells_in_bracket += token.width();
                return Some(token);
            }
        }
    }

    /// Whatever opens `text`, and its length.
    fn read(
        &mut self,
        text: &'a str,
        first: char,
        touches: bool,
    ) -> (usize, Option<Token<'a>>) {
        let (before, after) = (self.before, &text[first.len_utf8()..]);
        let is_attached = || {
            touches && (before.is_alphanumeric() || ")]".contains(before))
        };
        let is_sign = || {
            after.starts_with(|c: char| c.is_ascii_digit())
                && !is_attached()
        };
        let token = match first {
            char::REPLACEMENT_CHARACTER => {
                return (
                    text.len() - text.trim_start_matches(first).len(),
                    None,
                );
            }
            '0'..='9' => return self.numbers(text),
            '-' | '−' if is_sign() => return self.numbers(text),
            '\r' if after.starts_with('\n') => return (2, self.line_end()),
            '\n' | '\r' => self.line_end(),
            ';' if self.depth > 0 => {
                (std::mem::take(&mut self.cells_in_bracket) > 2)
                    .then_some(Token::Break)
            }
            ',' | ';' | '\t' => (self.depth == 0
                && [first, '\n', '\r'].contains(&before))
            .then_some(Token::Empty),
            '|' | '│' => (before == first).then_some(Token::Empty),
            ':' | '=' => Some(Token::Colon),
            '(' | '[' | '{' => {
                if let Some((length, token)) = bracketed(after) {
                    return (length + 2, token);
                }
                self.depth += usize::from(first != '(');
                self.cells_in_bracket = 0;
                None
            }
            ')' | ']' | '}' => {
                self.depth =
                    self.depth.saturating_sub(usize::from(first != ')'));
                let cells = std::mem::take(&mut self.cells_in_bracket);
                if cells > 2 || "]}".contains(before) {
                    // The end of its line is the same break, and not another.
                    let rest = after.trim_start_matches([' ', ',', '\r']);
                    let rest = rest.strip_prefix('\n').unwrap_or(after);
                    return (text.len() - rest.len(), Some(Token::Break));
                }
                None
            }
            _ if first.is_alphabetic() => return word(text),
            _ if MARKS.contains(first) => {
                let rest = text.trim_start_matches(first);
                let is_line = rest.starts_with(['>', '+'])
                    || touches && "<+".contains(before);
                let is_mark = !is_attached() && !is_line;
                return (
                    text.len() - rest.len(),
                    is_mark.then_some(Token::Mark(first)),
                );
            }
            _ => None,
        };
        (first.len_utf8(), token)
    }

    fn line_end(&mut self) -> Option<Token<'a>> {
        if self.before == '\n' && self.cells_in_bracket > 2 {
            // A blank line ends a row whose brackets were never closed.
            self.depth = 0;
        }
        (self.depth < 2).then_some(Token::Break)
    }

    /// A number, or two if they stand apart with a comma between them.
    fn numbers(&self, text: &'a str) -> (usize, Option<Token<'a>>) {
        let (length, token) = number(text);
        let pair = || {
            let rest = text[length..]
                .strip_prefix(',')
                .filter(|_| self.before != ',')?;
            let rest = rest.trim_start_matches([' ', '+']);
            let (more, other) = number(rest);
            let (Token::Number(a), Token::Number(b)) = (token, other)
            else {
                return None;
            };
            let rest = &rest[more..];
            (!rest.starts_with(',')).then_some((
                text.len() - rest.len(),
                Some(Token::Pair(a, b)),
            ))
        };
        pair().unwrap_or((length, Some(token)))
    }
}

/// Up to nine digits after any spaces, and what follows them.
#[inline]
fn plain_number(mut bytes: &[u8]) -> Option<(i32, &[u8])> {
    while let [b' ', rest @ ..] = bytes {
        bytes = rest;
    }
    let (mut number, mut rest) = (0, bytes);
    while let ([digit @ b'0'..=b'9', after @ ..], ..100_000_000) =
        (rest, number)
    {
        (number, rest) = (number * 10 + i32::from(digit - b'0'), after);
    }
    (rest.len() < bytes.len()).then_some((number, rest))
}

/// `7`, and the ways that numerical libraries print it: `7.`, `7.0e+00`.
fn number(text: &str) -> (usize, Token<'_>) {
    if let Some((
        number,
        rest @ [b',' | b';' | b'(' | b')' | b']' | b'\t' | b'\r', ..],
    )) = plain_number(text.as_bytes())
    {
        return (text.len() - rest.len(), Token::Number(number));
    }
    let digits = |from: usize| {
        from + text[from..].bytes().take_while(u8::is_ascii_digit).count()
    };
    let first =
        text.len() - text.strip_prefix(['-', '−']).unwrap_or(text).len();
    let (sign, mut end) = (if first > 0 { -1 } else { 1 }, digits(first));
    let whole = text[first..end].parse().unwrap_or(i32::MAX);
    match text.as_bytes()[end..] {
        _ if end == first => return (end, Token::Word("")),
        // A size, such as 8x8.
        [b'x' | b'X', b'0'..=b'9', ..] => {
            return (digits(end + 1), Token::Word(""));
        }
        [b'.', ..] => end = digits(end + 1),
        [b'e' | b'E', ..] => {}
        _ => return (end, Token::Number(sign * whole)),
    }
    if let [b'e' | b'E', b'+' | b'0', b'0'..=b'9', ..] =
        text.as_bytes()[end..]
    {
        end = digits(end + 2);
    }
    match text[first..end].parse::<f64>() {
        Ok(value) if value.fract() == 0.0 => {
            (end, Token::Number(sign * value as i32))
        }
        _ => (end, Token::Word("")),
    }
}

/// Brackets round one cell, two numbers or a remark, with the length inside.
fn bracketed(text: &str) -> Option<(usize, Option<Token<'_>>)> {
    let end = text.bytes().position(|byte| {
        matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}')
    })?;
    let (inside, [b')' | b']' | b'}', ..]) = text.as_bytes().split_at(end)
    else {
        return None;
    };
    if let Some((a, [b',', rest @ ..])) = plain_number(inside) {
        if let Some((b, [])) = plain_number(rest) {
            return Some((end, Some(Token::Pair(a, b))));
        }
    }
    // A counter, as in `[3/12]`, is no square.
    if inside.contains(&b'/') {
        return None;
    }
    // Nor is the range in a prompt, as in `x (1-5):`.
    let is_range = |sign: &str| {
        text[..end].split_once(sign).is_some_and(|(low, _)| {
            low.ends_with(|c: char| c.is_ascii_digit())
        })
    };
    if text[end + 1..].trim_start_matches(' ').starts_with([':', '?'])
        && ["-", "..", " to "].into_iter().any(is_range)
    {
        return Some((end, Some(Token::Word(""))));
    }
    let inside = Tokens { depth: 2, before: ',', ..tokens(&text[..end]) };
    let mut cells = inside.filter(|token| token.width() > 0);
    let token = match (cells.next(), cells.next(), cells.next()) {
        (None, ..) => (end > 0 && text[..end].trim().is_empty())
            .then_some(Token::Empty),
        (one, None, _) => one,
        (Some(Token::Number(a)), Some(Token::Number(b)), None) => {
            Some(Token::Pair(a, b))
        }
        _ => return None,
    };
    Some((end, token))
}

fn word(text: &str) -> (usize, Option<Token<'_>>) {
    let span = |text: &str, test: fn(char) -> bool| {
        text.find(|c| !test(c)).unwrap_or(text.len())
    };
    let (letters, after) = text.split_at(span(text, char::is_alphabetic));
    let (digits, after) =
        after.split_at(span(after, |c| c.is_ascii_digit()));
    if let (("r" | "R", Ok(row)), Some(rest)) =
        ((letters, digits.parse()), after.strip_prefix(['c', 'C']))
    {
        if let Some((col, rest)) = plain_number(rest.as_bytes()) {
            return (text.len() - rest.len(), Some(Token::Pair(row, col)));
        }
    }
    let is = |words: &[&str]| {
        words.iter().any(|w| w.eq_ignore_ascii_case(letters))
    };
    let is_label = letters.len() > 2 && after.starts_with([':', '=', '(']);
    let token = match (digits.parse().ok())
        .and_then(|rank| Some((file_column(letters)?, rank)))
    {
        // What wraps a value, as in `Some(4)` or `np.int64(4)`.
        _ if letters.len() > 2 && after.starts_with('(') => {
            return (text.len() - after.len(), None);
        }
        Some((file, rank)) if !is_label => {
            return (
                text.len() - after.len(),
                Some(Token::Name { file, rank }),
            );
        }
        _ if is(&["x", "xx", "xxx"])
            && !after.starts_with([':', '=', '"']) =>
        {
            Some(Token::Mark('x'))
        }
        _ if is(&["none", "null", "nil"]) => Some(Token::Mark('.')),
        // A lone letter labels a row or a column.
        _ if letters.len() == 1 || is(&["and", "np"]) => None,
        _ => {
            let rest = text[letters.len()..]
                .trim_start_matches(|c| c == ',' || MARKS.contains(c));
            return (text.len() - rest.len(), Some(Token::Word(letters)));
        }
    };
    (letters.len(), token)
}
