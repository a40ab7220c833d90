//! The command line.

use std::num::NonZeroU64;
use std::path::PathBuf;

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
#[command(args_conflicts_with_subcommands = true)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) walk: Walk,
    #[command(flatten)]
    pub(crate) output: Output,
    /// Print nothing, and exit with 1 for False
    #[arg(long, short, conflicts_with = "json")]
    pub(crate) quiet: bool,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Show a shortest route, or how far the walker gets
    #[command(after_help = "Example:\n  grid-path route maze.txt --moves 4 --from 1,2")]
    Route(Drawn),
    /// Count the routes that go right and down
    #[command(after_help = "Example:\n  grid-path count board.txt --mod 1000000007")]
    Count(Counted),
    /// Find the fewest cells to block so that no route is left
    #[command(after_help = "Example:\n  grid-path cut board.txt --svg cut.svg")]
    Cut(Drawn),
    /// Find the fewest cells to open so that there is a route
    #[command(after_help = "Example:\n  grid-path repair board.txt --json")]
    Repair(Drawn),
    #[command(flatten)]
    About(common::About),
}

// A question whose answer is shown on the board.
#[derive(clap::Args)]
pub(crate) struct Drawn {
    #[command(flatten)]
    pub(crate) walk: Walk,
    #[command(flatten)]
    pub(crate) output: Output,
    /// Print the board however large it is
    #[arg(long, conflicts_with = "json")]
    pub(crate) draw: bool,
}

#[derive(clap::Args)]
pub(crate) struct Counted {
    #[command(flatten)]
    pub(crate) walk: Walk,
    #[command(flatten)]
    pub(crate) output: Output,
    /// Print the remainder after dividing by M
    #[arg(long = "mod", value_name = "M", value_parser = modulus, allow_negative_numbers = true)]
    pub(crate) modulus: Option<NonZeroU64>,
}

// The board, and how it is to be crossed.
#[derive(clap::Args)]
pub(crate) struct Walk {
    /// The board; - is standard input
    #[arg(default_value = "-")]
    pub(crate) file: PathBuf,
    /// Start in this row and column, counted from 1 [default: an S, or the top left]
    #[arg(long, value_name = "R,C", value_parser = cell, allow_hyphen_values = true)]
    pub(crate) from: Option<Cell>,
    /// End in this row and column [default: an E or G, or the bottom right]
    #[arg(long, value_name = "R,C", value_parser = cell, allow_hyphen_values = true)]
    pub(crate) to: Option<Cell>,
    /// The directions in which the walker may step
    #[arg(long, value_parser = moves(), default_value = "right-down")]
    pub(crate) moves: Moves,
    /// Swap open and blocked
    #[arg(long)]
    pub(crate) invert: bool,
}

#[derive(clap::Args)]
pub(crate) struct Output {
    /// Print one JSON object instead of text
    #[arg(long)]
    pub(crate) json: bool,
    /// Draw the answer in this file; with -, print the picture instead of the text
    #[arg(long, value_name = "FILE")]
    pub(crate) svg: Option<PathBuf>,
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
