//! Each limit from both sides. Those that would take long to reach are tested beside their code.

use std::io::{self, Read};

use grid_path::*;

#[test]
fn a_board_has_cells_and_not_too_many() {
    let refusal = |rows, columns| Board::from_fn(rows, columns, |_| false).err();
    assert_eq!(refusal(0, 1), Some(SizeError::Empty));
    assert_eq!(refusal(1, MAX_COLUMNS), None);
    for (rows, columns) in [(1, MAX_COLUMNS + 1), (MAX_CELLS / 64 + 1, 1), (usize::MAX, usize::MAX)]
    {
        assert!(matches!(refusal(rows, columns), Some(SizeError::TooLarge { .. })));
    }
}

#[test]
fn a_heading_may_be_long_but_not_endless() {
    let titled = |length| input_board(format!("{}\n111", "a".repeat(length - 1)).as_bytes());
    assert!(titled(MAX_HEADING_BYTES).is_ok());
    assert!(matches!(titled(MAX_HEADING_BYTES + 1), Err(ReadError::Unexpected { line: 1, .. })));
}

#[test]
fn a_row_may_be_as_long_as_the_limit() {
    let row = |columns| Reader::new(io::repeat(b'1').take(columns as u64)).possibility();
    assert_eq!(row(MAX_COLUMNS).unwrap().columns(), MAX_COLUMNS);
    assert!(matches!(row(MAX_COLUMNS + 1), Err(ReadError::LongRow { line: 1, .. })));
}

#[test]
fn an_endless_array_is_refused() {
    let error = input_board("[[1],".as_bytes().chain(io::repeat(b' '))).unwrap_err();
    assert!(error.to_string().contains("at most 512 MiB"), "{error}");
}

#[test]
fn an_endless_line_is_refused() {
    assert!(matches!(input_board(io::repeat(b'1')), Err(ReadError::LongLine { line: 1, .. })));
    assert!(matches!(input_board(io::repeat(0)), Err(ReadError::NotText)));
}
