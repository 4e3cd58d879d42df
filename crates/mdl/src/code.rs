//! A program, kept as it was given and compiled when it is first needed.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use text::diagnostic;

use crate::bytecode::Program;
use crate::functions::FIRST_RELEASE;
use crate::tree::{Kind, Node, Tree};
use crate::{AtomError, Diagnostic, Limits, MAX_SOURCE_BYTES, NamedThing, Severity};
use crate::{atoms, compiler, dialect, lexer, lint, listing, parser};

/// Cheap to clone. The default is the empty program.
#[derive(Clone, Default)]
pub struct Code(Option<Arc<Shared>>);

struct Shared {
    written: Written,
    program: OnceLock<Program>,
}

/// The stored form: never rename or reorder the variants.
#[derive(Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Written {
    Source(String),
    Atoms(Vec<String>),
}

static NOTHING: Written = Written::Source(String::new());

impl Code {
    /// Gives the first 20 errors if there are any.
    pub fn compile(source: &str, limits: &Limits) -> Result<Code, Vec<Diagnostic>> {
        let source = lexer::normalised(source);
        parser::parse(&source, limits)?;
        Ok(Code::new(Written::Source(source.into_owned())))
    }

    /// Takes a program from a dump. As in the original, calls are not checked.
    pub fn from_atoms(lines: Vec<String>) -> Result<Code, AtomError> {
        // The listing of last resort must be small enough to compile.
        if dialect::verbatim_atoms(&lines).len() > MAX_SOURCE_BYTES {
            return Err(AtomError { index: 0, message: "the program is larger than the limit of 1 MiB".into() });
        }
        atoms::read(lines.iter().map(String::as_str))?;
        Ok(Code::new(Written::Atoms(lines)))
    }

    fn new(written: Written) -> Code {
        let is_nothing = written == NOTHING || written == Written::Atoms(Vec::new());
        Code((!is_nothing).then(|| Arc::new(Shared { written, program: OnceLock::new() })))
    }

    fn written(&self) -> &Written {
        self.0.as_ref().map_or(&NOTHING, |shared| &shared.written)
    }

    /// Stored code that was damaged since it was accepted has no labels; [`Code::warnings`] says why.
    pub(crate) fn tree(&self) -> Tree {
        match self.written() {
            Written::Source(source) => parser::parse(source, &Limits::unbounded_size()).unwrap_or_default(),
            Written::Atoms(lines) => atoms::read(lines.iter().map(String::as_str)).unwrap_or_default(),
        }
    }

    pub(crate) fn program(&self) -> Option<&Program> {
        self.0.as_ref().map(|shared| shared.program.get_or_init(|| compiler::compile(&self.tree(), false)))
    }

    /// Does now what its first run would.
    pub fn make_ready(&self) {
        self.program();
    }

    /// The lines for a dump: as they were read, or else generated.
    pub fn atoms(&self) -> Vec<String> {
        match self.written() {
            Written::Atoms(lines) => lines.clone(),
            Written::Source(_) => atoms::write(&self.tree()),
        }
    }

    /// Source that compiles to a program that behaves the same.
    pub fn listing(&self) -> String {
        match self.written() {
            Written::Source(source) => source.clone(),
            Written::Atoms(lines) => match atoms::read(lines.iter().map(String::as_str)) {
                Ok(tree) => listing::list(lines, &tree),
                Err(_) => dialect::verbatim_atoms(lines),
            },
        }
    }

    /// Whether it holds nothing at all, not even a comment.
    pub fn is_empty(&self) -> bool {
        match self.written() {
            Written::Source(source) => source.chars().all(lexer::is_blank),
            Written::Atoms(_) => false,
        }
    }

    /// In bytes, for quotas.
    pub fn size(&self) -> usize {
        match self.written() {
            Written::Source(source) => source.len(),
            Written::Atoms(lines) => lines.iter().map(|line| line.len() + 1).sum(),
        }
    }

    pub fn has_label(&self, label: &str) -> bool {
        self.program().is_some_and(|program| program.labels.contains_key(label))
    }

    /// In the order of the source, each once.
    pub fn labels(&self) -> Vec<String> {
        let tree = self.tree();
        let mut labels: Vec<_> = tree.labels().into_iter().collect();
        labels.sort_by_key(|(_, id)| (tree[*id].span().start, *id));
        labels.into_iter().map(|(name, _)| name.to_owned()).collect()
    }

    /// The oldest release of the original that runs it as it is, in hundredths: 104, 105 or 106.
    pub fn first_release(&self) -> u32 {
        let release = |node: &Node| match node.kind {
            Kind::Call(function) => function.first_release(node.arguments.len()),
            _ => FIRST_RELEASE,
        };
        self.tree().nodes.iter().map(release).max().unwrap_or(FIRST_RELEASE)
    }

    /// At most 20, placed in the [`Code::listing`].
    pub fn warnings(&self) -> Vec<Diagnostic> {
        Code::check(&self.listing(), &Limits::unbounded_size())
    }

    /// Returns what [`Code::compile`] would refuse, or else the warnings. It reads the source only once.
    pub fn check(source: &str, limits: &Limits) -> Vec<Diagnostic> {
        let source = lexer::normalised(source);
        match parser::parse(&source, limits) {
            Ok(tree) => diagnostic::locate(&source, Severity::Warning, lint::warnings(&tree)),
            Err(errors) => errors,
        }
    }

    /// Sorted, each once.
    pub fn named_things(&self) -> Vec<NamedThing> {
        lint::named_things(&self.tree())
    }
}

impl PartialEq for Code {
    fn eq(&self, other: &Code) -> bool {
        std::ptr::eq(self.written(), other.written()) || self.written() == other.written()
    }
}

impl Eq for Code {}

impl Hash for Code {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.written().hash(state);
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.written().fmt(formatter)
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.written().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Code, D::Error> {
        Written::deserialize(deserializer).map(Code::new)
    }
}
