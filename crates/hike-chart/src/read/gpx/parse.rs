//! The points of a GPX 1.0 or 1.1 file. Whatever else it holds is passed over, valid or not.

use super::track::{Position, Track};
use super::{MAX_POINTS, MAX_WAYPOINTS};
use crate::read::ReadError;
use crate::read::vocabulary::kind_in;
use crate::read::xml::{Element, Xml};
use crate::{Checkpoint, MAX_NAME};

#[derive(Default)]
pub(super) struct Gpx {
    /// All tracks, one after the other.
    pub(super) tracks: Track,
    pub(super) routes: Track,
    pub(super) waypoints: Vec<Waypoint>,
}

pub(super) struct Waypoint {
    pub(super) position: Position,
    /// Its name may be empty.
    pub(super) checkpoint: Checkpoint,
}

pub(super) fn parse(text: &str) -> Result<Gpx, ReadError> {
    let mut xml = Xml::new(text);
    let mut gpx = Gpx::default();
    // Files that were joined end to end have several roots.
    while let Some(root) = xml.descendant(0)? {
        while let Some(element) = xml.child(&root)? {
            match element.name() {
                "wpt" => {
                    gpx.waypoints.push(point(&mut xml, &element)?.0);
                    ReadError::check_size(gpx.waypoints.len(), MAX_WAYPOINTS, "waypoints")?;
                }
                "trk" => line(&mut xml, &element, &mut gpx.tracks)?,
                "rte" => line(&mut xml, &element, &mut gpx.routes)?,
                _ => {}
            }
        }
    }
    Ok(gpx)
}

/// Adds the points of a `trk`, `trkseg` or `rte`.
fn line(xml: &mut Xml, parent: &Element, track: &mut Track) -> Result<(), ReadError> {
    track.start_segment();
    while let Some(element) = xml.child(parent)? {
        match element.name() {
            "trkseg" => line(xml, &element, track)?,
            name @ ("trkpt" | "rtept") => {
                let (Waypoint { position, checkpoint }, height) = point(xml, &element)?;
                let index = track.points.len();
                track.push(position, height);
                ReadError::check_size(index + 1, MAX_POINTS, "points")?;
                if checkpoint.name.is_empty() {
                    continue;
                }
                // A route's points are waypoints. Those of a track are named by a counter, if at
                // all, so that only the first and the last name are kept.
                if name == "rtept" {
                    track.stops.push((index, checkpoint));
                } else {
                    track.labels.truncate(1);
                    track.labels.push((index, checkpoint));
                }
            }
            _ => {}
        }
    }
    Ok(())
}

/// A point and its height, which is NaN if missing.
fn point(xml: &mut Xml, element: &Element) -> Result<(Waypoint, f64), ReadError> {
    let degrees = |name: &str, most: f64| {
        let text = element.attribute(name).unwrap_or_default();
        decimal(&text).filter(|degrees| degrees.abs() <= most).ok_or_else(|| {
            xml.place().unexpected(&text, format_args!("{name} is a number from -{most} to {most}"))
        })
    };
    let position = Position::new(degrees("lat", 90.0)?, degrees("lon", 180.0)?);
    let (mut name, mut kind, mut height) = (String::new(), None, f64::NAN);
    while let Some(child) = xml.child(element)? {
        match child.name() {
            "ele" => height = decimal(&xml.text(&child)?).unwrap_or(f64::NAN),
            // Some programs put a whole description in the name; room is left for a number.
            "name" => name = xml.text(&child)?.trim().chars().take(MAX_NAME - 10).collect(),
            "sym" | "type" => kind = kind.or(kind_in(&xml.text(&child)?)),
            _ => {}
        }
    }
    Ok((Waypoint { position, checkpoint: Checkpoint { kind, ..Checkpoint::new(&name) } }, height))
}

fn decimal(text: &str) -> Option<f64> {
    text.parse().or_else(|_| text.trim().replace(',', ".").parse()).ok()
}
