//! CSV and its relatives.
//!
//! The crate `csv` would take a quote after padding for text, and an unclosed quote for a cell
//! that holds the rest of the file. People's files have both.

use super::{Content, Row, Source, Table};
use crate::read::ReadError;
use crate::read::decode::lines;

/// Rarer separators come first: a file of semicolons may be full of commas, but not the reverse.
const SEPARATORS: [Source; 5] = [
    Source::Delimited(b'\t'),
    Source::Delimited(b';'),
    Source::Delimited(b'|'),
    Source::Spaced(2),
    Source::Delimited(b','),
];

/// The table in `text`, split at the separator that suits its first lines.
pub(in crate::read) fn delimited(text: &str) -> Result<Table, ReadError> {
    let mut table = Table::new(separator(text));
    split(text, &mut table, usize::MAX)?;
    Ok(table)
}

fn separator(text: &str) -> Source {
    let sample = &text[..text.floor_char_boundary(1 << 18)];
    let count_rows = |source: Source, fits: fn(Row) -> bool| {
        let mut table = Table::new(source);
        // With the wrong separator an error is to be expected, and the rows before it still count.
        let _ = split(sample, &mut table, 200);
        table.rows().into_iter().filter(|&row| row.width() > 1 && fits(row)).count()
    };
    let best_by = |fits: fn(Row) -> bool| {
        let counts = SEPARATORS.map(|source| count_rows(source, fits));
        let most = counts.into_iter().max().unwrap_or(0);
        counts.iter().position(|&count| count * 2 > most).map(|at| SEPARATORS[at].clone())
    };
    best_by(is_clean_data)
        .or_else(|| (count_rows(Source::Spaced(1), is_clean_data) > 0).then_some(Source::Spaced(1)))
        .or_else(|| best_by(|row| row.width() > 1))
        .unwrap_or(Source::Delimited(b','))
}

/// Whether a row has a number, and was not split in the padding around its true separator.
fn is_clean_data(row: Row) -> bool {
    let is_padding = matches!(row.table.source, Source::Spaced(_) | Source::Delimited(b'\t'));
    let is_torn = |(_, cell): (_, &str)| cell.starts_with([',', ';']) || cell.ends_with([',', ';']);
    row.has(Content::Number) && !(is_padding && row.filled().any(is_torn))
}

fn split(text: &str, table: &mut Table, most_rows: usize) -> Result<(), ReadError> {
    let separator = match table.source {
        Source::Delimited(separator) => separator,
        Source::Spaced(spaces) => return split_at_spaces(text, &"  "[..spaces], table, most_rows),
        _ => unreachable!("only text is split"),
    };
    let (mut rest, mut line) = (text, 1);
    while table.rows.len() < most_rows {
        let first_line = line;
        let end = memchr::memchr3(b'\n', b'\r', b'"', rest.as_bytes()).unwrap_or(rest.len());
        if rest[end..].starts_with('"') {
            rest = split_with_quotes(rest, separator, table, &mut line)?;
        } else {
            let bytes = rest[..end].bytes().enumerate();
            table.push_all(
                &rest[..end],
                bytes.filter(|&(_, byte)| byte == separator).map(|(at, _)| at),
            )?;
            rest = &rest[end..];
        }
        table.end_row(first_line)?;
        let Some(next) = rest.strip_prefix("\r\n").or(rest.get(1..)) else { break };
        (rest, line) = (next, line + 1);
    }
    Ok(())
}

/// Adds the cells of the row that `rest` starts with, and returns the text from its line end on.
fn split_with_quotes<'t>(
    mut rest: &'t str,
    separator: u8,
    table: &mut Table,
    line: &mut usize,
) -> Result<&'t str, ReadError> {
    let cut = |text: &'t str| {
        let end = text.bytes().position(|byte| [separator, b'\n', b'\r'].contains(&byte));
        text.split_at(end.unwrap_or(text.len()))
    };
    loop {
        let (cell, mut after) = cut(rest);
        if cell.trim_ascii_start().starts_with('"') {
            let fail = |why| table.source.cell(*line, table.row_width()).unexpected(cell, why);
            let (quoted, outside) = closing_quote(&rest.trim_ascii_start()[1..])
                .ok_or_else(|| fail("its quote is never closed"))?;
            let tail;
            (tail, after) = cut(outside);
            let breaks = quoted.matches(['\n', '\r']).count() - quoted.matches("\r\n").count();
            if breaks > 0 && !tail.trim().is_empty() {
                return Err(fail("its quote is not closed on that line"));
            }
            table.push(&(quoted.replace("\"\"", "\"") + tail))?;
            *line += breaks;
        } else {
            table.push(cell)?;
        }
        match after.strip_prefix(char::from(separator)) {
            Some(next) => rest = next,
            None => return Ok(after),
        }
    }
}

/// The text before and after the first quote that is not doubled.
fn closing_quote(text: &str) -> Option<(&str, &str)> {
    let mut at = 0;
    loop {
        at += text[at..].find('"')?;
        if !text[at + 1..].starts_with('"') {
            return Some((&text[..at], &text[at + 1..]));
        }
        at += 2;
    }
}

fn split_at_spaces(text: &str, gap: &str, table: &mut Table, most: usize) -> Result<(), ReadError> {
    for (at, line) in lines(text).enumerate().take(most) {
        let mut cells = line.split(gap).filter(|cell| !cell.trim().is_empty());
        cells.try_for_each(|cell| table.push(cell))?;
        table.end_row(at + 1)?;
    }
    Ok(())
}
