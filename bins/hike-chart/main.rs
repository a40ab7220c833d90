//! The `hike-chart` command.

mod global;
mod plan;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::global::Global;

const EXAMPLES: &str = "\
Examples:
  hike-chart show
  hike-chart validate --chart valley.csv
  hike-chart route A-C-E";

/// Read and check a hiker's distance chart, and plan routes on it
#[derive(Parser)]
#[command(name = "hike-chart", version, after_help = EXAMPLES)]
struct Args {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: Global,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Plan(Box<plan::Command>),
    #[command(flatten)]
    About(common::About),
}

fn main() -> ExitCode {
    common::finish(run(Args::parse()))
}

fn run(Args { command, global }: Args) -> Result<ExitCode> {
    match command {
        Command::Plan(plan) => plan.run(&global),
        Command::About(about) => about.run::<Args>(),
    }
}
