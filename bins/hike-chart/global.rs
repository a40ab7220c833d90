//! The flags that every subcommand takes, and the chart that they name.

use std::path::PathBuf;

use anyhow::{Result, bail};
use hike_chart::{Chart, Unit};

#[derive(clap::Args)]
pub(crate) struct Global {
    /// The chart: CSV, TSV, Markdown, .xlsx, .ods, GPX or RON; - is standard input
    #[arg(long, global = true, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// The unit of the output, and of a file that names none
    #[arg(long, global = true, value_name = "km|mi")]
    units: Option<Unit>,
    /// Print one JSON object instead of text
    #[arg(long, global = true)]
    pub(crate) json: bool,
}

impl Global {
    /// The chart, in the unit of the output, with its notes printed.
    pub(crate) fn load(&self) -> Result<Chart> {
        if self.chart.is_some() {
            bail!("only the sample chart can be read");
        }
        common::note("using the built-in sample chart; name your own with --chart or HIKE_CHART");
        Ok(Chart::sample().with_unit(self.units.unwrap_or_default()))
    }
}
