//! A line of points on the Earth, and lengths along it.

use crate::Checkpoint;
use crate::read::reading::Notes;

/// The WGS 84 ellipsoid, in metres.
const EQUATOR_RADIUS: f64 = 6_378_137.0;
const MEAN_RADIUS: f64 = 6_371_008.8;
const ECCENTRICITY_SQUARED: f64 = 6.694_379_990_14e-3;

/// A place on the ellipsoid, in metres from its centre, where poles and date line are not special.
#[derive(Clone, Copy)]
pub(super) struct Position([f64; 3]);

impl Position {
    pub(super) fn new(latitude: f64, longitude: f64) -> Self {
        let (north, out) = latitude.to_radians().sin_cos();
        let (east, front) = longitude.to_radians().sin_cos();
        let radius = EQUATOR_RADIUS / (1.0 - ECCENTRICITY_SQUARED * north * north).sqrt();
        Self([out * front, out * east, (1.0 - ECCENTRICITY_SQUARED) * north].map(|x| x * radius))
    }

    fn towards(self, other: Self) -> [f64; 3] {
        [0, 1, 2].map(|axis| other.0[axis] - self.0[axis])
    }

    /// Metres over the ground: the straight line, bent to the Earth's mean curve if it is long.
    pub(super) fn distance(self, other: Self) -> f64 {
        let chord = dot(self.towards(other), self.towards(other)).sqrt();
        if chord < 1000.0 {
            return chord;
        }
        2.0 * MEAN_RADIUS * (chord / (2.0 * MEAN_RADIUS)).min(1.0).asin()
    }

    /// The nearest place on the step from `a` to `b`: its share of the step, and the metres to it.
    pub(super) fn nearest_on(self, a: Self, b: Self) -> (f64, f64) {
        let (step, offset) = (a.towards(b), a.towards(self));
        let share = (dot(step, offset) / dot(step, step).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
        let foot = [0, 1, 2].map(|axis| a.0[axis] + share * step[axis]);
        // A long step runs under the ground, so its foot is lifted to the surface.
        let lift = (dot(self.0, self.0) / dot(foot, foot)).sqrt();
        (share, self.distance(Self(foot.map(|x| x * lift))))
    }
}

fn dot(a: [f64; 3], b: [f64; 3]) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub(super) struct Point {
    pub(super) position: Position,
    /// Metres walked from the start, gaps not counted.
    pub(super) along: f64,
    pub(super) height: f64,
}

/// Segments of points in the order of the file.
///
/// A *spot* on it is a point's index plus a share of the step to the next point.
#[derive(Default)]
pub(super) struct Track {
    pub(super) points: Vec<Point>,
    /// The points that begin a segment, the very first aside, in order.
    gaps: Vec<usize>,
    is_broken: bool,
    /// The points that are checkpoints in their own right.
    pub(super) stops: Vec<(usize, Checkpoint)>,
    /// Points with names that serve only if no waypoint names that end of the track.
    pub(super) labels: Vec<(usize, Checkpoint)>,
}

impl Track {
    pub(super) fn start_segment(&mut self) {
        self.is_broken = true;
    }

    pub(super) fn push(&mut self, position: Position, height: f64) {
        let along = match self.points.last() {
            None => 0.0,
            Some(last) if self.is_broken => {
                self.gaps.push(self.points.len());
                last.along
            }
            Some(last) => last.along + last.position.distance(position),
        };
        self.is_broken = false;
        self.points.push(Point { position, along, height });
    }

    pub(super) fn is_gap_before(&self, index: usize) -> bool {
        self.gaps.binary_search(&index).is_ok()
    }

    /// The indices of each segment's points.
    pub(super) fn segments(&self) -> Vec<std::ops::Range<usize>> {
        let starts = [0].into_iter().chain(self.gaps.iter().copied());
        let ends = self.gaps.iter().copied().chain([self.points.len()]);
        starts.zip(ends).map(|(start, end)| start..end).collect()
    }

    /// The metres walked and the height at a spot.
    pub(super) fn at(&self, spot: f64) -> (f64, f64) {
        let index = spot as usize;
        let (a, share) = (&self.points[index], spot - index as f64);
        let b = self.points.get(index + 1).unwrap_or(a);
        (a.along + share * (b.along - a.along), a.height + share * (b.height - a.height))
    }

    /// Notes the gaps between segments, and steps so long that the receiver may have been lost.
    pub(super) fn note_breaks(&self, notes: &mut Notes) {
        for &gap in &self.gaps {
            let (a, b) = (&self.points[gap - 1], &self.points[gap]);
            let (width, km) = (a.position.distance(b.position), a.along / 1000.0);
            notes.add_one_of("gaps", || {
                format!("a gap of {width:.0} m between segments, after {km:.1} km, is not counted")
            });
        }
        let mut steps: Vec<f64> =
            self.points.windows(2).map(|two| two[1].along - two[0].along).take(1001).collect();
        steps.sort_by(f64::total_cmp);
        let too_long = (100.0 * steps[steps.len() / 2]).max(2000.0);
        for (index, two) in self.points.windows(2).enumerate() {
            let step = two[1].along - two[0].along;
            if step > too_long {
                notes.add_one_of("leaps", || {
                    format!(
                        "the track leaps {:.1} km after point {}, which is counted",
                        step / 1000.0,
                        index + 1
                    )
                });
            }
        }
    }
}
