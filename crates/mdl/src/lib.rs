//! MDL, the language of monsters, hooks and spells. Internal to greathall.
//!
//! A [`Code`] comes from source text or from the atoms of a dump. Either is read into one flat tree, which is
//! compiled to bytecode at the first [`run`]. A run reaches the world only through its [`Host`].
//! [`FUNCTIONS`] and [`LABELS`] define every function and engine label once, with its help.

mod atoms;
mod builtins;
mod bytecode;
mod code;
mod compiler;
mod dialect;
mod format;
mod functions;
mod highlight;
mod host;
mod labels;
mod lexer;
mod limits;
mod lint;
mod listing;
mod loops;
mod machine;
mod operand;
mod parser;
mod print;
mod reference;
mod trace;
mod tree;
pub mod value;

pub use atoms::AtomError;
pub use code::Code;
pub use format::format;
pub use functions::{FUNCTIONS, Function, Group, NameKind, WorldFunction};
pub use highlight::{Token, TokenKind, first_tokens, tokens};
pub use host::{Audience, Host, Outcome, Run, Stop};
pub use labels::{LABELS, Label};
pub use limits::{Limits, MAX_ARGUMENTS, MAX_NESTING, MAX_SOURCE_BYTES};
pub use lint::NamedThing;
pub use machine::run;
pub use print::wrap_printed;
pub use reference::{explain, quick_reference};
pub use text::diagnostic::{Diagnostic, Severity};
pub use trace::{MAX_TRACE_ENTRIES, TraceEntry};
