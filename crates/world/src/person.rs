use std::collections::{BTreeMap, BTreeSet};

use crate::{AreaId, Lua, PersonId, Privileges, ProgramId, Replies, RoomId, SpellId, Text};

stored_struct! {
    /// A player's character, which has a `user`, or a monster, which has a `program` and that program's owner.
    pub struct Person {
        pub name: String,
        pub user: Option<String>,
        pub program: Option<ProgramId>,
        /// A script has spawned this monster from that one. Then its record holds nothing else, and
        /// [`World::person`](crate::World::person) gives the record of that one.
        pub spawned_from: Option<PersonId>,
        /// This field and the four after it are a monster's.
        pub area: AreaId = AreaId::SYSTEM,
        /// It is shown in place of the name, unless it is empty.
        pub title: String,
        pub aliases: Vec<String>,
        pub lua: Lua,
        /// What a folder knows it by through a rename. See [`World::uid_of`](crate::World::uid_of).
        pub uid: String,
        pub description: Text,
        /// This is the name of one of its area's pictures. Whoever cannot see the picture gets the caption.
        pub picture: String,
        pub caption: String,
        pub replies: Replies,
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

    pub(crate) fn is_built_monster(&self) -> bool {
        self.is_monster() && self.spawned_from.is_none()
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
        /// A script has given this one monster another title.
        pub title: String,
        /// A script has taken this monster out of play until its area is reset. Meanwhile it has no slot.
        pub is_removed: bool,
    }
}

impl Body {
    /// Gives the part of this body that a start can hold.
    pub fn for_a_start(&self) -> Body {
        Body { title: String::new(), is_removed: false, ..self.clone() }
    }

    pub fn is_hiding(&self) -> bool {
        self.hiding != 0
    }
}

stored_struct! {
    /// The players whom one player has agreed to fight. An agreement holds when each of two players lists the other.
    pub struct Opponents {
        pub players: BTreeSet<PersonId>,
    }
}

stored_struct! {
    /// What a monster has been taught to answer.
    pub struct Personality {
        /// Sentences with their replies, in the order learned. Each is shared, so that a long list is quick to change.
        pub pairs: Vec<std::sync::Arc<(String, String)>>,
    }
}

impl Personality {
    pub fn text_bytes(&self) -> usize {
        self.pairs.iter().map(|pair| pair.0.len() + pair.1.len()).sum()
    }
}

stored_struct! {
    /// What a monster with a personality was asked and could not answer, oldest first.
    pub struct Unanswered {
        pub sentences: Vec<String>,
    }
}
