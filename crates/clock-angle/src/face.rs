//! The clock as an SVG picture. The centre is the origin, and the ring of ticks has radius 100.
//!
//! The numerals stand outside that ring, where no hand covers them, and all is drawn on a white
//! card, so that it reads on a page of any colour.

use core::fmt::{self, Display, Formatter};
use std::string::ToString;
use std::vec::Vec;

use crate::explain::minutes;
use crate::{Angle, Angles, DialTime, HourHand};

const INK: &str = "#1a1a1a";
const HOUR_HAND: f64 = 60.0;
const MINUTE_HAND: f64 = 91.0;

/// How an arc and its label are drawn. The later one differs by its dashes as well as its colour.
struct Pen {
    colour: &'static str,
    dashes: &'static str,
    radius: f64,
    /// 1 where the label stands outside the arc, -1 where it stands inside.
    label_side: f64,
}

const FIRST: Pen = Pen { colour: "#0b5cad", dashes: "none", radius: 32.0, label_side: 1.0 };
const LATER: Pen = Pen { colour: "#b34700", dashes: "5 3", radius: 78.0, label_side: -1.0 };

impl DialTime {
    /// An SVG picture of the clock, with the angle between its hands as a labelled arc.
    pub fn face(self) -> impl Display {
        fmt::from_fn(move |f| draw(f, self, None))
    }

    /// The face in black alone and without the answer, to stand in a page.
    #[cfg(feature = "worksheet")]
    pub(crate) fn question_face(self) -> impl Display {
        fmt::from_fn(move |f| {
            writeln!(f, r#"<svg viewBox="-132 -132 264 264" role="img" aria-label="{self}">"#)?;
            dial(f)?;
            arc(f, self.hour_hand(), self.minute_hand(), &Pen { colour: INK, ..FIRST })?;
            hands(f, self)?;
            write!(f, "</svg>")
        })
    }
}

impl Angles {
    /// The picture of [`DialTime::face`], with the later hands and their angle added in dashes.
    pub fn face(self) -> impl Display {
        fmt::from_fn(move |f| draw(f, self.start, Some(self)))
    }
}

fn draw(f: &mut Formatter<'_>, time: DialTime, later: Option<Angles>) -> fmt::Result {
    let height = if later.is_some() { 326 } else { 306 };
    let area = format_args!(r#"width="280" height="{height}""#);
    write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" {area} "#)?;
    writeln!(f, r#"viewBox="-140 -140 280 {height}" role="img" font-family="sans-serif">"#)?;
    writeln!(f, "<title>The hands at {time} are {}° apart</title>", time.angle())?;
    writeln!(f, r#"<rect x="-140" y="-140" {area} rx="12" fill="white"/>"#)?;
    dial(f)?;

    let first = (time.hour_hand(), time.minute_hand());
    let second = later.map(|later| (later.later_hour_hand(), later.later_minute_hand()));
    let mut taken = Vec::new();
    for (hour, minute) in second.into_iter().chain([first]) {
        taken.extend(Patch::along(hour).chain(Patch::along(minute)));
    }
    arc(f, first.0, first.1, &FIRST)?;
    label(f, first.0, first.1, &FIRST, &mut taken)?;
    caption(f, 152, format_args!("At {time}: {}°", time.angle()), &FIRST)?;

    if let Some((later, (hour, minute))) = later.zip(second) {
        arc(f, hour, minute, &LATER)?;
        label(f, hour, minute, &LATER, &mut taken)?;
        let dashed = |width| {
            fmt::from_fn(move |f| write!(f, r#"stroke-width="{width}" {}"#, LATER.stroke()))
        };
        // The arc lies beyond the hour hand's tip, so a thin line leads out to it.
        ray(f, hour, LATER.radius, dashed(1))?;
        if later.hour_hand == HourHand::Moving {
            ray(f, hour, HOUR_HAND, dashed(5))?;
        }
        ray(f, minute, MINUTE_HAND, dashed(3))?;
        let text = format_args!("{} later: {}°", minutes(later.elapsed), later.after());
        caption(f, 172, text, &LATER)?;
    }
    hands(f, time)?;
    writeln!(f, "</svg>")
}

fn dial(f: &mut Formatter<'_>) -> fmt::Result {
    writeln!(f, r#"<circle r="129" fill="white" stroke="{INK}" stroke-width="3"/>"#)?;
    for (step, inner, width) in [(1, 95.0, 1), (5, 91.0, 2)] {
        write!(f, r#"<path stroke="{INK}" stroke-width="{width}" d=""#)?;
        for tick in (0..60).step_by(step).map(|minute| Angle(12 * minute)) {
            write!(f, "M{}L{}", Point::at(tick, inner), Point::at(tick, 100.0))?;
        }
        writeln!(f, r#""/>"#)?;
    }
    writeln!(f, r#"<g font-size="17" text-anchor="middle" fill="{INK}">"#)?;
    for hour in 1..=12 {
        let Point { x, y } = Point::at(Angle(60 * hour), 114.0);
        writeln!(f, r#"<text x="{x:.1}" y="{:.1}">{hour}</text>"#, y + 6.0)?;
    }
    writeln!(f, "</g>")
}

fn hands(f: &mut Formatter<'_>, time: DialTime) -> fmt::Result {
    writeln!(f, r#"<g stroke="{INK}" stroke-linecap="round">"#)?;
    ray(f, time.hour_hand(), HOUR_HAND, r#"stroke-width="5""#)?;
    ray(f, time.minute_hand(), MINUTE_HAND, r#"stroke-width="2.5""#)?;
    writeln!(f, r#"<circle r="4" fill="{INK}"/></g>"#)
}

fn ray(f: &mut Formatter<'_>, towards: Angle, length: f64, style: impl Display) -> fmt::Result {
    let Point { x, y } = Point::at(towards, length);
    writeln!(f, r#"<line x1="0" y1="0" x2="{x:.1}" y2="{y:.1}" {style}/>"#)
}

fn arc(f: &mut Formatter<'_>, from: Angle, to: Angle, pen: &Pen) -> fmt::Result {
    let (r, clockwise) = (pen.radius, u8::from(from.turn_to(to) > Angle::ZERO));
    let (from, to) = (Point::at(from, r), Point::at(to, r));
    let curve = format_args!("M{from}A{r} {r} 0 0 {clockwise} {to}");
    writeln!(f, r#"<path d="{curve}L0 0" fill="{}" fill-opacity="0.1"/>"#, pen.colour)?;
    writeln!(f, r#"<path d="{curve}" fill="none" stroke-width="2" {}/>"#, pen.stroke())
}

/// Writes an arc's size at its middle, or as near to that as is not yet `taken`.
fn label(
    f: &mut Formatter<'_>,
    from: Angle,
    to: Angle,
    pen: &Pen,
    taken: &mut Vec<Patch>,
) -> fmt::Result {
    let size = from.between(to).to_string();
    let (half_width, half_height) = (3.5 * size.len() as f64 + 3.0, 6.0);
    let beside_arc = |aside: i16| {
        let direction = Angle(from.0 + from.turn_to(to).0 / 2 + aside);
        let unit = Point::at(direction, 1.0);
        let reach = 2.0 + half_width * unit.x.abs() + half_height * unit.y.abs();
        let centre = Point::at(direction, pen.radius + pen.label_side * reach);
        Patch { centre, half_width, half_height }
    };
    let mut places = (0..360).step_by(4).flat_map(|aside| [aside, -aside]).map(beside_arc);
    let free = places.find(|place| !taken.iter().any(|other| place.overlaps(other)));
    let place = free.unwrap_or_else(|| beside_arc(0));
    let (x, y) = (place.centre.x, place.centre.y + 4.0);
    taken.push(place);
    write!(f, r#"<text x="{x:.1}" y="{y:.1}" font-size="11" font-weight="bold" "#)?;
    writeln!(f, r#"text-anchor="middle" fill="{}">{size}°</text>"#, pen.colour)
}

fn caption(f: &mut Formatter<'_>, y: i16, text: impl Display, pen: &Pen) -> fmt::Result {
    writeln!(f, r#"<path d="M-124 {}h21" stroke-width="2" {}/>"#, y - 5, pen.stroke())?;
    writeln!(f, r#"<text x="-95" y="{y}" font-size="14" fill="{INK}">{text}</text>"#)
}

impl Pen {
    fn stroke(&self) -> impl Display {
        let Self { colour, dashes, .. } = *self;
        fmt::from_fn(move |f| write!(f, r#"stroke="{colour}" stroke-dasharray="{dashes}""#))
    }
}

struct Point {
    x: f64,
    y: f64,
}

impl Point {
    fn at(direction: Angle, radius: f64) -> Self {
        let (sin, cos) = direction.degrees().to_radians().sin_cos();
        Self { x: radius * sin, y: -radius * cos }
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} {:.1}", self.x, self.y)
    }
}

/// A rectangle that a label, or a piece of a hand, takes up.
struct Patch {
    centre: Point,
    half_width: f64,
    half_height: f64,
}

impl Patch {
    fn along(hand: Angle) -> impl Iterator<Item = Self> {
        let centres = (30..80).step_by(4).map(move |radius| Point::at(hand, radius.into()));
        centres.map(|centre| Self { centre, half_width: 3.0, half_height: 3.0 })
    }

    fn overlaps(&self, other: &Self) -> bool {
        (self.centre.x - other.centre.x).abs() < self.half_width + other.half_width
            && (self.centre.y - other.centre.y).abs() < self.half_height + other.half_height
    }
}
