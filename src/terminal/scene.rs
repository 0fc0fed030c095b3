//! The one view of code at work: the listing over the board, the stack at their
//! right, and the words below.

use super::prose::{measure, paragraph};
use super::{Ink, Line, Look, board, figures};
use crate::page::diagram::around;
use crate::page::{Listing, Scene, Stack};

const FEWEST_BOARD_ROWS: usize = 3;
/// A tall board is cropped before the listing gets fewer lines than this.
const FEWEST_CODE_LINES: usize = 5;
/// Kept for the sentence, so that nothing hops as it changes.
const WORDS_HEIGHT: usize = 2;
const STACK_WIDTH: usize = 24;
/// In a narrower window, the stack goes under the board.
const ROOM_FOR_STACK: usize = 70;
const STACK_LINES_BELOW: usize = 4;

/// The listing to show, and the most lines of it.
pub type Code<'a> = Option<(&'a Listing, usize)>;

/// `None` if not even a few rows of the board fit the height.
pub fn draw(
    scene: &Scene,
    code: Code,
    look: Look,
    height: usize,
) -> Option<Vec<Line>> {
    let mut below = paragraph(&scene.words, look);
    if code.is_some() {
        below.resize(below.len().max(WORDS_HEIGHT), Line::BLANK);
    } else {
        below.insert(0, Line::BLANK);
    }
    let beside =
        scene.stack.as_ref().filter(|_| look.width >= ROOM_FOR_STACK);
    if let (Some(stack), None) = (&scene.stack, beside) {
        let lines = stack.lines(STACK_LINES_BELOW).into_iter();
        below.splice(
            0..0,
            lines.map(|text| Line::plain(text).clip(look.width)),
        );
    }
    let width =
        beside.map_or(look.width, |_| measure(look) - STACK_WIDTH - 1);
    let room = height.checked_sub(below.len())?;

    let mut diagram = scene.diagram.clone();
    diagram.is_steady = true;
    let whole_board = diagram.rows.len() + 1;
    let for_code = code.map_or(0, |_| FEWEST_CODE_LINES + 1);
    let fitted = |diagram: &_, room, fewest| {
        board::draw_within(diagram, Look { width, ..look }, room, fewest)
    };
    // Beside code, a key must take no lines of its own.
    let with_key = if code.is_some() {
        whole_board.min(room.saturating_sub(for_code))
    } else {
        room
    };
    let board = fitted(&diagram, with_key, whole_board).or_else(|| {
        diagram.key.clear();
        fitted(&diagram, room.saturating_sub(for_code), FEWEST_BOARD_ROWS)
            .or_else(|| fitted(&diagram, room, FEWEST_BOARD_ROWS))
    })?;

    let mut lines = Vec::new();
    if let Some((listing, most)) = code.filter(|_| room > board.len() + 1) {
        lines = window(
            listing,
            scene.line,
            most.min(room - board.len() - 1),
            look,
        );
        lines.push(Line::BLANK);
    }
    lines.extend(board);
    if let Some(stack) = beside {
        pile_up(&mut lines, stack, width + 1, room);
    }
    Some([lines, below].concat())
}

/// So many lines round the current one, which is marked.
fn window(
    listing: &Listing,
    current: Option<usize>,
    most: usize,
    look: Look,
) -> Vec<Line> {
    let all = figures::listing(listing);
    let mut kept = Vec::from_iter(0..all.len());
    // Its comment gives way, if then all of the code fits.
    if all.len().checked_sub(most) == Some(1) {
        let is_comment = |line: &str| {
            ["///", "\"\"\""]
                .iter()
                .any(|sign| line.trim_start().starts_with(sign))
        };
        let comment = listing.text.lines().position(is_comment);
        kept.retain(|&at| Some(at) != comment);
    }
    let focus = kept.partition_point(|&at| Some(at) < current);
    let most = most.min(kept.len()) as i32;
    let shown = around(&(0..kept.len() as i32), focus as i32, most);
    let line = |at: usize| {
        let margin = match current == Some(at) {
            true => Line::plain(" ").then("=>", Ink::on(16, 220).bold()),
            false => Line::BLANK,
        };
        margin.pad_to(4).join(&all[at]).clip(look.width)
    };
    shown.map(|at| line(kept[at as usize])).collect()
}

/// The stack stands level with the foot of the board, and rises as far as the
/// lines on its left are short enough.
fn pile_up(lines: &mut Vec<Line>, stack: &Stack, left: usize, room: usize) {
    let mut free =
        lines.iter().rev().take_while(|line| line.width() < left).count();
    if free == lines.len() {
        let more = (stack.calls.len() + 1).min(room).saturating_sub(free);
        lines.splice(0..0, vec![Line::BLANK; more]);
        free += more;
    }
    let inks =
        [Ink::FAINT].into_iter().chain(std::iter::repeat(Ink::PLAIN));
    let texts = stack.lines(free).into_iter().rev().zip(inks);
    for (line, (text, ink)) in lines.iter_mut().rev().zip(texts) {
        *line = line
            .clone()
            .pad_to(left)
            .join(&Line::new(text, ink).clip(STACK_WIDTH));
    }
}

/// In a window too small for the board, the words alone.
pub fn draw_or_tell(
    scene: &Scene,
    code: Code,
    look: Look,
    height: usize,
) -> Vec<Line> {
    draw(scene, code, look, height)
        .unwrap_or_else(|| paragraph(&scene.words, look))
}
