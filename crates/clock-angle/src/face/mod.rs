//! The clock as an SVG picture. The centre is the origin, and the ring of ticks has radius 100.
//!
//! The numerals stand outside that ring, where no hand covers them, and all is drawn on a white
//! card, so that it reads on a page of any colour.

mod arc;
mod point;

use core::fmt::{self, Display, Formatter};
use std::vec::Vec;

use crate::{Angle, Angles, DialTime, HourHand};
use arc::{Arc, Patch, Pen};
use point::Point;

const INK: &str = "#1a1a1a";
const HOUR_HAND: f64 = 60.0;
const MINUTE_HAND: f64 = 91.0;

impl DialTime {
    /// An SVG picture of the clock, with the angle between its hands as a labelled arc.
    pub fn face(self) -> impl Display {
        fmt::from_fn(move |f| card(f, self, None))
    }

    /// The face in black alone and without the answer, to stand in a page.
    #[cfg(feature = "worksheet")]
    pub(crate) fn question_face(self) -> impl Display {
        fmt::from_fn(move |f| {
            writeln!(f, r#"<svg viewBox="-132 -132 264 264" role="img" aria-label="{self}">"#)?;
            dial(f)?;
            Arc::at(self, Pen { colour: INK, ..Pen::FIRST }).draw(f)?;
            hands(f, self)?;
            write!(f, "</svg>")
        })
    }
}

impl Angles {
    /// The picture of [`DialTime::face`], with the later hands and their angle added in dashes.
    pub fn face(self) -> impl Display {
        fmt::from_fn(move |f| card(f, self.start, Some(self)))
    }
}

fn card(f: &mut Formatter<'_>, time: DialTime, later: Option<Angles>) -> fmt::Result {
    let height = if later.is_some() { 326 } else { 306 };
    let area = format_args!(r#"width="280" height="{height}""#);
    write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" {area} "#)?;
    writeln!(f, r#"viewBox="-140 -140 280 {height}" role="img" font-family="sans-serif">"#)?;
    writeln!(f, "<title>The hands at {time} are {}° apart</title>", time.angle())?;
    writeln!(f, r#"<rect x="-140" y="-140" {area} rx="12" fill="white"/>"#)?;
    dial(f)?;

    let arcs = [Some(Arc::at(time, Pen::FIRST)), later.map(Arc::later)];
    arcs.iter().flatten().try_for_each(|arc| arc.draw(f))?;
    let mut taken: Vec<Patch> = arcs.iter().flatten().flat_map(Arc::sides).collect();
    arcs.iter().flatten().try_for_each(|arc| arc.label(f, &mut taken))?;

    caption(f, 152, Pen::FIRST, format_args!("At {time}: {}°", time.angle()))?;
    if let Some(later) = later {
        let (elapsed, angle, pen) = (later.elapsed_in_words(), later.after(), Pen::LATER);
        caption(f, 172, pen, format_args!("{elapsed} later: {angle}°"))?;
        writeln!(f, "<g {pen}>")?;
        if later.hour_hand == HourHand::Moving {
            ray(f, later.later_hour_hand(), HOUR_HAND, 5.0)?;
        }
        ray(f, later.later_minute_hand(), MINUTE_HAND, 3.0)?;
        writeln!(f, "</g>")?;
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
    ray(f, time.hour_hand(), HOUR_HAND, 5.0)?;
    ray(f, time.minute_hand(), MINUTE_HAND, 2.5)?;
    writeln!(f, r#"<circle r="4" fill="{INK}"/></g>"#)
}

fn ray(f: &mut Formatter<'_>, towards: Angle, length: f64, width: f64) -> fmt::Result {
    let Point { x, y } = Point::at(towards, length);
    writeln!(f, r#"<line x1="0" y1="0" x2="{x:.1}" y2="{y:.1}" stroke-width="{width}"/>"#)
}

fn caption(f: &mut Formatter<'_>, y: i16, pen: Pen, text: impl Display) -> fmt::Result {
    writeln!(f, r#"<path d="M-124 {}h21" stroke-width="2" {pen}/>"#, y - 5)?;
    writeln!(f, r#"<text x="-95" y="{y}" font-size="14" fill="{INK}">{text}</text>"#)
}
