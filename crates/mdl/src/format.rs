//! The standard layout of source. It works on lexemes, so no comment can be lost.

use crate::dialect::Dialect;
use crate::lexer::{self, Lexeme, Symbol};
use crate::tree::Form;
use crate::{Diagnostic, Limits, MAX_SOURCE_BYTES, parser};

const WIDTH: usize = 80;
/// Deeper calls are indented no further, which keeps the output linear in size.
const MAX_INDENT: usize = 30;

/// Lays out a program that compiles: a call on one line if it fits, else one argument to a line.
pub fn format(source: &str) -> Result<String, Vec<Diagnostic>> {
    let source = lexer::normalised(source);
    parser::parse(&source, &Limits::unbounded_size())?;
    if Dialect::of(&source) == Dialect::Atoms {
        return Ok(source.into_owned());
    }
    let formatted = Layout::default().write(&essentials(&source));
    // Tidying must never turn a program into one that is refused.
    if formatted.len() > MAX_SOURCE_BYTES {
        parser::parse(&formatted, &Limits::unbounded_size()).map(|_| formatted)
    } else {
        Ok(formatted)
    }
}

/// The lexemes without those that mean nothing, and with each `(` and `,` moved in front of any comments.
fn essentials(source: &str) -> Vec<Lexeme<'_>> {
    let mut lexemes = lexer::lex(source);
    let mut kept: Vec<Lexeme> = Vec::new();
    let mut dropped_line_ends = 0;
    while let Some(mut lexeme) = lexemes.next() {
        let is_code = |other: &&Lexeme| other.symbol != Symbol::Comment;
        let next = || lexemes.next_in_code();
        lexeme.line_ends = lexeme.line_ends.max(std::mem::take(&mut dropped_line_ends));
        match lexeme.symbol {
            Symbol::Dash => dropped_line_ends = lexeme.line_ends,
            Symbol::Comma if next() == Some(Symbol::Close) => dropped_line_ends = lexeme.line_ends,
            Symbol::Continuation if next() != Some(Symbol::Quoted) => {}
            Symbol::Open | Symbol::Comma => {
                let comments = kept.iter().rev().take_while(|earlier| !is_code(earlier)).count();
                kept.insert(kept.len() - comments, lexeme);
            }
            _ => kept.push(lexeme),
        }
    }
    kept
}

fn spelling(lexeme: &Lexeme) -> String {
    match lexeme.symbol {
        Symbol::Name => lexeme.name(),
        Symbol::Quoted => format!("\"{}\"", lexeme.unquoted()),
        _ => lexeme.text.trim_end().into(),
    }
}

/// The bracketed arguments at the start of `lexemes` on one line, and how many lexemes they are.
fn on_one_line(lexemes: &[Lexeme], room: usize, single_argument: bool) -> Option<(String, usize)> {
    let mut line = String::new();
    let (mut depth, mut width) = (0, 0);
    for (index, lexeme) in lexemes.iter().enumerate() {
        match lexeme.symbol {
            Symbol::Comment | Symbol::Continuation => return None,
            Symbol::Comma if depth == 1 && single_argument => return None,
            Symbol::Open => depth += 1,
            Symbol::Close => depth -= 1,
            _ => {}
        }
        let spelling = if lexeme.symbol == Symbol::Comma { ", ".into() } else { spelling(lexeme) };
        width += text::width(&spelling);
        line += &spelling;
        // Breaking brackets around one string or variable would gain nothing.
        if width > room && index > 2 {
            return None;
        }
        if depth == 0 {
            return Some((line, index + 1));
        }
    }
    None
}

#[derive(Default)]
struct Layout {
    out: String,
    line_start: usize,
    depth: usize,
    previous: Option<Symbol>,
    in_string: bool,
}

impl Layout {
    fn write(mut self, lexemes: &[Lexeme]) -> String {
        let mut index = 0;
        while let Some(lexeme) = lexemes.get(index) {
            let mut symbol = lexeme.symbol;
            if symbol == Symbol::Open
                && let Some((line, count)) = on_one_line(&lexemes[index..], self.room(), is_label(&lexemes[index - 1]))
            {
                self.out += &line;
                index += count;
                symbol = Symbol::Close;
            } else {
                self.place(lexeme);
                self.out += &spelling(lexeme);
                index += 1;
            }
            self.previous = Some(symbol);
        }
        if self.out.is_empty() { self.out } else { self.out + "\n" }
    }

    /// What is left of the line, keeping one column for a comma.
    fn room(&self) -> usize {
        (WIDTH - 1).saturating_sub(text::width(&self.out[self.line_start..]))
    }

    /// Writes the white space that goes before a lexeme.
    fn place(&mut self, lexeme: &Lexeme) {
        let after_code = self.previous.is_some_and(|previous| previous != Symbol::Comment);
        match lexeme.symbol {
            Symbol::Open => self.depth += 1,
            Symbol::Continuation => self.in_string = true,
            Symbol::Comma | Symbol::Dash => {}
            Symbol::Close => {
                self.depth -= 1;
                self.new_line(false);
            }
            Symbol::Comment if after_code && lexeme.line_ends == 0 => self.out.push(' '),
            Symbol::Comment => self.new_line(lexeme.line_ends > 1),
            Symbol::Name | Symbol::Quoted => {
                self.new_line(lexeme.line_ends > 1);
                if !std::mem::take(&mut self.in_string) && self.depth == 0 {
                    self.out += "- ";
                }
            }
        }
    }

    fn new_line(&mut self, after_blank_line: bool) {
        match self.previous {
            None => return,
            Some(previous) if after_blank_line && previous != Symbol::Open => self.out += "\n\n",
            Some(_) => self.out += "\n",
        }
        self.line_start = self.out.len();
        self.out += &"  ".repeat(self.depth.min(MAX_INDENT) + usize::from(self.in_string));
    }
}

fn is_label(name: &Lexeme) -> bool {
    matches!(Form::split(&name.name()), Some((Form::Label, _)))
}
