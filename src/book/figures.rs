//! Boards with their keys, and charts.

use maud::{Markup, html};

use super::svg;
use crate::lessons::board::Square;
use crate::lessons::impossible::is_dark;
use crate::page::diagram::Cell;
use crate::page::{Chart, Diagram, Role};
use crate::words::number;

/// From so many jumps, a walk has a shape worth seeing by itself.
const LONG_WALK: usize = 20;
/// A bar so many times shorter than the longest is only a sliver.
const SLIVER: u64 = 30;
const CHART_WIDTH: usize = 380;
const BAR_PITCH: usize = 24;
/// About as wide as a character of a chart's text.
const LETTER: usize = 7;

pub fn boards(diagrams: &[Diagram]) -> Markup {
    html! {
        div.boards {
            @for diagram in diagrams {
                figure {
                    @if !diagram.title.is_empty() { figcaption { (diagram.title) } }
                    (svg::inline(diagram, &description(diagram)))
                    (key(diagram))
                    @if diagram.lines.len() >= LONG_WALK { (path_switch()) }
                }
                @if !diagram.aside.is_empty() {
                    pre.aside tabindex="0" { samp { (diagram.aside.join("\n")) } }
                }
            }
        }
    }
}

pub fn path_switch() -> Markup {
    html! { label.path-only { input type="checkbox"; " Show just the path" } }
}

pub fn key(diagram: &Diagram) -> Markup {
    html! { ul.key { @for entry in key_entries(diagram) { (entry) } } }
}

pub fn key_entries(diagram: &Diagram) -> Vec<Markup> {
    // The terminal leaves these marks to explain themselves.
    let mut full = diagram.clone();
    for (role, meaning) in [
        (Role::Start, "the start"),
        (Role::Knight, "the knight"),
        (Role::Heat(4), "the darker, the higher"),
    ] {
        if diagram.key.iter().all(|(sample, _)| sample.role != role) {
            full = full.explain(role, meaning);
        }
    }
    let is_on_dark = |sample: &Cell| {
        let mut squares = diagram
            .squares()
            .into_iter()
            .filter(|&at| diagram.cell(at) == Some(sample));
        squares.all(|at| is_dark(diagram.size, at))
    };
    let marks = full.key.iter().map(|(sample, meaning)| html! { li { (svg::swatch(sample, is_on_dark(sample))) (meaning) } });
    let has_path = diagram.lines.iter().any(|line| line.2 == Role::Plain);
    let path = has_path.then(|| html! { li { (svg::jump_swatch()) "jumps, from blue towards red" } });
    let cropping = diagram.cropping(&diagram.rows, &diagram.cols);
    marks
        .chain(path)
        .chain(cropping.map(|note| html! { li { (note) } }))
        .collect()
}

/// What a screen reader says in place of the picture.
pub fn description(diagram: &Diagram) -> String {
    let entry = |square: Square| {
        let cell =
            diagram.cell(square).filter(|cell| !cell.text.is_empty())?;
        Some(format!(
            "{} {}: {}",
            diagram.col_label(square.col),
            diagram.row_label(square.row),
            cell.label()
        ))
    };
    let entries: Vec<String> =
        diagram.squares().into_iter().filter_map(entry).collect();
    format!("Board, by column and row. {}", entries.join(", "))
}

/// Slivers cannot be compared, so they are drawn again on a scale of their own.
pub fn chart(chart: &Chart) -> Markup {
    let largest = chart.bars.iter().map(|bar| bar.1).max().unwrap_or(0);
    let mut slivers = chart.bars.clone();
    slivers.retain(|bar| bar.1 < largest / SLIVER);
    html! {
        (bars(chart))
        @if slivers.len() > 1 {
            (self::chart(&Chart { title: "The short bars, magnified".into(), bars: slivers }))
        }
    }
}

fn bars(chart: &Chart) -> Markup {
    let longest =
        chart.bars.iter().map(|bar| bar.0.len()).max().unwrap_or(0);
    let largest =
        chart.bars.iter().map(|bar| bar.1).max().unwrap_or(0).max(1);
    let left = (longest + 1) * LETTER + 8;
    let room = CHART_WIDTH - left - (number(largest).len() + 2) * LETTER;
    let spoken: Vec<_> = chart
        .bars
        .iter()
        .map(|(label, n)| format!("{label}: {}", number(n)))
        .collect();
    html! {
        figure {
            figcaption { (chart.title) }
            svg.chart role="img" aria-label=(spoken.join("; "))
                viewBox={ "0 0 " (CHART_WIDTH) " " (chart.bars.len() * BAR_PITCH) } {
                @for (place, (label, value)) in chart.bars.iter().enumerate() {
                    @let y = place * BAR_PITCH;
                    @let length = (value * room as u64).div_ceil(largest) as usize;
                    text x=(left - 8) y=(y + 16) text-anchor="end" { (label) }
                    rect x=(left) y=(y + 3) width=(length) height="18" {}
                    text x=(left + length + 5) y=(y + 16) { (number(value)) }
                }
            }
        }
    }
}
