//! Source to tree, with every check that can refuse a program.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use text::diagnostic::{self, MAX_DIAGNOSTICS, Problem, suggestion};

use crate::dialect::{self, Dialect};
use crate::lexer::{Lexeme, Lexer, Symbol, lex};
use crate::limits::{MAX_NAME, MAX_STRING};
use crate::tree::{Form, Kind, NodeId, Tree};
use crate::value::squeeze;
use crate::{Diagnostic, FUNCTIONS, Limits, MAX_ARGUMENTS, MAX_NESTING, MAX_SOURCE_BYTES, Severity};

/// Reads a source whose lines end in LF, in whichever dialect it is marked as.
pub(crate) fn parse(source: &str, limits: &Limits) -> Result<Tree, Vec<Diagnostic>> {
    let (tree, mut problems) = match Dialect::of(source) {
        _ if source.len() > MAX_SOURCE_BYTES => (
            Tree::default(),
            vec![Problem { span: 0..0, message: "the program is larger than the limit of 1 MiB".into() }],
        ),
        Dialect::Atoms => match dialect::read_verbatim_atoms(source) {
            Ok(tree) => (tree, Vec::new()),
            Err(problem) => (Tree::default(), vec![problem]),
        },
        dialect => Parser::read(source, dialect == Dialect::Checked),
    };
    problems.extend(check_size(&tree, limits));
    if problems.is_empty() { Ok(tree) } else { Err(diagnostic::locate(source, Severity::Error, problems)) }
}

fn check_size(tree: &Tree, limits: &Limits) -> Vec<Problem> {
    let (nodes, labels) = (limits.nodes as usize, limits.labels as usize);
    let mut problems = Vec::new();
    if let Some((_, id)) = tree.forms(Form::Label).nth(labels) {
        let message = format!("too many labels: a program may have {labels}");
        problems.push(Problem { span: tree[id].span(), message });
    }
    if tree.nodes.len() - 1 > nodes
        && let Some(node) = tree.shared().nodes[1..].get(nodes)
    {
        let message = format!("the program is too large: it passes the limit of {nodes} nodes here");
        problems.push(Problem { span: node.span(), message });
    }
    problems
}

/// The rest of the sentence cannot be read. The problem has been noted.
struct Lost;

struct Parser<'a> {
    /// This is the lexeme that is read next, and `rest` gives those after it.
    current: Option<Lexeme<'a>>,
    rest: Lexer<'a>,
    last_span: Range<usize>,
    /// Whether strings are squeezed, and functions, argument counts and `GOSUB` targets checked.
    checked: bool,
    /// Found before parsing, so that a broken label does not also fault each call to it.
    labels: BTreeSet<String>,
    labels_seen: HashSet<String>,
    /// A string of this sentence that ran to the end of its line: legal, but the likely cause of what follows.
    unclosed_string: Option<Range<usize>>,
    tree: Tree,
    problems: Vec<Problem>,
}

fn label_name(lexeme: &Lexeme) -> Option<String> {
    let is_label = lexeme.symbol == Symbol::Name && lexeme.text.starts_with(Form::Label.keyword());
    Form::split(&is_label.then(|| lexeme.name())?).map(|(_, name)| name.to_owned())
}

impl<'a> Parser<'a> {
    fn read(source: &'a str, checked: bool) -> (Tree, Vec<Problem>) {
        let (mut labels, mut lexemes, mut nodes) = (BTreeSet::new(), lex(source), 0);
        while let Some(lexeme) = lexemes.next() {
            labels.extend(label_name(&lexeme).filter(|_| lexemes.next_in_code() == Some(Symbol::Open)));
            nodes += usize::from(matches!(lexeme.symbol, Symbol::Name | Symbol::Quoted | Symbol::Comment));
        }
        // A tree that grew by doubling would hold its old copy for a while too. Each label is likely to be a sentence.
        let mut tree = Tree::default();
        tree.nodes.reserve_exact(nodes + labels.len());
        let mut rest = lex(source);
        let mut parser = Parser {
            current: rest.next(),
            rest,
            last_span: 0..0,
            checked,
            labels,
            labels_seen: HashSet::new(),
            unclosed_string: None,
            tree,
            problems: Vec::new(),
        };
        while parser.has_room_for_problems()
            && let Some(first) = parser.peek()
        {
            if parser.sentence().is_err() {
                parser.skip_to_next_sentence(first);
            }
        }
        (parser.tree, parser.problems)
    }

    fn has_room_for_problems(&self) -> bool {
        self.problems.len() < MAX_DIAGNOSTICS
    }

    fn note(&mut self, span: Range<usize>, message: impl Into<String>) -> Lost {
        if self.has_room_for_problems() {
            self.problems.push(Problem { span, message: message.into() });
        }
        Lost
    }

    fn advance(&mut self) {
        if let Some(passed) = std::mem::replace(&mut self.current, self.rest.next()) {
            self.last_span = passed.span();
        }
    }

    /// Returns the next lexeme that is no comment. Comments go into the tree as they are passed.
    fn peek(&mut self) -> Option<Lexeme<'a>> {
        loop {
            let lexeme = self.current?;
            if lexeme.symbol != Symbol::Comment {
                return Some(lexeme);
            }
            self.tree.add(Kind::Comment(lexeme.text.into()), Vec::new(), lexeme.span());
            self.advance();
        }
    }

    fn take(&mut self, symbol: Symbol) -> Option<Lexeme<'a>> {
        let lexeme = self.peek().filter(|lexeme| lexeme.symbol == symbol)?;
        self.advance();
        Some(lexeme)
    }

    fn at_sentence_start(&self) -> bool {
        let Some(lexeme) = self.current else { return true };
        let after_dash = || if lexeme.symbol == Symbol::Dash { self.rest.clone().next() } else { Some(lexeme) };
        lexeme.line_ends > 0 && after_dash().is_some_and(|name| label_name(&name).is_some())
    }

    fn skip_to_next_sentence(&mut self, first: Lexeme) {
        while self.current.is_some_and(|current| current.start == first.start) || !self.at_sentence_start() {
            self.advance();
        }
    }

    fn sentence(&mut self) -> Result<(), Lost> {
        self.unclosed_string = None;
        self.take(Symbol::Dash);
        let expression = self.expression(0)?;
        self.tree.add(Kind::Sentence, vec![expression], self.tree[expression].span());
        Ok(())
    }

    fn expression(&mut self, depth: usize) -> Result<NodeId, Lost> {
        if let Some(string) = self.take(Symbol::Quoted) {
            return Ok(self.string(string));
        }
        let Some(name) = self.take(Symbol::Name) else { return Err(self.no_expression(depth)) };
        if self.take(Symbol::Open).is_none() {
            return Ok(self.variable(name));
        }
        if depth == MAX_NESTING {
            return Err(self.note(name.span(), format!("calls are nested more than {MAX_NESTING} deep")));
        }
        let mut arguments = Vec::new();
        while self.take(Symbol::Close).is_none() {
            let separated = arguments.is_empty() || self.take(Symbol::Comma).is_some();
            match self.peek().map(|next| next.symbol) {
                Some(Symbol::Close) => {}
                None => return Err(self.unfinished(name)),
                Some(Symbol::Dash) if self.at_sentence_start() => return Err(self.unfinished(name)),
                _ if separated => arguments.push(self.expression(depth + 1)?),
                _ => return Err(self.unfinished(name)),
            }
        }
        Ok(self.call(name, arguments))
    }

    fn no_expression(&mut self, depth: usize) -> Lost {
        let Some(found) = self.peek() else {
            return self.note(self.last_span.clone(), "the program ends where a label should follow");
        };
        let message = match found.symbol {
            Symbol::Close if depth == 0 => "this `)` closes nothing",
            Symbol::Comma if depth == 0 => "a comma belongs between arguments, not between labels",
            Symbol::Comma => "an argument is missing before this comma; write \"\" for an empty one",
            Symbol::Dash if depth > 0 => "`-` cannot stand here; a number goes in quotes, as in \"-1\"",
            Symbol::Open => "a function's name must stand before `(`",
            _ => "expected a string, a variable or a call",
        };
        self.note(found.span(), message)
    }

    /// A call that neither goes on nor closes.
    fn unfinished(&mut self, call: Lexeme) -> Lost {
        if let Some(string) = self.unclosed_string.take() {
            return self.note(string, "this string has no closing quote, so it takes the rest of the line");
        }
        let Some(found) = self.peek().filter(|_| !self.at_sentence_start()) else {
            return self.note(call.span(), format!("`{}(` is never closed: a `)` is missing", shown(&call.name())));
        };
        let message = match found.symbol {
            Symbol::Name if found.text == "&" => "to continue a string, put `&` directly after its closing quote",
            Symbol::Dash => "expected `,` or `)`; a name cannot contain `-`",
            _ => "expected `,` or `)` before this",
        };
        self.note(found.span(), message)
    }

    fn string(&mut self, first: Lexeme<'a>) -> NodeId {
        let mut text = String::new();
        let mut piece = Some(first);
        while let Some(lexeme) = piece {
            text.push_str(lexeme.unquoted());
            if lexeme.is_unclosed_string() {
                self.unclosed_string = Some(lexeme.span());
            }
            piece = self.take(Symbol::Continuation).and_then(|_| self.take(Symbol::Quoted));
        }
        let text = if self.checked { squeeze(&text) } else { text };
        let length = text.chars().count();
        if length > MAX_STRING {
            self.note(first.span(), format!("this string has {length} characters; the limit is {MAX_STRING}"));
        }
        self.tree.add(Kind::Constant(text.into()), Vec::new(), first.span())
    }

    fn checked_name(&mut self, lexeme: Lexeme) -> Option<String> {
        let name = lexeme.name();
        let message = match name.chars().count() {
            _ if name.starts_with('_') => "a name cannot start with `_`".into(),
            _ if name.starts_with(['“', '”', '„']) => {
                "text goes between straight quotes (\"), not curly ones".into()
            }
            ..=MAX_NAME => return Some(name),
            length if Form::split(&name).is_some() => {
                format!("this name has {length} characters with its keyword; the limit is {MAX_NAME}")
            }
            length => format!("this name has {length} characters; the limit is {MAX_NAME} (text goes in quotes)"),
        };
        self.note(lexeme.span(), message);
        None
    }

    fn variable(&mut self, lexeme: Lexeme) -> NodeId {
        let name = self.checked_name(lexeme).unwrap_or_default();
        self.tree.add(Kind::Variable(name.into()), Vec::new(), lexeme.span())
    }

    fn call(&mut self, lexeme: Lexeme, arguments: Vec<NodeId>) -> NodeId {
        let kind = Kind::called(&lexeme.name());
        if self.has_room_for_problems()
            && let Some(name) = self.checked_name(lexeme)
            && let Some(message) = self.fault_in_call(&name, &kind, arguments.len())
        {
            self.note(lexeme.span(), message);
        }
        self.tree.add(kind, arguments, lexeme.span())
    }

    fn fault_in_call(&mut self, name: &str, kind: &Kind, given: usize) -> Option<String> {
        match kind {
            Kind::Form(Form::Label, label) if !self.labels_seen.insert(label.to_string()) => {
                Some(format!("there is already a label `{label}`"))
            }
            _ if given > MAX_ARGUMENTS => {
                Some(format!("`{name}` has {given} arguments; the limit is {MAX_ARGUMENTS} (group some in `prog`)"))
            }
            _ if !self.checked => None,
            Kind::Unknown(_) => Some(unknown_function(name)),
            Kind::Form(Form::Gosub, label) if !self.labels.contains(label.as_str()) => Some(format!(
                "there is no label `{label}`{}",
                suggestion(label, self.labels.iter().map(String::as_str))
            )),
            _ if kind.arity().contains(&given) => None,
            _ => Some(wrong_count(name, kind, given)),
        }
    }
}

fn shown(name: &str) -> &str {
    text::cut(name, 2 * MAX_NAME)
}

pub(crate) fn unknown_function(name: &str) -> String {
    let (first_word, rest) = name.split_once(' ').unwrap_or((name, ""));
    let function = suggestion(name, FUNCTIONS.iter().map(|function| function.name));
    let hint = match text::nearest(first_word, Form::ALL.map(Form::keyword)) {
        Some(keyword) if keyword == name => format!("; {keyword} needs a name, as in `{keyword} x(…)`"),
        Some(keyword) if function.is_empty() && !rest.is_empty() => format!("; did you mean `{keyword} {rest}`?"),
        _ => function,
    };
    format!("there is no function `{}`{hint}", shown(name))
}

fn wrong_count(name: &str, kind: &Kind, given: usize) -> String {
    let wanted = match kind.arity().into_inner() {
        (0, 0) => "no arguments".into(),
        (least, MAX_ARGUMENTS) => format!("at least {}", text::count(least, "argument")),
        (least, most) if least == most => text::count(least, "argument"),
        (least, most) => format!("{least} or {most} arguments"),
    };
    let usage = match kind {
        Kind::Call(function) => function.signature(),
        Kind::Form(form, _) => form.help().0.into(),
        _ => String::new(),
    };
    format!("`{name}` takes {wanted}, not {given}: {usage}")
}
