//! The tokens that the arrays of most languages have in common.

use derive_more::Deref;
use logos::Logos;

use self::Kind::*;
use super::*;

#[derive(Clone, Copy, PartialEq, Logos)]
#[logos(subpattern name = r"[A-Za-z_$]([A-Za-z0-9_.]|::)*")]
#[logos(subpattern subscript = r"\[[A-Za-z0-9_,+* -]*\]")]
// A constructor or type: `intArrayOf`, `new List<int>`, `[3]int`.
#[logos(subpattern type = r"&?(new )?(\[[0-9]*\])*(?&name)(<[A-Za-z0-9_:,<> ]*>)?")]
// A bracket, with what leads up to it: `vec![`, `&[`, `new int[2, 3] {`, `new List<int>() {`.
#[logos(subpattern open = r"((?&type)!? ?|&)?[\[({]|(?&type)( *(?&subscript)+|\(\)|>)[ \t\r\n]*\{")]
// A `"` that is not closed ends with its line. Such a `'` is an apostrophe.
#[logos(subpattern string = r#""([^"\\\r\n]|\\[^\r\n])*["\r\n]|'([^'\\\r\n]|\\[^\r\n])*'"#)]
// The `###` and `#.#` of a picture are no comments.
#[logos(subpattern line_comment = r"(#[^.#*\r\n]|##+ [A-Za-z]|[%`]|//|-- )[^\r\n]*")]
#[logos(subpattern block_comment = r"/\*([^*]|\*+[^*/])*\*+/")]
// A conversion, such as `.chars()`.
#[logos(subpattern method = r"\.[A-Za-z_]+\(")]
#[logos(subpattern row = r#"(?&open)([^\[\](){}"'\#%/:=]|::|(?&string)|(?&method)\)|(?&block_comment)|(?&line_comment)[\r\n])*[\])}]"#)]
#[logos(skip(
    r"[ \t\x0c\u{a0}]+|(?&line_comment)|(?&block_comment)|(?&method)\)?",
    allow_greedy = true
))]
pub(super) enum Kind {
    /// An innermost pair of brackets with all that it holds, and any call around just that.
    #[regex(r"(?&row)|(?&type)\((?&row)\)", allow_greedy = true)]
    Leaf,
    #[regex("(?&open)")]
    Open,
    #[regex(r"[\])}]")]
    Close,
    /// After a comma, any `#` begins a comment.
    #[regex(r";|,([ \t\r\n]*#[^\r\n]*)*", allow_greedy = true)]
    Separator,
    #[regex(r"\r\n?|\n")]
    LineEnd,
    /// What a value is given to: `a[3][4] =`, `g :=`, `dtype=`, `Output:`, `g: [[u8; 3]; 2] =`.
    #[regex(r"(?&name) *((?&subscript) *)*(=|:=?|<-)")]
    #[regex(r"(?&name) *: *[A-Za-z&]*\[[A-Za-z0-9_\[\];,.&+* ]*\] *=")]
    Name,
    /// The name of a JSON object's field, with its colon.
    #[regex("(?&string) *:")]
    Key,
    #[regex("[brL@]?(?&string)")]
    Quoted,
    /// Anything else.
    #[regex(
        r#"[^ \t\r\n\x0c\u{a0}\[\](){},;=:#%`/"']([^ \t\r\n\x0c\u{a0}\[\](){},;=:#%`/"]|::)*"#,
        priority = 0
    )]
    Word,
}

/// A part of a text's structure.
#[derive(Deref)]
pub(super) struct Token {
    pub kind: Kind,
    #[deref]
    pub line: Line,
    /// How many brackets are open around it.
    pub depth: usize,
    /// Whether it is an item in a list of lists, and not only the argument of a call.
    pub is_nested: bool,
}

/// The tokens of `text`, but for separators, line ends and brackets that close nothing.
pub(super) fn tokens(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let (mut place, mut offset, mut depth, mut is_nested) = ((1, 1), 0, 0, false);
    for (kind, span) in Kind::lexer(text).spanned() {
        let kind = kind.unwrap_or(Word);
        match kind {
            Close if depth > 0 => depth -= 1,
            Close | Separator | LineEnd => continue,
            _ => {}
        }
        place = place_after(&text[offset..span.start], place);
        offset = span.start;
        let line = Line { number: place.0, column: place.1, text: text[span].into() };
        let opens_list = kind == Open && !line.ends_with('(');
        tokens.push(Token { kind, line, depth, is_nested });
        depth += usize::from(kind == Open);
        is_nested = opens_list || is_nested && kind == Leaf;
    }
    tokens
}

impl Token {
    /// The tokens within a `Leaf` or a `Quoted`. A string that is a row comes as a `Quoted` for each
    /// of its lines, and one that is a cell comes as a `Word`; both without their quotes.
    pub(super) fn contents<'a>(&'a self, legend: &Legend) -> impl Iterator<Item = (Kind, &'a str)> {
        // Without its closing brackets, a row comes apart.
        let inside = self.trim_end_matches([']', ')', '}']);
        Kind::lexer(inside).spanned().flat_map(move |(kind, span)| match (kind, &inside[span]) {
            (Ok(Open), _) => vec![],
            (Ok(Quoted), quoted) => {
                let text = between_quotes(quoted.trim_start_matches(['b', 'r', 'L', '@']));
                if self.is_cell(text, legend) {
                    return vec![(Word, text)];
                }
                let rows = text.split_terminator(r"\n").filter(|row| !row.is_empty());
                rows.map(|row| (Quoted, row.trim_end_matches(r"\r"))).collect()
            }
            (kind, text) => vec![(kind.unwrap_or(Word), text)],
        })
    }

    /// Whether `string` is one cell. In a list of lists with named symbols, `"40"` and `"wall"` are.
    fn is_cell(&self, string: &str, legend: &Legend) -> bool {
        let is_tile = number(string).is_some() || string.chars().all(char::is_alphabetic);
        Spacing::Verbatim.cells(string).count() < 2
            || if legend.has_names() { self.is_nested && is_tile } else { bit(string).is_some() }
    }
}
