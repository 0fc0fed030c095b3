//! The blocks of a page, as HTML.

use maud::{Markup, html};

use super::svg;
use crate::lessons::board::Square;
use crate::page::syntax::{Syntax, pieces};
use crate::page::{Block, Chart, Diagram, Span, Step, Voice};
use crate::words::number;

const CHART_WIDTH: usize = 380;
const BAR_PITCH: usize = 24;
/// About as wide as a character of a chart's text.
const LETTER: usize = 7;

pub fn step(step: &Step) -> Markup {
    html! {
        section {
            h2 { (step.title) }
            @for part in &step.blocks { (block(part)) }
        }
    }
}

fn block(block: &Block) -> Markup {
    html! {
        @match block {
            Block::Prose(spans) => p { (text(spans)) },
            Block::List(items) => ul { @for item in items { li { (text(item)) } } },
            Block::Code(source) => (listing(source)),
            Block::Output(output) => pre.output tabindex="0" { samp { (output) } },
            Block::Boards(diagrams) => (boards(diagrams)),
            Block::Chart(bars) => (chart(bars)),
            Block::Table(table) => table {
                thead {
                    tr { @for head in &table.head { th scope="col" { (head) } } }
                }
                tbody {
                    @for row in &table.rows { tr { @for cell in row { td { (cell) } } } }
                }
            },
            Block::Remarks(remarks) => @for remark in remarks {
                p { b { (remark.label) } (text(&remark.text)) }
            },
            Block::Quote(title, lines) => {
                p { b { (title) } }
                pre.output tabindex="0" { samp { (lines.join("\n")) } }
            },
            Block::Question(question) => div.question {
                p { b.ask { "Predict" } " " (text(&question.prompt)) }
                details {
                    summary { "Show the answer" }
                    p.answer {
                        "The answer is " strong { (question.answer.text()) } "."
                    }
                    @for part in &question.explanation { (self::block(part)) }
                }
            },
        }
    }
}

fn text(spans: &[Span]) -> Markup {
    html! {
        @for span in spans {
            @match span.voice {
                Voice::Plain => (span.text),
                Voice::Strong => strong { (span.text) },
                // A line may break between the words of a command, not inside one.
                Voice::Code => code {
                    @for (place, word) in span.text.split(' ').enumerate() {
                        @if place > 0 { " " }
                        span { (word) }
                    }
                },
            }
        }
    }
}

/// It can take the focus, so that a keyboard can scroll it.
pub fn listing(source: &str) -> Markup {
    html! {
        pre tabindex="0" { code {
            @for (text, syntax) in pieces(source.trim_end()) {
                @match syntax {
                    Syntax::Comment => span.comment { (text) },
                    Syntax::Keyword => span.keyword { (text) },
                    Syntax::Type => span.type { (text) },
                    Syntax::Literal => span.literal { (text) },
                    Syntax::Other => (text),
                }
            }
        } }
    }
}

pub fn boards(diagrams: &[Diagram]) -> Markup {
    html! {
        div.boards {
            @for diagram in diagrams {
                figure {
                    @if !diagram.title.is_empty() { figcaption { (diagram.title) } }
                    (svg::inline(diagram, &description(diagram)))
                    (key(diagram))
                }
                @if !diagram.aside.is_empty() {
                    pre.aside tabindex="0" { samp { (diagram.aside.join("\n")) } }
                }
            }
        }
    }
}

pub fn key(diagram: &Diagram) -> Markup {
    html! {
        ul.key {
            @for (sample, meaning) in &diagram.key {
                li { (svg::swatch(sample)) (meaning) }
            }
            @if let Some(note) = diagram.cropping(&diagram.rows, &diagram.cols) {
                li { (note) }
            }
        }
    }
}

/// What a screen reader says in place of the picture.
fn description(diagram: &Diagram) -> String {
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

fn chart(chart: &Chart) -> Markup {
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
