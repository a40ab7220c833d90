//! Keeping an eye on a search: its time limit, its progress and its statistics.
//!
//! Ctrl-C needs no handler. Each answer is flushed when it is known, so nothing is lost.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar};

/// A search that is over sooner shows no progress.
const PATIENCE: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(100);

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

/// What to say when `--timeout` has run out.
pub(crate) fn gave_up(timeout: Option<Duration>) -> String {
    format!(
        "gave up after {} s; allow more with --timeout",
        timeout.unwrap_or_default().as_secs_f64()
    )
}

/// Prints the line of `--stats`.
pub(crate) fn print_stats(nodes: u64, start: Instant) {
    let seconds = start.elapsed().as_secs_f64();
    let millions = nodes as f64 / seconds.max(1e-9) / 1e6;
    common::note(format_args!("{nodes} nodes in {seconds:.3} s, {millions:.1} million a second"));
}
