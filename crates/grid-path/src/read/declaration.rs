//! Finding where an array begins, past titles, comments and its declaration.

use super::alphabet::Alphabet;
use super::error::Place;
use super::fields::{Fields, unquoted};
use super::heading::{Heading, Stated};
use super::title::Line;
use super::token::{Kind, scan};

struct Token<'a> {
    kind: Kind,
    text: &'a str,
    offset: usize,
    line: usize,
}

/// If the text that begins with `head` is an array: the offset of its first bracket, and what
/// stands before that.
pub(super) fn find_array(head: &[u8]) -> Option<(usize, Heading)> {
    memchr::memchr3(b'[', b'{', b'(', head)?;
    let tokens = tokens(head);
    let first = (0..tokens.len()).find(|&at| opens_array(&tokens[..at], &tokens[at..]));
    // A text that stops after `=` is an array yet to come.
    let first = first.or(tokens.last().filter(|last| last.text == "=").map(|_| tokens.len()))?;
    let (offset, line) = tokens.get(first).map_or((head.len(), 0), |open| (open.offset, open.line));

    // The declaration is on the array's line, or on the one before if that leads up to it.
    let before = &tokens[..first];
    let is_brace = head.get(offset) == Some(&b'{');
    let leads_up = |last: &&Token| {
        last.line == line || ["=", ":", "("].contains(&last.text) || is_brace && last.text == "]"
    };
    let declared = before.last().filter(leads_up).map_or(usize::MAX, |last| last.line);
    let (above, declaration) =
        before.split_at(before.partition_point(|token| token.line < declared));

    let mut heading = Heading::default();
    for line in above.chunk_by(|one, next| one.line == next.line) {
        let (first, last) = (&line[0], &line[line.len() - 1]);
        let text = String::from_utf8_lossy(&head[first.offset..last.offset + last.text.len()]);
        if text != "{" {
            heading.offer(Line { number: first.line, text: text.into_owned() }).ok()?;
        }
    }
    // A bracket after cells is a bad cell, and what came before it is no declaration.
    let is_cell = |token: &Token| Fields::of(token.text).alphabet() == Some(Alphabet::Digits);
    if declaration.first().is_some_and(is_cell) {
        return None;
    }
    if let [.., rows, columns] = subscripts(declaration)[..] {
        (heading.rows, heading.columns) = (rows.or(heading.rows), columns.or(heading.columns));
    }
    Some((offset, heading))
}

fn tokens(head: &[u8]) -> Vec<Token<'_>> {
    let (mut tokens, mut offset, mut place) = (Vec::new(), 0, Place::line(1));
    while offset < head.len() {
        let (kind, length) = scan(&head[offset..]);
        let bytes = &head[offset..][..length];
        if kind != Kind::Filler {
            let text = str::from_utf8(bytes).unwrap_or("?");
            tokens.push(Token { kind, text, offset, line: place.line });
        }
        place.pass(bytes);
        offset += length;
    }
    tokens
}

/// Whether `rest` begins with the array's first bracket, and not with that of a subscript, a call,
/// a JSON object or a remark in a title.
fn opens_array(before: &[Token], rest: &[Token]) -> bool {
    let Kind::Open(bracket) = rest[0].kind else { return false };
    let previous = before.last().filter(|previous| previous.line == rest[0].line).map(|p| p.kind);
    let kind = |at: usize| rest.get(at).map_or(Kind::End, |token| token.kind);
    let is_row = || Fields::of(unquoted(rest[1].text)).alphabet().is_some();
    match (previous, bracket, kind(1)) {
        // A call.
        (Some(Kind::Word), b'(', _) => false,
        (_, _, Kind::Open(_)) | (None | Some(Kind::Sign(b'=')), _, Kind::End) => true,
        // A list of strings, and no key of an object.
        (_, _, Kind::Quoted) => kind(2) != Kind::Sign(b':') && is_row(),
        // A lone row counts only at the start of a line, or where a program would have one.
        (Some(_), b'(', _) | (Some(Kind::Close(_)), b'[', _) => false,
        (Some(Kind::Word | Kind::Sign(b':' | b',')), ..) => false,
        // `(1) Easy` is a title.
        _ if matches!((kind(2), kind(3)), (Kind::Close(_), Kind::Word)) => false,
        (_, _, Kind::Word) => Alphabet::Digits.knows(rest[1].text),
        _ => false,
    }
}

/// What each pair of square brackets holds, if that is a number: `a[][5]` has `None` and 5.
fn subscripts(declaration: &[Token]) -> Vec<Option<Stated>> {
    let statement = declaration.rsplit(|token| token.text == ";").next().unwrap_or_default();
    let subscript = |inside: &[Token]| match inside {
        [number, close, ..] if close.text == "]" => {
            Some(Stated { count: number.text.parse().ok()?, line: number.line })
        }
        _ => None,
    };
    statement.split(|token| token.text == "[").skip(1).map(subscript).collect()
}
