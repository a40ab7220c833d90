//! Shortest routes in eight directions, beside A* from the crate `pathfinding`.
//!
//! `cargo bench -p grid-path --bench moving_ai -- [--every N] /full/path/to/NAME.map…`
//!
//! Each map has its scenarios beside it, in `NAME.map.scen`. Both searches take turns on them, and
//! every length is held against the published one. `--every N` takes only each Nth scenario.

use std::error::Error;
use std::fs::{self, File};
use std::time::{Duration, Instant};

use grid_path::{Board, Cell, Moves, find_route, input_board};
use pathfinding::prelude::astar;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1).filter(|arg| arg != "--bench").peekable();
    let every = match args.next_if_eq("--every") {
        Some(_) => args.next().ok_or("--every takes a number")?.parse()?,
        None => 1,
    };
    if args.peek().is_none() {
        eprintln!("name one or more Moving AI maps, each with its .scen file beside it");
    }
    args.try_for_each(|map| compare(&map, every))
}

fn compare(map: &str, every: usize) -> Result<(), Box<dyn Error>> {
    let mut board = input_board(File::open(map)?)?;
    let rival = Rival::new(&board);
    let (mut count, mut ours, mut theirs) = (0, Duration::ZERO, Duration::ZERO);
    for line in fs::read_to_string(format!("{map}.scen"))?.lines().skip(1).step_by(every) {
        let [.., x, y, to_x, to_y, length] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(format!("no scenario: {line}").into());
        };
        let (start, goal) =
            (Cell::new(y.parse()?, x.parse()?), Cell::new(to_y.parse()?, to_x.parse()?));
        let published: f64 = length.parse()?;
        board.set_ends(start, goal)?;
        let lengths = [
            timed(&mut ours, || find_route(&board, Moves::Eight).map(|route| route.length())),
            timed(&mut theirs, || rival.length(start, goal)),
        ];
        // The published lengths have six digits.
        let agrees = |length: &Option<f64>| {
            length.is_some_and(|l| (l - published).abs() <= published * 1e-5)
        };
        assert!(lengths.iter().all(agrees), "{line}: found {lengths:?}");
        count += 1;
    }
    let ratio = theirs.div_duration_f64(ours);
    println!(
        "{map}: {count} routes, {:.2?} each, A* {:.2?}: {ratio:.1} times as fast",
        ours / count,
        theirs / count
    );
    Ok(())
}

fn timed<T>(total: &mut Duration, work: impl FnOnce() -> T) -> T {
    let begun = Instant::now();
    let result = work();
    *total += begun.elapsed();
    result
}

/// The board as suits A* best: a byte a cell, a blocked border, and one number for a cell's place.
struct Rival {
    open: Vec<bool>,
    width: u32,
}

impl Rival {
    const STRAIGHT: u64 = 1_000_000_000;
    const DIAGONAL: u64 = 1_414_213_562;

    fn new(board: &Board) -> Self {
        let width = board.columns() + 2;
        let cell =
            |at: usize| Cell::new((at / width).wrapping_sub(1), (at % width).wrapping_sub(1));
        let open = (0..width * (board.rows() + 2)).map(|at| board.is_open(cell(at))).collect();
        Self { open, width: width as u32 }
    }

    fn length(&self, start: Cell, goal: Cell) -> Option<f64> {
        let width = self.width;
        let [start, goal] = [start, goal].map(|c| (c.row as u32 + 1) * width + c.column as u32 + 1);
        let successors = |&at: &u32| {
            let steps = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
            steps.into_iter().filter_map(move |(down, right): (i32, i32)| {
                let to = |down: i32, right| at.wrapping_add_signed(down * width as i32 + right);
                let is_open = [to(down, right), to(down, 0), to(0, right)]
                    .iter()
                    .all(|&at| self.open[at as usize]);
                let length = if down * right == 0 { Self::STRAIGHT } else { Self::DIAGONAL };
                is_open.then_some((to(down, right), length))
            })
        };
        let octile = |&at: &u32| {
            let (rows, columns) =
                ((at / width).abs_diff(goal / width), (at % width).abs_diff(goal % width));
            u64::from(rows.min(columns)) * Self::DIAGONAL
                + u64::from(rows.abs_diff(columns)) * Self::STRAIGHT
        };
        let (_, length) = astar(&start, successors, octile, |&at| at == goal)?;
        Some(length as f64 / Self::STRAIGHT as f64)
    }
}
