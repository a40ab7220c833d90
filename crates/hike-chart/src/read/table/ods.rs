//! The cells of an OpenDocument spreadsheet.
//!
//! The format can repeat a cell a billion times in a line of XML. calamine expands such repeats
//! before they can be counted, so this reads them itself.

use super::workbook::{Sheet, Sheets, number_text};
use super::{MAX_CELLS, MAX_COLUMNS};
use crate::model::{Measure, Number};
use crate::read::ReadError;
use crate::read::xml::{Element, Xml};

/// Reads the workbook's `content.xml`.
pub(super) fn read(content: &str, sheets: &mut Sheets) -> Result<(), ReadError> {
    let mut xml = Xml::new(content);
    while let Some(element) = xml.descendant(0)? {
        if element.name() == "table" {
            let mut sheet = Sheet::new(&element.attribute("name").unwrap_or_default(), true);
            read_rows(&mut xml, &element, &mut sheet, sheets)?;
            sheets.finish(sheet)?;
        }
    }
    Ok(())
}

fn read_rows(
    xml: &mut Xml,
    table: &Element,
    sheet: &mut Sheet,
    sheets: &mut Sheets,
) -> Result<(), ReadError> {
    let mut line = 1usize;
    while let Some(row) = xml.descendant(table.depth)? {
        if row.name() != "table-row" {
            continue;
        }
        let (mut runs, mut column) = (Vec::new(), 0usize);
        while let Some(cell) = xml.child(&row)? {
            let end = column.saturating_add(count(&cell, "number-columns-repeated"));
            let text = cell_text(xml, &cell)?;
            if !text.is_empty() {
                ReadError::check_size(end, MAX_COLUMNS, "columns")?;
                runs.push((column..end, text));
            }
            column = end;
        }
        let end = line.saturating_add(count(&row, "number-rows-repeated"));
        if let Some((last, _)) = runs.last() {
            ReadError::check_size((end - line).saturating_mul(last.end), MAX_CELLS, "cells")?;
            for line in line..end {
                for (columns, text) in &runs {
                    columns.clone().try_for_each(|column| sheets.put(sheet, line, column, text))?;
                }
            }
        }
        line = end;
    }
    Ok(())
}

fn count(element: &Element, attribute: &str) -> usize {
    element.attribute(attribute).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}

fn cell_text(xml: &mut Xml, cell: &Element) -> Result<String, ReadError> {
    let mut paragraphs = Vec::new();
    while let Some(child) = xml.child(cell)? {
        if child.name() == "p" {
            paragraphs.push(xml.text(&child)?);
        }
    }
    let shown = paragraphs.join(" ");
    // A date shown as 4.5. is not that number, and a failed formula keeps the value 0.
    Ok(match cell.attribute("value").and_then(|value| value.parse().ok()) {
        Some(number) if !shown.starts_with(['#', 'E']) => {
            let unit = Number::parse(&shown).and_then(|shown| shown.measure);
            format!("{} {}", number_text(number), unit.map_or("", Measure::symbol))
        }
        _ => cell.attribute("date-value").map_or(shown, String::from),
    })
}
