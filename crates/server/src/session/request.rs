//! What a session asks of the event loop for its connection.

use door::Key;
use engine::{Access, Ask, GuestPass, Millis};
use serde::{Deserialize, Serialize};

use crate::session::client::Client;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Credentials {
    pub name: String,
    pub password: String,
    /// Whether to sign up, and not to log in to an existing account.
    pub create: bool,
    pub invitation: String,
}

/// Someone whose password or key has been checked, or who needs none.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Identity {
    /// The exact account id.
    pub user: String,
    pub administrator: bool,
    pub debug: bool,
    /// The account's hash at the time of the check. The player is refused if it has changed since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub password_hash: Option<String>,
    /// A game's guest has this in place of an account.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guest: Option<GuestPass>,
}

impl Identity {
    pub fn of(user: &str) -> Identity {
        Identity { user: user.into(), ..Identity::default() }
    }
}

/// These are carried out one at a time, in order.
#[derive(Clone, Serialize, Deserialize)]
pub enum Request {
    /// Starts the login by questions and answers.
    Greet,
    /// Logs in or signs up. The answer is `Update::Entered` or `Update::LoginFailed`.
    LogIn(Box<Credentials>),
    /// Logs in someone whom the gateway has identified itself.
    Enter(Identity),
    /// Takes a guest into a game by its link. The answer is as for `LogIn`.
    EnterAsGuest {
        token: String,
    },
    /// Logs in with the token of a stored login or of a guest. A wrong one closes the connection.
    Resume {
        token: String,
        /// The player may still be typing a password for a session that has ended.
        #[serde(default)]
        was_at_secret_prompt: bool,
    },
    /// A line for the login, the game or a door in line mode. A fresh `Update::Prompt` follows it.
    Line(String),
    /// A line that the client hid as it was typed. It is never run as a command.
    SecretLine(String),
    /// Stands for a line past [`crate::LONGEST_LINE`].
    TooLong,
    /// Cancels the open prompt, leaves a door, or quits.
    EndOfInput,
    LeaveDoor,
    /// Leaves any door, cancels every prompt, quits and closes.
    LogOut,
    /// A key for a door in screen mode.
    Key(Key),
    /// An operation for the player. Its `Update::Reply` follows whatever it printed, after the commit.
    Ask {
        tag: u64,
        ask: Box<Ask>,
    },
    /// An ask in the form of release 0.1.0, which was waiting when that was upgraded. It is refused.
    #[serde(rename = "Query", alias = "ChangePassword")]
    AskOfEarlierRelease {
        tag: u64,
    },
    /// Its `Update::Reply` shows that everything before it has been answered.
    Synchronise {
        wait: VirtualWait,
    },
    /// The client is gone, but its session waits for it. The player has lost their connection until `Back`.
    Away,
    Back,
    /// Ends the connection as a lost one, once all before it has been answered.
    HangUp,
}

impl Request {
    pub(crate) fn is_line(&self) -> bool {
        matches!(self, Request::Line(_) | Request::SecretLine(_) | Request::TooLong)
    }

    /// Returns whether the character acts by it, so that it must wait while the character recovers.
    pub(crate) fn is_action(&self) -> bool {
        self.is_answer() || matches!(self, Request::Ask { ask, .. } if ask.access() == Access::Act)
    }

    /// Returns whether it answers a prompt.
    pub(crate) fn is_answer(&self) -> bool {
        self.is_line() || matches!(self, Request::EndOfInput | Request::LogOut)
    }
}

/// How much time a bot lets pass on a virtual clock. The real clock ignores it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum VirtualWait {
    None,
    /// As much as the player must wait before acting again.
    UntilReady,
    For(Millis),
}

/// These take effect at once, ahead of any waiting requests.
#[derive(Serialize, Deserialize)]
pub enum Control {
    /// Replaces what is known of the client. An open door is resized.
    Describe(Box<Client>),
    /// The answer to `Update::ScreenWanted`.
    Screen { possible: bool },
    /// Sends the facts, the map, the prompt and any door's screen again, for a client that has lost them.
    Refresh,
    /// The client has all that it was sent.
    CaughtUp,
    /// Logs out whoever has this token, without entering first.
    EndLogin { token: String },
}
