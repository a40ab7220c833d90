//! From a file to the tables in it.

mod cells;
mod delimited;
mod markdown;
#[cfg(feature = "workbook")]
mod ods;
#[cfg(feature = "workbook")]
mod sheet;
#[cfg(feature = "workbook")]
mod xlsx;

pub(crate) use cells::*;
pub use cells::{MAX_CELLS, MAX_COLUMNS, MAX_ROWS};

use crate::read::ReadError;
use crate::text::fold;

/// The tables of a Markdown page, or the one that `sheet` names, or the one of delimited text.
pub(crate) fn in_text(text: &str, sheet: Option<&str>) -> Result<Vec<Table>, ReadError> {
    match (markdown::markdown(text)?, sheet) {
        (none, None) if none.is_empty() => Ok(vec![delimited::delimited(text)?]),
        (none, Some(_)) if none.is_empty() => {
            Err(ReadError::Inapplicable { option: "sheet", file: "a text file" })
        }
        (tables, None) => Ok(tables),
        (tables, Some(sheet)) => chosen(tables, sheet),
    }
}

/// The sheets of a workbook that are not hidden, or the one that `sheet` names.
#[cfg(feature = "workbook")]
pub(crate) fn in_workbook(bytes: &[u8], sheet: Option<&str>) -> Result<Vec<Table>, ReadError> {
    use crate::read::archive::{damaged, open};

    let (mut archive, unpacked) = open(bytes)?;
    let mut sheets = sheet::Sheets::new(unpacked);
    if archive.index_for_name("content.xml").is_some() {
        let parts = ["styles.xml", "content.xml"].into_iter();
        let parts =
            parts.filter_map(|name| archive.by_name(name).ok().map(std::io::read_to_string));
        ods::read(&parts.collect::<Result<Vec<_>, _>>().map_err(damaged)?, &mut sheets)?;
    } else if archive.index_for_name("[Content_Types].xml").is_some() {
        xlsx::read(bytes, &mut sheets)?;
    } else {
        return Err(ReadError::Unsupported("a zip archive that is no workbook or KMZ file"));
    }
    sheets.tables.retain(|&(_, tab)| sheet.is_some() || tab == sheet::Visibility::Shown);
    let tables = sheets.tables.into_iter().map(|(table, _)| table).collect();
    match sheet {
        Some(sheet) => chosen(tables, sheet),
        None => Ok(tables),
    }
}

/// The table with this name, or this number from 1.
fn chosen(mut tables: Vec<Table>, sheet: &str) -> Result<Vec<Table>, ReadError> {
    let name = |(table, number): (&Table, usize)| match table.source {
        Source::Markdown => number.to_string(),
        _ => table.caption.clone(),
    };
    let names: Vec<String> = tables.iter().zip(1..).map(name).collect();
    let named = names.iter().position(|name| fold(name) == fold(sheet));
    match named.or_else(|| sheet.parse::<usize>().ok()?.checked_sub(1)) {
        Some(at) if at < tables.len() => Ok(vec![tables.swap_remove(at)]),
        _ => {
            let choices = names.iter().map(|name| format!("{name:?}")).collect();
            Err(ReadError::NotFound { what: "sheet", name: sheet.into(), choices })
        }
    }
}
