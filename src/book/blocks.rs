//! The blocks of a page, as HTML.

use maud::{Markup, PreEscaped, html};
use similar::{Algorithm, ChangeTag};

use super::attempt::attempt;
use super::figures::{boards, chart};
use super::film;
use crate::lessons::board::Size;
use crate::page::syntax::Syntax;
use crate::page::{
    Answer, Block, Listing, Question, Span, Step, Voice, spans,
};
use crate::setup::Edition;
use crate::words::notation::file_letters;

/// One step in both editions, numbered as in the terminal. What they share is
/// written once. `more` goes at its end.
pub fn step(number: usize, editions: [&Step; 2], more: Markup) -> Markup {
    let runs = editions.map(|step| {
        let runs = step.blocks.iter().filter_map(|part| match part {
            Block::Run(run) => Some(run),
            _ => None,
        });
        runs.collect::<Vec<_>>()
    });
    let [rust, python] = editions.map(|step| {
        let mut films =
            runs[0].iter().zip(&runs[1]).map(|(a, b)| film::run(&[a, b]));
        let drawn = |part| match part {
            &Block::Run(_) => {
                films.next().unwrap_or_default().into_string()
            }
            _ => block(part).into_string(),
        };
        step.blocks.iter().map(drawn).collect::<Vec<_>>()
    });
    let changes =
        similar::capture_diff_slices(Algorithm::Myers, &rust, &python);
    let body = html! {
        @for change in changes.iter().flat_map(|run| run.iter_changes(&rust, &python)) {
            @let part = PreEscaped(change.value());
            @match change.tag() {
                ChangeTag::Equal => (part),
                ChangeTag::Delete => (only_in(Edition::Rust, part)),
                ChangeTag::Insert => (only_in(Edition::Python, part)),
            }
        }
        (more)
    };
    section(&format!("step-{number}"), &editions[0].title, body)
}

pub fn only_in(edition: Edition, part: Markup) -> Markup {
    html! { div data-lang=(edition.name()) { (part) } }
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
            Block::Code(source) => (listing(source, None)),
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
            Block::Try(posed) => (attempt(posed)),
            Block::Run(run) => (film::run(&[run])),
            Block::Question(asked) => (question(asked)),
        }
    }
}

/// The script shows the form. Without it, the answer opens by a click.
fn question(question: &Question) -> Markup {
    let answer = &question.answer;
    html! {
        div.question.pending.waiting data-key=(answer.key()) data-tries=(1 + u8::from(answer.has_second_try())) {
            p { b.ask { "Predict" } " " (text(&question.prompt)) }
            form hidden {
                @match answer {
                    Answer::Number(_) => input type="number" min="0" required aria-label="Your guess" placeholder="a number";,
                    Answer::Square(size, _) => input pattern=(names_on(*size)) required aria-label="Your guess"
                        title=(answer.form()) placeholder="a name";,
                    _ => @for choice in answer.choices() { button value=(choice) { (choice) } },
                }
                @if answer.choices().is_empty() { button { "Check" } }
                button.skip formnovalidate { "Skip" }
            }
            p.nudge aria-live="polite" {}
            (more_follows())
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

pub fn more_follows() -> Markup {
    html! { p.more { "The lesson goes on once you have answered, or skipped." } }
}

/// A pattern for the squares of a board, so that any other costs no guess.
fn names_on(size: Size) -> String {
    let files: Vec<_> = (0..size.cols).map(file_letters).collect();
    let ranks: Vec<_> =
        (1..=size.rows).map(|rank| rank.to_string()).collect();
    let files = files.join("|");
    format!(" *({files}|{})({}) *", files.to_uppercase(), ranks.join("|"))
}

pub fn text(spans: &[Span]) -> Markup {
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
pub fn listing(listing: &Listing, current: Option<usize>) -> Markup {
    html! {
        pre.listing { code {
            @for (number, (parts, line)) in listing.coloured().iter().zip(listing.text.lines()).enumerate() {
                @let indent = line.len() - line.trim_start().len();
                span.current[current == Some(number)] style={ "--indent:" (indent) } {
                    @if indent > 0 { span.indent { (line[..indent]) } }
                    @for (part, syntax) in unindented(parts) { (coloured(part, syntax)) }
                    "\n"
                }
            }
        } }
    }
}

fn unindented<'a>(
    parts: &[(&'a str, Syntax)],
) -> impl Iterator<Item = (&'a str, Syntax)> {
    let parts = parts.iter().skip_while(|part| part.0.trim().is_empty());
    (0..).zip(parts).map(|(place, &(text, syntax))| {
        (if place == 0 { text.trim_start() } else { text }, syntax)
    })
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
