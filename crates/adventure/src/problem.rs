//! A fault in a game's files, and its place.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}:{line}: {}", text::printable(message))]
pub struct Problem {
    pub file: String,
    pub line: usize,
    pub message: String,
}
