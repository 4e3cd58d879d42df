//! What is kept for a player beside the character.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{AreaId, LocalTime, Millis, RoomId, UnixTime};

/// An account id without the quotes of a virtual account, in lower case. Two ids with the same bare form clash.
pub fn bare_id(user: &str) -> String {
    text::names::folded(user.trim().trim_matches('"'))
}

stored_struct! {
    /// The record outlives a deleted account, which keeps its id reserved.
    pub struct Account {
        pub user: String,
        /// An Argon2id hash. Without one the account is locked.
        pub password_hash: Option<String>,
        /// Public keys in OpenSSH's one-line form.
        pub ssh_keys: Vec<String>,
        pub preferences: Preferences,
        /// Account ids.
        pub ignoring: BTreeSet<String>,
        pub channels: BTreeSet<String>,
        /// The room that the player's visitors arrive in. It counts only while the player owns it.
        pub workshop: Option<RoomId>,
        /// The player's own short words, each with the line that it stands for.
        pub aliases: BTreeMap<String, String>,
        pub login: Option<Login>,
        pub tokens: Vec<Token>,
        /// The name on the class list. Only managers are shown it.
        pub real_name: String,
        /// The password that an import made. It is kept for the login card, until it is first used or replaced.
        pub made_password: Option<String>,
        pub hand_outs: Vec<HandOut>,
    }
}

/// A copy of an area that a manager has given to a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandOut {
    /// The player may have deleted it since.
    pub copy: AreaId,
    /// The name of the area that it was copied from.
    pub original: String,
}

/// A browser's way back in without the password.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Login {
    /// Of its token.
    pub hash: String,
    /// This is the hash of its browser's cookie, by which that browser may fetch pictures and sounds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub browser: Option<String>,
    pub expires: UnixTime,
}

/// What lets `greathall area --server` act for the account.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Token {
    pub name: String,
    pub hash: String,
    pub made: UnixTime,
}

impl Account {
    /// New accounts start on this channel.
    pub const FIRST_CHANNEL: &str = "chat";

    /// Locked, until it is given a password.
    pub fn new(user: &str) -> Account {
        Account { user: user.to_string(), channels: [Account::FIRST_CHANNEL.to_string()].into(), ..Account::default() }
    }

    /// Ends the ways in that the password has earned.
    pub fn end_logins(&mut self) {
        (self.login, self.tokens) = (None, Vec::new());
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Encoding {
    Utf8,
    Latin1,
    Ascii,
}

stored_struct! {
    /// A player's choices. Where there is none, what the client reports decides.
    pub struct Preferences {
        pub colour: Option<bool>,
        /// 0 turns wrapping off.
        pub width: Option<u16>,
        pub encoding: Option<Encoding>,
        pub screen_reader: Option<bool>,
        /// Whether telnet prompts end in EOR or GA.
        pub prompt_marks: Option<bool>,
    }
}

stored_struct! {
    pub struct Seen {
        pub last_played: Option<LocalTime>,
        /// When the wait after a blow ends, for a player who quit before it did.
        pub frozen_until: Millis,
    }
}

stored_struct! {
    /// The rooms on a player's map.
    pub struct Visited {
        /// In order. Unlike a set, thousands are copied in a moment.
        pub rooms: Vec<RoomId>,
    }
}

impl Visited {
    pub fn has(&self, room: RoomId) -> bool {
        self.rooms.binary_search(&room).is_ok()
    }

    pub fn add(&mut self, room: RoomId) {
        if let Err(position) = self.rooms.binary_search(&room) {
            self.rooms.insert(position, room);
        }
    }
}

stored_struct! {
    /// How a player has done in the games behind doors, by the key of each game's score board.
    pub struct DoorResults {
        pub games: BTreeMap<String, std::sync::Arc<Vec<DoorResult>>>,
    }
}

stored_struct! {
    pub struct DoorResult {
        /// Such as `19 of 20 in 0:20`.
        pub result: String,
        /// The lower result is the better one.
        pub order: [i64; 2],
        pub time: UnixTime,
    }
}

stored_struct! {
    /// What the games behind doors keep for a player.
    pub struct Saves {
        pub values: BTreeMap<String, String>,
    }
}
