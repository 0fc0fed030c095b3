use anyhow::Result;
use serde_json::json;

use super::announce;
use crate::commands::Status;
use crate::commands::options::Format;
use crate::course::{COURSE, Lesson};
use crate::terminal::{Console, Ink, Line, Look, snapshot};

pub fn run(
    only: Option<&'static Lesson>,
    is_asked_for: bool,
    format: Format,
    console: &Console,
) -> Result<Status> {
    let opening = "Checking output against the shipped snapshots.";
    announce(opening, format, console)?;
    let mut cases = Vec::new();
    let mut all_match = true;
    for lesson in only.map_or(COURSE.to_vec(), |lesson| vec![lesson]) {
        let differences = snapshot::differences(lesson);
        let matches = differences.is_empty();
        all_match &= matches;
        if format == Format::Json {
            let diff = Look::PLAIN.paint(&differences);
            cases.push(json!({ "name": lesson.name, "passed": matches, "diff": diff }));
            continue;
        }
        let name = format!("{} {}", lesson.number, lesson.name);
        console.print(&[if matches {
            Line::new("  same     ", Ink::GOOD).then(name, Ink::PLAIN)
        } else {
            Line::new("  differs  ", Ink::BAD)
                .then(name + " (- snapshot, + now)", Ink::PLAIN)
        }])?;
        console.print(&differences)?;
    }
    if format == Format::Json {
        console.json(&json!({
            "lesson": only.map(|lesson| lesson.number),
            "name": only.map(|lesson| lesson.name),
            "passed": all_match,
            "cases": cases,
        }))?;
    }
    if !is_asked_for {
        let number = only.map_or(4, |lesson| lesson.number);
        let advice = format!(
            "That checked the course itself, and no work of yours. To check \
             a program, use `lessons check {number} tour.py`, or work in a \
             folder made by `lessons init my-tours`."
        );
        announce("", format, console)?;
        announce(&advice, format, console)?;
    }
    Ok(Status::of(all_match))
}
