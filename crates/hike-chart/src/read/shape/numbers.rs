//! The distances or heights in some cells, with what the file says of their unit and decimal mark.

use std::cell::OnceCell;

use crate::model::{Measure, Number, Punctuation};
use crate::read::error::quoted;
use crate::read::reading::Notes;
use crate::read::table::{Row, Source, Table, is_blank};
use crate::read::vocabulary::Words;
use crate::read::{ReadError, ReadOptions};
use crate::{DecimalMark, Distance, DistanceError, MAX_DISTANCE, MAX_HEIGHT, Unit};

/// A file's habits are judged by so many cells.
const SURVEYED: usize = 50_000;

/// What some cells show of their writer's habits.
#[derive(Clone, Default)]
pub(super) struct Habits {
    marks: Vec<DecimalMark>,
    measures: Vec<Measure>,
    has_bare_numbers: bool,
}

impl Habits {
    pub(super) fn of<'c>(cells: impl Iterator<Item = &'c str>) -> Self {
        let mut habits = Self::default();
        for number in cells.filter_map(Number::parse).take(SURVEYED) {
            if let Punctuation::Shows(mark) = number.punctuation {
                add_new(&mut habits.marks, mark);
            }
            match number.measure {
                Some(measure) => add_new(&mut habits.measures, measure),
                None => habits.has_bare_numbers |= number.value() != 0.0,
            }
        }
        habits
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

/// What a whole table says about each of its numbers.
pub(super) struct Context<'a> {
    pub(super) table: &'a Table,
    pub(super) options: &'a ReadOptions,
    /// The rows around the table.
    pub(super) titles: &'a [Row<'a>],
    /// The habits in all its columns of numbers.
    pub(super) habits: Habits,
}

impl Context<'_> {
    /// The one unit that the titles give for distances.
    fn stated_measure(&self) -> Option<Measure> {
        let join =
            |row: &Row| row.filled().map(|(_, cell)| cell).take(50).collect::<Vec<_>>().join(" ");
        let titles = self.titles.iter().take(200).map(join);
        let mut measures = Vec::new();
        for title in titles.chain(self.table.caption.lines().take(200).map(String::from)) {
            Words::of(&title).stated_measures().for_each(|measure| add_new(&mut measures, measure));
        }
        // "In kilometres, with the climb of each leg (m)".
        if measures.len() > 1 {
            measures.retain(|&measure| is_long(measure));
        }
        measures.first().copied().filter(|_| measures.len() == 1)
    }
}

fn is_long(measure: Measure) -> bool {
    matches!(measure, Measure::Kilometres | Measure::Miles)
}

/// Reads the numbers of one column, or of a matrix.
pub(super) struct Numbers<'a> {
    context: &'a Context<'a>,
    own: Habits,
    /// The unit of a number that has none of its own, and whether the file says so.
    bare: Measure,
    is_stated: bool,
    /// A column that gives each row's unit.
    units: Option<usize>,
    /// The file's decimal mark, and the micrometres in the last digit of a number with so many
    /// decimals; 0 where that is in doubt or no whole number.
    mark: u8,
    last_digit: [u64; 10],
    /// The first doubtful number that was taken for thousands.
    in_thousands: OnceCell<String>,
}

impl<'a> Numbers<'a> {
    /// For distances under a header that may name their unit.
    pub(super) fn distances(context: &'a Context, header: Option<Measure>, own: Habits) -> Self {
        let in_cells = own.measures.iter().copied().find(|&measure| is_long(measure));
        // "4.5, 800 m, 3.2" is in kilometres, but "0, 800 m, 950 m" is in metres.
        let in_cells = in_cells.or(own.measures.first().copied().filter(|_| !own.has_bare_numbers));
        let stated = header.or_else(|| context.stated_measure()).or(in_cells);
        let assumed =
            context.options.unit.or(own.measures.first().map(|measure| measure.shown_in()));
        let bare = stated.unwrap_or(assumed.unwrap_or_default().into());
        Self::new(context, own, bare, stated.is_some())
    }

    /// For heights, which are in metres unless their header or their cells say feet.
    pub(super) fn heights(context: &'a Context, header: Option<Measure>, own: Habits) -> Self {
        let stated = header.or(own.measures.first().copied()).filter(|&measure| !is_long(measure));
        Self::new(context, own, stated.unwrap_or(Measure::Metres), stated.is_some())
    }

    fn new(context: &'a Context, own: Habits, bare: Measure, is_stated: bool) -> Self {
        let shown = own.marks.first().copied().filter(|_| own.marks.len() == 1);
        let decimal = context.options.decimal_mark.or(shown);
        let last_digit = std::array::from_fn(|decimals| {
            let scale = 10u64.pow(decimals as u32);
            let is_sure =
                bare.micrometres().is_multiple_of(scale) && (decimals != 3 || decimal.is_some());
            if is_sure { bare.micrometres() / scale } else { 0 }
        });
        let mark = if decimal == Some(DecimalMark::Comma) { b',' } else { b'.' };
        Self {
            context,
            own,
            bare,
            is_stated,
            units: None,
            mark,
            last_digit,
            in_thousands: OnceCell::new(),
        }
    }

    pub(super) fn with_units_in(self, units: Option<usize>) -> Self {
        Self { units, ..self }
    }

    pub(super) fn unit(&self) -> Unit {
        self.bare.shown_in()
    }

    /// The unit, for a summary.
    pub(super) fn describe(&self) -> String {
        let symbol = self.bare.symbol();
        if self.is_stated { format!("in {symbol}") } else { format!("taken to be in {symbol}") }
    }

    /// Notes how a doubtful number was settled, if that was not the plain way.
    pub(super) fn note_doubts(&self, notes: &mut Notes) {
        if let Some(note) = self.in_thousands.get() {
            notes.add(note.clone());
        }
    }

    /// A short cut to [`distance`](Self::distance) for a few digits and a decimal mark, which is
    /// nearly every cell of a large matrix. It gives `None` for anything else.
    #[inline]
    pub(super) fn plain_distance(&self, cell: &str) -> Option<Distance> {
        if !(1..=self.last_digit.len()).contains(&cell.len()) {
            return None;
        }
        let (mut digits, mut decimals) = (0u64, 0);
        for (at, byte) in cell.bytes().enumerate() {
            if byte.is_ascii_digit() {
                digits = digits * 10 + u64::from(byte - b'0');
            } else if byte == self.mark && decimals == 0 && at + 1 < cell.len() {
                decimals = cell.len() - 1 - at;
            } else {
                return None;
            }
        }
        let distance = Distance::from_micrometres(digits * self.last_digit[decimals]);
        (self.last_digit[decimals] > 0 && distance <= MAX_DISTANCE).then_some(distance)
    }

    /// The distance in a cell; `None` if it is blank.
    pub(super) fn distance(&self, row: Row, column: usize) -> Result<Option<Distance>, ReadError> {
        let cell = row.get(column);
        let fail = |reason| ReadError::Distance { place: row.place(column), reason };
        let Some(mut number) = Number::parse(cell) else {
            return if is_blank(cell) {
                Ok(None)
            } else {
                Err(fail(DistanceError::Unreadable(cell.into())))
            };
        };
        number.measure = number.measure.or_else(|| Measure::named(row.get(self.units?)));
        if let Punctuation::Doubtful(mark) = number.punctuation {
            number = self.settle(number, mark, row, column)?;
        }
        if number.measure == Some(Measure::Metres)
            && self.bare == Measure::Miles
            && number.value() < 50.0
        {
            return Err(
                row.unexpected(column, "among miles, write mi for miles or km for a metric length")
            );
        }
        Distance::written(number, self.bare, cell).map(Some).map_err(fail)
    }

    /// The metres in a cell; `None` if it is blank or, with a note, unreadable.
    pub(super) fn height(
        &self,
        row: Row,
        column: usize,
        notes: &mut Notes,
    ) -> Result<Option<f64>, ReadError> {
        let cell = row.get(column);
        let Some(mut number) = Number::parse(cell) else {
            if !is_blank(cell) {
                notes.add_one_of("unreadable heights", || {
                    format!("{}: {} is no height, and is left out", row.place(column), quoted(cell))
                });
            }
            return Ok(None);
        };
        if let Punctuation::Doubtful(mark) = number.punctuation {
            number = self.settle(number, mark, row, column)?;
        }
        let metres = number.value() * number.measure.unwrap_or(self.bare).metres();
        if metres.abs() <= MAX_HEIGHT {
            Ok(Some(metres))
        } else {
            Err(row.unexpected(column, format_args!("a height is at most {MAX_HEIGHT} m")))
        }
    }

    /// Whether `1,234` or `1.234` has decimals or thousands.
    fn settle(
        &self,
        number: Number,
        mark: DecimalMark,
        row: Row,
        column: usize,
    ) -> Result<Number, ReadError> {
        let source = &self.context.table.source;
        let is_point = mark == DecimalMark::Point;
        let is_short = !is_long(number.measure.unwrap_or(self.bare));
        let is_decimal = match (
            self.context.options.decimal_mark,
            &self.own.marks[..],
            &self.context.habits.marks[..],
        ) {
            (Some(decimal), ..) | (_, &[decimal], _) => Some(decimal == mark),
            // Where commas part the cells, a point is a decimal point.
            _ if is_point && *source == Source::Delimited(b',') => Some(true),
            (_, [_, _], _) => None,
            // Nobody measures a trail to the millimetre.
            _ if is_short => Some(false),
            (_, _, &[decimal]) => Some(decimal == mark),
            (_, _, []) if is_point && *source != Source::Delimited(b';') => Some(true),
            _ => None,
        };
        let cell = row.get(column);
        let reason = || DistanceError::Doubtful(cell.into());
        if is_decimal
            .ok_or_else(|| ReadError::Distance { place: row.place(column), reason: reason() })?
        {
            return Ok(number);
        }
        let number = number.in_thousands();
        let note = || {
            format!(
                "{}: {cell:?} is read as {}, and so are its like",
                row.place(column),
                number.value()
            )
        };
        self.in_thousands.get_or_init(note);
        Ok(number)
    }
}
