//! The `connect-n` command.

mod analyze;
mod args;
mod best;
mod play;
mod position;
mod review;
mod solve;
mod watch;

use std::process::ExitCode;

use anyhow::Result;

use crate::args::{Args, Command};

fn main() -> ExitCode {
    common::finish(run(common::parse()))
}

fn run(args: Args) -> Result<ExitCode> {
    match args.command {
        None => play::run(None, &args.play),
        Some(Command::Play { moves, flags }) => play::run(moves.as_deref(), &flags),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Analyze(args)) => analyze::run(&args),
        Some(Command::Best(args)) => best::run(&args),
        Some(Command::Review(args)) => review::run(&args),
        Some(Command::About(about)) => about.run::<Args>(),
    }
}
