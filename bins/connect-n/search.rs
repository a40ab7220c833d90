//! A search on the command line: its flags, its time limit, its progress and its statistics.
//!
//! Ctrl-C needs no handler. Each answer is flushed when it is known, so nothing is lost.

use std::ops::ControlFlow;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use common::{UNANSWERED, note};
use connect_n::{Computer, Rules, SolveError};
use indicatif::{HumanCount, ProgressBar};

use crate::args::{Tuning, seconds};

/// A search that is over sooner shows no progress.
const PATIENCE: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(100);

/// What every subcommand but `play` and `puzzle` takes.
#[derive(clap::Args)]
pub(crate) struct Search {
    #[command(flatten)]
    pub tuning: Tuning,
    /// Give up on a position after this long [default: never, but 10 a move in a review]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Report the positions searched and the time taken, on standard error
    #[arg(long)]
    stats: bool,
    /// Print JSON
    #[arg(long, help_heading = None::<&str>)]
    pub json: bool,
}

impl Search {
    /// Gives `job` a computer. If the job is [stopped](SolveError::Stopped), that is exit 1.
    pub(crate) fn run(
        &self,
        rules: Rules,
        job: impl FnOnce(&mut Computer) -> Result<ExitCode>,
    ) -> Result<ExitCode> {
        let start = Instant::now();
        let mut computer = Computer::new(rules, self.tuning.options())?;
        let status = match job(&mut computer) {
            Err(error) if error.downcast_ref() == Some(&SolveError::Stopped) => {
                note(self.gave_up());
                UNANSWERED
            }
            status => status?,
        };
        if self.stats {
            let (nodes, seconds) = (computer.nodes(), start.elapsed().as_secs_f64());
            let millions = nodes as f64 / seconds.max(1e-9) / 1e6;
            note(format!("{nodes} nodes in {seconds:.3} s, {millions:.1} million a second"));
        }
        Ok(status)
    }

    /// What to say when `--timeout` has run out.
    pub(crate) fn gave_up(&self) -> String {
        let seconds = self.timeout.unwrap_or_default().as_secs_f64();
        format!("gave up after {seconds} s; allow more with --timeout")
    }
}

/// A callback for a search, which stops it after `limit`, and meanwhile shows on a terminal how far
/// `task` has come. The progress line goes when the callback is dropped.
pub(crate) fn watch(task: &str, limit: Option<Duration>) -> impl FnMut(u64) -> ControlFlow<()> {
    let (start, mut redraw, mut spinner) = (Instant::now(), PATIENCE, None);
    move |nodes| {
        let elapsed = start.elapsed();
        if elapsed >= redraw {
            redraw = elapsed + REDRAW;
            let (nodes, seconds) = (HumanCount(nodes), elapsed.as_secs());
            let spinner = spinner.get_or_insert_with(ProgressBar::new_spinner);
            spinner.set_message(format!("{task}: {nodes} positions, {seconds} s (Ctrl-C stops)"));
            spinner.tick();
        }
        match limit {
            Some(limit) if elapsed >= limit => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    }
}
