//! The `clock-angle` command.

mod args;
mod at;
mod dialogue;
mod report;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use clock_angle::{Angles, When, Worksheet};

use args::{AngleArgs, Args, Command, MirrorArgs, WhenArgs, WorksheetArgs};
use report::Report;

fn main() -> ExitCode {
    common::finish(run(common::parse()))
}

fn run(args: Args) -> Result<ExitCode> {
    match args.command {
        None => angle(args.angle)?,
        Some(Command::At(args)) => return at::run(&args),
        Some(Command::When(args)) => when(args)?,
        Some(Command::Mirror(args)) => mirror(args)?,
        Some(Command::Worksheet(args)) => worksheet(args)?,
        Some(Command::About(about)) => return about.run::<Args>(),
    }
    Ok(ExitCode::SUCCESS)
}

fn angle(args: AngleArgs) -> Result<()> {
    ensure!(
        args.hour_hand.is_none() || args.elapsed.is_some() || args.time.text().is_none(),
        "--hour-hand applies only while minutes elapse; add --elapsed MINUTES"
    );
    let picture_alone = args.svg.as_deref().is_some_and(common::is_dash);
    ensure!(
        !(picture_alone && (args.style.json || args.style.explain)),
        "--svg - prints the picture alone; name a file to have --json or --explain too"
    );

    let (clock, elapsed) = dialogue::time_and_elapsed(&args)?;
    let hour_hand = args.hour_hand.unwrap_or_default();
    let later = elapsed.map(|minutes| Angles::new(clock.dial(), minutes, hour_hand)).transpose()?;
    if let Some(path) = &args.svg {
        let face = match later {
            Some(later) => later.face().to_string(),
            None => clock.dial().face().to_string(),
        };
        common::write_whole(path, common::Content::Svg, &face, &[])?;
    }
    if picture_alone { Ok(()) } else { Report::angle(clock, later).print(&args.style) }
}

fn when(args: WhenArgs) -> Result<()> {
    let all = When::new(args.degrees);
    Report::when(args.hour.map_or(Ok(all), |hour| all.in_hour(hour))?).print(&args.style)
}

fn mirror(args: MirrorArgs) -> Result<()> {
    let reading = dialogue::read_time(&args.time.text().unwrap_or_default(), args.time.notation())?;
    Report::mirror(reading.dial()).print(&args.style)
}

fn worksheet(args: WorksheetArgs) -> Result<()> {
    ensure!(
        !(common::is_dash(&args.output) && args.json),
        "--output - prints the sheet alone; name a file to have --json too"
    );
    let sheet = if args.times.is_empty() {
        Worksheet::new(args.count, args.step, args.seed.unwrap_or_else(common::fresh_seed))?
    } else {
        if args.seed.is_some() {
            common::note("--seed has no effect, since --times leaves nothing to chance");
        }
        Worksheet::from_times(args.times)?
    };
    let sheet = sheet.with_kind(args.kind);
    common::write_whole(&args.output, common::Content::Html, &sheet.html().to_string(), &[])?;
    if args.json {
        common::print_json(&sheet)?;
    } else if !common::is_dash(&args.output) {
        let file = args.output.display();
        let seed = sheet.seed().map(|seed| format!(" with seed {seed}")).unwrap_or_default();
        common::note(format_args!("wrote {file}{seed}; print it from a browser"));
    }
    Ok(())
}
