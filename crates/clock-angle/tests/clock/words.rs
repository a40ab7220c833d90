use clock_angle::ParseTimeError::*;
use clock_angle::{Clock, DialTime, Meridiem, Moment, Notation, Reading};

use crate::{at, whole_day};

fn spelt(number: u8) -> String {
    let small = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
                 fourteen fifteen sixteen seventeen eighteen nineteen";
    let tens = ["twenty", "thirty", "forty", "fifty"];
    match number {
        ..20 => small.split(' ').nth(number.into()).unwrap().to_owned(),
        _ if number.is_multiple_of(10) => tens[usize::from(number / 10 - 2)].to_owned(),
        _ => format!("{}-{}", spelt(number / 10 * 10), spelt(number % 10)),
    }
}

#[test]
fn every_time_reads_back_from_digits_and_words_on_either_side_of_its_hour() {
    for (_, minutes, clock) in whole_day().filter(|(_, minutes, _)| *minutes > 0) {
        let (hour, meridiem) = (clock.hour(), clock.meridiem());
        for write in [spelt, |number: u8| number.to_string()] {
            let past = format!("{} minutes past {}", write(minutes), write(hour));
            let to = format!("{} TO {}", write(60 - minutes), write(hour % 12 + 1));
            for text in [past, to] {
                let reading = Reading::parse(&text, Notation::TwelveHour).unwrap();
                assert_eq!(reading.clock_or(meridiem), clock, "{text}");
                assert_eq!(text.parse(), Ok(Moment::from(clock.dial())), "{text}");
            }
        }
    }
}

#[test]
fn phrases_are_read_as_people_write_them() {
    for (time, texts) in [
        (at(3, 30), &["half past 3", " Half-past three ", "half past three o’clock"][..]),
        (at(3, 45), &["a quarter to four", "Quarter till 4", "15 min. before 4 P.M."]),
        (at(12, 35), &["twenty-five to 1", "twenty five minutes to one", "35 after 12"]),
        (at(4, 50), &["ten of five", "10 minutes until 5", "four fifty"]),
        (at(9, 45), &["nine forty-five", "Nine forty–five pm"]),
        (at(3, 0), &["three o'clock", "THREE", "three pm"]),
        (at(12, 1), &["one minute past noon", "1 past twelve midnight"]),
    ] {
        for text in texts {
            assert_eq!(text.parse(), Ok(time), "{text}");
        }
    }
}

#[test]
fn noon_and_midnight_settle_the_half_of_the_day() {
    for (text, hour, minutes) in [
        ("quarter to noon", 11, 45),
        ("quarter past noon", 12, 15),
        ("ten to midnight", 23, 50),
        ("ten past midnight", 0, 10),
        ("ten to 1am", 0, 50),
        ("twelve noon", 12, 0),
    ] {
        assert_eq!(text.parse(), Ok(Clock::from_24_hour(hour, minutes).unwrap()), "{text}");
    }
}

#[test]
fn a_phrase_is_a_12_hour_time_in_either_notation() {
    let reading = Reading::parse("half past 3", Notation::TwentyFourHour).unwrap();
    assert_eq!((reading.clock(), reading.clock_or(Meridiem::Pm).hour_24()), (None, 15));
}

#[test]
fn a_doubtful_phrase_is_refused_for_its_own_reason() {
    for (reason, texts) in [
        (
            MissingDirection,
            &["half 3", "half three", "quarter 3", "20 minutes 3", "half minute past 3"][..],
        ),
        (MissingHour, &["half", "half past", "ten to ", "three minutes"]),
        (BeforeTwelve, &["ten to 12 pm", "quarter to twelve am"]),
        (Phrase, &["60 past 3", "ten past 13", "ten to 0", "ten past 3:15", "three six"]),
        (Phrase, &["thirteen", "three noon", "half past thre", "ten past 99999 noon"]),
    ] {
        for text in texts {
            assert_eq!(text.parse::<DialTime>(), Err(reason), "{text}");
        }
    }
    for text in ["-5 past 3", "a 3", "three 60"] {
        assert!(text.parse::<DialTime>().is_err(), "{text}");
    }
}
