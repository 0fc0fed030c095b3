//! The verdict on a printed tour that belongs to no lesson.

use serde_json::{Value, json};

use super::causes::{Evidence, Observed, diagnose};
use super::first_flaw::Verdict;
use super::walk_rules::wrong_size;
use super::{Kind, report};
use crate::answer::{Answer, PrintedWalk, Reading};
use crate::lessons::board::Size;
use crate::page::{Block, Tone};
use crate::words::{counted, number};

pub struct Verification {
    pub verdict: Verdict,
    pub blocks: Vec<Block>,
    pub json: Value,
}

impl Verification {
    pub fn of(reading: Reading, size: Option<Size>) -> Verification {
        let (account, walk) =
            (reading.account(size.is_some()), &reading.walk);
        let (verdict, mut findings) =
            match size.and_then(|size| wrong_size(size, walk)) {
                Some(fault) => (Verdict::Invalid, vec![fault]),
                None => walk.judge(),
            };
        let tone = if verdict.is_tour() { Tone::Good } else { Tone::Bad };
        let mut blocks = vec![
            Tone::Faint.say("", &account),
            tone.say("", &in_words(verdict, walk)),
        ];
        let (size, start, visited) =
            (walk.size, walk.start(), walk.visits.len());
        if verdict != Verdict::Invalid {
            blocks.push(Block::Boards(vec![walk.drawn_whole()]));
            findings.extend(super::miscount(&reading));
        } else if size.contains(start)
            && findings[0].kind != Kind::WrongSize
        {
            let case =
                super::case(size.rows, size.cols, start.row, start.col);
            let observed = &Observed::of(Answer::Walk(reading));
            let only =
                Evidence { case, observed, passed: false, fingerprint: 0 };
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
        Verification { verdict, blocks, json }
    }
}

fn in_words(verdict: Verdict, walk: &PrintedWalk) -> String {
    let (from, to) =
        (walk.name(walk.start()), walk.name(walk.end().square));
    let all = counted(walk.size.area(), "square");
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
            number(walk.visits.len())
        ),
        Verdict::Invalid => "Invalid: this is not a tour.".into(),
    }
}
