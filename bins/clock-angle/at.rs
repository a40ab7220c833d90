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
    if let Some(time) = with_colon(&args.words.join(" ")).filter(|_| args.words.len() == 2) {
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
    let mut times: Vec<String> = Vec::new();
    for word in words.iter().map(|word| word.trim()) {
        match times.last_mut() {
            Some(time) if !time.is_empty() && continues(time, word) => *time += &format!(" {word}"),
            _ => times.push(word.to_owned()),
        }
    }
    times
}

fn continues(time: &str, word: &str) -> bool {
    let follows = |start: &str| format!("{start} {word}").parse::<Moment>().is_ok();
    let lacks_hour = |text: &str| text.parse::<Moment>() == Err(ParseTimeError::MissingHour);
    // `ten to` takes any word for its hour, `ten` takes `to`, and `twenty` takes `five`.
    let starts = [time, &format!("{time} {word}"), &format!("{time} {word} past")];
    let is_phrase = starts.into_iter().any(lacks_hour);
    // A fraction or a `pm` belongs to the time before it even where that makes a bad time.
    let is_fraction = word.contains('/') && word.chars().all(|c| c == '/' || c.is_ascii_digit());
    !word.is_empty() && (follows(time) || is_phrase || is_fraction || follows("1:00"))
}
