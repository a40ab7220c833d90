//! Times in words, in any case. A hyphen after a word is a space.
//!
//! ```text
//! phrase  = offset hour [suffix] | offset "noon" | hour-in-words [suffix]
//! offset  = ["a"] ("quarter" | "half" | number) ["minutes"] ("past" | "to")
//! ```
//!
//! `midnight` stands wherever `noon` does, and the lists below have the other synonyms.

use super::ParseTimeError::{self, BeforeTwelve, MissingDirection, MissingHour, Phrase};
use super::suffix::Suffix::{self, Half, Nothing, Twelve};
use crate::DialTime;
use crate::Meridiem::{self, Am, Pm};

const BELOW_TWENTY: &[&str] = &[
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: &[&str] = &["twenty", "thirty", "forty", "fifty"];

/// Reads a time and any am or pm, or gives `None` if `text` does not begin as a phrase does.
pub(super) fn parse(text: &str) -> Result<Option<(DialTime, Option<Meridiem>)>, ParseTimeError> {
    let mut words = Words(text.trim());
    let is_spelt_out = words.0.starts_with(char::is_alphabetic);
    words.take(&["a"]);
    let quarters = words.take(&["quarter", "half"]);
    let Some(first) = quarters.map(|count| 15 * count).or_else(|| words.number()) else {
        return Ok(None);
    };
    let unit = words.take(&["minutes", "minute", "mins", "min"]);
    let (offset, hour) = if words.take(&["past", "after"]).is_some() {
        (first, words.number())
    } else if words.take(&["to", "before", "till"]).is_some() {
        (-first, words.number())
    } else if quarters.or(unit).is_some() {
        return Err(if words.0.is_empty() { MissingHour } else { MissingDirection });
    } else if is_spelt_out {
        (0, Some(first))
    } else {
        return Ok(None);
    };

    let (hour, meridiem) = match (hour, Suffix::parse(words.0)) {
        (None, Some(Nothing)) => return Err(MissingHour),
        (Some(12), Some(Half(_))) if offset < 0 => return Err(BeforeTwelve),
        _ if offset.abs() >= 60 => return Err(Phrase),
        (None | Some(12), Some(Twelve(Am))) => (12, Some(if offset < 0 { Pm } else { Am })),
        (None | Some(12), Some(Twelve(Pm))) => (12, Some(if offset < 0 { Am } else { Pm })),
        (Some(hour @ 1..=12), Some(Half(meridiem))) => (hour, Some(meridiem)),
        (Some(hour @ 1..=12), Some(Nothing)) => (hour, None),
        _ => return Err(Phrase),
    };
    Ok(Some((DialTime::after_twelve((60 * hour + offset) as u16), meridiem)))
}

/// The text that is still to be read.
struct Words<'a>(&'a str);

impl Words<'_> {
    /// Takes a whole number, in words or in digits.
    fn number(&mut self) -> Option<i16> {
        if let Some(place) = self.take(TENS) {
            return Some(10 * (place + 1) + self.take(&BELOW_TWENTY[..9]).unwrap_or(0));
        }
        self.take(BELOW_TWENTY)
            .or_else(|| self.read(char::is_numeric, |digits| digits.parse().ok()))
    }

    /// Takes the next word if it is among `choices`, and gives its place there, counted from 1.
    fn take(&mut self, choices: &[&str]) -> Option<i16> {
        self.read(char::is_alphabetic, |word| {
            (1..)
                .zip(choices)
                .find_map(|(place, it)| it.eq_ignore_ascii_case(word).then_some(place))
        })
    }

    /// Takes the characters that `belong`, if they have a `value`, and any spaces, hyphens and
    /// dots after them.
    fn read(
        &mut self,
        belong: fn(char) -> bool,
        value: impl Fn(&str) -> Option<i16>,
    ) -> Option<i16> {
        let (run, rest) = self.0.split_at(self.0.find(|c| !belong(c)).unwrap_or(self.0.len()));
        let value = value(run)?;
        self.0 = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '-' || c == '.');
        Some(value)
    }
}
