//! A run of puzzles, and how the attempt at the present one stands.

use std::mem;
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Context, Result};
use connect_n::{Attempt, Board, Game, Puzzle, PuzzleFinder, Rules, Verdict};

use self::Standing::*;
use super::{Activity, Coach, hint};
use crate::play::page::Request::{self, Command, Number};
use crate::play::page::{MENU, Offer, Page, QUIT, SCORES, Stage, UNDO, offer};
use crate::play::words::how_soon;

const HINT: Offer = offer("h", "hint", "ask for the idea, and then for the column");
const RETRY: Offer = offer("r", "retry", "start this puzzle again");
const SOLUTION: Offer = offer("s", "solution", "step through the solution");
const RETURN: Offer = offer("Esc", "return", "go back to the puzzle as it was");
const ANOTHER: Offer = offer("a", "another", "go on to a puzzle of this length");
const HARDER: Offer = offer("+", "harder", "go on to a puzzle a move longer");

/// All that may be on offer, outside the solution.
pub(crate) const OFFERS: &[Offer] =
    &[HINT, UNDO, SCORES, RETRY, SOLUTION, ANOTHER, HARDER, MENU, QUIT];

pub(crate) struct Trainer {
    finder: PuzzleFinder,
    seed: u64,
    puzzle: Puzzle,
    /// The puzzle's place in the run, from 1.
    number: usize,
    now: Step,
    /// The steps that led here, from the puzzle's position on.
    earlier: Vec<Step>,
    verdicts: Verdicts,
    /// The position for which the idea was last given, so that the next hint gives the column.
    hinted: Option<Board>,
}

struct Step {
    game: Game,
    standing: Standing,
}

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    /// The player is to move, and needs this many moves.
    WinIn(usize),
    /// The player needed this many, and has made one that is yet to be judged.
    Moved(usize),
    Solved,
    Missed,
    /// The game is the solution, and the position before this move is on show.
    Shown(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Verdicts {
    /// They would give the answer away, so they wait for a move to fail.
    Locked,
    Off,
    On,
}

impl Step {
    fn first(puzzle: &Puzzle) -> Self {
        Self { game: Game::new(puzzle.moves().clone()), standing: WinIn(puzzle.win_in()) }
    }
}

impl Trainer {
    /// The shortest win that is not there to be seen at a glance.
    pub(crate) const FIRST_WIN_IN: usize = 2;
    pub(crate) const FINDING: &str = "Finding a puzzle";

    /// Finds the first puzzle.
    pub(crate) fn new(
        rules: Rules,
        seed: u64,
        win_in: usize,
        watch: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Self> {
        let mut finder = PuzzleFinder::new(rules, seed)?;
        let puzzle = finder.find(win_in, watch)?;
        let now = Step::first(&puzzle);
        Ok(Self {
            finder,
            seed,
            puzzle,
            number: 1,
            now,
            earlier: Vec::new(),
            verdicts: Verdicts::Locked,
            hinted: None,
        })
    }

    fn go_on_to(&mut self, win_in: usize, coach: &mut Coach) -> Result<()> {
        let (_, watch) = coach.solver(Self::FINDING, Duration::MAX)?;
        self.puzzle = self.finder.find(win_in, watch).context("No puzzle")?;
        self.number += 1;
        self.verdicts = Verdicts::Locked;
        self.retry();
        Ok(())
    }

    fn retry(&mut self) {
        self.now = Step::first(&self.puzzle);
        self.earlier.clear();
    }

    fn advance(&mut self, game: Game, standing: Standing) {
        self.earlier.push(mem::replace(&mut self.now, Step { game, standing }));
    }

    fn undo(&mut self) {
        if let Some(step) = self.earlier.pop() {
            self.now = step;
        }
    }

    /// The idea at first, and then the column.
    fn hint(&mut self, coach: &mut Coach) -> Result<String> {
        let (solver, watch) = coach.solver("Thinking", Duration::MAX)?;
        let board = self.now.game.board();
        let column = solver.best(board, &[], watch)?;
        Ok(match self.hinted.replace(board.clone()) {
            Some(hinted) if hinted == *board => format!("Hint: play column {}.", column + 1),
            _ => hint::idea(board, column),
        })
    }

    /// Opens the solution, and names its moves.
    fn solve(&mut self, coach: &mut Coach) -> Result<String> {
        let (solver, watch) = coach.solver("Thinking", Duration::MAX)?;
        let mut game = Step::first(&self.puzzle).game;
        let mut text = "The solution, with the best defence:".to_owned();
        for column in solver.best_line(game.board(), watch)? {
            game.play(column)?;
            text += &format!(" {}", column + 1);
        }
        self.advance(game, Shown(self.puzzle.moves().columns().len()));
        Ok(text + ".")
    }
}

impl Activity for Trainer {
    fn page(&self) -> Page {
        let Self { number, seed, puzzle, now: Step { game, standing }, .. } = self;
        let (player, win_in) = (puzzle.moves().board().to_move(), puzzle.win_in());
        let title = format!(
            "Puzzle {number} of seed {seed}: only one column wins for {player}, in {win_in}"
        );
        let (stage, prompt) = match *standing {
            WinIn(left) => (Stage::Move, format!("Your move ({player}), to win in {left}")),
            Moved(_) => (Stage::Reply, String::new()),
            Solved => (Stage::Choice, "Solved. What next?".into()),
            Missed => (Stage::Choice, "Not solved. What next?".into()),
            Shown(at) => {
                let offers = [RETURN, RETRY, ANOTHER, HARDER, MENU, QUIT];
                return Page::replay("Solution", game, at, &offers);
            }
        };
        let shows_verdicts = self.verdicts == Verdicts::On && stage == Stage::Move;
        let mut offers = OFFERS.to_vec();
        offers.retain(|&offer| match offer {
            HINT => stage == Stage::Move,
            UNDO => !self.earlier.is_empty(),
            SCORES => self.verdicts != Verdicts::Locked && *standing != Solved,
            _ => true,
        });
        Page { title, game: game.clone(), stage, prompt, shows_verdicts, offers, ..Page::default() }
    }

    /// Judges the player's move, and plays the best reply: the defence, or the refutation.
    fn think(&mut self, coach: &mut Coach) -> Result<Option<String>> {
        let Step { game, standing } = &mut self.now;
        let Moved(needed) = *standing else { return Ok(None) };
        let (solver, watch) = coach.solver("Thinking", Duration::MAX)?;
        let (reply, message) = match solver.judge_attempt(game.board(), watch)? {
            Attempt::Winning { reply, win_in, .. } => {
                *standing = WinIn(win_in);
                let praise =
                    if win_in < needed { "Right" } else { "That wins too, but more slowly" };
                (reply, format!("{praise}. The computer plays column {}.", reply + 1))
            }
            Attempt::Missed(verdict) => {
                let (reply, score) = coach.advise(game)?;
                *standing = Missed;
                self.verdicts = Verdicts::Off;
                let result = match score {
                    Some(_) if verdict == Verdict::Draw => "which holds the draw".into(),
                    Some(score) => format!("which wins {}", how_soon(score, game.board())),
                    None => format!("its best guess in the time. Best play is a {verdict} for you"),
                };
                (
                    reply,
                    format!("The win is gone. The computer plays column {}, {result}.", reply + 1),
                )
            }
            _ => {
                *standing = Solved;
                return Ok(None);
            }
        };
        game.play(reply)?;
        Ok(Some(message))
    }

    fn obey(&mut self, request: Request, coach: &mut Coach) -> Result<Option<String>> {
        match request {
            Number(column) if let WinIn(needed) = self.now.standing => {
                let mut game = self.now.game.clone();
                game.play(column).context("Not played")?;
                self.advance(game, Moved(needed));
            }
            Number(index) if let Shown(at) = &mut self.now.standing => {
                *at = index.max(self.puzzle.moves().columns().len());
            }
            Command(RETURN | UNDO) => self.undo(),
            Command(HINT) => return self.hint(coach).map(Some),
            Command(SCORES) if self.verdicts == Verdicts::On => self.verdicts = Verdicts::Off,
            Command(SCORES) => {
                self.verdicts = Verdicts::On;
                // The verdicts that teach are those of the position where the move failed.
                if self.now.standing == Missed {
                    self.undo();
                    return Ok(Some("Taken back. These were your choices.".into()));
                }
            }
            Command(RETRY) => self.retry(),
            Command(SOLUTION) => return self.solve(coach).map(Some),
            Command(ANOTHER) => self.go_on_to(self.puzzle.win_in(), coach)?,
            Command(HARDER) => self.go_on_to(self.puzzle.win_in() + 1, coach)?,
            _ => {}
        }
        Ok(None)
    }
}
