//! A run whose every step is legal is judged against what the program answered.

use super::follow::Flaw;
use super::{Account, End, Inquiry, Step, WrongStep, doer};
use crate::answer::{Answer, PrintedWalk, Visit};
use crate::judge::causes::{Mistake, Observed};
use crate::judge::model_knight::{Breach, Knight};
use crate::judge::{Check, Kind};
use crate::lessons::destinations::onward_count;
use crate::words::counted;

impl Inquiry<'_> {
    /// The squares on the board that it printed, if it printed one.
    pub(super) fn printed(&self) -> Option<usize> {
        match &self.outcome.judged.observed {
            Observed::Answer(Answer::Walk(reading)) => {
                Some(reading.walk.visits.len())
            }
            Observed::EmptyBoard => Some(0),
            _ => None,
        }
    }

    pub(super) fn count(&self) -> Option<u64> {
        match self.outcome.judged.observed {
            Observed::Answer(Answer::Count(count)) => Some(count),
            _ => None,
        }
    }

    /// Its answer says that nothing is left to try.
    pub(super) fn has_given_up(&self) -> bool {
        let observed = &self.outcome.judged.observed;
        observed.is_blank()
            || matches!(
                observed,
                Observed::Answer(
                    Answer::Count(_) | Answer::TourAndNoTour { .. }
                )
            )
    }

    /// The kind of its first finding. A run that passes may have none.
    pub(super) fn fault(&self) -> Option<Kind> {
        Some(self.outcome.judged.findings.first()?.kind)
    }

    pub(super) fn has_crashed(&self) -> bool {
        matches!(self.outcome.judged.observed, Observed::Crash(_))
    }

    pub(super) fn was_stopped(&self) -> bool {
        matches!(self.fault(), Some(Kind::Timeout | Kind::TooMuchOutput))
    }

    pub(super) fn ending(&self) -> Account {
        let found = match self.rule.check {
            Check::Tour { .. } => {
                (self.no_tour_printed().or_else(|| self.stopped_short()))
                    .or_else(|| self.lost_tour())
            }
            Check::Count { .. } => self.wrong_count(),
            _ => self.breach(self.trace.steps.len()),
        };
        (found.or_else(|| self.none_used()).or_else(|| self.stalled()))
            .or_else(|| self.crash())
            .or_else(|| self.misprinted())
            .or_else(|| self.right_so_far())
            .unwrap_or_default()
    }

    /// Where the walk, as it stood after so many steps, leaves its lesson's rule.
    pub(super) fn breach(&self, steps: usize) -> Option<Account> {
        let Check::Walk(breach, judge) = self.rule.check else {
            return None;
        };
        let walk = self.trace.walk_after(steps);
        let path: Vec<_> = walk.iter().map(|mark| mark.square).collect();
        let has_ended =
            steps == self.trace.steps.len() && !self.trace.is_lost;
        let (mark, line) =
            match breach(&self.case, &path, &Knight::right())? {
                Breach::Choice(place) => {
                    (walk[place + 1], walk[place + 1].site.line)
                }
                Breach::StoppedEarly
                    if has_ended && self.printed() == Some(path.len()) =>
                {
                    (*walk.last()?, None)
                }
                Breach::StoppedEarly => return None,
            };
        let first = walk[0].number().unwrap_or(1) as i32;
        let visits = (first..)
            .zip(path)
            .map(|(number, square)| Visit { number, square })
            .collect();
        let finding = judge(
            &self.case,
            &PrintedWalk { size: self.case.size, first, visits },
        )
        .into_iter()
        .next()?;
        let at = self.trace.steps[..steps]
            .iter()
            .rposition(|step| step.square == mark.square)?;
        let place = line.map_or(String::new(), |line| {
            format!(" Line {line} makes that move.")
        });
        let diagram = finding.diagrams.into_iter().next_back()?;
        let wrong = WrongStep {
            follows_that_step: false,
            at,
            walk: self.trace.walk_after(at + 1),
            line,
            also: None,
            words: finding.message + &place,
            diagram,
        };
        Some(Account { wrong: Some(wrong), ..Account::default() })
    }

    pub(super) fn thrown_away(&self) -> Option<Account> {
        if !matches!(self.rule.check, Check::Tour { .. })
            || self.lacks_start()
        {
            return None;
        }
        let full = *self.followed.tours.first()?;
        let (mark, next) =
            (self.trace.steps[full], self.trace.steps.get(full + 1));
        let goes_on =
            self.trace.steps[full + 1..].iter().any(Step::is_mark);
        let left = self.trace.walk_after(self.trace.steps.len()).len();
        let is_rewound = self.printed() == Some(left) && next.is_some()
            || self.followed.flaw == Some((full + 1, Flaw::NotLatest));
        // An endless recursion crashes, whatever became of the tour.
        let repeats = matches!(self.followed.flaw, Some((_, Flaw::Again)));
        if !(self.has_given_up()
            || is_rewound
            || goes_on
                && (self.was_stopped() || self.has_crashed() && !repeats))
        {
            return None;
        }
        // As a tour is handed back, the boards of the waiting calls are seen again.
        let next = next.filter(|next| goes_on || !next.site.is_new_object);
        let until = next.map_or(usize::MAX, |step| step.site.time);
        let mut returns =
            self.recording.returns.iter().filter(|one| {
                (mark.site.time..until).contains(&one.site.time)
            });
        let filled = match self.rule.check.is_closed() {
            true => "Your search filled the board with a closed tour",
            false => "Your search filled the board",
        };
        let opening = format!("{filled}, and then");
        let cause = [Mistake::TourThrownAway];
        if let Some((site, name)) = returns
            .clone()
            .find_map(|one| Some((one.site, one.gives_none.as_ref()?)))
        {
            let words = format!(
                "{opening} `{name}` returned `None`{}, which its caller takes for no. A Python \
                 function also gives `None` when it ends with no value to return.",
                site.line.map_or(String::new(), |line| format!(
                    ", at line {line}"
                ))
            );
            return Some(self.after(full, site.line, words, &cause));
        }
        let no = returns.find(|one| one.says == Some(false));
        let opening = match no.and_then(|one| one.site.line) {
            Some(line) => {
                format!("{filled}, but line {line} answered no, and then")
            }
            None => opening,
        };
        Some(match next {
            Some(step @ &Step { site, .. }) => {
                let did = if step.is_mark() {
                    "went on searching"
                } else if site.is_new_object {
                    "went on without that tour"
                } else if step.square != mark.square {
                    "rubbed out part of the tour"
                } else {
                    "rubbed the tour out"
                };
                let words = format!(
                    "{opening} {} {did}.",
                    doer(site.line).to_lowercase()
                );
                let mut account =
                    self.blame(full + 1, site.line, words, &cause);
                account.wrong.as_mut()?.also =
                    no.and_then(|one| one.site.line);
                account
            }
            None => {
                let printing =
                    self.printing_after(&mark).and_then(|site| site.line);
                let words = match printing {
                    Some(line) => format!(
                        "{opening} line {line} printed something else. Look at what is done with the search's answer."
                    ),
                    None => format!(
                        "{opening} did not print it. If that board is a copy, it must be handed back."
                    ),
                };
                // The answer goes to the line that began the search.
                let caller =
                    self.recording.calls.first().and_then(|call| call.line);
                // With no answer of no, the tour may be kept well enough.
                self.after(
                    full,
                    printing.or(caller).or(mark.site.line),
                    words,
                    no.map_or(&[], |_| &cause),
                )
            }
        })
    }

    fn stopped_short(&self) -> Option<Account> {
        if self.recording.end != End::Whole {
            return None;
        }
        // Where boards are copied, the one that is printed may be long gone.
        let last_mark = self.trace.steps.iter().rposition(Step::is_mark)?;
        let size = self.case.size;
        let is_a_side_squared = |length: usize| {
            [size.rows, size.cols]
                .iter()
                .any(|n| n.pow(2) as usize == length)
        };
        // Printing a board that is not full may well crash.
        let has_crashed_since = |at: usize, length: usize| {
            let (mark, steps) =
                (&self.trace.steps[at], self.trace.steps.len());
            let is_first_so_long = (length + 1 == size.area()
                || is_a_side_squared(length))
                && self.followed.lengths[length] == 1;
            let has_returned = (self.stride().is_some()
                || is_first_so_long)
                && self
                    .own_return(mark)
                    .is_some_and(|one| one.gives_none.is_none())
                && self.opening().get(1).is_some_and(|second| {
                    self.return_from(second.site.depth, mark).is_some()
                });
            let is_printing = is_first_so_long
                && at + 1 == steps
                && self.printing_after(mark).is_some();
            self.has_crashed()
                && at == last_mark
                && (is_printing
                    || has_returned
                        && (at + 1 == steps || is_first_so_long))
        };
        let (at, walk) = [self.trace.steps.len() - 1, last_mark]
            .map(|at| (at, self.trace.walk_after(at + 1)))
            .into_iter()
            .find(|(at, walk)| {
                self.printed() == Some(walk.len())
                    || has_crashed_since(*at, walk.len())
            })?;
        let is_unwound = walk.len() == 1 && self.trace.steps.len() > 1;
        if is_unwound || !self.followed.tours.is_empty() {
            return None;
        }
        let (last, has_unmarked) =
            (self.trace.steps[last_mark], at > last_mark);
        let mut returns = self.recording.returns.iter();
        let yes = returns
            .find(|one| {
                one.says == Some(true) && one.site.time >= last.site.time
            })
            .filter(|_| self.stride().is_some() || last_mark == 0);
        // The call that says yes may have unmarked its square first.
        let (at, walk) = match yes {
            Some(yes) if yes.site.depth >= self.depth_of_call(&last) => {
                (last_mark, self.trace.walk_after(last_mark + 1))
            }
            _ => (at, walk),
        };
        let mark = walk[walk.len() - 1];
        let left = size.area() - walk.len();
        let returned = yes.or_else(|| {
            let own = self.own_return(&mark)?;
            self.return_from(self.depth_of_call(&mark), &mark).or(Some(own))
        });
        // A function that prints the board returns only after that.
        let printing = self.printing_after(&last).filter(|_| yes.is_none());
        let ends = returned.map(|one| one.site).into_iter().chain(printing);
        let line =
            ends.min_by_key(|site| site.time).unwrap_or(mark.site).line;
        let mut words =
            format!("The search stops on {}", self.name(mark.square));
        let mut suspects = Vec::new();
        if walk.len() == 1 && left > 0 {
            words = format!(
                "No square is marked after the start, {}, and that is printed for a tour.",
                self.name(mark.square)
            );
        } else if left == 0 {
            words +=
                ", which fills the board, but is no jump from the start.";
        } else if yes.is_none()
            && returned.is_some_and(|one| one.says == Some(false))
        {
            words += &format!(
                " with {} still free, and answers no, but leaves that walk marked.",
                counted(left, "square")
            );
        } else {
            words += &format!(
                " with {} still free, and calls that a tour.",
                counted(left, "square")
            );
            let board = self.board_of(walk.iter().map(|mark| mark.square));
            let may_be_stuck = (has_unmarked
                || onward_count(&board, mark.square) == 0)
                && !self.followed.has_tried_another;
            suspects.extend(may_be_stuck.then_some(match yes {
                Some(_) => Mistake::DeadEndIsYes,
                None => Mistake::NoBacktracking,
            }));
            let is_longest = !has_unmarked
                && self.followed.lengths[walk.len()] == 1
                && self.followed.lengths[walk.len() + 1] == 0;
            suspects.extend(
                (is_longest
                    && (!may_be_stuck
                        || left == 1
                        || is_a_side_squared(walk.len())))
                .then_some(Mistake::OneShort),
            );
        }
        Some(self.after(at, line, words, &suspects))
    }
}
