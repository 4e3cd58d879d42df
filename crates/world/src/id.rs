//! Identities. They start at 1 and are never reused.

use serde::{Deserialize, Serialize};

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
    /// For records that nothing refers to by number, such as accounts and reports.
    EntryId
);

impl RoomId {
    /// Where new players start.
    pub const START: RoomId = RoomId(1);
    /// Where the dead wake up.
    pub const VOID: RoomId = RoomId(2);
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

/// Something that has an owner and may have a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Thing {
    Room(RoomId),
    Object(ObjectId),
    Monster(PersonId),
    Spell(SpellId),
    Global,
}

impl Thing {
    pub fn noun(self) -> &'static str {
        match self {
            Thing::Room(_) => "room",
            Thing::Object(_) => "object",
            Thing::Monster(_) => "monster",
            Thing::Spell(_) => "spell",
            Thing::Global => "global",
        }
    }
}
