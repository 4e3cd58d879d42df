//! The record of one building command.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{EditId, Item, ItemId, Key, Owner, Thing, UnixTime};

stored_struct! {
    /// All that listing a change needs. What it did is in its [`Difference`], which only reading or turning it needs.
    pub struct Edit {
        pub user: String,
        pub time: UnixTime,
        /// Such as `changed primary of room Attic`.
        pub summary: String,
        /// What it touched that the builder controlled. Taking it back needs control of them still.
        pub controlled: Vec<Thing>,
        /// What else it touched, such as a room with an open accept, and who owned that.
        pub others: Vec<(Thing, Owner)>,
        /// Roughly, of its difference.
        pub bytes: usize,
        /// It deleted something, which only it can bring back.
        pub deletes: bool,
        /// For a revert: the changes that it took back.
        pub reverts: Vec<EditId>,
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

stored_struct! {
    pub struct Difference {
        pub patches: Vec<Patch>,
        pub moves: Vec<Move>,
    }
}

impl Difference {
    pub fn is_empty(&self) -> bool {
        self.patches.is_empty() && self.moves.is_empty()
    }

    /// What takes it back.
    pub fn inverted(self) -> Difference {
        let patch = |patch: Patch| Patch { before: patch.after, after: patch.before, ..patch };
        let copy = |copy: Move| Move { item: copy.item, from: copy.to, to: copy.from };
        Difference {
            patches: self.patches.into_iter().map(patch).collect(),
            moves: self.moves.into_iter().map(copy).collect(),
        }
    }

    /// Roughly.
    pub fn bytes(&self) -> usize {
        self.patches.iter().map(|patch| json_bytes(&patch.before) + json_bytes(&patch.after)).sum()
    }

    pub fn deletes(&self) -> bool {
        self.patches.iter().any(|patch| patch.path.is_empty() && patch.after.is_null())
    }
}

fn json_bytes(value: &Value) -> usize {
    match value {
        Value::String(text) => text.len(),
        Value::Array(items) => items.iter().map(|item| json_bytes(item) + 8).sum(),
        Value::Object(fields) => fields.values().map(|value| json_bytes(value) + 16).sum(),
        _ => 8,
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

/// An item, or a part of a heap, that was made (no `from`), destroyed (no `to`) or moved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    /// None for a part of a heap, and in history from version 1, whose copies had no identity.
    pub item: Option<ItemId>,
    pub from: Option<Item>,
    pub to: Option<Item>,
}
