//! The puzzle, played by hand. Each action answers with a sentence.

use crate::lessons::backtracking::{Outcome, Search, best_first};
use crate::lessons::board::{Board, Size, Square};
use crate::lessons::destinations::{destinations, is_jump, onward_count};
use crate::lessons::naive::clockwise;
use crate::page::diagram::onward;
use crate::page::{Diagram, Role};
use crate::words::notation::any_square;
use crate::words::reasons::why_not;
use crate::words::{counted, names};

/// Beyond one for each square, so that a hint never keeps the player waiting.
const HINT_PLACEMENTS: u64 = 500_000;

pub struct Game {
    pub board: Board,
    /// The start comes first, and is never undone.
    pub path: Vec<Square>,
    /// Squares that can no longer be reached, with the visit that lost them.
    cut_off: Vec<(Square, u32)>,
}

/// What the player can ask for, by a key or by a word.
#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    Undo,
    Hint,
    Counts,
    Quit,
}

pub fn request(word: &str) -> Option<Request> {
    match word.to_lowercase().as_str() {
        "u" | "undo" => Some(Request::Undo),
        "?" | "h" | "hint" => Some(Request::Hint),
        "#" | "c" | "counts" => Some(Request::Counts),
        "q" | "quit" => Some(Request::Quit),
        _ => None,
    }
}

/// Why the knight may not go there, if it may not.
pub fn illegality(
    board: &Board,
    from: Square,
    to: Square,
) -> Option<String> {
    let size = board.size;
    if !size.contains(to) {
        let last = size.name(Square { row: 0, col: size.cols - 1 });
        return Some(format!(
            "That is off the board, which runs from a1 to {last}."
        ));
    }
    let name = size.name(to);
    if to == from {
        Some(format!("The knight is on {name} already."))
    } else if let Some(visit) = board.visit(to) {
        Some(format!(
            "Illegal: {name} was visit {visit}, and no square may come twice."
        ))
    } else {
        (!is_jump(from, to)).then(|| format!(
            "Illegal: {} to {name} goes {} and {}, but a knight goes two \
             one way and one the other.",
            size.name(from),
            counted(from.row.abs_diff(to.row), "row"),
            counted(from.col.abs_diff(to.col), "column"),
        ))
    }
}

impl Game {
    pub fn new(size: Size, start: Square) -> Game {
        let mut board = Board::new(size);
        board.mark(start);
        Game { board, path: vec![start], cut_off: Vec::new() }
    }

    pub fn size(&self) -> Size {
        self.board.size
    }

    pub fn here(&self) -> Square {
        self.path[self.path.len() - 1]
    }

    pub fn choices(&self) -> Vec<Square> {
        destinations(&self.board, self.here())
    }

    pub fn opening(&self) -> String {
        match why_not(self.size(), self.here(), false) {
            Some(reason) => format!("{reason} See how far you can get."),
            None if self.board.is_full() => self.state(),
            None => format!(
                "The knight is on {}. Visit every square once.",
                self.name(self.here())
            ),
        }
    }

    /// An error says why the move is illegal.
    pub fn jump_to(&mut self, to: Square) -> Result<String, String> {
        let from = self.here();
        if let Some(why) = illegality(&self.board, from, to) {
            return Err(why);
        }
        self.board.mark(to);
        self.path.push(to);
        // Only the squares just passed over have lost a way in.
        for passed in destinations(&self.board, from) {
            if onward_count(&self.board, passed) == 0 {
                self.cut_off.push((passed, self.board.visited));
            }
        }
        Ok(self.state())
    }

    pub fn jump_to_named(&mut self, name: &str) -> Result<String, String> {
        let size = self.size();
        // In `Nf3` the N is the knight, unless the board is wide enough for nf.
        let spellings = [Some(name), name.strip_prefix(['N', 'n'])]
            .into_iter()
            .flatten();
        let squares = spellings.filter_map(|text| any_square(text, size));
        let Some(square) = squares.min_by_key(|&at| !size.contains(at))
        else {
            return Err(format!(
                "'{name}' is not a square. Give one name, such as c3, or undo, \
             hint, counts or quit."
            ));
        };
        let could_be_start = self.path.len() == 1
            && size.contains(square)
            && square != self.here();
        self.jump_to(square).map_err(|why| match could_be_start {
            true => format!(
                "{why} To start there, use --start {}.",
                size.name(square)
            ),
            false => why,
        })
    }

    /// The answer to one typed line, if it needs one. An error is a bad move.
    pub fn reply(&mut self, line: &str) -> Result<Option<String>, String> {
        // A saved game begins with its start.
        let is_start = self.path.len() == 1
            && any_square(line, self.size()) == Some(self.here());
        Ok(match request(line) {
            Some(Request::Undo) => Some(self.undo()),
            Some(Request::Hint) => Some(self.hint().0),
            Some(Request::Counts) => Some(self.counts()),
            None if !line.is_empty() && !is_start => {
                Some(self.jump_to_named(line)?)
            }
            _ => None,
        })
    }

    pub fn undo(&mut self) -> String {
        let undone = self.here();
        if self.path.len() == 1 {
            return "There is nothing to undo.".into();
        }
        self.board.unmark(undone);
        self.path.pop();
        self.cut_off.retain(|&(_, visit)| visit <= self.board.visited);
        format!("Took back {}. {}", self.name(undone), self.state())
    }

    /// Asks lesson 6's search to finish the tour, and gives the square to take.
    pub fn hint(&self) -> (String, Option<Square>) {
        let (size, here) = (self.size(), self.here());
        let choose =
            |board: &Board, from| best_first(board, from, &clockwise());
        if let Some(reason) = why_not(size, self.path[0], false) {
            return (reason, None);
        }
        let Some(&best) = choose(&self.board, here).first() else {
            return (self.state(), None);
        };
        let mut search =
            Search::new(size, here, HINT_PLACEMENTS + size.area() as u64);
        search.board = self.board.clone();
        search.board.unmark(here);
        let outcome = if self.cut_off.is_empty() {
            search.run(&choose)
        } else {
            Outcome::NoTour
        };
        let is_next = |&to: &Square| {
            search.board.visit(to) == Some(self.board.visited + 1)
        };
        let (next, advice) = match outcome {
            Outcome::Tour => (
                self.choices().into_iter().find(is_next),
                "A tour can be finished from there.",
            ),
            Outcome::GaveUp => (
                Some(best),
                "It has the lowest onward count, but a short search \
                 found no tour.",
            ),
            Outcome::NoTour => {
                (None, "no tour can be finished from here. Undo a move.")
            }
        };
        let square = next.map_or(String::new(), |to| self.name(to) + ". ");
        (format!("Hint: {square}{advice}"), next)
    }

    pub fn counts(&self) -> String {
        let count = |to| onward_count(&self.board, to);
        let entry = |to| format!("{} has {}", self.name(to), count(to));
        let counts: Vec<String> =
            self.choices().into_iter().map(entry).collect();
        if counts.is_empty() {
            self.state()
        } else {
            format!("Onward counts: {}.", counts.join(", "))
        }
    }

    pub fn diagram(
        &self,
        cursor: Option<Square>,
        shows_counts: bool,
    ) -> Diagram {
        let label = |to| {
            if shows_counts { onward(&self.board, to) } else { "*".into() }
        };
        let lost: Vec<Square> =
            self.cut_off.iter().map(|&(square, _)| square).collect();
        let diagram =
            Diagram::new(self.size(), cursor.unwrap_or(self.here()))
                .visits(|square| self.board.visit(square))
                .put_each(&self.choices(), Role::Choice, label)
                .put_each(&lost, Role::Wrong, |_| "x")
                .highlight(cursor.as_slice(), Role::Chosen, ".");
        let meaning = if shows_counts {
            "a choice, with its onward count"
        } else {
            "a choice"
        };
        diagram
            .put(self.here(), self.board.visited, Role::Knight)
            .explain(Role::Knight, "the knight")
            .explain(Role::Choice, meaning)
            .explain(Role::Chosen, "the cursor")
            .explain(Role::Wrong, "cut off")
    }

    pub fn state(&self) -> String {
        let (visit, here) = (self.board.visited, self.here());
        let left = counted(self.size().area() - visit as usize, "square");
        let new =
            self.cut_off.iter().rev().take_while(|lost| lost.1 == visit);
        let lost: Vec<Square> = new.map(|lost| lost.0).collect();
        let news = if self.board.is_full() && is_jump(here, self.path[0]) {
            "The tour is complete, and closed: the start is one jump away!"
                .into()
        } else if self.board.is_full() {
            "The tour is complete!".into()
        } else if self.choices().is_empty() {
            format!("The knight is stuck, with {left} to go.")
        } else if !lost.is_empty() {
            format!(
                "That has cut off {}: no way in is left.",
                names(self.size(), &lost)
            )
        } else {
            format!("{left} to go.")
        };
        format!("Visit {visit}, {}. {news}", self.name(here))
    }

    fn name(&self, square: Square) -> String {
        self.size().name(square)
    }
}
