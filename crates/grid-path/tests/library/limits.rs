//! Each limit from both sides. The slow ones run with `cargo test --release -- --ignored`.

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
fn an_endless_line_is_refused() {
    assert!(matches!(input_board(io::repeat(b'1')), Err(ReadError::LongLine { line: 1, .. })));
    assert!(matches!(input_board(io::repeat(0)), Err(ReadError::NotText)));
}

#[test]
#[ignore = "slow without optimisation"]
fn lines_and_rows_may_be_as_long_as_stated() {
    let row = |cells: usize| input_board(io::repeat(b'1').take(cells as u64));
    assert_eq!(row(MAX_COLUMNS).unwrap().columns(), MAX_COLUMNS);
    assert!(matches!(row(MAX_COLUMNS + 1), Err(ReadError::LongRow { .. })));
    let line = |bytes: usize| input_board(b"1".chain(io::repeat(b' ').take(bytes as u64 - 1)));
    assert!(line(MAX_LINE_BYTES).is_ok());
    assert!(matches!(line(MAX_LINE_BYTES + 1), Err(ReadError::LongLine { .. })));
    assert!(matches!(input_board(b"[[".chain(io::repeat(b' '))), Err(ReadError::LongLine { .. })));
}

#[test]
#[ignore = "slow without optimisation"]
fn only_a_board_that_is_held_has_a_limit_of_rows() {
    let most = MAX_CELLS / 64;
    assert_eq!(input_board("1\n".repeat(most).as_bytes()).unwrap().rows(), most);
    let text = "1\n".repeat(most + 1);
    assert!(matches!(input_board(text.as_bytes()), Err(ReadError::TooLarge { .. })));
    assert!(Reader::new(text.as_bytes()).possibility().unwrap().value());
}
