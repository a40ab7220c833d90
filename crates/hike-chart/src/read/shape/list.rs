//! A table with a row for each leg or each milepost, and what is known of its columns.

use super::numbers::{Context, Habits, Numbers};
use super::{SAMPLE_ROWS, chosen_column, column_label, ends, header, legs, note_skipped, trail};
use crate::model::{Measure, Number};
use crate::read::reading::Notes;
use crate::read::table::{Content, Row, Source, Table, is_blank};
use crate::read::vocabulary::{Role, Span, Words, is_total};
use crate::read::{ReadError, ReadOptions, Reading};

pub(super) struct List<'t> {
    table: &'t Table,
    /// The rows above the header.
    titles: Vec<Row<'t>>,
    header: Option<Row<'t>>,
    /// The rows below it, totals aside.
    pub(super) rows: Vec<Row<'t>>,
    totals: Vec<Row<'t>>,
    pub(super) columns: Vec<Column>,
}

pub(super) struct Column {
    pub(super) index: usize,
    pub(super) header: String,
    pub(super) words: Words,
    pub(super) role: Role,
    /// How many of its first cells are numbers, and how many text.
    pub(super) numbers: usize,
    pub(super) texts: usize,
}

impl Column {
    pub(super) fn is_empty(&self) -> bool {
        self.numbers + self.texts == 0
    }

    pub(super) fn is_numeric(&self) -> bool {
        self.numbers > 0 && self.numbers >= self.texts
    }

    pub(super) fn is_text(&self) -> bool {
        self.texts > self.numbers
    }

    pub(super) fn span(&self) -> Span {
        match self.role {
            Role::Distance(span) | Role::Maybe(span) => span,
            _ => Span::Unsaid,
        }
    }

    /// Whether its header says that each distance is that between two rows.
    pub(super) fn holds_steps(&self) -> bool {
        matches!(self.span(), Span::Step | Span::ToNext)
    }

    /// What messages call it.
    pub(super) fn label(&self) -> String {
        column_label(&self.header, self.index)
    }
}

impl<'t> List<'t> {
    pub(super) fn find(all: &[Row<'t>]) -> Option<Self> {
        let heads = header::find(all)?;
        let (titles, header_rows) = (all[..heads.start].to_vec(), &all[heads.clone()]);
        let header = header_rows.first().copied();
        let repeats_header =
            |row: &Row| header_rows.iter().any(|header| header.filled().eq(row.filled()));
        let is_sum = |row: &Row| {
            let mut texts = row.filled().filter(|(_, cell)| Content::of(cell) == Content::Text);
            texts.next().is_some_and(|(_, cell)| is_total(cell))
        };
        let body = all[heads.end..].iter().filter(|row| !repeats_header(row));
        let (totals, rows): (Vec<Row>, Vec<Row>) = body.copied().partition(is_sum);

        let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
        let width = sample.iter().chain(header_rows).map(|row| row.width()).max()?;
        let column = |index| {
            let parts =
                header_rows.iter().map(|row| row.get(index)).filter(|part| !part.is_empty());
            let header = crate::text::tidy(&parts.collect::<Vec<_>>().join(" "));
            let words = Words::of(&header);
            // Headings and footnotes say nothing of a column.
            let values = sample.iter().filter(|row| !row.is_lone());
            let count = |content| {
                values.clone().filter(|row| Content::of(row.get(index)) == content).count()
            };
            Column {
                index,
                header,
                role: words.role(),
                words,
                numbers: count(Content::Number),
                texts: count(Content::Text),
            }
        };
        let columns = (0..width).map(column).collect();
        (!rows.is_empty()).then(|| Self {
            table: all[0].table,
            titles,
            header,
            rows,
            totals,
            columns,
        })
    }

    pub(super) fn has_header(&self) -> bool {
        self.header.is_some()
    }

    /// Whether a header says "distance" or the like over something that could be one.
    pub(super) fn names_a_distance(&self) -> bool {
        let mut distances = self
            .columns
            .iter()
            .filter(|column| matches!(column.role, Role::Distance(_)) && column.numbers > 0);
        // The columns of a matrix may be headed "Gate (km)" or "Mile Hut", but then they are many.
        distances.clone().count() * 2 <= self.columns.len().max(4) && distances.next().is_some()
    }

    pub(super) fn read(
        &self,
        options: &ReadOptions,
        mut notes: Notes,
    ) -> Result<Reading, ReadError> {
        let numeric: Vec<_> = self.columns.iter().filter(|column| column.is_numeric()).collect();
        let cells =
            self.rows.iter().flat_map(|row| numeric.iter().map(|column| row.get(column.index)));
        let mut titles = self.titles.clone();
        titles.extend(self.rows.iter().rev().take_while(|row| !row.has(Content::Number)));
        let context =
            Context { table: self.table, options, titles: &titles, habits: Habits::of(cells) };
        for &row in
            self.titles.iter().filter(|row| row.filled().count() > 1 && row.has(Content::Number))
        {
            note_skipped(row, "it stands above the table", &mut notes);
        }
        self.totals.iter().for_each(|&row| note_skipped(row, "it is a total", &mut notes));
        match ends::find(self, options) {
            Some(ends) => legs::read(self, ends, &context, notes),
            None => trail::read(self, &context, notes),
        }
    }

    pub(super) fn cells(&self, column: &Column) -> impl Iterator<Item = &'t str> {
        self.rows.iter().map(|row| row.get(column.index))
    }

    /// A column's first numbers, good enough to compare: a mark in doubt counts as thousands if
    /// that keeps them in order.
    pub(super) fn values(&self, column: &Column) -> Vec<f64> {
        let numbers = || self.cells(column).take(SAMPLE_ROWS).filter_map(Number::parse);
        let plain: Vec<f64> = numbers().map(Number::value).collect();
        let grouped: Vec<f64> = numbers().map(|number| number.in_thousands().value()).collect();
        if strays(&grouped) < strays(&plain) { grouped } else { plain }
    }

    /// Whether a column counts up or down, but for a slip in ten.
    pub(super) fn is_in_order(&self, column: &Column) -> bool {
        let values = self.values(column);
        strays(&values) <= values.len() / 10 && values.first() != values.last()
    }

    pub(super) fn is_whole(&self, column: &Column) -> bool {
        column.is_numeric() && self.values(column).iter().all(|value| value.fract() == 0.0)
    }

    /// The column that an option names, if it names one.
    pub(super) fn chosen(&self, name: &Option<String>) -> Result<Option<&Column>, ReadError> {
        let headers: Vec<&str> = self.columns.iter().map(|column| column.header.as_str()).collect();
        name.as_ref().map(|name| Ok(&self.columns[chosen_column(name, &headers)?])).transpose()
    }

    /// The error that no column holds `what`.
    pub(super) fn lacks(&self, what: &'static str) -> ReadError {
        let columns = self.columns.iter().take(30).map(Column::label).collect();
        if self.has_header() {
            ReadError::MissingColumn { what, columns }
        } else {
            ReadError::NoChart
        }
    }

    /// The first column of this role that has numbers.
    pub(super) fn numeric(&self, role: Role) -> Option<&Column> {
        self.columns.iter().find(|column| column.role == role && column.numbers > 0)
    }

    pub(super) fn distances<'a>(&self, column: &Column, context: &'a Context) -> Numbers<'a> {
        let (header, habits) = (column.words.measure(), Habits::of(self.cells(column)));
        let units = self.columns.get(column.index + 1).filter(|next| self.holds_units(next));
        let first_unit = units.and_then(|units| self.cells(units).find_map(Measure::named));
        Numbers::distances(context, header.or(first_unit), habits)
            .with_units_in(units.map(|units| units.index))
    }

    /// Whether a column follows one of numbers, and has nothing but `km`, `mi` and the like.
    pub(super) fn holds_units(&self, column: &Column) -> bool {
        let mut cells = self.cells(column).take(SAMPLE_ROWS);
        self.columns[..column.index].last().is_some_and(Column::is_numeric)
            && column.role == Role::Unknown
            && column.is_text()
            && cells.all(|cell| cell.is_empty() || Measure::named(cell).is_some())
    }

    /// The rows that hold values, without the headings among them and the footnotes below.
    pub(super) fn records(
        &self,
        distance: &Column,
        used: &[&Column],
        notes: &mut Notes,
    ) -> Result<Vec<Row<'t>>, ReadError> {
        let has_number = |row: &Row| row.get(distance.index).contains(char::is_numeric);
        let last = self
            .rows
            .iter()
            .rposition(|row| Content::of(row.get(distance.index)) == Content::Number)
            .unwrap_or(self.rows.len() - 1);
        let follows_gap = |at: usize| at > 0 && self.rows[at].line() > self.rows[at - 1].line() + 1;
        let footer = (last + 1..self.rows.len())
            .find(|&at| follows_gap(at) && !(follows_gap(last) && follows_gap(1)));
        let mut records = Vec::with_capacity(self.rows.len());
        for (at, &row) in self.rows.iter().enumerate() {
            // A lone name may be the trail's start or end, where distances lie between the rows.
            let is_lone = row.is_lone()
                && !row.has(Content::Number)
                && !(distance.holds_steps() && row.get(distance.index).is_empty());
            let is_comment = row.get(0).starts_with(['#', '/']) && !has_number(&row);
            let is_footer = footer.is_some_and(|footer| at >= footer) && !has_number(&row);
            if is_lone || is_comment || is_footer {
                if row.get(0) != "```" {
                    note_skipped(row, "it has no distance", notes);
                }
            } else {
                self.check_width(row, used)?;
                records.push(row);
            }
        }
        Ok(records)
    }

    /// A row with a cell too many may have been split inside a number or a name.
    fn check_width(&self, row: Row, used: &[&Column]) -> Result<(), ReadError> {
        let last = |row: Row| row.filled().next_back().map_or(0, |(column, _)| column);
        let model = self.header.unwrap_or(self.rows[0]);
        match self.table.source {
            Source::Delimited(b',')
                if self.header.is_some()
                    && row.width() > model.width()
                    && last(row) > last(model) =>
            {
                let is_whole =
                    |cell: &str| !cell.is_empty() && cell.bytes().all(|byte| byte.is_ascii_digit());
                let is_split = |&at: &usize| {
                    is_whole(row.get(at)) && Content::of(row.get(at + 1)) == Content::Number
                };
                let Some(at) = used.iter().map(|column| column.index).filter(is_split).min() else {
                    return Ok(());
                };
                let found = format!("{},{}", row.get(at), row.get(at + 1));
                Err(row.place(at).unexpected(&found, "the row has more cells than the header, so put a number with a comma in quotes"))
            }
            Source::Spaced(spaces)
                if row.width() != model.width()
                    && (spaces == 1 || used.iter().any(|column| column.index >= row.width())) =>
            {
                let expected = format!(
                    "line {} has {}, so put commas between the cells",
                    model.line(),
                    model.width()
                );
                Err(self
                    .table
                    .source
                    .line(row.line())
                    .malformed(format_args!("found {} cells; {expected}", row.width())))
            }
            _ => Ok(()),
        }
    }
}

/// How many steps go against the way that most go.
fn strays(values: &[f64]) -> usize {
    let count =
        |goes: fn(&f64, &f64) -> bool| values.array_windows().filter(|[a, b]| goes(a, b)).count();
    count(f64::lt).min(count(f64::gt))
}

/// Whether `row` is the last, and has no name in `names`: a sum without its label.
pub(super) fn is_bare_total(row: Row, rows: &[Row], names: &[usize]) -> bool {
    rows.len() > 2
        && rows[rows.len() - 1].line() == row.line()
        && names.iter().all(|&column| is_blank(row.get(column)))
}
