//! What the event loop tells a session.

use std::sync::Arc;

use door::{KeyHint, Mode, Scene, Screen};
use engine::{Facts, MapRoom, Prompt};
use language::Language;
use text::{Block, Line, Style};
use world::{PersonId, Preferences};

#[derive(Clone, Debug)]
pub enum Update {
    Text(Arc<Block>),
    /// A `fresh` prompt asks for a new answer. Any other repeats the open one after some news.
    Prompt {
        prompt: Prompt,
        fresh: bool,
    },
    /// The oldest line that was waiting is being answered, and what it changed is stored.
    LineTaken,
    Entered {
        player: PersonId,
    },
    /// The token that resumes the login of a client with a cookie. It precedes `Entered`, and comes again with a new
    /// password.
    Token(String),
    LoginFailed(String),
    /// These are sent on entry and on each change.
    Preferences(Preferences),
    /// These are sent on entry and on each change, for a client that wants them.
    Facts(Arc<Facts>),
    Map(Vec<MapRoom>),
    /// A browser is sent this on entry and on each change.
    Language(Language),
    Download {
        name: String,
        content: String,
    },
    Reply {
        tag: u64,
        result: Result<serde_json::Value, String>,
    },
    /// Asks whether the client can show a screen. The answer is `Control::Screen`.
    ScreenWanted,
    DoorOpened {
        title: String,
        mode: Mode,
    },
    /// A whole frame. A slow reader gets only the newest.
    Screen {
        screen: Box<Screen>,
        keys: Vec<KeyHint>,
        scene: Option<Box<Scene>>,
    },
    Picture {
        png: Arc<[u8]>,
        alt: String,
    },
    Tone {
        hertz: u16,
        millis: u16,
    },
    DoorClosed,
    /// The server is stopping, and a stored login will work when it is back. `Closed` follows.
    Stopping,
    /// Nothing follows. The reason has been given as text.
    Closed,
    /// Nothing follows here. The session must write what it has, and go to the program that has taken over.
    HandOver,
}

impl Update {
    pub fn text(style: Style, text: impl Into<text::CompactString>) -> Update {
        Update::Text(Arc::new(Line::styled(style, text).into()))
    }
}
