//! A chart, with what its reader has to say about the file.

use std::collections::{BTreeMap, HashMap};

use super::Place;
use super::error::quoted;
use crate::tables::source::{Row, Source};
use crate::{Chart, CheckpointId, Layout};

/// A chart, what its file was taken to be, and what in it was passed over.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) chart: Chart,
    summary: String,
    pub(super) notes: Vec<String>,
    warnings: Vec<String>,
    cells: Cells,
    layout: Option<Layout>,
}

/// Where the file has the distance of each leg, as a line from 1 and a column from 0.
#[derive(Clone, Debug)]
pub(crate) enum Cells {
    Unknown,
    /// The line and the column of each checkpoint.
    Matrix {
        source: Source,
        lines: Vec<Option<usize>>,
        columns: Vec<Option<usize>>,
    },
    Legs {
        source: Source,
        lines: HashMap<(CheckpointId, CheckpointId), usize>,
        column: usize,
    },
}

impl Reading {
    pub(crate) fn new(chart: Chart, summary: String, notes: Notes, cells: Cells) -> Self {
        let [notes, warnings] = [notes.notes, notes.warnings].map(Messages::finish);
        Self { chart, summary, notes, warnings, cells, layout: None }
    }

    pub(crate) fn with_layout(self, layout: Layout) -> Self {
        Self { layout: Some(layout), ..self }
    }

    /// What the file was taken to be, if it is a table.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// The chart.
    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// The chart alone.
    pub fn into_chart(self) -> Chart {
        self.chart
    }

    /// One sentence on what the file was taken to be: its shape, columns and unit.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// What the user should know, a sentence each: rows passed over, gaps in a track, and so on.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Each doubt that could change a figure, with the option that settles it. A clean file has none.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The cell of a matrix or a list of legs that stands for the way from `from` to `to`.
    pub fn cell(&self, from: CheckpointId, to: CheckpointId) -> Option<Place> {
        match &self.cells {
            Cells::Unknown => None,
            Cells::Matrix { source, lines, columns } => {
                Some(source.cell(lines[from.index()]?, columns[to.index()]?))
            }
            Cells::Legs { source, lines, column } => {
                Some(source.cell(*lines.get(&(from, to))?, *column))
            }
        }
    }
}

/// Notes and warnings, as they are collected.
#[derive(Default)]
pub(crate) struct Notes {
    notes: Messages,
    warnings: Messages,
}

impl Notes {
    pub(crate) fn add(&mut self, note: String) {
        self.notes.spelt_out.push(note);
    }

    pub(crate) fn warn(&mut self, warning: String) {
        self.warnings.spelt_out.push(warning);
    }

    #[cfg(feature = "gpx")]
    pub(crate) fn warnings(&self) -> &[String] {
        &self.warnings.spelt_out
    }

    /// Adds one of a kind that may come by the thousand. `topic` names them in the plural.
    pub(crate) fn add_one_of(&mut self, topic: &'static str, note: impl FnOnce() -> String) {
        self.notes.add(topic, note);
    }

    pub(crate) fn warn_one_of(&mut self, topic: &'static str, warning: impl FnOnce() -> String) {
        self.warnings.add(topic, warning);
    }

    /// Notes that a row is no part of the chart.
    pub(crate) fn skip(&mut self, row: Row, why: &str) {
        self.notes.add("rows left out", || left_out(row, why));
    }

    /// Warns that a row is left out, though it may belong in the chart.
    pub(crate) fn doubt(&mut self, row: Row, why: &str) {
        self.warnings.add("rows in doubt", || left_out(row, why));
    }
}

fn left_out(row: Row, why: &str) -> String {
    let start = quoted(row.filled().next().map_or("", |(_, cell)| cell));
    format!("{}, {start}, is left out: {why}", row.table.source.line(row.line()))
}

/// Messages, of which only the first few on each topic are spelt out.
#[derive(Default)]
struct Messages {
    spelt_out: Vec<String>,
    counts: BTreeMap<&'static str, usize>,
}

impl Messages {
    const PER_TOPIC: usize = 3;

    fn add(&mut self, topic: &'static str, message: impl FnOnce() -> String) {
        let count = self.counts.entry(topic).or_default();
        *count += 1;
        if *count <= Self::PER_TOPIC {
            self.spelt_out.push(message());
        }
    }

    fn finish(mut self) -> Vec<String> {
        let many = self.counts.iter().filter(|&(_, &count)| count > Self::PER_TOPIC);
        self.spelt_out
            .extend(many.map(|(topic, count)| format!("there are {count} {topic} in all")));
        self.spelt_out
    }
}
