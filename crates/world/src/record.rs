//! The tables of a world, and a change to one of their records.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use crate::*;

pub type Table<T> = BTreeMap<u32, Arc<T>>;

/// A type that has a table.
pub trait Stored: Clone + PartialEq + Default + 'static {
    type Id: Id;
    const KIND: Kind;

    fn table(tables: &Tables) -> &Table<Self>;
    fn into_record(self) -> Record;
    fn from_record(record: &Record) -> Option<&Self>;
    /// What reading a missing record gives.
    fn blank() -> &'static Self;
}

macro_rules! tables {
    ($($table:ident: $type:ident by $id:ty $(, $sparse:ident)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Kind { $($type,)* }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Kind::$type),*];

            /// The name under which a world file keeps this kind.
            pub fn name(self) -> &'static str {
                match self { $(Kind::$type => stringify!($table),)* }
            }

            /// For these kinds a missing record and a default one mean the same, so the default is never kept.
            pub fn is_sparse(self) -> bool {
                match self { $(Kind::$type => !stringify!($($sparse)?).is_empty(),)* }
            }
        }

        /// Serialises as the record alone; its kind is stored beside it.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(untagged)]
        pub enum Record { $($type(Arc<$type>),)* }

        impl Record {
            pub fn kind(&self) -> Kind {
                match self { $(Record::$type(_) => Kind::$type,)* }
            }

            pub fn deserialize<'de, D: serde::Deserializer<'de>>(kind: Kind, from: D) -> Result<Record, D::Error> {
                Ok(match kind { $(Kind::$type => Record::$type(Arc::new(Deserialize::deserialize(from)?)),)* })
            }

            pub(crate) fn is_blank(&self) -> bool {
                match self { $(Record::$type(record) => **record == *<$type>::blank(),)* }
            }
        }

        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Tables { $($table: Table<$type>,)* }

        impl Tables {
            pub fn get(&self, key: Key) -> Option<Record> {
                match key.kind { $(Kind::$type => self.$table.get(&key.id).cloned().map(Record::$type),)* }
            }

            /// Gives what was there before.
            pub fn replace(&mut self, key: Key, record: Option<Record>) -> Option<Record> {
                match (record, key.kind) {
                    $((Some(Record::$type(record)), _) => self.$table.insert(key.id, record).map(Record::$type),)*
                    $((None, Kind::$type) => self.$table.remove(&key.id).map(Record::$type),)*
                }
            }

            pub fn records(&self, kind: Kind) -> Box<dyn Iterator<Item = (u32, Record)> + '_> {
                match kind {
                    $(Kind::$type => Box::new(self.$table.iter().map(|(id, record)| (*id, Record::$type(record.clone())))),)*
                }
            }
        }

        $(impl Stored for $type {
            type Id = $id;
            const KIND: Kind = Kind::$type;

            fn table(tables: &Tables) -> &Table<Self> {
                &tables.$table
            }

            fn into_record(self) -> Record {
                Record::$type(Arc::new(self))
            }

            fn from_record(record: &Record) -> Option<&Self> {
                if let Record::$type(record) = record { Some(record) } else { None }
            }

            fn blank() -> &'static Self {
                static BLANK: LazyLock<$type> = LazyLock::new(<$type>::default);
                &BLANK
            }
        })*
    };
}

tables! {
    rooms: Room by RoomId;
    floors: Floor by RoomId, sparse;
    objects: Object by ObjectId;
    spells: Spell by SpellId;
    persons: Person by PersonId;
    bodies: Body by PersonId;
    personalities: Personality by PersonId, sparse;
    unanswered: Unanswered by PersonId, sparse;
    programs: Program by ProgramId;
    states: State by ProgramId, sparse;
    statistics: Statistics by ProgramId, sparse;
    globals: Globals by Only, sparse;
    origin: Origin by Only, sparse;
    edits: Edit by EditId;
    accounts: Account by EntryId;
    seen: Seen by PersonId, sparse;
    visited: Visited by PersonId, sparse;
    saves: Saves by PersonId, sparse;
    mailboxes: Mailbox by PersonId, sparse;
    community: Community by Only, sparse;
    channels: Channel by EntryId;
    reports: Report by EntryId;
    sanctions: Sanction by EntryId;
    audit: AuditEntry by EntryId;
    scores: ScoreBoard by EntryId;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Key {
    pub kind: Kind,
    pub id: u32,
}

impl Key {
    pub fn of<T: Stored>(id: T::Id) -> Key {
        Key { kind: T::KIND, id: id.number() }
    }
}

/// One write. None is a record that does not exist.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub key: Key,
    pub before: Option<Record>,
    pub after: Option<Record>,
}

impl Change {
    /// Bookkeeping that may reach the disk a few seconds late, so that no output need wait for it.
    pub fn may_trail(&self) -> bool {
        matches!(self.key.kind, Kind::Statistics | Kind::Seen | Kind::Visited | Kind::Channel | Kind::Unanswered)
    }

    /// The record before and after, if this is a change to a `T`.
    pub fn of<T: Stored>(&self) -> Option<(Option<&T>, Option<&T>)> {
        let (before, after) = (self.before.as_ref(), self.after.as_ref());
        (self.key.kind == T::KIND).then(|| (before.and_then(T::from_record), after.and_then(T::from_record)))
    }
}
