//! Any bytes are a board or an error, and all that is said of a board agrees.
#![no_main]

use grid_path::*;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let streamed = Reader::new(bytes).possibility().map(Reading::into_value);
    let board = match input_board(bytes) {
        Ok(board) => board,
        Err(error) => return assert_eq!(streamed.unwrap_err().to_string(), error.to_string()),
    };
    assert_eq!(streamed.unwrap(), find_possibility(&board));
    let digits = board.to_string();
    assert_eq!(input_board(digits.as_bytes()).unwrap().to_string(), digits);
    for moves in [Moves::RightDown, Moves::Four, Moves::Eight] {
        let reachable = find_reach(&board, moves).contains(board.goal());
        assert_eq!(find_route(&board, moves).is_some(), reachable);
        assert_eq!(find_cut(&board, moves) != Some(Vec::new()), reachable);
        assert_eq!(find_repair(&board, moves) == Some(Vec::new()), reachable);
    }
});
