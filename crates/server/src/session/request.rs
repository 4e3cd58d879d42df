//! What a session asks of the event loop for its connection.

use door::Key;
use engine::{FieldEdit, Millis, Value, Walk};
use serde::{Deserialize, Serialize};

use crate::session::client::Client;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Credentials {
    pub name: String,
    pub password: String,
    /// Sign up, and do not log in to an existing account.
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
    /// The account's, as it was when they were identified. They are refused if it has changed since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub password_hash: Option<String>,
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
    /// Answered by `Update::Entered` or `Update::LoginFailed`.
    LogIn(Box<Credentials>),
    /// As `LogIn`, for someone whom the gateway has identified itself.
    Enter(Identity),
    /// As `LogIn`, with the token of a stored login. A wrong one closes the connection.
    Resume {
        token: String,
    },
    /// For the login, the game or a door in line mode. A fresh `Update::Prompt` follows it.
    Line(String),
    /// Stands for a line past [`crate::LONGEST_LINE`].
    TooLong,
    /// Cancels the open prompt, leaves a door, or quits.
    EndOfInput,
    LeaveDoor,
    /// Leaves any door, cancels every prompt, quits and closes.
    LogOut,
    /// For a door in screen mode.
    Key(Key),
    /// Its `Update::Reply` follows whatever it printed, after the commit.
    Query {
        tag: u64,
        query: Box<PlayerQuery>,
    },
    /// Answered by `Update::Reply`.
    ChangePassword {
        tag: u64,
        old: String,
        new: String,
    },
    /// The client is gone, but its session waits for it. The player has lost their connection until `Back`.
    Away,
    Back,
    /// Ends the connection as a lost one, once all before it has been answered.
    HangUp,
}

impl Request {
    pub fn query(tag: u64, query: PlayerQuery) -> Request {
        Request::Query { tag, query: Box::new(query) }
    }

    pub(crate) fn is_line(&self) -> bool {
        matches!(self, Request::Line(_) | Request::TooLong)
    }

    /// To a prompt.
    pub(crate) fn is_answer(&self) -> bool {
        self.is_line() || matches!(self, Request::EndOfInput | Request::LogOut)
    }
}

/// Asked for the connected player, and answered in JSON.
#[derive(Clone, Serialize, Deserialize)]
pub enum PlayerQuery {
    /// Only finds out that all before it has been answered.
    Nothing,
    Completions(String),
    /// A refusal is the reply's error.
    Command(String),
    FormTargets,
    Form(String),
    History,
    /// Whether games make sounds, after switching that if told to.
    Sound(Option<bool>),
    /// It is refused if the player is no longer in `room`.
    SetField {
        room: Option<u32>,
        target: String,
        field: String,
        value: Value,
    },
    /// These two take effect whole or not at all, and what they print is not shown.
    SaveForm {
        room: Option<u32>,
        target: String,
        fields: Vec<FieldEdit>,
    },
    Commands(Vec<String>),
    Delete(String),
    Plan,
    HandOut {
        area: String,
        to: String,
    },
    KeepWalk {
        area: String,
        walk: Walk,
    },
    ForgetWalk {
        area: String,
        id: String,
    },
    SearchHistory {
        words: String,
        before: Option<u32>,
        /// Another player, for a manager.
        of: Option<String>,
    },
    /// What it prints is the reply, and is not shown in the story.
    Converse {
        command: String,
        answers: Vec<String>,
    },
    /// On a virtual clock: lets this much time pass, or else as much as the player must wait.
    Wait(Option<Millis>),
}

/// These take effect at once, ahead of any waiting requests.
#[derive(Serialize, Deserialize)]
pub enum Control {
    /// An open door is resized.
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
