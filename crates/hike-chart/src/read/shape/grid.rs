//! Where a matrix lies in its table: which row and which column belong to each checkpoint.

use crate::model::Number;
use crate::read::table::{Content, Row, is_blank};

pub(super) struct Grid<'t> {
    /// The checkpoints, in order.
    pub(super) sites: Vec<Site<'t>>,
    /// The columns of distances from left to right, each with its index in `sites`.
    pub(super) columns: Vec<(usize, usize)>,
    /// Set for an upper triangle typed without its empty cells, so that each row has slid to the
    /// left: the number of columns past the diagonal at which its values belong.
    pub(super) slide: Option<usize>,
    pub(super) header: Option<Row<'t>>,
    /// Whether the columns were matched to the rows by their names.
    pub(super) by_name: bool,
    /// The rows above the matrix.
    pub(super) titles: Vec<Row<'t>>,
    /// The rows in or below it that are no checkpoint's.
    pub(super) skipped: Vec<Row<'t>>,
}

/// A checkpoint's row, if it has one, and the cell with its name, if there is one.
#[derive(Clone, Copy)]
pub(super) struct Site<'t> {
    pub(super) row: Option<Row<'t>>,
    pub(super) name: Option<(Row<'t>, usize)>,
}

impl Grid<'_> {
    /// The columns to read in the row of site `from`, each with the site that it leads to.
    pub(super) fn cells(&self, from: usize) -> impl Iterator<Item = (usize, usize)> {
        let passed = self
            .slide
            .map_or(0, |slide| self.columns.partition_point(|&(_, to)| to < from + slide));
        self.columns
            .iter()
            .zip(&self.columns[passed..])
            .map(|(&(column, _), &(_, to))| (column, to))
    }

    /// Whether a column holds something other than distances.
    pub(super) fn is_aside(&self, column: usize) -> bool {
        self.columns.binary_search_by_key(&column, |&(at, _)| at).is_err()
    }

    /// The cell in which a site meets itself; empty if there is none.
    pub(super) fn diagonal(&self, site: usize) -> &str {
        let column = self.cells(site).find(|&(_, to)| to == site);
        self.sites[site].row.zip(column).map_or("", |(row, (column, _))| row.get(column))
    }

    /// Sets `slide` if the rows start in one column and each is one shorter than the last.
    pub(super) fn find_slide(&mut self) {
        if self.sites.len() < 3 || !self.columns.is_sorted_by_key(|&(_, to)| to) {
            return;
        }
        let fits = |slide: usize| {
            let mut rows =
                self.sites.iter().enumerate().filter_map(|(from, site)| Some((from, site.row?)));
            rows.all(|(from, row)| {
                let count = self.columns.iter().filter(|&&(_, to)| to >= from + slide).count();
                let mut cells = self.columns.iter().map(|&(column, _)| row.get(column)).enumerate();
                cells.all(|(at, cell)| match at {
                    0 if slide == 0 => is_mark(cell) || is_zero(cell),
                    _ => cell.is_empty() == (at >= count),
                })
            })
        };
        self.slide = [0, 1].into_iter().find(|&slide| fits(slide));
    }
}

pub(super) fn is_zero(cell: &str) -> bool {
    Number::parse(cell).is_some_and(|number| number.value() == 0.0)
}

/// Whether a cell is blank, or a mark such as `X`, `*` or `\`.
pub(super) fn is_mark(cell: &str) -> bool {
    is_blank(cell) || cell.chars().all(|c| "xX×*\\/.·•_■█#".contains(c))
}

/// What a cell of a matrix holds.
pub(super) fn content(cell: &str) -> Content {
    if is_mark(cell) { Content::Blank } else { Content::of(cell) }
}

/// How many of `cells` are numbers, and how many text.
pub(super) fn tally<'c>(cells: impl Iterator<Item = &'c str>) -> (usize, usize) {
    cells.map(content).fold((0, 0), |(numbers, texts), content| match content {
        Content::Number => (numbers + 1, texts),
        Content::Text => (numbers, texts + 1),
        Content::Blank => (numbers, texts),
    })
}
