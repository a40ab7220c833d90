//! From the bytes of a file to a chart.
//!
//! ```text
//! CSV, Markdown, workbook → tables → chart
//! GPX, KML, GeoJSON → tracks → chart          RON → chart
//! ```

#[cfg(any(feature = "kml", feature = "workbook"))]
pub(crate) mod archive;
mod decode;
pub(crate) mod error;
mod fix;
mod format;
pub(crate) mod options;
pub(crate) mod reading;
#[cfg(any(feature = "ron", feature = "serde"))]
pub(crate) mod record;
#[cfg(feature = "ron")]
mod ron;
#[cfg(feature = "gpx")]
mod tracks;
#[cfg(any(feature = "gpx", feature = "workbook"))]
pub(crate) mod xml;

#[cfg(any(feature = "kml", feature = "workbook"))]
pub use archive::MAX_UNPACKED;
pub use error::{Place, ReadError};
pub use fix::fix_file;
pub use options::{Lines, ReadOptions};
pub use reading::Reading;
#[cfg(feature = "gpx")]
pub use tracks::{MAX_POINTS, MAX_WAYPOINTS};

use std::borrow::Cow;

use crate::tables;
use format::Format;

/// The most bytes in a file: 1 GiB.
pub const MAX_BYTES: usize = 1 << 30;
/// The most levels of nesting in XML, GeoJSON or RON.
pub const MAX_DEPTH: usize = 64;

/// Reads a chart from CSV, TSV, a Markdown table, .xlsx, .ods, GPX, KML, KMZ, GeoJSON or RON, told
/// apart by content.
///
/// A table may be a matrix (full or one triangle), a list of legs, or a trail of mileposts.
/// Time and memory are linear in the size of the file.
///
/// # Errors
///
/// If the file is no chart, is past a limit, or leaves a doubt that only an option can settle.
pub fn read_chart(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let reading = match open(bytes)? {
        #[cfg(feature = "workbook")]
        File::Workbook => tables::read_workbook(bytes, options),
        File::Text(text) => read_text(unpadded(&text), options),
    };
    Ok(in_unit(reading?, options))
}

/// Reads one chart from several files of GPX, KML, KMZ or GeoJSON, each given with its name.
///
/// Their lines follow in the order given. A name serves in messages, and to name a track's end.
#[cfg(feature = "gpx")]
pub fn read_tracks<'f>(
    files: impl IntoIterator<Item = (&'f str, &'f [u8])>,
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    let mut reader = tracks::Reader::default();
    for (name, bytes) in files {
        let added = open(bytes).and_then(|file| match file {
            #[cfg(feature = "workbook")]
            File::Workbook => Err(ReadError::NotTracks),
            File::Text(text) => match Format::of(&text) {
                Format::Tracks(format) => reader.add(name, format, unpadded(&text)),
                _ => Err(ReadError::NotTracks),
            },
        });
        added.map_err(|reason| ReadError::InFile { name: name.into(), reason: reason.into() })?;
    }
    Ok(in_unit(reader.finish(options)?, options))
}

enum File<'b> {
    #[cfg(feature = "workbook")]
    Workbook,
    Text(Cow<'b, str>),
}

fn open(bytes: &[u8]) -> Result<File<'_>, ReadError> {
    ReadError::check_size(bytes.len(), MAX_BYTES, "bytes")?;
    #[cfg(feature = "kml")]
    if bytes.starts_with(b"PK\x03\x04")
        && let Some(kml) = archive::kml(bytes)?
    {
        return Ok(File::Text(decode::decode(&kml).into_owned().into()));
    }
    match bytes {
        #[cfg(feature = "workbook")]
        [b'P', b'K', 3, 4, ..] => Ok(File::Workbook),
        #[cfg(not(feature = "workbook"))]
        [b'P', b'K', 3, 4, ..] => Err(ReadError::Unsupported("a workbook, with that feature off")),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            Err(ReadError::Unsupported("an old .xls workbook, or one with a password"))
        }
        [b'%', b'P', b'D', b'F', ..] => Err(ReadError::Unsupported("a PDF document")),
        [0x1f, 0x8b, ..] => Err(ReadError::Unsupported("a file packed with gzip")),
        _ => Ok(File::Text(decode::decode(bytes))),
    }
}

/// `text` without padding, or the end-of-file mark of DOS.
fn unpadded(text: &str) -> &str {
    text.trim_end_matches(['\0', '\x1a'])
}

fn in_unit(mut reading: Reading, options: &ReadOptions) -> Reading {
    if let Some(unit) = options.unit {
        reading.chart = reading.chart.with_unit(unit);
    }
    reading
}

fn read_text(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    match Format::of(text) {
        Format::Table => tables::read_text(text, options),
        #[cfg(feature = "gpx")]
        Format::Tracks(format) => {
            let mut reader = tracks::Reader::default();
            reader.add("", format, text)?;
            reader.finish(options)
        }
        #[cfg(not(feature = "gpx"))]
        Format::Tracks(_) => Err(ReadError::Unsupported("tracks, with that feature off")),
        #[cfg(feature = "ron")]
        Format::Ron => {
            options.check_no_tracks("a RON chart")?;
            options.check_unused("a RON chart").and_then(|()| ron::read(text, options.unit))
        }
        #[cfg(not(feature = "ron"))]
        Format::Ron => Err(ReadError::Unsupported("RON, with that feature off")),
        Format::Other(what) => Err(ReadError::Unsupported(what)),
    }
}
