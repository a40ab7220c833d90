//! From a table and its [`Layout`] to a chart. Nothing is guessed here.

use crate::tables::*;

mod cells;
mod legs;
mod matrix;
mod steps;
mod trail;

use cells::Reader;

pub(super) fn extract(
    table: &Table,
    layout: &Layout,
    notes: &mut Notes,
) -> Result<(Chart, Cells), ReadError> {
    table.warnings.iter().for_each(|warning| notes.warn(warning.clone()));
    let (mut rows, mut lines) = (table.rows(), layout.lines.iter().peekable());
    rows.retain(|row| lines.next_if_eq(&&row.line()).is_some());
    let reader = &mut Reader::new(layout, notes);
    match layout.shape {
        Shape::Matrix(ref shape) => matrix::read(&rows, shape, reader),
        Shape::Legs(order) => legs::read(&rows, order, reader),
        Shape::Trail(shape) => trail::read(&rows, shape, reader),
    }
}
