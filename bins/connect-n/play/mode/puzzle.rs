//! A run of puzzles, and how the attempt at the present one stands.

use std::mem;
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Context, Result};
use connect_n::{Attempt, Board, Game, Player, Puzzle, PuzzleFinder, Rules, Seats, Verdict};

use self::Command::*;
use self::Standing::*;
use super::{Activity, Coach, Next, hint};
use crate::play::page::{MENU, Offer, Page, QUIT, SCORES, Stage, UNDO, offer};
use crate::play::words::how_soon;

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

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Return,
    Hint,
    Undo,
    Scores,
    Retry,
    Solution,
    Another,
    Harder,
}

impl Step {
    /// The puzzle as a game, in which the computer defends.
    fn first(puzzle: &Puzzle) -> Self {
        let game = Game::new(puzzle.moves().clone());
        let is_x = game.board().to_move() == Player::X;
        let game = game.with_seats(if is_x { Seats::HumanFirst } else { Seats::ComputerFirst });
        Self { game, standing: WinIn(puzzle.win_in()) }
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
    type Command = Command;

    const COMMANDS: &[(Command, Offer)] = &[
        (Return, offer("Esc", "return", "go back to the puzzle as it was")),
        (Hint, offer("h", "hint", "ask for the idea, and then for the column")),
        (Undo, UNDO),
        (Scores, SCORES),
        (Retry, offer("r", "retry", "start this puzzle again")),
        (Solution, offer("s", "solution", "step through the solution")),
        (Another, offer("a", "another", "go on to a puzzle of this length")),
        (Harder, offer("+", "harder", "go on to a puzzle a move longer")),
    ];
    const GENERAL: &[Offer] = &[MENU, QUIT];

    fn allows(&self, command: Command) -> bool {
        match (command, self.now.standing) {
            (Return, standing) => matches!(standing, Shown(_)),
            (Hint, standing) => matches!(standing, WinIn(_)),
            (Undo | Scores | Solution, Shown(_)) | (Scores, Solved) => false,
            (Undo, _) => !self.earlier.is_empty(),
            (Scores, _) => self.verdicts != Verdicts::Locked,
            _ => true,
        }
    }

    fn page(&self) -> Page {
        let Self { number, seed, puzzle, .. } = self;
        let (player, win_in) = (puzzle.moves().board().to_move(), puzzle.win_in());
        let title = format!(
            "Puzzle {number} of seed {seed}: only one column wins for {player}, in {win_in}"
        );
        let (stage, prompt) = match self.now.standing {
            WinIn(left) => (Stage::Move, format!("Your move ({player}), to win in {left}")),
            Moved(_) => (Stage::Reply, String::new()),
            Solved => (Stage::Choice, "Solved. What next?".into()),
            Missed => (Stage::Choice, "Not solved. What next?".into()),
            Shown(at) => return Page::replay("Solution", &self.now.game, at),
        };
        let shows_verdicts = self.verdicts == Verdicts::On && stage == Stage::Move;
        Page {
            title,
            game: self.now.game.clone(),
            stage,
            prompt,
            shows_verdicts,
            ..Page::default()
        }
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

    fn pick(&mut self, index: usize) -> Result<()> {
        match self.now.standing {
            WinIn(needed) => {
                let mut game = self.now.game.clone();
                game.play(index).context("Not played")?;
                self.advance(game, Moved(needed));
            }
            Shown(_) => {
                let first = self.puzzle.moves().columns().len();
                self.now.standing = Shown(index.max(first));
            }
            _ => {}
        }
        Ok(())
    }

    fn obey(&mut self, command: Command, coach: &mut Coach) -> Result<Next> {
        match command {
            Return | Undo => self.undo(),
            Hint => return self.hint(coach).map(Next::Say),
            Scores if self.verdicts == Verdicts::On => self.verdicts = Verdicts::Off,
            Scores => {
                self.verdicts = Verdicts::On;
                // The verdicts that teach are those of the position where the move failed.
                if self.now.standing == Missed {
                    self.undo();
                    return Ok(Next::Say("Taken back. These were your choices.".into()));
                }
            }
            Retry => self.retry(),
            Solution => return self.solve(coach).map(Next::Say),
            Another => self.go_on_to(self.puzzle.win_in(), coach)?,
            Harder => self.go_on_to(self.puzzle.win_in() + 1, coach)?,
        }
        Ok(Next::Stay)
    }
}
