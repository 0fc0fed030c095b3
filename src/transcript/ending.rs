//! What went wrong with a run itself, whatever it printed.

use super::{Ending, MAX_OUTPUT_MIB, Ran, crash};
use crate::judge::causes::Observed;
use crate::judge::walk_rules::prospects;
use crate::judge::{Case, Check, Judged, Kind, Rule};

pub fn breakdown(
    rule: Rule,
    case: &Case,
    ran: &Ran,
    says_no_tour: bool,
) -> Option<Judged> {
    Some(match &ran.ending {
        Ending::TimedOut(limit) => {
            let mut message = format!(
                "It was still running after {} s, and was stopped. It may be slow, and \
                 `--timeout` allows longer; or it may be in an endless loop.",
                limit.as_secs_f64()
            );
            if let Check::Tour { .. } = rule.check {
                message += &format!(" {}", prospects(case));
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
        Ending::Exited(Some(1), _) if says_no_tour => return None,
        Ending::Exited(..)
            if ran.stderr.contains("not yet implemented") =>
        {
            let message = "It reached a TODO. Put your code in its place.";
            Judged::fault(Observed::Nothing, Kind::Unwritten, message)
        }
        Ending::Exited(_, status) => {
            let message =
                format!("It crashed, or reported a failure ({status}).");
            Judged::fault(
                Observed::Crash(crash::kind(&ran.stderr)),
                Kind::Crash,
                message,
            )
        }
    })
}
