//! The tables of a world, and a change to one of their records.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use crate::table::Table;
use crate::*;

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

            /// This is the one way to read a record, so that the code for reading every kind is compiled once.
            pub fn from_json(kind: Kind, json: &str) -> serde_json::Result<Record> {
                Ok(match kind { $(Kind::$type => Record::$type(Arc::new(serde_json::from_str(json)?)),)* })
            }

            pub(crate) fn is_blank(&self) -> bool {
                match self { $(Record::$type(record) => **record == *<$type>::blank(),)* }
            }
        }

        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Tables { $($table: Table<$type>,)* }

        impl Tables {
            pub fn small() -> Tables {
                Tables { $($table: Table::small(),)* }
            }

            pub fn get(&self, key: Key) -> Option<Record> {
                match key.kind { $(Kind::$type => self.$table.get(key.id).cloned().map(Record::$type),)* }
            }

            /// Gives what was there before.
            pub fn replace(&mut self, key: Key, record: Option<Record>) -> Option<Record> {
                match (record, key.kind) {
                    $((Some(Record::$type(record)), _) => self.$table.put(key.id, Some(record)).map(Record::$type),)*
                    $((None, Kind::$type) => self.$table.put(key.id, None).map(Record::$type),)*
                }
            }

            /// Drops the records of a kind that nothing else holds.
            pub fn drop_unshared(&mut self, kind: Kind) {
                match kind { $(Kind::$type => self.$table.drop_unshared(),)* }
            }

            pub fn records(&self, kind: Kind) -> Box<dyn Iterator<Item = (u32, Record)> + '_> {
                match kind {
                    $(Kind::$type => Box::new(self.$table.iter().map(|(id, record)| (id, Record::$type(record.clone())))),)*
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
    areas: Area by AreaId;
    rooms: Room by RoomId;
    exits: Exit by ExitId, sparse;
    exit_states: ExitState by ExitId, sparse;
    objects: Object by ObjectId;
    items: Item by ItemId;
    spells: Spell by SpellId;
    persons: Person by PersonId;
    bodies: Body by PersonId;
    personalities: Personality by PersonId, sparse;
    unanswered: Unanswered by PersonId, sparse;
    programs: Program by ProgramId;
    states: State by ProgramId, sparse;
    statistics: Statistics by ProgramId, sparse;
    libraries: Library by LibraryId;
    data: Data by EntryId;
    timers: Timer by TimerId;
    waits: Wait by EntryId;
    repeats: Repeat by EntryId;
    boards: Boards by AreaId, sparse;
    logs: Log by AreaId, sparse;
    globals: Globals by Only, sparse;
    origin: Origin by Only, sparse;
    edits: Edit by EditId;
    differences: Difference by EditId;
    accounts: Account by EntryId;
    seen: Seen by PersonId, sparse;
    visited: Visited by PersonId, sparse;
    saves: Saves by PersonId, sparse;
    letters: Letter by EntryId;
    letter_texts: LetterText by EntryId;
    community: Community by Only, sparse;
    channels: Channel by EntryId;
    reports: Report by EntryId;
    sanctions: Sanction by EntryId;
    audit: AuditEntry by EntryId;
    scores: ScoreBoard by EntryId;
    points: Points by AreaId, sparse;
    games: Game by AreaId, sparse;
    versions: Version by VersionId;
    version_contents: VersionContent by VersionId;
    version_reports: VersionReport by VersionId, sparse;
    plays: Play by PlayId;
    play_states: PlayState by PlayId;
    playing: Playing by PersonId, sparse;
    game_results: GameResult by EntryId;
    story: Story by Only, sparse;
    opponents: Opponents by PersonId, sparse;
    inboxes: Inbox by PersonId, sparse;
    starts: Start by AreaId;
    start_items: StartItem by ItemId;
    start_bodies: StartBody by PersonId;
    start_exits: StartExit by ExitId, sparse;
    start_states: StartState by ProgramId, sparse;
    start_data: StartData by EntryId;
    pending_resets: PendingReset by AreaId;
    last_uploads: LastUpload by AreaId;
    door_results: DoorResults by PersonId, sparse;
    media: Media by MediaId;
    media_contents: MediaContent by MediaId;
}

impl Kind {
    /// These are large or grow with the world's past, so a world in play holds them only while it needs them.
    pub const ON_DISK: [Kind; 5] =
        [Kind::Difference, Kind::LetterText, Kind::VersionContent, Kind::PlayState, Kind::MediaContent];
}

impl Record {
    /// The thing whose own record this is. A player's character is no thing.
    pub fn thing(&self, id: u32) -> Option<Thing> {
        match self {
            Record::Room(_) => Some(Thing::Room(RoomId(id))),
            Record::Object(_) => Some(Thing::Object(ObjectId(id))),
            Record::Person(person) if person.is_built_monster() => Some(Thing::Monster(PersonId(id))),
            Record::Spell(_) => Some(Thing::Spell(SpellId(id))),
            Record::Library(_) => Some(Thing::Library(LibraryId(id))),
            Record::Area(_) => Some(Thing::Area(AreaId(id))),
            Record::Globals(_) => Some(Thing::Global),
            _ => None,
        }
    }

    /// For the own record of something that lies in an area: that area, and its name there.
    pub fn address(&self) -> Option<(AreaId, Namespace, &str)> {
        match self {
            Record::Room(room) => Some((room.area, Namespace::Room, &room.key)),
            Record::Object(object) => Some((object.area, Namespace::Object, &object.key)),
            Record::Person(person) if person.is_built_monster() => Some((person.area, Namespace::Person, &person.name)),
            Record::Spell(spell) => Some((spell.area, Namespace::Spell, &spell.key)),
            Record::Library(library) => Some((library.area, Namespace::Library, &library.name)),
            _ => None,
        }
    }

    pub fn lua(&self) -> Option<&Arc<str>> {
        match self {
            Record::Room(room) => room.lua.as_ref(),
            Record::Object(object) => object.lua.as_ref(),
            Record::Person(person) => person.lua.as_ref(),
            Record::Library(library) => library.lua.as_ref(),
            Record::Area(area) => area.lua.as_ref(),
            _ => None,
        }
    }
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

/// A record of another world, kept inside a record of this one. None is a record that does not exist there.
/// It is stored as `[kind, id, record]`, and can be read only from JSON text.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyedRecord {
    pub key: Key,
    pub record: Option<Record>,
}

impl Serialize for KeyedRecord {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.key.kind, self.key.id, &self.record).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for KeyedRecord {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<KeyedRecord, D::Error> {
        let (kind, id, json) = <(Kind, u32, Option<Box<serde_json::value::RawValue>>)>::deserialize(deserializer)?;
        let record =
            json.map(|json| Record::from_json(kind, json.get())).transpose().map_err(serde::de::Error::custom)?;
        Ok(KeyedRecord { key: Key { kind, id }, record })
    }
}

/// Reads the records that a running world leaves [on the disk](Kind::ON_DISK). The error is for the log.
pub trait RecordReader: Send {
    fn read(&self, key: Key) -> Result<Record, String>;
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
        match self.after.as_ref().or(self.before.as_ref()) {
            Some(Record::Timer(timer)) => matches!(timer.call, Call::Mdl { .. }),
            _ => matches!(
                self.key.kind,
                Kind::Statistics
                    | Kind::Seen
                    | Kind::Visited
                    | Kind::Channel
                    | Kind::Unanswered
                    | Kind::Log
                    | Kind::Wait
                    | Kind::Repeat
                    | Kind::VersionReport
            ),
        }
    }

    /// The record before and after, if this is a change to a `T`.
    pub fn of<T: Stored>(&self) -> Option<(Option<&T>, Option<&T>)> {
        let (before, after) = (self.before.as_ref(), self.after.as_ref());
        (self.key.kind == T::KIND).then(|| (before.and_then(T::from_record), after.and_then(T::from_record)))
    }
}
