//! The record of one building command.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{EditId, Key, ObjectId, Owner, PersonId, RoomId, Text, Thing, UnixTime};

stored_struct! {
    pub struct Edit {
        pub user: String,
        pub time: UnixTime,
        /// Such as `changed primary of room Attic`.
        pub summary: String,
        /// What it touched that the builder controlled. Taking it back needs control of them still.
        pub controlled: Vec<Thing>,
        /// What else it touched, such as a room with an open accept, and who owned that.
        pub others: Vec<(Thing, Owner)>,
        pub patches: Vec<Patch>,
        pub moves: Vec<Move>,
        /// The account that took it back.
        pub undone_by: Option<String>,
        /// Set while `@redo` can bring it back: the builder's newest change when it was undone, and a rising count.
        pub redo_order: Option<(EditId, u32)>,
    }
}

impl Edit {
    pub fn things(&self) -> impl Iterator<Item = Thing> {
        self.controlled.iter().copied().chain(self.others.iter().map(|(thing, _)| *thing))
    }
}

/// One field of one record, in its stored form. Null is a field at its default, or a record that does not exist.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Patch {
    pub key: Key,
    /// Field names from the record down; empty for the whole record.
    pub path: Vec<String>,
    /// For a long list: the position of the run of items that `before` and `after` hold.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offset: Option<usize>,
    pub before: Value,
    pub after: Value,
}

/// A copy of an object that was made (no `from`), destroyed (no `to`) or moved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub object: ObjectId,
    pub from: Option<Place>,
    pub to: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Floor { room: RoomId, slot: usize, hidden: Text },
    Hand { person: PersonId, slot: usize, worn: bool, wielded: bool },
}
