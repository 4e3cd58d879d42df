//! The parts of version 1 that version 2 keeps otherwise. These types must never change.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};

pub type Fields = Map<String, Value>;

/// The field `exits` of a room.
pub type Exits = BTreeMap<Direction, Fields>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    North,
    South,
    East,
    West,
    Up,
    Down,
}

/// A record of `floors`, by slot.
pub type Floor = Vec<Option<Lying>>;

#[derive(Deserialize)]
pub struct Lying {
    pub object: u32,
    pub hidden: Option<Value>,
}

#[derive(Deserialize)]
pub struct Body {
    #[serde(default)]
    pub hands: [Option<u32>; 6],
    /// This and `wielded` name an object, not one of its copies.
    pub worn: Option<u32>,
    pub wielded: Option<u32>,
    #[serde(flatten)]
    pub rest: Fields,
}

#[derive(Deserialize)]
pub struct Mailbox {
    #[serde(default)]
    pub letters: Vec<Fields>,
}

#[derive(Deserialize)]
pub struct Edit {
    #[serde(default)]
    pub patches: Vec<Patch>,
    #[serde(default)]
    pub moves: Vec<Move>,
    #[serde(default)]
    pub controlled: Vec<Value>,
    /// Each thing with its owner.
    #[serde(default)]
    pub others: Vec<(Value, Value)>,
    pub undone_by: Option<String>,
    pub redo_order: Option<Value>,
    #[serde(flatten)]
    pub rest: Fields,
}

#[derive(Deserialize)]
pub struct Patch {
    pub key: Key,
    pub path: Vec<String>,
    pub offset: Option<usize>,
    pub before: Value,
    pub after: Value,
}

#[derive(Deserialize)]
pub struct Key {
    /// In the singular, such as `room`.
    pub kind: String,
    pub id: u32,
}

#[derive(Deserialize)]
pub struct Move {
    pub object: u32,
    pub from: Option<Place>,
    pub to: Option<Place>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Floor { room: u32, slot: usize, hidden: Value },
    Hand { person: u32, slot: usize, worn: bool, wielded: bool },
}
