//! The record of one building command.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{EditId, Item, ItemId, Key, Owner, Thing, UnixTime};

stored_struct! {
    /// All that listing a change needs. Every one stays in memory, so it is kept small; the rest is its [`Difference`].
    pub struct Edit {
        pub user: Box<str>,
        pub time: UnixTime,
        /// Such as `changed Description of room Attic`.
        pub summary: Box<str>,
        /// What it touched.
        pub things: Box<[Thing]>,
        /// Roughly, of its difference.
        pub bytes: u32,
        /// It deleted something, which only it can bring back.
        pub deletes: bool,
        pub undone: Option<Box<Undone>>,
    }
}

stored_struct! {
    pub struct Undone {
        /// The account that took the change back.
        pub by: String,
        /// Set while `@redo` can bring it back: the builder's newest change when it was undone, and a rising count.
        pub redo_order: Option<(EditId, u32)>,
    }
}

impl Edit {
    pub fn stands(&self) -> bool {
        self.undone.is_none()
    }

    pub fn redo_order(&self) -> Option<(EditId, u32)> {
        self.undone.as_ref()?.redo_order
    }
}

stored_struct! {
    /// What a change did, which only reading or turning it needs.
    pub struct Difference {
        pub patches: Vec<Patch>,
        pub moves: Vec<Move>,
        /// What it touched that the builder did not control, such as a room with an open accept, and who owned that.
        /// Taking it back needs control of the rest.
        pub others: Vec<(Thing, Owner)>,
        /// For a revert: the changes that it took back.
        pub reverts: Vec<EditId>,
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
            ..self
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
