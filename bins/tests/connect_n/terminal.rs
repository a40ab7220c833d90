//! The game on a pseudo-terminal.

use rexpect::session::{PtySession, spawn_command};

use crate::{Desk, PROGRAM};

const LEAVE_FULL_SCREEN: &str = "\x1b[?1049l";

struct Terminal(PtySession);

impl Terminal {
    /// Runs the game in an 80 by 24 window, then reports its status and the terminal's mode.
    fn open(desk: &Desk, args: &str) -> Self {
        let script = format!(
            "trap : INT; stty rows 24 cols 80; \"$0\" {args}; echo status $?; stty -a; echo done"
        );
        let mut command = desk.command("sh");
        command.args(["-c", &script, PROGRAM]).env("TERM", "xterm");
        Self(spawn_command(command, Some(120_000)).unwrap())
    }

    /// Waits for `text`, and then types `keys`.
    #[track_caller]
    fn at(&mut self, text: &str, keys: &str) -> &mut Self {
        self.0.exp_string(text).unwrap();
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
        self
    }

    #[track_caller]
    fn ends_with_status(&mut self, status: i32) {
        self.0.exp_string(&format!("status {status}")).unwrap();
        let mode = self.0.exp_string("done").unwrap();
        assert!(mode.contains(" icanon") || mode.contains("\nicanon"), "{mode}");
    }
}

#[test]
fn the_full_screen_plays_is_cut_off_resumes_saves_and_ends() {
    let desk = Desk::new();
    // A digit, an arrow and Enter, and a click in the first column.
    Terminal::open(&desk, "--two-players")
        .at("Quit", "11\x1b[C\r\x1b[<0;16;10M\x03")
        .at(LEAVE_FULL_SCREEN, "")
        .at("The game is kept", "")
        .ends_with_status(0);
    Terminal::open(&desk, "")
        .at("Resume", "r27usgame.ron\r121")
        .at("rematch", "n")
        .at(LEAVE_FULL_SCREEN, "")
        .at("connect-n review 1212121\r\nX wins", "")
        .ends_with_status(0);
    assert_eq!(desk.saved("game.ron").moves().to_string(), "1212");
    assert_eq!(desk.0.path().join(".local/state/connect-n").read_dir().unwrap().count(), 0);
}

#[test]
fn the_full_screen_takes_commands_while_the_computer_thinks() {
    let args = "--new --first computer --level perfect --columns 20 --rows 20 --think 600";
    Terminal::open(&Desk::new(), args).at("Thinking", "q").ends_with_status(0);
}

#[test]
fn the_dialogue_survives_ctrl_c_and_offers_a_last_save() {
    let desk = Desk::new();
    Terminal::open(&desk, "--plain play 44 --two-players")
        .at("X to move:", "5\n")
        .at("O to move:", "\x03")
        .ends_with_status(130);
    Terminal::open(&desk, "--plain")
        .at("cut off after move 3", "r\nquit\n")
        .at("Save the game before you go?", "y\ngame.ron\n")
        .ends_with_status(0);
    assert_eq!(desk.saved("game.ron").moves().to_string(), "445");
}

#[test]
fn a_save_that_was_changed_meanwhile_is_not_replaced_unasked() {
    let desk = Desk::new();
    let mut terminal = Terminal::open(&desk, "--plain play 121212");
    terminal.at("Your move", "save game.ron\n").at("Saved", "");
    desk.write("game.ron", "edited");
    terminal.at("Your move", "save game.ron\n").at("Replace it?", "n\n1\n");
    terminal.at("Play again?", "y\nquit\n").at("Your move", "").ends_with_status(0);
    assert_eq!(desk.read("game.ron"), "edited");
}
