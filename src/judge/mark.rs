//! A submission's mark, and a class's marks as a table.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Kind;
use super::causes::Mistake;
use super::outcome::Outcome;
use super::report;
use crate::page::{Block, Tone};

const UNUSABLE: &str = "unusable";
const HEADER: &str = "submission,score,passed,cases,cause,message\n";

pub struct Mark {
    pub submission: String,
    passed: usize,
    cases: usize,
    cause: &'static str,
    pub message: String,
    /// For the student to read.
    pub feedback: Vec<Block>,
    /// The file that was run.
    pub program: Option<String>,
    /// It gave one and the same answer to every case.
    pub is_fixed: bool,
    /// It could not be tried, for want of a compiler.
    pub lacks_a_tool: bool,
    /// Not all of it was tried or read, so a person should look.
    pub is_doubtful: bool,
}

impl Mark {
    pub fn of(submission: &str, outcomes: &[Outcome]) -> Mark {
        let passes = || outcomes.iter().filter(|outcome| outcome.passed());
        // Otherwise a stub would earn marks by always saying "no tour".
        let is_real =
            passes().any(|outcome| !outcome.judged.observed.is_blank());
        let is_fixed = outcomes
            .iter()
            .all(|other| other.has_the_answer_of(&outcomes[0]));
        let is_by_luck = is_fixed && passes().count() < outcomes.len();
        let passed =
            if is_real && !is_by_luck { passes().count() } else { 0 };
        let feedback = report::outcomes(outcomes);
        let fault = |o: &'_ Outcome| {
            Some((
                o.case,
                o.judged.findings.iter().find(|f| f.is_fault)?.clone(),
            ))
        };
        let (cause, message) = match outcomes.iter().find_map(fault) {
            Some((case, fault)) => {
                let cause = fault
                    .diagnosis
                    .cause()
                    .map_or(fault.kind.name(), Mistake::name);
                (cause, format!("On {case}: {}", fault.in_words()))
            }
            None => ("", String::new()),
        };
        let mut mark = Mark {
            passed,
            feedback,
            is_fixed,
            is_doubtful: passed > 0 && cause == Kind::Unreadable.name(),
            ..Mark::zero(submission, outcomes.len(), cause, message)
        };
        if passed < passes().count() {
            mark.add_note(match is_real {
                true => "It gives the same answer to every case, so the cases where that happens to be right earn nothing.",
                false => "Cases whose answer is \"no tour\", none or 0 earn nothing here, because no case with a real answer passed.",
            });
        }
        mark
    }

    fn zero(
        submission: &str,
        cases: usize,
        cause: &'static str,
        message: String,
    ) -> Mark {
        let (passed, feedback, program, is_fixed, lacks_a_tool) =
            Default::default();
        Mark {
            submission: submission.into(),
            passed,
            cases,
            cause,
            message,
            feedback,
            program,
            is_fixed,
            lacks_a_tool,
            is_doubtful: cause == UNUSABLE,
        }
    }

    /// For work that could not be tried at all, which a person should look at.
    pub fn unusable(
        submission: &str,
        cases: usize,
        why: &anyhow::Error,
    ) -> Mark {
        let message = format!("{why:#}");
        let feedback =
            vec![Tone::Plain.say("It could not be tried: ", &message)];
        Mark {
            feedback,
            ..Mark::zero(submission, cases, UNUSABLE, message)
        }
    }

    pub fn not_built(
        submission: &str,
        cases: usize,
        errors: &[String],
    ) -> Mark {
        let lines = report::first_error(errors);
        let telling = lines.iter().find(|line| {
            line.to_lowercase().contains("error")
                || report::is_link_error(line)
        });
        let mut message =
            telling.or(lines.first()).cloned().unwrap_or_default();
        // Python, Node and Rust give the place on a line of its own.
        if let Some(place) = lines.iter().find(|line| names_a_line(line)) {
            if !names_a_line(&message) {
                message = format!(
                    "{message} ({})",
                    place.trim_start_matches([' ', '-', '>'])
                );
            }
        }
        let feedback = vec![Block::Quote("It could not be run:", lines)];
        Mark {
            feedback,
            ..Mark::zero(submission, cases, "compile-error", message)
        }
    }

    pub fn add_note(&mut self, note: &str) {
        self.feedback.push(Tone::Strong.say("Note: ", note));
        self.message = format!("{} {note}", self.message).trim().into();
    }

    /// Names the file that was run. A row that bears its name needs no more.
    pub fn of_program(mut self, file: &str) -> Mark {
        let told = format!("The program is {file}.");
        self.feedback.insert(0, Tone::Plain.say("", &told));
        if file != self.submission {
            self.message = format!("{told} {}", self.message).trim().into();
        }
        Mark { program: Some(file.into()), ..self }
    }

    pub fn is_full(&self) -> bool {
        self.passed == self.cases
    }

    /// Rounded down, so that 100 means every case.
    pub fn score(&self) -> usize {
        100 * self.passed / self.cases
    }
}

fn names_a_line(text: &str) -> bool {
    let mut after =
        text.split(':').skip(1).chain(text.split("\", line ").skip(1));
    after.any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

pub fn csv(marks: &[Mark]) -> String {
    let row = |mark: &Mark| {
        let Mark { passed, cases, cause, .. } = mark;
        format!(
            "{},{},{passed},{cases},{cause},{}\n",
            cell(&mark.submission),
            mark.score(),
            cell(&mark.message)
        )
    };
    marks.iter().map(row).fold(HEADER.into(), |all, row| all + &row)
}

/// A spreadsheet would run text that opens like a formula.
fn cell(text: &str) -> String {
    let mut text = text.replace(char::is_control, " ");
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        text.insert(0, '\'');
    }
    if text.contains([',', ';', '"']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

pub fn json(marks: &[Mark]) -> Value {
    let one = |mark: &Mark| {
        json!({
            "submission": mark.submission,
            "score": mark.score(),
            "passed": mark.passed,
            "cases": mark.cases,
            "cause": (!mark.cause.is_empty()).then_some(mark.cause),
            "message": mark.message,
            "program": mark.program,
        })
    };
    marks.iter().map(one).collect()
}

/// How many had each cause, commonest first.
pub fn tally(marks: &[Mark]) -> Vec<String> {
    let mut counts = BTreeMap::new();
    for mark in marks {
        let name = match (mark.cause, mark.passed) {
            ("", 0) => "no real answer",
            ("", _) => "all passed",
            (cause, _) => cause,
        };
        *counts.entry(name).or_insert(0_i64) += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| -count);
    counts
        .iter()
        .map(|(name, count)| format!("{count:5}  {name}"))
        .collect()
}
