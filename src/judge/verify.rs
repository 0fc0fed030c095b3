//! The verdict on a printed tour that belongs to no lesson.

use anyhow::Result;
use serde_json::{Value, json};

use super::referee::Verdict;
use super::walks::wrong_size;
use super::{Finding, report};
use crate::answer::{self, Expected, Trail};
use crate::lessons::board::Size;
use crate::page::{Block, Tone};
use crate::words::{counted, number};

pub struct Verification {
    trail: Trail,
    account: String,
    pub verdict: Verdict,
    findings: Vec<Finding>,
}

impl Verification {
    pub fn of(text: &str, size: Option<Size>) -> Result<Verification> {
        let expected = Expected { size, start: None };
        let reading = answer::tour(text, expected)?;
        let (verdict, mut findings) =
            match size.and_then(|size| wrong_size(size, &reading.trail)) {
                Some(fault) => (Verdict::Invalid, vec![fault]),
                None => reading.trail.judge(),
            };
        if verdict != Verdict::Invalid {
            findings.extend(super::miscount(text, &reading));
        }
        let account = reading.account(expected);
        Ok(Verification {
            trail: reading.trail,
            account,
            verdict,
            findings,
        })
    }

    pub fn blocks(&self) -> Vec<Block> {
        let tone =
            if self.verdict.is_tour() { Tone::Good } else { Tone::Bad };
        let mut blocks = vec![
            Tone::Faint.say("", &self.account),
            tone.say("", &in_words(self.verdict, &self.trail)),
        ];
        if self.verdict != Verdict::Invalid {
            blocks.push(Block::Boards(vec![self.trail.drawn_whole()]));
        }
        [blocks, report::findings(&self.findings)].concat()
    }

    pub fn json(&self) -> Value {
        json!({
            "verdict": self.verdict.word(),
            "rows": self.trail.size.rows,
            "cols": self.trail.size.cols,
            "visited": self.trail.visits.len(),
            "reading": self.account,
            "findings": report::findings_json(&self.findings),
        })
    }
}

fn in_words(verdict: Verdict, trail: &Trail) -> String {
    let (from, to) =
        (trail.name(trail.start()), trail.name(trail.end().square));
    let all = counted(trail.size.area(), "square");
    match verdict {
        Verdict::Closed => format!(
            "A closed tour: {all}, from {from} to {to}, which is one jump \
             from the start."
        ),
        Verdict::Open => {
            format!("An open tour: {all}, from {from} to {to}.")
        }
        Verdict::Partial => format!(
            "A partial walk: every jump is legal, but it visits only {} \
             of {all}, from {from} to {to}.",
            number(trail.visits.len())
        ),
        Verdict::Invalid => "Invalid: this is not a tour.".into(),
    }
}
