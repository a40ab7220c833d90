//! Where a position comes from: moves, a save or a picture.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use common::{Input, name_of};
use connect_n::{Board, Game, MAX_SAVE_BYTES, Moves, Outcome, PictureError, Rules, RulesError};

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

    fn picture(&self, path: &Path) -> Result<Board> {
        let text = Input::open(path)?.text(MAX_PICTURE_BYTES)?;
        let board = Board::from_picture(&text, self.connect()).map_err(|error| match error {
            PictureError::Size(error @ RulesError::Connect { .. }) => with_flag(error),
            error => error.into(),
        });
        let board = board.with_context(|| name_of(path))?;
        self.check(board.rules(), path)?;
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
    Game::from_ron(&Input::open(path)?.text(MAX_SAVE_BYTES)?).with_context(|| name_of(path))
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
    /// The columns played, from 1: digits (4453), numbers with commas (10,4,4), or "start"
    moves: Option<String>,
    /// Take the position from a saved game
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    load: Option<PathBuf>,
    /// Take the position from a picture: rows of X, O and ".", the top row first
    #[arg(long, value_name = "FILE", conflicts_with_all = ["moves", "load"])]
    board: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) size: Size,
}

impl Position {
    /// Whether no position is named, so that they are to come from standard input.
    pub(crate) fn is_list(&self) -> bool {
        self.load.is_none() && self.board.is_none() && self.moves.as_ref().is_none_or(|m| m == "-")
    }

    /// The position, which is not finished, and the word that stands for it in the output.
    pub(crate) fn read(&self) -> Result<(Board, String)> {
        let (board, word) = if let Some(text) = &self.moves {
            (self.size.moves(text)?.board().clone(), text.split_whitespace().collect())
        } else if let Some(path) = &self.load {
            let game = self.size.save(path)?;
            (game.board().clone(), game.moves().to_string())
        } else if let Some(path) = &self.board {
            (self.size.picture(path)?, "board".to_owned())
        } else {
            bail!(
                "found no position; give MOVES (such as 4453 or start), --load FILE or --board FILE"
            );
        };
        let checked = ensure_unfinished(&board);
        match self.load.as_ref().or(self.board.as_ref()) {
            Some(path) => checked.with_context(|| name_of(path))?,
            None => checked?,
        }
        Ok((board, word))
    }
}
