//! Answers drawn on their boards.

use grid_path::*;

use crate::board;

#[test]
fn each_answer_has_marks_of_its_own() {
    let walled = board("1110\n1010\n0001");
    let reach = find_reach(&walled, Moves::RightDown);
    assert_eq!(Picture::reach(&walled, &reach).to_string(), "S ~ ~ #\n~ # C #\n# # # E\n");
    let open = board("111\n101\n101");
    assert_eq!(Picture::all_routes(&open).to_string(), "S o o\n. # o\n. # E\n");
    assert_eq!(Picture::cut(&open, &[Cell::new(0, 2)]).to_string(), "S . X\n. # .\n. # E\n");
    assert_eq!(Picture::repair(&board("010"), &[Cell::new(0, 0)]).to_string(), "+ . #\n");
}

#[test]
fn cells_from_another_board_are_left_out() {
    assert_eq!(
        Picture::cut(&board("111"), &[Cell::new(5, 0), Cell::new(0, 9)]).to_string(),
        "S . E\n"
    );
}

#[cfg(feature = "svg")]
#[test]
fn svg_draws_the_walls_and_the_route_through_the_middles_of_its_cells() {
    let board = board("100\n111");
    let svg = Picture::route(&board, &find_route(&board, Moves::RightDown).unwrap()).to_svg();
    assert!(svg.contains(r#"d="M1 0h2v1h-2z""#), "{svg}");
    assert!(svg.contains(r#"d="M0.5 0.5 0.5 1.5 1.5 1.5 2.5 1.5""#), "{svg}");
}

#[cfg(feature = "svg")]
#[test]
fn a_large_board_is_scaled_and_says_so() {
    let svg = |columns| {
        let board = Board::from_fn(3, columns, |cell| !(60..72).contains(&cell.column)).unwrap();
        Picture::cut(&board, &[]).to_svg()
    };
    assert!(!svg(512).contains("a square is"));
    assert!(svg(1500).contains("a square is 3 × 3 cells"));
    assert!(svg(1500).contains(r#"d="M20 0h4v1h-4z""#));
}
