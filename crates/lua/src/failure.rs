//! Why a run failed, and where.

use std::fmt;

use mlua::Lua;

/// The chunk name of a thing's own script. A library's is its name after [`LIBRARY_CHUNK`].
pub(crate) const SCRIPT_CHUNK: &str = "script";
pub(crate) const LIBRARY_CHUNK: &str = "library ";
pub(crate) const SANDBOX_CHUNK: &str = "sandbox";
/// What Luau raises when the allocator refuses.
pub(crate) const OUT_OF_MEMORY: &str = "not enough memory";
const MAX_FRAMES: usize = 10;
const MAX_MESSAGE: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Steps,
    Time,
    Memory,
    PrintedLines,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// `None` in the thing's own script.
    pub library: Option<String>,
    pub line: usize,
    pub function: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// One printable line.
    pub message: String,
    pub limit: Option<Limit>,
    /// Innermost first. It is empty if the fault showed only after the run, as with `data` that cannot be stored.
    pub stack: Vec<Frame>,
}

impl Failure {
    pub(crate) fn new(message: &str, stack: Vec<Frame>) -> Failure {
        let message = text::printable(text::cut(without_place(message), MAX_MESSAGE)).into_owned();
        Failure { message, limit: None, stack }
    }

    pub(crate) fn at(limit: Limit, stack: Vec<Frame>) -> Failure {
        let message = match limit {
            Limit::Steps => "this run took too many steps; is there a loop that never ends?",
            Limit::Time => "this run took too long",
            Limit::Memory => "this run used more than 8 MiB of memory",
            Limit::PrintedLines => "this run printed too many lines",
        };
        Failure { message: message.into(), limit: Some(limit), stack }
    }

    /// The innermost line of the thing's own script.
    pub fn line(&self) -> Option<usize> {
        self.stack.iter().find(|frame| frame.library.is_none()).map(|frame| frame.line)
    }

    /// "Grocer, line 3: the message", and then a line for each caller.
    pub fn report(&self, thing: &str) -> Vec<String> {
        let separator = if self.stack.is_empty() { ":" } else { "," };
        let callers = self.stack.iter().skip(1).map(|frame| format!("  called from {frame}"));
        [format!("{thing}{separator} {self}")].into_iter().chain(callers).collect()
    }
}

/// Luau starts a message with a chunk and a line, which the stack says better.
pub(crate) fn without_place(message: &str) -> &str {
    let is_place = |place: &str| {
        place.rsplit_once(':').is_some_and(|(chunk, line)| {
            let is_ours = [SCRIPT_CHUNK, SANDBOX_CHUNK].contains(&chunk) || chunk.starts_with(LIBRARY_CHUNK);
            is_ours && line.parse::<usize>().is_ok()
        })
    };
    message.split_once(": ").filter(|(place, _)| is_place(place)).map_or(message, |(_, rest)| rest)
}

/// The calls in progress, without the sandbox's own.
pub(crate) fn stack(lua: &Lua) -> impl Iterator<Item = Frame> {
    let frame = |debug: &mlua::debug::Debug| {
        let source = debug.source().source?;
        let library = match source.strip_prefix('=')? {
            SCRIPT_CHUNK => None,
            chunk => Some(chunk.strip_prefix(LIBRARY_CHUNK)?.into()),
        };
        let function = debug.names().name.map(|name| text::cut(&name, 40).into());
        Some(Frame { library, line: debug.current_line()?, function })
    };
    (0..4 * MAX_FRAMES).map_while(move |level| lua.inspect_stack(level, frame)).flatten().take(MAX_FRAMES)
}

impl fmt::Display for Frame {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}", self.line)?;
        self.library.iter().try_for_each(|library| write!(formatter, " of {library}"))?;
        self.function.iter().try_for_each(|function| write!(formatter, ", in {function}"))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stack.iter().take(1).try_for_each(|frame| write!(formatter, "{frame}: "))?;
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Failure {}
