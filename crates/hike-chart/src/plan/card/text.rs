//! The card as plain text.

use std::fmt::{self, Formatter};

use super::table::{Row, rows};
use super::{Card, legs_of};
use crate::text::{padding, terminal, width};
use crate::{Kind, Walk};

const PAGE: usize = 80;
const GAP: usize = 2;
const OVERNIGHT: &str = "*";
const WARNING: &str = "!";

pub(super) fn write(card: &Card, out: &mut Formatter) -> fmt::Result {
    [card.title()].iter().chain(&card.summary()).try_for_each(|line| paragraph(out, "", line))?;
    let layout = Layout::of(card);
    for (walk, heading) in card.days() {
        writeln!(out)?;
        heading.iter().flatten().try_for_each(|line| paragraph(out, "", line))?;
        layout.table(card, walk, out)?;
    }
    let overnight = legs_of(card.walks).any(|leg| leg.kind == Some(Kind::Overnight));
    let warnings = card.warnings();
    if overnight || !warnings.is_empty() {
        writeln!(out)?;
    }
    if overnight {
        writeln!(out, "{OVERNIGHT} overnight place")?;
    }
    warnings.iter().try_for_each(|warning| paragraph(out, &format!("{WARNING} "), warning))
}

fn paragraph(out: &mut Formatter, bullet: &str, text: &str) -> fmt::Result {
    let indent = " ".repeat(bullet.len());
    let options = textwrap::Options::new(PAGE).initial_indent(bullet).subsequent_indent(&indent);
    writeln!(out, "{}", textwrap::fill(&terminal(text), options))
}

/// The widths of the columns, which are the same on all days.
struct Layout {
    /// `None` where two columns of names do not fit. Each leg then starts where the row above ends.
    from: Option<usize>,
    to: usize,
    figures: Vec<usize>,
}

impl Layout {
    fn of(card: &Card) -> Self {
        let (mut from, mut to) = ("From".len(), "To".len());
        let mut figures: Vec<usize> = card.headings().iter().map(String::len).collect();
        for row in card.walks.iter().flat_map(rows) {
            from = from.max(width(&terminal(row.from)));
            to = to.max(width(&terminal(&marked_end(&row))));
            for (widest, figure) in figures.iter_mut().zip(card.figures(&row)) {
                *widest = figure.len().max(*widest);
            }
        }
        let room = PAGE.saturating_sub(figures.iter().map(|widest| GAP + widest).sum());
        if from + GAP + to <= room {
            Self { from: Some(from), to, figures }
        } else {
            Self { from: None, to: from.max(to).min(room).max("Checkpoint".len()), figures }
        }
    }

    fn table(&self, card: &Card, walk: &Walk, out: &mut Formatter) -> fmt::Result {
        if self.from.is_some() {
            self.row(out, "From", "To", &card.headings())?;
        } else {
            self.row(out, "", "Checkpoint", &card.headings())?;
            self.row(out, "", walk.name(walk.from()), &[])?;
        }
        rows(walk)
            .try_for_each(|row| self.row(out, row.from, &marked_end(&row), &card.figures(&row)))
    }

    fn row(&self, out: &mut Formatter, from: &str, to: &str, figures: &[String]) -> fmt::Result {
        let (from, to) = (terminal(from), terminal(to));
        let options = textwrap::Options::new(self.to).subsequent_indent("  ");
        let to = if width(&to) <= self.to { vec![to] } else { textwrap::wrap(&to, options) };
        let mut line = match self.from {
            Some(columns) => format!("{from}{}", padding(&from, columns + GAP)),
            None => String::new(),
        };
        line.extend([&to[0], padding(&to[0], self.to).as_str()]);
        for (figure, columns) in figures.iter().zip(&self.figures) {
            line.extend([&padding(figure, GAP + columns), figure].map(String::as_str));
        }
        writeln!(out, "{}", line.trim_end())?;
        to[1..].iter().try_for_each(|rest| writeln!(out, "{rest}"))
    }
}

fn marked_end(row: &Row) -> String {
    let overnight = (row.leg.kind == Some(Kind::Overnight)).then_some(OVERNIGHT);
    let marks = [Some(row.to), overnight, row.other_way.map(|_| WARNING)];
    marks.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
