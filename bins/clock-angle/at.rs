//! `at`: the angle alone, for each of a list of times.

use std::io::{self, IsTerminal, Write};
use std::iter;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clock_angle::Moment;
use serde_json::json;

use crate::args::AtArgs;

/// A time as it was typed, and its line if it comes from standard input.
type Typed = (String, Option<usize>);

pub(crate) fn run(args: &AtArgs) -> Result<ExitCode> {
    if !args.words.is_empty() {
        return answer(rejoin(&args.words).into_iter().map(|text| Ok((text, None))), args);
    }
    if io::stdin().is_terminal() {
        common::note("type a time on each line; Ctrl-D ends");
    }
    let lines = iter::from_fn(|| common::next_line().transpose()).zip(1..);
    answer(lines.map(|(text, line)| Ok((text?, Some(line)))), args)
}

fn answer(times: impl Iterator<Item = Result<Typed>>, args: &AtArgs) -> Result<ExitCode> {
    // A person or a program may wait for an answer before sending more, and may never end.
    let interactive = args.words.is_empty() && common::length_of("-".as_ref()).is_none();
    let (mut out, mut printed, mut verdict) = (common::stdout(), Ok(()), ExitCode::SUCCESS);
    for time in times {
        let (text, line) = time?;
        match text.parse() {
            _ if text.is_empty() && line.is_some() => {}
            Ok(moment) => printed = printed.and_then(|()| write(&mut out, &text, moment, args)),
            Err(reason) => {
                // Where both streams go to one place, the error follows the answers before it.
                printed = printed.and_then(|()| out.flush());
                let place = line.map(|line| format!("line {line}: ")).unwrap_or_default();
                common::report(&anyhow!("{place}\"{text}\" is not a time: {reason}"));
                verdict = common::REFUSED.into();
            }
        }
        if interactive && !common::is_line_ready() {
            printed = printed.and_then(|()| out.flush());
            if printed.is_err() {
                break;
            }
        }
    }
    let printed = printed.and_then(|()| out.flush());
    common::keep_verdict(printed.context("cannot write to standard output"), verdict)
}

fn write(out: &mut impl Write, typed: &str, moment: Moment, args: &AtArgs) -> io::Result<()> {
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
        writeln!(out, "{json}")
    } else if args.style.explain {
        writeln!(out, "{text}\n\n{}", moment.explain())
    } else {
        writeln!(out, "{text}")
    }
}

/// Puts together again the times that the shell split at a space: `9:05 pm`, `3:16 4/11`, `12 noon`.
fn rejoin(words: &[String]) -> Vec<String> {
    let mut times: Vec<String> = Vec::new();
    for word in words.iter().map(|word| word.trim()) {
        match times.last_mut() {
            Some(time) if continues(time, word) => *time += &format!(" {word}"),
            _ => times.push(word.to_owned()),
        }
    }
    times
}

fn continues(time: &str, word: &str) -> bool {
    let follows = |start: &str| format!("{start} {word}").parse::<Moment>().is_ok();
    // A fraction or a `pm` belongs to the time before it even where that makes a bad time.
    let is_fraction = word.contains('/') && word.chars().all(|c| c == '/' || c.is_ascii_digit());
    !time.is_empty() && !word.is_empty() && (follows(time) || is_fraction || follows("1:00"))
}
