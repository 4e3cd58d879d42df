use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{ObjectId, Privileges, ProgramId, RoomId, SpellId, Text};

pub const HANDS: usize = 6;

stored_struct! {
    /// A player's character, which has a `user`, or a monster, which has a `program` and that program's owner.
    pub struct Person {
        pub name: String,
        pub user: Option<String>,
        pub program: Option<ProgramId>,
        pub description: Text,
        pub experience: i32,
        /// The authorised set.
        pub privileges: Privileges,
        pub room_quota: i32,
        /// The level in each known spell.
        pub spells: BTreeMap<SpellId, i32>,
        /// The real account that made this virtual one.
        pub created_by: String,
        /// A dump's scrambled password. Anyone can unscramble it, so it is kept for export and never accepted.
        pub dump_password: Vec<u8>,
        /// A dump's `TIME%`, which has no effect.
        pub dump_time: String,
    }
}

impl Person {
    pub fn is_monster(&self) -> bool {
        self.user.is_none()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hands(pub [Option<ObjectId>; HANDS]);

impl Hands {
    pub fn objects(&self) -> impl Iterator<Item = ObjectId> + use<> {
        self.0.into_iter().flatten()
    }

    pub fn holds(&self, object: ObjectId) -> bool {
        self.0.contains(&Some(object))
    }

    /// The highest slot with a copy of the object.
    pub fn find(&self, object: ObjectId) -> Option<usize> {
        self.0.iter().rposition(|held| *held == Some(object))
    }

    pub fn is_full(&self) -> bool {
        !self.0.contains(&None)
    }

    /// Into the first free slot; false if there is none.
    pub fn put(&mut self, object: ObjectId) -> bool {
        self.0.iter_mut().find(|held| held.is_none()).map(|free| *free = Some(object)).is_some()
    }
}

stored_struct! {
    /// The part of a person that play alters.
    pub struct Body {
        /// Where the person is, or will wake up.
        pub room: RoomId = RoomId::START,
        /// The position among the room's occupants, from 1. None for someone who is not in the world.
        pub slot: Option<u32>,
        pub health: i32,
        /// 0 in view, else the depth of hiding.
        pub hiding: i32,
        pub hands: Hands,
        pub worn: Option<ObjectId>,
        pub wielded: Option<ObjectId>,
    }
}

impl Body {
    pub fn is_hiding(&self) -> bool {
        self.hiding != 0
    }

    /// An unset requirement counts as not held.
    pub fn holds(&self, object: Option<ObjectId>) -> bool {
        object.is_some_and(|object| self.hands.holds(object))
    }

    /// Empties a hand, and stops wearing or wielding what is no longer held.
    pub fn release(&mut self, slot: usize) -> Option<ObjectId> {
        let object = self.hands.0.get_mut(slot)?.take();
        self.worn.take_if(|worn| !self.hands.holds(*worn));
        self.wielded.take_if(|wielded| !self.hands.holds(*wielded));
        object
    }

    pub fn release_all(&mut self, unwanted: impl Fn(ObjectId) -> bool) {
        for slot in 0..HANDS {
            if self.hands.0[slot].is_some_and(&unwanted) {
                self.release(slot);
            }
        }
    }
}

stored_struct! {
    /// What a monster has been taught to answer.
    pub struct Personality {
        /// Sentences with their replies, in the order learned.
        pub pairs: Vec<(String, String)>,
    }
}

impl Personality {
    pub fn text_bytes(&self) -> usize {
        self.pairs.iter().map(|(sentence, reply)| sentence.len() + reply.len()).sum()
    }
}

stored_struct! {
    /// What a monster with a personality was asked and could not answer, oldest first.
    pub struct Unanswered {
        pub sentences: Vec<String>,
    }
}
