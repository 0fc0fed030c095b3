//! Compares a lesson's output with the snapshot that shipped with it.

use similar::{ChangeTag, TextDiff};

use crate::course::Lesson;
use crate::terminal::{Ink, Line, Look, page};

const CONTEXT_LINES: usize = 2;

/// The differences as lines to print. There are none if the two match.
pub fn differences(lesson: &'static Lesson) -> Vec<Line> {
    // Broken code can leave a lesson with nothing to show, and that differs too.
    match lesson.page(&lesson.default_setup()) {
        Ok(page) => {
            let now = page::whole(lesson, &page, 0, Look::PLAIN);
            diff(body(lesson.snapshot), &Look::PLAIN.paint(&now))
        }
        Err(error) => vec![Line::new(format!("+ {error:#}"), Ink::BAD)],
    }
}

/// insta puts its own notes between two `---` lines at the top.
fn body(snapshot: &str) -> &str {
    snapshot.split_once("\n---\n").map_or(snapshot, |(_, body)| body)
}

fn diff(shipped: &str, now: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    let diff = TextDiff::from_lines(shipped, now);
    for group in diff.grouped_ops(CONTEXT_LINES) {
        let first = group[0].old_range().start + 1;
        lines.push(Line::new(format!("At line {first}:"), Ink::ACCENT));
        for change in group.iter().flat_map(|op| diff.iter_changes(op)) {
            let (sign, ink) = match change.tag() {
                ChangeTag::Delete => ("- ", Ink::BAD),
                ChangeTag::Insert => ("+ ", Ink::GOOD),
                ChangeTag::Equal => ("  ", Ink::FAINT),
            };
            lines.push(
                Line::new(sign, ink).then(change.value().trim_end(), ink),
            );
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::COURSE;

    #[test]
    fn a_lesson_that_yields_no_results_differs() {
        let lesson = Lesson { run: |_, _| Ok(()), ..*COURSE[0] };
        assert!(differences(COURSE[0]).is_empty());
        assert!(!differences(Box::leak(Box::new(lesson))).is_empty());
    }

    #[test]
    fn one_changed_offset_shows_as_one_changed_line() {
        let snapshot = COURSE[0]
            .snapshot
            .replace("rows: 2, cols: 1 }", "rows: 2, cols: 2 }");
        let lesson = Lesson { snapshot: snapshot.leak(), ..*COURSE[0] };
        let shown =
            Look::PLAIN.paint(&differences(Box::leak(Box::new(lesson))));
        let changes: Vec<_> =
            shown.lines().filter(|l| l.starts_with(['-', '+'])).collect();
        assert_eq!(
            changes,
            [2, 1].map(|cols| format!(
                "{} {:12}Offset {{ rows: 2, cols: {cols} }},",
                ["+", "-"][cols - 1],
                ""
            ))
        );
    }
}
