//! Follows a trace with a stack of squares, and the jumps tried from each.

use std::collections::HashSet;

use super::{Change, Step, Trace};
use crate::judge::model_knight::{Knight, step};
use crate::judge::{Case, Check};
use crate::lessons::board::Square;
use crate::lessons::destinations::{is_jump, jump};
use crate::lessons::naive::clockwise;
use crate::lessons::offsets::Offset;

/// A step that no right program takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    SharedRows,
    WrongStart,
    StartUnmarked,
    OffBoard,
    OnMarked,
    NoJump,
    NotLatest,
    /// A jump from the square that has just been unmarked.
    FromUnmarked,
    Again,
    Misnumbered {
        due: i64,
    },
    OutOfOrder {
        due: Square,
    },
}

/// The search left a square while a jump from it was free, and untried. A right
/// search does that too, if it prunes.
pub struct GiveUp {
    /// The unmark, or else the number of steps.
    pub at: usize,
    pub walk: Vec<Square>,
    pub untried: Vec<Square>,
}

#[derive(Default)]
pub struct Followed {
    pub flaw: Option<(usize, Flaw)>,
    /// The marks before the flaw, or all of them.
    pub marks: usize,
    /// The steps that finish a tour of the kind that is wanted.
    pub tours: Vec<usize>,
    /// The steps that leave such a tour one jump to go. A right count may take it
    /// in from then on, and need never mark its last square.
    pub finishes: Vec<usize>,
    pub give_ups: Vec<GiveUp>,
    /// How many walks of each length it tried.
    pub lengths: Vec<u64>,
    pub has_tried_another: bool,
    /// It comes back to squares that it only looked at, so an unmark need not be final.
    pub looks_ahead: bool,
    /// It began afresh, and the rest was not followed.
    pub has_restarted: bool,
    pub spares_last_square: bool,
}

impl Followed {
    /// A right count need never mark the last square of a tour.
    pub fn spare_last_square(&mut self) {
        let area = self.lengths.len() - 1;
        self.give_ups.retain(|one| one.walk.len() + 1 < area);
        self.spares_last_square = true;
    }
}

struct Position {
    square: Square,
    tried: Vec<Try>,
}

struct Try {
    square: Square,
    /// The step that marked it for a second time.
    again: Option<usize>,
    /// The line and the depth that marked it. A look ahead has others than the real try.
    place: (Option<usize>, usize),
    went_on: bool,
    /// Held back, as a mark may only be a look ahead, before the real try.
    give_up: Option<GiveUp>,
}

/// A mark that is made again from the same position.
struct Repeat {
    at: usize,
    jump: Offset,
    is_from_same_place: bool,
    /// How the first try ended.
    after: Option<GiveUp>,
}

struct Follower<'a> {
    check: Check,
    case: &'a Case,
    knight: &'a Knight,
    stack: Vec<Position>,
    /// Each set of marks that has stood, with the latest. A right search may
    /// remember what came of one, and not make it again.
    positions: HashSet<(u64, u64)>,
    /// The number that the start has, or would have.
    first: Option<i64>,
    repeats: Vec<Repeat>,
    found: Followed,
}

/// With `is_whole`, the squares that are still marked at the end are given up.
pub fn follow(
    check: Check,
    case: &Case,
    knight: &Knight,
    trace: &Trace,
    is_whole: bool,
) -> Followed {
    let found = Followed {
        lengths: vec![0; case.size.area() + 1],
        ..Followed::default()
    };
    let mut follower = Follower {
        check,
        case,
        knight,
        stack: Vec::new(),
        positions: HashSet::new(),
        first: None,
        repeats: Vec::new(),
        found,
    };
    for (at, step) in trace.steps.iter().enumerate() {
        let before = trace.steps[at.saturating_sub(1)];
        if !before.is_mark()
            && step.is_mark()
            && is_jump(before.square, step.square)
            && follower.stack.last().is_none_or(|on| {
                !knight.jumps.contains(&self::step(on.square, step.square))
            })
            && follower.is_free(step.square)
            && !matches!(check, Check::Map(_))
        {
            follower.found.flaw = Some((at, Flaw::FromUnmarked));
            break;
        }
        // The lengths of lesson 4's challenge take a walk from every square.
        if at > 0
            && follower.stack.is_empty()
            && !matches!(check, Check::Map(_))
        {
            follower.found.has_restarted = true;
            break;
        }
        if let Err(flaw) = follower.take(at, step) {
            let is_start =
                trace.is_start_assumed && step.square == case.start;
            follower.found.flaw = Some(match flaw {
                (_, Flaw::OnMarked) if is_start => (1, Flaw::StartUnmarked),
                flaw => flaw,
            });
            break;
        }
    }
    follower.reconsider_repeats();
    if follower.found.flaw.is_some() || !is_whole {
        follower.release_give_ups();
    }
    while is_whole
        && follower.found.flaw.is_none()
        && !follower.stack.is_empty()
    {
        follower.pop(trace.steps.len());
    }
    follower
        .found
        .give_ups
        .sort_by_key(|one| (one.at, usize::MAX - one.walk.len()));
    follower.found
}

impl Follower<'_> {
    fn is_free(&self, square: Square) -> bool {
        self.case.size.contains(square)
            && self.stack.iter().all(|on| on.square != square)
    }

    /// A look ahead takes in every jump. If only one is repeated, none was a look.
    fn reconsider_repeats(&mut self) {
        let Some(&Repeat { at, jump, is_from_same_place, .. }) =
            self.repeats.first()
        else {
            return;
        };
        let is_sure = matches!(self.found.flaw, Some((_, Flaw::Again)));
        let is_one_jump = self.repeats.iter().all(|one| one.jump == jump);
        let is_deep = self.found.lengths.get(4) > Some(&0);
        if is_sure && is_from_same_place
            || (is_sure || is_deep) && is_one_jump
        {
            self.found.flaw = Some((at, Flaw::Again));
            self.found.looks_ahead = false;
            self.found
                .give_ups
                .extend(self.repeats.drain(..).filter_map(|one| one.after));
        }
    }

    /// A search that has gone deep with no look ahead meant each of its unmarks.
    fn release_give_ups(&mut self) {
        let never_looks =
            !self.found.looks_ahead && self.found.lengths.get(3) > Some(&0);
        let tries = self.stack.drain(..).flat_map(|on| on.tried);
        let real = tries.filter(|one| one.went_on || never_looks);
        self.found.give_ups.extend(real.filter_map(|one| one.give_up));
    }

    /// A fingerprint of the marks, and of the latest, once these are made too.
    fn position_after(&self, more: &[Square]) -> (u64, u64) {
        let squares = self.stack.iter().map(|on| &on.square).chain(more);
        squares.fold((0, 0), |(all, _), &at| {
            let one = crc32fast::hash(&[at.row as u8, at.col as u8]);
            (all + u64::from(one), u64::from(one))
        })
    }

    fn take(
        &mut self,
        at: usize,
        step: &Step,
    ) -> Result<(), (usize, Flaw)> {
        // One tour is all that a search needs, so its last mark may stay.
        let is_after_tour = matches!(self.check, Check::Tour { .. })
            && self.found.tours.last().is_some_and(|&full| full + 1 == at);
        if is_after_tour
            && self.stack.last().is_some_and(|on| on.square != step.square)
        {
            self.pop(at);
        }
        let latest = self.stack.last().map(|position| position.square);
        match step.change {
            Change::Column => Err((at, Flaw::SharedRows)),
            Change::Unmark if latest != Some(step.square) => {
                Err((at, Flaw::NotLatest))
            }
            Change::Unmark => {
                self.pop(at);
                Ok(())
            }
            Change::Mark(number) => {
                match self.flaw_of(latest, step.square, number) {
                    Some(flaw) => Err((at, flaw)),
                    None => self.push(at, step),
                }
            }
        }
    }

    fn flaw_of(
        &mut self,
        latest: Option<Square>,
        to: Square,
        number: Option<i64>,
    ) -> Option<Flaw> {
        let length = self.stack.len() as i64;
        self.first = self.first.or(number.map(|number| number - length));
        let due = self.first.map(|first| first + length);
        let is_map = matches!(self.check, Check::Map(_));
        let Some(from) = latest else {
            return (to != self.case.start && !is_map)
                .then_some(Flaw::WrongStart);
        };
        let mut landings = clockwise().into_iter().map(|by| jump(from, by));
        if !self.case.size.contains(to) {
            Some(Flaw::OffBoard)
        } else if !self.is_free(to) {
            Some(Flaw::OnMarked)
        } else if !self.knight.jumps.contains(&step(from, to)) {
            Some(Flaw::NoJump)
        } else if number.is_some() && number != due {
            due.map(|due| Flaw::Misnumbered { due })
        } else {
            let due = landings.find(|&at| is_map && self.is_free(at))?;
            (due != to).then_some(Flaw::OutOfOrder { due })
        }
    }

    fn push(
        &mut self,
        at: usize,
        &Step { square, site, .. }: &Step,
    ) -> Result<(), (usize, Flaw)> {
        let place = (site.line, site.depth);
        if let Some(Position { square: from, tried }) =
            self.stack.last_mut()
        {
            let mut before =
                tried.iter_mut().find(|one| one.square == square);
            if let Some(one) = &mut before {
                let after = one.give_up.take_if(|_| !one.went_on);
                self.repeats.push(Repeat {
                    at,
                    jump: step(*from, square),
                    is_from_same_place: site.line.is_some()
                        && one.place == place,
                    after,
                });
            }
            match before {
                Some(one) if one.went_on || one.again.is_some() => {
                    let is_second = one.again.is_none() || one.went_on;
                    return Err((
                        if is_second {
                            at
                        } else {
                            one.again.unwrap_or(at)
                        },
                        Flaw::Again,
                    ));
                }
                Some(one) => {
                    one.again = Some(at);
                    self.found.looks_ahead = true;
                }
                None => tried.push(Try {
                    square,
                    again: None,
                    place,
                    went_on: false,
                    give_up: None,
                }),
            }
            self.found.has_tried_another |= tried.len() > 1;
        }
        self.positions.insert(self.position_after(&[square]));
        self.stack.push(Position { square, tried: Vec::new() });
        self.found.marks += 1;
        self.found.lengths[self.stack.len()] += 1;
        let is_home = |last| {
            !self.check.is_closed() || is_jump(last, self.case.start)
        };
        match self.case.size.area() - self.stack.len() {
            0 if is_home(square) => self.found.tours.push(at),
            1 if (self.knight.reach(self.case.size, square))
                .any(|to| self.is_free(to) && is_home(to)) =>
            {
                self.found.finishes.push(at)
            }
            _ => {}
        }
        Ok(())
    }

    fn pop(&mut self, at: usize) {
        let Some(Position { square, tried }) = self.stack.pop() else {
            return;
        };
        let untried: Vec<_> = (self.knight.reach(self.case.size, square))
            .filter(|&to| {
                self.is_free(to)
                    && tried.iter().all(|one| one.square != to)
                    && !self
                        .positions
                        .contains(&self.position_after(&[square, to]))
            })
            .collect();
        let give_up = (!untried.is_empty()).then(|| {
            let walk =
                self.stack.iter().map(|on| on.square).chain([square]);
            GiveUp { at, walk: walk.collect(), untried }
        });
        let went_on = !tried.is_empty();
        self.found
            .give_ups
            .extend(tried.into_iter().filter_map(|one| one.give_up));
        let mut earlier =
            self.stack.last_mut().into_iter().flat_map(|on| &mut on.tried);
        match earlier.find(|one| one.square == square) {
            Some(one) => (one.went_on, one.give_up) = (went_on, give_up),
            None => self.found.give_ups.extend(give_up),
        }
    }
}

#[test]
fn a_search_that_remembers_positions_gives_nothing_up() {
    use crate::lessons::board::Board;
    use crate::lessons::destinations::destinations;

    type Position = (Vec<Square>, Square);
    fn search(
        board: &mut Board,
        at: Square,
        met: &mut Vec<Position>,
        trace: &mut Trace,
    ) -> usize {
        let free = board.size.squares().filter(|&to| board.is_free(to));
        let position = (free.collect(), at);
        if met.contains(&position) {
            return 1;
        }
        met.push(position);
        let step =
            |change| Step { square: at, change, site: Default::default() };
        board.mark(at);
        trace.steps.push(step(Change::Mark(None)));
        let next = destinations(board, at).into_iter();
        let skipped = next.map(|to| search(board, to, met, trace)).sum();
        board.unmark(at);
        trace.steps.push(step(Change::Unmark));
        skipped
    }
    let (case, mut trace) =
        (crate::judge::case(4, 4, 0, 0), Trace::default());
    let skipped = search(
        &mut Board::new(case.size),
        case.start,
        &mut Vec::new(),
        &mut trace,
    );
    let check = Check::Tour { closed: false };
    let followed = follow(check, &case, &Knight::right(), &trace, true);
    assert!(
        skipped > 0
            && followed.flaw.is_none()
            && followed.give_ups.is_empty()
    );
}
