//! From a direction on the dial to a place in the picture.

use core::fmt::{self, Display, Formatter};

use crate::Angle;

/// Right of and below the centre. It prints as a pair in an SVG path.
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub(super) fn at(direction: Angle, radius: f64) -> Self {
        let (sin, cos) = direction.degrees().to_radians().sin_cos();
        // Adding zero turns -0.0 into 0.0, whose sign would hang on the platform's sine.
        let to_a_tenth = |length: f64| (length * 10.0).round() / 10.0 + 0.0;
        Self { x: to_a_tenth(radius * sin), y: to_a_tenth(-radius * cos) }
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} {:.1}", self.x, self.y)
    }
}
