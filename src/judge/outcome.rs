//! How a program did on each case, and the one cause behind its failures.

use super::causes::{Evidence, Mistake, Observed, diagnose};
use super::trace::Seen;
use super::{Case, Judged, Kind, Rule};
use crate::answer::Answer;
use crate::page::Block;

/// The lines of source on each side of a wrong step.
const CONTEXT: usize = 2;
/// How far the source is quoted, to take in another line that is named.
const MOST_LINES: usize = 15;

pub struct Outcome {
    pub case: Case,
    pub judged: Judged,
    /// Not run, because an earlier case had to be stopped.
    pub is_skipped: bool,
    /// Equal for two cases if the program printed the very same for both.
    pub fingerprint: u32,
    pub repeat: Option<String>,
    /// The end of standard output, where no finding shows it.
    pub stdout: Vec<String>,
    pub stderr: Vec<String>,
    pub warnings: Vec<String>,
    /// The run, if this is the case that was watched, and how to replay it.
    pub seen: Option<Seen>,
    pub replay: Option<String>,
}

impl Outcome {
    pub fn new(case: Case, judged: Judged) -> Outcome {
        let (fingerprint, stdout, stderr, warnings, repeat) =
            Default::default();
        Outcome {
            case,
            judged,
            is_skipped: false,
            fingerprint,
            repeat,
            stdout,
            stderr,
            warnings,
            seen: None,
            replay: None,
        }
    }

    pub fn passed(&self) -> bool {
        !self.is_skipped && self.judged.passed()
    }

    pub fn is_unwritten(&self) -> bool {
        self.judged.findings.iter().any(|f| f.kind == Kind::Unwritten)
    }

    pub fn has_the_answer_of(&self, other: &Outcome) -> bool {
        match (&self.judged.observed, &other.judged.observed) {
            (
                Observed::Answer(Answer::Word(a)),
                Observed::Answer(Answer::Word(b)),
            ) => a == b,
            (
                Observed::Answer(Answer::Count(a)),
                Observed::Answer(Answer::Count(b)),
            ) => a == b,
            _ => !self.is_skipped && self.fingerprint == other.fingerprint,
        }
    }

    /// Adds what was seen to the first fault.
    pub fn take_in(
        &mut self,
        seen: Seen,
        source: Option<&str>,
        replay: &str,
    ) {
        let fault = &mut self.judged.findings[0];
        fault.watched = seen.remark.clone();
        if let Some(wrong) = &seen.wrong {
            // A walk's own output may have shown this step already.
            let news = wrong.words.strip_prefix(&fault.message);
            if news.is_none() {
                let mut diagram = wrong.diagram.clone();
                let reading = seen.trace.reading(seen.case.size);
                if let Some(reading) =
                    reading.filter(|_| diagram.title.is_empty())
                {
                    diagram.title = format!("{reading}:");
                }
                fault.shown.push(Block::Boards(vec![diagram]));
            }
            if let Some((line, source)) = wrong.line.zip(source) {
                fault.shown.push(Block::Quote(
                    "In your source:",
                    excerpt(source, line, wrong.also),
                ));
            }
            let words = news.unwrap_or(&wrong.words).trim();
            fault.line = wrong.line;
            fault.watched = (!words.is_empty()).then(|| words.into());
        }
        if seen.wrong.is_some() {
            self.judged.findings.retain(|one| one.kind != Kind::AllStarts);
        }
        (self.seen, self.replay) = (Some(seen), Some(replay.into()));
    }
}

fn excerpt(source: &str, line: usize, also: Option<usize>) -> Vec<String> {
    let also = also
        .filter(|also| also.abs_diff(line) < MOST_LINES)
        .unwrap_or(line);
    let (first, last) = (line.min(also), line.max(also));
    let near = (1usize..)
        .zip(source.lines())
        .filter(|&(n, _)| first <= n + CONTEXT && n <= last + CONTEXT);
    let near: Vec<_> =
        near.map(|(n, text)| (n, text.replace('\t', "    "))).collect();
    let indent = |text: &str| text.find(|c| c != ' ');
    let margin =
        near.iter().filter_map(|(_, text)| indent(text)).min().unwrap_or(0);
    let shown = |(n, text): &(usize, String)| {
        let code: String = text.chars().skip(margin).take(200).collect();
        format!("{} {n:3}  {code}", if *n == line { '>' } else { ' ' })
    };
    near.iter().map(shown).collect()
}

/// A board of one square says little, so any other failure is shown before it.
pub fn failure_to_show(outcomes: &[Outcome]) -> Option<&Outcome> {
    let failures = outcomes.iter().filter(|o| !o.passed());
    failures.min_by_key(|o| o.case.size.area() == 1)
}

pub fn is_done(outcomes: &[Outcome]) -> bool {
    outcomes.iter().all(|o| o.passed() || o.case.is_optional())
}

/// One run has one cause, which each failed case is given.
pub fn blame(
    rule: Rule,
    outcomes: &mut [Outcome],
    is_possible: &dyn Fn(Mistake) -> bool,
) {
    if outcomes.iter().all(Outcome::passed) {
        return;
    }
    let evidence: Vec<Evidence> = outcomes
        .iter()
        .filter(|outcome| !outcome.is_skipped)
        .map(|outcome| Evidence {
            case: outcome.case,
            observed: &outcome.judged.observed,
            passed: outcome.passed(),
            fingerprint: outcome.fingerprint,
        })
        .collect();
    let diagnosis = diagnose(Some(rule), &evidence, is_possible);
    for outcome in outcomes {
        if let Some(fault) = outcome.judged.first_fault() {
            fault.diagnosis = diagnosis.clone();
        }
    }
}
