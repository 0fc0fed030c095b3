//! Verifies a built tour, fast enough for a hundred million squares.

use std::thread;

use crate::lessons::board::Square;
use crate::lessons::growing::links::Links;
use crate::lessons::offsets::{Offset, offsets};

/// Where a link leads, and the link by which that square leads back.
#[derive(Clone, Copy)]
struct Step {
    index: isize,
    cols: i32,
    back: u8,
}

struct Half {
    /// A bit for each square of the board.
    seen: Vec<u64>,
    last: usize,
    back: u8,
}

/// Walks in from each end, on two cores. The links are a tour if the halves
/// meet after one jump fewer than there are squares, and have seen them all.
pub fn is_tour(links: &Links) -> bool {
    let jumps = links.size.area() - 1;
    let (head, tail) = thread::scope(|threads| {
        let tail = threads.spawn(|| walk(links, links.end, jumps / 2));
        (walk(links, links.start, jumps - jumps / 2), tail.join())
    });
    let (Some(head), Ok(Some(tail))) = (head, tail) else { return false };
    let words = head.seen.iter().zip(&tail.seen);
    let seen: usize =
        words.map(|(a, b)| (a | b).count_ones() as usize).sum();
    head.last == tail.last
        && links.bytes[head.last] == head.back | tail.back
        && seen == links.size.area()
}

/// `None` on leaving the board, or at a square without exactly one way on.
fn walk(links: &Links, from: Square, jumps: usize) -> Option<Half> {
    let (size, bytes) = (links.size, &links.bytes[..]);
    // Looked up by a whole byte, so that a jump costs two loads and no search.
    let mut steps = [None; 256];
    for (number, Offset { rows, cols }) in offsets().into_iter().enumerate()
    {
        let index = rows as isize * size.cols as isize + cols as isize;
        steps[1 << number] =
            Some(Step { index, cols, back: 0x80 >> number });
    }
    let mut seen = vec![0_u64; size.area().div_ceil(64)];
    let (mut index, mut col, mut back) = (size.index(from), from.col, 0);
    for _ in 0..jumps {
        let step = steps[usize::from(bytes.get(index)? ^ back)]?;
        seen[index / 64] |= 1 << (index % 64);
        index = index.wrapping_add_signed(step.index);
        (col, back) = (col + step.cols, step.back);
        if !(0..size.cols).contains(&col) {
            return None;
        }
    }
    bytes.get(index)?;
    seen[index / 64] |= 1 << (index % 64);
    Some(Half { seen, last: index, back })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lessons::growing::tour;
    use crate::lessons::testing::*;

    #[test]
    fn any_wrong_byte_or_missing_square_is_caught() {
        let whole = tour(size(5, 6), at(0, 0), true).unwrap();
        let path: Vec<_> = whole.walk().collect();
        for place in 0..path.len() {
            let part = Links::of_path(whole.size, &path[..=place]);
            assert_eq!(is_tour(&part), place == path.len() - 1);
            for change in 1..=255 {
                let mut broken = whole.clone();
                broken.bytes[place] ^= change;
                assert!(!is_tour(&broken), "{place} {change}");
            }
        }
    }
}
