//! A table with a row for each leg or each milepost.

use super::column::Column;
use super::header::{self, SAMPLE_ROWS};
use crate::read::ReadOptions;
use crate::tables::source::Row;
use crate::tables::vocabulary::{Span, Topic, is_total_row};

/// The sample of a very wide table has fewer rows, and about this many cells.
const SAMPLE_CELLS: usize = 100_000;

pub(super) struct List<'t> {
    /// The rows above the header.
    pub(super) titles: Vec<Row<'t>>,
    pub(super) header: Option<Row<'t>>,
    /// The rows below it, totals aside.
    pub(super) rows: Vec<Row<'t>>,
    pub(super) totals: Vec<Row<'t>>,
    pub(super) columns: Vec<Column<'t>>,
    /// The ascents and the descents, where one column has both.
    pub(super) halves: Option<[Column<'t>; 2]>,
}

impl<'t> List<'t> {
    pub(super) fn find(all: &[Row<'t>], options: &ReadOptions) -> Option<Self> {
        let span = header::find(all, options)?;
        let (titles, heads) = (all[..span.start].to_vec(), &all[span.clone()]);
        let is_head = |row: &Row| heads.iter().any(|head| head.filled().eq(row.filled()));
        let body = all[span.end..].iter().filter(|row| !is_head(row));
        let (totals, rows): (Vec<Row>, Vec<Row>) = body.partition(|row| is_total_row(**row));

        // Headings and footnotes say nothing of a column.
        let sample = rows.iter().filter(|row| !row.is_lone()).take(SAMPLE_ROWS);
        let mut sample: Vec<Row> = sample.copied().collect();
        let width = sample.iter().chain(heads).map(|row| row.width()).max()?;
        sample.truncate(SAMPLE_CELLS / width);
        let columns = Vec::from_iter((0..width).map(|index| Column::new(index, heads, &sample)));
        let halves = columns.iter().find_map(Column::halves);
        let header = heads.first().copied();
        (!sample.is_empty()).then_some(Self { titles, header, rows, totals, columns, halves })
    }

    /// Whether a header says "distance" or the like over something that could be one.
    pub(super) fn names_a_distance(&self) -> bool {
        let headed = self.columns.iter().filter(|c| c.topic == Topic::Distance && c.numbers > 0);
        // The columns of a matrix may be headed "Gate (km)" or "Mile Hut", but then they are many.
        let limit =
            if self.rows.len() > self.columns.len() { usize::MAX } else { self.columns.len() };
        (1..=limit.max(4) / 2).contains(&headed.count()) || self.has_unlike_distances()
    }

    /// Whether one column is headed as legs and another as their total.
    fn has_unlike_distances(&self) -> bool {
        let has = |span| self.columns.iter().any(|c| c.topic == Topic::Distance && c.span == span);
        has(Span::FromStart) && (has(Span::Step) || has(Span::Unsaid))
    }

    /// The column after `column`, if that has nothing but `km`, `mi` and the like.
    pub(super) fn units_of(&self, column: &Column) -> Option<&Column<'t>> {
        self.columns.get(column.index + 1).filter(|next| column.is_numeric() && next.holds_units())
    }
}
