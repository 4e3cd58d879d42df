//! Reads a script before Luau does, to learn which names it uses and to rewrite it for the sandbox.
//!
//! Luau interrupts only at calls, returns and loops, and orders some table keys by their address. The rewriting closes
//! those gaps with calls to four helpers from `library.luau`, and keeps every line where it was.

mod edits;
mod lexer;
mod names;
mod parser;
mod tokens;

use text::diagnostic::Problem;

pub(crate) use lexer::{Class, Token, tokens};
pub(crate) use names::{Mention, Names};

pub(crate) struct Parsed<'a> {
    pub rewritten: String,
    pub names: Names<'a>,
}

/// Lines must end in LF. It is lenient, and leaves finer faults to Luau.
pub(crate) fn parse(source: &str) -> Result<Parsed<'_>, Problem> {
    let (edits, names) = parser::parse(tokens::Tokens::new(lexer::tokens(source)?))?;
    Ok(Parsed { rewritten: edits.apply(source), names })
}
