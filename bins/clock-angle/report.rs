//! Answers as text and as JSON.

use anyhow::Result;
use clock_angle::{Angles, Clock, ClockAngle, DialTime, DisplayTime, Moment, When, Worksheet};
use serde_json::{Value, json};

use crate::args::Style;

/// An answer in each of the forms that can be asked for.
pub(crate) struct Report {
    text: String,
    json: Value,
    working: String,
}

impl Report {
    pub(crate) fn angle(clock: Clock, later: Option<Angles>) -> Self {
        let with_angle = ClockAngle::from(clock);
        let clocks: [&dyn DisplayTime; 2] = [&clock, &with_angle];
        let [time_12, time_24] = clocks.map(|clock| clock.display_time().to_string());
        let angle = with_angle.angle();
        let mut text = format!(
            "Time in 12-hour format: {time_12}\n\
             Time in 24-hour format: {time_24} hrs\n\
             The angle between clock hour and clock minute: {angle} degrees\n"
        );
        let mut json =
            json!({ "time_12": time_12, "time_24": time_24, "angle": number(angle.degrees()) });
        let Some(later) = later else {
            return Self { text, json, working: clock.dial().explain().to_string() };
        };
        let (after, difference) = (later.after(), later.difference());
        text += &format!(
            "The angle between clock hour and minutes elapsed: {after} degrees\n\
             Angle difference: {difference} degrees\n"
        );
        json["elapsed"] = later.elapsed().into();
        json["angle_after"] = number(after.degrees());
        json["difference"] = number(difference.degrees());
        Self { text, json, working: later.explain().to_string() }
    }

    pub(crate) fn when(when: When) -> Self {
        let width = when.moments().map(|moment| moment.to_string().len()).max().unwrap_or(0);
        let line = |at: Moment| format!("{:width$}  ({})\n", at.to_string(), at.to_the_second());
        let mut text: String = when.moments().map(line).collect();
        if text.is_empty() {
            text += "The hands never make that angle in that hour.\n";
        }
        let entry = |at: Moment| json!({ "text": at.to_string(), "seconds": number(at.seconds()) });
        let json = json!({ "times": Value::from_iter(when.moments().map(entry)) });
        Self { text, json, working: when.explain().to_string() }
    }

    pub(crate) fn mirror(time: DialTime) -> Self {
        let seen = time.mirror().to_string();
        let working = time.explain_mirror().to_string();
        Self { text: format!("{seen}\n"), json: json!({ "time": seen }), working }
    }

    pub(crate) fn print(self, style: &Style) -> Result<()> {
        let Self { mut text, mut json, working } = self;
        if style.explain {
            text += &format!("\n{working}");
            json["working"] = working.into();
        }
        if style.json { common::print_json(&json) } else { common::print(text) }
    }
}

pub(crate) fn worksheet(sheet: &Worksheet, seed: u64) -> Value {
    let entry = |time: &DialTime| {
        let angle = number(time.angle().degrees());
        json!({ "time": time.to_string(), "angle": angle })
    };
    json!({ "seed": seed, "questions": Value::from_iter(sheet.questions().iter().map(entry)) })
}

/// A JSON number that reads `90`, not `90.0`.
fn number(value: f64) -> Value {
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}
