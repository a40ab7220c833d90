//! A list of legs or stages as a chart.

use std::collections::HashMap;

use super::cells::Reader;
use super::steps;
use crate::model::Stage;
use crate::read::ReadError;
use crate::read::error::quoted;
use crate::read::reading::Cells;
use crate::tables::layout::{Field, Format, Order, Role};
use crate::tables::source::{Row, is_blank};
use crate::tables::vocabulary::stage_ends;
use crate::{Chart, ChartBuilder, CheckpointId};

pub(super) fn read<'a>(
    rows: &[Row<'a>],
    measured_by: Role,
    order: Order,
    reader: &mut Reader<'a>,
) -> Result<(Chart, Cells), ReadError> {
    let (column, format) = reader.layout.numbers(measured_by).ok_or(ReadError::NoChart)?;
    let steps = steps::read(rows, measured_by, 0, reader)?;
    let mut chart = ChartBuilder::new(format.unit.shown_in());
    let (mut shortest, mut last) = (HashMap::with_capacity(rows.len()), None);
    for (&row, step) in rows.iter().zip(&steps) {
        let [from, to] = ends(row, order, last, reader, &mut chart)?;
        let Some(distance) = step.length else {
            reader.notes.skip(row, "it has no distance");
            continue;
        };
        let (source, climb) = (&row.table.source, step.climb(None));
        let stage = Stage { from, to, distance, climb };
        if order != Order::Network {
            chart.stages.push(stage);
            if let Some(end) = last.replace(to).filter(|&end| end != from) {
                reader.notes.warn_one_of("stages that start elsewhere", || {
                    let [from, end] = [from, end].map(|id| quoted(chart.name(id)));
                    let place = row.whole();
                    format!("{place} starts at {from}, but the stage before ends at {end}; a walk of all stages goes on from there")
                });
            }
        }
        chart.clashes.extend(step.clash.map(|clash| (from, to, clash)));
        // A day that ends where it began is walked, and is no mistake on the diagonal.
        if from == to && order == Order::Numbered {
            continue;
        }
        chart.leg(from, to, distance, climb).map_err(|error| row.place(column).invalid(error))?;
        let earlier = shortest.entry((from, to)).or_insert(row.line());
        if *earlier != row.line() {
            reader.notes.add_one_of("legs given twice", || {
                let [here, there] = [row.line(), *earlier].map(|line| source.line(line));
                format!("{here} repeats the leg of {there}; the shorter counts")
            });
            if step.length < steps[rows.partition_point(|row| row.line() < *earlier)].length {
                *earlier = row.line();
            }
        }
    }
    if shortest.is_empty() && last.is_none() {
        return Err(ReadError::NoChart);
    }
    let cells = Cells::Legs { source: rows[0].table.source.clone(), lines: shortest, column };
    Ok((chart.build().map_err(|_| ReadError::NoChart)?, cells))
}

/// The ends of a row's leg. A numbered stage that names no start sets out from the `last` end,
/// and one that names no end comes back.
fn ends<'a>(
    row: Row<'a>,
    order: Order,
    last: Option<CheckpointId>,
    reader: &mut Reader<'a>,
    chart: &mut ChartBuilder,
) -> Result<[CheckpointId; 2], ReadError> {
    let [from, to] = match reader.layout.field(Role::Stage) {
        Some(&Field { column, format: Format::Joined(joint), .. }) => {
            let whole = Some(["", row.get(column)]).filter(|_| order != Order::Network);
            let expected = || format!("the other legs are written as \"Gate{joint}Hut\"");
            let ends = stage_ends(row.get(column), joint).or(whole);
            ends.ok_or_else(|| row.unexpected(column, expected()))?.map(|name| (column, name))
        }
        _ => [Role::From, Role::To]
            .map(|role| reader.layout.column(role).unwrap_or(0))
            .map(|at| (at, row.get(at))),
    };
    let may_lack = order == Order::Numbered || from.0 == to.0 && order == Order::Chained;
    // "NA" is a fine code for a place, so that only dashes count as no name.
    let is_missing = |name: &str| is_blank(name) && !name.contains(char::is_alphabetic);
    let goes_on = last.filter(|&last| chart.name(last) == from.1);
    let mut place = |(column, name), otherwise: Option<CheckpointId>| match otherwise {
        _ if !is_missing(name) => {
            chart.place(row.unguarded(name)).map_err(|e| row.place(column).invalid(e))
        }
        Some(id) if may_lack => Ok(id),
        None if may_lack => chart.place("Start").map_err(|e| row.place(column).invalid(e)),
        _ => Err(row.unexpected(column, "a leg needs the names of both its ends")),
    };
    let start = goes_on.map_or_else(|| place(from, last), Ok)?;
    let end = place(to, Some(start))?;
    chart.describe(end, reader.checkpoint("", row)?);
    Ok([start, end])
}
