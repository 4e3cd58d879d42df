//! The WebSocket's messages. They are a released interface, which docs/browser.md describes.

use std::sync::Arc;

use door::{Key, KeyHint, Row, Scene};
use engine::{Facts, FieldEdit, MapRoom, Prompt, Value, Walk};
use serde::{Deserialize, Serialize};
use text::Block;

pub(super) const VERSION: u32 = 1;

#[derive(Deserialize)]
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
    Resume {
        token: String,
        #[serde(default)]
        seen: u64,
        screen_reader: Option<bool>,
    },
    Line {
        text: String,
        number: Option<u64>,
    },
    Key {
        key: Key,
    },
    Display {
        screen_reader: bool,
    },
    Ask {
        id: u32,
        #[serde(flatten)]
        ask: Ask,
    },
    /// A piece of the JSON of a message that is too large for one frame.
    Part {
        text: String,
        last: bool,
    },
    LeaveDoor,
    Ping {
        seen: Option<u64>,
    },
    Logout {
        token: Option<String>,
    },
}

#[derive(Deserialize)]
#[serde(tag = "what", rename_all = "snake_case")]
pub(super) enum Ask {
    Complete { line: String },
    Run { line: String },
    Targets,
    Form { target: String },
    Set { room: Option<u32>, target: String, field: String, value: Value },
    Save { room: Option<u32>, target: String, fields: Vec<FieldEdit> },
    Make { lines: Vec<String> },
    Delete { target: String },
    Converse { lines: Vec<String> },
    Plan,
    Copy { area: String, to: String },
    KeepTest { area: String, walk: Walk },
    ForgetTest { area: String, test: String },
    History { words: Option<String>, before: Option<u32>, player: Option<String> },
    Roster { bytes: String },
    Sound { on: Option<bool> },
    Password { old: String, new: String },
    Check { source: String, input: Option<String> },
    Format { source: String },
    Explain { name: String, input: Option<String> },
    Reference { input: Option<String> },
    Decode { bytes: String, input: String },
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Outgoing<'a> {
    Welcome {
        version: u32,
        world: &'a str,
        invitation: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<&'a str>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        picture: bool,
    },
    Refused {
        message: &'a str,
    },
    Entered {
        token: &'a str,
        last: u64,
        missed: bool,
        /// The highest line number that the session has had. None if the session is a new one.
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
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        resumable: bool,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Answer {
    Value(serde_json::Value),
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
