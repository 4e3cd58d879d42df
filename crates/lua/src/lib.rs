//! Scripts in Luau, sandboxed. Internal to greathall.
//!
//! [`Scripts`] holds the one Lua state. [`Scripts::load`] gives a script's [`Manifest`], which says when to run it, and
//! [`Scripts::run`] runs its handlers against a [`Host`], which is all that this crate knows of the world. The host
//! checks authority, and rolls back a run that ends as [`Ending::Failed`].
//!
//! Four things bound a run: [`syntax`] rewrites the source so that no stretch of it goes uncounted, `library.luau`
//! makes the standard functions pay for their work, the meter counts steps and time, and Luau's allocator has a limit.

mod arguments;
mod bindings;
mod check;
mod compile;
pub mod data;
mod failure;
mod host;
mod limits;
mod manifest;
mod meter;
mod named;
mod pattern;
pub mod reference;
mod sandbox;
mod scripts;
mod session;
mod syntax;
mod tree;
mod unread;
mod value;

pub use failure::{Failure, Frame, Limit};
pub use host::{Action, Host, Libraries, Library, NoLibraries, Pause, Place, PlayerQuestion, Property};
pub use limits::{Cost, MAX_DATA_BYTES, MAX_SOURCE_BYTES, SPARE_TIME, TIME_PER_STEP, Terms};
pub use manifest::{Event, Events, Manifest, Trigger, View};
pub use named::{Named, named_in};
pub use pattern::{Pattern, Placeholder};
pub use scripts::{Ending, Outcome, Paused, Script, Scripts};
pub use session::Traced;
pub use text::diagnostic::{Diagnostic, Severity};
pub use value::{Handle, Kind, Value};
