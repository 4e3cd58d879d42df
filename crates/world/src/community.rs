//! What belongs to the whole world and not to a place in it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{PersonId, ProgramId, Registration, Text, UnixTime};

stored_struct! {
    pub struct Globals {
        /// When off, only managers play.
        pub open: bool,
        /// When off, nobody enters.
        pub valid: bool,
        pub wartime: bool,
        pub new_player: Text,
        pub welcome: Text,
        pub hook: Option<ProgramId>,
    }
}

stored_struct! {
    pub struct Community {
        /// The account that became the administrator by the claim code, beside the one that the settings name.
        pub administrator: Option<String>,
        /// A manager's choice, which overrides the setting.
        pub registration: Option<Registration>,
        /// Codes that have not been used up yet.
        pub invitations: BTreeSet<String>,
        /// How many more than one a code still lets in.
        pub further_guests: std::collections::BTreeMap<String, u32>,
        /// Only managers may bring in new pictures and sounds.
        pub are_uploads_off: bool,
    }
}

impl Community {
    pub fn invite(&mut self, code: &str, people: u32) {
        self.invitations.insert(code.into());
        self.further_guests.extend((people > 1).then(|| (code.into(), people - 1)));
    }

    pub fn withdraw_invitation(&mut self, code: &str) -> bool {
        self.further_guests.remove(code);
        self.invitations.remove(code)
    }

    pub fn use_invitation(&mut self, code: &str) {
        match self.further_guests.remove(code) {
            Some(further) => self.invite(code, further),
            None => _ = self.invitations.remove(code),
        }
    }
}

stored_struct! {
    /// A piece of mail.
    pub struct Letter {
        pub to: PersonId = PersonId(0),
        /// The sender's name.
        pub from: String,
        /// The sender's account id.
        pub user: String,
        pub time: UnixTime,
        pub read: bool,
    }
}

stored_struct! {
    /// It has the id of its letter.
    pub struct LetterText {
        pub text: String,
    }
}

stored_struct! {
    /// What a player is to be told on coming back, oldest first.
    pub struct Inbox {
        pub messages: Vec<WaitingMessage>,
    }
}

stored_struct! {
    /// A tell, a whisper or a notice from the game, for a player whose connection is lost.
    pub struct WaitingMessage {
        /// None for the game's own notice, which is all in `opening`.
        pub from: Option<PersonId>,
        /// Such as `Aino tells you, `.
        pub opening: String,
        pub speech: String,
    }
}

stored_struct! {
    /// A line on a channel.
    pub struct Post {
        /// The speaker's name.
        pub from: String,
        pub user: String,
        pub time: UnixTime,
        pub text: String,
    }
}

stored_struct! {
    pub struct Channel {
        pub name: String,
        pub recent: Vec<Post>,
    }
}

stored_struct! {
    pub struct Report {
        pub user: String,
        pub time: UnixTime,
        pub room: String,
        pub text: String,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Penalty {
    Mute,
    Ban,
    /// May play, and not build.
    Bench,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SanctionTarget"))]
#[serde(rename_all = "lowercase")]
pub enum Target {
    Account(String),
    /// An IP address, or a network such as `192.0.2.0/24`.
    Address(String),
}

stored_struct! {
    pub struct Sanction {
        pub penalty: Penalty = Penalty::Mute,
        pub target: Target = Target::Account(String::new()),
        pub until: Option<UnixTime>,
        pub reason: String,
        pub by: String,
    }
}

stored_struct! {
    /// Something that a manager did.
    pub struct AuditEntry {
        pub time: UnixTime,
        pub user: String,
        pub action: String,
    }
}

stored_struct! {
    pub struct ScoreBoard {
        pub key: String,
        pub table: door::ScoreTable,
    }
}
