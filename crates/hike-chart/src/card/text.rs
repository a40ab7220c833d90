//! The card as plain text.

use std::fmt::{self, Formatter};

use super::table::{Column, Line};
use super::{Card, legs_of};
use crate::Kind;
use crate::text::{padding, terminal, width};

const PAGE: usize = 80;
const GAP: usize = 2;
/// Details leave the table before a name is wrapped to fewer columns than this.
const NAME_ROOM: usize = 24;
const OVERNIGHT: &str = "*";
const WARNING: &str = "!";

pub(super) fn write(card: &Card, out: &mut Formatter) -> fmt::Result {
    [card.title()].iter().chain(&card.summary()).try_for_each(|line| paragraph(out, "", line))?;
    if card.walks.len() > 1 {
        let columns = card.overview_columns();
        let layout = Layout::of(card, &columns, card.overview(&columns));
        writeln!(out)?;
        layout.table(card, card.overview(&columns), out)?;
    }
    let columns = card.leg_columns();
    let lines = card.walks.iter().flat_map(|walk| card.legs(walk, &columns));
    let layout = Layout::of(card, &columns, lines);
    for (walk, heading) in card.days() {
        writeln!(out)?;
        if let Some(heading) = heading {
            [&heading.title]
                .into_iter()
                .chain(&heading.lines)
                .try_for_each(|line| paragraph(out, "", line))?;
        }
        layout.table(card, card.legs(walk, &columns), out)?;
    }
    let overnight = legs_of(card.walks).any(|leg| leg.kind() == Some(Kind::Overnight));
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

/// The widths of a table's columns, which are the same on all days.
struct Layout<'c> {
    /// With its gap; 0 but in the overview.
    day: usize,
    /// `None` where two columns of names do not fit. Each leg then starts where the row above ends.
    from: Option<usize>,
    to: usize,
    columns: &'c [Column],
    /// Of the columns that fit. The rest are put into words under their row.
    figures: Vec<usize>,
}

impl<'c> Layout<'c> {
    fn of<'a>(card: &Card, columns: &'c [Column], lines: impl Iterator<Item = Line<'a>>) -> Self {
        let (mut day, mut from, mut to) = (0, "From".len(), "To".len());
        let mut figures =
            Vec::from_iter(columns.iter().map(|&column| width(&card.heading(column))));
        for line in lines {
            day = line.day.as_ref().map_or(0, |text| day.max(text.len().max("Day".len()) + GAP));
            from = from.max(width(&terminal(line.from)));
            to = to.max(width(&terminal(&marked_end(&line))));
            for (widest, figure) in figures.iter_mut().zip(&line.figures) {
                *widest = width(figure).max(*widest);
            }
        }
        let room = |figures: &[usize]| {
            PAGE.saturating_sub(day + figures.iter().map(|widest| GAP + widest).sum::<usize>())
        };
        while room(&figures) < from.max(to).clamp("Checkpoint".len(), NAME_ROOM)
            && columns[figures.len() - 1].is_detail()
        {
            figures.pop();
        }
        if from + GAP + to <= room(&figures) {
            Self { day, from: Some(from), to, columns, figures }
        } else {
            let to = from.max(to).min(room(&figures)).max("Checkpoint".len());
            Self { day, from: None, to, columns, figures }
        }
    }

    fn table<'a>(
        &self,
        card: &Card,
        lines: impl Iterator<Item = Line<'a>>,
        out: &mut Formatter,
    ) -> fmt::Result {
        for (at, line) in lines.enumerate() {
            if at == 0 {
                let headings =
                    Vec::from_iter(self.columns.iter().map(|&column| card.heading(column)));
                let day = line.day.as_ref().map_or("", |_| "Day");
                let is_alone = self.from.is_none() && line.day.is_none();
                self.row(
                    out,
                    [day, "From", if is_alone { "Checkpoint" } else { "To" }],
                    &headings,
                )?;
                if is_alone {
                    self.row(out, ["", "", line.from], &[])?;
                }
            }
            let day = line.day.as_deref().unwrap_or_default();
            self.row(out, [day, line.from, &marked_end(&line)], &line.figures)?;

            let left_out = self.columns.iter().zip(&line.figures).skip(self.figures.len());
            let left_out = left_out.filter_map(|(&column, figure)| card.in_words(column, figure));
            // A leg's alert is spelt out under the card.
            let said = [line.alert.filter(|_| line.day.is_some()), line.note].into_iter().flatten();
            let details: Vec<_> = left_out.chain(said.map(str::to_owned)).collect();
            if !details.is_empty() {
                let indent = self.day + self.from.map_or(0, |from| from + GAP) + GAP;
                paragraph(out, &" ".repeat(indent.min(PAGE / 2)), &details.join("; "))?;
            }
        }
        Ok(())
    }

    fn row(
        &self,
        out: &mut Formatter,
        [day, from, to]: [&str; 3],
        figures: &[String],
    ) -> fmt::Result {
        let (from, to) = (terminal(from), terminal(to));
        let options = textwrap::Options::new(self.to).subsequent_indent("  ");
        let to = if width(&to) <= self.to { vec![to.into()] } else { textwrap::wrap(&to, options) };
        let mut line = format!("{day}{}", padding(day, self.day));
        if let Some(columns) = self.from {
            line.extend([&from, padding(&from, columns + GAP).as_str()]);
        }
        line.extend([&to[0], padding(&to[0], self.to).as_str()]);
        for (figure, columns) in figures.iter().zip(&self.figures) {
            line.extend([&padding(figure, GAP + columns), figure].map(String::as_str));
        }
        writeln!(out, "{}", line.trim_end())?;
        to[1..].iter().try_for_each(|rest| writeln!(out, "{}{rest}", padding("", self.day)))
    }
}

fn marked_end(line: &Line) -> String {
    let overnight = (line.kind == Some(Kind::Overnight)).then_some(OVERNIGHT);
    let marks = [Some(line.to), overnight, line.alert.map(|_| WARNING)];
    marks.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
