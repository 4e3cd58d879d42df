//! The WebSocket's messages. They are a released interface, which docs/protocol.md describes.

use std::sync::Arc;

use door::{Key, KeyHint, Row, Scene};
use engine::{Belonging, Facts, MapRoom, ObjectFacts, PersonFacts, Prompt, RoomFacts, Vitals};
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
        #[serde(default)]
        changes: bool,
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
    FactsChanged(FactsChange<'a>),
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

/// The parts of the facts that differ from those which the client has.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct FactsChange<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<&'a RoomFacts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    vitals: Option<&'a Vitals>,
    #[serde(skip_serializing_if = "Option::is_none")]
    belongings: Option<&'a [Belonging]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    people: Option<&'a [PersonFacts]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    objects: Option<&'a [ObjectFacts]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    map: Option<&'a [MapRoom]>,
}

impl<'a> FactsChange<'a> {
    /// Gives None if one of the other parts differs, so that the facts must be sent whole.
    pub fn between(old: &Facts, new: &'a Facts, map: Option<&'a [MapRoom]>) -> Option<FactsChange<'a>> {
        let Facts { name, room, vitals, belongings, people, objects, is_manager, status, play } = new;
        ((name, is_manager, status, play) == (&old.name, &old.is_manager, &old.status, &old.play)).then(|| {
            FactsChange {
                room: (*room != old.room).then_some(room),
                vitals: (*vitals != old.vitals).then_some(vitals),
                belongings: (*belongings != old.belongings).then_some(belongings),
                people: (*people != old.people).then_some(people),
                objects: (*objects != old.objects).then_some(objects),
                map,
            }
        })
    }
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
}
