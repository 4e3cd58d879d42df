//! A program as a flat list of nodes, each after its arguments, just as a dump numbers its atoms.
//! Nodes from a dump may be shared, so nothing may walk the tree without a bound.

use std::collections::HashMap;
use std::ops::{Index, Range, RangeInclusive};

use text::CompactString;

use crate::{Function, MAX_ARGUMENTS};

pub(crate) type NodeId = usize;
/// The node that stands for an argument left out.
pub(crate) const ABSENT: NodeId = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    Submit = 1,
    For,
    Gosub,
    Define,
    Set,
    Label,
}

impl Form {
    /// In the order of their numbers in a dump.
    pub const ALL: [Form; 6] = [Form::Submit, Form::For, Form::Gosub, Form::Define, Form::Set, Form::Label];

    pub fn keyword(self) -> &'static str {
        match self {
            Form::Submit => "SUBMIT",
            Form::For => "FOR",
            Form::Gosub => "GOSUB",
            Form::Define => "DEFINE",
            Form::Set => "SET",
            Form::Label => "LABEL",
        }
    }

    pub fn arity(self) -> RangeInclusive<usize> {
        match self {
            Form::Submit | Form::For => 2..=2,
            Form::Define | Form::Set => 1..=1,
            Form::Gosub | Form::Label => 0..=MAX_ARGUMENTS,
        }
    }

    /// How it is written, and what it does.
    pub fn help(self) -> (&'static str, &'static str) {
        match self {
            Form::Label => ("LABEL name(step…)", "Names steps that the game or a GOSUB can run."),
            Form::Gosub => ("GOSUB name(value…)", "Runs a label, which sees the values as p1, p2 and so on."),
            Form::Define => ("DEFINE name(step)", "Makes a variable that lasts while the step runs."),
            Form::Set => ("SET name(value)", "Changes a variable."),
            Form::For => {
                ("FOR name(list, step)", "Runs the step for each item; gives the items for which it was true.")
            }
            Form::Submit => ("SUBMIT name(seconds, player)", "Runs a label later, for that player."),
        }
    }

    /// Splits `LABEL get fail` into the form and its name.
    pub fn split(name: &str) -> Option<(Form, &str)> {
        let (keyword, rest) = name.split_once(' ')?;
        Form::ALL.into_iter().find(|form| form.keyword() == keyword).map(|form| (form, rest))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Absent,
    /// With its `!`.
    Comment(CompactString),
    Sentence,
    Constant(CompactString),
    Variable(CompactString),
    Form(Form, CompactString),
    Call(&'static Function),
    Unknown(CompactString),
}

impl Kind {
    /// What a name means before an opening bracket.
    pub fn called(name: &str) -> Kind {
        match Form::split(name) {
            Some((form, name)) => Kind::Form(form, name.into()),
            None => Function::named(name).map_or_else(|| Kind::Unknown(name.into()), Kind::Call),
        }
    }

    /// The inverse of [`Kind::called`].
    pub fn called_name(&self) -> Option<String> {
        match self {
            Kind::Form(form, name) => Some(format!("{} {name}", form.keyword())),
            Kind::Call(function) => Some(function.name.into()),
            Kind::Unknown(name) => Some(name.to_string()),
            _ => None,
        }
    }

    pub fn is_expression(&self) -> bool {
        !matches!(self, Kind::Comment(_) | Kind::Sentence)
    }

    pub fn arity(&self) -> RangeInclusive<usize> {
        match self {
            Kind::Form(form, _) => form.arity(),
            Kind::Call(function) => function.min_arguments..=function.max_arguments,
            Kind::Sentence => 1..=1,
            _ => 0..=0,
        }
    }
}

/// The largest legal source has half a million nodes, so each is kept small.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub kind: Kind,
    pub arguments: Box<[NodeId]>,
    span: Range<u32>,
}

impl Node {
    /// Returns the bytes of the source that messages point at.
    pub fn span(&self) -> Range<usize> {
        self.span.start as usize..self.span.end as usize
    }

    pub fn set_span(&mut self, span: Range<usize>) {
        self.span = span.start as u32..span.end as u32;
    }

    pub fn argument(&self, index: usize) -> NodeId {
        self.arguments.get(index).copied().unwrap_or(ABSENT)
    }

    /// The arguments that can be evaluated: any beyond the maximum are ignored, and any below the minimum absent.
    pub fn evaluated(&self) -> impl ExactSizeIterator<Item = NodeId> {
        let arity = self.kind.arity();
        (0..self.arguments.len().clamp(*arity.start(), *arity.end())).map(|index| self.argument(index))
    }

    /// Its label or variable, if it is that form.
    pub fn name_in(&self, wanted: Form) -> Option<&str> {
        match &self.kind {
            Kind::Form(form, name) if *form == wanted => Some(name),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    pub nodes: Vec<Node>,
}

impl Default for Tree {
    fn default() -> Tree {
        Tree { nodes: vec![Node { kind: Kind::Absent, arguments: Box::default(), span: 0..0 }] }
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }
}

impl Tree {
    pub fn add(&mut self, kind: Kind, arguments: Vec<NodeId>, span: Range<usize>) -> NodeId {
        self.nodes.push(Node { kind, arguments: arguments.into(), span: span.start as u32..span.end as u32 });
        self.nodes.len() - 1
    }

    /// Every use of a form, with its name, in order.
    pub fn forms(&self, form: Form) -> impl Iterator<Item = (&str, NodeId)> {
        self.nodes.iter().enumerate().filter_map(move |(id, node)| Some((node.name_in(form)?, id)))
    }

    /// Among labels of one name, the last wins.
    pub fn labels(&self) -> HashMap<&str, NodeId> {
        self.forms(Form::Label).collect()
    }

    /// The same program with identical expressions stored once, which is how its size is counted.
    pub fn shared(&self) -> Tree {
        let mut shared = Tree::default();
        let mut known = HashMap::new();
        let mut new_ids = vec![ABSENT as u32; self.nodes.len()];
        for (id, node) in self.nodes.iter().enumerate().skip(1) {
            let arguments: Vec<NodeId> = node.arguments.iter().map(|id| new_ids[*id] as NodeId).collect();
            let key = (&node.kind, arguments.clone());
            let mut add = || shared.add(node.kind.clone(), arguments.clone(), node.span());
            new_ids[id] = if node.kind.is_expression() { *known.entry(key).or_insert_with(add) } else { add() } as u32;
        }
        shared
    }
}
