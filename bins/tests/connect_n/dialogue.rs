//! The game loop, through pipes.

use connect_n::{Level, Rules, Seats};

use crate::Desk;

/// The answers, which commas part, on a line each.
fn typing(answers: &str) -> String {
    answers.replace(',', "\n") + "\n"
}

#[test]
fn a_game_ends_with_its_board_its_review_and_its_result() {
    let desk = Desk::new();
    let out =
        desk.out("--new --two-players --columns 4 --rows 2 --connect 3", typing("1,1,2,2,3,4"));
    let review = "connect-n review 11223 --columns 4 --rows 2 --connect 3";
    assert!(out.ends_with(&format!("[X][X][X] .\n\nLook back with: {review}\nX wins\n")), "{out}");
    assert!(desk.out(review.trim_start_matches("connect-n"), "").contains("win in 1"));
    for (call, answers, result) in [
        ("play 121212", "1", "You win"),
        ("play 121212 --first computer", "", "The computer wins"),
        ("play 121232 --two-players", "3,2", "O wins"),
        ("play 1212 --columns 3 --rows 2 --connect 3", "3", "It's a draw"),
    ] {
        assert_eq!(desk.out(call, typing(answers)).lines().last(), Some(result));
    }
}

#[test]
fn a_bad_answer_gets_a_reason_and_the_question_again() {
    let desk = Desk::new();
    let out = desk.out("play 111111", typing("1,0,8,,x\u{1b}[2J,undo now,help,save game.ron"));
    for reason in ["column 1 is full", "Found \"0\"", "no column 8", "Found nothing", "x\\u{1b}[2J"]
    {
        assert!(out.contains(reason), "{reason}: {out}");
    }
    assert_eq!(out.matches("Your move (X):").count(), 9);
    assert_eq!(desk.saved("game.ron").moves().to_string(), "111111");
}

#[test]
fn the_menu_changes_the_settings() {
    let desk = Desk::new();
    desk.out("", typing("7,3,21,10,,11,5,computer,Easy,1,save game.ron"));
    let game = desk.saved("game.ron");
    assert_eq!(game.board().rules(), Rules::new(10, 6, 5).unwrap());
    assert_eq!((game.seats(), game.level()), (Seats::ComputerFirst, Level::Easy));
    assert_eq!(game.board().markers(), 1);
}

#[test]
fn a_seed_repeats_a_game_also_across_a_save_and_an_undo() {
    let desk = Desk::new();
    desk.out("--new --seed 5 --think 600", typing("4,3,1,7,save whole.ron"));
    desk.out("--new --seed 5 --think 600", typing("4,3,save half.ron,quit"));
    desk.out("--think 600", typing("2,half.ron,1,undo,2,undo,1,7,save half.ron"));
    assert_eq!(desk.saved("half.ron"), desk.saved("whole.ron"));
    assert_eq!(desk.saved("half.ron").board().markers(), 8);
}

#[test]
fn flags_override_a_save() {
    let desk = Desk::new();
    desk.write("game.ron", "(version: 1, seats: two_players, level: easy, seed: 3, moves: [4])");
    desk.out("--load game.ron --first computer --level hard", typing("save game.ron"));
    let game = desk.saved("game.ron");
    assert_eq!((game.seats(), game.level(), game.seed()), (Seats::ComputerFirst, Level::Hard, 3));
}

#[test]
fn a_hint_names_the_best_column() {
    assert!(Desk::new().out("play 121212", "hint\n").contains("Hint: column 1 is proven best."));
}

#[test]
fn only_yes_replaces_a_file_that_is_not_the_games_own() {
    let desk = Desk::new();
    desk.write("notes", "mine");
    desk.out("play 44", typing("save notes,n,save notes,,save,notes,yep,quit"));
    assert_eq!(desk.read("notes"), "mine");
    let out = desk.out("play 44", typing("save notes,YES,undo,save ./notes"));
    assert_eq!(out.matches("Replace it?").count(), 1);
    assert_eq!(desk.saved("notes").board().markers(), 0);
}

#[test]
fn a_failed_save_or_load_leaves_the_game_running() {
    let desk = Desk::new();
    let out = desk.out("play 44", typing("save no/a,save .,save -,save,no/b,\"~/my game\",quit"));
    assert_eq!(out.matches("Not saved: ").count(), 4);
    let out = desk.out("", typing("2,absent,2,absent,my game,save,no/c,undo,save copy"));
    assert_eq!(out.matches("Not loaded: cannot open absent").count(), 2);
    assert_eq!(desk.saved("copy").board().markers(), 0);
}

#[test]
fn the_end_of_input_is_exit_0_at_every_question_and_leaves_no_file() {
    let desk = Desk::new();
    for answers in ["", "2\n", "3\n", "1\n4\n", "1\nsave\n"] {
        desk.out("", answers);
    }
    assert_eq!(desk.0.path().read_dir().unwrap().count(), 0);
}
