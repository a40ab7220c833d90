//! The command line, and which flags go with which question.

use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use grid_path::{Cell, Moves};

const EXAMPLES: &str = "\
Boards: rows of 1 (open) and 0 (blocked), packed or apart; an array such as {{1, 0}, {1, 1}};
a picture in . and #, with S and E for the ends; or a Moving AI map.

Examples:
  grid-path board.txt                          True or False
  grid-path                                    Type the rows, then an empty line
  grid-path route maze.txt --moves 8           A shortest route, with diagonal steps
  grid-path route board.txt --svg route.svg    The same as a picture
  grid-path count board.txt --mod 1000000007   How many routes there are
  grid-path repair board.txt --to 3,4          The cells to open to get to row 3, column 4";

/// Can a walker cross a board from the top left to the bottom right, moving right and down?
#[derive(Parser)]
#[command(name = "grid-path", version, after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    board: BoardFile,
    /// Start in this row and column, counted from 1 [default: an S, or the top left]
    #[arg(long, global = true, value_name = "R,C", value_parser = cell, allow_hyphen_values = true)]
    pub(crate) from: Option<Cell>,
    /// End in this row and column [default: an E or G, or the bottom right]
    #[arg(long, global = true, value_name = "R,C", value_parser = cell, allow_hyphen_values = true)]
    pub(crate) to: Option<Cell>,
    /// The directions in which the walker may step [default: right-down]
    #[arg(long, global = true, value_parser = moves())]
    pub(crate) moves: Option<Moves>,
    /// Swap open and blocked
    #[arg(long, global = true)]
    pub(crate) invert: bool,
    /// With count: print the remainder after dividing by M
    #[arg(long = "mod", global = true, value_name = "M", value_parser = modulus)]
    #[arg(allow_negative_numbers = true)]
    pub(crate) modulus: Option<NonZeroU64>,
    /// With no command: print nothing, and exit with 1 for False
    #[arg(long, short, global = true)]
    pub(crate) quiet: bool,
    /// Print one JSON object instead of text
    #[arg(long, global = true)]
    pub(crate) json: bool,
    /// With route, cut or repair: print the board however large it is
    #[arg(long, global = true)]
    pub(crate) draw: bool,
    /// Draw the answer in this file; with -, print the picture instead of the text
    #[arg(long, global = true, value_name = "FILE")]
    pub(crate) svg: Option<PathBuf>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(flatten)]
    Question(Question),
    #[command(flatten)]
    About(common::About),
}

#[derive(Subcommand)]
pub(crate) enum Question {
    /// Show a shortest route, or how far the walker gets
    #[command(after_help = "Example:\n  grid-path route maze.txt --moves 4 --from 1,2")]
    Route(BoardFile),
    /// Count the routes that go right and down
    #[command(after_help = "Example:\n  grid-path count board.txt --mod 1000000007")]
    Count(BoardFile),
    /// Find the fewest cells to block so that no route is left
    #[command(after_help = "Example:\n  grid-path cut board.txt --svg cut.svg")]
    Cut(BoardFile),
    /// Find the fewest cells to open so that there is a route
    #[command(after_help = "Example:\n  grid-path repair board.txt --json")]
    Repair(BoardFile),
}

#[derive(clap::Args)]
pub(crate) struct BoardFile {
    /// The board [default: standard input]
    file: Option<PathBuf>,
}

impl Args {
    /// Refuses flags that cannot apply, and returns the board's file, wherever it was named.
    pub(crate) fn check(&self) -> Result<&Path> {
        use Question::{Count, Cut, Repair, Route};
        let question = match &self.command {
            Some(Command::Question(question)) => Some(question),
            Some(Command::About(_)) => {
                let ends = self.from.is_some() || self.to.is_some() || self.moves.is_some();
                let output = self.json || self.quiet || self.svg.is_some();
                let board = self.board.file.is_some() || self.invert;
                ensure!(
                    !(ends || output || board),
                    "completions and manual take no board or flags"
                );
                None
            }
            None => None,
        };
        let is_count = matches!(question, Some(Count(_)));
        let svg_is_output = self.svg.as_deref() == Some(Path::new("-"));
        ensure!(self.modulus.is_none() || is_count, "--mod applies only to count");
        ensure!(
            !is_count || self.moves.unwrap_or_default() == Moves::RightDown,
            "count takes only --moves right-down, as a walker who can turn back has endless routes"
        );
        ensure!(
            !self.quiet || question.is_none(),
            "--quiet applies only to the True or False of grid-path FILE"
        );
        ensure!(
            !self.draw || question.is_some() && !is_count,
            "--draw applies only to route, cut and repair"
        );
        let outputs = [
            (self.json, "--json"),
            (self.quiet, "--quiet"),
            (self.draw, "--draw"),
            (svg_is_output, "--svg -"),
        ];
        let mut outputs = outputs.into_iter().filter_map(|(given, flag)| given.then_some(flag));
        if let (Some(one), Some(other)) = (outputs.next(), outputs.next()) {
            bail!("{one} and {other} each settle what is printed; give one of them");
        }
        let after =
            question.and_then(|(Route(b) | Count(b) | Cut(b) | Repair(b))| b.file.as_deref());
        match (self.board.file.as_deref(), after) {
            (Some(one), Some(other)) => {
                bail!("found two boards, {} and {}; give one", one.display(), other.display())
            }
            (before, after) => Ok(before.or(after).unwrap_or(Path::new("-"))),
        }
    }
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    let index = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    let parts = text.trim().trim_matches(['[', ']', '(', ')']).split_once(',');
    parts
        .and_then(|(row, column)| Some(Cell::new(index(row)?, index(column)?)))
        .ok_or("a cell is its row and column, counted from 1, such as 2,3")
}

fn moves() -> impl TypedValueParser<Value = Moves> {
    PossibleValuesParser::new(["right-down", "4", "8"]).map(|name| match name.as_str() {
        "4" => Moves::Four,
        "8" => Moves::Eight,
        _ => Moves::RightDown,
    })
}

fn modulus(text: &str) -> Result<NonZeroU64, String> {
    text.parse().map_err(|_| format!("give a whole number from 1 to {}, in digits", u64::MAX))
}
