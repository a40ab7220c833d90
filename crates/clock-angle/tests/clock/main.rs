//! The library, against independent formulas, textbook values and its own laws.

mod angles;
mod clocks;
mod moments;
#[cfg(feature = "svg")]
mod pictures;
mod reading;
#[cfg(feature = "serde")]
mod serialize;
mod when;
mod words;
mod working;
#[cfg(feature = "worksheet")]
mod worksheets;

use clock_angle::{Clock, DialTime};
use proptest::test_runner::{Config, RngSeed};

fn config() -> Config {
    Config { rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..Config::default() }
}

fn at(hour: u8, minutes: u8) -> DialTime {
    DialTime::new(hour, minutes).unwrap()
}

fn whole_dial() -> impl Iterator<Item = DialTime> {
    (1..=12).flat_map(|hour| (0..60).map(move |minutes| at(hour, minutes)))
}

fn whole_day() -> impl Iterator<Item = (u8, u8, Clock)> {
    let clock = |hour, minutes| (hour, minutes, Clock::from_24_hour(hour, minutes).unwrap());
    (0..24).flat_map(move |hour| (0..60).map(move |minutes| clock(hour, minutes)))
}
