//! Each question put to the library, and its answer as text and as JSON.

use std::io::{self, IsTerminal};
use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use grid_path::{
    Board, Cell, Moves, Picture, Reader, Route, count_routes_modulo, count_routes_with_progress,
    find_cut, find_reach, find_repair, find_route,
};
use indicatif::{ProgressBar, ProgressStyle};
use serde::{Serialize, Serializer};
use serde_json::{Number, json};

use crate::report::Report;
use crate::source::Source;

pub(crate) fn possibility(source: Source, moves: Moves, report: &Report) -> Result<ExitCode> {
    let (reachable, rows, columns) = if moves == Moves::RightDown && !report.wants_svg() {
        let reading = source.read(Reader::possibility)?;
        (*reading.value(), reading.rows(), reading.columns())
    } else {
        let board = source.board()?;
        let reach = find_reach(&board, moves);
        if report.wants_svg() {
            report.svg(&match &find_route(&board, moves) {
                Some(route) => Picture::route(&board, route),
                None => Picture::reach(&board, &reach),
            })?;
        }
        (reach.contains(board.goal()), board.rows(), board.columns())
    };
    if report.is_quiet() {
        return Ok(if reachable { ExitCode::SUCCESS } else { common::UNANSWERED });
    }
    let json = json!({ "reachable": reachable, "rows": rows, "columns": columns });
    report.print(if reachable { "True" } else { "False" }, &json)?;
    if !reachable && report.is_text() && io::stdout().is_terminal() {
        common::note(
            "`grid-path route` shows how far the walker gets, and `repair` which cells to open",
        );
    }
    Ok(ExitCode::SUCCESS)
}

pub(crate) fn route(board: &Board, moves: Moves, report: &Report) -> Result<()> {
    if let Some(route) = find_route(board, moves) {
        let json = Found { reachable: true, length: length(&route), cells: &route };
        return report.show(&route, &json, board, &Picture::route(board, &route));
    }
    let reach = find_reach(board, moves);
    let text = match reach.closest() {
        Some(cell) => format!("No route. The walker gets closest to the goal at {cell}."),
        None => "No route. The start is blocked.".to_owned(),
    };
    let json = json!({ "reachable": false, "closest": reach.closest().map(pair) });
    report.show(text, &json, board, &Picture::reach(board, &reach))
}

pub(crate) fn count(source: Source, modulus: Option<NonZeroU64>, report: &Report) -> Result<()> {
    let count = match modulus {
        Some(modulus) if !report.wants_svg() => {
            source.read(|reader| reader.count_modulo(modulus))?.value().to_string()
        }
        _ => {
            let board = source.board()?;
            if report.wants_svg() {
                report.svg(&Picture::all_routes(&board))?;
            }
            match modulus {
                Some(modulus) => count_routes_modulo(&board, modulus).to_string(),
                None => count_exactly(&board)?,
            }
        }
    };
    report.print(&count, &json!({ "count": count }))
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

pub(crate) fn cut(board: &Board, moves: Moves, report: &Report) -> Result<()> {
    let cells = find_cut(board, moves);
    let text = match cells.as_deref() {
        None => "No cells can be blocked: none lies between the start and the goal.".to_owned(),
        Some([]) => "Nothing to block: there is no route.".to_owned(),
        Some(cells) => listed("Block", cells),
    };
    let picture = Picture::cut(board, cells.as_deref().unwrap_or_default());
    report.show(text, &Changed::new(cells), board, &picture)
}

pub(crate) fn repair(board: &Board, moves: Moves, report: &Report) -> Result<()> {
    let cells = find_repair(board, moves);
    let text = match cells.as_deref() {
        None => {
            "No opening helps: the goal is above or left of the start. Try --moves 4.".to_owned()
        }
        Some([]) => "Nothing to open: there is a route.".to_owned(),
        Some(cells) => listed("Open", cells),
    };
    let picture = Picture::repair(board, cells.as_deref().unwrap_or_default());
    report.show(text, &Changed::new(cells), board, &picture)
}

fn listed(verb: &str, cells: &[Cell]) -> String {
    let noun = if cells.len() == 1 { "cell" } else { "cells" };
    let list: String = cells.iter().map(|cell| format!(" {cell}")).collect();
    format!("{verb} {} {noun}:{list}", cells.len())
}

/// A route in JSON. Its cells, which may be many millions, are written as they are worked out.
#[derive(Serialize)]
struct Found<'a> {
    reachable: bool,
    length: Option<Number>,
    #[serde(serialize_with = "cells_of")]
    cells: &'a Route,
}

fn cells_of<S: Serializer>(route: &Route, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(route.cells().map(pair))
}

/// `8` rather than `8.0`, which some readers of JSON will not take for a whole number.
fn length(route: &Route) -> Option<Number> {
    let (length, steps) = (route.length(), route.steps().len());
    if length == steps as f64 { Some(steps.into()) } else { Number::from_f64(length) }
}

/// A cut or a repair in JSON.
#[derive(Serialize)]
struct Changed {
    cells: Option<Vec<[usize; 2]>>,
}

impl Changed {
    fn new(cells: Option<Vec<Cell>>) -> Self {
        Self { cells: cells.map(|cells| cells.into_iter().map(pair).collect()) }
    }
}

fn pair(cell: Cell) -> [usize; 2] {
    [cell.row + 1, cell.column + 1]
}
