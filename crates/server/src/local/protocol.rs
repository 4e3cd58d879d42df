//! What a command asks of a world. After an upgrade the two may be of different releases, so a name here never
//! changes its meaning. A server tells the host to upgrade when it gets a command that it does not know.

use engine::operations::class_import::ListedPupil;
use serde::{Deserialize, Serialize};
use text::Block;

use crate::console::{Terminal, Typing};
use crate::session::request::Identity;

/// Unless it says otherwise, a command is answered with what to print, if anything.
#[derive(Serialize, Deserialize)]
pub enum HostCommand {
    Who,
    Users,
    AddUser {
        name: String,
        password: String,
        manager: bool,
    },
    /// The answer has an `ImportedPupil` for each pupil.
    ImportClass {
        pupils: Vec<ListedPupil>,
        is_dry_run: bool,
    },
    SetPassword {
        name: String,
        password: String,
    },
    CheckPassword {
        name: String,
        password: String,
    },
    /// Stores every change now, even those that are usually written later. A backup needs this.
    Flush,
    Play(Identity, Terminal, Typing),
    /// Plays with lines of JSON both ways, as `play --json` has them.
    Bot(Identity),
    Server(ServerCommand),
    /// The answer is [`engine::Pushed`].
    Push(Box<AreaPush>),
}

#[derive(Serialize, Deserialize)]
pub struct AreaPush {
    pub user: String,
    pub files: archive::folder::Files,
    #[serde(default)]
    pub media: archive::folder::MediaFiles,
    pub terms: engine::PushTerms,
}

/// The commands that concern the whole server. Each is answered once it is done.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum ServerCommand {
    Reload,
    Upgrade,
    Stop,
}

pub(crate) type Answer<T = Option<Block>> = Result<T, String>;
