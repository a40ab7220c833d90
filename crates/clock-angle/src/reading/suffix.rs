//! The word after a time, such as `pm` or `o'clock`.

use super::ParseTimeError;
use crate::Meridiem::{self, Am, Pm};
use crate::Notation;

/// What the text after the number says.
#[derive(Clone, Copy)]
pub(super) enum Suffix {
    Nothing,
    Half(Meridiem),
    /// The 12:00 that starts this half of the day.
    Twelve(Meridiem),
    Hours,
}

impl Suffix {
    const SPELLINGS: [(Self, &[&str]); 6] = [
        (Self::Nothing, &["", "o'clock"]),
        (Self::Half(Am), &["am", "a", "o'clock am"]),
        (Self::Half(Pm), &["pm", "p", "o'clock pm"]),
        (Self::Twelve(Am), &["midnight", "midnight am"]),
        (Self::Twelve(Pm), &["noon", "noon pm", "midday"]),
        (Self::Hours, &["hrs", "hours"]),
    ];

    /// Reads `rest`, the end of `text` after its numbers.
    pub(super) fn ending(
        text: &str,
        rest: &str,
        notation: Notation,
    ) -> Result<Self, ParseTimeError> {
        let rest = rest.trim_start();
        Self::parse(rest).ok_or_else(|| {
            if rest == text.trim_start() || !rest.starts_with(char::is_alphabetic) {
                return ParseTimeError::Form(notation);
            }
            ParseTimeError::UnknownWord { column: text.chars().count() - rest.chars().count() + 1 }
        })
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        fn letters(text: &str) -> impl Iterator<Item = char> {
            let counts = |c: &char| !c.is_whitespace() && !matches!(c, '.' | '\'' | '’');
            text.chars().filter(counts).map(|c| c.to_ascii_lowercase())
        }
        let spells = |spelling: &&str| letters(spelling).eq(letters(text));
        Self::SPELLINGS.iter().find(|(_, all)| all.iter().any(spells)).map(|&(suffix, _)| suffix)
    }
}
