//! The arc that marks an angle, and a label for it that keeps clear of the hands.

use core::fmt::{self, Display, Formatter};
use std::string::ToString;
use std::vec::Vec;

use super::HOUR_HAND;
use super::point::Point;
use crate::{Angle, Angles, DialTime};

/// A kind of line. It prints as SVG attributes.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub colour: &'static str,
    pub dashes: &'static str,
}

impl Pen {
    pub(super) const FIRST: Self = Self { colour: "#0b5cad", dashes: "none" };
    /// Dashed, so that it differs by more than its colour.
    pub(super) const LATER: Self = Self { colour: "#b34700", dashes: "5 3" };
}

impl Display for Pen {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, r#"stroke="{}" stroke-dasharray="{}""#, self.colour, self.dashes)
    }
}

/// The shorter way from the hour hand to the minute hand.
pub(super) struct Arc {
    hour: Angle,
    minute: Angle,
    radius: f64,
    pen: Pen,
}

impl Arc {
    pub(super) fn at(time: DialTime, pen: Pen) -> Self {
        // Near the centre, the hands would hide a narrow arc.
        let radius = if time.angle().degrees() < 40.0 { 73.0 } else { 32.0 };
        Self { hour: time.hour_hand(), minute: time.minute_hand(), radius, pen }
    }

    pub(super) fn later(angles: Angles) -> Self {
        let (hour, minute) = (angles.later_hour_hand(), angles.later_minute_hand());
        Self { hour, minute, radius: 82.0, pen: Pen::LATER }
    }

    pub(super) fn draw(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { hour, minute, radius, pen } = *self;
        let (from, to) = (Point::at(hour, radius), Point::at(minute, radius));
        let clockwise = u8::from(hour.turn_to(minute) > Angle::ZERO);
        let curve = format_args!("M{from}A{radius} {radius} 0 0 {clockwise} {to}");
        writeln!(f, r#"<path d="{curve}L0 0" fill="{}" fill-opacity="0.12"/>"#, pen.colour)?;
        writeln!(f, r#"<path d="{curve}" fill="none" stroke-width="2" {pen}/>"#)?;
        // A dotted line leads out to an arc that lies beyond the hour hand's tip.
        if radius > HOUR_HAND {
            writeln!(f, r#"<path d="M{from}L0 0" {}/>"#, Pen { dashes: "1 2", ..pen })?;
        }
        Ok(())
    }

    /// The room that the two hands take up.
    pub(super) fn sides(&self) -> impl Iterator<Item = Patch> {
        let along = |hand| (30..90).step_by(4).map(move |radius| Point::at(hand, radius.into()));
        let centres = along(self.hour).chain(along(self.minute));
        centres.map(|centre| Patch { centre, half_width: 3.0, half_height: 3.0 })
    }

    /// Writes the angle by the arc's middle, or as near to that as is not yet `taken`.
    pub(super) fn label(&self, f: &mut Formatter<'_>, taken: &mut Vec<Patch>) -> fmt::Result {
        let size = self.hour.between(self.minute).to_string();
        let (half_width, half_height) = (3.5 * size.len() as f64 + 3.0, 6.0);
        let middle = self.hour.0 + self.hour.turn_to(self.minute).0 / 2;
        let outwards = if self.radius > HOUR_HAND { -1.0 } else { 1.0 };
        let beside_arc = |aside: i16| {
            let direction = Angle(middle + aside);
            let unit = Point::at(direction, 1.0);
            let reach = 2.0 + half_width * unit.x.abs() + half_height * unit.y.abs();
            let centre = Point::at(direction, self.radius + outwards * reach);
            Patch { centre, half_width, half_height }
        };
        let mut places = (0..360).step_by(4).flat_map(|aside| [aside, -aside]).map(beside_arc);
        let free = places.find(|place| !taken.iter().any(|other| place.overlaps(other)));
        let place = free.unwrap_or_else(|| beside_arc(0));
        let (x, y) = (place.centre.x, place.centre.y + 4.0);
        taken.push(place);
        write!(f, r#"<text x="{x:.1}" y="{y:.1}" font-size="11" font-weight="bold" "#)?;
        writeln!(f, r#"text-anchor="middle" fill="{}">{size}°</text>"#, self.pen.colour)
    }
}

/// A rectangle that a label, or a piece of a hand, takes up.
pub(super) struct Patch {
    centre: Point,
    half_width: f64,
    half_height: f64,
}

impl Patch {
    fn overlaps(&self, other: &Self) -> bool {
        (self.centre.x - other.centre.x).abs() < self.half_width + other.half_width
            && (self.centre.y - other.centre.y).abs() < self.half_height + other.half_height
    }
}
