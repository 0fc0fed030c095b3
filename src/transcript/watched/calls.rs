//! Where no board shows a move, a recursive search's arguments may. A call is
//! known to stand on its square only once it makes a call of its own.

use super::layout::Layout;
use super::reports::Snapshot;
use crate::judge::Case;
use crate::judge::trace::{Change, Step, Trace};
use crate::lessons::board::Square;
use crate::lessons::destinations::is_jump;

/// The first walk down, by the arguments that keep to a knight's jumps for longest.
pub fn descent(case: &Case, calls: &[Snapshot]) -> Option<Vec<Step>> {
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
        (steps.len() > 1).then_some(steps)
    };
    let arguments = standing.first()?.value.as_array()?.len();
    let places = (0..arguments).flat_map(|at| [at..at + 2, at..at + 1]);
    let walks = places.flat_map(|places| {
        Layout::all(true)
            .filter_map(move |layout| walk(layout, places.clone()))
    });
    let on_board = |steps: &[Step]| {
        steps
            .iter()
            .take_while(|step| case.size.contains(step.square))
            .count()
    };
    walks.min_by_key(|steps| {
        std::cmp::Reverse((steps.len(), on_board(steps)))
    })
}

/// That walk as far as a square that is not free, if it comes to one.
pub fn astray(case: &Case, mut steps: Vec<Step>) -> Option<Trace> {
    let wrong = (0..steps.len()).find(|&at| {
        let square = steps[at].square;
        !case.size.contains(square)
            || steps[..at].iter().any(|step| step.square == square)
    })?;
    steps.truncate(wrong + 1);
    Some(Trace {
        steps,
        is_of_calls: true,
        is_lost: true,
        ..Trace::default()
    })
}
