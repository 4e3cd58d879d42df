//! Operations: what can be done to a world or asked of it, with typed arguments and typed results.
//!
//! A command parses its line, calls an operation, and puts words on the result. The original's menus, the page, HTTP
//! and the command line call the same operations, so each check is written once. An operation checks the actor's
//! rights itself. It tells bystanders what they would notice, and leaves it to its caller to tell the actor.
//!
//! What is called from outside the engine is a struct that implements [`Operation`]. A line in `host/asks.rs` offers
//! it to the page as well. What only commands and menus need is a plain function.

pub mod account_settings;
pub mod accounts;
pub mod areas;
pub mod class_import;
pub mod class_work;
pub mod create;
pub mod delete;
mod differences;
pub mod exits;
pub mod forms;
pub mod games;
pub mod history;
pub mod logins;
mod long_names;
pub mod media;
pub mod moderation;
pub mod paging;
pub mod plan;
pub mod play_reports;
pub mod publishing;
pub mod revert;
pub mod script_records;
pub mod shelf;
pub mod start;
pub mod transfer;
pub mod travel;
pub mod uploads;
pub mod walks;

use world::PersonId;

use crate::outcome::Outcome;
use crate::runtime::Turn;

/// One typed request. Its actor is a player, or [`Nobody`](crate::Nobody) for what the host does on its own authority.
pub trait Operation<Actor = PersonId> {
    type Output;

    const ACCESS: Access;
    /// It is about the player's surroundings, so for someone in a play it runs there. A guest can ask for nothing else.
    const RUNS_IN_A_PLAY: bool = false;

    /// Runs inside one transaction, which is rolled back if this returns a refusal.
    fn run(self, turn: &mut Turn<Actor>) -> Outcome<Self::Output>;
}

/// What an operation does to the world, which decides when it may run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    /// It changes nothing and is cheap, so it is answered at any time.
    Read,
    /// It changes records. The player's character plays no part, and need not be in the world.
    Write,
    /// The character acts, as with a typed command: it must be in the world, out of any game, and not made to wait.
    Act,
}
