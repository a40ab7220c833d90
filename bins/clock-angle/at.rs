//! `at`: the angle alone, for each of a list of times.

use std::io::{self, IsTerminal};
use std::mem;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clock_angle::{Moment, ParseTimeError};
use serde_json::json;

use crate::args::AtArgs;

pub(crate) fn run(args: &AtArgs) -> Result<ExitCode> {
    let reads_lines = args.words.is_empty();
    if reads_lines && io::stdin().is_terminal() {
        common::note("type a time on each line; Ctrl-D ends");
    }
    if args.words.len() == 2
        && let Some(time) = with_colon(&args.words.join(" "))
        && time.parse::<Moment>().is_ok()
    {
        common::note(format_args!("these are two times; write {time} for one"));
    }
    let mut arguments = rejoin(&args.words).into_iter();
    let mut answers = String::new();
    let mut printed = Ok(());
    let mut verdict = ExitCode::SUCCESS;
    for line in 1_u64.. {
        let next = if reads_lines { common::next_line()? } else { arguments.next() };
        let Some(text) = next else { break };
        let parsed = with_colon(&text).as_ref().unwrap_or(&text).parse();
        answers.extend(parsed.map(|moment| answer(&text, moment, args)));
        // The answers so far go out before an error, and before a wait for more input.
        if parsed.is_err() || !common::is_line_ready() {
            printed = printed.and(common::print(mem::take(&mut answers)));
        }
        if let Err(reason) = parsed
            && !(reads_lines && text.is_empty())
        {
            let place = if reads_lines { format!("line {line}: ") } else { String::new() };
            common::report(&anyhow!("{place}\"{text}\" is not a time: {reason}"));
            verdict = common::REFUSED.into();
        }
        // With nobody to answer, a file is still checked, but a pipe may never end.
        if printed.is_err() && reads_lines && common::length_of("-".as_ref()).is_none() {
            break;
        }
    }
    common::keep_verdict(printed, verdict)
}

/// `4:05` for `4 5`, which is how contest judges write a time.
fn with_colon(text: &str) -> Option<String> {
    let (hour, minutes) = text.split_once(char::is_whitespace)?;
    Some(format!("{}:{:02}", hour.parse::<u8>().ok()?, minutes.trim().parse::<u8>().ok()?))
}

fn answer(typed: &str, moment: Moment, args: &AtArgs) -> String {
    let angle = moment.angle();
    let text = match args.decimals {
        Some(places) => angle.rounded(places).to_string(),
        None => angle.decimal().to_string(),
    };
    if args.style.json {
        // A mixed fraction is no JSON number.
        let number = text.parse().unwrap_or_else(|_| json!(angle.to_f64()));
        let mut json = json!({ "time": typed, "angle": number, "exact": angle });
        if args.style.explain {
            json["working"] = moment.explain().to_string().into();
        }
        format!("{json}\n")
    } else if args.style.explain {
        format!("{text}\n\n{}\n", moment.explain())
    } else {
        text + "\n"
    }
}

/// Puts together again the times that the shell split at a space: `9:05 pm`, `3:16 4/11`, `half past 3`.
fn rejoin(words: &[String]) -> Vec<String> {
    // `minutes`, `past` and `to` bind the words on both sides, so that the hour of a bad phrase is
    // never answered alone. `a` binds `quarter` before it can pass for the am of an earlier time.
    let parts = words.chunk_by(|word, next| {
        lacks_hour("1", word) || lacks_hour("1", next) || lacks_hour(word, next)
    });
    let mut times: Vec<String> = Vec::new();
    for part in parts {
        let part = part.join(" ").trim().to_owned();
        match times.last_mut() {
            Some(time) if continues(time, &part) => *time += &format!(" {part}"),
            _ => times.push(part),
        }
    }
    times
}

/// Whether the two together are a phrase that still needs its hour, as `ten` and `to` are.
fn lacks_hour(start: &str, end: &str) -> bool {
    format!("{start} {end}").parse::<Moment>() == Err(ParseTimeError::MissingHour)
}

fn continues(time: &str, part: &str) -> bool {
    let follows = |start: &str| format!("{start} {part}").parse::<Moment>().is_ok();
    // Whatever comes after a lone `half` or `three`, or is a fraction or a `pm`, belongs to the
    // time before it even where that makes a bad time.
    let is_lone_word = time.starts_with(char::is_alphabetic) && lacks_hour(time, "past");
    let is_fraction = part.trim_start_matches(char::is_numeric).starts_with('/');
    let belongs = follows(time) || is_lone_word || is_fraction || follows("1:00");
    belongs && !time.is_empty() && !part.is_empty()
}
