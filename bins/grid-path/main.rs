//! The `grid-path` command.

mod answer;
mod args;
mod drawing;
mod prompt;
mod report;
mod source;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::args::{Args, Command, Question};
use crate::report::Report;
use crate::source::Source;

fn main() -> ExitCode {
    common::finish(run(Args::parse()))
}

fn run(args: Args) -> Result<ExitCode> {
    let file = args.check()?;
    let question = match &args.command {
        Some(Command::About(about)) => return about.run::<Args>(),
        Some(Command::Question(question)) => Some(question),
        None => None,
    };
    let (source, report) = (Source::open(file, &args)?, Report::new(&args));
    let moves = args.moves.unwrap_or_default();
    match question {
        None => return answer::possibility(source, moves, &report),
        Some(Question::Route(_)) => answer::route(&source.board()?, moves, &report)?,
        Some(Question::Count(_)) => answer::count(source, args.modulus, &report)?,
        Some(Question::Cut(_)) => answer::cut(&source.board()?, moves, &report)?,
        Some(Question::Repair(_)) => answer::repair(&source.board()?, moves, &report)?,
    }
    Ok(ExitCode::SUCCESS)
}
