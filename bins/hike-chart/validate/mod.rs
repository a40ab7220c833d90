//! `hike-chart validate`.

mod report;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::ValueEnum;
use common::{UNANSWERED, note, print, read_bytes, write_over};
use hike_chart::{
    Chart, ChartFormat, Description, Fault, Finding, Fix, MAX_BYTES, MAX_DETOUR_CHECKPOINTS,
    MAX_DETOUR_WORK, Severity, Tolerance, Unit, fix_file,
};

use crate::global::{Global, print_json};

const EXAMPLES: &str = "\
Examples:
  hike-chart validate --chart valley.csv
  hike-chart validate --chart valley.csv --tolerance 5%
  hike-chart validate --chart valley.csv --fix longer --output fixed.csv

The exit status is 1 if an error is found and not fixed.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Validate {
    /// How far a leg's two directions may differ: a distance, or a share of the longer such as 5%
    #[arg(long, value_name = "T", default_value = "0", allow_hyphen_values = true)]
    tolerance: String,
    /// Print every warning, not just the worst ten
    #[arg(long)]
    all: bool,
    /// Give each mismatch this one of its values, and write the chart to --output
    #[arg(long, requires = "output")]
    fix: Option<Choice>,
    /// The file for the fixed chart: .csv, .tsv, .md or .ron; in the chart's own, only those cells change
    #[arg(long, value_name = "FILE", requires = "fix")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Choice {
    Longer,
    Shorter,
    Mean,
    /// The value from the earlier checkpoint to the later
    Upper,
    /// The value from the later checkpoint to the earlier
    Lower,
}

impl From<Choice> for Fix {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Longer => Self::Longer,
            Choice::Shorter => Self::Shorter,
            Choice::Mean => Self::Mean,
            Choice::Upper => Self::Upper,
            Choice::Lower => Self::Lower,
        }
    }
}

#[derive(serde::Serialize)]
struct Json<'a> {
    unit: Unit,
    findings: Vec<Description<'a>>,
}

impl Validate {
    pub(crate) fn run(self, global: &Global) -> Result<ExitCode> {
        let loaded = global.load()?;
        let chart = loaded.chart();
        let tolerance = Tolerance::parse(&self.tolerance, chart.unit()).context("--tolerance")?;
        if let Some((choice, path)) = self.fix.zip(self.output.as_deref()) {
            write_fixed(global, chart.clone(), tolerance, choice.into(), path)?;
        }

        let validation = chart.validate(tolerance);
        if validation.skipped_detours {
            note(format_args!(
                "detours are skipped past {MAX_DETOUR_CHECKPOINTS} checkpoints, or where checkpoints times legs pass {MAX_DETOUR_WORK}"
            ));
        }
        let findings = &validation.findings;
        let printed = if global.json {
            let findings = findings.iter().map(|finding| finding.describe(chart)).collect();
            print_json(Json { unit: chart.unit(), findings }, loaded.warnings())
        } else {
            let describe = |finding| {
                loaded
                    .reading()
                    .into_iter()
                    .fold(Finding::describe(finding, chart), Description::with_cells)
            };
            print(report::text(findings, describe, if self.all { usize::MAX } else { 10 }))
        };
        let is_fixed = |finding: &Finding| {
            self.fix.is_some() && matches!(finding.fault, Fault::Mismatch { .. })
        };
        let mut left = validation.findings.iter().filter(|finding| !is_fixed(finding));
        let has_error = left.any(|finding| finding.fault.severity() == Severity::Error);
        common::keep_verdict(printed, if has_error { UNANSWERED } else { ExitCode::SUCCESS })
    }
}

fn write_fixed(
    global: &Global,
    mut chart: Chart,
    tolerance: Tolerance,
    fix: Fix,
    path: &Path,
) -> Result<()> {
    let (name, count) = (path.display(), chart.fix(tolerance, fix));
    let fixed = if common::is_input(path, &global.files()?) {
        fix_file(&read_bytes(path, MAX_BYTES)?, &global.options()?, tolerance, fix)
            .map_err(|why| anyhow!("will not write {name}: {why}; name another file"))?
    } else {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let Some(format) = ChartFormat::of_extension(&extension) else {
            bail!("cannot write {name}: a fixed chart is a .csv, .tsv, .md or .ron file");
        };
        let lost = format.loses(&chart).unwrap_or_default();
        ensure!(
            lost.is_empty(),
            "{name} would lose the chart's {lost}; a .ron file keeps everything"
        );
        chart.display(format).to_string().into_bytes()
    };
    write_over(path, fixed)?;
    note(format_args!(
        "wrote {name} with {count} {} settled",
        if count == 1 { "mismatch" } else { "mismatches" }
    ));
    Ok(())
}
