//! The arc that marks an angle, and a label for it that keeps clear of the hands.

use svg::node::element::path::Data;
use svg::node::element::{Group, Path, Text};

use super::point::{HOUR_HAND, Point};
use crate::{Angle, Angles, DialTime};

/// A kind of line.
#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub colour: &'static str,
    pub dashes: &'static str,
}

impl Pen {
    pub(super) const FIRST: Self = Self { colour: "#0b5cad", dashes: "none" };
    /// Dashed, so that it differs by more than its colour.
    pub(super) const LATER: Self = Self { colour: "#b34700", dashes: "5 3" };

    pub(super) fn stroke(self, line: Data, width: u8) -> Path {
        let path = Path::new().set("d", line).set("fill", "none").set("stroke-width", width);
        path.set("stroke", self.colour).set("stroke-dasharray", self.dashes)
    }
}

/// The shorter way from the hour hand to the minute hand.
pub(crate) struct Arc {
    hour: Angle,
    minute: Angle,
    radius: f64,
    pen: Pen,
}

impl Arc {
    pub(crate) fn at(time: DialTime, pen: Pen) -> Self {
        // Near the centre, the hands would hide a narrow arc.
        let radius = if time.angle().degrees() < 40.0 { 73.0 } else { 32.0 };
        Self { hour: time.hour_hand(), minute: time.minute_hand(), radius, pen }
    }

    pub(super) fn later(angles: Angles) -> Self {
        let hour = angles.later_hour_hand();
        let minute = angles.later_minute_hand();
        Self { hour, minute, radius: 82.0, pen: Pen::LATER }
    }

    pub(crate) fn draw(&self) -> Group {
        let Self { hour, minute, radius, pen } = *self;
        let start = Data::new().move_to(Point::at(hour, radius));
        let clockwise = u8::from(hour.turn_to(minute) > Angle::ZERO);
        let end = Point::at(minute, radius);
        let curve = start.clone().elliptical_arc_to((radius, radius, 0, 0, clockwise, end));
        let sector = Path::new().set("d", curve.clone().line_to(Point::CENTRE));
        let arc = Group::new()
            .add(sector.set("fill", pen.colour).set("fill-opacity", 0.12))
            .add(pen.stroke(curve, 2));
        if radius <= HOUR_HAND {
            return arc;
        }
        // A dotted line leads out to an arc that lies beyond the hour hand's tip.
        arc.add(Pen { dashes: "1 2", ..pen }.stroke(start.line_to(Point::CENTRE), 1))
    }

    /// The room that the two hands take up.
    pub(super) fn sides(&self) -> impl Iterator<Item = Patch> {
        let along = |hand| (30..90).step_by(4).map(move |radius| Point::at(hand, radius.into()));
        let centres = along(self.hour).chain(along(self.minute));
        centres.map(|centre| Patch { centre, half_width: 3.0, half_height: 3.0 })
    }

    /// The angle, written by the arc's middle, or as near to that as is not yet `taken`.
    pub(super) fn label(&self, taken: &mut Vec<Patch>) -> Text {
        let size = self.hour.between(self.minute).to_string();
        let half_width = 3.5 * size.len() as f64 + 3.0;
        let half_height = 6.0;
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
        let label = place.centre.text(size + "°", 11);
        taken.push(place);
        label.set("font-weight", "bold").set("fill", self.pen.colour)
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
