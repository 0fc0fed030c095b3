//! The answer to a prediction, and how a guess is marked.

use crate::lessons::board::{Size, Square};
use crate::words::notation::square_named;
use crate::words::number;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Number(u64),
    /// A number that nobody could work out in their head.
    Estimate(u64),
    YesNo(bool),
    Square(Size, Square),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Right,
    Close,
    TooLow,
    TooHigh,
    Wrong,
}

impl Answer {
    pub fn text(self) -> String {
        match self {
            Answer::Number(n) | Answer::Estimate(n) => number(n),
            Answer::YesNo(yes) => if yes { "yes" } else { "no" }.into(),
            Answer::Square(size, square) => size.name(square),
        }
    }

    /// What sort of thing to type.
    pub fn form(self) -> &'static str {
        match self {
            Answer::Number(_) | Answer::Estimate(_) => "a number",
            Answer::YesNo(_) => "yes or no",
            Answer::Square(..) => "a square of this board",
        }
    }

    /// `None` when the guess is not in the answer's form.
    pub fn mark(self, guess: &str) -> Option<Mark> {
        let guess =
            guess.trim().trim_end_matches(['.', '!']).to_lowercase();
        let right = match self {
            Answer::Number(truth) | Answer::Estimate(truth) => {
                let guess =
                    guess.replace([',', '_', ' '], "").parse().ok()?;
                return Some(self.mark_number(guess, truth));
            }
            Answer::YesNo(truth) => match guess.as_str() {
                "y" | "yes" => truth,
                "n" | "no" => !truth,
                _ => return None,
            },
            Answer::Square(size, truth) => {
                square_named(size, &guess)
                    .filter(|&at| size.contains(at))?
                    == truth
            }
        };
        Some(if right { Mark::Right } else { Mark::Wrong })
    }

    fn mark_number(self, guess: u64, truth: u64) -> Mark {
        // With a large number, it is enough to have the right sort of size.
        let near = match truth {
            ..100 => guess.abs_diff(truth) <= truth / 5,
            _ => (truth / 2..=truth.saturating_mul(2)).contains(&guess),
        };
        if guess == truth {
            Mark::Right
        } else if near && matches!(self, Answer::Estimate(_)) {
            Mark::Close
        } else if guess < truth {
            Mark::TooLow
        } else {
            Mark::TooHigh
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_estimate_can_be_close() {
        assert_eq!(Answer::Estimate(54).mark("50"), Some(Mark::Close));
        assert_eq!(Answer::Number(54).mark("50"), Some(Mark::TooLow));
        assert_eq!(Answer::Estimate(54).mark("99"), Some(Mark::TooHigh));
    }

    #[test]
    fn a_guess_is_read_as_people_type_it() {
        assert_eq!(Answer::Number(8840).mark(" 8,840 "), Some(Mark::Right));
        assert_eq!(Answer::YesNo(false).mark("No."), Some(Mark::Right));
        assert_eq!(Answer::YesNo(false).mark("Y"), Some(Mark::Wrong));
        assert_eq!(Answer::Number(2).mark("a few"), None);
        let corner = Answer::Square(
            Size { rows: 8, cols: 8 },
            Square { row: 7, col: 0 },
        );
        assert_eq!(
            (corner.mark("A1"), corner.mark("z9")),
            (Some(Mark::Right), None)
        );
    }
}
