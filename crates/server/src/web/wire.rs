//! The WebSocket's messages. They are a released interface, which docs/protocol.md describes.

use std::sync::Arc;

use door::{Key, KeyHint, Row, Scene};
use engine::{Facts, MapRoom, Prompt};
use language::PageLanguage;
use serde::{Deserialize, Serialize};
use text::Block;

pub(super) const VERSION: u32 = 1;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ClientMessage"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Incoming {
    Hello {
        version: u32,
        #[serde(default)]
        watch: bool,
    },
    Login {
        name: String,
        password: String,
        #[serde(default)]
        create: bool,
        #[serde(default)]
        invitation: String,
        #[serde(default)]
        screen_reader: bool,
    },
    Guest {
        code: String,
        #[serde(default)]
        screen_reader: bool,
    },
    Resume {
        token: String,
        #[serde(default)]
        seen: u64,
        #[cfg_attr(test, ts(optional))]
        screen_reader: Option<bool>,
        /// The last prompt that the client had was for a password.
        #[serde(default)]
        secret: bool,
    },
    Line {
        text: String,
        #[cfg_attr(test, ts(optional))]
        number: Option<u64>,
        /// The client hid the line as it was typed.
        #[serde(default)]
        secret: bool,
    },
    Key {
        key: Key,
    },
    Display {
        screen_reader: bool,
    },
    Ask {
        id: u32,
        /// `what`, and the fields of that ask.
        #[serde(flatten)]
        #[cfg_attr(test, ts(skip))]
        fields: serde_json::Map<String, serde_json::Value>,
    },
    /// A piece of the JSON of a message that is too large for one frame.
    Part {
        text: String,
        last: bool,
    },
    LeaveDoor,
    Ping {
        #[cfg_attr(test, ts(optional))]
        seen: Option<u64>,
    },
    Logout {
        #[cfg_attr(test, ts(optional))]
        token: Option<String>,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ServerMessage"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Outgoing<'a> {
    Welcome {
        version: u32,
        world: &'a str,
        invitation: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        text: Option<&'a str>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        picture: bool,
        /// Given if no password or token is taken over this connection. It says which ways to use.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        no_login: Option<&'a str>,
    },
    Refused {
        message: &'a str,
    },
    Entered {
        token: &'a str,
        last: u64,
        missed: bool,
        /// The highest line number that the session has had. It is null if the session is a new one.
        received: Option<u64>,
    },
    Token {
        token: &'a str,
    },
    Text {
        seq: u64,
        blocks: &'a [Arc<Block>],
    },
    Echo {
        seq: u64,
        prompt: &'a str,
        text: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        number: Option<u64>,
    },
    Picture {
        seq: u64,
        png: String,
        alt: &'a str,
    },
    Prompt(&'a Prompt),
    Facts {
        facts: &'a Facts,
        map: &'a [MapRoom],
    },
    Language(PageLanguage),
    Download {
        name: &'a str,
        content: &'a str,
    },
    DoorOpened {
        title: &'a str,
        screen: bool,
    },
    Screen {
        rows: Vec<Row>,
        keys: &'a [KeyHint],
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        scene: Option<&'a Scene>,
    },
    DoorClosed,
    Tone {
        hertz: u16,
        millis: u16,
    },
    Answer {
        id: u64,
        #[serde(flatten)]
        result: Answer,
    },
    Pong,
    Error {
        message: &'a str,
    },
    Closed {
        message: &'a str,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        resumable: bool,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum Answer {
    Value(#[cfg_attr(test, ts(type = "unknown"))] serde_json::Value),
    /// This is a value that has been written as JSON already.
    #[serde(rename = "value")]
    #[cfg_attr(test, ts(skip))]
    Json(Box<serde_json::value::RawValue>),
    Error(String),
}

impl Outgoing<'_> {
    pub fn answer(id: u64, result: Result<serde_json::Value, String>) -> Self {
        Outgoing::Answer { id, result: result.map_or_else(Answer::Error, Answer::Value) }
    }

    pub fn to_frame(&self) -> Frame {
        let mut json = serde_json::to_string(self).expect("no message holds a map whose keys are not text");
        json.shrink_to_fit();
        Frame(json.into())
    }
}

/// A message as it is sent. Copies share their bytes.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Frame(#[serde(with = "super::transport::as_text")] pub axum::extract::ws::Utf8Bytes);
