//! Expressions, and the calls that are put into long stretches of them.

use super::{Parser, Suffix, Suffixed};
use crate::syntax::lexer::{Class, Token};
use crate::syntax::tokens::Parse;

/// No path through a script works out more expressions than this without a call, which is where Luau interrupts.
const STRETCH: u32 = 24;
const UNARY_PRIORITY: u8 = 8;

/// How tightly an operator binds to its left and to its right.
fn priority(operator: &str) -> Option<(u8, u8)> {
    Some(match operator {
        "or" => (1, 1),
        "and" => (2, 2),
        "<" | ">" | "<=" | ">=" | "==" | "~=" => (3, 3),
        ".." => (5, 5),
        "+" | "-" => (6, 6),
        "*" | "/" | "//" | "%" => (7, 7),
        "^" => (10, 9),
        _ => return None,
    })
}

impl<'a> Parser<'a> {
    pub(super) fn expressions(&mut self) -> Parse {
        self.expression()?;
        while self.tokens.eat(",") {
            self.expression()?;
        }
        Ok(())
    }

    pub(super) fn expression(&mut self) -> Parse {
        self.operation(0)
    }

    /// An operand, with the operators after it that bind more tightly than `limit`.
    fn operation(&mut self, limit: u8) -> Parse {
        self.tokens.descend()?;
        let start = self.tokens.peek().start;
        if self.tokens.eat("not") || self.tokens.eat("-") || self.tokens.eat("#") {
            self.operation(UNARY_PRIORITY)?;
        } else {
            self.operand()?;
            if self.tokens.eat("::") {
                self.tokens.skip_type()?;
            }
        }
        self.count(start);
        while let Some((_, right)) = priority(self.tokens.peek().text).filter(|(left, _)| *left > limit) {
            let (operator, skipping) = (self.tokens.take().text, self.stretch);
            self.operation(right)?;
            self.tokens.lengthen_chain()?;
            match operator {
                "and" | "or" => self.stretch = self.stretch.max(skipping),
                ".." if self.tokens.is("..") => continue,
                ".." => {
                    self.wrap_from(start, " __gh_text(");
                    self.stretch = 0;
                }
                _ => {}
            }
            self.count(start);
        }
        self.tokens.ascend();
        Ok(())
    }

    /// Counts the expression that has just ended, and passes it through a call if the stretch is full.
    fn count(&mut self, start: usize) {
        self.stretch += 1;
        if self.stretch >= STRETCH {
            self.wrap_from(start, " __gh_step(");
            self.stretch = 0;
        }
    }

    pub(super) fn wrap_from(&mut self, start: usize, opener: &'static str) {
        self.edits.wrap(start..self.tokens.previous().end(), opener, ")");
    }

    fn operand(&mut self) -> Parse {
        self.attributes()?;
        let first = self.tokens.peek();
        match (first.class, first.text) {
            (Class::Number | Class::Text, _) | (_, "nil" | "true" | "false" | "...") => _ = self.tokens.take(),
            (Class::TextStart, _) => loop {
                self.tokens.take();
                self.expression()?;
                match self.tokens.peek().class {
                    Class::TextMiddle => {}
                    Class::TextEnd => {
                        self.tokens.take();
                        break;
                    }
                    _ => return Err(self.tokens.expected("`}`")),
                }
            },
            (_, "{") => self.table()?,
            (_, "if") => self.branches(Parser::expression)?,
            _ if self.tokens.eat("function") => self.function_body(false)?,
            _ => {
                if matches!(self.suffixed()?.last, Suffix::None) && first.class == Class::Name {
                    self.names.read(first);
                }
            }
        }
        Ok(())
    }

    fn table(&mut self) -> Parse {
        self.tokens.take();
        while !self.tokens.eat("}") {
            if self.tokens.eat("[") {
                let start = self.tokens.peek().start;
                self.expression()?;
                self.wrap_from(start, " __gh_key(");
                self.tokens.expect("]")?;
                self.tokens.expect("=")?;
            } else if self.tokens.ahead(1).text == "=" {
                self.names.fields_assigned.insert(self.tokens.name()?.text);
                self.tokens.take();
            }
            self.expression()?;
            if !(self.tokens.eat(",") || self.tokens.eat(";") || self.tokens.is("}")) {
                return Err(self.tokens.expected("`,` or `}`"));
            }
        }
        Ok(())
    }

    /// A name with no suffix is not noted, since only the caller knows whether it is read or assigned.
    pub(super) fn suffixed(&mut self) -> Parse<Suffixed<'a>> {
        let first = self.tokens.peek();
        if self.tokens.eat("(") {
            self.expression()?;
            self.tokens.expect(")")?;
        } else {
            self.tokens.name()?;
            self.note_use_of_global(first);
        }
        let mut last = Suffix::None;
        while let Some(suffix) = self.suffix()? {
            self.stretch += 1;
            self.tokens.lengthen_chain()?;
            last = suffix;
        }
        if first.class == Class::Name && !matches!(last, Suffix::None) {
            self.names.read(first);
        }
        Ok(Suffixed { first, last })
    }

    fn note_use_of_global(&mut self, name: Token<'a>) {
        let [next, second, third] = [0, 1, 2].map(|distance| self.tokens.ahead(distance));
        match (next.text, second.class, third.text) {
            (".", Class::Name, _) if self.names.is_global(name.text) => {
                self.names.global_fields.push((name.text, second.into()))
            }
            ("(", Class::Text, "," | ")") if self.names.is_global(name.text) => {
                self.names.global_calls.push((name.text, second.into()))
            }
            _ => {}
        }
    }

    fn suffix(&mut self) -> Parse<Option<Suffix<'a>>> {
        self.skip_type_arguments()?;
        let next = self.tokens.peek();
        if self.tokens.eat(".") {
            return Ok(Some(Suffix::Field { dot: next, name: self.tokens.name()? }));
        }
        if self.tokens.eat("[") {
            self.expression()?;
            return Ok(Some(Suffix::Index { open: next, close: self.tokens.expect("]")? }));
        }
        if self.tokens.eat(":") {
            self.names.methods_called.push(self.tokens.name()?.into());
            self.skip_type_arguments()?;
        }
        if self.tokens.is("{") {
            self.table()?;
        } else if self.tokens.peek().class == Class::Text {
            self.tokens.take();
        } else if self.tokens.eat("(") {
            if !self.tokens.is(")") {
                self.expressions()?;
            }
            self.tokens.expect(")")?;
        } else {
            return if next.text == ":" { Err(self.tokens.expected("`(`")) } else { Ok(None) };
        }
        Ok(Some(Suffix::Call))
    }

    /// As in `f<<number>>()`.
    fn skip_type_arguments(&mut self) -> Parse {
        if self.tokens.ahead(1).text == "<" { self.tokens.skip_generics() } else { Ok(()) }
    }
}
