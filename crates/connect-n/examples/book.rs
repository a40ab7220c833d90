//! Computes the opening book of the classic board.
//!
//! Every position at the book's full depth is solved, on one large table that stays warm, and the
//! earlier ones follow by minimax. Each result is added to a journal, so a run that is cut off goes
//! on where it was.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::io::Write;
use std::ops::ControlFlow;

use connect_n::{Board, Player, Rules, Solver, SolverOptions};

#[path = "../src/solver/book/entry.rs"]
mod entry;

const USAGE: &str = "cargo run --release -p connect-n --example book -- JOURNAL BOOK TABLE_MB";
/// A position that takes fewer nodes than this on a small table is left out.
const QUICK: u64 = 2_000;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let [_, journal, book, table_mb] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err(USAGE.into());
    };
    let mut run = Run::resume(journal, table_mb.parse()?)?;
    run.score(&Board::new(Rules::default()))?;

    let mut solver = solver(1)?;
    let hurry = |limit| move |nodes| if nodes < limit { GO_ON } else { ControlFlow::Break(()) };
    let mut bytes = Vec::new();
    for (code, (board, score)) in &run.scores {
        if solver.solve(board, hurry(solver.nodes() + QUICK)).is_err() {
            let entry = code << entry::SCORE_BITS | u32::try_from(score + entry::SCORE_OFFSET)?;
            bytes.extend(entry.to_be_bytes());
        }
    }
    eprintln!("{} of {} positions are in the book", bytes.len() / 4, run.scores.len());
    Ok(fs::write(book, bytes)?)
}

const GO_ON: ControlFlow<()> = ControlFlow::Continue(());

fn solver(table_mb: usize) -> Result<Solver> {
    Ok(Solver::new(Rules::default(), SolverOptions::default().table_mb(table_mb).without_book())?)
}

struct Run {
    solver: Solver,
    /// A line for each position searched: its code and its score.
    journal: File,
    searched: HashMap<u32, i32>,
    scores: BTreeMap<u32, (Board, i32)>,
}

impl Run {
    fn resume(path: &str, table_mb: usize) -> Result<Self> {
        let journal = File::options().create(true).append(true).open(path)?;
        let text = fs::read_to_string(path)?;
        // A last line without its end was cut off.
        let text = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
        journal.set_len(text.len() as u64)?;
        let mut searched = HashMap::new();
        for line in text.lines() {
            let (code, score) = line.split_once(' ').ok_or("a line of the journal has no score")?;
            searched.insert(code.parse()?, score.parse()?);
        }
        Ok(Self { solver: solver(table_mb)?, journal, searched, scores: BTreeMap::new() })
    }

    fn score(&mut self, board: &Board) -> Result<i32> {
        if board.outcome().is_some() {
            return Ok(-((44 - board.markers() as i32) / 2));
        }
        let code = entry::code(board).ok_or("too many markers for a code")?;
        if let Some(&(_, score)) = self.scores.get(&code) {
            return Ok(score);
        }
        let score = if board.markers() < entry::MAX_MARKERS {
            self.minimax(board)?
        } else {
            self.search(board, code)?
        };
        self.scores.insert(code, (board.clone(), score));
        Ok(score)
    }

    fn minimax(&mut self, board: &Board) -> Result<i32> {
        board.open_columns().try_fold(i32::MIN, |best, column| {
            let mut next = board.clone();
            next.play(column)?;
            Ok(best.max(-self.score(&next)?))
        })
    }

    fn search(&mut self, board: &Board, code: u32) -> Result<i32> {
        if let Some(&found) = self.searched.get(&code) {
            return Ok(found);
        }
        let score = self.solver.solve(board, |_| GO_ON)?.get();
        self.journal.write_all(format!("{code} {score}\n").as_bytes())?;
        Ok(score)
    }
}
