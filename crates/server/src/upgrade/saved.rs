//! What the event loop knows beyond the world, in the form in which an upgrade passes it on.
//!
//! The next release must be able to read all of this. `tests/samples` has what each version wrote.

use std::collections::VecDeque;
use std::sync::Arc;

use engine::{Millis, Prompt, PromptKind, SessionSettings};
use serde::{Deserialize, Serialize};
use text::Block;

use crate::session::client::{Client, ConnectionId};
use crate::session::request::{Credentials, Identity};

#[derive(Default, Serialize, Deserialize)]
pub struct SavedLoop {
    pub connections: Vec<SavedConnection>,
    pub players: Vec<SavedPlayer>,
    /// The private words that wait for those who have left the world, by account.
    pub undelivered: Vec<(String, Vec<Arc<Block>>)>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedConnection {
    pub id: ConnectionId,
    pub client: Client,
    /// This is None for a player.
    pub guest: Option<Guest>,
    pub needs_fresh_prompt: bool,
}

#[derive(Serialize, Deserialize)]
pub struct SavedPlayer {
    pub identity: Identity,
    pub presence: Presence,
    pub missed: Missed,
    pub dialogue: Option<Dialogue>,
    pub interrupted: Option<Interruption>,
    pub game: Option<SavedGame>,
    pub settings: SessionSettings,
}

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    /// A `GameRecord`. Games change between releases, and one that cannot be read is closed without harm to the rest.
    pub record: serde_json::Value,
    pub shown: Option<door::Mode>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Presence {
    Connected(ConnectionId),
    /// The session waits for its client to come back.
    Away(ConnectionId),
    #[default]
    Lost,
}

/// Someone who has not entered yet.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Guest {
    /// This is None for a client with a login form of its own.
    pub question: Option<LoginStep>,
    pub screen_reader: Option<bool>,
    pub failures: u32,
    pub since: Millis,
    /// What is being checked now.
    pub attempt: Option<Credentials>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum LoginStep {
    Name,
    Password(String),
    NewName,
    /// The name is no account's.
    WhetherNew(String),
    /// The line could also be a name of several words and a shorter password.
    WhetherMeant(Credentials),
    Invitation(String),
    NewPassword(Credentials),
    Again(Credentials),
}

/// What a player has not seen, being in a game or without a connection.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Missed {
    pub messages: VecDeque<Message>,
    pub dropped: usize,
    /// Private words that were sent since the client last showed that it was there.
    pub unconfirmed: VecDeque<(Millis, Arc<Block>)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Message {
    pub block: Arc<Block>,
    pub is_private: bool,
}

/// The lines that led from the main prompt to the open one. An open prompt is a closure, and so cannot be saved, but
/// lines that changed nothing can be typed again.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Dialogue {
    pub steps: Vec<DialogueStep>,
    pub bytes: usize,
    pub can_repeat: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct DialogueStep {
    pub line: String,
    /// The prompt that followed the line.
    #[serde(with = "PromptForm")]
    pub prompt: Prompt,
    /// A fingerprint of what the line showed. Release 0.1.0 recorded none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shown: Option<u64>,
}

/// An upgrade closed a prompt of this kind, and the player may still be typing for it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Interruption(#[serde(with = "PromptKindForm")] pub PromptKind);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Prompt")]
pub struct PromptForm {
    text: std::borrow::Cow<'static, str>,
    #[serde(with = "PromptKindForm")]
    kind: PromptKind,
    prefill: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "PromptKind")]
enum PromptKindForm {
    Command,
    Question,
    Secret,
    Text,
}
