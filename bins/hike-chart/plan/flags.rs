//! The flags that say how the party walks, and the numbers that they take.

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hike_chart::{Chart, CheckpointId, Model, Names, Pace, Planner, TimeOfDay};

#[derive(clap::Args)]
#[command(next_help_heading = "Walking")]
pub(super) struct Party {
    /// How to reckon walking time [default: naismith with heights, else pace]
    #[arg(long, ignore_case = true, value_parser = models())]
    model: Option<Model>,
    /// Minutes for a level kilometre or mile, such as 12.5 or 12:30 [default: the model's own]
    #[arg(long, value_name = "MINUTES", allow_negative_numbers = true, value_parser = minutes)]
    pace: Option<f64>,
    /// When to set out, such as 07:30; adds the clock times
    #[arg(long, value_name = "TIME")]
    start: Option<TimeOfDay>,
    /// Minutes of rest at each checkpoint on the way
    #[arg(long, value_name = "MINUTES", allow_negative_numbers = true, value_parser = rest)]
    rest: Option<Duration>,
    /// Checkpoints that are closed
    #[arg(long, value_name = "X,Y")]
    avoid: Vec<String>,
}

impl Party {
    pub(super) fn planner<'a>(self, chart: &'a Chart, names: &Names) -> Result<Planner<'a>> {
        let closed = listed(names, &self.avoid).context("--avoid")?;
        let mut planner =
            Planner::new(chart).avoiding(&closed).with_rest(self.rest.unwrap_or_default());
        if let Some(model) = self.model {
            planner = planner.with_model(model);
        }
        if let Some(minutes) = self.pace {
            planner = planner.with_pace(Pace::new(minutes, chart.unit()).context("--pace")?);
        }
        if let Some(start) = self.start {
            planner = planner.with_start(start);
        }
        Ok(planner)
    }
}

/// The checkpoints of a flag that takes a list, and may be given more than once.
pub(super) fn listed(names: &Names, lists: &[String]) -> Result<Vec<CheckpointId>> {
    let lists = lists.iter().map(|list| names.checkpoints(&[list]));
    Ok(lists.collect::<Result<Vec<_>, _>>()?.concat())
}

fn models() -> impl TypedValueParser<Value = Model> {
    PossibleValuesParser::new(Model::ALL.iter().map(|model| model.name())).try_map(|n| n.parse())
}

fn minutes(text: &str) -> Result<f64, &'static str> {
    sixtieths(text).ok_or("give the minutes as 12, 12.5 or 12:30")
}

fn rest(text: &str) -> Result<Duration, &'static str> {
    // 0:30 could be half an hour or half a minute.
    let minutes = decimal(text).filter(|&minutes| minutes <= 1440.0);
    let rest = minutes.map(|minutes| Duration::from_secs_f64(minutes * 60.0));
    rest.ok_or("a rest is a number of minutes, from 0 to 1440")
}

pub(super) fn hours(text: &str) -> Result<Duration, &'static str> {
    let hours = sixtieths(text).filter(|&hours| hours > 0.0);
    let time = hours.and_then(|hours| Duration::try_from_secs_f64(hours * 3600.0).ok());
    time.ok_or("give the hours, more than 0, as 6, 6.5 or 6:30")
}

pub(super) fn days(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().or(Err("the days are a whole number, 1 or more"))
}

/// A decimal number, or a whole one with sixtieths after a colon.
fn sixtieths(text: &str) -> Option<f64> {
    let Some((whole, part)) = text.split_once(':') else { return decimal(text) };
    let part = part.parse::<u8>().ok().filter(|&sixtieths| part.len() == 2 && sixtieths < 60)?;
    Some(f64::from(whole.parse::<u32>().ok()?) + f64::from(part) / 60.0)
}

fn decimal(text: &str) -> Option<f64> {
    let number = text.replace(',', ".").parse::<f64>().ok();
    number.filter(|number| number.is_finite() && number.is_sign_positive())
}
