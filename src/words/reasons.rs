//! An obstacle in words, for the lesson, the checker and `lessons tour`.

use super::*;
use crate::lessons::board::{Size, Square};
use crate::lessons::destinations::jump;
use crate::lessons::impossible::{
    Obstacle, against_closed_tour, against_tour,
};

/// Why there is no tour of the kind asked for, if there is none.
pub fn why_not(size: Size, start: Square, closed: bool) -> Option<String> {
    let name = size.name(start);
    if let Some(obstacle) = against_closed_tour(size).filter(|_| closed) {
        let reason = in_words(obstacle, size, &name);
        return Some(format!("{size} has no closed tour: {reason}"));
    }
    let obstacle = against_tour(size, start)?;
    let reason = in_words(obstacle, size, &name);
    Some(match obstacle {
        Obstacle::Narrow | Obstacle::SmallBoard => {
            format!("{size} has no tour from any start: {reason}")
        }
        _ => format!("{size} has no tour from {name}: {reason}"),
    })
}

fn in_words(obstacle: Obstacle, size: Size, start: &str) -> String {
    let lines = if size.rows == 4 { "rows" } else { "columns" };
    let four_lines = format!(
        "would have to take turns between the outer {lines} and the inner \
         ones. Each jump also changes colour, so it could reach outer squares \
         of one colour only."
    );
    match obstacle {
        Obstacle::Narrow if size.rows.min(size.cols) == 1 => {
            "a knight cannot move along a single line.".into()
        }
        Obstacle::Narrow => "on two lines every jump goes two squares along, \
                             so the square next door is out of reach for ever."
            .into(),
        Obstacle::OddArea => format!(
            "each jump changes colour, so getting home takes an even number \
             of jumps, and this board needs {}.",
            number(size.area())
        ),
        Obstacle::WrongColour => format!(
            "each jump changes colour, and the board has {} dark squares to {} \
             light, so a tour must start on a dark one. {start} is light.",
            number(size.area() / 2 + 1),
            number(size.area() / 2)
        ),
        Obstacle::FourLines => format!("it {four_lines}"),
        Obstacle::InnerStart => {
            format!("starting on the inner two of four {lines}, it {four_lines}")
        }
        Obstacle::SmallBoard if size.area() == 9 => {
            "no jump reaches the middle square.".into()
        }
        Obstacle::SmallBoard => "the board is too cramped, \
            as trying every walk shows.".into(),
        Obstacle::SmallBoardStart => "it is one of the few small exceptions, \
             where every walk gets stuck.".into(),
    }
}

/// The start nearest to this one that has a tour, if any has.
pub fn working_start(size: Size, near: Square) -> Option<Square> {
    // If no square beside it will do, then no square at all will.
    let beside = [(0, 0), (0, -1), (1, 0), (0, 1), (-1, 0), (1, -1)];
    (beside.into_iter())
        .map(|(rows, cols)| jump(near, Offset { rows, cols }))
        .find(|&at| size.contains(at) && against_tour(size, at).is_none())
}

/// What to ask for in place of a tour that does not exist.
pub fn way_out(size: Size, start: Square, closed: bool) -> String {
    match working_start(size, start) {
        None => String::new(),
        Some(other) if other == start => {
            " Without --closed, there is an open one.".into()
        }
        Some(other) if closed => format!(
            " Without --closed, --start {} works.",
            size.name(other)
        ),
        Some(other) => format!(" Try --start {}.", size.name(other)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lessons::testing::size;

    #[test]
    fn a_working_start_is_offered_whenever_there_is_one() {
        for board in (1..=12)
            .flat_map(|rows| (1..=12).map(move |cols| size(rows, cols)))
        {
            let works = |start| against_tour(board, start).is_none();
            for start in board.squares() {
                let offer = working_start(board, start);
                assert_eq!(
                    offer.is_some_and(works),
                    board.squares().any(works),
                    "{board}"
                );
            }
        }
    }
}
