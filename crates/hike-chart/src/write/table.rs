//! A chart as a matrix, or as a list of legs if it is large.

use std::fmt::{self, Formatter};

use super::{ChartFormat, MAX_MATRIX};
use crate::text::{self, padding, width};
use crate::{Chart, CheckpointId, Distance};

pub(super) fn write(chart: &Chart, format: ChartFormat, f: &mut Formatter) -> fmt::Result {
    let escape = if format == ChartFormat::Markdown { text::markdown } else { text::csv };
    let names: Vec<String> = chart.checkpoints().iter().map(|place| escape(place.name())).collect();
    let name = |id: CheckpointId| names[id.index()].clone();
    let amount = |distance: Distance| distance.exact(chart.unit());
    let unit = chart.unit().to_string();

    if names.len() <= MAX_MATRIX {
        let row = |from| {
            let cells = chart.row(from).map(|distance| distance.map(amount).unwrap_or_default());
            [name(from)].into_iter().chain(cells).collect()
        };
        let header = [unit].into_iter().chain(names.iter().cloned()).collect();
        return Layout { format, header, names: 1 }.write(|| chart.ids().map(row), f);
    }
    // A leg from a place to itself keeps one that has no other leg, or a mistaken diagonal.
    let rows = |from| {
        let own = chart
            .distance(from, from)
            .filter(|&own| own > Distance::ZERO || chart.legs_from(from).is_empty());
        let legs = chart.legs_from(from).iter().map(|leg| (leg.to(), leg.distance()));
        let legs = legs
            .filter(move |&(to, distance)| from < to || chart.distance(to, from) != Some(distance));
        own.map(|own| (from, own))
            .into_iter()
            .chain(legs)
            .map(move |(to, distance)| vec![name(from), name(to), amount(distance)])
    };
    let header = vec!["from".into(), "to".into(), unit];
    Layout { format, header, names: 2 }.write(|| chart.ids().flat_map(rows), f)
}

struct Layout {
    format: ChartFormat,
    header: Vec<String>,
    /// How many columns hold names, which stand left; numbers stand right.
    names: usize,
}

impl Layout {
    /// `rows` is called twice where columns are lined up, so that no more than a row is in memory.
    fn write<R: Iterator<Item = Vec<String>>>(
        self,
        rows: impl Fn() -> R,
        f: &mut Formatter,
    ) -> fmt::Result {
        let mut widths = vec![0; self.header.len()];
        if matches!(self.format, ChartFormat::Aligned | ChartFormat::Markdown) {
            for row in rows().chain([self.header.clone()]) {
                widths.iter_mut().zip(&row).for_each(|(most, cell)| *most = width(cell).max(*most));
            }
        }
        if self.format == ChartFormat::Markdown {
            widths.iter_mut().for_each(|width| *width = 3.max(*width));
            self.write_row(&self.header, &widths, f)?;
            let rule = widths.iter().enumerate().map(|(at, &width)| {
                "-".repeat(width - 1) + if at < self.names { "-" } else { ":" }
            });
            self.write_row(&rule.collect::<Vec<_>>(), &widths, f)?;
        } else {
            self.write_row(&self.header, &widths, f)?;
        }
        rows().try_for_each(|row| self.write_row(&row, &widths, f))
    }

    fn write_row(&self, cells: &[String], widths: &[usize], f: &mut Formatter) -> fmt::Result {
        let (start, between, end) = match self.format {
            ChartFormat::Markdown => ("| ", " | ", " |"),
            ChartFormat::Aligned => ("", ", ", ""),
            ChartFormat::Tsv => ("", "\t", ""),
            _ => ("", ",", ""),
        };
        let mut line = String::from(start);
        for (at, (cell, &width)) in cells.iter().zip(widths).enumerate() {
            let (padding, after) =
                (padding(cell, width), if at + 1 < cells.len() { between } else { end });
            line.extend(match self.format {
                _ if at >= self.names => [&padding, cell, after],
                ChartFormat::Aligned => [cell, after, &padding],
                _ => [cell, &padding, after],
            });
        }
        writeln!(f, "{}", line.trim_end_matches(' '))
    }
}
