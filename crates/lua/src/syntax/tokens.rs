//! The parser's place among the tokens, and skipping the type annotations that it has no use for.

use text::diagnostic::Problem;

use super::lexer::{Class, Token};
use crate::limits::MAX_NESTING;

const MAX_CHAIN: usize = 250;

pub type Parse<T = ()> = Result<T, Problem>;

pub struct Tokens<'a> {
    /// The last is [`Class::End`].
    tokens: Vec<Token<'a>>,
    at: usize,
    /// For each construct that is open, the height of the tallest one inside it.
    heights: Vec<usize>,
}

impl<'a> Tokens<'a> {
    pub fn new(tokens: Vec<Token<'a>>) -> Tokens<'a> {
        Tokens { tokens, at: 0, heights: Vec::new() }
    }

    pub fn ahead(&self, distance: usize) -> Token<'a> {
        self.tokens[(self.at + distance).min(self.tokens.len() - 1)]
    }

    pub fn peek(&self) -> Token<'a> {
        self.ahead(0)
    }

    pub fn previous(&self) -> Token<'a> {
        self.tokens[self.at.saturating_sub(1)]
    }

    pub fn take(&mut self) -> Token<'a> {
        let token = self.peek();
        self.at = (self.at + 1).min(self.tokens.len() - 1);
        token
    }

    pub fn is(&self, text: &str) -> bool {
        self.peek().text == text
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let is_next = self.is(text);
        self.at += usize::from(is_next);
        is_next
    }

    pub fn expect(&mut self, text: &str) -> Parse<Token<'a>> {
        if self.is(text) { Ok(self.take()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    pub fn name(&mut self) -> Parse<Token<'a>> {
        if self.peek().class == Class::Name { Ok(self.take()) } else { Err(self.expected("a name")) }
    }

    pub fn expected(&self, wanted: &str) -> Problem {
        Problem { span: self.peek().span(), message: format!("expected {wanted} here") }
    }

    pub fn descend(&mut self) -> Parse {
        self.heights.push(0);
        if self.heights.len() > MAX_NESTING {
            return Err(Problem {
                span: self.peek().span(),
                message: format!("this is nested over {MAX_NESTING} deep"),
            });
        }
        Ok(())
    }

    pub fn ascend(&mut self) {
        let height = self.heights.pop().unwrap_or(0) + 1;
        self.heights.last_mut().into_iter().for_each(|outer| *outer = height.max(*outer));
    }

    /// Each link of a chain such as `a + b + c` is a level to Luau's compiler, which would run out of stack.
    pub fn lengthen_chain(&mut self) -> Parse {
        let Some(height) = self.heights.last_mut() else { return Ok(()) };
        *height += 1;
        if *height > MAX_CHAIN {
            return Err(Problem {
                span: self.peek().span(),
                message: format!("this chain has over {MAX_CHAIN} links"),
            });
        }
        Ok(())
    }

    pub fn skip_annotation(&mut self) -> Parse {
        if self.eat(":") { self.skip_type() } else { Ok(()) }
    }

    pub fn skip_generics(&mut self) -> Parse {
        if self.is("<") { self.skip_brackets() } else { Ok(()) }
    }

    pub fn skip_type(&mut self) -> Parse {
        let _ = self.eat("|") || self.eat("&");
        loop {
            self.eat("...");
            self.skip_generics()?;
            match self.peek() {
                Token { text: "(" | "{", .. } => self.skip_brackets()?,
                Token { text: "nil" | "true" | "false", .. } | Token { class: Class::Text, .. } => _ = self.take(),
                _ if self.eat("typeof") => self.skip_brackets()?,
                _ => {
                    self.name()?;
                    if self.eat(".") {
                        self.name()?;
                    }
                    self.skip_generics()?;
                    self.eat("...");
                }
            }
            while self.eat("?") {}
            if !(self.eat("|") || self.eat("&") || self.eat("->")) {
                return Ok(());
            }
        }
    }

    /// From an opening bracket to its partner.
    pub fn skip_brackets(&mut self) -> Parse {
        let is_angled = self.take().text == "<";
        self.descend()?;
        loop {
            match self.peek().text {
                "(" | "{" | "[" => self.skip_brackets()?,
                "<" if is_angled => self.skip_brackets()?,
                ")" | "}" | "]" => break,
                ">" if is_angled => break,
                "" => return Err(self.expected("a closing bracket")),
                _ => _ = self.take(),
            }
        }
        self.take();
        self.ascend();
        Ok(())
    }
}
