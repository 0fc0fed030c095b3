use crate::lessons::offsets::*;

#[test]
fn the_eight_pairs_are_printed_in_sorted_order() {
    assert_eq!(
        offset_lines(),
        "-2, -1\n-2, 1\n-1, -2\n-1, 2\n1, -2\n1, 2\n2, -1\n2, 1\n"
    );
}

#[test]
fn swapping_rows_and_columns_gives_the_same_eight() {
    for Offset { rows, cols } in offsets() {
        assert!(offsets().contains(&Offset { rows: cols, cols: rows }));
    }
}
