//! What is remembered about a player only while they are in the world.

use language::{Message, Value};
use serde::{Deserialize, Serialize};
use world::{Direction, Millis, PersonId, Privileges, RoomId, Subject, Thing};

#[derive(Default)]
pub struct Session {
    pub settings: SessionSettings,
    /// When a character whose connection was lost will quit.
    pub lingers_until: Option<Millis>,
    /// The session was made for a character that was in the world when it was loaded, so nothing of it is open.
    pub is_from_before_restart: bool,
    pub administrator: bool,
    pub can_prefill: bool,
    /// The character waits in the shared world, and its player hears nothing of the room.
    pub is_in_play: bool,
    pub address: Option<std::net::IpAddr>,
    /// Spares each line of speech a look at the account of every listener.
    pub ignores_someone: bool,
    pub last_command: String,
    /// What `it` and `them` mean.
    pub last_things: Vec<Subject>,
    /// What `him` and `her` mean.
    pub last_person: Option<PersonId>,
    /// This is where `go back` leads.
    pub previous_room: Option<RoomId>,
    pub activity: Option<Activity>,
    pub traced: Option<Thing>,
    /// Set while away from the keyboard, with any message.
    pub away: Option<String>,
    pub following: Option<PersonId>,
    /// Some may have stopped since.
    pub followers: Vec<PersonId>,

    pub entered_at: Millis,
    pub next_pulse: Millis,
    pub next_midnight: Millis,
    pub heals_next_pulse: bool,
    pub last_call_at: Millis,
}

/// The part of a session that a newer program takes over at an upgrade.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SessionSettings {
    pub(crate) switched_off: Privileges,
    pub(crate) brief: bool,
    pub(crate) debug: bool,
    pub(crate) found_exits: Vec<Direction>,
    pub(crate) last_teller: Option<PersonId>,
    pub(crate) frozen_until: Millis,
    /// The title of the game being played.
    pub(crate) door: Option<String>,
}

/// Something that takes a player a while, and that others can see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Activity {
    /// For building this is English, such as "describing the room". For play it is the name of a message.
    doing: &'static str,
    is_play: bool,
    pub shields: bool,
    pub announces_end: bool,
}

impl Activity {
    pub const fn shielded(doing: &'static str) -> Activity {
        Activity { doing, is_play: false, shields: true, announces_end: true }
    }

    pub const fn exposed(doing: &'static str) -> Activity {
        Activity { doing, is_play: false, shields: false, announces_end: true }
    }

    pub const fn of_play(message: &'static str) -> Activity {
        Activity { is_play: true, ..Activity::exposed(message) }
    }

    pub fn doing(self) -> Value {
        if self.is_play { Message::named(self.doing).into() } else { self.doing.into() }
    }

    /// For a few questions whose result has a notice of its own.
    pub const fn brief(doing: &'static str) -> Activity {
        Activity { doing, is_play: false, shields: false, announces_end: false }
    }
}
