//! The flags that several subcommands share.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use connect_n::{Level, SolverOptions};

/// How the exact solver works.
#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Solver")]
pub(crate) struct Tuning {
    /// Search without the opening book
    #[arg(long)]
    no_book: bool,
    /// Search on this many threads [default: 1]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
    /// Megabytes for the table of positions already searched [default: 64]
    #[arg(long, value_name = "N")]
    table_mb: Option<usize>,
}

impl Tuning {
    pub(crate) fn options(&self) -> SolverOptions {
        let options = SolverOptions::default();
        let options = self.threads.map_or(options, |threads| options.threads(threads));
        let options = self.table_mb.map_or(options, |megabytes| options.table_mb(megabytes));
        if self.no_book { options.without_book() } else { options }
    }
}

/// How the computer chooses a column.
#[derive(clap::Args, Default)]
#[command(next_help_heading = "Computer")]
pub(crate) struct Opponent {
    /// How well it plays [default: medium in a game, perfect for `best`]
    #[arg(long, value_parser = level(), ignore_case = true)]
    pub level: Option<Level>,
    /// Picks among moves that are about as good; the same seed repeats a game
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// After this long it plays its best move so far [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    think: Option<Duration>,
}

impl Opponent {
    pub(crate) fn think(&self) -> Duration {
        self.think.unwrap_or(Duration::from_secs(2))
    }
}

fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::BY_STRENGTH.iter().map(|level| level.name()))
        .try_map(|name| name.parse::<Level>())
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 2 or 0.5")
}
