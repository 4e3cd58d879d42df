//! Source for a program that came as atoms.

use crate::dialect::{Dialect, verbatim_atoms, verbatim_source};
use crate::lexer::{ends_name, is_blank};
use crate::tree::{Form, Kind, NodeId, Tree};
use crate::value::squeeze;
use crate::{MAX_NESTING, format};

/// Shared atoms are written out at each use. Past this many bytes the atoms are the better listing.
const MAX_EXPANSION: usize = 256 << 10;

/// The plainest dialect that means the same as the atoms.
pub(crate) fn list(lines: &[String], tree: &Tree) -> String {
    let as_source = || {
        let expansion = Expansion::of(tree)?;
        let ordinary = expansion.squeezed && Dialect::of(&expansion.source) == Dialect::Checked;
        let checked = ordinary.then(|| format(&expansion.source).ok()).flatten();
        checked.or_else(|| format(&verbatim_source(&expansion.source)).ok())
    };
    as_source().unwrap_or_else(|| verbatim_atoms(lines))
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
                Kind::Comment(text) => expansion.source.extend([text.as_str(), "\n"]),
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
