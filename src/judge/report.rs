//! Findings and outcomes, for a learner to read or for a grader's script.

use serde_json::{Value, json};

use super::causes::{Mistake, Observed};
use super::outcome::{Outcome, failure_to_show, is_done};
use super::{Finding, Kind};
use crate::answer::Answer;
use crate::page::{Block, Remark, Tone};
use crate::words::counted;

/// The first fault in full, and anything else in a sentence.
pub fn findings(findings: &[Finding]) -> Vec<Block> {
    let mut blocks = Vec::new();
    for (place, finding) in findings.iter().enumerate() {
        blocks.push(match (finding.is_fault, place) {
            (true, 0) => Tone::Plain.say("", &finding.message),
            (true, _) => Tone::Strong.say("Also: ", &finding.message),
            (false, _) => Tone::Strong.say("Note: ", &finding.message),
        });
        if place == 0 && !finding.diagrams.is_empty() {
            blocks.push(Block::Boards(finding.diagrams.clone()));
        }
        if let Some(words) = &finding.watched {
            blocks.push(Tone::Strong.say("Watching it run: ", words));
        }
        blocks.extend(finding.shown.iter().cloned());
        let labels = ["It may be: ", "Or else: ", "Or else: "];
        for (suspect, label) in
            finding.diagnosis.suspects().iter().zip(labels)
        {
            blocks.push(Tone::Advice.say(label, &suspect.advice()));
        }
        let advice = finding.diagnosis.cause().map(Mistake::advice);
        blocks.extend(
            advice
                .map(|advice| Tone::Advice.say("Likely cause: ", &advice)),
        );
    }
    blocks
}

/// A line for each case, then the smallest failure.
pub fn outcomes(outcomes: &[Outcome]) -> Vec<Block> {
    if outcomes.iter().all(Outcome::is_unwritten) {
        return outcomes.iter().take(1).flat_map(in_full).collect();
    }
    // Stages come in order, and those after the first that fails can wait.
    let stage = outcomes
        .iter()
        .find(|o| !o.passed())
        .map_or(u8::MAX, |o| o.case.stage);
    let so_far = outcomes.iter().filter(|o| o.case.stage <= stage);
    let mut parts = vec![Block::Remarks(so_far.map(summary).collect())];
    let done =
        (2..u8::MAX).contains(&stage).then(|| match is_done(outcomes) {
            true => {
                format!("The exercise is done: stage {stage} is optional.")
            }
            false => format!(
                "Stage {} is done. Stage {stage} is next.",
                stage - 1
            ),
        });
    if let Some(failure) = failure_to_show(outcomes) {
        // If debugging spoilt one list, it may be all that another was read from.
        let is_list = matches!(
            failure.judged.observed,
            Observed::Answer(Answer::Squares(_))
        );
        let is_refused = |o: &&Outcome| {
            is_list
                && o.judged
                    .findings
                    .iter()
                    .any(|f| f.kind == Kind::Unreadable)
        };
        let shown =
            outcomes.iter().find(|o| o.seen.is_some() || is_refused(o));
        parts.extend(in_full(shown.unwrap_or(failure)));
    } else if let [only] = outcomes {
        parts.extend(
            only.judged.account.as_ref().map(|a| Tone::Plain.say("", a)),
        );
        parts.extend(findings(&only.judged.findings));
    } else {
        let mut notes: Vec<Finding> = Vec::new();
        // The largest case comes last, and shows the most.
        for note in outcomes.iter().rev().flat_map(|o| &o.judged.findings) {
            if notes.iter().all(|earlier| earlier.kind != note.kind) {
                notes.push(note.clone());
            }
        }
        parts.extend(findings(&notes));
    }
    let passed = outcomes.iter().filter(|o| o.passed()).count();
    let tally =
        format!("{passed} of {} passed.", counted(outcomes.len(), "case"));
    let tone =
        if passed == outcomes.len() { Tone::Good } else { Tone::Bad };
    parts.push(tone.say("", &tally));
    parts.extend(done.map(|done| Tone::Good.say("", &done)));
    parts
}

fn summary(outcome: &Outcome) -> Remark {
    let (word, tone) = match outcome {
        _ if outcome.is_skipped => ("  skip  ", Tone::Faint),
        _ if outcome.passed() => ("  pass  ", Tone::Good),
        _ if outcome.is_unwritten() => ("  todo  ", Tone::Faint),
        _ => ("  FAIL  ", Tone::Bad),
    };
    match outcome.case.stage {
        0 => tone.remark(word, &outcome.case.to_string()),
        stage => {
            tone.remark(word, &format!("stage {stage}: {}", outcome.case))
        }
    }
}

fn in_full(failure: &Outcome) -> Vec<Block> {
    // The traceback of a TODO would look like a mistake, and explain nothing.
    if failure.is_unwritten() {
        return findings(&failure.judged.findings[..1]);
    }
    let title =
        format!("On {}, which is {}:", failure.case, failure.case.start);
    let mut heading = vec![Tone::Strong.remark("", &title)];
    if let Some(account) = &failure.judged.account {
        heading.push(Tone::Faint.remark("", account));
    }
    let mut parts = vec![Block::Remarks(heading)];
    parts.extend(findings(&failure.judged.findings));
    let printed = match failure.judged.account {
        Some(_) => "Ahead of its answer, it printed:",
        None => "The end of its output:",
    };
    for (title, lines) in [
        ("The compiler warned:", &failure.warnings[..]),
        (printed, &failure.stdout),
        ("From its standard error:", &failure.stderr),
        ("See it happen:", failure.replay.as_slice()),
        ("To repeat this case:", failure.repeat.as_slice()),
    ] {
        if !lines.is_empty() {
            parts.push(Block::Quote(title, lines.to_vec()));
        }
    }
    parts
}

pub fn findings_json(findings: &[Finding]) -> Value {
    let one = |finding: &Finding| {
        let diagnosis = &finding.diagnosis;
        let suspects = diagnosis.suspects().iter().map(|one| one.name());
        json!({
            "kind": finding.kind.name(),
            "fault": finding.is_fault,
            "message": finding.in_words(),
            "line": finding.line,
            "cause": diagnosis.cause().map(Mistake::name),
            "suspects": suspects.collect::<Value>(),
            "advice": diagnosis.advice(),
        })
    };
    findings.iter().map(one).collect()
}

pub fn outcomes_json(outcomes: &[Outcome]) -> Value {
    let one = |outcome: &Outcome| {
        let (size, start) = (outcome.case.size, outcome.case.start);
        json!({
            "rows": size.rows,
            "cols": size.cols,
            "start": [start.row, start.col],
            "passed": outcome.passed(),
            "optional": outcome.case.is_optional(),
            "skipped": outcome.is_skipped,
            "findings": findings_json(&outcome.judged.findings),
            "command": outcome.repeat,
            "stderr": outcome.stderr.join("\n"),
        })
    };
    json!({
        "passed": is_done(outcomes),
        "cases": outcomes.iter().map(one).collect::<Value>(),
    })
}

pub fn is_link_error(line: &str) -> bool {
    ["undefined reference", "multiple definition", "Undefined symbols"]
        .iter()
        .any(|sign| line.contains(sign))
}

/// Later errors often follow from the first, and would push it out of view.
pub fn first_error(errors: &[String]) -> Vec<String> {
    const MOST_LINES: usize = 14;
    let all = errors.first().map_or("", |error| error.trim_end());
    let is_error = |line: &str| {
        line.contains("error:")
            || line.starts_with("error[")
            || is_link_error(line)
    };
    let mut before = all.lines().take_while(|line| !is_error(line));
    let is_after_warnings = all.lines().any(is_error)
        && before.any(|line| line.contains("warning"));
    let mut seen = 0;
    let is_of_first = |line: &&str| {
        seen += usize::from(is_error(line));
        seen < 2
    };
    all.lines()
        .skip_while(|line| is_after_warnings && !is_error(line))
        .take_while(is_of_first)
        .take(MOST_LINES)
        .map(|line| line.chars().take(200).collect())
        .collect()
}
