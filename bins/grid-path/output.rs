//! Giving an answer in the forms that the flags ask for.

use std::fmt::Display;
use std::path::Path;

use anyhow::{Result, ensure};
use grid_path::{Board, Picture};
use serde::Serialize;

use crate::args::{Drawn, Output};
use crate::drawing;

impl Output {
    /// Refuses `--svg -` beside `--json`, or beside the command's own `flag` if that is given.
    pub(crate) fn check(&self, flag: Option<&str>) -> Result<()> {
        let other = flag.or(self.json.then_some("--json")).unwrap_or_default();
        ensure!(
            other.is_empty() || !self.is_picture(),
            "--svg - prints the picture alone; name a file to have {other} too"
        );
        Ok(())
    }

    fn is_picture(&self) -> bool {
        self.svg.as_deref().is_some_and(common::is_dash)
    }

    pub(crate) fn is_text(&self) -> bool {
        !self.json && !self.is_picture()
    }

    /// Comes before `print`, so that nothing is printed if the file cannot be written.
    pub(crate) fn save(&self, picture: &Picture, input: &Path) -> Result<()> {
        self.svg.as_deref().map_or(Ok(()), |path| {
            common::write_whole(path, common::Content::Svg, &picture.to_svg(), &[input.into()])
        })
    }

    pub(crate) fn print(&self, line: impl Display, json: &impl Serialize) -> Result<()> {
        if self.json {
            common::print_json(json)?;
        } else if self.is_text() {
            common::print(format_args!("{line}\n"))?;
        }
        Ok(())
    }
}

impl Drawn {
    /// Checks the flags, and calls `answer` with each board and its name.
    pub(crate) fn for_each_board(
        &self,
        answer: impl FnMut(&Board, &str) -> Result<()>,
    ) -> Result<()> {
        self.output.check(self.draw.then_some("--draw"))?;
        self.walk.for_each_board(answer)
    }

    /// Prints an answer with its picture below it, unless it is one of many.
    pub(crate) fn show(
        &self,
        line: impl Display,
        json: &impl Serialize,
        board: &Board,
        picture: &Picture,
    ) -> Result<()> {
        let output = &self.output;
        output.save(picture, &self.walk.file)?;
        output.print(line, json)?;
        if self.walk.each {
            return Ok(());
        }
        if self.draw || output.is_text() && drawing::fits(board) {
            common::print(drawing::coloured(board, picture))?;
        } else if output.is_text() && output.svg.is_none() {
            let (rows, columns) = (board.rows(), board.columns());
            common::note(format_args!(
                "a board of {rows} × {columns} is too large to show here; \
                 --svg FILE draws it, and --draw prints it whole"
            ));
        }
        Ok(())
    }
}
