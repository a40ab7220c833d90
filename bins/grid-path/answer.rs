//! Each question put to the library, and its answer as text and as JSON.

use std::fmt;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
use grid_path::{
    Board, Cell, Moves, Picture, Reader, Reading, Route, count_routes_modulo,
    count_routes_with_progress, find_cut, find_reach, find_repair, find_route,
};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::json;

use crate::args::{Args, Counted, Drawn};

pub(crate) fn possibility(args @ Args { walk, output, quiet, .. }: &Args) -> Result<ExitCode> {
    output.check(quiet.then_some("--quiet"))?;
    let mut all_reachable = true;
    if walk.moves == Moves::RightDown && output.svg.is_none() && !walk.each {
        let reading = walk.read(Reader::possibility)?;
        all_reachable = *reading.value();
        tell(args, all_reachable, &reading, reading.small_board(), &walk.name())?;
    } else {
        for (reading, name) in walk.boards()? {
            let board = reading.value();
            let reach = find_reach(board, walk.moves);
            if output.svg.is_some() {
                let route = find_route(board, walk.moves);
                let picture = match &route {
                    Some(route) => Picture::route(board, route),
                    None => Picture::reach(board, &reach),
                };
                output.save(&picture, &walk.file)?;
            }
            let reachable = reach.contains(board.goal());
            drop(reach);
            tell(args, reachable, &reading, Some(board), &name)?;
            all_reachable &= reachable;
        }
    }
    Ok(if *quiet && !all_reachable { common::UNANSWERED } else { ExitCode::SUCCESS })
}

/// Prints True or False, with the notes on it.
fn tell<T>(
    Args { walk, output, quiet, .. }: &Args,
    reachable: bool,
    reading: &Reading<T>,
    board: Option<&Board>,
    name: &str,
) -> Result<()> {
    if *quiet {
        return Ok(());
    }
    walk.print_notes(reading.notes(), name);
    let json =
        json!({ "reachable": reachable, "rows": reading.rows(), "columns": reading.columns() });
    output.print(if reachable { "True" } else { "False" }, &json)?;
    if let Some(board) = board.filter(|_| !reachable) {
        walk.note_other_moves(board, name);
    }
    if !reachable && !walk.each && output.is_text() && io::stdout().is_terminal() {
        common::note("`route` shows how far the walker gets, and `repair` what to open");
    }
    Ok(())
}

pub(crate) fn route(args: &Drawn) -> Result<()> {
    let Drawn { walk, .. } = args;
    args.for_each_board(|board, name| {
        if let Some(route) = find_route(board, walk.moves) {
            let json = Found { reachable: true, route: &route };
            let rounded = (route.length() * 1e6).round() / 1e6;
            let text = fmt::from_fn(|f| match walk.each {
                true => write!(f, "Length {rounded}: {route}"),
                false => write!(f, "{route}\nLength {rounded}"),
            });
            return args.show(text, &json, board, &Picture::route(board, &route));
        }
        walk.note_other_moves(board, name);
        let reach = find_reach(board, walk.moves);
        let text = match reach.closest() {
            Some(cell) => format!("No route. The walker gets closest to the goal at {cell}."),
            None => "No route. The start is blocked.".to_owned(),
        };
        let json = json!({ "reachable": false, "closest": reach.closest() });
        args.show(text, &json, board, &Picture::reach(board, &reach))
    })
}

pub(crate) fn count(Counted { walk, output, modulus }: &Counted) -> Result<()> {
    output.check(None)?;
    ensure!(
        walk.moves == Moves::RightDown,
        "count takes only --moves right-down, as a walker who can turn back has endless routes"
    );
    let print = |count: String| output.print(&count, &json!({ "count": count }));
    if let Some(modulus) = modulus.filter(|_| output.svg.is_none() && !walk.each) {
        let reading = walk.read(|reader| reader.count_modulo(modulus))?;
        walk.print_notes(reading.notes(), &walk.name());
        return print(reading.value().to_string());
    }
    walk.for_each_board(|board, _| {
        if output.svg.is_some() {
            output.save(&Picture::all_routes(board), &walk.file)?;
        }
        print(match *modulus {
            Some(modulus) => count_routes_modulo(board, modulus).to_string(),
            None => count_exactly(board)?,
        })
    })
}

/// Shows a bar on a terminal, once the count has proved to be a slow one.
fn count_exactly(board: &Board) -> Result<String> {
    let bar =
        ProgressBar::new(100).with_style(ProgressStyle::with_template("counting {bar:40} {pos}%")?);
    let count = count_routes_with_progress(board, |done| {
        if bar.elapsed() > Duration::from_millis(500) {
            bar.set_position((done * 100.0) as u64);
        }
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    Ok(count.unwrap_or_default().to_string())
}

pub(crate) fn cut(args: &Drawn) -> Result<()> {
    args.for_each_board(|board, name| {
        let cells = find_cut(board, args.walk.moves);
        let text = match cells.as_deref() {
            None => "No cells can be blocked: none lies between the start and the goal.".to_owned(),
            Some([]) => {
                args.walk.note_other_moves(board, name);
                "Nothing to block: there is no route.".to_owned()
            }
            Some(cells) => listed("Block", cells),
        };
        let picture = Picture::cut(board, cells.as_deref().unwrap_or_default());
        args.show(text, &Changed { cells }, board, &picture)
    })
}

pub(crate) fn repair(args: &Drawn) -> Result<()> {
    args.for_each_board(|board, _| {
        let cells = find_repair(board, args.walk.moves);
        let text = match cells.as_deref() {
            None => "No opening helps: the goal is above or left of the start. Try --moves 4."
                .to_owned(),
            Some([]) => "Nothing to open: there is a route.".to_owned(),
            Some(cells) => listed("Open", cells),
        };
        let picture = Picture::repair(board, cells.as_deref().unwrap_or_default());
        args.show(text, &Changed { cells }, board, &picture)
    })
}

fn listed(verb: &str, cells: &[Cell]) -> String {
    let noun = if cells.len() == 1 { "cell" } else { "cells" };
    let list: String = cells.iter().map(|cell| format!(" {cell}")).collect();
    format!("{verb} {} {noun}:{list}", cells.len())
}

/// A route in JSON.
#[derive(Serialize)]
struct Found<'a> {
    reachable: bool,
    #[serde(flatten)]
    route: &'a Route,
}

/// A cut or a repair in JSON.
#[derive(Serialize)]
struct Changed {
    cells: Option<Vec<Cell>>,
}
