//! The formats that can run to a gigabyte, written as they are made.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::is_closed;
use crate::lessons::board::Square;
use crate::lessons::growing::links::Links;
use crate::terminal::progress;
use crate::words::notation::file_letters;

const SQUARES_A_WRITE: usize = 8192;

pub fn moves(tour: &Links) -> io::Result<()> {
    let rows = tour.size.rows;
    let mut files = Spellings::new(file_letters);
    let mut ranks = Spellings::new(|row| format!("{}\n", rows - row));
    write_each(tour, tour.walk(), |text, Square { row, col }| {
        files.append(text, col);
        ranks.append(text, row);
    })
}

pub fn json(tour: &Links) -> io::Result<()> {
    let size = tour.size;
    let (start, end) = (size.name(tour.start), size.name(tour.end));
    write!(
        io::stdout(),
        "{{\"rows\": {}, \"cols\": {}, \"start\": \"{start}\", \"end\": \"{end}\", \
         \"closed\": {}, \"moves\":\n[",
        size.rows,
        size.cols,
        is_closed(tour)
    )?;
    let mut rows = Spellings::new(|row| format!("[{row},"));
    let mut cols = Spellings::new(|col| format!("{col}]"));
    write_each(tour, tour.walk(), |text, square| {
        rows.append(text, square.row);
        cols.append(text, square.col);
        text.extend_from_slice(if square == tour.end {
            b"]}\n"
        } else {
            b",\n"
        });
    })
}

/// The rows come in a different order from the visits, so this one format
/// must hold a number for every square.
pub fn grid(tour: &Links) -> io::Result<()> {
    let size = tour.size;
    let mut visits = vec![0_u32; size.area()];
    progress::during(
        || "Numbering the squares".into(),
        || {
            (1..)
                .zip(tour.walk())
                .for_each(|(visit, at)| visits[size.index(at)] = visit)
        },
    );
    let width = size.area().to_string().len();
    write_each(tour, size.squares().zip(visits), |text, (square, visit)| {
        let after = if square.col == size.cols - 1 { '\n' } else { ' ' };
        // Writing to memory cannot fail.
        let _ = write!(text, "{visit:width$}{after}");
    })
}

fn write_each<T>(
    tour: &Links,
    squares: impl Iterator<Item = T>,
    mut append: impl FnMut(&mut Vec<u8>, T),
) -> io::Result<()> {
    let written = AtomicUsize::new(0);
    let area = tour.size.area();
    let write_all = || {
        let mut out = io::stdout().lock();
        let mut text = Vec::new();
        for (count, square) in (1..).zip(squares) {
            append(&mut text, square);
            if count % SQUARES_A_WRITE == 0 {
                out.write_all(&text)?;
                text.clear();
                written.store(count, Ordering::Relaxed);
            }
        }
        out.write_all(&text)?;
        out.flush()
    };
    // On a terminal, the output itself shows the progress.
    if io::stdout().is_terminal() {
        return write_all();
    }
    let percent =
        || written.load(Ordering::Relaxed) as u64 * 100 / area as u64;
    progress::during(|| format!("Writing: {}%", percent()), write_all)
}

/// Remembers how recent rows or columns are spelt. A knight never goes far,
/// so nearly every one is asked for again soon.
struct Spellings<F> {
    spell: F,
    slots: Vec<Slot>,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    line: i32,
    length: u8,
    /// Room for a nine-digit number and its punctuation.
    bytes: [u8; 11],
}

impl<F: Fn(i32) -> String> Spellings<F> {
    const SLOTS: usize = 1 << 14;

    fn new(spell: F) -> Self {
        let unused = Slot { line: -1, ..Slot::default() };
        Spellings { spell, slots: vec![unused; Self::SLOTS] }
    }

    fn append(&mut self, text: &mut Vec<u8>, line: i32) {
        let slot = &mut self.slots[line as usize % Self::SLOTS];
        if slot.line != line {
            let spelt = (self.spell)(line);
            slot.bytes[..spelt.len()].copy_from_slice(spelt.as_bytes());
            (slot.line, slot.length) = (line, spelt.len() as u8);
        }
        // Copying a fixed length and cutting back is quicker than an exact copy.
        let end = text.len() + usize::from(slot.length);
        text.extend_from_slice(&slot.bytes);
        text.truncate(end);
    }
}
