//! What the player can be doing: a game, a review or a puzzle.
//!
//! A mode holds its own state and commands, and returns what to show and say. It never sees the
//! view or a file, so the loop carries out the commands that save or lead out of the mode.

pub(super) mod game;
mod hint;
pub(super) mod puzzle;
pub(super) mod review;

use anyhow::Result;

use super::page::{Page, Request};
use super::session::coach::Coach;

pub(super) trait Activity {
    /// What to show, with the commands that are on offer now.
    fn page(&self) -> Page;

    /// Does what needs no request, such as the computer's move, and returns what there is to say.
    fn think(&mut self, coach: &mut Coach) -> Result<Option<String>>;

    /// Carries out a request that stays within the mode, and returns what there is to say. An error
    /// is told to the player.
    fn obey(&mut self, request: Request, coach: &mut Coach) -> Result<Option<String>>;
}
