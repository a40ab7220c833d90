//! The time of day, and spans of time as a card shows them.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

const MINUTES_A_DAY: u64 = 24 * 60;

/// A clock time, to the minute. It prints as `07:30`, or as `01:15+1` on the day after the start.
#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub struct TimeOfDay {
    minutes: u64,
}

/// Text that is no [`TimeOfDay`].
#[derive(Clone, Debug, Eq, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TimeOfDayError {
    /// The text found.
    #[error("found {0:?}; a time of day is written 07:30, 1430 or 2:30pm")]
    Unreadable(String),
}

impl TimeOfDay {
    /// The time on a 24-hour clock, if there is such a time.
    pub fn new(hour: u8, minute: u8) -> Option<Self> {
        let minutes = u64::from(hour) * 60 + u64::from(minute);
        (hour < 24 && minute < 60).then_some(Self { minutes })
    }

    pub(super) fn after(self, span: Duration) -> Self {
        Self { minutes: self.minutes + whole_minutes(span) }
    }

    fn read(text: &str) -> Option<Self> {
        let (digits, half) = text.split_at(text.find(['a', 'p']).unwrap_or(text.len()));
        let digits = digits.trim();
        let (hour, minute) = match digits.split_once([':', '.', 'h']) {
            Some(parts) => parts,
            None if digits.len() <= 2 => (digits, "00"),
            None => digits.split_at_checked(digits.len() - 2)?,
        };
        let number = |part: &str| part.parse::<u8>().ok().filter(|_| !part.starts_with('+'));
        let hour = match (number(hour)?, half.replace('.', "").trim()) {
            (hour, "") => hour,
            (hour @ 1..=12, "am") => hour % 12,
            (hour @ 1..=12, "pm") => hour % 12 + 12,
            _ => return None,
        };
        Self::new(hour, number(minute).filter(|_| minute.len() == 2)?)
    }
}

impl FromStr for TimeOfDay {
    type Err = TimeOfDayError;

    /// Reads `07:30`, `7.30`, `7h30`, `0730`, `7` or `7:30 pm`.
    fn from_str(text: &str) -> Result<Self, TimeOfDayError> {
        Self::read(&text.to_lowercase()).ok_or_else(|| TimeOfDayError::Unreadable(text.to_owned()))
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (days, minutes) = (self.minutes / MINUTES_A_DAY, self.minutes % MINUTES_A_DAY);
        write!(f, "{:02}:{:02}", minutes / 60, minutes % 60)?;
        if days > 0 { write!(f, "+{days}") } else { Ok(()) }
    }
}

/// A span as `h:mm`, to the nearest minute.
pub(super) fn hours_and_minutes(span: Duration) -> String {
    let minutes = whole_minutes(span);
    format!("{}:{:02}", minutes / 60, minutes % 60)
}

fn whole_minutes(span: Duration) -> u64 {
    span.as_secs().saturating_add(30) / 60
}
