//! `connect-n solve`: exact scores.

use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;
use common::{REFUSED, UNANSWERED, next_line, note, print, print_json};
use connect_n::{Board, Rules, SolveError, Solver};
use serde_json::json;

use crate::args::Search;
use crate::position::{Position, ensure_unfinished};
use crate::watch::{gave_up, print_stats, watch};

const EXAMPLES: &str = "\
A score is for the side to move: 0 is a draw, more is a win, and a sooner win scores higher.

Examples:
  connect-n solve 4453
  connect-n solve start --columns 6 --rows 4
  connect-n solve --timeout 5 --json < positions.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Print only 1 for a win, 0 for a draw or -1 for a loss, which is quicker
    #[arg(long)]
    weak: bool,
    #[command(flatten)]
    position: Position,
    #[command(flatten)]
    search: Search,
}

/// What became of a position. The worst of a list sets the exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    Solved,
    GivenUp,
    Refused,
}

pub(crate) fn run(args: &Args) -> Result<ExitCode> {
    let start = Instant::now();
    let single = (!args.position.is_list()).then(|| args.position.read()).transpose()?;
    let rules = match &single {
        Some((board, _)) => board.rules(),
        None => args.position.size.rules()?,
    };
    let mut solver = Solver::new(rules, args.search.tuning.options())?;
    let fate = match &single {
        Some((board, moves)) => answer(args, &mut solver, board, moves)?,
        None => answer_list(args, &mut solver, rules)?,
    };
    if args.search.stats {
        print_stats(solver.nodes(), start);
    }
    Ok(match fate {
        Fate::Solved => ExitCode::SUCCESS,
        Fate::GivenUp => UNANSWERED,
        Fate::Refused => REFUSED.into(),
    })
}

fn answer_list(args: &Args, solver: &mut Solver, rules: Rules) -> Result<Fate> {
    if io::stdin().is_terminal() {
        note("type a position on each line, such as 4453; Ctrl-C ends");
    }
    let (mut worst, mut number) = (Fate::Solved, 0_u64);
    while let Some(line) = next_line()? {
        number += 1;
        let Some(moves) = line.split_whitespace().next() else { continue };
        let board = Board::from_moves(rules, moves).map_err(anyhow::Error::from);
        worst =
            worst.max(match board.and_then(|board| ensure_unfinished(&board).map(|()| board)) {
                Ok(board) => answer(args, solver, &board, moves)?,
                Err(error) => {
                    print_failure(args, moves, &error.to_string())?;
                    common::report(&error.context(format!("standard input, line {number}")));
                    Fate::Refused
                }
            });
    }
    Ok(worst)
}

fn answer(args: &Args, solver: &mut Solver, board: &Board, moves: &str) -> Result<Fate> {
    let watch = watch("solving", args.search.timeout);
    let score = if args.weak {
        solver.solve_weakly(board, watch).map(|verdict| verdict.get())
    } else {
        solver.solve(board, watch).map(|score| score.get())
    };
    match score {
        Ok(score) if args.search.json => print_json(&json!({ "moves": moves, "score": score }))?,
        Ok(score) => print(format_args!("{moves} {score}\n"))?,
        Err(SolveError::Stopped) => {
            let reason = gave_up(args.search.timeout);
            print_failure(args, moves, &reason)?;
            note(format_args!("{moves}: {reason}"));
            return Ok(Fate::GivenUp);
        }
        Err(error) => return Err(error.into()),
    }
    Ok(Fate::Solved)
}

/// JSON has an object for every position, so that a script can pair them with its lines.
fn print_failure(args: &Args, moves: &str, error: &str) -> Result<()> {
    if args.search.json { print_json(&json!({ "moves": moves, "error": error })) } else { Ok(()) }
}
