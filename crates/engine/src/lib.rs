//! The rules of playing, building and managing a world. Internal to greathall.
//!
//! [`Engine`] is a pure step: input and the time go in, and messages and changes come out. It knows no socket, no
//! database and no clock, and its randomness is seeded. [`Rehearsal`] drives it on a virtual clock. [`atlas`] checks and
//! draws a world, and [`repair`] mends one; neither needs an engine.
//!
//! The modules are declared from the bottom up. Each uses only those before it, and a test holds them to that.

#[macro_use]
extern crate language;

#[macro_use]
mod outcome;

mod output;

mod words;

mod matching;

mod runtime;

mod view;

pub mod atlas;

pub mod repair;

mod actions;

mod scripts;

mod edit;

pub mod operations;

mod commands;

mod host;

pub use actions::accounts::{account_id, bare_password, check_password, host_account_id};
pub use actions::guests::GuestPass;
pub use actions::presence::Arrival;
pub use actions::tokens;
pub use commands::help::CREDITS;
pub use commands::table::{catalogue_text, command_reference};
pub use edit::fields::value::{Input, Value};
pub use edit::push::{PushTerms, Pushed};
pub use host::Engine;
pub use host::asks::Ask;
#[cfg(feature = "typescript")]
pub use host::asks::AskVisitor;
pub use host::plays::renumbering::with_players_renumbered;
pub use host::rehearsal::{Observation, Rehearsal};
pub use host::reopening::EarlierLine;
pub use host::staging::{StagedArea, TIME_FOR_WALKS};
pub use host::typing::{CompleteLine, RunLine};
pub use operations::{Access, Operation};
pub use output::{InstalledDoor, Output, Prompt, PromptKind, Secret};
pub use runtime::Nobody;
pub use runtime::long_work::{Computation, Computed};
pub use runtime::session::SessionSettings;
pub use view::facts::{Belonging, ExitFacts, Facts, Lid, ObjectFacts, PersonFacts, PlayFacts, RoomFacts, Vitals};
pub use view::nearby::{MapExit, MapRoom};
pub use world::{Millis, Step, Walk};
