//! The flags that every subcommand takes, and the chart that they name.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::ValueEnum;
use common::{name_of, note, read_bytes, warn};
use hike_chart::{
    Chart, DecimalMark, Distance, DistanceError, Lines, MAX_BYTES, Measure, Position, ReadError,
    ReadOptions, Reading, Role, Unit, read_chart, read_tracks,
};
use serde::Serialize;

use crate::folder::files_in;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Chart and output")]
pub(crate) struct Global {
    /// The chart: CSV, TSV, Markdown, .xlsx, .ods, GPX, KML, KMZ, GeoJSON or RON; - is standard
    /// input. For more tracks, give it again or name their folder [default: the file in HIKE_CHART, else a sample]
    #[arg(long, global = true, value_name = "FILE")]
    chart: Vec<PathBuf>,
    /// The unit of the output, and of a file that names none
    #[arg(long, global = true, value_name = "km|mi")]
    units: Option<Unit>,
    /// Print one JSON object instead of text
    #[arg(long, global = true)]
    pub(crate) json: bool,
    #[command(flatten)]
    table: TableFlags,
    #[command(flatten)]
    tracks: TrackFlags,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Tracks and maps")]
struct TrackFlags {
    /// Join the lines wherever they meet, as shortest and tour always do
    #[arg(long, global = true, conflicts_with = "every")]
    network: bool,
    /// Add a checkpoint every so far along a trail, such as 5 or 2mi
    #[arg(long, global = true, value_name = "DISTANCE", allow_negative_numbers = true)]
    every: Option<String>,
    /// Add a place, such as Hut=46.02,7.75
    #[arg(long, global = true, value_name = "NAME=LAT,LON", value_parser = name_and_position)]
    #[arg(allow_hyphen_values = true)]
    place: Vec<(String, Position)>,
    /// How far off a line a place may lie [default: 50]
    #[arg(long, global = true, value_name = "METRES", allow_negative_numbers = true)]
    #[arg(value_parser = metres)]
    snap: Option<Distance>,
    /// Average the heights over so far either way; 0 keeps them raw [default: by their noise]
    #[arg(long, global = true, value_name = "METRES", allow_negative_numbers = true)]
    #[arg(value_parser = metres)]
    smooth: Option<Distance>,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Overruling the reader's guesses")]
struct TableFlags {
    /// The column of a role: its header, number or letter, or none. The roles are name, from, to,
    /// stage, start, along, leg, next, elevation, ascent, descent, total-ascent, total-descent, kind,
    /// latitude, longitude, and note, which may be given for several columns
    #[arg(long, global = true, value_name = "ROLE=COLUMN", value_parser = role_and_column)]
    column: Vec<(Role, Option<String>)>,
    /// The unit of a table's bare distances
    #[arg(long, global = true, value_name = "UNIT")]
    distance_unit: Option<DistanceUnit>,
    /// The unit of a table's bare heights
    #[arg(long, global = true, value_name = "UNIT")]
    height_unit: Option<HeightUnit>,
    /// The column of the names: its header, number or letter
    #[arg(long, global = true, value_name = "COLUMN")]
    name_column: Option<String>,
    /// The column of the distances: its header, number or letter
    #[arg(long, global = true, value_name = "COLUMN")]
    distance_column: Option<String>,
    /// The decimal mark, which settles a number such as 1,234
    #[arg(long, global = true, value_name = "MARK")]
    decimal: Option<Mark>,
    /// The sheet of a workbook: its name or number
    #[arg(long, global = true)]
    sheet: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Mark {
    Point,
    Comma,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum DistanceUnit {
    Km,
    Mi,
    M,
    Ft,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum HeightUnit {
    M,
    Ft,
}

fn role_and_column(text: &str) -> Result<(Role, Option<String>)> {
    let (role, column) = text.split_once('=').context("write it as in leg=km or ascent=E")?;
    let column = Some(column.trim()).filter(|column| !column.eq_ignore_ascii_case("none"));
    Ok((role.parse()?, column.map(String::from)))
}

fn name_and_position(text: &str) -> Result<(String, Position)> {
    let parts = text.rsplit_once('=').filter(|(name, _)| !name.trim().is_empty());
    let (name, position) = parts.context("write it as in Hut=46.02,7.75")?;
    Ok((name.to_owned(), position.parse()?))
}

fn metres(text: &str) -> Result<Distance> {
    let is_bare = !text.contains(char::is_alphabetic);
    let text = if is_bare { format!("{text} m") } else { text.to_owned() };
    Distance::parse(&text, Unit::Kilometres).ok().context("give the metres, 0 or more, as in 100")
}

/// The chart that a subcommand works on.
pub(crate) enum Loaded {
    Sample(Box<Chart>),
    File(Box<Reading>),
}

impl Loaded {
    pub(crate) fn chart(&self) -> &Chart {
        match self {
            Self::Sample(chart) => chart,
            Self::File(reading) => reading.chart(),
        }
    }

    pub(crate) fn reading(&self) -> Option<&Reading> {
        match self {
            Self::Sample(_) => None,
            Self::File(reading) => Some(reading),
        }
    }

    pub(crate) fn warnings(&self) -> &[String] {
        self.reading().map_or(&[], Reading::warnings)
    }
}

/// Prints `answer`, a JSON object, with a list of `warnings` added.
pub(crate) fn print_json(answer: impl Serialize, warnings: &[String]) -> Result<()> {
    #[derive(Serialize)]
    struct Warned<'a, T> {
        #[serde(flatten)]
        answer: T,
        warnings: &'a [String],
    }
    common::print_json(&Warned { answer, warnings })
}

impl Global {
    /// The chart, in the unit of the output, with its summary, notes and warnings printed.
    pub(crate) fn load(&self) -> Result<Loaded> {
        self.load_with(&self.options()?)
    }

    /// The same, but tracks are joined into a network.
    pub(crate) fn load_network(&self) -> Result<Loaded> {
        let mut options = self.options()?;
        ensure!(options.every.is_none(), "--every is for a trail; shortest and tour use a network");
        options.lines = Lines::Network;
        self.load_with(&options)
    }

    /// Whether `--network` is given.
    pub(crate) fn is_network(&self) -> bool {
        self.tracks.network
    }

    /// The files that hold the chart. There are none for the sample.
    pub(crate) fn files(&self) -> Result<Vec<PathBuf>> {
        let mut paths = self.chart.clone();
        if paths.is_empty() {
            paths.extend(env::var_os("HIKE_CHART").filter(|it| !it.is_empty()).map(PathBuf::from));
        }
        Ok(paths.into_iter().map(files_in).collect::<Result<Vec<_>>>()?.concat())
    }

    fn load_with(&self, options: &ReadOptions) -> Result<Loaded> {
        let paths = self.files()?;
        if paths.is_empty() {
            ensure!(
                self.tracks == TrackFlags { network: self.tracks.network, ..TrackFlags::default() },
                "the sample chart has no tracks; name a file with --chart"
            );
            ensure!(
                self.table == TableFlags::default(),
                "the sample chart has no columns or sheets; name a file with --chart"
            );
            note("using the built-in sample chart; name your own with --chart or HIKE_CHART");
            return Ok(Loaded::Sample(Box::new(
                Chart::sample().with_unit(self.units.unwrap_or_default()),
            )));
        }
        let read = |path: &PathBuf| Ok((name_of(path).to_string(), read_bytes(path, MAX_BYTES)?));
        let reading = match &paths.iter().map(read).collect::<Result<Vec<_>>>()?[..] {
            [(name, bytes)] => read_chart(bytes, options)
                .map_err(|error| anyhow!("{name}: {error}{}", advice(&error)))?,
            files => {
                read_tracks(files.iter().map(|(name, bytes)| (&name[..], &bytes[..])), options)?
            }
        };
        note(format_args!("read as {}", reading.summary()));
        reading.notes().iter().for_each(note);
        reading.warnings().iter().for_each(warn);
        Ok(Loaded::File(Box::new(reading)))
    }

    pub(crate) fn options(&self) -> Result<ReadOptions> {
        let mut options = ReadOptions::default();
        let every = self.tracks.every.as_deref();
        let every = every.map(|text| Distance::parse(text, self.units.unwrap_or_default()));
        options.every = every.transpose().context("--every")?;
        ensure!(options.every != Some(Distance::ZERO), "--every: found 0; give more than that");
        options.lines = if self.is_network() { Lines::Network } else { Lines::Trail };
        options.places = self.tracks.place.clone();
        (options.snap, options.smooth) = (self.tracks.snap, self.tracks.smooth);
        options.unit = self.units;
        options.name_column = self.table.name_column.clone();
        options.distance_column = self.table.distance_column.clone();
        options.sheet = self.table.sheet.clone();
        options.columns = self.table.column.clone();
        options.distance_unit = self.table.distance_unit.map(|unit| match unit {
            DistanceUnit::Km => Measure::Kilometres,
            DistanceUnit::Mi => Measure::Miles,
            DistanceUnit::M => Measure::Metres,
            DistanceUnit::Ft => Measure::Feet,
        });
        options.height_unit = self.table.height_unit.map(|unit| match unit {
            HeightUnit::M => Measure::Metres,
            HeightUnit::Ft => Measure::Feet,
        });
        options.decimal_mark = self.table.decimal.map(|mark| match mark {
            Mark::Point => DecimalMark::Point,
            Mark::Comma => DecimalMark::Comma,
        });
        Ok(options)
    }
}

/// The flag that would get past an error.
fn advice(error: &ReadError) -> &'static str {
    match error {
        ReadError::DistanceColumn(_) => {
            "; choose one with --distance-column, --column leg=… or --column along=…"
        }
        ReadError::MissingColumn { .. } => {
            "; name it with --name-column, --distance-column or --column ROLE=COLUMN"
        }
        ReadError::Distance { reason: DistanceError::Doubtful(_), .. } => {
            ", or pass --decimal point or --decimal comma"
        }
        _ => "",
    }
}
