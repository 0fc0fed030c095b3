//! Where no board shows a move, a recursive search's arguments may. A call is
//! known to stand on its square only once it makes a call of its own. They also
//! show a negative index, which the board does not.

use super::layout::Layout;
use super::reports::Snapshot;
use crate::judge::Case;
use crate::judge::trace::{Change, Step, Trace, wrapped};
use crate::lessons::board::Square;
use crate::lessons::destinations::is_jump;

/// The first walk down, by the arguments that keep to a knight's jumps for longest.
/// If there is a padded board, they count as it does.
pub fn descent(
    case: &Case,
    calls: &[Snapshot],
    padded: Option<Layout>,
) -> Option<Trace> {
    let callers = calls
        .windows(2)
        .filter(|two| two[0].site.depth < two[1].site.depth);
    let mut standing: Vec<&Snapshot> = Vec::new();
    for caller in callers.map(|two| &two[0]) {
        if standing
            .last()
            .is_some_and(|last| last.site.depth >= caller.site.depth)
        {
            break;
        }
        standing.push(caller);
    }
    let walk = |layout: Layout, places: std::ops::Range<usize>| {
        let mut steps: Vec<Step> = Vec::new();
        for &Snapshot { site, value } in &standing {
            let (row, col) = match value.as_array()?.get(places.clone())? {
                [index] => layout.square(case.size, index),
                pair => layout.square(case.size, &pair.into()),
            }?;
            let square = Square { row, col };
            if !steps.last().map_or(square == case.start, |from| {
                is_jump(from.square, square)
            }) {
                break;
            }
            steps.push(Step {
                square,
                change: Change::Mark(None),
                site: *site,
            });
        }
        (steps.len() > 1).then_some(Trace {
            steps,
            is_flat: places.len() == 1,
            is_of_calls: true,
            is_lost: true,
            ..layout.trace()
        })
    };
    let arguments = standing.first()?.value.as_array()?.len();
    let places = (0..arguments).flat_map(|at| [at..at + 2, at..at + 1]);
    let walks = places.flat_map(|places| {
        Layout::all(true)
            .filter(|layout| {
                padded.is_none_or(|own| own.shift == layout.shift)
            })
            .filter_map(move |layout| walk(layout, places.clone()))
    });
    let on_board = |steps: &[Step]| {
        steps
            .iter()
            .take_while(|step| case.size.contains(step.square))
            .count()
    };
    walks.min_by_key(|Trace { steps, .. }| {
        std::cmp::Reverse((steps.len(), on_board(steps)))
    })
}

/// That walk as far as a square that is not free, if it comes to one.
pub fn astray(case: &Case, mut trace: Trace) -> Option<Trace> {
    let steps = &mut trace.steps;
    let wrong = (0..steps.len()).find(|&at| {
        let square = steps[at].square;
        !case.size.contains(square)
            || steps[..at].iter().any(|step| step.square == square)
    })?;
    steps.truncate(wrong + 1);
    Some(trace)
}

/// Whether every call is given this number, and it is none of the case's.
pub fn hand_on(case: &Case, calls: &[Snapshot], number: i64) -> bool {
    let given =
        [case.size.rows, case.size.cols, case.start.row, case.start.col];
    let mut places = 0..calls
        .first()
        .and_then(|call| call.value.as_array())
        .map_or(0, Vec::len);
    calls.len() > 2
        && !given.map(i64::from).contains(&number)
        && places
            .any(|at| calls.iter().all(|call| call.value[at] == number))
}

/// Puts a mark that went over an edge back where its call says that it was aimed.
pub fn unwrap(case: &Case, calls: &[Snapshot], trace: &mut Trace) {
    let aims = |call: &Snapshot| -> Vec<Square> {
        let numbers = call.value.as_array().map_or(&[][..], Vec::as_slice);
        let pairs = numbers.windows(2).filter_map(|two| {
            Some((two[0].as_i64()? as i32, two[1].as_i64()? as i32))
        });
        let both = pairs.flat_map(|(a, b)| [(a, b), (b, a)]);
        both.map(|(row, col)| Square { row, col }).collect()
    };
    let mut walk = Vec::new();
    for step in &mut trace.steps {
        let next =
            calls.partition_point(|call| call.site.time < step.site.time);
        if next == calls.len() {
            // Only the first calls are reported.
            return;
        } else if step.change == Change::Unmark {
            walk.pop();
            continue;
        }
        // A square is marked by its own call, or else just before that is made.
        let own = calls[..next]
            .last()
            .filter(|call| call.site.depth == step.site.depth);
        let made = calls
            .get(next)
            .filter(|call| call.site.depth > step.site.depth);
        let aimed: Vec<_> =
            own.into_iter().chain(made).flat_map(aims).collect();
        let mut wraps = aimed.iter().filter(|at| {
            at.row.min(at.col) < 0
                && wrapped(case.size, **at) == step.square
                && walk.last().is_some_and(|&from| is_jump(from, **at))
        });
        // The pair may fit either way round.
        let aim = wraps.next().filter(|&first| wraps.all(|at| at == first));
        if let Some(&at) = aim.filter(|_| !aimed.contains(&step.square)) {
            (step.square, trace.has_wrapped) = (at, true);
            return;
        }
        walk.push(step.square);
    }
}
