//! What the engine hands to its host.

use std::sync::Arc;

use serde::Serialize;
use text::Block;

#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// Everyone who sees the same thing shares one block.
    Text(Arc<Block>),
    /// A tell or a whisper, which the host shows as text and takes care not to lose.
    Private(Arc<Block>),
    /// A file for the player to keep. A client that cannot save files shows it.
    Download { name: String, content: String },
    /// Run this game for the player, then call [`Engine::leave_door`](crate::Engine::leave_door).
    OpenDoor(String),
    /// Hashing is slow, so the host does it: check `old` if given, hash `new`, perform
    /// the operation `StorePasswordHash`, and tell the player how it went.
    SetPassword { user: String, old: Option<Secret>, new: Secret },
    /// The player's [`world::Preferences`] have changed.
    Preferences,
    /// The player has left the world. Nothing follows.
    Closed,
}

impl Output {
    pub fn text(block: impl Into<Block>) -> Output {
        Output::Text(Arc::new(block.into()))
    }
}

/// A password, which never shows in a log.
#[derive(Clone, PartialEq)]
pub struct Secret(pub String);

impl std::fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("Secret")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Prompt {
    pub text: std::borrow::Cow<'static, str>,
    pub kind: PromptKind,
    /// What the answer starts as, on a client that can do that.
    pub prefill: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum PromptKind {
    Command,
    Question,
    /// The answer must not be echoed, logged or kept in a history.
    Secret,
    /// One of many lines of text or code, which may be pasted.
    Text,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct InstalledDoor {
    /// In lower case, as an object's `door` field has it.
    pub name: String,
    pub title: String,
}
