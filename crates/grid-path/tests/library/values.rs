//! Values as text, read back, and through serde.

use grid_path::{Cell, Moves, ParseError, Step, find_reach, find_route};
use proptest::prelude::*;

use crate::{board, boards, config, sizes};

#[test]
fn cells_and_moves_are_parsed_as_they_display() {
    for text in ["2,3", "[2, 3]", " (2,3) "] {
        assert_eq!(text.parse(), Ok(Cell::new(1, 2)));
    }
    for text in ["0,1", "2", "2,3,4", "-1,2", ""] {
        assert_eq!(text.parse::<Cell>(), Err(ParseError::Cell));
    }
    for &moves in Moves::ALL {
        assert_eq!(moves.to_string().parse(), Ok(moves));
    }
    assert_eq!("6".parse::<Moves>(), Err(ParseError::Moves));
    assert_eq!("dl".parse::<Step>().map(Step::offset), Ok((1, -1)));
}

#[test]
fn the_offsets_of_a_route_add_up_to_its_goal() {
    let route = find_route(&board("..#E\n....\nS..."), Moves::Eight).unwrap();
    let offsets = route.steps().iter().map(|step| step.offset());
    assert_eq!(offsets.fold((0, 0), |sum, by| (sum.0 + by.0, sum.1 + by.1)), (-2, 3));
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn a_reach_lists_the_cells_that_it_contains(board in boards(sizes())) {
        let reach = find_reach(&board, Moves::Four);
        let all = (0..board.rows()).flat_map(|r| (0..board.columns()).map(move |c| Cell::new(r, c)));
        prop_assert!(reach.cells().eq(all.filter(|&cell| reach.contains(cell))));
    }

    #[cfg(feature = "serde")]
    #[test]
    fn a_board_survives_json_and_a_binary_format(board in boards(sizes())) {
        let sent = (board, Moves::King, Step::UpLeft);
        let json = serde_json::to_string(&sent).unwrap();
        prop_assert_eq!(&sent, &serde_json::from_str(&json).unwrap());
        let bytes = postcard::to_allocvec(&sent).unwrap();
        prop_assert_eq!(&sent, &postcard::from_bytes(&bytes).unwrap());
    }
}

#[cfg(feature = "serde")]
#[test]
fn values_have_the_documented_shapes() {
    let board = board("11\n01");
    let route = find_route(&board, Moves::Four).unwrap();
    let reach = find_reach(&board, Moves::Four);
    let cells = [[1_usize, 1], [1, 2], [2, 2]];
    assert_eq!(
        serde_json::json!([board, route, reach, grid_path::count_routes(&board), Moves::Four]),
        serde_json::json!([
            { "rows": ["11", "01"], "start": [1, 1], "goal": [2, 2] },
            { "length": 2, "cells": cells },
            { "closest": [2, 2], "cells": cells },
            "1",
            "4",
        ])
    );
    let bytes = postcard::to_allocvec(&route).unwrap();
    assert_eq!(postcard::from_bytes(&bytes), Ok((2.0_f64, cells.to_vec())));
}

#[cfg(feature = "serde")]
#[test]
fn a_board_is_checked_on_the_way_in() {
    for (rows, goal, cause) in [
        ("[]", "[1, 1]", "the board is empty"),
        (r#"["11", "1"]"#, "[1, 1]", "row 2 has a length of 1"),
        (r#"["1é"]"#, "[1, 1]", "found \"é\""),
        (r#"["1 1"]"#, "[1, 1]", "a string of 1 and 0"),
        (r#"["11"]"#, "[2, 1]", "the goal [2, 1] is off the board"),
        (r#"["11"]"#, "[0, 1]", "counted from 1"),
    ] {
        let json = format!(r#"{{"rows": {rows}, "start": [1, 1], "goal": {goal}}}"#);
        let error = serde_json::from_str::<grid_path::Board>(&json).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
