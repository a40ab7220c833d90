//! A game and its rematches.

use anyhow::{Context, Result, ensure};
use connect_n::{Game, Outcome, Player, Turn};

use super::{Activity, Coach};
use crate::play::page::Request::{self, Command, Number};
use crate::play::page::{
    MENU, Offer, Page, QUIT, REMATCH, REVIEW, SAVE, SCORES, Stage, UNDO, offer,
};
use crate::play::words;

const HINT: Offer = offer("h", "hint", "ask for the best move");

#[derive(Default)]
pub(crate) struct Series {
    pub game: Game,
    /// How the games before this one ended, with each winner on the side that they play now.
    earlier: Vec<Outcome>,
    shows_verdicts: bool,
}

impl Series {
    /// Begins another series with `game`.
    pub(crate) fn restart(&mut self, game: Game) {
        self.game = game;
        self.earlier.clear();
    }

    /// Counts the finished game, and begins the next, in which the players have changed sides.
    pub(crate) fn rematch(&mut self) {
        self.earlier.extend(self.game.board().outcome());
        for outcome in &mut self.earlier {
            if let Outcome::Win(winner) = outcome {
                *winner = winner.other();
            }
        }
        self.game = self.game.rematch().with_seats(self.game.seats().swapped());
    }

    /// The score of the earlier games and the `latest`.
    fn score(&self, latest: Option<Outcome>) -> String {
        let count = |wanted| self.earlier.iter().chain(&latest).filter(|&&o| o == wanted).count();
        let [x, o, draws] =
            [Outcome::Win(Player::X), Outcome::Win(Player::O), Outcome::Draw].map(count);
        let wins = match self.game.seats().computer() {
            Some(Player::O) => format!("You {x}, computer {o}"),
            Some(Player::X) => format!("You {o}, computer {x}"),
            // Player 1 is whoever began the first game.
            None if self.earlier.len() % 2 == 1 => format!("Player 1 (O) {o}, player 2 (X) {x}"),
            None => format!("Player 1 (X) {x}, player 2 (O) {o}"),
        };
        if draws == 0 { wins } else { format!("{wins}, drawn {draws}") }
    }
}

impl Activity for Series {
    fn page(&self) -> Page {
        let game = self.game.clone();
        let player = game.board().to_move();
        let title = match self.earlier.len() + 1 {
            1 => words::settings(&game),
            number => format!("Game {number}: {}. {}", words::players(&game), self.score(None)),
        };
        let (stage, prompt) = match game.turn() {
            Turn::Human if game.seats().computer().is_some() => {
                (Stage::Move, format!("Your move ({player})"))
            }
            Turn::Human => (Stage::Move, format!("{player} to move")),
            Turn::Computer => (Stage::Reply, String::new()),
            Turn::Over(end) => {
                let result = words::result(&game, end);
                (Stage::GameOver, format!("{result}. {}. Play again?", self.score(Some(end))))
            }
        };
        let shows_verdicts = self.shows_verdicts && stage == Stage::Move;
        let offers = match stage {
            Stage::GameOver => vec![REMATCH, UNDO, REVIEW, SAVE, MENU, QUIT],
            _ => vec![UNDO, HINT, SCORES, REVIEW, SAVE, MENU, QUIT],
        };
        Page { title, game, stage, prompt, shows_verdicts, offers, ..Page::default() }
    }

    fn think(&mut self, coach: &mut Coach) -> Result<Option<String>> {
        if self.game.turn() != Turn::Computer {
            return Ok(None);
        }
        let column = coach.choose(&self.game, self.game.level())?.column();
        self.game.play(column)?;
        Ok(Some(format!("The computer plays column {}.", column + 1)))
    }

    fn obey(&mut self, request: Request, coach: &mut Coach) -> Result<Option<String>> {
        Ok(match request {
            Number(column) => {
                self.game.play(column).context("Not played")?;
                None
            }
            Command(UNDO) => {
                ensure!(self.game.undo() > 0, "There is no move to take back");
                Some("Taken back.".into())
            }
            Command(HINT) => {
                ensure!(self.game.turn() == Turn::Human, "It is the computer's move");
                let (column, score) = coach.advise(&self.game)?;
                let claim = match score {
                    Some(score) => {
                        format!("is proven best. It is a {}", score.in_words(self.game.board()))
                    }
                    None => "looks best. Its verdict is unknown".into(),
                };
                Some(format!("Hint: column {} {claim}.", column + 1))
            }
            Command(SCORES) => {
                self.shows_verdicts = !self.shows_verdicts;
                if self.shows_verdicts { None } else { Some("Verdicts are off.".into()) }
            }
            _ => None,
        })
    }
}
