//! Compiled programs as a dump holds them: one line for each node.

use crate::tree::{ABSENT, Form, Kind, NodeId, Tree};
use crate::{Function, MAX_ARGUMENTS};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("atom line {}: {message}", index + 1)]
pub struct AtomError {
    /// Which of the lines, from 0.
    pub index: usize,
    pub message: String,
}

/// Each node's span is the index of its line.
pub(crate) fn read<'a>(lines: impl IntoIterator<Item = &'a str>) -> Result<Tree, AtomError> {
    let mut tree = Tree::default();
    let mut jumps = Vec::new();
    for (index, line) in lines.into_iter().enumerate() {
        let failed = |message| AtomError { index, message };
        let id = tree.nodes.len();
        let Some(Atom { kind, mut arguments, jump }) = Fields(line).atom(id).map_err(failed)? else { continue };
        while arguments.last() == Some(&ABSENT) {
            arguments.pop();
        }
        if let Some(wrong) =
            arguments.iter().find(|argument| **argument >= id || !tree[**argument].kind.is_expression())
        {
            return Err(failed(format!("parameter {wrong} of atom {id} is not an earlier expression")));
        }
        jumps.extend(jump.map(|target| (id, target)));
        tree.add(kind, arguments, index..index);
    }
    // A jump is no label even before it has its name, so one pass is enough.
    for (id, target) in jumps {
        let Some(label) = tree.nodes.get(target).and_then(|node| node.name_in(Form::Label)) else {
            return Err(AtomError {
                index: tree[id].span().start,
                message: format!("atom {target} is not a LABEL to jump to"),
            });
        };
        tree.nodes[id].kind = Kind::Form(Form::Gosub, label.into());
    }
    Ok(tree)
}

struct Atom {
    kind: Kind,
    arguments: Vec<NodeId>,
    jump: Option<NodeId>,
}

/// What is left of a line of fields separated by colons.
struct Fields<'a>(&'a str);

impl Fields<'_> {
    /// `None` for a line that takes no number.
    fn atom(mut self, id: NodeId) -> Result<Option<Atom>, String> {
        if self.0.contains(['\n', '\r']) {
            return Err("an atom cannot contain a line end".into());
        }
        let line = self.0.trim_start_matches(' ');
        let Some(first) = line.chars().next().filter(|first| *first != '!') else { return Ok(None) };
        self.0 = line.strip_prefix(['H', 'J', '-']).unwrap_or(line);
        let number = self.number().map_err(|_| "expected an atom, which starts with a number, `-`, `H` or `J`")?;
        let (kind, arguments) = match first {
            'H' => {
                let form = Form::ALL.into_iter().find(|form| *form as usize == number);
                let form = form.ok_or_else(|| format!("there is no header number {number}"))?;
                let arguments = self.counted(MAX_ARGUMENTS)?;
                (Kind::Form(form, self.0.trim_end_matches(' ').into()), arguments)
            }
            'J' => (Kind::Form(Form::Gosub, "".into()), self.counted(MAX_ARGUMENTS)?),
            _ if number == 0 => return Ok(None),
            _ if number != id => return Err(format!("expected atom number {id}, found {number}")),
            '-' => self.numbered_function()?,
            _ => {
                let arguments = self.numbers(3)?;
                (classify(self.0), arguments)
            }
        };
        Ok(Some(Atom { kind, arguments, jump: (first == 'J').then_some(number) }))
    }

    fn numbered_function(&mut self) -> Result<(Kind, Vec<NodeId>), String> {
        let mut arguments = self.numbers(3)?;
        let number = self.number()?;
        if !self.0.trim().is_empty() {
            arguments.extend(self.counted(MAX_ARGUMENTS - 3)?);
        }
        // The dashes keep the name out of source, where it would read as something else.
        Ok((
            Function::numbered(number).map_or_else(|| Kind::Unknown(format!("-{number}-").into()), Kind::Call),
            arguments,
        ))
    }

    fn number(&mut self) -> Result<usize, String> {
        let (field, rest) = self.0.split_once(':').unwrap_or((self.0, ""));
        self.0 = rest;
        field
            .trim()
            .parse()
            .map_err(|_| format!("expected a number, found `{}`", text::printable(text::cut(field, 20))))
    }

    fn numbers(&mut self, count: usize) -> Result<Vec<usize>, String> {
        (0..count).map(|_| self.number()).collect()
    }

    fn counted(&mut self, limit: usize) -> Result<Vec<usize>, String> {
        match self.number()? {
            count if count > limit => Err(format!("an atom may have {MAX_ARGUMENTS} parameters at most")),
            count => self.numbers(count),
        }
    }
}

fn classify(text: &str) -> Kind {
    let name = text.trim_end_matches(' ');
    match text.bytes().next() {
        Some(b'!') => Kind::Comment(text.into()),
        Some(b'"') => {
            let mut inside = text[1..].chars();
            inside.next_back();
            Kind::Constant(inside.as_str().into())
        }
        Some(b'_') => Kind::Variable(name[1..].into()),
        _ if name == "-" => Kind::Sentence,
        _ => Kind::called(name),
    }
}

/// The lines that the original's last compiler would write.
pub(crate) fn write(tree: &Tree) -> Vec<String> {
    let tree = tree.shared();
    let labels = tree.labels();
    let listed = |ids: &[NodeId]| ids.iter().map(|id| format!(":{id}")).collect::<String>();
    let line = |id: NodeId| {
        let node = &tree[id];
        let (count, first_three) = (node.arguments.len(), listed(&[0, 1, 2].map(|index| node.argument(index))));
        match &node.kind {
            Kind::Form(form, name) => match labels.get(name.as_str()).filter(|_| *form == Form::Gosub) {
                Some(label) => format!("J{label}:{count}{}", listed(&node.arguments)),
                None => format!("H{}:{count}{}:{name}", *form as usize, listed(&node.arguments)),
            },
            Kind::Call(function) if count > 3 => {
                format!("-{id}{first_three}:{}:{:>10}{}", function.number, count - 3, listed(&node.arguments[3..]))
            }
            Kind::Call(function) => format!("-{id}{first_three}:{}", function.number),
            Kind::Comment(text) | Kind::Unknown(text) => format!("{id}{first_three}:{text}"),
            Kind::Constant(text) => format!("{id}{first_three}:\"{text}\""),
            Kind::Variable(name) => format!("{id}{first_three}:_{name}"),
            Kind::Sentence | Kind::Absent => format!("{id}{first_three}:-"),
        }
    };
    (1..tree.nodes.len()).map(line).collect()
}
