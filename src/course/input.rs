//! `--input` and `--args`: how a program that asks in its own way gets its case.

use anyhow::{Context, Result, ensure};

use crate::judge::{Case, case};
use crate::lessons::board::Size;

/// With neither, it gets ROWS COLS ROW COL both ways.
#[derive(Clone, Copy, Default)]
pub struct Feed<'a> {
    input: Option<&'a str>,
    args: Option<&'a str>,
}

impl<'a> Feed<'a> {
    pub fn new(
        input: Option<&'a str>,
        args: Option<&'a str>,
    ) -> Result<Feed<'a>> {
        let feed = Feed { input, args };
        for (flag, text) in feed.flags() {
            ensure!(
                !filled(text, &case(1, 1, 0, 0)).contains(['{', '}']),
                "{flag} '{text}' has an unknown name in braces. Use {{rows}}, {{cols}}, \
                 {{row}}, {{col}}, {{row1}}, {{col1}}, {{rank}} or {{start}}."
            );
        }
        if let Some(text) = args {
            shlex::split(text).with_context(|| {
                format!("--args '{text}' opens a quote. Close it.")
            })?;
        }
        Ok(feed)
    }

    pub fn flags(&self) -> impl Iterator<Item = (&'static str, &'a str)> {
        let both = [("--input", self.input), ("--args", self.args)];
        both.into_iter().filter_map(|(flag, text)| Some((flag, text?)))
    }

    pub fn is_usual(&self) -> bool {
        self.flags().next().is_none()
    }

    /// For when the cases differ in a way that the program is not told of.
    pub fn warning(&self, cases: &[Case]) -> Option<&'static str> {
        let told = |case: &Case| (self.arguments(case), self.input(case));
        let is_untold = |case: &Case| {
            let wider = Case {
                size: Size { cols: case.size.cols + 1, ..case.size },
                ..*case
            };
            case.size.rows != case.size.cols && told(case) == told(&wider)
        };
        (cases.len() > 1 && cases.iter().any(is_untold)).then_some(
            "note: the program is not told {cols}, and some of the boards are oblong. Name boards that it knows, as in --case 8:b1.",
        )
    }

    pub fn arguments(&self, case: &Case) -> Vec<String> {
        match (self.args, self.input) {
            (Some(text), _) => {
                shlex::split(&filled(text, case)).unwrap_or_default()
            }
            (None, Some(_)) => Vec::new(),
            (None, None) => case.arguments().into(),
        }
    }

    pub fn input(&self, case: &Case) -> String {
        let text = self.input.unwrap_or("{rows} {cols} {row} {col}");
        let mut text = filled(&text.replace("\\n", "\n"), case);
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        text
    }
}

fn filled(text: &str, &Case { size, start, .. }: &Case) -> String {
    let mut text = text.replace("{start}", &size.name(start));
    for (name, value) in [
        ("{rows}", size.rows),
        ("{cols}", size.cols),
        ("{row}", start.row),
        ("{col}", start.col),
        ("{row1}", start.row + 1),
        ("{col1}", start.col + 1),
        ("{rank}", size.rows - start.row),
    ] {
        text = text.replace(name, &value.to_string());
    }
    text
}
