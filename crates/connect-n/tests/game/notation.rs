use connect_n::{Board, Moves, Rules};
use proptest::prelude::*;

use crate::{classic, config, games, rules};

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn moves_and_pictures_read_back_as_printed(moves in games(20)) {
        let (board, rules) = (moves.board(), moves.board().rules());
        prop_assert_eq!(&Moves::parse(rules, &moves.to_string())?, &moves);
        prop_assert_eq!(&Board::from_picture(&board.to_string(), rules.connect())?, board);
    }
}

#[test]
fn digits_are_columns_only_on_narrow_boards() {
    let columns = |width, text| Moves::parse(rules(width, 6, 4), text).unwrap().columns().to_vec();
    assert_eq!(columns(9, "12"), [0, 1]);
    assert_eq!(columns(12, "12"), [11]);
    assert_eq!(columns(7, " 4, 4,5 "), [3, 3, 4]);
    assert_eq!(columns(12, "Start"), []);
}

#[test]
fn a_bad_move_is_named() {
    for (text, message) in [
        ("", "found no moves"),
        ("48", "move 2: found \"8\"; a move is a column from 1 to 7"),
        ("40", "move 2: found \"0\""),
        ("4é", "move 2: found \"é\""),
        ("4,,4", "move 2: found \"\""),
        ("4,", "move 2: found \"\""),
        ("4444444", "move 7: column 4 is full"),
        ("12121213", "move 8: the game is already over"),
    ] {
        let error = Moves::parse(Rules::default(), text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{text}: {error}");
    }
}

#[test]
fn a_winning_line_is_printed_in_brackets() {
    let board = Board::from_moves(rules(4, 2, 3), "11223").unwrap();
    assert_eq!(board.to_string(), " 1  2  3  4\n O  O  .  .\n[X][X][X] .\n");
}

#[test]
fn pictures_are_read_as_people_draw_them() {
    let expected = Board::from_moves(rules(4, 3, 4), "2233").unwrap();
    for picture in [
        "....\n.OO.\n.XX.",
        "\u{feff}....\r\n\r\n.oo.  \r\n.xx.\r\n",
        "....\r.OO.\r.XX.\r",
        "|.|.|.|.|\n|.|O|O|.|\n|.|X|X|.|\n---------\n 1 2 3 4",
        "+----+\n|....|\n|.OO.|\n|.XX.|\n+----+",
        "│ . │ . │ . │ . │\n│ . │ O │(O)│ . │\n│ . │ X │ X │ . │\n╰───┴───┴───┴───╯",
        "\".\",\".\",\".\",\".\"\n.,O,O,.\n.;X;X;.",
        "Monday's game\n1 2 3 4\n. . . .\n. O O .\n. X X .\n\nX to move\nYour move (X):",
    ] {
        assert_eq!(Board::from_picture(picture, 4).as_ref(), Ok(&expected), "{picture}");
    }
}

#[test]
fn a_bad_picture_is_refused_with_the_place() {
    let tall = "....\n".repeat(21);
    for (picture, message) in [
        ("Hello, world\n", "found no board"),
        ("....\n.l..\n.XO.", "line 2, column 2: found 'l'"),
        ("0000\n....\n.XO.", "line 1, column 1: found '0'"),
        ("----\nXOXO\nOXOX", "line 1, column 1: found '-'"),
        ("eeee\n....\n.XO.", "line 1, column 1: found 'e'"),
        ("....\n....\n.XO.\nRYRY", "line 4, column 1: found 'R'"),
        ("....\n.XO", "line 2: found 3 columns, but the lines above have 4"),
        ("1 2 3 4 5\n....\n.XO.", "line 2: found 4 columns, but the lines above have 5"),
        ("1234\n....\n....\n1234\n....\n.X..", "line 5: found a second board"),
        ("X...\n....\nO...", "line 1, column 1: found X above an empty cell"),
        ("....\nXX..", "found 2 X and 0 O"),
        ("....\nO...", "found 0 X and 1 O"),
        ("OOO..\nXXXXO", "X has a line, and yet O moved after it"),
        ("...\n...", "a line to connect on this board is 2 to 3"),
        (&tall, "a board has 2 to 20 rows, not 21"),
    ] {
        let error = Board::from_picture(picture, 4).unwrap_err().to_string();
        assert!(error.starts_with(message), "{picture}: {error}");
    }
}

#[test]
fn truncating_takes_back_a_win() {
    let mut moves = classic("1212121");
    moves.truncate(5);
    assert_eq!(moves, classic("12121"));
}
