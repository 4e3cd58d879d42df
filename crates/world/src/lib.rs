//! The world's data, its invariants, and [`Change`]. Internal to greathall.
//!
//! A [`World`] is a set of tables of records. Every write goes through it and leaves a [`Change`], which holds the
//! record before and after. Saving a change, rolling it back and keeping it as history all start from that.
//!
//! What builders write ([`Room`], [`Exit`], [`Object`], [`Person`], [`Program`]) is kept apart from what play alters
//! ([`Item`], [`ExitState`], [`Body`], [`State`], [`Data`]), so that a step in the game stores little and never gets in the way of an undo.

#[macro_use]
mod macros;

mod account;
mod area;
mod areas;
mod arrangement;
mod bundle;
mod community;
mod direction;
mod exit;
mod exits;
mod fingerprints;
mod game;
mod games;
mod handles;
mod history;
mod id;
mod index;
mod invariants;
mod item;
mod items;
mod media;
mod mentions;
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
mod reset;
mod room;
mod rules;
mod script;
mod sharing;
mod spawning;
mod start;
mod table;
mod time;
mod titles;
mod walk;
mod world;

pub use account::{
    Account, DoorResult, DoorResults, Encoding, HandOut, Login, Preferences, Saves, Seen, Token, Visited, bare_id,
};
pub use area::{Area, Library};
pub use arrangement::Arrangement;
pub use bundle::{AreaBundle, AreaSnapshot, OutgoingExit};
pub use community::{
    AuditEntry, Channel, Community, Globals, Inbox, Letter, LetterText, Penalty, Post, Report, Sanction, ScoreBoard,
    Target, WaitingMessage,
};
pub use direction::Direction;
pub use exit::{EXIT_LIMIT, Exit, ExitId, ExitKind, ExitState};
pub use fingerprints::{Fingerprints, LastUpload, fingerprint};
pub use game::*;
pub use handles::{subject_of_handle, with_handle_ids, with_subjects};
pub use history::{Difference, Edit, Move, Patch, Undone};
pub use id::{
    AreaId, EditId, EntryId, Id, ItemId, LibraryId, MediaId, ObjectId, Only, PersonId, PlayId, ProgramId, RoomId,
    SpellId, Thing, TimerId, VersionId,
};
pub use index::Namespace;
pub use invariants::Fault;
pub use item::{CLOTHES, HANDS, HEAP_LIMIT, Item, NESTING, Place};
pub use media::*;
pub use mentions::{Mention, Mentions};
pub use object::{Article, Container, Gender, Object, ObjectKind};
pub use origin::*;
pub use owner::Owner;
pub use person::{Body, Opponents, Person, Personality, Unanswered};
pub use privilege::Privileges;
pub use program::{LabelStatistics, Program, Spell, State, Statistics};
pub use prose::{Replies, Text};
pub use record::{Change, Key, KeyedRecord, Kind, Record, RecordReader, Stored};
pub use room::{Detail, Ending, LeadIn, Room, Shown, View};
pub use rules::{Fighting, Level, Quotas, Registration, Retention, Rules};
pub use script::{Boards, Call, Data, Log, LogEntry, Lua, Repeat, Subject, Timer, Wait};
pub use sharing::SharedTexts;
pub use spawning::SPAWNED_LIMIT;
pub use start::{PendingReset, Start, StartBody, StartData, StartExit, StartItem, StartState};
pub use time::{LocalTime, Millis, UnixTime};

pub use walk::{Step, Walk};
pub use world::World;

/// The longest name, alias, detail keyword or account id, in characters.
pub const NAME_LIMIT: usize = 20;
/// How many aliases one thing can have.
pub const ALIAS_LIMIT: usize = 10;
/// The longest title, in characters.
pub const TITLE_LIMIT: usize = 80;
pub const BLURB_LIMIT: usize = 300;
/// The longest wait before an area resets by itself, in minutes.
pub const RESETS_LIMIT: i32 = 30 * 24 * 60;
/// The longest text, in characters.
pub const TEXT_LIMIT: usize = 8000;

/// The form in which names are compared.
pub fn key_of(name: &str) -> String {
    text::names::folded(name.trim_end())
}
