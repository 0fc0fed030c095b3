//! The answer to a prediction, and how a guess is understood.

use crate::lessons::board::{Size, Square};
use crate::words::notation::square_named;
use crate::words::{listed, number};

pub const NUMBER_WORDS: &str = "zero one two three four five six seven eight nine ten \
    eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Number(u64),
    YesNo(bool),
    Square(Size, Square),
    /// A number that nobody could work out, and the choices that are offered,
    /// each with the highest number that it stands for.
    Bet(u64, Vec<(&'static str, u64)>),
}

impl Answer {
    pub fn share(part: u64, whole: u64) -> Answer {
        let (few, half) = (whole * 3 / 10, whole * 3 / 4);
        let most = whole.saturating_sub(1);
        Answer::Bet(
            part,
            vec![
                ("a few", few),
                ("about half", half),
                ("over three quarters", most),
                ("all", u64::MAX),
            ],
        )
        .or_none()
    }

    pub fn magnitude(number: u64) -> Answer {
        let fewest = if number < 24 { "under a hundred" } else { "dozens" };
        Answer::Bet(
            number,
            vec![
                (fewest, 99),
                ("hundreds", 999),
                ("thousands", 999_999),
                ("millions", u64::MAX),
            ],
        )
        .or_none()
    }

    fn or_none(mut self) -> Answer {
        if let Answer::Bet(0, choices) = &mut self {
            choices.insert(0, ("none", 0));
        }
        self
    }

    pub fn choices(&self) -> Vec<&'static str> {
        match self {
            Answer::YesNo(_) => vec!["yes", "no"],
            Answer::Bet(_, choices) => {
                choices.iter().map(|choice| choice.0).collect()
            }
            _ => Vec::new(),
        }
    }

    /// A bet cannot be thought out, so a second guess would teach nothing.
    pub fn has_second_try(&self) -> bool {
        !matches!(self, Answer::Bet(..))
    }

    /// What a right guess comes to, once it is understood.
    pub fn key(&self) -> String {
        match self {
            Answer::Number(n) | Answer::Bet(n, _) => self.of_number(*n),
            Answer::YesNo(yes) => if *yes { "yes" } else { "no" }.into(),
            Answer::Square(size, square) => size.name(*square),
        }
    }

    pub fn text(&self) -> String {
        match self {
            Answer::Number(n) => number(n),
            Answer::Bet(n, _) => format!("{} ({})", self.key(), number(n)),
            _ => self.key(),
        }
    }

    /// What sort of thing to type.
    pub fn form(&self) -> String {
        match self {
            Answer::Number(_) => "a number".into(),
            Answer::Square(size, _) => {
                let last = size.name(Square { row: 0, col: size.cols - 1 });
                format!("a name from a1 to {last}")
            }
            _ => listed(self.choices()).replace(" and ", " or "),
        }
    }

    /// The guess in the form of `key`, or `None` if it is not understood.
    pub fn understand(&self, guess: &str) -> Option<String> {
        let guess = guess.to_lowercase();
        let words: Vec<&str> = guess
            .split_whitespace()
            .map(|word| {
                word.trim_matches(|c: char| {
                    !c.is_alphanumeric() && c != '-'
                })
            })
            .collect();
        let number = |word: &&str| {
            let spelt =
                NUMBER_WORDS.split(' ').position(|name| name == *word);
            let whole = word
                .split_once('.')
                .filter(|(_, rest)| rest.bytes().all(|b| b == b'0'));
            let digits = whole
                .map_or(*word, |(whole, _)| whole)
                .replace([',', '_'], "")
                .parse()
                .ok();
            digits
                .or(spelt.map(|n| n as u64))
                .or((*word == "none").then_some(0))
        };
        let found: Vec<String> = match self {
            Answer::Square(size, _) => {
                let squares = words
                    .iter()
                    .filter_map(|word| square_named(*size, word));
                squares
                    .filter(|&at| size.contains(at))
                    .map(|at| size.name(at))
                    .collect()
            }
            Answer::YesNo(_) => {
                let choices = self.choices().into_iter();
                choices
                    .filter(|choice| {
                        words.iter().any(|word| {
                            *word == *choice || *word == &choice[..1]
                        })
                    })
                    .map(String::from)
                    .collect()
            }
            _ => {
                // Any choice is known by its last word: "few", "half".
                let is_named = |choice: &&str| {
                    words
                        .iter()
                        .any(|word| choice.rsplit(' ').next() == Some(word))
                };
                let named: Vec<_> = self
                    .choices()
                    .into_iter()
                    .filter(is_named)
                    .map(String::from)
                    .collect();
                let is_nearly_all = named == ["all"]
                    && words.iter().any(|word| {
                        ["nearly", "almost", "but"].contains(word)
                    });
                match named.len() {
                    0 => words
                        .iter()
                        .filter_map(number)
                        .map(|n| self.of_number(n))
                        .collect(),
                    _ if is_nearly_all => {
                        vec!["over three quarters".into()]
                    }
                    _ => named,
                }
            }
        };
        <[String; 1]>::try_from(found).ok().map(|[only]| only)
    }

    fn of_number(&self, number: u64) -> String {
        let Answer::Bet(_, choices) = self else {
            return number.to_string();
        };
        let choice = choices.iter().find(|choice| number <= choice.1);
        choice.map_or("", |choice| choice.0).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lessons::testing::*;

    #[test]
    fn a_guess_is_read_as_people_type_it() {
        let (share, corner) =
            (Answer::share(54, 64), Answer::Square(EIGHT, at(7, 0)));
        for (answer, guess, meaning) in [
            (&Answer::Number(2), "Two.", Some("2")),
            (&Answer::Number(2), "about 32", Some("32")),
            (&Answer::Number(2), " 8,840 squares", Some("8840")),
            (&Answer::Number(2), "2.0", Some("2")),
            (&Answer::Number(2), "2.5", None),
            (&Answer::Number(2), "-2", None),
            (&Answer::Number(2), "2 or 3", None),
            (&Answer::Number(2), "a few", None),
            (&share, "About half", Some("about half")),
            (&share, "about 32", Some("about half")),
            (&share, "nearly all", Some("over three quarters")),
            (&share, "63", Some("over three quarters")),
            (&share, "64", Some("all")),
            (&Answer::magnitude(8_840), "5000", Some("thousands")),
            (&Answer::YesNo(false), "Y", Some("yes")),
            (&Answer::YesNo(false), "No!", Some("no")),
            (&corner, "A1", Some("a1")),
            (&corner, "a1 or b1", None),
            (&corner, "z9", None),
        ] {
            assert_eq!(
                answer.understand(guess).as_deref(),
                meaning,
                "{guess}"
            );
        }
        assert_eq!(
            (share.text(), Answer::share(0, 9).key()),
            ("over three quarters (54)".into(), "none".into())
        );
    }
}
