//! Listings, bar charts and tables.

use super::ink::indent;
use super::prose::{measure, say};
use super::{Ink, Line, Look};
use crate::page::syntax::Syntax;
use crate::page::{Chart, Listing, Table};
use crate::words::number;

const MARGIN: usize = 2;
const LONGEST_BAR: usize = 40;

pub fn listing(listing: &Listing) -> Vec<Line> {
    let ink = |syntax| match syntax {
        Syntax::Comment => Ink::FAINT,
        Syntax::Keyword => Ink::PURPLE,
        Syntax::Type => Ink::ACCENT,
        Syntax::Literal => Ink::WARM,
        Syntax::Other => Ink::PLAIN,
    };
    let line = |pieces: Vec<(&str, Syntax)>| {
        (pieces.into_iter()).fold(Line::BLANK, |line, (text, syntax)| {
            line.then(text, ink(syntax))
        })
    };
    listing.coloured().into_iter().map(line).collect()
}

pub fn chart(chart: &Chart, look: Look) -> Vec<Line> {
    let bars = &chart.bars;
    let label_width = bars.iter().map(|b| b.0.len()).max().unwrap_or(0);
    let largest = bars.iter().map(|b| b.1).max().unwrap_or(0).max(1);
    let value_width = number(largest).len();
    let room = measure(look)
        .saturating_sub(MARGIN + label_width + value_width + 3)
        .min(LONGEST_BAR);
    let margin = Line::BLANK.pad_to(MARGIN);
    let mut lines = say(margin.clone(), &chart.title, Ink::STRONG, look);
    for (label, value) in bars {
        let share = *value as f64 / largest as f64;
        let length = (share * room as f64).round() as usize;
        let value = number(value);
        let figures =
            format!("{label:>label_width$}  {value:>value_width$} ");
        let line = margin.clone().then(figures, Ink::PLAIN);
        lines.push(line.then("█".repeat(length), Ink::ACCENT));
    }
    lines
}

pub fn table(table: &Table, look: Look) -> Vec<Line> {
    let head: Vec<String> =
        table.head.iter().map(|h| h.to_string()).collect();
    let width = |column: usize| {
        let cells = table.rows.iter().chain([&head]);
        cells.map(|row| row[column].len()).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..head.len()).map(width).collect();
    let line = |row: &Vec<String>, ink| {
        let padded = |(cell, &width)| format!("{cell:width$}");
        let cells: Vec<_> = row.iter().zip(&widths).map(padded).collect();
        Line::new(cells.join("  ").trim_end(), ink)
    };
    let mut lines = vec![line(&head, Ink::STRONG)];
    lines.extend(table.rows.iter().map(|row| line(row, Ink::PLAIN)));
    if lines.iter().all(|line| MARGIN + line.width() <= look.width) {
        return indent(&lines, MARGIN);
    }
    // Too narrow for columns: each row becomes a short sentence.
    let sentence = |row: &Vec<String>| {
        let pair = |(head, cell)| format!("{head}: {cell}");
        let pairs: Vec<_> = head.iter().zip(row).map(pair).collect();
        say(Line::plain("  - "), &pairs.join("; "), Ink::PLAIN, look)
    };
    table.rows.iter().flat_map(sentence).collect()
}
