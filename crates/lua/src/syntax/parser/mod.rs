//! Walks Luau's grammar once, noting names and edits. It builds no tree.

mod expressions;

use std::mem;

use super::edits::Edits;
use super::lexer::{Class, Token};
use super::names::Names;
use super::tokens::{Parse, Tokens};

pub fn parse(tokens: Tokens<'_>) -> Parse<(Edits, Names<'_>)> {
    let mut parser = Parser { tokens, edits: Edits::default(), names: Names::default(), stretch: 0, at_jumps: 0 };
    parser.block()?;
    if parser.tokens.peek().class != Class::End {
        return Err(parser.tokens.expected("a statement"));
    }
    Ok((parser.edits, parser.names))
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    edits: Edits,
    names: Names<'a>,
    /// The longest uncounted stretch on any path to this place.
    stretch: u32,
    /// The same for the `break` and `continue` statements of the innermost loop.
    at_jumps: u32,
}

/// A name or an expression in brackets, and the last of the suffixes after it.
struct Suffixed<'a> {
    first: Token<'a>,
    last: Suffix<'a>,
}

enum Suffix<'a> {
    None,
    Field { dot: Token<'a>, name: Token<'a> },
    Index { open: Token<'a>, close: Token<'a> },
    Call,
}

impl<'a> Parser<'a> {
    fn is_at_block_end(&self) -> bool {
        matches!(self.tokens.peek().text, "" | "end" | "else" | "elseif" | "until")
    }

    fn block(&mut self) -> Parse {
        let scope = self.names.open_scope();
        self.statements()?;
        self.names.close_scope(scope);
        Ok(())
    }

    fn statements(&mut self) -> Parse {
        while !self.is_at_block_end() {
            self.tokens.descend()?;
            self.statement()?;
            self.tokens.ascend();
            // An edit may have ended the statement with a bracket, which a following one would call.
            if !self.tokens.eat(";") && self.tokens.is("(") {
                self.edits.append(self.tokens.previous().end(), ";");
            }
        }
        Ok(())
    }

    fn statement(&mut self) -> Parse {
        self.attributes()?;
        let first = self.tokens.peek();
        let (second, is_declared) = (self.tokens.ahead(1).text, self.tokens.ahead(1).class == Class::Name);
        match first.text {
            "if" => self.branches(Parser::block).and_then(|()| self.tokens.expect("end")).map(drop),
            "while" | "repeat" | "for" => self.any_loop(),
            "do" => self.do_block(),
            "function" => self.function_statement(),
            "local" => self.local(),
            "const" if is_declared || second == "function" => self.local(),
            "type" if is_declared || second == "function" => self.type_statement(),
            "export" if second == "type" => {
                self.tokens.take();
                self.type_statement()
            }
            "return" => {
                self.tokens.take();
                if self.is_at_block_end() || self.tokens.is(";") { Ok(()) } else { self.expressions() }
            }
            "break" | "continue" if matches!(second, "" | ";" | "end" | "else" | "elseif" | "until") => {
                self.tokens.take();
                self.at_jumps = self.at_jumps.max(self.stretch);
                Ok(())
            }
            _ => self.assignment_or_call(),
        }
    }

    fn attributes(&mut self) -> Parse {
        loop {
            match self.tokens.peek().text {
                "@[" => self.tokens.skip_brackets()?,
                _ if self.tokens.eat("@") => _ = self.tokens.name()?,
                _ => return Ok(()),
            }
        }
    }

    fn do_block(&mut self) -> Parse {
        self.tokens.expect("do")?;
        self.block()?;
        self.tokens.expect("end").map(drop)
    }

    /// An `if` of statements or of expressions.
    fn branches(&mut self, branch: fn(&mut Parser<'a>) -> Parse) -> Parse {
        let mut longest = 0;
        self.tokens.take();
        loop {
            self.expression()?;
            self.tokens.expect("then")?;
            let skipping = self.stretch;
            branch(self)?;
            longest = longest.max(mem::replace(&mut self.stretch, skipping));
            if !self.tokens.eat("elseif") {
                break;
            }
            self.tokens.lengthen_chain()?;
        }
        if self.tokens.eat("else") {
            branch(self)?;
        }
        self.stretch = self.stretch.max(longest);
        Ok(())
    }

    fn any_loop(&mut self) -> Parse {
        let scope = self.names.open_scope();
        let keyword = self.tokens.take().text;
        match keyword {
            "while" => self.expression()?,
            "for" => self.for_header()?,
            _ => {}
        }
        let (skipping, outer) = (self.stretch, mem::take(&mut self.at_jumps));
        if keyword == "repeat" {
            self.statements()?;
            self.tokens.expect("until")?;
            self.stretch = self.stretch.max(self.at_jumps);
            self.expression()?;
        } else {
            self.do_block()?;
        }
        self.stretch = self.stretch.max(skipping).max(mem::replace(&mut self.at_jumps, outer));
        self.names.close_scope(scope);
        Ok(())
    }

    fn for_header(&mut self) -> Parse {
        let variables = self.variables()?;
        if self.tokens.eat("=") {
            self.expressions()?;
        } else {
            self.tokens.expect("in")?;
            let start = self.tokens.peek().start;
            self.expressions()?;
            self.wrap_from(start, " __gh_each(");
        }
        variables.into_iter().for_each(|name| self.names.declare(name, false));
        Ok(())
    }

    fn variables(&mut self) -> Parse<Vec<&'a str>> {
        let mut names = Vec::new();
        while names.is_empty() || self.tokens.eat(",") {
            names.push(self.tokens.name()?.text);
            self.tokens.skip_annotation()?;
        }
        Ok(names)
    }

    fn local(&mut self) -> Parse {
        self.tokens.take();
        if self.tokens.eat("function") {
            let name = self.tokens.name()?;
            self.names.declare(name.text, false);
            return self.function_body(false);
        }
        let variables = self.variables()?;
        let is_table = self.tokens.is("=") && self.tokens.ahead(1).text == "{";
        if self.tokens.eat("=") {
            self.expressions()?;
        }
        variables.into_iter().enumerate().for_each(|(place, name)| self.names.declare(name, is_table && place == 0));
        Ok(())
    }

    fn type_statement(&mut self) -> Parse {
        self.tokens.take();
        let is_function = self.tokens.eat("function");
        self.tokens.name()?;
        if is_function {
            return self.function_body(false);
        }
        self.tokens.skip_generics()?;
        self.tokens.expect("=")?;
        self.tokens.skip_type()
    }

    fn function_statement(&mut self) -> Parse {
        self.tokens.take();
        let name = self.tokens.name()?;
        if self.tokens.is(".") || self.tokens.is(":") {
            self.names.read(name)
        } else {
            self.names.assign(name)
        }
        let mut is_method = false;
        while matches!(self.tokens.peek().text, "." | ":") {
            self.tokens.lengthen_chain()?;
            is_method = self.tokens.take().text == ":";
            self.names.fields_assigned.insert(self.tokens.name()?.text);
        }
        self.function_body(is_method)
    }

    fn function_body(&mut self, is_method: bool) -> Parse {
        let (scope, outer) = (self.names.open_scope(), (mem::take(&mut self.stretch), self.at_jumps));
        self.names.functions += 1;
        if is_method {
            self.names.declare("self", false);
        }
        self.tokens.skip_generics()?;
        self.tokens.expect("(")?;
        while !self.tokens.eat(")") {
            if !self.tokens.eat("...") {
                let name = self.tokens.name()?;
                self.names.declare(name.text, false);
            }
            self.tokens.skip_annotation()?;
            self.tokens.eat(",");
        }
        self.tokens.skip_annotation()?;
        self.block()?;
        self.names.functions -= 1;
        self.names.close_scope(scope);
        (self.stretch, self.at_jumps) = outer;
        self.tokens.expect("end").map(drop)
    }

    fn assignment_or_call(&mut self) -> Parse {
        let mut target = self.suffixed()?;
        let operator = self.tokens.peek();
        if matches!(operator.text, "+=" | "-=" | "*=" | "/=" | "//=" | "%=" | "^=" | "..=") {
            if matches!(target.last, Suffix::None) && target.first.class == Class::Name {
                self.names.read(target.first);
            }
            self.assign(&target)?;
            self.tokens.take();
            self.expression()?;
            if operator.text == "..=" {
                self.spell_out_appending(&target, operator);
            }
            return Ok(());
        }
        if matches!(target.last, Suffix::Call) {
            return Ok(());
        }
        self.assign(&target)?;
        while self.tokens.eat(",") {
            target = self.suffixed()?;
            self.assign(&target)?;
        }
        self.tokens.expect("=")?;
        self.expressions()
    }

    fn assign(&mut self, target: &Suffixed<'a>) -> Parse {
        match target.last {
            Suffix::None if target.first.class == Class::Name => {
                self.names.assign(target.first);
                return Ok(());
            }
            Suffix::None | Suffix::Call => return Err(self.tokens.expected("a call")),
            Suffix::Field { name, .. } => _ = self.names.fields_assigned.insert(name.text),
            Suffix::Index { open, close } => self.edits.wrap(open.end()..close.start, " __gh_key(", ")"),
        }
        self.names.assign_into(target.first);
        Ok(())
    }

    /// The result of `..=` must be measured too, while its table and key are still worked out only once.
    fn spell_out_appending(&mut self, target: &Suffixed<'a>, operator: Token<'a>) {
        let whole = target.first.start..self.tokens.previous().end();
        match target.last {
            Suffix::Field { dot, name } => {
                self.edits.replace(dot.span(), ",");
                self.edits.replace(name.span(), format!("'{}'", name.text));
            }
            Suffix::Index { open, close } => {
                self.edits.replace(open.span(), ",");
                self.edits.replace(close.span(), "");
            }
            _ => {
                self.edits.replace(operator.span(), format!("= __gh_text({} .. (", target.first.text));
                return self.edits.append(whole.end, "))");
            }
        }
        self.edits.replace(operator.span(), "; __gh_t[__gh_k] = __gh_text(__gh_t[__gh_k] .. (");
        self.edits.wrap(whole, " do local __gh_t, __gh_k = ", ")) end ");
    }
}
