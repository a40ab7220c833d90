//! Where a position comes from: moves, a save or a picture.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use common::{name_of, note, read_text};
use connect_n::{
    Board, Game, MAX_SAVE_BYTES, Moves, Outcome, PictureError, Player, Rules, RulesError,
};

const MAX_PICTURE_BYTES: usize = 1 << 18;

#[derive(clap::Args)]
#[command(next_help_heading = "Board")]
pub(crate) struct Size {
    /// The board's width, 2 to 20 [default: 7]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    columns: Option<usize>,
    /// The board's height, 2 to 20 [default: 6]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rows: Option<usize>,
    /// How many markers in a line win, from 2 up to the longer side [default: 4]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    connect: Option<usize>,
}

impl Size {
    pub(crate) fn rules(&self) -> Result<Rules> {
        let usual = Rules::default();
        let columns = self.columns.unwrap_or(usual.columns());
        Rules::new(columns, self.rows.unwrap_or(usual.rows()), self.connect()).map_err(with_flag)
    }

    fn connect(&self) -> usize {
        self.connect.unwrap_or(Rules::default().connect())
    }

    pub(crate) fn moves(&self, text: &str) -> Result<Moves> {
        Ok(Moves::parse(self.rules()?, text)?)
    }

    pub(crate) fn save(&self, path: &Path) -> Result<Game> {
        let game = read_save(path)?;
        self.check(game.board().rules(), path)?;
        Ok(game)
    }

    fn picture(&self, path: &Path, to_move: Option<Player>) -> Result<Board> {
        let text = read_text(path, MAX_PICTURE_BYTES)?;
        let board = match to_move {
            Some(player) => Board::from_picture_with_turn(&text, self.connect(), player),
            None => Board::from_picture(&text, self.connect()),
        };
        let x_is_assumed =
            to_move.is_none() && board.as_ref().is_ok_and(|b| b.to_move() == Player::X);
        if x_is_assumed && text.contains("O to move") {
            note(
                "taking X to move, as both sides have the same number of markers; if O began, add --to-move o",
            );
        }
        let board = board.map_err(|error| match error {
            PictureError::Size(error @ RulesError::Connect { .. }) => with_flag(error),
            PictureError::Counts { x, o } if o == x + 1 => {
                anyhow!("{error}; if O began, add --to-move x")
            }
            error => error.into(),
        });
        let board = board.with_context(|| name_of(path))?;
        let (columns, rows) = (board.rules().columns(), board.rules().rows());
        self.check(board.rules(), path)?;
        // Only dots show for certain where a board ends.
        let has_dots = text.matches('.').count() >= columns * rows - board.markers();
        if !has_dots && self.rules().ok() != Some(board.rules()) {
            note(format_args!(
                "read {columns} columns and {rows} rows; if that counts a border or a margin, remove it"
            ));
        }
        Ok(board)
    }

    /// A file sets the size, so a flag may repeat it but not change it.
    fn check(&self, rules: Rules, path: &Path) -> Result<()> {
        for (flag, given, set) in [
            ("--columns", self.columns, rules.columns()),
            ("--rows", self.rows, rules.rows()),
            ("--connect", self.connect, rules.connect()),
        ] {
            let name = name_of(path);
            ensure!(given.unwrap_or(set) == set, "{name} has {rules}; leave out {flag}");
        }
        Ok(())
    }
}

fn with_flag(error: RulesError) -> anyhow::Error {
    let flag = match error {
        RulesError::Columns(_) => "--columns",
        RulesError::Rows(_) => "--rows",
        _ => "--connect",
    };
    anyhow!("{error}; set it with {flag}")
}

/// The flags that ask for `rules`, each after a space. The defaults need none.
pub(crate) fn size_flags(rules: Rules) -> String {
    let flag = |name, get: fn(Rules) -> usize| {
        (get(rules) != get(Rules::default())).then(|| format!(" --{name} {}", get(rules)))
    };
    [flag("columns", Rules::columns), flag("rows", Rules::rows), flag("connect", Rules::connect)]
        .into_iter()
        .flatten()
        .collect()
}

pub(crate) fn read_save(path: &Path) -> Result<Game> {
    Game::from_ron(&read_text(path, MAX_SAVE_BYTES)?).with_context(|| name_of(path))
}

/// Refuses a finished game, naming the move that ended it.
pub(crate) fn ensure_unfinished(board: &Board) -> Result<()> {
    let ending = match board.outcome() {
        None => return Ok(()),
        Some(Outcome::Win(player)) => format!("won it for {player}"),
        Some(Outcome::Draw) => "filled the board".to_owned(),
    };
    bail!(
        "the game is over: move {} {ending}; only `review` takes a finished game",
        board.markers()
    )
}

#[derive(clap::Args)]
pub(crate) struct Position {
    /// The columns played, from 1: digits (4453), numbers (10,4,4), letters (ddec), or "start"
    moves: Vec<String>,
    /// Take the position from a saved game
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    load: Option<PathBuf>,
    /// Take the position from a picture: rows of X, O and ".", the top row first
    #[arg(long, value_name = "FILE", conflicts_with_all = ["moves", "load"])]
    board: Option<PathBuf>,
    /// Whose move it is in the picture, where O began [default: X began]
    #[arg(long, value_name = "x|o", value_parser = player, requires = "board")]
    #[arg(conflicts_with_all = ["moves", "load"])]
    to_move: Option<Player>,
    #[command(flatten)]
    pub(crate) size: Size,
}

impl Position {
    /// Whether no position is named, so that they are to come from standard input.
    pub(crate) fn is_list(&self) -> bool {
        self.load.is_none()
            && self.board.is_none()
            && (self.moves.is_empty() || self.moves == ["-"])
    }

    /// The position, which is not finished, and the word that stands for it in the output.
    pub(crate) fn read(&self) -> Result<(Board, String)> {
        let (board, word) = if !self.moves.is_empty() {
            let text = self.moves.join(" ");
            let moves = self.size.moves(&text)?;
            (moves.board().clone(), as_word(&text, &moves))
        } else if let Some(path) = &self.load {
            let game = self.size.save(path)?;
            (game.board().clone(), game.moves().to_string())
        } else if let Some(path) = &self.board {
            (self.size.picture(path, self.to_move)?, "board".to_owned())
        } else {
            bail!(
                "found no position; give MOVES (such as 4453 or start), --load FILE or --board FILE"
            );
        };
        let checked =
            ensure_unfinished(&board).map_err(|error| anyhow!(self.in_own_letters(&board, error)));
        match self.load.as_ref().or(self.board.as_ref()) {
            Some(path) => checked.with_context(|| name_of(path))?,
            None => checked?,
        }
        Ok((board, word))
    }

    /// A text about `board`, with X and O as the picture has them. On a `Board`, X always began.
    pub(crate) fn in_own_letters(&self, board: &Board, text: impl ToString) -> String {
        let is_swapped = self.to_move.is_some_and(|player| player != board.to_move());
        let swap = |letter| match letter {
            'X' if is_swapped => 'O',
            'O' if is_swapped => 'X',
            letter => letter,
        };
        text.to_string().chars().map(swap).collect()
    }
}

fn player(text: &str) -> Result<Player, &'static str> {
    match text.to_lowercase().as_str() {
        "x" | "1" | "r" | "red" => Ok(Player::X),
        "o" | "2" | "y" | "yellow" => Ok(Player::O),
        _ => Err("expected x (also for 1 or red) or o (also for 2 or yellow)"),
    }
}

/// The one word that stands for `moves` in the output: their `text`, unless that needs its spaces.
pub(crate) fn as_word(text: &str, moves: &Moves) -> String {
    let parts: Vec<_> = text.split(',').map(str::trim).collect();
    let needs_spaces = parts.iter().any(|part| part.contains(char::is_whitespace));
    if needs_spaces { moves.to_string() } else { parts.join(",") }
}
