//! From bytes to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ReadError;

/// The text of a file in UTF-8, UTF-16, the encoding that its XML declares, or Windows-1252.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let head = &bytes[..bytes.len().min(1024)];
    let text = match Encoding::for_bom(head).map(|(encoding, _)| encoding).or_else(|| utf_16(head))
    {
        Some(encoding) => encoding.decode(bytes).0,
        None => UTF_8
            .decode_without_bom_handling_and_without_replacement(bytes)
            .unwrap_or_else(|| declared(head).unwrap_or_else(|| eight_bit(bytes)).decode(bytes).0),
    };
    let is_code = |byte: &u8| byte.is_ascii_control() && !b"\t\n\r\x1b\0".contains(byte);
    if text.bytes().take(1024).filter(is_code).count() > 8 {
        return Err(ReadError::Unsupported("a file that is not text"));
    }
    Ok(text)
}

/// UTF-16 without a byte-order mark shows in its digits and separators, every other byte being 0.
fn utf_16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |start| head.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > head.len() / 8 + even * 4 => Some(UTF_16LE),
        (even, odd) if even > head.len() / 8 + odd * 4 => Some(UTF_16BE),
        _ => None,
    }
}

fn declared(head: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(head.trim_ascii_start().strip_prefix(b"<?xml")?);
    let label = head.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    // Bytes that are not UTF-8, and have no zeros, are not Unicode whatever they declare.
    Encoding::for_label(label.as_bytes()).filter(|encoding| encoding.output_encoding() != UTF_8)
}

/// UTF-8 with a few damaged bytes is still UTF-8.
fn eight_bit(bytes: &[u8]) -> &'static Encoding {
    let lead = bytes.utf8_chunks().map(|chunk| {
        let accents = chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        accents as isize - chunk.invalid().len() as isize
    });
    if lead.sum::<isize>() > 0 { UTF_8 } else { WINDOWS_1252 }
}

/// The lines of `text`, which end with LF, CRLF or CR.
pub(super) fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
        let (line, rest) = Some(text).filter(|text| !text.is_empty())?.split_at(end);
        text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest);
        Some(line)
    })
}
