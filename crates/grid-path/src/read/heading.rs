//! What stands above the board: titles, a size, or a map's header.

use super::alphabet::Alphabet;
use super::error::{Place, excerpt};
use super::fields::Fields;
use super::title::Line;
use super::{Note, ReadError};

/// A number of rows or columns, and the line that gives it.
#[derive(Clone, Copy)]
pub(super) struct Stated {
    pub(super) count: usize,
    pub(super) line: usize,
}

/// The lines above the first row. They are kept, as only that row shows what they are.
#[derive(Default)]
pub(super) struct Heading {
    lines: Vec<Line>,
    /// Which of `lines` reads as a size.
    size_line: Option<usize>,
    pub(super) rows: Option<Stated>,
    pub(super) columns: Option<Stated>,
}

impl Heading {
    /// Keeps a line that may be a size or a title, or gives back one that can only be a row.
    pub(super) fn offer(&mut self, line: Line) -> Result<(), Line> {
        if let (None, Some(size)) = (self.size_line, size_in(&line.text)) {
            self.size_line = Some(self.lines.len());
            [self.rows, self.columns] = size.map(|count| Some(Stated { count, line: line.number }));
        } else if Fields::of(&line.text).alphabet().is_some() {
            return Err(line);
        }
        self.lines.push(line);
        Ok(())
    }

    /// Gives back the lines from the size on, if that was a row after all, as `1 1` and `10` can be.
    /// `next` is the line that `offer` gave back, if any.
    pub(super) fn reclaim_rows(&mut self, next: Option<&Line>) -> Vec<Line> {
        let (Some(index), Some(stated)) = (self.size_line, self.columns) else { return Vec::new() };
        let fields = Fields::of(&self.lines[index].text);
        let is_row = fields.alphabet().is_some()
            && next.map(|next| Fields::of(&next.text)).is_none_or(|next| {
                let columns = next.iter().count();
                let fits_as_row = columns == fields.iter().count();
                let is_alike = next.alphabet() == fields.alphabet();
                // If it fits neither way, unequal rows are the likelier mistake.
                if columns == stated.count {
                    fits_as_row && is_alike
                } else {
                    fits_as_row || is_alike
                }
            });
        if !is_row {
            return Vec::new();
        }
        (self.size_line, self.rows, self.columns) = (None, None, None);
        self.lines.split_off(index)
    }

    /// Takes the lines so far as the header of a Moving AI map, if they end as one does.
    pub(super) fn ends_map_header(&mut self) -> Result<bool, ReadError> {
        let key = |line: &Line| line.text.split_whitespace().next().map(str::to_ascii_lowercase);
        let mut keys = self.lines.iter().rev().map(|line| key(line).unwrap_or_default());
        let is_size = |key: String| key == "height" || key == "width";
        if !(keys.next().is_some_and(|key| key == "map") && keys.next().is_some_and(is_size)) {
            return Ok(false);
        }
        for line in std::mem::take(&mut self.lines) {
            let stated = match key(&line).as_deref() {
                Some("height") => &mut self.rows,
                Some("width") => &mut self.columns,
                Some("type" | "map") => continue,
                _ => {
                    self.lines.push(line);
                    continue;
                }
            };
            let count = line.text.split_whitespace().nth(1).and_then(|word| word.parse().ok());
            let advice = "a map's height and width are whole numbers";
            let error = || ReadError::unexpected(Place::line(line.number), &line.text, advice);
            *stated = Some(Stated { count: count.ok_or_else(error)?, line: line.number });
        }
        self.size_line = None;
        Ok(true)
    }

    /// Checks the lines against the first row, on `row_line`, and reports the titles among them.
    pub(super) fn check(
        &self,
        alphabet: Alphabet,
        columns: usize,
        row_line: usize,
    ) -> Result<Option<Note>, ReadError> {
        let slip = self.lines.iter().find(|line| line.is_mostly_a_row(alphabet, columns));
        if let Some(line) = slip.or(self.titles().find(|line| line.may_be_a_row(alphabet, columns)))
        {
            return Err(line.fault(alphabet));
        }
        if let Some(Stated { count: stated, line }) = self.columns
            && stated != columns
        {
            return Err(ReadError::WrongWidth { line, stated, row_line, found: columns });
        }
        Ok(self.titles().next().map(|line| Note::Title {
            line: line.number,
            text: excerpt(line.text.trim()),
            count: self.titles().count(),
        }))
    }

    /// What is wrong, given that no row came: most likely the line that is most like one.
    pub(super) fn fault(&self) -> ReadError {
        let judged = self.titles().map(|line| {
            let alphabet = Alphabet::likeliest(line.cells());
            let (valid, all) = line.tally(alphabet);
            (100 * (all - valid) / all.max(1), line, alphabet)
        });
        match (judged.min_by_key(|&(percent_unknown, ..)| percent_unknown), self.rows) {
            (Some((_, line, alphabet)), _) => line.fault(alphabet),
            (None, Some(Stated { count: stated @ 1.., line })) => {
                ReadError::WrongHeight { line, stated, found: 0 }
            }
            (None, _) => ReadError::Empty,
        }
    }

    fn titles(&self) -> impl Iterator<Item = &Line> {
        let lines = self.lines.iter().enumerate();
        lines.filter(|&(index, _)| Some(index) != self.size_line).map(|(_, line)| line)
    }
}

/// The rows and columns in `3 4`, `3,4` or `3x4`, or in `4` for a square.
fn size_in(text: &str) -> Option<[usize; 2]> {
    let words = text.split(|c: char| c.is_whitespace() || ",;|\"x×".contains(c));
    let mut numbers = words.filter(|word| !word.is_empty()).map(str::parse);
    let has_times = text.contains(['x', '×']);
    match (numbers.next()?.ok()?, numbers.next(), numbers.next()) {
        (side, None, _) if !has_times => Some([side, side]),
        // `1 x 0` is a row with a slip in it.
        (0..=1, Some(Ok(0..=1)), _) if has_times => None,
        (rows, Some(Ok(columns)), None) => Some([rows, columns]),
        _ => None,
    }
}
