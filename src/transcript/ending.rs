//! What went wrong with a run itself, whatever it printed.

use super::crash::Report;
use super::{Ending, MAX_OUTPUT_MIB, Ran, Source, clipped};
use crate::judge::causes::{Crash, Observed};
use crate::judge::walk_rules::prospects;
use crate::judge::{Case, Check, Judged, Kind, Method, Rule};

/// What standard output held, for all that the run ended badly.
#[derive(Clone, Copy, PartialEq)]
pub enum Printed {
    NoTour,
    Answer,
    Other,
}

pub fn breakdown(
    rule: Rule,
    case: &Case,
    ran: &Ran,
    crash: Option<&Report>,
    printed: Printed,
) -> Option<Judged> {
    Some(match &ran.ending {
        Ending::TimedOut(limit) => {
            let mut message = format!(
                "It was still running after {} s, and was stopped. It may be slow, and \
                 `--timeout` allows longer; or it may be in an endless loop.",
                limit.as_secs_f64()
            );
            if rule.method == Method::Build {
                message += " If it searches: searching is not enough on these boards, in any order. \
                    Rule out the impossible cases, and grow the rest from a small core.";
            } else if let Check::Tour { closed } = rule.check {
                message += &format!(" {}", prospects(case, closed));
            }
            Judged::fault(Observed::Timeout, Kind::Timeout, message)
        }
        Ending::Flooded => {
            let message = format!(
                "It printed more than {MAX_OUTPUT_MIB} MiB, and was stopped. Print \
                 the answer once, not from inside the loop."
            );
            Judged::fault(Observed::Nothing, Kind::TooMuchOutput, message)
        }
        Ending::Exited(Some(0), _) => return None,
        // Many programs report "no tour" with exit code 1, and that is fair.
        Ending::Exited(Some(1), _)
            if printed == Printed::NoTour && crash.is_none() =>
        {
            return None;
        }
        // "Press Enter to exit" is harmless at a keyboard.
        Ending::Exited(..)
            if (printed != Printed::Other
                || ends_on_a_pause(&ran.stdout))
                && crash.is_some_and(Report::ran_out_of_input) =>
        {
            return None;
        }
        Ending::Exited(..)
            if ran.stderr.contains("not yet implemented") =>
        {
            let message = "It reached a TODO. Put your code in its place.";
            Judged::fault(Observed::Nothing, Kind::Unwritten, message)
        }
        Ending::Exited(code, status) => match (crash, code) {
            (Some(report), _) => crashed(ran, report),
            // Windows has no signals, and reports a crash as a huge code.
            (None, Some(0..=255)) => stopped(ran, status, printed),
            (None, _) => Judged::fault(
                Observed::Crash(Crash::Unknown),
                Kind::Crash,
                format!("It crashed ({status})."),
            ),
        },
    })
}

fn ends_on_a_pause(stdout: &str) -> bool {
    let last = stdout.trim_end().lines().next_back().unwrap_or("");
    last.to_lowercase().contains("press enter")
}

fn crashed(ran: &Ran, report: &Report) -> Judged {
    let place = match report.line.zip(ran.source) {
        Some((line, source)) => {
            format!(" on line {line} of {}", source.file)
        }
        None => String::new(),
    };
    let mut message =
        format!("It crashed{place}, with `{}`.", quotable(&report.error));
    if report.line > ran.source.map(Source::given_from) {
        message += " That line was given to you, so look at what your functions return to it.";
    }
    if report.kind == Crash::OtherInput {
        message += &format!(" {}", ran.given);
    }
    let mut judged =
        Judged::fault(Observed::Crash(report.kind), Kind::Crash, message);
    judged.findings[0].line = report.line;
    judged
}

/// The program chose to end, so no cause about knights is looked for.
fn stopped(ran: &Ran, status: &str, printed: Printed) -> Judged {
    let last = |text: &str| {
        text.lines().rfind(|line| !line.trim().is_empty()).map(quotable)
    };
    let has_void_main =
        ran.source.is_some_and(|source| source.text.contains("void main"))
            && ran
                .source
                .is_some_and(|source| source.text.contains("#include"));
    let message = match (printed, last(&ran.stderr).or(last(&ran.stdout))) {
        (Printed::NoTour | Printed::Answer, _) if has_void_main => {
            format!(
                "It gave an answer, and then reported a failure ({status}). A `void main` \
             ends with any code at all. Make it `int main`, and end it with `return 0;`."
            )
        }
        (Printed::NoTour | Printed::Answer, _) => format!(
            "It gave an answer, and then reported a failure ({status}). End with exit code 0."
        ),
        (_, Some(said)) => format!(
            "It stopped ({status}) with this message: `{said}`. {}",
            ran.given
        ),
        (_, None) => {
            format!(
                "It stopped ({status}), and printed nothing. {}",
                ran.given
            )
        }
    };
    Judged::fault(Observed::Nothing, Kind::Crash, message)
}

/// Fit to stand between backticks.
fn quotable(line: &str) -> String {
    clipped(line.trim()).replace('`', "'")
}
