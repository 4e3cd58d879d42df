//! A fault in a source text, and where it is.

use std::fmt;
use std::ops::Range;

use serde::Serialize;

use crate::printable::printable;
use crate::words::{cut, nearest};

pub const MAX_DIAGNOSTICS: usize = 20;
const EXCERPT_LENGTH: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Diagnostic {
    pub severity: Severity,
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    /// In characters, and at least 1.
    pub length: usize,
    pub message: String,
    /// The line, or 200 characters of it.
    #[serde(skip)]
    excerpt: String,
    #[serde(skip)]
    underline: String,
}

/// A diagnostic that knows only its bytes. Finding the line is put off until the few to show are chosen.
pub struct Problem {
    pub span: Range<usize>,
    pub message: String,
}

/// The first 20 problems of a source whose lines end in LF.
pub fn locate(source: &str, severity: Severity, mut problems: Vec<Problem>) -> Vec<Diagnostic> {
    problems.sort_by_key(|problem| problem.span.start);
    problems.into_iter().take(MAX_DIAGNOSTICS).map(|problem| Diagnostic::new(source, severity, problem)).collect()
}

impl Diagnostic {
    fn new(source: &str, severity: Severity, Problem { span, message }: Problem) -> Diagnostic {
        let (before, after) = source.split_at(span.start);
        let lead = before.rsplit('\n').next().unwrap_or_default();
        let after = after.split('\n').next().unwrap_or_default();
        let marked = &after[..span.len().min(after.len())];
        let column = lead.chars().count();

        let lead_room = EXCERPT_LENGTH - cut(after, EXCERPT_LENGTH / 2).chars().count();
        let shown_lead: String = lead.chars().skip(column.saturating_sub(lead_room)).collect();
        let room = EXCERPT_LENGTH - column.min(lead_room);
        let width = |part: &str| crate::wrap::width(&printable(part));
        Diagnostic {
            severity,
            line: before.bytes().filter(|byte| *byte == b'\n').count() + 1,
            column: column + 1,
            length: marked.chars().count().max(1),
            message: printable(&message).into_owned(),
            underline: " ".repeat(width(&shown_lead)) + &"^".repeat(width(cut(marked, room)).max(1)),
            excerpt: printable(&(shown_lead + cut(after, room))).into_owned(),
        }
    }

    /// Three lines, without a final line end: the message, the source, and the place underlined.
    /// Code that was typed in has no file name: pass "".
    pub fn render(&self, file_name: &str) -> String {
        let Diagnostic { line, column, message, excerpt, underline, .. } = self;
        let place = match printable(file_name) {
            name if name.is_empty() => format!("line {line}"),
            name => format!("{name}:{line}:{column}"),
        };
        let severity = if self.severity == Severity::Error { "error" } else { "warning" };
        let gutter = " ".repeat(line.to_string().len());
        format!("{place}: {severity}: {message}\n {line} | {excerpt}\n {gutter} | {underline}")
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.message)
    }
}

/// "; did you mean `x`?", or nothing.
pub fn suggestion<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    nearest(typed, candidates).map_or(String::new(), |nearest| format!("; did you mean `{nearest}`?"))
}
