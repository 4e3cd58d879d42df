//! Identities. They start at 1, and none is used again until all have been.

use serde::{Deserialize, Serialize};

use crate::owner::Owner;

pub trait Id: Copy {
    fn from_number(number: u32) -> Self;
    fn number(self) -> u32;
}

macro_rules! ids {
    ($($(#[$meta:meta])* $name:ident),*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u32);

        impl Id for $name {
            fn from_number(number: u32) -> Self {
                $name(number)
            }

            fn number(self) -> u32 {
                self.0
            }
        }
    )*};
}

ids!(
    RoomId,
    ObjectId,
    /// A player's character or a monster.
    PersonId,
    SpellId,
    ProgramId,
    EditId,
    /// One copy of an object.
    ItemId,
    AreaId,
    LibraryId,
    TimerId,
    /// One published version of an area.
    VersionId,
    PlayId,
    /// A picture or a sound that the world stores.
    MediaId,
    /// For records that nothing refers to by number, such as accounts and reports.
    EntryId
);

impl RoomId {
    /// Where new players start.
    pub const START: RoomId = RoomId(1);
    /// Where the dead wake up.
    pub const VOID: RoomId = RoomId(2);
}

impl AreaId {
    pub const SYSTEM: AreaId = AreaId(1);
    pub const PUBLIC: AreaId = AreaId(2);
    pub const DISOWNED: AreaId = AreaId(3);
    /// Every world has these.
    pub const OF_NO_PLAYER: [(AreaId, Owner); 3] =
        [(AreaId::SYSTEM, Owner::System), (AreaId::PUBLIC, Owner::Public), (AreaId::DISOWNED, Owner::Disowned)];
}

/// The id of a record of which a world has one.
#[derive(Clone, Copy, Debug)]
pub struct Only;

impl Id for Only {
    fn from_number(_: u32) -> Self {
        Only
    }

    fn number(self) -> u32 {
        1
    }
}

/// Something that is built, and has an owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Thing {
    Room(RoomId),
    Object(ObjectId),
    Monster(PersonId),
    Spell(SpellId),
    Library(LibraryId),
    Area(AreaId),
    Global,
}

impl Thing {
    pub fn noun(self) -> &'static str {
        match self {
            Thing::Room(_) => "room",
            Thing::Object(_) => "object",
            Thing::Monster(_) => "monster",
            Thing::Spell(_) => "spell",
            Thing::Library(_) => "library",
            Thing::Area(_) => "area",
            Thing::Global => "global",
        }
    }

    /// The id of its own record.
    pub fn number(self) -> u32 {
        match self {
            Thing::Room(RoomId(number))
            | Thing::Object(ObjectId(number))
            | Thing::Monster(PersonId(number))
            | Thing::Spell(SpellId(number))
            | Thing::Library(LibraryId(number))
            | Thing::Area(AreaId(number)) => number,
            Thing::Global => Only.number(),
        }
    }
}
