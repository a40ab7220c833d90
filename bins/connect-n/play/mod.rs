//! `connect-n play`: one loop, the [`Host`], behind either of two views.

mod dialogue;
mod files;
mod host;
mod screen;
mod view;
mod words;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use connect_n::{Game, Moves, Seats};

use self::dialogue::Dialogue;
use self::files::Backup;
use self::host::{Host, Start};
use self::screen::Screen;
use crate::args::{Opponent, Tuning};
use crate::position::{Size, ensure_unfinished};

pub(crate) const EXAMPLES: &str = "\
Examples:
  connect-n play --new --level hard --first computer
  connect-n play --new --two-players --columns 9 --rows 7 --connect 5
  connect-n play --load game.ron
  connect-n play 4453 --plain";

#[derive(clap::Args)]
pub(crate) struct Flags {
    /// Start a new game at once, without the menu
    #[arg(long, conflicts_with = "load")]
    new: bool,
    /// Go on with a saved game, without the menu
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Who is X, and so moves first [default: human]
    #[arg(long, value_name = "WHO", ignore_case = true)]
    first: Option<First>,
    /// Two people take turns
    #[arg(long, conflicts_with_all = ["first", "level"])]
    two_players: bool,
    /// Play in a dialogue of lines, not on the full screen
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    opponent: Opponent,
    #[command(flatten)]
    tuning: Tuning,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum First {
    Human,
    Computer,
}

impl Flags {
    /// `game`, with the settings that the command line names in place of its own.
    fn apply(&self, game: Game) -> Game {
        let seats = match self.first {
            Some(First::Human) => Seats::HumanFirst,
            Some(First::Computer) => Seats::ComputerFirst,
            None if self.two_players => Seats::TwoPlayers,
            None => game.seats(),
        };
        let level = self.opponent.level.unwrap_or(game.level());
        let seed = self.opponent.seed.unwrap_or(game.seed());
        game.with_seats(seats).with_level(level).with_seed(seed)
    }
}

pub(crate) fn run(moves: Option<&str>, flags: &Flags) -> Result<ExitCode> {
    let seed = common::fresh_seed();
    let game = flags.apply(match (moves, &flags.load) {
        (Some(text), _) => Game::new(flags.size.moves(text)?).with_seed(seed),
        (_, Some(path)) => {
            let game = flags.size.save(path)?;
            ensure_unfinished(game.board()).with_context(|| common::name_of(path))?;
            game
        }
        _ => Game::new(Moves::new(flags.size.rules()?)).with_seed(seed),
    });
    ensure_unfinished(game.board())?;

    let on_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    let backup = on_terminal.then(Backup::new);
    let mut host = Host::new(game, flags, backup)?;
    let start = match flags.new || flags.load.is_some() || moves.is_some() {
        true => Start::Game,
        false => Start::Menu,
    };
    if on_terminal && !flags.plain && screen::is_possible() {
        host.run(&mut Screen::open()?, start)?;
        // The full screen is gone by now, so the end of the game is printed where it stays.
        common::print(words::ending(host.game()).unwrap_or_default())?;
    } else {
        host.run(&mut Dialogue::default(), start)?;
    }
    if host.is_backed_up() {
        common::print("The game is kept. Run connect-n again to resume it.\n")?;
    }
    Ok(ExitCode::SUCCESS)
}
