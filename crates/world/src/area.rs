//! Areas: who may build together, and within which a name is unique.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::id::{AreaId, RoomId};
use crate::media::MediaList;
use crate::owner::Owner;
use crate::script::Lua;
use crate::walk::Walk;

stored_struct! {
    pub struct Area {
        /// In lower case: `ann` for an owner's default area, and `ann/castle` for one that she named.
        pub name: String,
        /// Also the owner of everything in it.
        pub owner: Owner,
        /// The accounts that control all that is in it, beside the owner.
        pub members: BTreeSet<String>,
        /// Where visitors arrive. It counts only while that room is in the area.
        pub entrance: Option<RoomId>,
        /// Only the owner, members and managers come in.
        pub closed: bool,
        pub lua: Lua,
        /// Someone with the Monster privilege has marked its script as trusted.
        pub privileged: bool,
        /// Its tests.
        pub walks: Vec<Walk>,
        /// The shelf shows this title and blurb when the area is published as a game.
        pub title: String,
        pub blurb: String,
        /// This is the name of the picture that the shelf and the opening of the game show.
        pub picture: String,
        pub caption: String,
        pub pictures: MediaList,
        pub sounds: MediaList,
        /// Anyone may take a copy of the published game.
        pub remix: bool,
        /// A lone player may take back moves.
        pub undo: bool = true,
        /// The game that the area began as a copy of, in words.
        pub remixed_from: String,
        /// It is reset this many minutes after the last visitor has left. With 0 it never is.
        pub resets: i32,
        /// The code of the language that is played in it, such as `fi`. If it is empty, that is the world's.
        pub language: String,
        /// Its builder's own catalogue of messages and words.
        pub messages: Option<Arc<str>>,
        /// Its texts, and what its scripts tell, may have emphasis and links.
        pub markup: bool,
    }
}

impl Area {
    pub fn is_default(&self) -> bool {
        !self.name.contains('/')
    }

    /// Gives this area with all that an export or a copy carries of another, except for the entrance.
    pub fn with_design_of(&self, other: &Area) -> Area {
        let Area { name, owner, members, entrance, closed, privileged, .. } = self.clone();
        Area { name, owner, members, entrance, closed, privileged, ..other.clone() }
    }

    /// Whether the account is its owner or a member.
    pub fn includes(&self, user: &str) -> bool {
        self.owner.is(user) || self.members.contains(user)
    }
}

stored_struct! {
    /// A Lua module, for `require`.
    pub struct Library {
        /// In lower case.
        pub name: String,
        pub area: AreaId = AreaId::SYSTEM,
        pub lua: Lua,
        /// What a folder knows it by through a rename. See [`World::uid_of`](crate::World::uid_of).
        pub uid: String,
    }
}
