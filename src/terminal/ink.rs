//! Lines of styled text. They are measured and padded while still plain,
//! and only get their escape codes on the way out.

use colored::{Color, Colorize};

/// What the output may use.
#[derive(Clone, Copy)]
pub struct Look {
    pub width: usize,
    pub colour: bool,
    pub ascii: bool,
}

impl Look {
    /// What a pipe gets, and what the snapshots hold.
    pub const PLAIN: Look = Look { width: 80, colour: false, ascii: false };

    pub fn paint(self, lines: &[Line]) -> String {
        lines.iter().map(|line| line.paint(self) + "\n").collect()
    }
}

/// Colours are from the 256-colour palette, which themes leave alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    text: Option<u8>,
    paper: Option<u8>,
    bold: bool,
}

// Mid tones, so that they read on dark and on light backgrounds.
impl Ink {
    pub const PLAIN: Ink = Ink { text: None, paper: None, bold: false };
    pub const STRONG: Ink = Ink::PLAIN.bold();
    pub const FAINT: Ink = Ink::of(244);
    pub const ACCENT: Ink = Ink::of(32);
    pub const GOOD: Ink = Ink::of(29);
    pub const BAD: Ink = Ink::of(167);
    pub const WARM: Ink = Ink::of(166);
    pub const PURPLE: Ink = Ink::of(133);

    const fn of(text: u8) -> Ink {
        Ink { text: Some(text), ..Ink::PLAIN }
    }

    pub const fn on(text: u8, paper: u8) -> Ink {
        Ink { paper: Some(paper), ..Ink::of(text) }
    }

    pub const fn bold(self) -> Ink {
        Ink { bold: true, ..self }
    }

    fn paint(self, text: &str) -> String {
        let mut painted = text.normal();
        painted.fgcolor = self.text.map(Color::AnsiColor);
        painted.bgcolor = self.paper.map(Color::AnsiColor);
        if self.bold { painted.bold() } else { painted }.to_string()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Line(Vec<(String, Ink)>);

impl Line {
    pub const BLANK: Line = Line(Vec::new());

    pub fn new(text: impl AsRef<str>, ink: Ink) -> Line {
        Line::BLANK.then(text, ink)
    }

    pub fn plain(text: impl AsRef<str>) -> Line {
        Line::new(text, Ink::PLAIN)
    }

    pub fn then(mut self, text: impl AsRef<str>, ink: Ink) -> Line {
        match self.0.last_mut() {
            Some((last, last_ink)) if *last_ink == ink => {
                last.push_str(text.as_ref());
            }
            _ => self.0.push((text.as_ref().to_string(), ink)),
        }
        self
    }

    pub fn join(self, other: &Line) -> Line {
        other.0.iter().fold(self, |line, (text, ink)| line.then(text, *ink))
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|(text, _)| text.chars().count()).sum()
    }

    pub fn pad_to(self, width: usize) -> Line {
        let missing = width.saturating_sub(self.width());
        self.then(" ".repeat(missing), Ink::PLAIN)
    }

    /// Cut short if need be, with a sign that it was.
    pub fn clip(self, width: usize) -> Line {
        if self.width() <= width {
            return self;
        }
        let keep = |line: Line, (text, ink): &(String, Ink)| {
            let room = width.saturating_sub(line.width() + 1);
            line.then(text.chars().take(room).collect::<String>(), *ink)
        };
        self.0.iter().fold(Line::BLANK, keep).then("…", Ink::FAINT)
    }

    pub fn paint(&self, look: Look) -> String {
        let mut painted = String::new();
        for (text, ink) in &self.0 {
            let text = printable(text, look.ascii);
            painted += &if look.colour { ink.paint(&text) } else { text };
        }
        painted.truncate(painted.trim_end().len());
        painted
    }
}

pub fn indent(lines: &[Line], by: usize) -> Vec<Line> {
    lines.iter().map(|line| Line::BLANK.pad_to(by).join(line)).collect()
}

/// Everything printed passes through here, so no file, program or argument
/// can send the terminal a control code.
pub fn printable(text: &str, ascii: bool) -> String {
    let shown = |c: char| match c {
        '\t' => ' ',
        _ if c.is_control() => '?',
        _ if c.is_ascii() || !ascii => c,
        '·' | '─' => '-',
        '█' => '#',
        '…' => '~',
        '♞' => 'N',
        '×' => 'x',
        _ => '?',
    };
    text.chars().map(shown).collect()
}
