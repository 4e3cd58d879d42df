//! The rules of playing, building and managing a world. Internal to greathall.
//!
//! [`Engine`] is a pure step: input and the time go in, and messages and changes come out. It knows no socket, no
//! database and no clock, and its randomness is seeded. [`Rehearsal`] drives it for one player on a virtual clock.
//! [`atlas`] checks and draws a world, and [`repair`] mends one; neither needs an engine.

/// Why the player cannot do that.
macro_rules! refusal {
    ($($message:tt)*) => { crate::engine::Stop::Refused(format!($($message)*)) };
}

macro_rules! refuse {
    ($($message:tt)*) => { return Err(refusal!($($message)*)) };
}

macro_rules! require {
    ($condition:expr, $($message:tt)*) => {{
        let holds: bool = $condition;
        if !holds {
            refuse!($($message)*)
        }
    }};
}

mod accounts;
mod admin;
pub mod atlas;
mod build;
mod clock;
mod command;
mod commands;
mod community;
mod dialogue;
mod engine;
mod entry;
mod facts;
mod forms;
mod history;
mod names;
mod output;
mod play;
mod rehearsal;
pub mod repair;
mod rights;
mod script;
mod session;
mod tell;

pub use accounts::{account_id, check_password, host_account_id};
pub use atlas::nearby::{MapExit, MapRoom};
pub use build::fields::{Input, Value};
pub use clock::Millis;
pub use commands::command_reference;
pub use engine::Engine;
pub use entry::Arrival;
pub use facts::{Belonging, ExitFacts, Facts, ObjectFacts, PersonFacts, RoomFacts, Vitals};
pub use forms::{Form, FormField, FormTarget};
pub use history::HistoryEntry;
pub use output::{Output, Prompt, PromptKind, Secret};
pub use play::doors::InstalledDoor;
pub use rehearsal::{Observation, Rehearsal, Step, Walk};

pub const CREDITS: &str = concat!(
    "greathall ",
    env!("CARGO_PKG_VERSION"),
    "\nAfter Monster Helsinki (1992) by Kari Hurtta and others at the University of Helsinki,",
    "\nwhich grew from Monster (1988) by Rich Skrenta."
);

/// What nearly every rule needs.
mod prelude {
    pub(crate) use text::{Block, Line, Style, Table};
    pub(crate) use world::*;

    pub(crate) use crate::build::{Target, privilege_named};
    pub(crate) use crate::clock::Millis;
    pub(crate) use crate::command::{Command, Run};
    pub(crate) use crate::dialogue::{Question, Then, first_name, first_word, is_yes, menu_key, quoted};
    pub(crate) use crate::engine::{Engine, Outcome, Stop};
    pub(crate) use crate::names::{Match, by_prefix, by_words, direction, keyword, new_name, select, select_some};
    pub(crate) use crate::output::{Output, Prompt, PromptKind, Secret};
    pub(crate) use crate::session::Activity;
    pub(crate) use crate::tell::{Passage, always_worded, worded, written};
}
