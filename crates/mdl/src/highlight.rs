//! Source as coloured pieces, for an editor.

use std::ops::Range;

use serde::Serialize;

use crate::lexer::{Symbol, is_blank, lex};
use crate::tree::{Form, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum TokenKind {
    Comment,
    String,
    /// `LABEL`, `GOSUB` and the like.
    Keyword,
    Label,
    Variable,
    Function,
    /// A call to no known function.
    Unknown,
    Punctuation,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Token {
    pub kind: TokenKind,
    #[serde(skip)]
    pub bytes: Range<usize>,
    /// In UTF-16 units, as JavaScript counts.
    pub start: usize,
    pub end: usize,
}

/// Returns every token of any text, in order. Only white space lies between them.
pub fn tokens(source: &str) -> Vec<Token> {
    first_tokens(source, usize::MAX)
}

/// Returns the first of the [`tokens`], and reads no further than they go.
pub fn first_tokens(source: &str, most: usize) -> Vec<Token> {
    let (mut lexemes, mut tokens) = (lex(source), Vec::new());
    let add = |tokens: &mut Vec<Token>, kind, bytes: Range<usize>| {
        let (byte, unit) = tokens.last().map_or((0, 0), |last| (last.bytes.end, last.end));
        let start = unit + source[byte..bytes.start].encode_utf16().count();
        tokens.push(Token { kind, start, end: start + source[bytes.clone()].encode_utf16().count(), bytes });
    };
    while tokens.len() < most
        && let Some(lexeme) = lexemes.next()
    {
        let mut bytes = lexeme.span();
        let kind = match lexeme.symbol {
            Symbol::Comment => TokenKind::Comment,
            Symbol::Quoted => TokenKind::String,
            Symbol::Name if lexemes.next_in_code() != Some(Symbol::Open) => TokenKind::Variable,
            Symbol::Name => match Kind::called(&lexeme.name()) {
                Kind::Form(form, _) => {
                    let (keyword, name) = lexeme.text.split_at(form.keyword().len());
                    add(&mut tokens, TokenKind::Keyword, bytes.start..bytes.start + keyword.len());
                    bytes.start = bytes.end - name.trim_start_matches(is_blank).len();
                    if matches!(form, Form::Label | Form::Gosub | Form::Submit) {
                        TokenKind::Label
                    } else {
                        TokenKind::Variable
                    }
                }
                Kind::Call(_) => TokenKind::Function,
                _ => TokenKind::Unknown,
            },
            _ => TokenKind::Punctuation,
        };
        add(&mut tokens, kind, bytes);
    }
    tokens.truncate(most);
    tokens
}
