//! Which variable each name means, and the uses that the checker looks at.

use rustc_hash::{FxHashMap, FxHashSet};

use super::lexer::Token;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mention<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl<'a> From<Token<'a>> for Mention<'a> {
    fn from(token: Token<'a>) -> Mention<'a> {
        Mention { text: token.text, start: token.start }
    }
}

#[derive(Clone, Copy)]
struct Local {
    is_top_level: bool,
    /// It was given a new table, so what is put in it is lost with it.
    is_table: bool,
}

#[derive(Default)]
pub(crate) struct Names<'a> {
    pub globals_read: Vec<Mention<'a>>,
    pub globals_assigned: FxHashSet<&'a str>,
    /// Assignments inside a function to a global, to a top-level variable or into a top-level table.
    pub forgotten: Vec<Mention<'a>>,
    /// `string.rep`: a global and its field.
    pub global_fields: Vec<(&'a str, Mention<'a>)>,
    /// `on("enter", …)`: a global, and the text in quotes that it is first given.
    pub global_calls: Vec<(&'a str, Mention<'a>)>,
    pub methods_called: Vec<Mention<'a>>,
    pub fields_assigned: FxHashSet<&'a str>,
    pub locals: FxHashSet<&'a str>,
    meanings: FxHashMap<&'a str, Vec<Local>>,
    in_scope: Vec<&'a str>,
    /// How many functions enclose the place that is being read.
    pub(super) functions: usize,
}

impl<'a> Names<'a> {
    pub(super) fn open_scope(&self) -> usize {
        self.in_scope.len()
    }

    pub(super) fn close_scope(&mut self, scope: usize) {
        for name in self.in_scope.drain(scope..) {
            self.meanings.get_mut(name).and_then(Vec::pop);
        }
    }

    pub(super) fn declare(&mut self, name: &'a str, is_table: bool) {
        self.meanings.entry(name).or_default().push(Local { is_top_level: self.functions == 0, is_table });
        self.in_scope.push(name);
        self.locals.insert(name);
    }

    fn local(&self, name: &str) -> Option<Local> {
        self.meanings.get(name)?.last().copied()
    }

    pub(super) fn is_global(&self, name: &str) -> bool {
        self.local(name).is_none()
    }

    pub(super) fn read(&mut self, name: Token<'a>) {
        if self.is_global(name.text) {
            self.globals_read.push(name.into());
        }
    }

    pub(super) fn assign(&mut self, name: Token<'a>) {
        let local = self.local(name.text);
        if local.is_none() {
            self.globals_assigned.insert(name.text);
        }
        if self.functions > 0 && local.is_none_or(|local| local.is_top_level) {
            self.forgotten.push(name.into());
        }
    }

    pub(super) fn assign_into(&mut self, name: Token<'a>) {
        if self.functions > 0 && self.local(name.text).is_some_and(|local| local.is_top_level && local.is_table) {
            self.forgotten.push(name.into());
        }
    }
}
