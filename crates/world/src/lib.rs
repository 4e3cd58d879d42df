//! The world's data, its invariants, and [`Change`]. Internal to greathall.
//!
//! A [`World`] is a set of tables of records. Every write goes through it and leaves a [`Change`], which holds the
//! record before and after. Saving a change, rolling it back and keeping it as history all start from that.
//!
//! What builders write ([`Room`], [`Person`], [`Program`]) is kept apart from what play alters ([`Floor`], [`Body`],
//! [`State`]), so that a step in the game stores little and never gets in the way of an undo.

#[macro_use]
mod macros;

mod account;
mod community;
mod exit;
mod history;
mod id;
mod index;
mod invariants;
mod object;
mod origin;
mod owner;
mod person;
mod privilege;
mod program;
mod prose;
mod queries;
mod record;
mod references;
mod room;
mod rules;
mod time;
mod world;

pub use account::{Account, Encoding, Preferences, Saves, Seen, Visited, bare_id};
pub use community::{
    AuditEntry, Channel, Community, Globals, Letter, Mailbox, Penalty, Report, Sanction, ScoreBoard, Target,
};
pub use exit::{Direction, Exit, ExitKind, Exits};
pub use history::{Edit, Move, Patch, Place};
pub use id::{EditId, EntryId, Id, ObjectId, Only, PersonId, ProgramId, RoomId, SpellId, Thing};
pub use index::Namespace;
pub use invariants::Fault;
pub use object::{Object, ObjectKind};
pub use origin::*;
pub use owner::Owner;
pub use person::{Body, HANDS, Hands, Person, Personality, Unanswered};
pub use privilege::Privileges;
pub use program::{LabelStatistics, Program, Spell, State, Statistics};
pub use prose::Text;
pub use record::{Change, Key, Kind, Record, Stored};
pub use room::{Detail, Floor, Lying, Room, View};
pub use rules::{Level, Quotas, Registration, Retention, Rules};
pub use time::{LocalTime, UnixTime};
pub use world::World;

/// The longest name, alias, detail keyword or account id, in characters.
pub const NAME_LIMIT: usize = 20;
/// The longest text, in characters.
pub const TEXT_LIMIT: usize = 8000;

/// The form in which names are compared.
pub fn key_of(name: &str) -> String {
    name.trim_end().to_lowercase()
}
