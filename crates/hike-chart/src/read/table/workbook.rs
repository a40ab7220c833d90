//! The sheets of an .xlsx or .ods workbook.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::{MAX_CELLS, Source, Table, ods};
use crate::model::{Number, Punctuation};
use crate::read::{MAX_BYTES, Place, ReadError, ReadOptions};
use crate::text::fold;

/// The most bytes that a workbook may unpack to: 512 MiB.
pub const MAX_UNPACKED: usize = 1 << 29;

/// The sheet that the options name, or else all those that are not hidden.
pub(in crate::read) fn workbook(
    bytes: &[u8],
    options: &ReadOptions,
) -> Result<Vec<Table>, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    let mut sheets = Sheets::default();
    if let Ok(content) = archive.by_name("content.xml") {
        ods::read(&io::read_to_string(content).map_err(damaged)?, &mut sheets)?;
    } else if archive.index_for_name("[Content_Types].xml").is_some() {
        read_xlsx(bytes, &mut sheets)?;
    } else {
        return Err(ReadError::Unsupported("a zip archive that is no workbook"));
    }
    let mut sheets = sheets.done;
    let Some(name) = &options.sheet else {
        return Ok(sheets
            .into_iter()
            .filter(|sheet| sheet.is_shown)
            .map(|sheet| sheet.table)
            .collect());
    };
    let named = sheets.iter().position(|sheet| fold(&sheet.table.caption) == fold(name));
    match named.or_else(|| name.parse::<usize>().ok()?.checked_sub(1)) {
        Some(at) if at < sheets.len() => Ok(vec![sheets.swap_remove(at).table]),
        _ => {
            let choices = sheets.iter().map(|sheet| format!("{:?}", sheet.table.caption)).collect();
            Err(ReadError::NotFound { what: "sheet", name: name.clone(), choices })
        }
    }
}

pub(super) fn damaged(reason: impl Display) -> ReadError {
    Place::new("the workbook is damaged").malformed(reason)
}

fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), ReadError> {
    let mut total = 0usize;
    for at in 0..archive.len() {
        let part = archive.by_index(at).map_err(damaged)?;
        let size = part.size();
        total = total.saturating_add(size.try_into().unwrap_or(usize::MAX));
        ReadError::check_size(total, MAX_UNPACKED, "bytes in the unpacked workbook")?;
        // The size is only the archive's word until the part has been unpacked.
        if io::copy(&mut part.take(size + 1), &mut io::sink()).map_err(damaged)? > size {
            return Err(damaged("a part is larger than it says"));
        }
    }
    Ok(())
}

fn read_xlsx(bytes: &[u8], sheets: &mut Sheets) -> Result<(), ReadError> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    for about in book.sheets_metadata().to_vec() {
        if about.typ != SheetType::WorkSheet {
            continue;
        }
        let mut sheet = Sheet::new(&about.name, about.visible == SheetVisible::Visible);
        // Cell by cell: a whole range would be as large as its farthest corner.
        let mut cells = book.worksheet_cells_reader(&about.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let text = match cell.get_value() {
                DataRef::Empty => continue,
                DataRef::Int(number) => number.to_string(),
                DataRef::Float(number) => number_text(*number),
                DataRef::SharedString(text) => (*text).to_owned(),
                DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
                    text.clone()
                }
                DataRef::Bool(truth) => truth.to_string(),
                DataRef::Error(error) => error.to_string(),
                DataRef::DateTime(moment) => {
                    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
                    format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
                }
            };
            let (row, column) = cell.get_position();
            sheets.put(&mut sheet, row as usize + 1, column as usize, &text)?;
        }
        sheets.finish(sheet)?;
    }
    Ok(())
}

/// A workbook's number as text that cannot be taken for thousands.
pub(super) fn number_text(number: f64) -> String {
    let text = number.to_string();
    match Number::parse(&text).map(|number| number.punctuation) {
        Some(Punctuation::Doubtful(_)) => text + "0",
        _ => text,
    }
}

/// A sheet, with the line that is being written.
pub(super) struct Sheet {
    table: Table,
    is_shown: bool,
    line: usize,
}

impl Sheet {
    pub(super) fn new(name: &str, is_shown: bool) -> Self {
        let table = Table { caption: name.into(), ..Table::new(Source::Sheet(name.into())) };
        Self { table, is_shown, line: 0 }
    }
}

/// The sheets so far. The limits hold for all together, as a small file can repeat much.
#[derive(Default)]
pub(super) struct Sheets {
    done: Vec<Sheet>,
    cells: usize,
    bytes: usize,
}

impl Sheets {
    /// Writes a cell, at a line from 1 and a column from 0. Cells come in reading order.
    pub(super) fn put(
        &mut self,
        sheet: &mut Sheet,
        line: usize,
        column: usize,
        text: &str,
    ) -> Result<(), ReadError> {
        let table = &mut sheet.table;
        if line > sheet.line {
            table.end_row(std::mem::replace(&mut sheet.line, line))?;
        }
        let Some(gap) = column.checked_sub(table.row_width()).filter(|_| line == sheet.line) else {
            return Err(table.source.line(line).malformed("its cells are stored out of order"));
        };
        (0..gap).try_for_each(|_| table.push(""))?;
        (self.cells, self.bytes) = (self.cells + gap + 1, self.bytes + text.len());
        ReadError::check_size(self.cells, MAX_CELLS, "cells")?;
        ReadError::check_size(self.bytes, MAX_BYTES, "bytes of text")?;
        table.push(text)
    }

    pub(super) fn finish(&mut self, mut sheet: Sheet) -> Result<(), ReadError> {
        sheet.table.end_row(sheet.line)?;
        self.done.push(sheet);
        Ok(())
    }
}
