//! From the bytes of a file to a chart.
//!
//! ```text
//! CSV, Markdown, workbook → table of cells → matrix, legs or trail → chart
//! GPX → track → chart                                          RON → chart
//! ```

mod decode;
mod error;
#[cfg(feature = "gpx")]
mod gpx;
mod options;
mod reading;
#[cfg(feature = "ron")]
mod ron;
mod shape;
mod table;
mod vocabulary;
#[cfg(any(feature = "gpx", feature = "workbook"))]
mod xml;

pub use error::{Place, ReadError};
#[cfg(feature = "gpx")]
pub use gpx::{MAX_POINTS, MAX_WAYPOINTS};
pub use options::ReadOptions;
pub use reading::Reading;
#[cfg(feature = "workbook")]
pub use table::MAX_UNPACKED;
pub use table::{MAX_CELLS, MAX_COLUMNS, MAX_ROWS};

/// The most bytes in a file: 1 GiB.
pub const MAX_BYTES: usize = 1 << 30;
/// The most levels of nesting in XML or RON.
pub const MAX_DEPTH: usize = 64;

/// Reads a chart from CSV, TSV, a Markdown table, .xlsx, .ods, GPX or RON, told apart by content.
///
/// A table may be a matrix (full or one triangle), a list of legs, or a trail of mileposts.
/// Time and memory are linear in the size of the file.
pub fn read_chart(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    ReadError::check_size(bytes.len(), MAX_BYTES, "bytes")?;
    let mut reading = match bytes {
        #[cfg(feature = "workbook")]
        [b'P', b'K', 3, 4, ..] => shape::read(&table::workbook(bytes, options)?, options),
        #[cfg(not(feature = "workbook"))]
        [b'P', b'K', 3, 4, ..] => Err(ReadError::Unsupported("a workbook, with that feature off")),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            Err(ReadError::Unsupported("an old .xls workbook, or one with a password"))
        }
        [b'%', b'P', b'D', b'F', ..] => Err(ReadError::Unsupported("a PDF document")),
        [0x1f, 0x8b, ..] => Err(ReadError::Unsupported("a file packed with gzip")),
        _ => read_text(&decode::decode(bytes)?, options),
    }?;
    if let Some(unit) = options.unit {
        reading.chart = reading.chart.with_unit(unit);
    }
    Ok(reading)
}

fn read_text(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\x1a']);
    if is_gpx(text) {
        options.check_unused("a GPX file")?;
        #[cfg(feature = "gpx")]
        return gpx::read(text);
        #[cfg(not(feature = "gpx"))]
        return Err(ReadError::Unsupported("GPX, with that feature off"));
    }
    if is_ron(text) {
        options.check_unused("a RON chart")?;
        #[cfg(feature = "ron")]
        return ron::read(text, options.unit);
        #[cfg(not(feature = "ron"))]
        return Err(ReadError::Unsupported("RON, with that feature off"));
    }
    let start = text.trim_start();
    if ["<?xml", "<!DOCTYPE", "<!doctype", "<html", "<kml"].iter().any(|tag| start.starts_with(tag))
    {
        return Err(ReadError::Unsupported("XML or HTML that is not GPX"));
    }
    if start.strip_prefix(['{', '[']).is_some_and(|rest| rest.trim_start().starts_with(['"', '{']))
    {
        return Err(ReadError::Unsupported("JSON"));
    }
    options::refuse(&options.sheet, "sheet", "a text file")?;
    let mut tables = table::markdown(text)?;
    if tables.is_empty() {
        tables.push(table::delimited(text)?);
    }
    shape::read(&tables, options)
}

fn is_gpx(text: &str) -> bool {
    let is_root = |tag: &str| {
        let name = tag.split([' ', '\t', '\r', '\n', '>', '/']).next();
        name.and_then(|name| name.rsplit(':').next()) == Some("gpx")
    };
    text.trim_start().starts_with('<') && text.split('<').take(1000).any(is_root)
}

/// Whether `text` opens as `(field:` or `Chart(field:` does.
fn is_ron(text: &str) -> bool {
    fn skip_comments(mut text: &str) -> &str {
        let pairs = [("//", "\n"), ("//", "\r"), ("/*", "*/"), ("#![", "]")];
        loop {
            text = text.trim_start();
            match pairs.iter().find_map(|(open, close)| text.strip_prefix(open)?.split_once(close))
            {
                Some((_, rest)) => text = rest,
                None => return text,
            }
        }
    }
    let text = skip_comments(text);
    let Some(fields) = skip_comments(text.trim_start_matches("Chart")).strip_prefix('(') else {
        return false;
    };
    skip_comments(fields).trim_start_matches(char::is_lowercase).trim_start().starts_with(':')
}
