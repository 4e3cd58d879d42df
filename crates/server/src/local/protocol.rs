//! What a command asks of a world. After an upgrade the two may be of different releases, so no name here changes.

use serde::{Deserialize, Serialize};
use text::Block;

use crate::console::{Terminal, Typing};
use crate::session::request::Identity;

#[derive(Serialize, Deserialize)]
pub enum HostCommand {
    Who,
    Users,
    AddUser {
        name: String,
        password: String,
        manager: bool,
    },
    /// Answered with a row for each: empty, or why the account was not made.
    AddUsers(Vec<NewUser>),
    SetPassword {
        name: String,
        password: String,
    },
    CheckPassword {
        name: String,
        password: String,
    },
    /// Stores even what may trail, as before a backup.
    Flush,
    Play(Identity, Terminal, Typing),
    /// Lines of JSON both ways, as `play --json` has them.
    Bot(Identity),
    Server(ServerCommand),
    /// The answer is a fixed block whose one line is [`engine::Pushed`] as JSON.
    PushArea(Box<AreaPush>),
}

#[derive(Serialize, Deserialize)]
pub struct AreaPush {
    pub user: String,
    pub files: archive::folder::Files,
    pub terms: engine::PushTerms,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct NewUser {
    pub name: String,
    pub password: String,
}

/// Each is answered once it is done.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum ServerCommand {
    Reload,
    Upgrade,
    Stop,
}

pub(crate) type Answer = Result<Option<Block>, String>;
