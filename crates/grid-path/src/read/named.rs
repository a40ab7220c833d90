//! Settling a board's legend by a sample of its rows. Most of that is for named symbols: any
//! character may then be a cell, so the spacing and the marks are decided once for the board.

use super::*;

impl Legend {
    /// With named symbols, the cells are separated if the `sample` of lines shows it, and else each
    /// character is one. The lines may begin with a heading. Which cells are open plays no part.
    pub(super) fn choose_spacing(&mut self, sample: &[&str]) {
        let names = &self.names;
        if !self.has_names() {
            return;
        }
        // The space in `# *` may only set the names apart, but that in `. ` is a cell.
        let names_a_separator = [names.first(), names.last()].contains(&Some(&" ".into()))
            || names.iter().any(|name| name.contains([',', ';', '|']));
        let is_long = |name: &String| name.chars().count() > 1;
        let is_split = |line: &&str| {
            // Spaces alone make no words of `XA  X`, unless a word is named.
            let takes_words = names.iter().any(is_long) || line.contains([',', ';', '\t']);
            let is_cell = |cell: &str| {
                cell.chars().count() < 2
                    || number(cell).is_some()
                    || takes_words && cell.contains(char::is_alphabetic)
            };
            line.trim().contains(is_gap) && line.split(is_gap).map(between_quotes).all(is_cell)
        };
        let is_packed = |line: &&str| !is_split(line) && !has_word(line) && line.trim().len() > 1;
        // A maze's `# # #` could be three cells, but its `#####` shows that it is not.
        let has_packed_symbols =
            sample.iter().any(|line| is_packed(line) && whole_numbers(line).is_empty());
        // So does its `#   #` beside that. Numbers and words may be of any width, and tell nothing.
        let has_floor = sample.windows(2).any(|pair| {
            let text = pair.concat();
            !text.contains(char::is_numeric)
                && !has_word(&text)
                && differ_in_spaces(pair[0], pair[1])
        });
        // Packed digits look like sizes, and sizes look separated. But those stand at the top.
        let lower = || sample[sample.len() / 2..].iter().copied();
        let is_separated = names.iter().all(is_long)
            || !(names_a_separator || has_packed_symbols || has_floor)
                && lower().filter(is_split).count() > lower().filter(is_packed).count();
        self.spacing = if is_separated { Spacing::Separated } else { Spacing::Verbatim };
    }
}

impl Layout {
    /// Settles what the cells mean, by the first `rows`.
    pub(super) fn settle_legend(&mut self, rows: &[&str]) {
        let Self { legend, notes, index_cells, .. } = self;
        let spacing = legend.spacing;
        let cells = || rows.iter().flat_map(|row| spacing.cells(row).skip(*index_cells));
        if legend.alphabet == Alphabet::Map {
            return;
        }
        if !legend.has_names() {
            *legend = legend.in_alphabet_of(cells());
            return;
        }
        // In a board as small as `P %`, spaces may fall in every second column by chance.
        if spacing == Spacing::Separated
            && (1..=12).contains(&rows.concat().matches(' ').count())
            && cells().any(|cell| cell.len() == 1 && number(cell).is_none())
        {
            notes.push(Note::Spaces);
        }
        // A picture's marks still hold, but a letter that stands in several cells is terrain.
        for letter in ["S", "E", "G"] {
            match cells().filter(|&cell| cell == letter).count() {
                _ if legend.named_side == Some(Meaning::Blocked) && legend.is_named(letter) => {}
                0 | 1 => legend.picture_marks.push(letter),
                _ => notes.push(Note::NoMark { symbol: letter.into() }),
            }
        }
    }
}
