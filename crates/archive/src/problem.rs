//! What is wrong with a file, and where.

use std::fmt;

use text::files::FileError;

/// More than this many errors, or warnings, help nobody.
pub(crate) const MAX_PROBLEMS: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Problem {
    pub file: String,
    /// From 1. `None` is the file as a whole.
    pub line: Option<usize>,
    pub message: String,
}

impl Problem {
    pub(crate) fn new(file: &str, line: impl Into<Option<usize>>, message: impl Into<String>) -> Problem {
        Problem { file: file.into(), line: line.into(), message: message.into() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map_or(String::new(), |line| format!(", line {line}"));
        write!(formatter, "{}{line}: {}", text::printable(&self.file), text::printable_lines(&self.message))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    File(#[from] FileError),
    /// Never empty. Shown one to a line.
    #[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
    Invalid(Vec<Problem>),
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Error {
        Error::Invalid(vec![problem])
    }
}

/// "; did you mean `x`?", or nothing.
pub(crate) fn suggestion<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    text::nearest(typed, candidates).map_or(String::new(), |nearest| format!("; did you mean {}?", quoted(nearest)))
}

/// A piece of a file, made short and harmless for a message.
pub(crate) fn quoted(text: &str) -> String {
    let start = text::cut(text, 60);
    format!("`{}{}`", text::printable(start), if start.len() < text.len() { "…" } else { "" })
}
