//! How a program did on each case, and the one cause behind its failures.

use super::causes::{Evidence, Mistake, diagnose};
use super::{Case, Judged, Kind, Rule};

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
        }
    }

    pub fn passed(&self) -> bool {
        !self.is_skipped && self.judged.passed()
    }

    pub fn is_unwritten(&self) -> bool {
        self.judged.findings.iter().any(|f| f.kind == Kind::Unwritten)
    }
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
        if let Some(fault) =
            outcome.judged.findings.iter_mut().find(|f| f.is_fault)
        {
            fault.diagnosis = diagnosis.clone();
        }
    }
}
