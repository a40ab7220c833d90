//! The columns of a list that hold elevations, ascents and descents.

use super::list::{Column, List};
use super::numbers::{Context, Habits, Numbers};
use crate::Climb;
use crate::read::ReadError;
use crate::read::reading::Notes;
use crate::read::table::Row;
use crate::read::vocabulary::{Role, Span};

/// A column of heights.
pub(super) struct Heights<'a> {
    pub(super) column: &'a Column,
    numbers: Numbers<'a>,
}

impl<'a> Heights<'a> {
    fn new(list: &List, column: &'a Column, context: &'a Context) -> Self {
        let habits = Habits::of(list.cells(column));
        Self { column, numbers: Numbers::heights(context, column.words.measure(), habits) }
    }

    /// A trail's elevations: the column so headed, else one headed only `m` or `ft`, else, without
    /// a header, the next after the distances.
    pub(super) fn elevations(
        list: &'a List,
        distance: &Column,
        context: &'a Context,
    ) -> Option<Self> {
        let by_place = list.columns.iter().find(|column| {
            let fits = if list.has_header() {
                column.role == Role::Length && column.words.is_unit()
            } else {
                column.index > distance.index
            };
            fits && column.is_numeric() && column.index != distance.index
        });
        Some(Self::new(list, list.numeric(Role::Elevation).or(by_place)?, context))
    }

    pub(super) fn get(
        heights: &Option<Self>,
        row: Row,
        notes: &mut Notes,
    ) -> Result<Option<f64>, ReadError> {
        heights
            .as_ref()
            .map_or(Ok(None), |heights| heights.numbers.height(row, heights.column.index, notes))
    }

    /// For a summary: `; ascent from "Gain", in ft`.
    pub(super) fn describe(heights: &Option<Self>, what: &str) -> String {
        let Some(Self { column, numbers }) = heights else { return String::new() };
        format!("; {what} from {}, {}", column.label(), numbers.describe())
    }
}

/// The columns of ascent and descent, either of which may be missing.
pub(super) struct Climbs<'a> {
    ascent: Option<Heights<'a>>,
    descent: Option<Heights<'a>>,
}

impl<'a> Climbs<'a> {
    /// The columns so headed; or, without a header, the two of numbers that come `after` a column.
    pub(super) fn find(list: &'a List, after: Option<&Column>, context: &'a Context) -> Self {
        let spans = [Span::Step, Span::Unsaid, Span::ToNext, Span::FromStart];
        let headed =
            |role: fn(Span) -> Role| spans.into_iter().find_map(|span| list.numeric(role(span)));
        let next = |step: usize| {
            let column = list.columns.get(after?.index + step)?;
            (!list.has_header() && column.numbers > 0 && column.texts == 0).then_some(column)
        };
        let ascent =
            headed(Role::Ascent).or_else(|| list.numeric(Role::Change)).or_else(|| next(1));
        let descent = headed(Role::Descent).or_else(|| next(1).and(next(2)));
        let [ascent, descent] =
            [ascent, descent].map(|column| Some(Heights::new(list, column?, context)));
        Self { ascent, descent }
    }

    /// A row's climb. A descent may be written with a minus, also in a lone column of ascents.
    pub(super) fn get(&self, row: Row, notes: &mut Notes) -> Result<Option<Climb>, ReadError> {
        let ascent = Heights::get(&self.ascent, row, notes)?;
        Ok(match (ascent, Heights::get(&self.descent, row, notes)?, &self.ascent) {
            (None, None, _) => None,
            (Some(change), None, _) => Some(Climb::between(0.0, change)),
            (Some(..0.0), _, Some(up)) => {
                return Err(row.unexpected(up.column.index, "an ascent cannot be negative"));
            }
            (ascent, descent, _) => Some(Climb {
                ascent: ascent.unwrap_or(0.0),
                descent: descent.map_or(0.0, f64::abs),
            }),
        })
    }

    /// The climb of each leg between `rows`, from the `slopes` between their elevations and the
    /// columns, which may stand beside a leg's start or its end, or add up from the first row.
    pub(super) fn along(
        &self,
        rows: &[Option<Row>],
        slopes: impl Iterator<Item = Option<Climb>>,
        notes: &mut Notes,
    ) -> Result<Vec<Option<Climb>>, ReadError> {
        let given = rows.iter().map(|row| row.map_or(Ok(None), |row| self.get(row, notes)));
        let mut given = given.collect::<Result<Vec<_>, _>>()?;
        let has_span = |span| {
            self.columns()
                .any(|column| [Role::Ascent(span), Role::Descent(span)].contains(&column.role))
        };
        let is_nothing =
            |climb: &Option<Climb>| climb.is_none_or(|climb| climb == Climb::default());
        if has_span(Span::FromStart)
            && given.iter().flatten().is_sorted_by_key(|climb| climb.ascent)
        {
            let mut before = given[0].unwrap_or_default();
            for total in given.iter_mut().flatten() {
                let (ascent, descent) =
                    (total.ascent - before.ascent, total.descent - before.descent);
                before = std::mem::replace(total, Climb { ascent, descent: descent.max(0.0) });
            }
        } else if has_span(Span::ToNext)
            || !is_nothing(&given[0]) && is_nothing(&given[rows.len() - 1])
        {
            given.rotate_right(1);
        }
        let climbs = given.into_iter().skip(1).zip(slopes).map(|climbs| match climbs {
            // With only the ascent given, the descent is what the elevations leave over.
            (Some(Climb { ascent, .. }), Some(slope)) if self.descent.is_none() => {
                Some(Climb { ascent, descent: (ascent - slope.ascent + slope.descent).max(0.0) })
            }
            (given, slope) => given.or(slope),
        });
        Ok(climbs.collect())
    }

    pub(super) fn columns(&self) -> impl Iterator<Item = &Column> {
        [&self.ascent, &self.descent].into_iter().flatten().map(|heights| heights.column)
    }

    pub(super) fn describe(&self) -> String {
        Heights::describe(&self.ascent, "ascent") + &Heights::describe(&self.descent, "descent")
    }
}
