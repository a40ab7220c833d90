//! The card as CSV, with the same columns whatever the chart holds.

use std::fmt::{self, Formatter};
use std::time::Duration;

use super::table::rows;
use super::{Card, rounded};
use crate::Distance;
use crate::text::csv;

pub(super) fn write(card: &Card, out: &mut Formatter) -> fmt::Result {
    let (unit, (height_unit, per_metre)) = (card.chart().unit(), card.height_unit());
    writeln!(
        out,
        "from,to,distance_{unit},total_{unit},ascent_{height_unit},descent_{height_unit},\
         minutes,total_minutes,rest_minutes,arrive,day,kind,other_way_{unit},model,pace"
    )?;
    let distance = |distance: Distance| rounded(distance.amount(unit), 6).to_string();
    let height = |metres: f64| rounded(metres * per_metre, 1).to_string();
    let minutes = |time: Duration| rounded(time.as_secs_f64() / 60.0, 2).to_string();
    for (walk, day) in card.walks.iter().zip(1_usize..) {
        for row in rows(walk) {
            let cells = [
                Some(csv(row.from)),
                Some(csv(row.to)),
                Some(distance(row.leg.distance())),
                Some(distance(row.distance_so_far)),
                row.leg.climb.map(|climb| height(climb.ascent)),
                row.leg.climb.map(|climb| height(climb.descent)),
                Some(minutes(row.leg.time)),
                Some(minutes(row.time_so_far)),
                row.rest.map(minutes),
                row.arrival.map(|time| time.to_string()),
                Some(day.to_string()),
                row.leg.kind.map(|kind| kind.to_string()),
                row.other_way.map(distance),
                Some(walk.model().to_string()),
                Some(format!("{} min/{unit}", rounded(walk.pace().minutes(unit), 2))),
            ];
            writeln!(out, "{}", cells.map(Option::unwrap_or_default).join(","))?;
        }
    }
    Ok(())
}
