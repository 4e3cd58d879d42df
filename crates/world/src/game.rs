//! Published games, and the private plays of them.
//!
//! A play is a small world of its own. The shared world stores it as the records in which it differs from its version.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::id::{AreaId, PersonId, PlayId, RoomId, VersionId};
use crate::media::MediaFile;
use crate::record::{KeyedRecord, Kind};
use crate::room::Ending;
use crate::time::{Millis, UnixTime};

stored_struct! {
    /// How an area stands as a game.
    pub struct Game {
        /// An area that a folder marks as published has no version until an engine first opens the world.
        pub latest: Option<VersionId>,
        pub is_on_shelf: bool,
        pub link: Option<GuestLink>,
        /// These count the plays of versions whose reports are no longer kept.
        pub began_earlier: u32,
        pub finished_earlier: u32,
    }
}

stored_struct! {
    /// The address at which anyone can play a game without an account.
    pub struct GuestLink {
        pub code: String,
        /// Where sign-up is not open, a link works only once a manager has allowed it.
        pub is_allowed: bool,
    }
}

stored_struct! {
    /// What the shelf needs to know of a version. The rest is its [`VersionContent`], which stays on the disk.
    pub struct Version {
        pub area: AreaId = AreaId::SYSTEM,
        /// Versions are counted from 1. A builder's trial has 0.
        pub number: u32,
        pub time: UnixTime,
        pub title: String,
        pub blurb: String,
        pub picture: Option<MediaFile>,
        pub caption: String,
        /// This is the area's own language, if it has one. With the next, it gives a link's page its words.
        pub language: String,
        /// These are the `page-` entries of the area's own messages.
        pub page_messages: Option<Arc<str>>,
        /// These are the hashes of its pictures and sounds, which stay stored until it is retired.
        pub media: BTreeSet<String>,
        pub may_remix: bool,
        pub may_undo: bool,
        /// The game that the area was remixed from, in words.
        pub remixed_from: String,
        /// Nobody plays it any more, so its content has been deleted. Its report remains.
        pub is_retired: bool,
    }
}

stored_struct! {
    /// The design and the start of an area as they were published, with the libraries that its scripts require.
    pub struct VersionContent {
        pub records: Vec<KeyedRecord>,
    }
}

stored_struct! {
    /// What the author learns of one version. Nothing in it says who played.
    pub struct VersionReport {
        /// The names of the version's rooms, as they were when it was published.
        pub rooms: BTreeMap<RoomId, String>,
        pub began: u32,
        /// A play that was first lost and then won after an undo counts in all three of these.
        pub finished: u32,
        pub won: u32,
        pub lost: u32,
        /// The rooms in which unfinished plays were restarted or dropped, with how many.
        pub abandoned: BTreeMap<RoomId, u32>,
        pub reached: BTreeSet<RoomId>,
        pub errors: Vec<CountedLine>,
        pub misunderstood: Vec<CountedLine>,
    }
}

stored_struct! {
    pub struct CountedLine {
        pub room: Option<RoomId>,
        pub text: String,
        pub count: u32,
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlayKind {
    #[default]
    Solo,
    Party,
    /// A builder is trying the area as it is designed now. The play ends when they leave it.
    Trial,
    Guest {
        /// The hash of the secret by which a browser comes back to its play.
        browser: String,
        /// A fingerprint of the guest's address, by which one address's plays are counted.
        address: u64,
    },
}

stored_struct! {
    /// What listing a play needs. The rest is its [`PlayState`], which stays on the disk.
    pub struct Play {
        pub area: AreaId = AreaId::SYSTEM,
        pub version: VersionId = VersionId(0),
        pub kind: PlayKind,
        /// The first began it. A guest's play has none.
        pub players: Vec<PersonId>,
        /// Where the last move was made. It is None until someone has arrived.
        pub room: Option<RoomId>,
        pub moves: u32,
        pub points: i64,
        pub ending: Option<Ending>,
        /// The endings that the report has counted since the last restart. An undo can reach one again.
        pub counted: BTreeSet<Ending>,
        pub touched: UnixTime,
        /// About how large its state is.
        pub bytes: u32,
    }
}

stored_struct! {
    pub struct PlayState {
        /// The play's own time, which stands still while nobody is in it.
        pub clock: Millis,
        /// The records that differ from the version's.
        pub records: Vec<KeyedRecord>,
        pub highest_ids: BTreeMap<Kind, u32>,
        /// The moves that can be taken back, oldest first.
        pub moves: Vec<Arc<PlayMove>>,
    }
}

stored_struct! {
    /// A typed command of a play, with its answers and with all that timers did until the next one.
    pub struct PlayMove {
        pub line: String,
        pub clock: Millis,
        /// The records that it changed, as they were before it.
        pub before: Vec<KeyedRecord>,
    }
}

stored_struct! {
    /// A player's part in plays.
    pub struct Playing {
        /// The play that they are in now.
        pub play: Option<PlayId>,
        /// The parties that they have been invited to, oldest first.
        pub invitations: Vec<PlayId>,
        /// They have been told that authors see the lines that a game did not understand.
        pub knows_of_reports: bool,
    }
}

stored_struct! {
    /// How one play ended for one account.
    pub struct GameResult {
        pub player: PersonId = PersonId(0),
        pub area: AreaId = AreaId::SYSTEM,
        pub version: u32,
        pub ending: Ending = Ending::Won,
        pub points: i64,
        pub moves: u32,
        pub time: UnixTime,
    }
}

stored_struct! {
    /// The points that an area's scripts have awarded to each player.
    pub struct Points {
        pub by_player: BTreeMap<PersonId, i64>,
    }
}

stored_struct! {
    /// How far a play has come. Only the world of a play has this record, so an undo takes it back with the rest.
    pub struct Story {
        pub moves: u32,
        pub ending: Option<Ending>,
        pub ending_text: String,
    }
}

impl Play {
    pub fn is_guests(&self) -> bool {
        matches!(self.kind, PlayKind::Guest { .. })
    }
}
