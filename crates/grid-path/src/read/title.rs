//! Telling a title from a first row with a mistake in it.
//!
//! Skipping a row would change the answer, so a doubtful line is an error.

use super::ReadError;
use super::alphabet::Alphabet;
use super::error::Place;
use super::fields::Fields;

/// A line that is not blank.
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
}

impl Line {
    /// Its cells, were it a row, with or without brackets.
    pub(super) fn cells(&self) -> impl Iterator<Item = &str> {
        let inside = self.text.trim_matches(|c: char| c.is_whitespace() || "[]{}(),".contains(c));
        Fields::of(inside).iter()
    }

    /// How many of its cells are valid, and how many there are.
    pub(super) fn tally(&self, alphabet: Alphabet) -> (usize, usize) {
        (self.cells().filter(|cell| alphabet.knows(cell)).count(), self.cells().count())
    }

    /// Whether it has as many cells as a row, most of them valid: `1 l 0`.
    pub(super) fn is_mostly_a_row(&self, alphabet: Alphabet, columns: usize) -> bool {
        let (valid, all) = self.tally(alphabet);
        all == columns && 2 * valid > all
    }

    /// Whether it is more like a row than a title, though it has more than a slip in it.
    pub(super) fn may_be_a_row(&self, alphabet: Alphabet, columns: usize) -> bool {
        let (valid, all) = self.tally(alphabet);
        let is_symbol = |c: char| alphabet.knows(c.encode_utf8(&mut [0; 4]));
        let characters = || self.cells().flat_map(str::chars);
        let is_wordless = !self.has_word(is_symbol);
        if all != columns {
            // `about 1 0 1`, or `1 0 11`.
            let holds_a_row = valid >= columns.max(3) && 2 * valid > all;
            let symbols = characters().filter(|&c| is_symbol(c)).count();
            return holds_a_row || is_wordless && 2 * symbols > characters().count();
        }
        // `1,NA,NA`, `@@T` or `2 2 2`, but not a table's numbers for its columns.
        let begins_with_digit = self.cells().take(1).any(|cell| Alphabet::Digits.knows(cell));
        let is_terrain = self.cells().all(|cell| Alphabet::Map.knows(cell));
        let is_cryptic = is_wordless && (valid > 0 || characters().all(char::is_numeric));
        (begins_with_digit || is_terrain || is_cryptic) && !self.counts_up()
    }

    /// Whether it has two letters in a row that are no cells, or one as in `n = 1`.
    fn has_word(&self, is_symbol: impl Fn(char) -> bool) -> bool {
        let shortest = if self.text.contains(['=', ':']) { 1 } else { 2 };
        let mut words = self.text.split(|c: char| !c.is_alphabetic() || is_symbol(c));
        words.any(|word| word.chars().count() >= shortest)
    }

    /// Whether it counts up from 0 or 1, and further than a row's cells could by chance.
    fn counts_up(&self) -> bool {
        let from = |first: usize| self.cells().zip(first..).all(|(cell, n)| cell == n.to_string());
        self.cells().count() > 2 && (from(0) || from(1))
    }

    /// The first thing that keeps it from being a row.
    pub(super) fn fault(&self, alphabet: Alphabet) -> ReadError {
        let fields = Fields::of(&self.text);
        let unknown = self.cells().chain(fields.iter()).find(|cell| !alphabet.knows(cell));
        let found = unknown.unwrap_or(&self.text);
        let mut place = Place::line(self.number);
        place.pass(fields.before(found).as_bytes());
        ReadError::unexpected(place, found, alphabet.advice(found))
    }
}
