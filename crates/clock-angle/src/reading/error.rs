//! Why a text is not a time.

use crate::{Clock, Notation, RangeError};

/// A fraction of a minute has a denominator of at most 10 to this power. That is above what a
/// moment of [`When`](crate::When) needs, and far from overflow.
pub(super) const FINEST_FRACTION: u32 = 25;

/// Why a text is not a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseTimeError {
    /// No time can be made out.
    #[error("a time looks like {}", match .0 {
        Notation::TwelveHour => "905, 9:05, 9:05 pm, 9pm, noon or half past 9",
        Notation::TwentyFourHour => "0905 or 21:05",
    })]
    Form(Notation),
    /// Minutes of one digit or three, as in `9.5`.
    #[error("the minutes take two digits, as in 9:05 or 9:50")]
    MinuteDigits,
    /// Something follows the minutes, as in `9:05:30`.
    #[error("a time has an hour and minutes, as in 9:05, and no seconds")]
    Seconds,
    /// What follows the number is not am, pm or a word like them.
    #[error("column {column}: only am or pm can follow the time")]
    UnknownWord {
        /// Where the word starts, in characters from 1.
        column: usize,
    },
    /// Noon or midnight with a time other than 12:00.
    #[error("noon and midnight are at 12:00; any other time takes am or pm")]
    NotTwelve,
    /// No am or pm where one is needed.
    #[error("expected am or pm")]
    MissingMeridiem,
    /// Am or pm after a 24-hour time.
    #[error("a 24-hour time takes no am or pm")]
    NeedlessMeridiem,
    /// A 24-hour time where a 12-hour one is expected. It holds the time probably meant.
    #[error("{}, so write {}", RangeError::Hour(.0.hour_24()), .0)]
    TwentyFourHour(Clock),
    /// The hour or the minutes are out of range.
    #[error(transparent)]
    Range(#[from] RangeError),
    /// No [`Moment`](crate::Moment) can be made out.
    #[error("a time looks like 9:05, 21:05, 9:05:30 pm, 3:16 4/11 or half past 9")]
    MomentForm,
    /// Seconds that are not two digits, or are 60 or more.
    #[error("the seconds are 00 to 59, as in 9:05:30")]
    SecondDigits,
    /// A fraction of a minute or a second that is 1 or more, incomplete or too long.
    #[error(
        "a fraction is less than 1, as in 3:16 4/11 or 3:16:21.8, \
         and no finer than 1e-{FINEST_FRACTION} minutes"
    )]
    Fraction,
    /// A time in words that cannot be made out, or has a number out of range.
    #[error(
        "a time in words looks like half past 3, 20 minutes to 4 pm or three o'clock, \
         with an hour of 1 to 12 and at most 59 minutes"
    )]
    Phrase,
    /// A time in words that ends before its hour, as in `half past`.
    #[error("the hour is missing; a time in words looks like half past 3")]
    MissingHour,
    /// A time in words without `past` or `to`, as in `half 3`.
    #[error("add past or to, since half 3 means 3:30 in Britain and 2:30 in Germany")]
    MissingDirection,
    /// Am or pm after a time just before 12, as in `ten to 12 pm`.
    #[error("am or pm could belong to the 12 or to the whole time; write to noon or to midnight")]
    BeforeTwelve,
}
