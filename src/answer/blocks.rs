//! Sorts lines into blocks of data and the prose between them.
//!
//! A block is a run of lines with the same words: none, or a label such as
//! `step`. Any other line with words is prose. Prose can still hold data, as
//! when a board's first row follows a prompt, so its longest stretch of cells
//! is offered to the blocks on either side as a *loose* row.

use std::collections::HashMap;
use std::ops::Range;

use super::tokens::{self, Line, Token};

/// A word that comes this often in one line is a label, not prose.
const LABEL_REPEATS: usize = 3;

#[derive(Clone, Default)]
pub struct Block {
    pub cells: Vec<Token>,
    pub rows: Vec<Row>,
    /// Cut from a single line of prose.
    pub is_prose: bool,
}

#[derive(Clone)]
pub struct Row {
    pub cells: Range<usize>,
    pub line: u32,
    pub is_loose: bool,
}

impl Block {
    pub fn row(&self, row: &Row) -> &[Token] {
        &self.cells[row.cells.clone()]
    }

    /// A block of only these rows, and only the cells that pass the test.
    pub fn select(
        &self,
        rows: &[Row],
        keep: impl Fn(Token) -> bool,
    ) -> Block {
        let mut block =
            Block { is_prose: self.is_prose, ..Block::default() };
        for row in rows {
            let cells = self.row(row).iter().copied().filter(|&c| keep(c));
            block.add_row(cells, row.line, row.is_loose);
        }
        block
    }

    fn add_row(
        &mut self,
        cells: impl Iterator<Item = Token>,
        line: u32,
        is_loose: bool,
    ) {
        let first = self.cells.len();
        self.cells.extend(cells);
        if self.cells.len() > first {
            self.rows.push(Row {
                cells: first..self.cells.len(),
                line,
                is_loose,
            });
        }
    }

    /// One row, or one for each bracket if the line has several.
    fn add(&mut self, tokens: &[Token], line: u32, is_loose: bool) {
        let is_end = |token: &Token| *token == Token::GroupEnd;
        let has_groups = tokens.iter().filter(|t| is_end(t)).count() > 1;
        for group in tokens.split(|token| has_groups && is_end(token)) {
            let cells =
                group.iter().copied().filter(|token| token.is_cell());
            self.add_row(cells, line, is_loose);
        }
    }
}

/// Hands over each block in turn, so that only one is held at a time.
pub fn each_block(text: &str, mut take: impl FnMut(&Block)) {
    let mut lines =
        tokens::lines(text).map(|line| (words(&line), line)).peekable();
    let mut open = Block::default();
    let mut label = Vec::new();
    let mut prose: Option<(Vec<u32>, Line)> = None;
    while let Some((words, line)) = lines.next() {
        let next = lines.peek();
        let resumes = next.is_some_and(|(w, next)| {
            *w == label && next.number == line.number + 1
        });
        let width = open.rows.last().map(|row| row.cells.len());
        let is_annotated_row = width == Some(cell_count(&line))
            && extends(&words, &label)
            && (resumes || !label.is_empty());
        if width.is_some() && words == label || is_annotated_row {
            open.add(&line.tokens, line.number, false);
        } else if words.is_empty() || next.is_some_and(|(w, _)| *w == words)
        {
            finish(&mut open, &mut take);
            if let Some((lead_words, lead)) = prose.take() {
                if !words.is_empty()
                    && extends(&lead_words, &words)
                    && cell_count(&lead) == cell_count(&line)
                {
                    open.add(&lead.tokens, lead.number, false);
                } else {
                    open.add(&data_in_prose(&lead), lead.number, true);
                }
            }
            open.add(&line.tokens, line.number, false);
            label = words;
        } else {
            let data = data_in_prose(&line);
            open.add(&data, line.number, true);
            finish(&mut open, &mut take);
            let mut alone = Block { is_prose: true, ..Block::default() };
            alone.add(&data, line.number, false);
            finish(&mut alone, &mut take);
            prose = Some((words, line));
        }
    }
    finish(&mut open, &mut take);
}

fn cell_count(line: &Line) -> usize {
    line.tokens.iter().filter(|token| token.is_cell()).count()
}

/// Whether these words are a label with a remark added, such as `(start)`.
fn extends(words: &[u32], label: &[u32]) -> bool {
    label.iter().all(|word| words.binary_search(word).is_ok())
}

fn finish(block: &mut Block, take: &mut impl FnMut(&Block)) {
    if block.rows.iter().any(|row| !row.is_loose) {
        take(block);
    }
    *block = Block::default();
}

/// The different words of a line, in a fixed order.
pub fn words(line: &Line) -> Vec<u32> {
    let word = |token: &Token| match token {
        Token::Word(hash) => Some(*hash),
        _ => None,
    };
    let mut words: Vec<u32> = line.tokens.iter().filter_map(word).collect();
    words.sort_unstable();
    words.dedup();
    words
}

/// The stretches of a line between its words. A label does not part them,
/// and nor does a colon, unless it ends the words before it. Each comes with
/// the token that opened it.
fn stretches(line: &Line) -> Vec<(Vec<Token>, Option<Token>)> {
    let mut counts: HashMap<u32, usize> = HashMap::new();
    for token in &line.tokens {
        if let Token::Word(hash) = token {
            *counts.entry(*hash).or_default() += 1;
        }
    }
    let mut stretches = vec![(Vec::new(), None)];
    let mut awaits_colon = false;
    for &token in &line.tokens {
        let parts = match token {
            Token::Word(hash) => counts[&hash] < LABEL_REPEATS,
            Token::Colon => awaits_colon,
            _ => false,
        };
        if parts {
            awaits_colon = token != Token::Colon;
            stretches.push((Vec::new(), Some(token)));
        } else if let Some((stretch, _)) = stretches.last_mut() {
            stretch.push(token);
        }
    }
    stretches
}

/// The longest stretch, or one nearly as long that follows a prompt.
fn data_in_prose(line: &Line) -> Vec<Token> {
    let length = |stretch: &Vec<Token>| {
        stretch
            .iter()
            .filter(|&&t| t.is_cell() && t != Token::Empty)
            .count()
    };
    let mut stretches = stretches(line);
    let longest =
        stretches.iter().map(|(s, _)| length(s)).max().unwrap_or(0);
    let after_prompt = stretches.pop_if(|(stretch, opener)| {
        *opener == Some(Token::Colon) && 2 * length(stretch) > longest
    });
    let chosen = after_prompt.or_else(|| {
        stretches.into_iter().rfind(|(s, _)| length(s) == longest)
    });
    chosen
        .filter(|_| longest > 0)
        .map_or(Vec::new(), |(stretch, _)| stretch)
}
