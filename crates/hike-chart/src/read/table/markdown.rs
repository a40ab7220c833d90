//! The tables in a Markdown page.

use super::{Source, Table};
use crate::read::ReadError;
use crate::read::decode::lines;

/// A page with more tables than this is no hiker's chart; the rest are not looked at.
const MOST_TABLES: usize = 1000;

/// Each table in `text`, with the text above and below it as its caption.
pub(in crate::read) fn markdown(text: &str) -> Result<Vec<Table>, ReadError> {
    let mut tables: Vec<Table> = Vec::new();
    if !text.contains('|') {
        return Ok(tables);
    }
    let (mut prose, mut in_table) = (String::new(), false);
    let mut lines = lines(text).zip(1..).peekable();
    while let Some((line, number)) = lines.next() {
        let has_cells = line.contains('|');
        if has_cells && lines.next_if(|&(next, _)| is_rule(next)).is_some() && !in_table {
            if tables.len() == MOST_TABLES {
                break;
            }
            let caption = std::mem::take(&mut prose);
            tables.push(Table { caption, ..Table::new(Source::Markdown) });
            in_table = true;
        }
        in_table &= has_cells;
        match tables.last_mut() {
            // A blank line ends a table for Markdown, but rows that go on after it are meant to count.
            Some(table) if in_table || line.trim_start().starts_with('|') => {
                cells(line).iter().try_for_each(|cell| table.push(&plain(cell.trim())))?;
                table.end_row(number)?;
            }
            _ => prose.extend([line, "\n"]),
        }
    }
    if let Some(table) = tables.last_mut() {
        table.caption += &prose;
    }
    Ok(tables)
}

/// Whether `line` is like `| --- | :-: |`.
fn is_rule(line: &str) -> bool {
    line.contains('-') && line.contains(['|', '+']) && line.chars().all(|c| "|-:+ \t".contains(c))
}

fn cells(line: &str) -> Vec<&str> {
    let line = line.trim().trim_start_matches("> ");
    let mut escaped = false;
    let mut cells: Vec<&str> = (line.strip_prefix('|').unwrap_or(line))
        .split(|c| {
            let parts = c == '|' && !escaped;
            escaped = c == '\\' && !escaped;
            parts
        })
        .take(super::MAX_COLUMNS + 2)
        .collect();
    cells.pop_if(|last| last.is_empty());
    cells
}

/// A cell without its emphasis, links and escapes.
fn plain(mut cell: &str) -> String {
    while let Some(inner) =
        ['*', '_', '`'].iter().find_map(|&mark| cell.strip_prefix(mark)?.strip_suffix(mark))
    {
        cell = inner;
    }
    let link = cell.strip_prefix('[').and_then(|link| link.strip_suffix(')')?.split_once("]("));
    let mut rest = link.map_or(cell, |(label, _)| label);
    let mut plain = String::new();
    while let Some(at) = rest.find(['\\', '<', '&', '*']) {
        plain.push_str(&rest[..at]);
        rest = &rest[at..];
        let (written, meant) = match rest.as_bytes() {
            [b'\\', next, ..] if next.is_ascii_punctuation() => (&rest[..2], &rest[1..2]),
            _ => [("<br>", " "), ("<br/>", " "), ("&nbsp;", " "), ("&amp;", "&"), ("**", "")]
                .into_iter()
                .find(|(written, _)| rest.starts_with(written))
                .unwrap_or((&rest[..1], &rest[..1])),
        };
        plain.push_str(meant);
        rest = &rest[written.len()..];
    }
    plain + rest
}
