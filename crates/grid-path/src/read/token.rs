//! The tokens that arrays in C, Java, Python and JSON have in common.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// White space, a comment, or Markdown's code fence.
    Filler,
    /// One of `[`, `{` and `(`.
    Open(u8),
    /// A closing bracket, known by the one that it closes.
    Close(u8),
    /// One of `,`, `;`, `=` and `:`.
    Sign(u8),
    Quoted,
    Word,
    End,
}

const NO_BREAK_SPACE: &[u8] = "\u{a0}".as_bytes();

/// The kind and length of the token that `text` begins with. One that takes all of `text` may go
/// on beyond it.
#[inline]
pub(super) fn scan(text: &[u8]) -> (Kind, usize) {
    let until = |ends: fn(&[u8]) -> bool| {
        (1..text.len()).find(|&at| ends(&text[at..])).unwrap_or(text.len())
    };
    match *text {
        [] => (Kind::End, 0),
        [bracket @ (b'[' | b'{' | b'('), ..] => (Kind::Open(bracket), 1),
        [b']', ..] => (Kind::Close(b'['), 1),
        [b'}', ..] => (Kind::Close(b'{'), 1),
        [b')', ..] => (Kind::Close(b'('), 1),
        [sign @ (b',' | b';' | b'=' | b':'), ..] => (Kind::Sign(sign), 1),
        [b'#' | b'`', ..] | [b'/', b'/', ..] => {
            (Kind::Filler, until(|rest| b"\n\r".contains(&rest[0])))
        }
        [b'/', b'*', ..] => {
            (Kind::Filler, memchr::memmem::find(&text[2..], b"*/").map_or(text.len(), |at| at + 4))
        }
        [quote @ (b'"' | b'\''), ..] => match memchr::memchr3(quote, b'\n', b'\r', &text[1..]) {
            Some(at) if text[at + 1] == quote => (Kind::Quoted, at + 2),
            Some(_) => (Kind::Word, 1),
            None => (Kind::Word, text.len()),
        },
        _ if text.starts_with(NO_BREAK_SPACE) => (Kind::Filler, NO_BREAK_SPACE.len()),
        [byte, ..] if byte.is_ascii_whitespace() => {
            (Kind::Filler, until(|rest| !rest[0].is_ascii_whitespace()))
        }
        _ => (Kind::Word, until(ends_word)),
    }
}

fn ends_word(rest: &[u8]) -> bool {
    matches!(
        rest[0],
        b'[' | b']' | b'{' | b'}' | b'(' | b')' | b',' | b';' | b'=' | b':' | b'#' | b'/'
    ) || rest[0].is_ascii_whitespace()
        || rest.starts_with(NO_BREAK_SPACE)
}
