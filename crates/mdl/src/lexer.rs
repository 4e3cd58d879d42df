//! Splits source into its smallest pieces. Any text can be split; the parser finds the faults.

use std::borrow::Cow;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    Name,
    Quoted,
    /// An `&` directly after a closing quote.
    Continuation,
    Comment,
    Open,
    Close,
    Comma,
    Dash,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lexeme<'a> {
    pub symbol: Symbol,
    pub text: &'a str,
    pub start: usize,
    /// Since the lexeme before it.
    pub line_ends: usize,
}

impl<'a> Lexeme<'a> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// A name with one space between its words.
    pub fn name(&self) -> String {
        self.text.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// What stands between the quotes. The end of the line closes a string too.
    pub fn unquoted(&self) -> &'a str {
        let inside = &self.text[1..];
        inside.strip_suffix('"').unwrap_or(inside)
    }

    pub fn is_unclosed_string(&self) -> bool {
        self.symbol == Symbol::Quoted && self.unquoted().len() + 1 == self.text.len()
    }
}

/// No-break spaces count too: code that is copied from a web page is full of them.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || character.is_control()
}

pub(crate) fn ends_name(character: char) -> bool {
    matches!(character, '"' | '(' | ')' | ',' | '-' | '!' | '\n' | '\r')
}

/// The source with LF for every line end, and no byte-order mark.
pub(crate) fn normalised(source: &str) -> Cow<'_, str> {
    let source = source.trim_start_matches('\u{feff}');
    if source.contains('\r') { text::lines(source).flat_map(|line| [line, "\n"]).collect() } else { source.into() }
}

/// Gives the lexemes one at a time, since all those of a long source take forty times its size.
pub(crate) fn lex(source: &str) -> Lexer<'_> {
    Lexer { source, position: 0, last: None }
}

#[derive(Clone)]
pub(crate) struct Lexer<'a> {
    source: &'a str,
    position: usize,
    last: Option<Symbol>,
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Lexeme<'a>;

    fn next(&mut self) -> Option<Lexeme<'a>> {
        let rest = self.source[self.position..].trim_start_matches(is_blank);
        let start = self.source.len() - rest.len();
        let follows_string = start == self.position && self.last == Some(Symbol::Quoted);
        let (symbol, length) = match rest.bytes().next()? {
            b'(' => (Symbol::Open, 1),
            b')' => (Symbol::Close, 1),
            b',' => (Symbol::Comma, 1),
            b'-' => (Symbol::Dash, 1),
            b'&' if follows_string => (Symbol::Continuation, 1),
            b'!' => (Symbol::Comment, rest.find(['\n', '\r']).unwrap_or(rest.len())),
            b'"' => {
                let end = rest[1..].find(['"', '\n', '\r']).map_or(rest.len(), |offset| offset + 1);
                (Symbol::Quoted, end + usize::from(rest[end..].starts_with('"')))
            }
            _ => (Symbol::Name, rest[..rest.find(ends_name).unwrap_or(rest.len())].trim_end_matches(is_blank).len()),
        };
        let line_ends = self.source[self.position..start].matches('\n').count();
        (self.position, self.last) = (start + length, Some(symbol));
        Some(Lexeme { symbol, text: &rest[..length], start, line_ends })
    }
}

impl Lexer<'_> {
    /// Looks ahead for the next symbol that is no comment.
    pub fn next_in_code(&self) -> Option<Symbol> {
        self.clone().map(|lexeme| lexeme.symbol).find(|symbol| *symbol != Symbol::Comment)
    }
}
