//! A game in progress: who sits on each side, whose turn it is, and what can be taken back.

use crate::text::names;
use crate::{Board, Level, Moves, Outcome, PlayError, Player};

/// Who plays X, and who plays O.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Seats {
    /// A person is X, and the computer O.
    #[default]
    HumanFirst,
    /// The computer is X, and a person O.
    ComputerFirst,
    /// People play both sides.
    TwoPlayers,
}

impl Seats {
    /// The side that the computer plays, if any.
    pub fn computer(self) -> Option<Player> {
        match self {
            Self::HumanFirst => Some(Player::O),
            Self::ComputerFirst => Some(Player::X),
            Self::TwoPlayers => None,
        }
    }

    /// The seats after the players have changed sides.
    #[must_use]
    pub fn swapped(self) -> Self {
        match self {
            Self::HumanFirst => Self::ComputerFirst,
            Self::ComputerFirst => Self::HumanFirst,
            Self::TwoPlayers => Self::TwoPlayers,
        }
    }
}

names!(Seats:
    HumanFirst = "human_first", ComputerFirst = "computer_first", TwoPlayers = "two_players"
);

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Turn {
    /// A person's move.
    Human,
    /// The computer's move.
    Computer,
    /// Nothing: it has ended.
    Over(Outcome),
}

/// The moves so far, and the players' settings: all that a saved game holds.
///
/// ```
/// use connect_n::{Game, Moves, Rules, Seats, Turn};
///
/// let mut game = Game::new(Moves::new(Rules::default())).with_seats(Seats::ComputerFirst);
/// assert_eq!(game.turn(), Turn::Computer);
/// game.play(3)?;
/// assert_eq!(game.turn(), Turn::Human);
/// # Ok::<(), connect_n::PlayError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Game {
    moves: Moves,
    seats: Seats,
    level: Level,
    seed: u64,
}

impl Game {
    /// A game that goes on from `moves`, with the default seats and level, and a seed of 0.
    pub fn new(moves: Moves) -> Self {
        Self { moves, ..Self::default() }
    }

    /// The same players and settings, after other moves.
    #[must_use]
    pub fn with_moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// The same game with other players.
    #[must_use]
    pub fn with_seats(self, seats: Seats) -> Self {
        Self { seats, ..self }
    }

    /// The same game against another level.
    #[must_use]
    pub fn with_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// The same game with another seed for the computer's choices.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The moves so far.
    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// The position now.
    pub fn board(&self) -> &Board {
        self.moves.board()
    }

    /// Who plays which side.
    pub fn seats(&self) -> Seats {
        self.seats
    }

    /// The computer's strength.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The seed for the computer's choices.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whose turn it is, or how the game ended.
    pub fn turn(&self) -> Turn {
        match self.board().outcome() {
            Some(outcome) => Turn::Over(outcome),
            None if self.seats.computer() == Some(self.board().to_move()) => Turn::Computer,
            None => Turn::Human,
        }
    }

    /// Makes a move for the side whose turn it is, and returns the row where the marker lands.
    ///
    /// # Errors
    /// As [`Board::play`].
    pub fn play(&mut self, column: usize) -> Result<usize, PlayError> {
        self.moves.play(column)
    }

    /// Takes back the last move that a person made, and the computer's reply to it.
    /// Returns how many moves that was: 0 if no person has moved yet.
    pub fn undo(&mut self) -> usize {
        let played = self.board().markers();
        let computer_moved_last = self.seats.computer() == Some(self.board().to_move().other());
        let kept = played.checked_sub(if computer_moved_last { 2 } else { 1 }).unwrap_or(played);
        self.moves.truncate(kept);
        played - kept
    }

    /// An empty board with the same settings, and the next seed so that the computer varies.
    /// To let the other player start, give it the [swapped](Seats::swapped) seats.
    #[must_use]
    pub fn rematch(&self) -> Self {
        Self { moves: Moves::new(self.board().rules()), seed: self.seed.wrapping_add(1), ..*self }
    }
}
