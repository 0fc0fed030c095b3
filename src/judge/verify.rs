//! The verdict on a printed tour that belongs to no lesson.

use anyhow::Result;
use serde_json::{Value, json};

use super::causes::{Evidence, diagnose};
use super::referee::Verdict;
use super::walks::wrong_size;
use super::{Kind, report};
use crate::answer::{self, Expected, Trail};
use crate::lessons::board::Size;
use crate::page::{Block, Tone};
use crate::words::{counted, number};

pub struct Verification {
    pub verdict: Verdict,
    pub blocks: Vec<Block>,
    pub json: Value,
}

impl Verification {
    pub fn of(text: &str, size: Option<Size>) -> Result<Verification> {
        answer::ensure_is_output(text)?;
        let reading = answer::tour(text, Expected { size, start: None })?;
        let (account, trail) =
            (reading.account(size.is_some()), &reading.trail);
        let (verdict, mut findings) =
            match size.and_then(|size| wrong_size(size, trail)) {
                Some(fault) => (Verdict::Invalid, vec![fault]),
                None => trail.judge(),
            };
        let tone = if verdict.is_tour() { Tone::Good } else { Tone::Bad };
        let mut blocks = vec![
            Tone::Faint.say("", &account),
            tone.say("", &in_words(verdict, trail)),
        ];
        let (size, start, visited) =
            (trail.size, trail.start(), trail.visits.len());
        if verdict != Verdict::Invalid {
            blocks.push(Block::Boards(vec![trail.drawn_whole()]));
            findings.extend(super::miscount(text, &reading));
        } else if size.contains(start)
            && findings[0].kind != Kind::WrongSize
        {
            let case =
                super::case(size.rows, size.cols, start.row, start.col);
            let seen = &super::seen(reading);
            let only = Evidence { case, seen, passed: false, output: text };
            findings[0].diagnosis = diagnose(None, &[only], &|_| true);
        }
        blocks.extend(report::findings(&findings));
        let json = json!({
            "verdict": verdict.word(),
            "rows": size.rows,
            "cols": size.cols,
            "visited": visited,
            "reading": account,
            "findings": report::findings_json(&findings),
        });
        Ok(Verification { verdict, blocks, json })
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
