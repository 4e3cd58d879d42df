//! What the gateways for terminals share. Nothing here but `session` does any input or output.

mod display;
mod editor;
pub(crate) mod encoding;
mod keyboard;
mod lines;
mod session;

pub(crate) use display::Display;
pub use display::Terminal;
pub(crate) use keyboard::Keyboard;
pub(crate) use lines::LineReader;
pub(crate) use session::Session;
pub use session::{Typed, Typing};
