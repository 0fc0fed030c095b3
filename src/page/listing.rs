//! Cuts an item out of a lesson's source, by name. This leans on tidy layout:
//! an item goes on while its lines are indented further, or close a bracket.

use std::ops::Range;

use anyhow::{Context, Result};

use crate::setup::Edition;

const KINDS: [&str; 7] =
    ["fn", "struct", "enum", "type", "const", "def", "class"];

/// A file's name, and its text.
pub type Source = (&'static str, &'static str);

#[derive(Clone, Debug)]
pub struct Listing {
    pub edition: Edition,
    pub text: String,
}

impl Listing {
    /// The items with these names, which are set apart by spaces.
    pub fn of(
        edition: Edition,
        sources: &[Source],
        names: &str,
    ) -> Result<Listing> {
        let item = |name| {
            (sources.iter().find_map(|(_, text)| cut(text, name)))
                .with_context(|| {
                    format!("the code has no item called {name}")
                })
        };
        let items: Result<Vec<String>> =
            names.split(' ').map(item).collect();
        Ok(Listing { edition, text: items?.join("\n") })
    }

    /// The last line that holds these words, counted from 0.
    pub fn line_of(&self, words: &str) -> Option<usize> {
        let lines = self.text.lines().enumerate();
        Some(lines.filter(|(_, line)| line.contains(words)).last()?.0)
    }
}

/// The item with its comment, moved to the left margin.
pub fn cut(source: &str, name: &str) -> Option<String> {
    let lines: Vec<&str> = source.lines().collect();
    let item = find(&lines, name)?;
    let margin = indent(lines[item.start]);
    let comment = lines[..item.start]
        .iter()
        .rev()
        .take_while(|line| line.trim_start().starts_with(['/', '#']))
        .count();
    let shown = lines[item.start - comment..item.end]
        .iter()
        // Attributes are for the compiler, and would only puzzle a beginner.
        .filter(|line| !line.trim_start().starts_with("#["))
        .map(|line| format!("{}\n", line.get(margin..).unwrap_or("")));
    Some(shown.collect())
}

/// The source with the body of one function left for the learner to write.
pub fn blank(source: &str, name: &str) -> Option<String> {
    let mut lines: Vec<&str> = source.lines().collect();
    let item = find(&lines, name)?;
    let opening = item.clone().find(|&at| lines[at].ends_with('{'))?;
    let todo =
        format!("{}    todo!()", " ".repeat(indent(lines[item.start])));
    lines.splice(opening + 1..item.end - 1, [todo.as_str()]);
    Some(lines.join("\n") + "\n")
}

fn find(lines: &[&str], name: &str) -> Option<Range<usize>> {
    let first = lines.iter().position(|line| declares(line, name))?;
    let margin = indent(lines[first]);
    let goes_on = |&at: &usize| {
        let line = lines[at];
        let closes = line.trim_start().starts_with([')', ']', '}']);
        line.is_empty() || indent(line) + usize::from(closes) > margin
    };
    let body = (first + 1..lines.len()).take_while(goes_on);
    let last = body.filter(|&at| !lines[at].is_empty()).last();
    Some(first..last.unwrap_or(first) + 1)
}

fn declares(line: &str, name: &str) -> bool {
    let is_constant = line.starts_with(&format!("{name} = "));
    let line = line.trim_start().trim_start_matches("pub ");
    let mut words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
    is_constant
        || words.next().is_some_and(|kind| KINDS.contains(&kind))
            && words.next() == Some(name)
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "\
impl Size {
    fn area_of() {}

    /// Rows by columns.
    #[inline]
    pub fn area(self) -> i32 {
        if self.empty {
            return 0;
        }
        self.rows * self.cols
    }
}
";

    #[test]
    fn a_method_is_cut_whole_with_its_comment() {
        let listing = cut(SOURCE, "area").unwrap();
        assert!(listing.starts_with("/// Rows by columns.\npub fn area("));
        assert!(listing.ends_with("    self.rows * self.cols\n}\n"));
    }

    #[test]
    fn python_is_cut_to_its_last_line() {
        let table = "# Pairs.\nHOOK = [\n    (1, 2),\n]\n";
        let function = "def f(\n    a,\n):\n    b = a\n\n    return b\n";
        let source = format!("{table}ROWS = 5\n\n\n{function}\n\nf(1)\n");
        assert_eq!(cut(&source, "HOOK").unwrap(), table);
        assert_eq!(cut(&source, "f").unwrap(), function);
    }

    #[test]
    fn a_blank_keeps_the_signature() {
        let starter = blank(SOURCE, "area").unwrap();
        assert!(starter.ends_with("-> i32 {\n        todo!()\n    }\n}\n"));
    }

    #[test]
    fn part_of_a_name_finds_nothing() {
        assert_eq!(cut(SOURCE, "are"), None);
    }
}
