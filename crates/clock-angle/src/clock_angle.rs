//! A time of day together with its angle.

use crate::{Angle, Angles, Clock, HourHand, Meridiem, RangeError};

/// A [`Clock`] extended with the angle between its hands. The default is midnight.
///
/// The angle has no setter: it follows from the time, so the two cannot disagree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClockAngle {
    clock: Clock,
}

impl ClockAngle {
    /// The time with an hour of 1 to 12 and minutes of 0 to 60, as in [`Clock::new`].
    pub fn new(hour: u8, minutes: u8, meridiem: Meridiem) -> Result<Self, RangeError> {
        Clock::new(hour, minutes, meridiem).map(Self::from)
    }

    /// The smaller angle between the hands, 0° to 180°.
    pub fn angle(&self) -> Angle {
        self.clock.dial().angle()
    }

    /// The angle now, the angle once the minute hand alone has gone on for 0 to 60 minutes, and
    /// their difference. [`Angles::new`] can move the hour hand too.
    pub fn calculate_clock_angle(&self, minutes_elapsed: u8) -> Result<Angles, RangeError> {
        Angles::new(self.clock.dial(), minutes_elapsed, HourHand::Fixed)
    }

    /// The time without the angle.
    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// The hour, 1 to 12.
    pub fn hour(&self) -> u8 {
        self.clock.hour()
    }

    /// The minutes, 0 to 59.
    pub fn minutes(&self) -> u8 {
        self.clock.minutes()
    }

    /// AM or PM.
    pub fn meridiem(&self) -> Meridiem {
        self.clock.meridiem()
    }

    /// Sets the hour, 1 to 12.
    pub fn set_hour(&mut self, hour: u8) -> Result<(), RangeError> {
        self.clock.set_hour(hour)
    }

    /// Sets the minutes, 0 to 60. Minute 60 carries, as in [`Clock::new`].
    pub fn set_minutes(&mut self, minutes: u8) -> Result<(), RangeError> {
        self.clock.set_minutes(minutes)
    }

    /// Sets AM or PM.
    pub fn set_meridiem(&mut self, meridiem: Meridiem) {
        self.clock.set_meridiem(meridiem);
    }
}

impl From<Clock> for ClockAngle {
    fn from(clock: Clock) -> Self {
        Self { clock }
    }
}
