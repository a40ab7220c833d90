//! Boards written as arrays, in any language and on one line or many.
//!
//! The text is held whole, as tokens of which each innermost pair of brackets is one. A *run* of
//! those, or of strings with `\n` in them, may be a board. But titles have brackets too, and so have
//! a start's `[0, 0]` and the other fields of a JSON object. The boards are the runs that are most
//! like one.

use super::token::Kind::{self, *};
use super::token::{Token, tokens};
use super::*;

pub(super) struct Arrays {
    tokens: Vec<Token>,
    /// The tokens of each board that is yet to be read, the last board first.
    boards: Vec<Range<usize>>,
    /// How many tokens have been read.
    done: usize,
}

impl Arrays {
    /// Reads all of `input`, if its head shows it to be arrays.
    pub(super) fn of(input: &mut Input<impl Read>, layout: &Layout) -> Result<Option<Self>> {
        let head = input.peek(HEAD_BYTES)?;
        if !b"[{(\\".iter().any(|byte| head.contains(byte)) {
            return Ok(None);
        }
        // The head may stop within a row.
        let head = Self::new(&format!("{}\n]", String::from_utf8_lossy(head)), layout);
        let Some(board) = head.boards.last() else { return Ok(None) };
        // Brackets in a title are no table and have rows below them, or are a `(` that stays open.
        let run = &head.tokens[board.clone()];
        let first = &run[0];
        let is_table = matches!(likeness(run, false, &layout.legend), Some([true, true, _]));
        if !is_table
            && head.tokens[board.end..]
                .last()
                .is_some_and(|last| !matches!(last.kind, Leaf | Close))
            || first.ends_with(']') && !first.contains(['[', '{'])
        {
            return Ok(None);
        }
        let text = input.peek(MAX_ARRAY_BYTES + 1)?;
        if text.len() > MAX_ARRAY_BYTES {
            return Err(
                first.unexpected(first, "an array is at most 512 MiB; write a row to a line")
            );
        }
        Ok(Some(Self::new(&String::from_utf8_lossy(text), layout)))
    }

    fn new(text: &str, layout: &Layout) -> Self {
        let tokens = tokens(text);
        // Of many boards, none may be passed over as another field.
        let is_json = !layout.is_one_of_many && tokens.iter().any(|token| token.kind == Key);
        let mut boards = Vec::new();
        let mut best = None;
        let mut end = tokens.len();
        for run in tokens.chunk_by(|one, next| are_rows(one, next, layout)).rev() {
            let likeness = likeness(run, is_json, &layout.legend);
            if likeness > best {
                (boards, best) = (Vec::new(), likeness);
            }
            if likeness.is_some() && likeness == best {
                boards.push(end - run.len()..end);
            }
            end -= run.len();
        }
        Self { tokens, boards, done: 0 }
    }

    /// Reads the next board, if one is left.
    pub(super) fn read_next(&mut self, rows: &mut Rows) -> Result<()> {
        let Some(Range { start, end }) = self.boards.pop() else { return Ok(()) };
        let run = &self.tokens[start..end];
        describe(&self.tokens[self.done..start], run, &mut rows.layout)?;
        for token in run {
            read_row(token, run.len() == 1 && !token.is_nested, rows)?;
        }
        if let (1, None, Some(Stated { count: columns @ 4.., .. })) =
            (rows.row.index, rows.layout.rows, rows.row.first)
        {
            rows.layout.notes.push(Note::OneRow { columns });
        }
        self.done = end;
        if self.boards.is_empty()
            && let Some(Token { kind: Open, line, .. }) =
                self.tokens.iter().rfind(|token| token.depth == 0)
        {
            return Err(ReadError::Unclosed { line: line.number, column: line.column });
        }

        // Brackets may close, and named values such as `dtype=int` or a JSON object's may follow.
        let next = self.boards.last().map(|next| next.start);
        for (at, [previous, token]) in (end..).zip(self.tokens[end - 1..].array_windows()) {
            let is_stray = match token.kind {
                _ if next == Some(at) && rows.layout.is_one_of_many => break,
                _ if next == Some(at) => true,
                Close | Name | Key => false,
                _ if token.depth > 0 => at == end,
                Word | Quoted if previous.kind == Name && !previous.contains('[') => false,
                _ => next.is_none(),
            };
            if is_stray {
                return Err(token.unexpected(token, "the board has ended before this, and a second array or other text cannot follow").with(Remedy::ReadEach));
            }
        }
        Ok(())
    }
}

/// Whether `one` and `next` are rows of one board. Of many boards, an empty line ends one.
fn are_rows(one: &Token, next: &Token, layout: &Layout) -> bool {
    let is_apart = one.contains(';')
        || one.ends_with(')') != next.ends_with(')')
        || layout.is_one_of_many && next.number > one.number + 1;
    match (one.kind, next.kind) {
        (Quoted, Quoted) => !is_apart && one.ends_with(r#"\n""#),
        (Leaf, Leaf) if one.depth > 0 || !is_apart => {
            // A list of several strings is a whole board.
            values(std::slice::from_ref(one), &layout.legend)
                .nth(1)
                .is_none_or(|(kind, _)| kind != Quoted)
        }
        _ => false,
    }
}

/// The first few thousand cells and string rows of `run`.
fn values<'a>(run: &'a [Token], legend: &Legend) -> impl Iterator<Item = (Kind, &'a str)> {
    run.iter()
        .flat_map(|token| token.contents(legend))
        .filter(|(kind, _)| matches!(kind, Word | Quoted))
        .take(4096)
}

/// How much `run` is like a board: most of all if it has several rows that are no list of names,
/// then if it is no list of places such as `[0, 1]`, then if its cells are valid.
/// `None` if it is no data, like a title's `(easy)`.
fn likeness(run: &[Token], is_json: bool, legend: &Legend) -> Option<[bool; 3]> {
    let first = &run[0];
    if first.kind != Leaf && !first.contains(r"\n") {
        return None;
    }
    let mut all = 0;
    let mut numbers = 0;
    let mut strings = 0;
    let mut valid = 0;
    for (kind, text) in values(run, legend) {
        all += 1;
        numbers += usize::from(number(text).is_some());
        strings += usize::from(kind == Quoted);
        valid += usize::from(legend.is_row(text));
    }
    // Prose has parentheses and quotes too.
    let is_aside = first.depth == 0 && first.ends_with([')', '"']);
    let is_data = 4 * numbers > 3 * all || first.contains(['"', '\'']) || all > 1 && !is_aside;
    let is_table = run.len() > 1 || first.is_nested || strings > 1 || first.contains(';');
    // A field with pairs of 0s and 1s may be a second board. Named symbols make any pair valid.
    let is_places = numbers == 2 * run.len()
        && (!is_table || is_aside || is_json && (valid < all || legend.has_names()));
    let is_names = (is_json || is_aside) && 2 * valid.max(numbers) <= all;
    // A table is a board even with mistakes in it.
    is_data.then_some([is_table && !is_names, !is_places, is_table || valid == all])
}

/// Fills in `layout` for the board `run`, by its cells and the tokens `before` it.
fn describe(before: &[Token], run: &[Token], layout: &mut Layout) -> Result<()> {
    let is_broken_row = |last: &&Token| {
        matches!(last.kind, Close | Word) && last.depth > 0
            || last.number == run[0].number && number(last).is_some()
    };
    if let Some(last) = before.last().filter(is_broken_row) {
        return Err(
            last.unexpected(last, "each row stands in brackets of its own, and holds only cells")
        );
    }
    // The declaration is the brackets that lead to the first row, and the name before them.
    let start = before
        .iter()
        .rposition(|token| token.kind != Open)
        .map_or(0, |at| at + usize::from(before[at].kind != Name));
    let (above, declaration) = before.split_at(start);
    let first = declaration.first().unwrap_or(&run[0]);

    let mut titles = Vec::new();
    for tokens in above.chunk_by(|one, next| one.number == next.number) {
        let lead = &tokens[0];
        // The declaration's own line is no title, and nor is any part of a JSON object.
        if lead.number == first.number || lead.depth > 0 || matches!(lead.kind, Open | Close) {
            continue;
        }
        let words: Vec<_> = tokens.iter().map(|token| token.as_str()).collect();
        let line = Line { text: words.join(" "), ..lead.line };
        match size_in(&line) {
            Some([count, _]) if layout.may_count_boards(&line) => layout.boards = Some(count),
            Some(size) if layout.rows.is_none() => [layout.rows, layout.columns] = size.map(Some),
            _ if Legend::default().is_row(&line) => {
                return Err(
                    line.unexpected(&line, "a row above an array stands in its brackets too")
                );
            }
            _ => titles.push(line),
        }
    }
    layout.note_titles(&titles);

    // The last two subscripts are the size: `a[][5] =` has `None` and 5.
    let subscripts = declaration
        .iter()
        .flat_map(|token| token.split('[').filter_map(|rest| rest.split_once(']')));

    let sizes: Vec<_> = subscripts
        .flat_map(|(inside, _)| inside.split(','))
        .map(|count| Stated::parse(count, first))
        .collect();
    if let [.., rows, columns] = sizes[..] {
        (layout.rows, layout.columns) = (rows.or(layout.rows), columns.or(layout.columns));
    }
    let (kinds, sample): (Vec<_>, Vec<_>) = values(run, &layout.legend).unzip();
    if kinds.contains(&Quoted) {
        // In C, such a row is declared with room for a terminator.
        layout.columns = None;
    }
    layout.legend.choose_spacing(&sample);
    layout.settle_legend(&sample);
    Ok(())
}

/// Reads one row, or several if they are strings or the array `is_flat`. Then a row ends at `;`, after
/// the stated number of columns, or else with a line that ends without a comma.
fn read_row(token: &Token, is_flat: bool, rows: &mut Rows) -> Result<()> {
    if token.contains([',', ' ']) && rows.add_plain_cells(&token.as_bytes()[1..token.len() - 1]) {
        return rows.end_row(token.number);
    }
    let columns = rows.layout.columns.map(|columns| columns.count);
    let first_row = rows.row.index;
    let mut follows_value = false;
    for (kind, text) in token.contents(&rows.layout.legend.clone()) {
        let ends_row = match kind {
            LineEnd => columns.is_none() && follows_value,
            Separator => text == ";",
            _ => columns == Some(rows.row.columns),
        };
        if is_flat && ends_row && rows.row.columns > 0 {
            rows.end_row(token.number)?;
        }
        match kind {
            LineEnd if is_flat && columns.is_none() && rows.row.columns > 0 => {
                return Err(token.unexpected(
                    token,
                    "each row stands in brackets of its own, unless the size is given",
                ));
            }
            LineEnd => continue,
            Separator if follows_value => {}
            Separator => rows.add_cell(&text[..0], token)?,
            Quoted if rows.row.columns == 0 => rows.add_row(text, token)?,
            _ => rows.add_cell(text, token)?,
        }
        follows_value = kind != Separator;
    }
    match rows.row.columns {
        0 if rows.row.index > first_row => Ok(()),
        0 => Err(token.unexpected(token, "a row has at least one cell")),
        _ => rows.end_row(token.number),
    }
}
