//! The blocks of a page, as HTML.

use maud::{Markup, html};

use super::figures::{boards, chart};
use crate::page::syntax::Syntax;
use crate::page::{
    Answer, Block, Listing, Question, Span, Step, Voice, spans,
};

/// Numbered as in the terminal. `more` goes at its end.
pub fn step(number: usize, step: &Step, more: Markup) -> Markup {
    html! {
        (section(&format!("step-{number}"), &step.title, html! {
            @for part in &step.blocks { (block(part)) }
            (more)
        }))
    }
}

pub fn section(id: &str, title: &str, body: Markup) -> Markup {
    html! {
        section id=(id) {
            h2 { a href={ "#" (id) } { (title) } }
            (body)
        }
    }
}

/// Each hint holds the next, so they open in order.
pub fn hints(title: &str, number: usize, hints: &[String]) -> Markup {
    html! {
        @if let Some(hint) = hints.get(number - 1) {
            details.hint {
                summary { (title) " " (number) " of " (hints.len()) }
                p { (text(&spans(hint))) }
                (self::hints(title, number + 1, hints))
            }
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
            Block::Try(_) | Block::Run(_) => {},
            Block::Question(asked) => (question(asked)),
        }
    }
}

/// The script shows the form. Without it, the answer opens by a click.
fn question(question: &Question) -> Markup {
    let answer = &question.answer;
    html! {
        div.question data-key=(answer.key()) {
            p { b.ask { "Predict" } " " (text(&question.prompt)) }
            form hidden {
                @match answer {
                    Answer::Number(_) => input type="number" min="0" required aria-label="Your guess" placeholder="a number";,
                    Answer::Square(size, _) => input pattern=r" *[A-Za-z]\d+ *" required aria-label="Your guess"
                        title=(answer.form()) placeholder={ "like " (size.name(size.square(0))) };,
                    _ => @for choice in answer.choices() { button value=(choice) { (choice) } },
                }
                @if answer.choices().is_empty() { button { "Check" } }
                button.skip formnovalidate { "Skip" }
            }
            p.blank { "Your guess (" (answer.form()) "):" }
            details {
                summary { "Show the answer" }
                p.answer tabindex="-1" {
                    b.verdict {}
                    @for (guess, reply) in &question.replies {
                        span hidden data-guess=(guess) { (text(reply)) " " }
                    }
                    "The answer is " strong { (answer.text()) } "."
                }
                @for part in &question.explanation { (block(part)) }
            }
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

/// A line that is too long for the screen wraps, and hangs by its indent.
pub fn listing(listing: &Listing) -> Markup {
    html! {
        pre.listing { code {
            @for (parts, line) in listing.coloured().iter().zip(listing.text.lines()) {
                @let indent = line.len() - line.trim_start().len();
                span style={ "--indent:" (indent) } { @for &(part, syntax) in parts { (coloured(part, syntax)) } "\n" }
            }
        } }
    }
}

fn coloured(text: &str, syntax: Syntax) -> Markup {
    html! {
        @match syntax {
            Syntax::Comment => span.comment { (text) },
            Syntax::Keyword => span.keyword { (text) },
            Syntax::Type => span.type { (text) },
            Syntax::Literal => span.literal { (text) },
            Syntax::Other => (text),
        }
    }
}
