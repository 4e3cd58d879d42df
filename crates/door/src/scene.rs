//! What a door shows, described and not drawn, for a client that lays it out for its own screen.

use serde::Serialize;

use crate::key::Key;
use crate::score::ScoreEntry;
use crate::screen::Rgb;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Scene {
    pub title: String,
    /// Short facts, such as the time and the score.
    pub status: Vec<String>,
    /// What is read. It may scroll.
    pub body: Vec<Part>,
    /// What is pressed. It stays in sight, and a page keeps its buttons in their places by disabling them.
    pub dock: Vec<Part>,
    /// Beside the body, or after it on a narrow screen.
    pub aside: Vec<Part>,
    /// The way back, and the sound switch.
    pub corner: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "part", rename_all = "snake_case")]
pub enum Part {
    Text {
        text: String,
        tone: Tone,
    },
    Buttons {
        layout: Layout,
        label: String,
        buttons: Vec<Button>,
    },
    Guesses {
        rows: Vec<Guess>,
    },
    /// `newest` is the index of the player's latest result.
    Scores {
        title: String,
        entries: Vec<ScoreEntry>,
        newest: Option<usize>,
    },
}

impl Part {
    pub fn text(tone: Tone, text: impl Into<String>) -> Part {
        Part::Text { text: text.into(), tone }
    }

    pub fn buttons(layout: Layout, label: &str, buttons: impl IntoIterator<Item = Button>) -> Part {
        Part::Buttons { layout, label: label.into(), buttons: buttons.into_iter().collect() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Plain,
    Heading,
    Quiet,
    Good,
    Bad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// One above another.
    List,
    /// Side by side, with the main one last.
    Actions,
    /// Two by two.
    Lights,
    Pegs,
    Colours,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Button {
    /// What pressing it sends.
    pub key: Key,
    pub label: String,
    /// A second line, or the name of a colour.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colour: Option<Rgb>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<Mark>,
    pub enabled: bool,
}

impl Button {
    pub fn new(key: Key, label: impl Into<String>) -> Button {
        Button { key, label: label.into(), note: String::new(), colour: None, mark: None, enabled: true }
    }

    pub fn enabled(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }

    pub fn marked(self, mark: Mark, is_marked: bool) -> Button {
        Button { mark: is_marked.then_some(mark).or(self.mark), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// Enter would press it.
    Cursor,
    /// Selected, switched on or lit.
    On,
    Right,
    Wrong,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Guess {
    pub pegs: Vec<Peg>,
    pub black: usize,
    pub white: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Peg {
    pub label: String,
    pub colour: Rgb,
}
