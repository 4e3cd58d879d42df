//! From source to a loaded function, through a cache of bounded size.

use std::borrow::Cow;
use std::mem;

use mlua::chunk::{ChunkMode, Compiler};
use mlua::{Function, Lua};
use rustc_hash::FxHashMap;
use text::diagnostic::{self, Diagnostic, Problem, Severity};

use crate::limits::MAX_SOURCE_BYTES;
use crate::syntax::{self, Names};

/// Of source, with [`ENTRY_BYTES`] added for each script. The cache holds at most two generations.
const GENERATION_BYTES: usize = 2 << 20;
const ENTRY_BYTES: usize = 512;

/// Luau would call its own versions of these directly, passing by the metered ones.
#[rustfmt::skip]
const METERED_BUILTINS: [&str; 19] = [
    "getmetatable", "setmetatable", "rawget", "rawlen", "rawset", "tonumber", "tostring", "unpack", "math.max", "math.min", "string.byte", "string.char", "string.sub",
    "table.insert", "table.unpack", "bit32.band", "bit32.bor", "bit32.bxor", "bit32.btest",
];

/// Luau must look these up. It would otherwise assume that the first three never change, and would call its own functions
/// of the other three, which the sandbox leaves out.
const LOOKED_UP_GLOBALS: [&str; 6] = ["self", "area", "me", "vector", "buffer", "integer"];

/// The source with LF at the end of each line, and without a byte-order mark.
pub(crate) fn tidied(source: &str) -> Cow<'_, str> {
    let source = source.trim_start_matches('\u{feff}');
    if source.contains('\r') { text::lines(source).collect::<Vec<_>>().join("\n").into() } else { source.into() }
}

pub(crate) struct Compiled<'a> {
    pub bytecode: Vec<u8>,
    pub names: Names<'a>,
}

/// Takes [`tidied`] source.
pub(crate) fn compile(source: &str) -> Result<Compiled<'_>, Diagnostic> {
    let compiled = || {
        if source.len() > MAX_SOURCE_BYTES {
            let message = format!("a script holds at most {} KiB; move a part into a library", MAX_SOURCE_BYTES >> 10);
            return Err(Problem { span: 0..0, message });
        }
        if let Some(at) = source.find('\0') {
            return Err(Problem { span: at..at + 1, message: "a script cannot hold a NUL character".into() });
        }
        // Luau explains a fault best, and does so in the words of the source as it was written.
        // It is given only the part that has passed our limits.
        let explained = |problem: Problem| match Compiler::new().compile(&source[..problem.span.end]) {
            Err(error) if problem.message.starts_with("expected") => complaint(source, &error, Some(problem)),
            _ => problem,
        };
        let parsed = syntax::parse(source).map_err(explained)?;
        let compiler = Compiler::new().set_mutable_globals(LOOKED_UP_GLOBALS).set_disabled_builtins(METERED_BUILTINS);
        let bytecode = compiler.compile(&parsed.rewritten).map_err(|error| complaint(source, &error, None))?;
        Ok(Compiled { bytecode, names: parsed.names })
    };
    compiled().map_err(|problem| diagnostic::locate(source, Severity::Error, vec![problem]).remove(0))
}

/// Luau's message names only a line. `ours` has the column, if it is on that line.
fn complaint(source: &str, error: &mlua::Error, ours: Option<Problem>) -> Problem {
    let message = match error {
        mlua::Error::SyntaxError { message, .. } => message.clone(),
        other => other.to_string(),
    };
    let (line, message) = message.trim_start_matches(':').split_once(": ").unwrap_or(("1", &message));
    let whole_line = line_span(source, line.parse().unwrap_or(1));
    let span =
        ours.map(|problem| problem.span).filter(|span| (whole_line.start..=whole_line.end).contains(&span.start));
    let mut message = text::cut(message, 300).replace("<eof>", "the end of the script");
    if let Some(first) = message.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    Problem { span: span.unwrap_or(whole_line), message }
}

/// The line without its indentation, or the last line if there are fewer.
pub(crate) fn line_span(source: &str, line: usize) -> std::ops::Range<usize> {
    let text = source.trim_end().split('\n').take(line.max(1)).last().unwrap_or_default().trim_start();
    let start = text.as_ptr().addr() - source.as_ptr().addr();
    start..start + text.len()
}

#[derive(Default)]
pub(crate) struct Cache {
    recent: Generation,
    older: Generation,
    recent_bytes: usize,
}

/// By chunk name, and then by source.
type Generation = FxHashMap<Box<str>, FxHashMap<Box<str>, Function>>;

impl Cache {
    /// The top level of a script, to be cloned before it is run.
    pub fn function(&mut self, lua: &Lua, chunk: &str, source: &str) -> Result<Function, Unloadable> {
        if let Some(function) = self.recent.get(chunk).and_then(|sources| sources.get(source)) {
            return Ok(function.clone());
        }
        let function = match self.older.get_mut(chunk).and_then(|sources| sources.remove(source)) {
            Some(function) => function,
            None => {
                let bytecode = compile(&tidied(source)).map_err(Unloadable::Syntax)?.bytecode;
                let loader = lua.load(bytecode).set_mode(ChunkMode::Binary).set_name(format!("={chunk}"));
                loader.into_function().map_err(Unloadable::Lua)?
            }
        };
        if self.recent_bytes > GENERATION_BYTES {
            self.older = mem::take(&mut self.recent);
            self.recent_bytes = 0;
        }
        self.recent_bytes += source.len() + ENTRY_BYTES;
        self.recent.entry(chunk.into()).or_default().insert(source.into(), function.clone());
        Ok(function)
    }
}

pub(crate) enum Unloadable {
    Syntax(Diagnostic),
    Lua(mlua::Error),
}
