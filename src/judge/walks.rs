//! The checks that the exercises on walks and tours have in common.

use super::mistakes::{Sight, blind_spot};
use super::{Case, Finding, Kind, Mistake};
use crate::answer::Trail;
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::{destinations, is_jump};
use crate::page::Role;
use crate::words::reasons::why_not;
use crate::words::{counted, names};

/// In a shorter walk, a jump may go unused by chance.
const ENOUGH_TO_MISS_A_JUMP: usize = 12;

/// Whatever stops this being a legal walk on the case's board, from its start.
pub fn illegalities(case: &Case, trail: &Trail) -> Vec<Finding> {
    if let Some(fault) = wrong_size(case.size, trail) {
        return vec![fault];
    }
    let (_, mut findings) = trail.judge();
    let is_numbered_from_the_start = trail.visits[0].number == trail.first;
    if trail.start() != case.start && is_numbered_from_the_start {
        findings.insert(0, wrong_start(case, trail));
    }
    findings
}

pub fn wrong_size(wanted: Size, trail: &Trail) -> Option<Finding> {
    let size = trail.size;
    let is_swapped = (size.rows, size.cols) == (wanted.cols, wanted.rows);
    let message = format!("The board is {size}, and should be {wanted}.");
    let cause = is_swapped.then_some(Mistake::Swapped);
    (size != wanted)
        .then(|| Finding::fault(Kind::WrongSize, message).because(cause))
}

fn wrong_start(case: &Case, trail: &Trail) -> Finding {
    let (wanted, actual) =
        (trail.name(case.start), trail.name(trail.start()));
    let later =
        trail.visits.iter().find(|visit| visit.square == case.start);
    let diagram = (trail.drawn(trail.visits.len(), case.start)).put(
        trail.start(),
        trail.first,
        Role::Wrong,
    );
    match later {
        // A start numbered 0 was written over when the knight came back.
        Some(visit) if is_jump(case.start, trail.start()) => {
            let message = format!(
                "The start, {wanted}, is visited twice: {} is one jump from \
                 it, and it holds {} itself.",
                trail.first, visit.number
            );
            Finding::fault(Kind::SquareTwice, message)
                .because(Mistake::ZeroIsFree)
                .drawn(diagram.put(case.start, visit.number, Role::Wrong))
        }
        _ => {
            let message = format!(
                "The walk starts on {actual}, and should start on {wanted}, \
                 which is {}.",
                case.start
            );
            let is_swapped = trail.start() == case.swapped().start;
            Finding::fault(Kind::WrongStart, message)
                .because(is_swapped.then_some(Mistake::Swapped))
                .drawn(diagram)
        }
    }
}

/// One decision in a legal walk.
pub struct Moment<'a> {
    /// The board with `here` marked.
    pub board: &'a Board,
    pub here: Square,
    pub choices: Vec<Square>,
    pub taken: Square,
}

/// Where a walk first leaves a rule.
pub enum Lapse {
    /// The choice made from the visit at this place in the trail.
    Choice(usize),
    StoppedEarly,
}

pub fn seen_from(board: &Board, from: Square, sees: Sight) -> Vec<Square> {
    let mut found = destinations(board, from);
    found.retain(|&to| sees(from, to));
    found
}

/// Plays the walk through, asking `allows` about each decision.
pub fn first_lapse(
    trail: &Trail,
    sees: Sight,
    mut allows: impl FnMut(&Moment) -> bool,
) -> Option<Lapse> {
    let mut board = Board::new(trail.size);
    for (place, here) in trail.squares().enumerate() {
        board.mark(here);
        let choices = seen_from(&board, here, sees);
        let Some(next) = trail.visits.get(place + 1) else {
            return (!choices.is_empty()).then_some(Lapse::StoppedEarly);
        };
        let moment =
            Moment { board: &board, here, choices, taken: next.square };
        if !moment.choices.contains(&moment.taken) || !allows(&moment) {
            return Some(Lapse::Choice(place));
        }
    }
    None
}

/// The board as it stood after the visit at this place.
pub fn board_at(trail: &Trail, place: usize) -> Board {
    let mut board = Board::new(trail.size);
    trail.squares().take(place + 1).for_each(|square| board.mark(square));
    board
}

/// A blind spot that accounts for the whole walk, given the rule's own test.
pub fn excuse(
    trail: &Trail,
    lapse: impl Fn(Sight) -> Option<Lapse>,
) -> Option<Mistake> {
    let length = trail.visits.len();
    blind_spot(|sees| lapse(sees).is_none()).filter(|mistake| match mistake
    {
        Mistake::JumpNeverTaken(_) => length >= ENOUGH_TO_MISS_A_JUMP,
        _ => length > 2,
    })
}

pub fn stopped_early(trail: &Trail, excuse: Option<Mistake>) -> Finding {
    let (length, end) = (trail.visits.len(), trail.end());
    let free = destinations(&board_at(trail, length - 1), end.square);
    let message = format!(
        "The walk ends on {} after {}, but could go on to {}.",
        trail.name(end.square),
        counted(length, "square"),
        names(trail.size, &free).replace(" and ", " or ")
    );
    let diagram = trail
        .drawn_whole()
        .put_each(&free, Role::Choice, |_| "*")
        .explain(Role::Choice, "still free, and a jump away");
    Finding::fault(Kind::StoppedEarly, message)
        .because(excuse.unwrap_or(Mistake::StoppingEarly))
        .drawn(diagram)
}

/// Judges a legal walk that should be a tour, or the claim that there is none.
pub fn tour_or_none(case: &Case, trail: Option<&Trail>) -> Vec<Finding> {
    let fault = match (trail, why_not(case.size, case.start, false)) {
        (None, Some(_)) => return Vec::new(),
        (Some(trail), _) if trail.visits.len() == case.size.area() => {
            return Vec::new();
        }
        (None, None) => {
            let message =
                format!("It says \"no tour\". {}", prospects(case));
            Finding::fault(Kind::TourExists, message)
        }
        (Some(_), Some(reason)) => {
            let message = format!(
                "It prints a walk, and should print \"no tour\". {reason}"
            );
            Finding::fault(Kind::NoTourExists, message)
        }
        (Some(trail), None) => unfinished(trail),
    };
    vec![fault]
}

/// What lesson 7's rule says that a search of this case can hope to find.
pub fn prospects(case: &Case) -> String {
    why_not(case.size, case.start, false).unwrap_or_else(|| {
        format!(
            "There is a tour: none of lesson 7's obstacles applies, and \
             `lessons tour --size {} --start {}` shows one.",
            case.size,
            case.size.name(case.start)
        )
    })
}

fn unfinished(trail: &Trail) -> Finding {
    let lapse = |sees: Sight| first_lapse(trail, sees, |_| true);
    if lapse(&|_, _| true).is_some() {
        return stopped_early(trail, excuse(trail, lapse));
    }
    let (length, end) = (trail.visits.len(), trail.end());
    let message = format!(
        "The walk is stuck on {} after {}, with {} to go.",
        trail.name(end.square),
        counted(length, "square"),
        trail.size.area() - length
    );
    Finding::fault(Kind::Unfinished, message).drawn(trail.drawn_whole())
}
