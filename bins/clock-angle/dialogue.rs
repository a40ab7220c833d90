//! The time and the minutes elapsed: from the arguments, and from questions for what they lack.

use anyhow::{Result, anyhow};
use clock_angle::{Clock, MAX_ELAPSED, Moment, Notation, ParseTimeError, Reading};

use crate::args::{self, AngleArgs};

pub(crate) fn time_and_elapsed(args: &AngleArgs) -> Result<(Clock, Option<u8>)> {
    let text = args.time.text();
    let notation = args.time.notation();
    let question = match notation {
        Notation::TwelveHour => "Time (such as 905 or 9:05):",
        Notation::TwentyFourHour => "Time (0000 to 2359):",
    };
    let read = |text: &str| {
        read_time(text, notation).map_err(|error| match text.parse::<Moment>() {
            Ok(_) => anyhow!("{error}; for the angle alone, use: clock-angle at {}", text.trim()),
            Err(_) => error,
        })
    };
    let reading = match &text {
        Some(text) => read(text)?,
        None => common::ask(question, read)?,
    };
    let clock = match reading.clock() {
        Some(clock) => clock,
        None => reading.clock_or(common::ask("AM or PM?", |text| {
            text.parse().map_err(|reason| format!("found \"{text}\"; {reason}"))
        })?),
    };
    if text.is_some() || args.elapsed.is_some() {
        return Ok((clock, args.elapsed));
    }
    let elapsed = common::ask(&format!("Minutes elapsed (0 to {MAX_ELAPSED}):"), args::elapsed)?;
    Ok((clock, Some(elapsed)))
}

pub(crate) fn read_time(text: &str, notation: Notation) -> Result<Reading> {
    Reading::parse(text, notation).map_err(|reason| {
        let is_24_hour = matches!(reason, ParseTimeError::TwentyFourHour(_));
        let or = if is_24_hour { ", or add --24h" } else { "" };
        anyhow!("\"{text}\" is not a time: {reason}{or}")
    })
}
