//! The facts about one column of a list, from its header and its first cells.

use std::collections::HashSet;

use crate::model::{Measure, Number};
use crate::read::ReadError;
use crate::tables::layout::{half, label};
use crate::tables::source::{Row, is_blank, is_number, letters};
use crate::tables::vocabulary::{Span, Topic, Words};
use crate::text::{fold, tidy};

/// What sort of text a column holds is judged by this many of its cells.
const SAMPLE_TEXTS: usize = 60;
/// A message lists at most this many columns.
const LISTED: usize = 30;

pub(super) struct Column<'t> {
    pub(super) index: usize,
    pub(super) half: Option<usize>,
    pub(super) header: String,
    pub(super) words: Words,
    pub(super) topic: Topic,
    pub(super) span: Span,
    /// Its first cells, and their values, good enough to compare: a mark in doubt counts as
    /// thousands if that keeps them in order.
    pub(super) cells: Vec<&'t str>,
    pub(super) values: Vec<Option<f64>>,
    /// How many of those are numbers, and how many text.
    pub(super) numbers: usize,
    pub(super) texts: usize,
}

impl<'t> Column<'t> {
    pub(super) fn new(index: usize, heads: &[Row], sample: &[Row<'t>]) -> Self {
        let header = tidy(&Vec::from_iter(heads.iter().map(|row| row.get(index))).join(" "));
        Self::of_cells(index, header, sample.iter().map(|row| row.get(index)).collect())
    }

    fn of_cells(index: usize, header: String, cells: Vec<&'t str>) -> Self {
        let parsed: Vec<_> = cells.iter().map(|cell| Number::parse(cell)).collect();
        let read = |how: fn(Number) -> f64| Vec::from_iter(parsed.iter().map(|n| n.map(how)));
        let (plain, grouped) = (read(Number::value), read(|number| number.in_thousands().value()));
        let values = if strays(&grouped) < strays(&plain) { grouped } else { plain };
        let numbers = values.iter().flatten().count();
        let texts = cells.iter().filter(|cell| !is_blank(cell)).count() - numbers;
        let words = Words::of(&header);
        let (topic, span) = (words.topic(), words.span());
        Self { index, half: None, header, words, topic, span, cells, values, numbers, texts }
    }

    /// The two sides of cells such as `+800 / -150`, if the header or the signs say up and down.
    pub(super) fn halves(&self) -> Option<[Self; 2]> {
        let is_signed = |cell: &str| cell.contains(['+', '↑']);
        let is_pair = |cell: &str| (0..2).all(|side| is_number(half(cell, Some(side))));
        let is_headed = matches!(self.topic, Topic::Change | Topic::Ascent);
        let side = |side| {
            let cells = self.cells.iter().map(|cell| half(cell, Some(side))).collect();
            Self { half: Some(side), ..Self::of_cells(self.index, self.header.clone(), cells) }
        };
        (self.is_mostly(is_pair) && (is_headed || self.is_mostly(is_signed)))
            .then(|| [0, 1].map(side))
    }

    pub(super) fn cell<'r>(&self, row: Row<'r>) -> &'r str {
        half(row.get(self.index), self.half)
    }

    /// Its value in any row, with a mark in doubt taken for a decimal one.
    pub(super) fn value(&self, row: Row) -> Option<f64> {
        Number::parse(self.cell(row)).map(Number::value)
    }

    pub(super) fn label(&self) -> String {
        label(&self.header, self.index)
    }

    /// What `--column` may call it.
    pub(super) fn flag(&self) -> String {
        let is_word = !self.header.is_empty() && self.header.chars().all(char::is_alphabetic);
        if is_word { self.header.clone() } else { (self.index + 1).to_string() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.numbers + self.texts == 0
    }

    pub(super) fn is_numeric(&self) -> bool {
        self.numbers > 0 && self.numbers >= self.texts
    }

    pub(super) fn is_text(&self) -> bool {
        self.texts > self.numbers
    }

    /// Whether it has a value in all rows but one, or a fifth of them.
    pub(super) fn is_full(&self) -> bool {
        self.cells.len() - self.numbers - self.texts <= (self.cells.len() / 5).max(1)
    }

    pub(super) fn known(&self) -> impl DoubleEndedIterator<Item = f64> + Clone {
        self.values.iter().flatten().copied()
    }

    /// The change from each known value to the next.
    pub(super) fn steps(&self) -> impl Iterator<Item = f64> {
        self.known().zip(self.known().skip(1)).map(|(a, b)| b - a)
    }

    pub(super) fn largest(&self) -> f64 {
        self.known().map(f64::abs).fold(0.0, f64::max)
    }

    pub(super) fn is_whole(&self) -> bool {
        self.is_numeric() && self.known().all(|value| value.fract() == 0.0)
    }

    /// How many steps go against the way that most go.
    pub(super) fn strays(&self) -> usize {
        strays(&self.values)
    }

    /// Whether it counts up or down, but for a slip in ten.
    pub(super) fn is_in_order(&self) -> bool {
        self.strays() <= self.numbers / 10 && self.known().next() != self.known().next_back()
    }

    /// Whether it goes 1, 2, 3, and so more likely numbers the rows than measures them.
    pub(super) fn is_counting(&self) -> bool {
        self.numbers > 2 && counts_up(self.known().map(Some))
    }

    /// Whether its header says that each distance is that between two rows.
    pub(super) fn holds_steps(&self) -> bool {
        matches!(self.span, Span::Step | Span::ToNext)
    }

    pub(super) fn holds_units(&self) -> bool {
        let is_unit = |cell: &&str| cell.is_empty() || Measure::named(cell).is_some();
        self.topic == Topic::Unknown && self.is_text() && self.cells.iter().all(is_unit)
    }

    /// Whether over two thirds of its cells are so.
    pub(super) fn is_mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        let cells = self.cells.iter().filter(|cell| !is_blank(cell)).take(SAMPLE_TEXTS);
        cells.clone().filter(|cell| test(cell)).count() * 3 > cells.count() * 2
    }

    pub(super) fn holds_kinds(&self) -> bool {
        self.topic != Topic::Name && self.is_text() && self.is_mostly(|c| Words::of(c).is_kind())
    }

    /// Whether its text could name places, which times, dates, units and kinds do not.
    pub(super) fn holds_names(&self) -> bool {
        let is_no_name = |cell: &str| {
            let words = Words::of(cell);
            !cell.contains(char::is_alphabetic) || words.is_calendar() || words.is_day()
        };
        self.is_text() && !self.is_mostly(is_no_name) && !self.holds_kinds() && !self.holds_units()
    }

    /// The different values in it.
    pub(super) fn variety(&self) -> usize {
        let cells = self.cells.iter().filter(|cell| !is_blank(cell));
        cells.map(|cell| fold(cell)).collect::<HashSet<_>>().len()
    }

    /// Whether it has another name in every row.
    pub(super) fn all_differ(&self) -> bool {
        self.is_text() && self.variety() == self.cells.len()
    }

    /// Whether it numbers or dates the rows as days or stages.
    pub(super) fn holds_days(&self) -> bool {
        let number = |cell: &&str| {
            cell.split(|c: char| !c.is_ascii_digit()).find_map(|part| part.parse::<u32>().ok())
        };
        let is_headed = self.words.is_day();
        let is_numbered = || {
            self.is_mostly(|cell| {
                number(&cell).is_some() && (is_headed || Words::of(cell).is_day())
            }) && {
                let numbers = Vec::from_iter(self.cells.iter().filter_map(number));
                numbers.array_windows().filter(|[a, b]| a > b).count() <= numbers.len() / 10
            }
        };
        is_numbered()
            || is_headed && self.is_text() && self.is_mostly(|c| Words::of(c).is_calendar())
    }
}

fn strays(values: &[Option<f64>]) -> usize {
    let steps = || values.iter().flatten().zip(values.iter().flatten().skip(1));
    steps().filter(|(a, b)| a < b).count().min(steps().filter(|(a, b)| a > b).count())
}

/// Whether `values` are 1, 2, 3 and so on, or start so from 0.
pub(super) fn counts_up(mut values: impl Iterator<Item = Option<f64>>) -> bool {
    let Some(first @ (0.0 | 1.0)) = values.next().flatten() else { return false };
    values.zip(1..).all(|(value, step)| value == Some(first + f64::from(step)))
}

pub(super) fn labels<'c>(columns: impl IntoIterator<Item = &'c Column<'c>>) -> Vec<String> {
    columns.into_iter().take(LISTED).map(Column::label).collect()
}

/// The column that the user names by its header, its number or its letter.
pub(super) fn named<'c>(columns: &'c [Column], name: &str) -> Result<&'c Column<'c>, ReadError> {
    let is_at = |at: usize| name == (at + 1).to_string() || name.eq_ignore_ascii_case(&letters(at));
    let by_header = columns.iter().find(|column| fold(&column.header) == fold(name));
    by_header.or_else(|| columns.iter().find(|column| is_at(column.index))).ok_or_else(|| {
        ReadError::NotFound { what: "column", name: name.to_owned(), choices: labels(columns) }
    })
}
