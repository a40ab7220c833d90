//! The unit and the decimal mark of each column of numbers.

use super::column::Column;
use super::draft::Draft;
use crate::model::{Measure, Number, Punctuation};
use crate::tables::layout::{Field, Format, NumberFormat, Role};
use crate::tables::source::{Content, Row, Source};
use crate::tables::vocabulary::{Topic, Words};
use crate::{DecimalMark, Unit};

/// A column's numbers are judged by this many of them.
const SURVEYED: usize = 50_000;
/// Titles are read up to this many lines and cells.
const TITLES: usize = 200;
/// A leg of this many kilometres or miles is more likely one of metres or feet.
const TOO_LONG: f64 = 1000.0;
/// Where no header says that the numbers are distances at all, they may be minutes from here on.
const TOO_LONG_UNHEADED: f64 = 200.0;
/// No summit reaches this many thousands of metres or feet.
const TOO_HIGH: f64 = 30.0;

/// What some cells show of how their numbers are written.
#[derive(Default)]
struct Survey<'t> {
    marks: Vec<DecimalMark>,
    measures: Vec<Measure>,
    /// The largest number without a unit.
    largest_bare: f64,
    /// The largest number such as `1,234`, read as a decimal, with its mark and its text.
    doubtful: Option<(f64, DecimalMark, &'t str)>,
}

impl<'t> Survey<'t> {
    fn of(cells: impl Iterator<Item = &'t str>) -> Self {
        let mut survey = Self::default();
        for (number, cell) in cells.filter_map(|c| Some((Number::parse(c)?, c))).take(SURVEYED) {
            let size = number.value().abs();
            match number.punctuation {
                Punctuation::Shows(mark) => add_new(&mut survey.marks, mark),
                Punctuation::Doubtful(mark) if survey.doubtful.is_none_or(|it| it.0 < size) => {
                    survey.doubtful = Some((size, mark, cell));
                }
                _ => {}
            }
            match number.measure {
                Some(measure) => add_new(&mut survey.measures, measure),
                None => survey.largest_bare = survey.largest_bare.max(size),
            }
        }
        survey
    }

    /// The unit that the cells give for distances. "4.5, 800 m, 3.2" is in kilometres, but
    /// "0, 800 m, 950 m" is in metres.
    fn distance_unit(&self) -> Option<Measure> {
        let long = self.measures.iter().copied().find(|measure| measure.is_long());
        long.or(self.measures.first().copied().filter(|_| self.largest_bare == 0.0))
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

/// The fields of a list.
pub(super) fn of_list(draft: &mut Draft) -> Vec<Field> {
    let used = surveys(draft, &Role::DISTANCES);
    let others = used.iter().find_map(|(_, it, own)| it.words.measure().or(own.distance_unit()));
    let mut formats = Vec::new();
    for (role, column, own) in &used {
        let units = draft.list.units_of(column);
        let beside = units.and_then(|units| units.cells.iter().find_map(|it| Measure::named(it)));
        let format = of_distances(draft, own, column.words.measure().or(beside), others);
        formats.push((*role, NumberFormat { unit_column: units.map(|it| it.index), ..format }));
    }
    let ((role, column, own), (_, format)) = (&used[0], formats[0]);
    let longest_step = column.steps().map(f64::abs).fold(0.0, f64::max);
    warn_if_too_long(
        draft,
        format,
        if *role < Role::Leg { longest_step } else { own.largest_bare },
    );
    formats.extend(of_heights(draft, format));
    fields(draft, &formats)
}

/// The format of a matrix's `cells`, and the fields beside them.
pub(super) fn of_matrix<'t>(
    draft: &mut Draft,
    cells: impl Iterator<Item = &'t str>,
    header: Option<Measure>,
) -> (NumberFormat, Vec<Field>) {
    let own = Survey::of(cells);
    let format = of_distances(draft, &own, header, None);
    warn_if_too_long(draft, format, own.largest_bare);
    let heights = of_heights(draft, format);
    (format, fields(draft, &heights))
}

fn fields(draft: &Draft, numbers: &[(Role, NumberFormat)]) -> Vec<Field> {
    let field = |(role, column): (Role, &Column)| {
        let is_remark = column.topic == Topic::Remark || column.header.is_empty();
        let format = match (role, numbers.iter().find(|it| it.0 == role)) {
            (_, Some(&(_, format))) => Format::Numbers(format),
            (Role::Stage, _) => draft.joint.map_or(Format::Text, Format::Joined),
            (Role::Kind, _) if column.topic != Topic::Kind => Format::KindOrYes,
            (Role::Note, _) if !is_remark => Format::Headed,
            _ => Format::Text,
        };
        Field { role, column: column.index, header: column.header.clone(), format }
    };
    draft.used().map(field).collect()
}

fn surveys<'t>(draft: &Draft<'t>, roles: &[Role]) -> Vec<(Role, &'t Column<'t>, Survey<'t>)> {
    let survey = |it: &Column| Survey::of(draft.list.rows.iter().map(|&row| it.cell(row)));
    let used = draft.used().filter(|(role, _)| roles.contains(role));
    used.map(|(role, column)| (role, column, survey(column))).collect()
}

/// The format of each column of heights, with a warning if its unit and that of the `distances`
/// cast doubt on each other.
fn of_heights(draft: &mut Draft, distances: NumberFormat) -> Vec<(Role, NumberFormat)> {
    let used = surveys(draft, &Role::HEIGHTS);
    let own_unit = |(_, column, own): &(Role, &Column, Survey)| {
        column.words.measure().or(own.measures.first().copied()).filter(|unit| !unit.is_long())
    };
    // Feet said once hold for all heights, even of a column that is not used.
    let mut said = Vec::from_iter(used.iter().filter_map(own_unit));
    if said.is_empty() {
        let topics = [Topic::Elevation, Topic::Ascent, Topic::Descent];
        let headed = draft.list.columns.iter().filter(|it| topics.contains(&it.topic));
        said.extend(headed.filter_map(|column| column.words.measure()));
    }
    said.dedup();
    let others = in_titles(draft, &[Topic::Elevation, Topic::Length]).or(only(&said));
    let formats = Vec::from_iter(used.iter().map(|entry @ (role, column, own)| {
        let stated = draft.options.height_unit.or(own_unit(entry)).or(others);
        (*role, NumberFormat { half: column.half, ..format(draft, own, stated, Measure::Metres) })
    }));

    let has_bare = formats.iter().any(|(_, format)| !format.is_stated);
    let has_feet = formats.iter().any(|(_, format)| format.unit == Measure::Feet);
    if has_bare && (has_feet || distances.unit.shown_in() == Unit::Miles) {
        let doubt = "heights with no unit are taken to be in metres, beside miles or feet";
        draft.doubt(doubt, "--height-unit ft or --height-unit m");
    } else if has_feet && !distances.is_stated && draft.options.unit.is_none() {
        let doubt = "distances with no unit are taken to be in km, beside heights in feet";
        draft.doubt(doubt, "--distance-unit mi or --distance-unit km");
    }
    formats
}

/// The item of a list that has exactly one.
fn only<T: Copy>(items: &[T]) -> Option<T> {
    items.first().copied().filter(|_| items.len() == 1)
}

/// The one unit that the text around the table gives for any of these topics.
fn in_titles(draft: &Draft, topics: &[Topic]) -> Option<Measure> {
    let (list, mut measures) = (draft.list, Vec::new());
    let below = list.rows.iter().rev().take_while(|row| !row.has(Content::Number));
    let join =
        |row: &Row| Vec::from_iter(row.filled().map(|(_, cell)| cell).take(TITLES)).join(" ");
    let caption = list.rows[0].table.caption.lines().take(TITLES).map(String::from);
    for title in list.titles.iter().chain(below).take(TITLES).map(join).chain(caption) {
        for (_, measure) in Words::of(&title).stated_measures().filter(|it| topics.contains(&it.0))
        {
            add_new(&mut measures, measure);
        }
    }
    // "In kilometres, with the climb of each leg (m)".
    if measures.len() > 1 {
        measures.retain(|measure| measure.is_long());
    }
    only(&measures)
}

/// The format of distances, whose header may name their unit, or else that of `others`.
fn of_distances(
    draft: &mut Draft,
    own: &Survey,
    header: Option<Measure>,
    others: Option<Measure>,
) -> NumberFormat {
    // "In metres", with no more said, is about the heights if there are any and these are small.
    let is_small = draft.first_of(&Role::HEIGHTS).is_some() && own.largest_bare < TOO_LONG;
    let topics = &[Topic::Distance, Topic::Length][..if is_small { 1 } else { 2 }];
    let stated = draft.options.distance_unit.or(header).or_else(|| in_titles(draft, topics));
    let stated = stated.or(own.distance_unit()).or(others);
    let assumed = draft.options.unit.or(own.measures.first().map(|measure| measure.shown_in()));
    format(draft, own, stated, assumed.unwrap_or_default().into())
}

/// Warns if the longest leg, a bare number, makes the default unit hard to believe.
fn warn_if_too_long(draft: &mut Draft, format: NumberFormat, longest: f64) {
    let (unit, limit) =
        (format.unit, if draft.has_header() { TOO_LONG } else { TOO_LONG_UNHEADED });
    if !format.is_stated && longest >= limit {
        let doubt =
            format!("the file names no unit, and a leg of {longest:.0} is taken to be in {unit}");
        draft.doubt(&doubt, &format!("--distance-unit m, ft or {unit}"));
    }
}

fn format(
    draft: &mut Draft,
    own: &Survey,
    stated: Option<Measure>,
    default: Measure,
) -> NumberFormat {
    let unit = stated.unwrap_or(default);
    let mark = draft.options.decimal_mark.or_else(|| decimal_mark(draft, own, unit));
    NumberFormat { unit, is_stated: stated.is_some(), unit_column: None, half: None, mark }
}

/// What settles a number such as `1,234`: its column, its unit, the table, and the separator.
fn decimal_mark(draft: &mut Draft, own: &Survey, unit: Measure) -> Option<DecimalMark> {
    let (size, mark, cell) = own.doubtful.unwrap_or((0.0, DecimalMark::Point, ""));
    let source = &draft.list.rows[0].table.source;
    let is_point = mark == DecimalMark::Point;
    let is_plain_csv = is_point && *source == Source::Delimited(b',');
    let in_table = || {
        let columns = draft.list.columns.iter().filter(|column| column.is_numeric());
        Survey::of(columns.flat_map(|column| column.cells.iter().copied())).marks
    };
    let is_decimal = match own.marks[..] {
        [shown] => shown == mark,
        _ if is_plain_csv && (unit.is_long() || size >= TOO_HIGH || cell.is_empty()) => true,
        [_, _] => return None,
        // Nobody measures a trail to the millimetre.
        _ if !unit.is_long() && !cell.is_empty() => false,
        _ => match in_table()[..] {
            [shown] => shown == mark,
            [] if is_point && *source != Source::Delimited(b';') => true,
            _ => return None,
        },
    };
    if !is_decimal && !cell.is_empty() {
        let reading = format!("{cell:?} is read as {:.0}, and so are its like", size * 1000.0);
        if is_plain_csv && own.marks.is_empty() && own.largest_bare < TOO_HIGH {
            draft.doubt(&reading, "--decimal point or --decimal comma");
        } else if unit.is_long() {
            draft.notes.add(reading);
        }
    }
    Some(if is_decimal == is_point { DecimalMark::Point } else { DecimalMark::Comma })
}
