//! Exact amounts of minutes.

use core::fmt;

/// A fraction in lowest terms. It prints as a mixed number: `16 4/11`, `4/11`, `16`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fraction {
    numerator: u128,
    denominator: u128,
}

impl Fraction {
    pub(crate) fn new(numerator: u128, denominator: u128) -> Self {
        let (mut divisor, mut rest) = (denominator, numerator);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self { numerator: numerator / divisor, denominator: denominator / divisor }
    }

    /// The number above the line: 180 for `16 4/11`.
    pub fn numerator(self) -> u128 {
        self.numerator
    }

    /// The number below the line, never 0.
    pub fn denominator(self) -> u128 {
        self.denominator
    }

    pub(crate) fn whole(self) -> u128 {
        self.numerator / self.denominator
    }

    /// What is left beside the whole part, if anything.
    pub(crate) fn rest(self) -> Option<Self> {
        let numerator = self.numerator % self.denominator;
        (numerator != 0).then_some(Self { numerator, ..self })
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.whole(), self.rest()) {
            (whole, None) => write!(f, "{whole}"),
            (0, Some(_)) => write!(f, "{}/{}", self.numerator, self.denominator),
            (whole, Some(rest)) => write!(f, "{whole} {rest}"),
        }
    }
}
