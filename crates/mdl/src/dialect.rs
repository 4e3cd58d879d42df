//! Old compilers let through what ours refuses, so two marked dialects say what ordinary source cannot.

use crate::atoms;
use text::diagnostic::Problem;

use crate::lexer::is_blank;
use crate::tree::Tree;

const SOURCE_MARK: &str = "!! verbatim source";
const SOURCE_NOTE: &str = "! From an older compiler: strings keep their blanks, and calls are not checked.";
const ATOMS_MARK: &str = "!! verbatim atoms";
const ATOMS_NOTE: &str = "! No source can say this program. Each line between bars is one compiled atom.";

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

pub(crate) fn verbatim_source(source: &str) -> String {
    format!("{SOURCE_MARK}\n{SOURCE_NOTE}\n\n{source}")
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
    tree.nodes[1..].iter_mut().for_each(|node| node.set_span(spans[node.span().start].clone()));
    Ok(tree)
}
