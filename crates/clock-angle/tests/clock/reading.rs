use clock_angle::Notation::{TwelveHour, TwentyFourHour};
use clock_angle::ParseTimeError::{self, *};
use clock_angle::{Clock, Meridiem, Notation, RangeError, Reading};
use proptest::prelude::*;

use crate::{config, whole_day};

fn read(text: &str, notation: Notation) -> Result<Option<Clock>, ParseTimeError> {
    Reading::parse(text, notation).map(Reading::clock)
}

fn time(hour: u8, minutes: u8) -> Clock {
    Clock::from_24_hour(hour, minutes).unwrap()
}

#[test]
fn every_time_reads_back_from_each_way_to_write_it() {
    for (hour, minutes, clock) in whole_day() {
        let (h, half) = (clock.hour(), clock.meridiem());
        for mark in ["", ":", "."] {
            assert_eq!(format!("{h}{mark}{minutes:02}{half}").parse(), Ok(clock));
            assert_eq!(format!("{h:02}{mark}{minutes:02} {half}").parse(), Ok(clock));
            assert_eq!(
                read(&format!("{hour:02}{mark}{minutes:02}"), TwentyFourHour),
                Ok(Some(clock))
            );
        }
    }
}

#[test]
fn words_are_read_as_people_type_them() {
    for (clock, texts) in [
        (
            time(21, 5),
            &["9:05 P.M.", "9.05p.m", " 9:05 p. m. ", "9:05\u{202f}PM", "905p", "2105 hrs"][..],
        ),
        (time(21, 0), &["9pm", "09 PM", "9 o'clock pm", "9 o’clock p.m.", "860 pm"]),
        (time(12, 0), &["noon", "12 Noon", "12:00 noon", "midday", "noon pm", "12pm", "1160 am"]),
        (time(0, 0), &["MIDNIGHT", "12 midnight", "12am", "1160 pm", "0000 hours"]),
    ] {
        for text in texts {
            assert_eq!(text.parse(), Ok(clock), "{text}");
        }
    }
    assert_eq!(read("noon", TwentyFourHour), Ok(Some(time(12, 0))));
}

#[test]
fn a_meridiem_given_later_is_carried_too_and_never_overrules_the_text() {
    let at = |text, meridiem| Reading::parse(text, TwelveHour).unwrap().clock_or(meridiem);
    assert_eq!(read("1160", TwelveHour), Ok(None));
    assert_eq!(at("1160", Meridiem::Pm), time(0, 0));
    assert_eq!(at("9am", Meridiem::Pm), time(9, 0));
}

#[test]
fn a_bad_time_is_refused_for_its_own_reason() {
    for (reason, texts) in [
        (
            Form(TwelveHour),
            &["", "soon", "pm", "12345", "009:05", ":05", "-900", "9 05", "9,05", "９:05"][..],
        ),
        (MinuteDigits, &["9.5", "9:5 pm", "9:", "9:005"]),
        (Seconds, &["9:05:30", "9.05.30 pm"]),
        (UnknownWord { column: 6 }, &["9:05 xm", "9:05 am pm", "\u{a0}905 é", "1200 noon am"]),
        (NotTwelve, &["3 noon", "12:30 midnight"]),
        (MissingMeridiem, &["905", "9 o'clock"]),
        (ParseTimeError::TwentyFourHour(time(0, 30)), &["0030", "0:30 am"]),
        (Range(RangeError::Minutes(61)), &["961"]),
        (Range(RangeError::Hour(24)), &["2400"]),
    ] {
        for text in texts {
            assert_eq!(text.parse::<Clock>(), Err(reason), "{text}");
        }
    }
    assert_eq!(read("2400", TwentyFourHour), Err(Range(RangeError::Hour24(24))));
    assert_eq!(read("2360", TwentyFourHour), Err(Range(RangeError::Minutes24(60))));
    assert_eq!(read("0900 am", TwentyFourHour), Err(NeedlessMeridiem));
    assert_eq!(read("15", TwentyFourHour), Err(Form(TwentyFourHour)));
    assert_eq!("noon".parse::<Meridiem>(), Err(MissingMeridiem));
}

#[test]
fn the_time_offered_for_a_24_hour_one_is_that_time() {
    for (hour, minutes, clock) in whole_day().filter(|(hour, ..)| !(1..=12).contains(hour)) {
        let message = read(&format!("{hour:02}{minutes:02}"), TwelveHour).unwrap_err().to_string();
        assert_eq!(message.split_once("write ").unwrap().1.parse(), Ok(clock));
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn digits_alone_are_a_time_just_where_hour_and_minutes_are_in_range(text in "[01]?[0-9]{3}") {
        let number: u16 = text.parse().unwrap();
        let valid = (1..=12).contains(&(number / 100)) && number % 100 <= 60;
        prop_assert_eq!(read(&text, TwelveHour).is_ok(), valid);
    }
}
