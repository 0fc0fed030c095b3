//! Looks at the run behind a failure. That explains a verdict, and never makes
//! or changes one.

mod calls;
mod layout;
mod marks;
mod reader;
mod reports;

use super::{Ran, Source, outcome};
use crate::judge::causes::{Diagnosis, Mistake, Observed};
use crate::judge::outcome::Outcome;
use crate::judge::trace::{End, Recording, Seen, Trace};
use crate::judge::{Case, Check, Finding, Judged, Kind, Rule};
use crate::page::Block;
use reports::Reports;

/// If so many cases show nothing, another is not worth the wait.
pub const MOST_CASES: usize = 3;
const STEPS_BEFORE_ANOTHER: usize = 1_000;
const MOST_SQUARES: usize = 900;

/// Runs the program's reporting twin, if it has one.
pub type Watch<'w, 'a> = &'w dyn Fn(&Case) -> Option<Ran<'a>>;

/// `ran` is the run that `judged` is the outcome of.
pub fn see(
    rule: Rule,
    judged: &Outcome,
    ran: &Ran,
    watch: Watch,
) -> Option<Seen> {
    let case = judged.case;
    if !rule.method.moves_a_knight() || case.size.area() > MOST_SQUARES {
        return None;
    }
    let by_twin = watch(&case).and_then(|again| {
        let recording = recording(judged, Reports::of_twin(&again))?;
        // A program that chooses at random may have done otherwise this time.
        let is_new =
            recording.end == End::Whole && again.stdout != ran.stdout;
        let anew = is_new.then(|| outcome(rule, case, &again));
        // Or the watching upset it, and that must not spoil a pass.
        if judged.passed() && anew.as_ref().is_some_and(|one| !one.passed())
        {
            return None;
        }
        Seen::of(rule, anew.as_ref().unwrap_or(judged), recording)
    });
    by_twin.or_else(|| {
        let printed = |stream: &String| {
            recording(judged, Reports::of_printed(ran, stream, case.size))
        };
        let recording =
            printed(&ran.stderr).or_else(|| printed(&ran.stdout))?;
        Seen::of(rule, judged, recording)
    })
}

fn recording(judged: &Outcome, reports: Reports) -> Option<Recording> {
    let case = &judged.case;
    let Reports {
        variables,
        returns,
        counts,
        sums,
        calls,
        tallies,
        printing,
        end,
        ended_at,
    } = reports;
    let padded = (variables.values().flatten())
        .find_map(|one| layout::padding(case.size, &one.value));
    let mut traces: Vec<_> = (variables.into_iter())
        .flat_map(|(name, values)| {
            marks::traces(case, &name, values, ended_at)
        })
        .collect();
    for trace in &mut traces {
        trace.drop_flags(&judged.judged.observed, |number| {
            calls::hand_on(case, &calls, number)
        });
        calls::unwrap(case, &calls, trace);
    }
    // The knight may move though no board shows it.
    if let Some(descent) = calls::descent(case, &calls, padded) {
        let astray = calls::astray(case, descent);
        let is_unseen = |astray: &Trace| {
            traces.iter().all(|one| one.misses_some_of(&astray.steps))
        };
        if traces.iter().all(Trace::goes_nowhere)
            || astray.as_ref().is_some_and(is_unseen)
        {
            traces = Vec::from_iter(astray);
        }
    }
    if let ([only], true) = (&calls[..], traces.is_empty()) {
        let is_brief = ended_at
            .is_some_and(|end| end < only.site.time + marks::NO_TIME);
        traces.extend(
            is_brief.then(|| Trace::unmarked(case.start, only.site)),
        );
    }
    (!traces.is_empty()).then_some(Recording {
        traces,
        returns,
        counts,
        sums,
        tallies,
        printing,
        calls: calls.iter().map(|call| call.site).collect(),
        end,
    })
}

/// Watches the smallest failures, until one shows a wrong step with one cause.
pub fn explain(
    rule: Rule,
    outcomes: &mut [Outcome],
    failures: &[(usize, Ran)],
    is_possible: &dyn Fn(Mistake) -> bool,
    watch: Watch,
) {
    let mut best: Option<(usize, &Ran, Seen)> = None;
    let mut steps = 0;
    let right_starts: Vec<_> = (outcomes.iter())
        .filter(|one| {
            one.passed()
                && one.case.size.area() > 1
                && !one.judged.observed.is_blank()
        })
        .map(|one| one.case.start)
        .collect();
    for (place, ran) in failures {
        let Some(mut seen) = see(rule, &outcomes[*place], ran, watch)
        else {
            continue;
        };
        seen.suspects.retain(|&mistake| match mistake {
            Mistake::StartShifted if !right_starts.is_empty() => false,
            Mistake::IgnoresArguments
                if right_starts.iter().any(|at| at.row + at.col > 0) =>
            {
                false
            }
            _ => is_possible(mistake),
        });
        steps += seen.trace.steps.len();
        let was_long =
            seen.end != End::Whole || steps > STEPS_BEFORE_ANOTHER;
        match &mut best {
            Some((.., kept))
                if kept.wrong.is_some()
                    && (!kept.suspects.is_empty()
                        || seen.suspects.is_empty()) =>
            {
                if kept
                    .suspects
                    .iter()
                    .any(|one| seen.suspects.contains(one))
                {
                    kept.suspects.retain(|one| seen.suspects.contains(one));
                }
            }
            Some(_) if seen.wrong.is_none() => {}
            _ => best = Some((*place, ran, seen)),
        }
        // A walk's cause comes from its output, so one wrong step is enough.
        let is_sure = |seen: &Seen| {
            seen.wrong.is_some()
                && (seen.suspects.len() == 1
                    || seen.suspects.is_empty()
                        && !rule.method.backtracks())
        };
        if was_long || best.as_ref().is_some_and(|best| is_sure(&best.2)) {
            break;
        }
    }
    let Some((place, ran, seen)) = best else {
        let (place, ran) = &failures[0];
        let has_moves = outcomes[*place].case.size.area() > 1;
        let Judged { findings, observed, .. } =
            &mut outcomes[*place].judged;
        let is_explained = findings[0].diagnosis.cause().is_some()
            || findings[0].line.is_some()
            || matches!(observed, Observed::Nothing)
                && findings[0].kind != Kind::TooMuchOutput;
        if rule.method.backtracks() && has_moves && !is_explained {
            findings.push(how_to_be_watched(ran.source));
        }
        return;
    };
    let from_output = outcomes[place].judged.findings[0].diagnosis.clone();
    let diagnosis = match from_output.cause() {
        Some(cause) if seen.suspects.contains(&cause) => from_output,
        // Steps on a board that it was not given say nothing.
        Some(Mistake::IgnoresArguments | Mistake::ReadsOtherInput)
            if seen.wrong.is_some() =>
        {
            return;
        }
        // Walks from every square do not show which way round their board is.
        Some(Mistake::Swapped) if matches!(rule.check, Check::Map(_)) => {
            return;
        }
        Some(cause) if cause.is_in_the_input() => from_output,
        _ if seen.wrong.is_some()
            && from_output.names().iter().any(is_seen_in_steps) =>
        {
            Diagnosis::among(&seen.suspects)
        }
        _ if seen.suspects.is_empty() => from_output,
        _ => Diagnosis::among(&seen.suspects),
    };
    for fault in outcomes.iter_mut().filter_map(|o| o.judged.first_fault())
    {
        fault.diagnosis = diagnosis.clone();
    }
    outcomes[place].take_in(
        seen,
        ran.source.map(|source| &*source.text),
        &ran.replay,
    );
}

/// Other steps leave the same board as these mistakes do, so the trace has the last word.
fn is_seen_in_steps(mistake: &Mistake) -> bool {
    use Mistake::*;
    matches!(
        mistake,
        VisitCounter
            | OneShort
            | NoBacktracking
            | NotUnmarking
            | StartUnmarked
            | ZeroIsFree
    )
}

/// How a program can show its search by itself.
pub fn how_to_be_watched(source: Option<&Source>) -> Finding {
    if source.is_some_and(|source| source.given_from() < usize::MAX) {
        let advice = "No marks on the given board could be seen. If the program calls `mark`, see whether \
            that line is ever reached. If it keeps its squares elsewhere, call the given \
            `mark` and `unmark` as well, to have it watched.";
        return Finding::note(Kind::NotWatched, advice);
    }
    let advice = "No marks on a board could be seen. If the program does mark squares, print its \
        board of visit numbers after each mark, a row a line, to have it watched.";
    let mut note = Finding::note(Kind::NotWatched, advice);
    let line =
        source.map(|source| source.prints_board.lines().map(String::from));
    note.shown.extend(line.map(|line| {
        Block::Quote(
            "With your own names, this prints a board:",
            line.collect(),
        )
    }));
    note
}
