//! Wraps sentences to the width of the terminal.

use super::{Ink, Line, Look};
use crate::page::{Remark, Span, Tone, Voice, spans};

/// Longer lines are tiring to read, however wide the window.
const MEASURE: usize = 80;
/// Stands for a space at which a line must not break.
const GLUE: char = '\u{a0}';

pub fn measure(look: Look) -> usize {
    look.width.min(MEASURE)
}

/// Wraps text under a hanging `lead`, such as a bullet.
pub fn wrap(lead: Line, text: &[Span], ink: Ink, look: Look) -> Vec<Line> {
    let room = measure(look).saturating_sub(lead.width());
    let mut words = vec![Line::BLANK];
    for span in text {
        let (text, ink) = match span.voice {
            Voice::Plain => (span.text.clone(), ink),
            Voice::Strong => (span.text.clone(), ink.bold()),
            Voice::Code => (code_span(&span.text, room, look), Ink::ACCENT),
        };
        for (place, piece) in text.split(' ').enumerate() {
            let word = if place == 0 { words.pop() } else { None };
            let piece = piece.replace(GLUE, " ");
            words.push(word.unwrap_or_default().then(piece, ink));
        }
    }
    let margin = Line::BLANK.pad_to(lead.width());
    let mut lines = vec![lead.join(&words[0])];
    for word in &words[1..] {
        let line = lines.pop().unwrap_or_default();
        if line.width() + word.width() < measure(look) {
            lines.push(line.then(" ", ink).join(word));
        } else {
            lines.extend([line, margin.clone().join(word)]);
        }
    }
    lines
}

pub fn say(lead: Line, message: &str, ink: Ink, look: Look) -> Vec<Line> {
    wrap(lead, &spans(message), ink, look)
}

pub fn remark(remark: &Remark, look: Look) -> Vec<Line> {
    let ink = match remark.tone {
        Tone::Plain => Ink::PLAIN,
        Tone::Strong => Ink::STRONG,
        Tone::Faint => Ink::FAINT,
        Tone::Good => Ink::GOOD.bold(),
        Tone::Bad => Ink::BAD.bold(),
        Tone::Advice => Ink::WARM.bold(),
    };
    let rest = if remark.label.is_empty() { ink } else { Ink::PLAIN };
    wrap(Line::new(remark.label, ink), &remark.text, rest, look)
}

pub fn paragraph(message: &str, look: Look) -> Vec<Line> {
    say(Line::BLANK, message, Ink::PLAIN, look)
}

/// A command stays on one line if it can, so that it is easy to copy.
fn code_span(code: &str, room: usize, look: Look) -> String {
    let text = if look.colour { code.into() } else { format!("`{code}`") };
    if text.chars().count() < room {
        text.replace(' ', &GLUE.to_string())
    } else {
        text
    }
}
