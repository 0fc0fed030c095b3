//! `--input`: standard input for a program that asks in its own way.

use anyhow::{Result, ensure};

use crate::judge::{Case, case};

pub struct Template(String);

impl Template {
    pub fn new(text: &str) -> Result<Template> {
        let template = Template(text.into());
        ensure!(
            !template.filled(&case(1, 1, 0, 0)).contains(['{', '}']),
            "--input '{text}' has an unknown name in braces. Use {{rows}}, {{cols}}, \
             {{row}}, {{col}}, {{row1}}, {{col1}} or {{start}}, and \\n between lines."
        );
        Ok(template)
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn filled(&self, &Case { size, start, .. }: &Case) -> String {
        let mut text = self
            .0
            .replace("\\n", "\n")
            .replace("{start}", &size.name(start));
        for (name, value) in [
            ("{rows}", size.rows),
            ("{cols}", size.cols),
            ("{row}", start.row),
            ("{col}", start.col),
            ("{row1}", start.row + 1),
            ("{col1}", start.col + 1),
        ] {
            text = text.replace(name, &value.to_string());
        }
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        text
    }
}
