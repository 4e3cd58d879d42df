//! A record of each call in a run, for the builder who asks why.

use crate::tree::{Form, Kind, NodeId, Tree};

/// Calls after these are not recorded.
pub const MAX_TRACE_ENTRIES: usize = 500;
const SHOWN_LENGTH: usize = 40;

/// One call. Entries are in the order in which their calls began.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TraceEntry {
    /// How many calls enclose it.
    pub depth: usize,
    /// With the values of the arguments that ran, such as `plus("1", "2")`.
    pub call: String,
    pub value: String,
    /// The steps that the run had taken when the call ended.
    pub steps: u32,
    /// False if the run was stopped inside it.
    pub finished: bool,
}

pub(crate) struct Tracer<'a> {
    tree: &'a Tree,
    entries: Vec<TraceEntry>,
    open: Vec<OpenNode>,
}

struct OpenNode {
    id: NodeId,
    /// `None` for a constant or a variable, and once the trace is full.
    entry: Option<usize>,
    arguments: Vec<String>,
}

impl<'a> Tracer<'a> {
    pub fn new(tree: &'a Tree) -> Tracer<'a> {
        Tracer { tree, entries: Vec::new(), open: Vec::new() }
    }

    pub fn enter(&mut self, id: NodeId) {
        let name = (self.entries.len() < MAX_TRACE_ENTRIES).then(|| self.tree[id].kind.called_name()).flatten();
        let entry = name.map(|call| {
            self.entries.push(TraceEntry {
                depth: self.open.len(),
                call,
                value: String::new(),
                steps: 0,
                finished: false,
            });
            self.entries.len() - 1
        });
        self.open.push(OpenNode { id, entry, arguments: Vec::new() });
    }

    pub fn leave(&mut self, value: &str, steps: u32) {
        self.close(Some(value), steps);
        let Some(parent) = self.open.last_mut().filter(|parent| parent.entry.is_some()) else { return };
        // The steps of a label and the rounds of a loop have entries of their own.
        let node = &self.tree[parent.id];
        let shown = match node.kind {
            Kind::Form(Form::Label | Form::Define, _) => 0,
            Kind::Form(Form::For, _) => 1,
            _ => node.arguments.len(),
        };
        if parent.arguments.len() < shown {
            let start = text::cut(value, SHOWN_LENGTH);
            parent.arguments.push(format!("\"{start}{}\"", if start.len() < value.len() { "…" } else { "" }));
        }
    }

    fn close(&mut self, value: Option<&str>, steps: u32) {
        let Some(OpenNode { id, entry: Some(index), mut arguments }) = self.open.pop() else { return };
        if arguments.len() < self.tree[id].arguments.len() {
            arguments.push("…".into());
        }
        let entry = &mut self.entries[index];
        entry.call = format!("{}({})", entry.call, arguments.join(", "));
        (entry.value, entry.steps, entry.finished) = (value.unwrap_or_default().into(), steps, value.is_some());
    }

    pub fn finish(mut self, steps: u32) -> Vec<TraceEntry> {
        while !self.open.is_empty() {
            self.close(None, steps);
        }
        self.entries
    }
}
