//! Source for a program that came as atoms. Old compilers let through what ours refuses, so two marked
//! dialects say what ordinary source cannot.

use crate::diagnostic::Problem;
use crate::lexer::{ends_name, is_blank};
use crate::tree::{Form, Kind, NodeId, Tree};
use crate::value::squeeze;
use crate::{MAX_NESTING, atoms, format};

const SOURCE_MARK: &str = "!! verbatim source";
const SOURCE_NOTE: &str = "! From an older compiler: strings keep their blanks, and calls are not checked.";
const ATOMS_MARK: &str = "!! verbatim atoms";
const ATOMS_NOTE: &str = "! No source can say this program. Each line between bars is one compiled atom.";
/// Shared atoms are written out at each use. Past this many bytes the atoms are the better listing.
const MAX_EXPANSION: usize = 256 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Checked,
    Unchecked,
    Atoms,
}

impl Dialect {
    pub fn of(source: &str) -> Dialect {
        let first_line = source.trim_start_matches(|first| is_blank(first) || first == '-').lines().next();
        match first_line.unwrap_or_default().trim_end() {
            SOURCE_MARK => Dialect::Unchecked,
            ATOMS_MARK => Dialect::Atoms,
            _ => Dialect::Checked,
        }
    }
}

/// The plainest dialect that means the same as the atoms.
pub(crate) fn list(lines: &[String], tree: &Tree) -> String {
    let as_source = || {
        let expansion = Expansion::of(tree)?;
        let ordinary = expansion.squeezed && Dialect::of(&expansion.source) == Dialect::Checked;
        let checked = ordinary.then(|| format(&expansion.source).ok()).flatten();
        checked.or_else(|| format(&format!("{SOURCE_MARK}\n{SOURCE_NOTE}\n\n{}", expansion.source)).ok())
    };
    as_source().unwrap_or_else(|| verbatim_atoms(lines))
}

pub(crate) fn verbatim_atoms(lines: &[String]) -> String {
    lines.iter().fold(format!("{ATOMS_MARK}\n{ATOMS_NOTE}\n"), |listing, line| listing + "|" + line + "|\n")
}

pub(crate) fn read_verbatim_atoms(source: &str) -> Result<Tree, Problem> {
    let mut lines = Vec::new();
    let mut spans = Vec::new();
    let mut start = 0;
    for whole_line in source.split('\n') {
        let span = start..start + whole_line.len();
        start = span.end + 1;
        let line = whole_line.trim_matches(is_blank);
        if line.is_empty() || line.starts_with('!') {
            continue;
        }
        let Some(atom) = line.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')) else {
            return Err(Problem { span, message: "in verbatim atoms, each line stands between two `|`".into() });
        };
        lines.push(atom);
        spans.push(span);
    }
    let mut tree =
        atoms::read(lines).map_err(|error| Problem { span: spans[error.index].clone(), message: error.message })?;
    tree.nodes[1..].iter_mut().for_each(|node| node.span = spans[node.span.start].clone());
    Ok(tree)
}

/// Unformatted source.
struct Expansion<'a> {
    tree: &'a Tree,
    source: String,
    written: Vec<bool>,
    /// Whether the ordinary reader would leave every string as it is.
    squeezed: bool,
}

impl Expansion<'_> {
    fn of(tree: &Tree) -> Option<Expansion<'_>> {
        let mut expansion =
            Expansion { tree, source: String::new(), written: vec![false; tree.nodes.len()], squeezed: true };
        for node in &tree.nodes {
            match &node.kind {
                Kind::Comment(text) => expansion.source.extend([text, "\n"]),
                Kind::Sentence => {
                    expansion.source.push_str("- ");
                    expansion.write(node.argument(0), 0)?;
                    expansion.source.push_str("\n\n");
                }
                _ => {}
            }
        }
        // A label outside every sentence can still be entered.
        tree.forms(Form::Label).all(|(_, id)| expansion.written[id]).then_some(expansion)
    }

    fn write(&mut self, id: NodeId, depth: usize) -> Option<()> {
        if depth > MAX_NESTING || self.source.len() > MAX_EXPANSION {
            return None;
        }
        self.written[id] = true;
        let node = &self.tree[id];
        match &node.kind {
            Kind::Absent => self.source.push_str("\"\""),
            Kind::Constant(text) if !text.contains('"') => {
                self.squeezed &= squeeze(text) == *text;
                self.source.extend(["\"", text, "\""]);
            }
            Kind::Variable(name) => self.write_name(name)?,
            kind => {
                self.write_name(&kind.called_name()?)?;
                self.source.push('(');
                for (index, argument) in node.arguments.iter().enumerate() {
                    self.source.push_str(if index == 0 { "" } else { "," });
                    self.write(*argument, depth + 1)?;
                }
                self.source.push(')');
            }
        }
        Some(())
    }

    fn write_name(&mut self, name: &str) -> Option<()> {
        let survives =
            !name.contains(ends_name) && name.split(' ').all(|word| !word.is_empty() && !word.contains(is_blank));
        survives.then(|| self.source.push_str(name))
    }
}
