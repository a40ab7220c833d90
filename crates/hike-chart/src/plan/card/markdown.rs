//! The card as Markdown.

use std::fmt::{self, Formatter};

use super::Card;
use super::table::rows;
use crate::text::markdown;

pub(super) fn write(card: &Card, out: &mut Formatter) -> fmt::Result {
    writeln!(out, "# {}\n\n{}", markdown(&card.title()), card.summary().join("\n"))?;
    let headings = card.headings();
    for (walk, heading) in card.days() {
        if let Some([title, totals]) = heading {
            writeln!(out, "\n## {}\n\n{totals}", markdown(&title))?;
        }
        writeln!(out, "\n| From | To | {} | Notes |", headings.join(" | "))?;
        writeln!(out, "| --- | --- |{} --- |", " ---: |".repeat(headings.len()))?;
        for row in rows(walk) {
            let (from, to) = (markdown(row.from), markdown(row.to));
            let figures = card.figures(&row).join(" | ");
            writeln!(out, "| {from} | {to} | {figures} | {} |", row.remarks())?;
        }
    }
    card.warnings().iter().try_for_each(|warning| writeln!(out, "\n{}", markdown(warning)))
}
