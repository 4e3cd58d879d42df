//! One copy of an object. Its place and state belong to play.

use serde::{Deserialize, Serialize};

use crate::id::{ItemId, ObjectId, PersonId, RoomId};
use crate::prose::Text;

pub const HANDS: usize = 6;
/// How many wearable things one person can have on.
pub const CLOTHES: usize = 12;
/// How many containers an item can be inside.
pub const NESTING: usize = 8;
pub const HEAP_LIMIT: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Floor(RoomId),
    Hands(PersonId),
    /// Worn, leaving the hands free. The original's armour and disguises stay in a hand.
    Clothes(PersonId),
    Inside(ItemId),
}

impl Place {
    pub fn holder(self) -> Option<PersonId> {
        match self {
            Place::Hands(person) | Place::Clothes(person) => Some(person),
            Place::Floor(_) | Place::Inside(_) => None,
        }
    }
}

stored_struct! {
    pub struct Item {
        pub object: ObjectId = ObjectId(0),
        pub place: Place = Place::Floor(RoomId::START),
        /// Its position there, from 0. A slot stays where it is when others empty, since MDL sees things in slot order.
        pub slot: u32,
        /// More than 1 in a heap.
        pub count: u32 = 1,
        /// What its finder will see. With none it is in plain view.
        pub hidden: Text,
        /// As armour or a disguise.
        pub worn: bool,
        pub wielded: bool,
        pub closed: bool,
        pub locked: bool,
        /// It is switchable, and has been turned on.
        pub is_on: bool,
        /// A script has given this one copy another title.
        pub title: String,
        /// A script made it.
        pub conjured: bool,
        /// The visitor who caused this copy to exist, and against whose share of the owner's quota it counts.
        pub visitor: Option<PersonId>,
        /// The player who handed it over, and who answers for what it does by itself until it is put down.
        pub giver: Option<PersonId>,
    }
}

impl Item {
    pub fn new(object: ObjectId, place: Place) -> Item {
        Item { object, place, ..Item::default() }
    }

    /// Gives the item as it would arrive in a place: in view, and not in use.
    pub fn moved_to(&self, place: Place) -> Item {
        Item { place, hidden: Text::None, worn: false, wielded: false, giver: None, ..self.clone() }
    }

    pub fn is_visible(&self) -> bool {
        self.hidden.is_none()
    }

    pub fn is_in_use(&self) -> bool {
        self.worn || self.wielded
    }

    pub fn is_worn(&self) -> bool {
        self.worn || matches!(self.place, Place::Clothes(_))
    }
}
