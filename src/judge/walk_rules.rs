//! The checks that the exercises on walks and tours have in common.

use super::model_knight::Knight;
use super::{Case, Finding, Kind};
use crate::answer::PrintedWalk;
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::{destinations, is_jump};
use crate::page::Role;
use crate::words::reasons::why_not;
use crate::words::{counted, names};

/// Whatever stops this being a legal walk on the case's board, from its start.
pub fn illegalities(case: &Case, walk: &PrintedWalk) -> Vec<Finding> {
    if let Some(fault) = wrong_size(case.size, walk) {
        return vec![fault];
    }
    let (_, mut findings) = walk.judge();
    if let Some(fault) =
        findings.first().and_then(|_| only_misnumbered(case, walk))
    {
        return vec![fault];
    }
    // The first number may be missing, or be on the start and elsewhere too.
    let mut firsts =
        walk.visits.iter().filter(|visit| visit.number == walk.first);
    let starts_elsewhere = walk.visits[0].number == walk.first
        && firsts.all(|visit| visit.square != case.start);
    // A free start that is not taken has no tour, which is the fault to tell.
    if case.is_start_free && walk.start() != case.start {
        if let Some(reason) = why_not(case.size, walk.start(), false)
            .filter(|_| findings.is_empty())
        {
            let message = format!(
                "It may choose its start, but must choose one with a tour. {reason}"
            );
            findings.push(
                Finding::fault(Kind::WrongStart, message)
                    .drawn(walk.drawn_whole()),
            );
        }
    } else if starts_elsewhere {
        findings.insert(0, wrong_start(case, walk));
    }
    findings
}

fn only_misnumbered(case: &Case, walk: &PrintedWalk) -> Option<Finding> {
    let numbers = walk.misnumbered_walk(case.start)?;
    let good = (walk.first..)
        .zip(&numbers)
        .take_while(|(due, n)| due == *n)
        .count();
    let shown =
        &numbers[good.saturating_sub(2)..numbers.len().min(good + 3)];
    let shown: Vec<_> = shown.iter().map(i32::to_string).collect();
    let message = format!(
        "As printed, the walk is legal, but {}its numbers run {}.",
        if good > 2 { "further on " } else { "" },
        shown.join(", ")
    );
    Some(
        Finding::fault(Kind::Misnumbered, message)
            .drawn(walk.drawn_whole()),
    )
}

pub fn wrong_size(wanted: Size, walk: &PrintedWalk) -> Option<Finding> {
    let size = walk.size;
    let mut message =
        format!("The board is {size}, and should be {wanted}.");
    if size.rows == size.cols
        && ![wanted.rows, wanted.cols].contains(&size.rows)
    {
        message += &format!(
            " For a program that ignores the size that it is given, add `--case {}`.",
            size.rows
        );
    }
    (size != wanted).then(|| Finding::fault(Kind::WrongSize, message))
}

fn wrong_start(case: &Case, walk: &PrintedWalk) -> Finding {
    let (wanted, actual) = (walk.name(case.start), walk.name(walk.start()));
    let later = walk.visits.iter().find(|visit| visit.square == case.start);
    let diagram = (walk.drawn(walk.visits.len(), case.start)).put(
        walk.start(),
        walk.first,
        Role::Wrong,
    );
    match later {
        // A start numbered 0 was written over when the knight came back.
        Some(visit) if is_jump(case.start, walk.start()) => {
            let message = format!(
                "The start, {wanted}, is visited twice: {} is one jump from \
                 it, and it holds {} itself.",
                walk.first, visit.number
            );
            Finding::fault(Kind::SquareTwice, message).drawn(diagram.put(
                case.start,
                visit.number,
                Role::Wrong,
            ))
        }
        _ => {
            let mut message = format!(
                "As printed, the walk starts on {actual}, and should start on \
                 {wanted}, which is {}.",
                case.start
            );
            let Square { row, col } = walk.start();
            if (case.size.rows - 1 - row, col)
                == (case.start.row, case.start.col)
            {
                message += " Its rows may count from the wrong edge. Row 0 is the top row, and `{rank}` in `--input` counts from 1 at the bottom.";
            }
            Finding::fault(Kind::WrongStart, message).drawn(diagram)
        }
    }
}

/// The board as it stood after the visit at this place.
pub fn board_at(walk: &PrintedWalk, place: usize) -> Board {
    let mut board = Board::new(walk.size);
    walk.squares().take(place + 1).for_each(|square| board.mark(square));
    board
}

pub fn stopped_early(walk: &PrintedWalk) -> Finding {
    let (length, end) = (walk.visits.len(), walk.end());
    let free = destinations(&board_at(walk, length - 1), end.square);
    let (last, choices) = (
        walk.name(end.square),
        names(walk.size, &free).replace(" and ", " or "),
    );
    let message = match length {
        1 => format!(
            "It shows no move, but from {last} the knight could go to {choices}."
        ),
        _ => format!(
            "The walk ends on {last} after {}, but could go on to {choices}.",
            counted(length, "square")
        ),
    };
    let diagram = walk
        .drawn_whole()
        .put_each(&free, Role::Choice, |_| "*")
        .explain(Role::Choice, "still free, and a jump away");
    Finding::fault(Kind::StoppedEarly, message).drawn(diagram)
}

/// Judges a legal walk that should be a tour, or the claim that there is none.
pub fn tour_or_none(
    case: &Case,
    walk: Option<&PrintedWalk>,
    closed: bool,
) -> Vec<Finding> {
    let fault = match (walk, why_not(case.size, case.start, closed)) {
        (None, Some(_)) => return Vec::new(),
        (Some(walk), _) if walk.visits.len() == case.size.area() => {
            let end = walk.end().square;
            if !closed || is_jump(end, case.start) {
                return Vec::new();
            }
            let message = format!(
                "It is a tour, but it ends on {}, which is not a jump from the start.",
                walk.name(end)
            );
            Finding::fault(Kind::NotClosed, message)
                .drawn(walk.drawn_whole())
        }
        (None, None) if closed => Finding::fault(
            Kind::TourExists,
            "It says \"no tour\", but this board has a closed one.",
        ),
        (None, None) => {
            let message =
                format!("It says \"no tour\". {}", prospects(case, closed));
            Finding::fault(Kind::TourExists, message)
        }
        (Some(_), Some(reason)) => {
            let message = format!(
                "It prints a walk, and should print \"no tour\". {reason}"
            );
            Finding::fault(Kind::NoTourExists, message)
        }
        (Some(walk), None) if walk.visits.len() == 1 => {
            let message = "The last board shows no move. A tour exists from this start.";
            Finding::fault(Kind::Unfinished, message)
                .drawn(walk.drawn_whole())
        }
        (Some(walk), None) => unfinished(walk),
    };
    vec![fault]
}

/// What a search of this case can hope to find.
pub fn prospects(case: &Case, closed: bool) -> String {
    why_not(case.size, case.start, closed).unwrap_or_else(|| {
        let (kind, flag) = if closed { ("closed tour", " --closed") } else { ("tour", "") };
        format!(
            "There is a {kind}, and `lessons tour --size {} --start {}{flag}` shows one.",
            case.size,
            case.size.name(case.start)
        )
    })
}

fn unfinished(walk: &PrintedWalk) -> Finding {
    let path: Vec<Square> = walk.squares().collect();
    if Knight::right().first_breach(walk.size, &path, |_| true).is_some() {
        return stopped_early(walk);
    }
    let (length, end) = (walk.visits.len(), walk.end());
    let message = format!(
        "The walk is stuck on {} after {}, with {} to go.",
        walk.name(end.square),
        counted(length, "square"),
        walk.size.area() - length
    );
    Finding::fault(Kind::Unfinished, message).drawn(walk.drawn_whole())
}
