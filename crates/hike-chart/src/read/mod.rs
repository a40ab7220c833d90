//! From the bytes of a file to a chart.
//!
//! ```text
//! CSV, Markdown, workbook → tables → chart
//! GPX, KML, GeoJSON → tracks → chart          RON → record → chart
//! ```

#[cfg(any(feature = "kml", feature = "workbook"))]
pub(crate) mod archive;
mod decode;
pub(crate) mod error;
mod fix;
mod format;
pub(crate) mod options;
pub(crate) mod reading;
#[cfg(feature = "gpx")]
mod tracks;
#[cfg(any(feature = "gpx", feature = "workbook"))]
pub(crate) mod xml;

#[cfg(any(feature = "kml", feature = "workbook"))]
pub use archive::MAX_UNPACKED;
pub use decode::Encoding;
pub use error::{Place, ReadError};
pub use fix::fix_file;
pub use options::{Lines, ReadOptions};
pub use reading::Reading;
#[cfg(feature = "gpx")]
pub use tracks::{MAX_POINTS, MAX_WAYPOINTS};

use std::borrow::Cow;

use crate::tables;
use decode::decode;
use format::Format;

/// The most bytes in a file: 1 GiB.
pub const MAX_BYTES: usize = 1 << 30;
/// The most levels of nesting in XML, GeoJSON or RON.
pub const MAX_DEPTH: usize = 64;

/// How a workbook and a KMZ file begin.
const ZIP: &[u8] = b"PK\x03\x04";
const FEATURE_OFF: ReadError = ReadError::Unsupported("a format whose cargo feature is off");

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
    let bytes = &unpacked(bytes)?;
    if bytes.starts_with(ZIP) {
        options::refuse(&options.encoding, "encoding", "a workbook")?;
        #[cfg(feature = "workbook")]
        return Ok(tables::read_workbook(bytes, options)?.finished(options, None));
        #[cfg(not(feature = "workbook"))]
        return Err(FEATURE_OFF);
    }
    let file = decode(bytes, options.encoding);
    let text = file.unpadded();
    let reading = match Format::of(text)? {
        Format::Table => tables::read_text(text, options)?,
        #[cfg(feature = "ron")]
        Format::Ron => crate::record::read_ron::read(text, options)?,
        #[cfg(feature = "gpx")]
        format @ (Format::Gpx | Format::Kml | Format::GeoJson) => {
            let mut reader = tracks::Reader::default();
            reader.add("", format, text)?;
            reader.finish(options)?
        }
        #[allow(unreachable_patterns)]
        _ => return Err(FEATURE_OFF),
    };
    Ok(reading.finished(options, file.note))
}

/// Reads one chart from several files of GPX, KML, KMZ or GeoJSON, each given with its name.
///
/// Their lines follow in the order given. A name serves in messages, and to name a track's end.
#[cfg(feature = "gpx")]
pub fn read_tracks<'f>(
    files: impl IntoIterator<Item = (&'f str, &'f [u8])>,
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    let (mut reader, mut notes) = (tracks::Reader::default(), vec![]);
    for (name, bytes) in files {
        let added = unpacked(bytes).and_then(|bytes| {
            if bytes.starts_with(ZIP) {
                return Err(ReadError::NotTracks);
            }
            let file = decode(&bytes, options.encoding);
            notes.extend(file.note.iter().map(|note| format!("{name}: {note}")));
            let format = Format::of(file.unpadded()).or(Err(ReadError::NotTracks))?;
            reader.add(name, format, file.unpadded())
        });
        added.map_err(|reason| ReadError::InFile { name: name.into(), reason: reason.into() })?;
    }
    Ok(reader.finish(options)?.finished(options, notes))
}

/// The KML in a KMZ file, and any other file as it is. Fails if it is of a kind that is not read.
fn unpacked(bytes: &[u8]) -> Result<Cow<'_, [u8]>, ReadError> {
    ReadError::check_size(bytes.len(), MAX_BYTES, "bytes")?;
    #[cfg(feature = "kml")]
    if bytes.starts_with(ZIP)
        && let Some(kml) = archive::kml(bytes)?
    {
        return Ok(kml.into());
    }
    let other = match bytes {
        [0xd0, 0xcf, 0x11, 0xe0, ..] => "an old .xls workbook, or one encrypted with a password",
        [b'%', b'P', b'D', b'F', ..] => "a PDF document",
        [0x1f, 0x8b, ..] => "a file packed with gzip",
        _ => return Ok(bytes.into()),
    };
    Err(ReadError::Unsupported(other))
}

impl Reading {
    /// The same reading in the unit of the options, and with these notes added.
    fn finished(mut self, options: &ReadOptions, notes: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(notes);
        self.chart.unit = options.unit.unwrap_or(self.chart.unit);
        self
    }
}
