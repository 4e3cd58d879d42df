//! A world seen from above: checking how it hangs together, and drawing it.

pub(crate) mod check;
mod drawing;
pub(crate) mod layout;
mod lua_names;
mod oversights;
mod passages;

pub use check::{Finding, findings};
pub use drawing::{graphviz, svg};
