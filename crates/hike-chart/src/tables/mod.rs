//! From a table to a chart.
//!
//! ```text
//! CSV, Markdown, workbook → source → detect → layout → extract → chart
//! ```
//!
//! `detect` decides and `extract` acts, and neither uses the other. Both build on `source`, `layout`
//! and `vocabulary`, whose names they import from here.

mod detect;
mod extract;
pub(crate) mod layout;
mod role;
pub(crate) mod source;
pub(crate) mod vocabulary;

pub use layout::Layout;
pub use role::{Role, RoleError};
pub use source::{MAX_CELLS, MAX_COLUMNS, MAX_ROWS};

use crate::read::reading::Notes;
use crate::{ReadError, ReadOptions, Reading};
use layout::*;
use source::*;
use vocabulary::*;

/// Reads a chart from delimited text or a Markdown page.
pub(crate) fn read_text(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let tables = source::in_text(text, options.sheet.as_deref())?;
    read(&detect::join_parts(tables)?, options)
}

/// Reads a chart from an .xlsx or .ods file.
#[cfg(feature = "workbook")]
pub(crate) fn read_workbook(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    read(&source::in_workbook(bytes, options.sheet.as_deref())?, options)
}

fn read(tables: &[Table], options: &ReadOptions) -> Result<Reading, ReadError> {
    options.check_no_tracks("a table")?;
    let mut notes = Notes::default();
    let (table, layout) = detect::detect(tables, options, &mut notes)?;
    extract::extract(table, layout, notes)
}
