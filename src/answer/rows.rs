//! Sorts text into rows, and rows into runs of one shape. Both are only
//! slices of the text, so that memory does not grow with the clutter.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::tokens::{Token, Tokens, tokens};

/// This many each of tables, lists and mere mentions are kept, from the end.
const RUNS_KEPT: usize = 8;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    #[default]
    Numbers,
    /// Numbers with words between them, as in `move 3: row 1 col 2`.
    Sentence,
    Pairs,
    Names,
}

#[derive(Clone, Copy, Default)]
pub struct Row<'a> {
    /// The text from the row's beginning onwards.
    from: &'a str,
    /// How deep in brackets it begins.
    depth: usize,
    /// The longest stretch without a word, if it is long; or else all.
    data: &'a str,
    pub shape: Shape,
    pub width: u32,
    pub has_words: bool,
    has_number: bool,
    /// A hash of the words before the first cell.
    label: u32,
    /// The ends of lines and brackets since the row before.
    gap: u32,
}

impl<'a> Row<'a> {
    pub fn cells(&self) -> impl Iterator<Item = Token<'a>> + use<'a> {
        let is_open = self
            .data
            .trim_end_matches([' ', '\r', '\n'])
            .ends_with([',', ';', '\t']);
        let cells = tokens(self.data).filter(|token| token.width() > 0);
        cells.chain(is_open.then_some(Token::Empty))
    }

    /// Where its data begins and ends in the text that it was cut from.
    pub fn span(&self, text: &str) -> (usize, usize) {
        let data = self.data.trim_matches(|c: char| {
            c.is_whitespace() || "[]{},".contains(c)
        });
        let first = data.as_ptr().addr() - text.as_ptr().addr();
        (first, first + data.len())
    }
}

#[derive(Clone, Copy, Default)]
struct Tally {
    width: u32,
    numbers: u32,
    pairs: u32,
    names: u32,
}

impl Tally {
    fn add(&mut self, token: Token) {
        self.width += token.width();
        self.numbers += u32::from(matches!(token, Token::Number(_)));
        self.pairs += u32::from(matches!(token, Token::Pair(..)));
        self.names += u32::from(matches!(token, Token::Name { .. }));
    }
}

fn next_row<'a>(tokens: &mut Tokens<'a>) -> Option<Row<'a>> {
    let between = |from: &'a str, to: &str| &from[..from.len() - to.len()];
    let mut row = Row {
        from: tokens.rest,
        depth: tokens.depth,
        gap: 1,
        ..Row::default()
    };
    let (mut all, mut stretch, mut longest) =
        <(Tally, Tally, Tally)>::default();
    let mut stretch_from = tokens.rest;
    loop {
        let before = tokens.rest;
        let token = tokens.next();
        match token {
            Some(cell) if cell.width() > 0 => {
                all.add(cell);
                stretch.add(cell);
                continue;
            }
            // In `1: a1 2: b3`, a colon ends no title.
            Some(Token::Colon)
                if !row.has_words || stretch.pairs + stretch.names > 1 =>
            {
                continue;
            }
            Some(Token::Word(word)) => {
                row.has_words = true;
                let mix =
                    |hash: u32, byte| hash.rotate_left(5) ^ u32::from(byte);
                if all.width == 0 {
                    row.label = word.bytes().fold(row.label, mix);
                }
            }
            _ => {}
        }
        let is_over = matches!(token, None | Some(Token::Break));
        if stretch.width >= longest.width {
            let end = if is_over { tokens.rest } else { before };
            (longest, row.data) = (stretch, between(stretch_from, end));
        }
        (stretch, stretch_from) = (Tally::default(), tokens.rest);
        if is_over && all.width > 0 {
            break;
        } else if is_over {
            token?;
            row = Row {
                from: tokens.rest,
                depth: tokens.depth,
                gap: row.gap + 1,
                ..Row::default()
            };
        }
    }
    let is_scattered = longest.width < 3
        || all.names + all.pairs > 2 * (longest.names + longest.pairs) + 2;
    if row.has_words && is_scattered {
        (longest, row.data) = (all, between(row.from, tokens.rest));
    }
    let Tally { width, numbers, pairs, names } = longest;
    let shape = match () {
        _ if names > 0 && 2 * names >= numbers && 2 * names >= pairs => {
            Shape::Names
        }
        _ if pairs > 0 && 2 * pairs >= numbers => Shape::Pairs,
        _ if row.has_words && is_scattered => Shape::Sentence,
        _ => Shape::Numbers,
    };
    Some(Row {
        shape,
        width,
        has_number: numbers + pairs + names > 0,
        ..row
    })
}

/// Neighbouring rows with the same shape and the same opening words.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    first: Row<'a>,
    pub last: Row<'a>,
    pub height: u32,
    pub width: u32,
    has_number: bool,
}

impl<'a> Run<'a> {
    fn of(row: Row<'a>) -> Run<'a> {
        let Row { width, has_number, .. } = row;
        Run { first: row, last: row, height: 1, width, has_number }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'a>> + use<'a> {
        let end = self.last.from.len();
        let all = rows(self.first.from, self.first.depth);
        all.take_while(move |row| row.from.len() >= end)
            .filter(|row| row.has_number || row.width > 2)
    }

    /// Whether the first row has words that the others lack.
    pub fn is_led(&self) -> bool {
        let (first, last) = (self.first, self.last);
        first.has_words && (!last.has_words || first.label != last.label)
    }

    pub fn is_table(&self) -> bool {
        self.last.shape == Shape::Numbers
            && self.width > 2
            && self.height > 1
    }

    fn takes(
        &self,
        row: &Row,
        next: Option<&Row>,
        height: Option<u32>,
    ) -> bool {
        let last = &self.last;
        // The first row may follow a prompt, or be the only one with a label.
        let is_led = self.height == 1 && last.has_words;
        if row.shape != last.shape || row.label != last.label && !is_led {
            return false;
        }
        // A wider gap than before is the end of the run.
        let is_close = self.height == 1 || row.gap <= last.gap;
        if row.shape != Shape::Numbers || self.width < 3 {
            let is_list = matches!(row.shape, Shape::Names | Shape::Pairs);
            let is_alike =
                is_led || row.has_words == last.has_words && is_close;
            return (is_list || row.width == self.width) && is_alike;
        }
        let (short, long) =
            (row.width.min(self.width), row.width.max(self.width));
        let is_unfinished = short == long
            && height.is_some_and(|height| self.height < height);
        let is_under_a_heading = self.height == 2
            && (self.is_led() || self.first.width != last.width);
        // A row that has lost cells stays in its board, so that it can be named.
        let resumes = next.is_some_and(|next| {
            next.width == self.width && next.gap == row.gap
        });
        let is_ragged = !row.has_words
            && (short > 2 && 2 * short > long || short > 1 && resumes);
        (is_close || is_under_a_heading || is_unfinished)
            && (short == long || is_ragged)
    }
}

fn rows(text: &str, depth: usize) -> impl Iterator<Item = Row<'_>> {
    let mut tokens = tokens(text);
    tokens.depth = depth;
    std::iter::from_fn(move || next_row(&mut tokens))
}

/// The last runs of the text, in order. `height` is the board's, if known.
pub fn runs<'a>(text: &'a str, height: Option<u32>) -> Vec<Run<'a>> {
    let mut kept: [VecDeque<Run>; 3] = Default::default();
    let mut keep = |run: Run<'a>| {
        let is_mention = run.height == 1 && run.width < 3;
        let kept = &mut kept
            [if run.is_table() { 2 } else { usize::from(!is_mention) }];
        kept.extend(run.has_number.then_some(run));
        if kept.len() > RUNS_KEPT {
            kept.pop_front();
        }
    };
    let mut rows = rows(text, 0).peekable();
    let (mut open, mut rules): (Option<Run>, u32) = (None, 0);
    while let Some(mut row) = rows.next() {
        // Marks that are too few for a row are a ruled line, and only a gap.
        row.gap += std::mem::take(&mut rules);
        if !row.has_number && row.width < 3 {
            rules = row.gap;
            continue;
        }
        let Some(run) = open
            .as_mut()
            .filter(|run| run.takes(&row, rows.peek(), height))
        else {
            open.replace(Run::of(row)).map(&mut keep);
            continue;
        };
        // Rows that stand closer than before are a board under its heading.
        let heading =
            &run.first.from[..run.first.from.len() - run.last.from.len()];
        if run.is_table()
            && run.height == 2
            && row.gap < run.last.gap
            && heading.lines().any(|line| line.trim().is_empty())
        {
            *run = Run::of(run.last);
        }
        run.has_number |= row.has_number;
        (run.last, run.height, run.width) =
            (row, run.height + 1, run.width.max(row.width));
    }
    open.map(keep);
    let mut runs: Vec<Run> = kept.into_iter().flatten().collect();
    runs.sort_by_key(|run| Reverse(run.first.from.len()));
    runs
}
