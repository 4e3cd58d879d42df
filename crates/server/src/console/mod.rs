//! What the gateways for terminals share. Nothing here but `input` and `session` does any input or output.

mod display;
mod editor;
pub(crate) mod encoding;
mod input;
mod keyboard;
mod lines;
mod session;

pub(crate) use display::Display;
pub use display::Terminal;
pub(crate) use input::{Input, JsonInput};
pub use input::{Typed, Typing};
pub(crate) use keyboard::Keyboard;
pub(crate) use lines::LineReader;
pub(crate) use session::{Session, client_at};
