//! `connect-n review`: each move of a game beside the best one.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use common::{print, print_json};
use connect_n::{Board, Moves, Review, ReviewError, SolveError, Solver};
use serde_json::{Value, json};

use crate::analyze::{result, verdict};
use crate::args::Search;
use crate::position::Size;
use crate::watch::{print_stats, watch};

const EXAMPLES: &str = "\
Examples:
  connect-n review 1212121
  connect-n review --load game.ron --from 9";

const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The columns played, from 1: digits (4453) or numbers with commas (10,4,4)
    moves: Option<String>,
    /// Take the moves from a saved game
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    load: Option<PathBuf>,
    /// Start at this move, counting both players' moves from 1
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    from: Option<usize>,
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    search: Search,
}

/// A move of the game. It has no review if the time ran out.
struct Move {
    before: Board,
    column: usize,
    review: Option<Review>,
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    let start = Instant::now();
    let moves = match (&args.moves, &args.load) {
        (Some(text), _) => args.size.moves(text)?,
        (_, Some(path)) => args.size.save(path)?.moves().clone(),
        _ => bail!("found no game; give MOVES (such as 1212121) or --load FILE"),
    };
    let (from, count) = (args.from.unwrap_or(1), moves.columns().len());
    ensure!(
        (1..=count.max(1)).contains(&from),
        "--from is {from}, but the game has {count} moves, counted from 1"
    );
    let mut solver = Solver::new(moves.board().rules(), args.search.tuning.options())?;
    let reviewed = review(&mut solver, moves, from, args.search.timeout.unwrap_or(TIMEOUT))?;
    if args.search.stats {
        print_stats(solver.nodes(), start);
    }

    let mistake = reviewed.iter().rfind(|m| m.review.is_some_and(Review::is_mistake));
    if args.search.json {
        let moves: Vec<_> = reviewed.iter().map(Move::json).collect();
        print_json(&json!({ "moves": moves, "last_mistake": mistake.map(Move::number) }))?;
    } else {
        let rows: String = reviewed.iter().map(Move::row).collect();
        let summary = summary(&reviewed, mistake, from);
        print(format_args!("Move  Player  Column  Result       Better\n{rows}\n{summary}"))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Works from the last move back, since late positions are quick and help with the earlier ones.
fn review(
    solver: &mut Solver,
    mut moves: Moves,
    from: usize,
    limit: Duration,
) -> Result<Vec<Move>> {
    let mut reviewed = Vec::new();
    for number in (from..=moves.columns().len()).rev() {
        let column = moves.columns()[number - 1];
        moves.truncate(number - 1);
        let task = format!("reviewing from the end, at move {number}");
        let review = match solver.review(moves.board(), column, watch(&task, Some(limit))) {
            Err(ReviewError::Solve(SolveError::Stopped)) => None,
            review => Some(review?),
        };
        reviewed.push(Move { before: moves.board().clone(), column, review });
    }
    reviewed.reverse();
    Ok(reviewed)
}

impl Move {
    fn number(&self) -> usize {
        self.before.markers() + 1
    }

    fn json(&self) -> Value {
        json!({
            "number": self.number(),
            "column": self.column + 1,
            "score": self.review.map(|review| review.score().get()),
            "best_column": self.review.map(|review| review.best_column() + 1),
            "best_score": self.review.map(|review| review.best_score().get()),
        })
    }

    fn row(&self) -> String {
        let judgement = match self.review {
            None => "unknown".to_owned(),
            Some(review) if review.best_column() == self.column => {
                result(review.score(), &self.before)
            }
            Some(review) => format!(
                "{:<11}  {}: {}{}",
                result(review.score(), &self.before),
                review.best_column() + 1,
                result(review.best_score(), &self.before),
                if review.is_mistake() { "  (mistake)" } else { "" },
            ),
        };
        let (number, player, column) = (self.number(), self.before.to_move(), self.column + 1);
        format!("{number:>4}  {player:<6}  {column:>6}  {judgement}\n")
    }
}

fn summary(reviewed: &[Move], mistake: Option<&Move>, from: usize) -> String {
    let unknown = reviewed.iter().filter(|m| m.review.is_none()).count();
    let mut text = match mistake {
        Some(mistake @ Move { before, column, review: Some(review) }) => format!(
            "The last mistake was move {}: {} played column {}, which turned a {held} into a {}.\n\
             Column {} would have held the {held}.\n",
            mistake.number(),
            before.to_move(),
            column + 1,
            verdict(review.score()),
            review.best_column() + 1,
            held = verdict(review.best_score()),
        ),
        _ if unknown > 0 => "No move that was solved gave up a win or a draw.\n".to_owned(),
        _ if from > 1 => format!("From move {from} on, no move gave up a win or a draw.\n"),
        _ => "No move gave up a win or a draw.\n".to_owned(),
    };
    if unknown > 0 {
        text += &format!("Time ran out on {unknown} of the moves; allow more with --timeout.\n");
    }
    text
}
