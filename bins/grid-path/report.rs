//! Giving an answer in the forms that the flags ask for.

use std::fmt::Display;
use std::path::Path;

use anyhow::Result;
use grid_path::{Board, Picture};
use serde::Serialize;

use crate::args::Args;
use crate::drawing;

pub(crate) struct Report<'a> {
    args: &'a Args,
}

impl<'a> Report<'a> {
    pub(crate) fn new(args: &'a Args) -> Self {
        Self { args }
    }

    pub(crate) fn is_quiet(&self) -> bool {
        self.args.quiet
    }

    pub(crate) fn is_text(&self) -> bool {
        !self.args.json && self.args.svg.as_deref() != Some(Path::new("-"))
    }

    pub(crate) fn wants_svg(&self) -> bool {
        self.args.svg.is_some()
    }

    /// Comes before `print`, so that nothing is printed if the file cannot be written.
    pub(crate) fn svg(&self, picture: &Picture) -> Result<()> {
        self.args.svg.as_deref().map_or(Ok(()), |path| common::write_whole(path, picture.to_svg()))
    }

    pub(crate) fn print(&self, line: impl Display, json: &impl Serialize) -> Result<()> {
        if self.args.json {
            common::print_json(json)?;
        } else if self.is_text() {
            common::print(format_args!("{line}\n"))?;
        }
        Ok(())
    }

    /// Prints an answer with its picture below it.
    pub(crate) fn show(
        &self,
        line: impl Display,
        json: &impl Serialize,
        board: &Board,
        picture: &Picture,
    ) -> Result<()> {
        self.svg(picture)?;
        self.print(line, json)?;
        if self.args.draw || self.is_text() && drawing::fits(board) {
            common::print(drawing::coloured(board, picture))?;
        } else if self.is_text() && !self.wants_svg() {
            common::note(format_args!(
                "a board of {} × {} is too large to show here; --svg FILE draws it, and --draw prints it whole",
                board.rows(),
                board.columns()
            ));
        }
        Ok(())
    }
}
