//! Keys, named as a browser's `KeyboardEvent.key` names them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// As text and in JSON: `a`, `Enter`, `ArrowUp`, `F4`, `Shift+Tab`, `Ctrl+c`, `Pick:2`, `Click:40:12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "String"))]
#[serde(try_from = "String", into = "String")]
pub enum Key {
    Char(char),
    /// With a lower-case letter. Every door exits on `Ctrl('c')`.
    Ctrl(char),
    F(u8),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    /// A button that no key of the keyboard stands for, by its number on the page.
    Pick(u16),
    /// A press of the mouse on a cell, counted from 0.
    Click {
        column: u16,
        row: u16,
    },
}

const NAMES: [(Key, &str); 14] = [
    (Key::Enter, "Enter"),
    (Key::Esc, "Escape"),
    (Key::Tab, "Tab"),
    (Key::BackTab, "Shift+Tab"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Delete"),
    (Key::Up, "ArrowUp"),
    (Key::Down, "ArrowDown"),
    (Key::Left, "ArrowLeft"),
    (Key::Right, "ArrowRight"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PageUp"),
    (Key::PageDown, "PageDown"),
];

impl Key {
    /// The same key with any letter in lower case.
    pub fn lowercase(self) -> Key {
        match self {
            Key::Char(character) => Key::Char(character.to_ascii_lowercase()),
            other => other,
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("no door uses that key")]
pub struct UnknownKey;

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(name: &str) -> Result<Key, UnknownKey> {
        let single = |text: &str| text.parse::<char>().ok().filter(|character| text::is_printable(*character));
        let named = || NAMES.iter().find(|(_, known)| *known == name).map(|(key, _)| *key);
        let function = || name.strip_prefix('F')?.parse().ok().filter(|number| (1..=12).contains(number)).map(Key::F);
        let control = || single(name.strip_prefix("Ctrl+")?).map(|letter| Key::Ctrl(letter.to_ascii_lowercase()));
        let pick = || name.strip_prefix("Pick:")?.parse().ok().map(Key::Pick);
        let click = || {
            let (column, row) = name.strip_prefix("Click:")?.split_once(':')?;
            Some(Key::Click { column: column.parse().ok()?, row: row.parse().ok()? })
        };
        single(name)
            .map(Key::Char)
            .or_else(named)
            .or_else(function)
            .or_else(control)
            .or_else(pick)
            .or_else(click)
            .ok_or(UnknownKey)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Key::Char(character) => write!(formatter, "{character}"),
            Key::Ctrl(letter) => write!(formatter, "Ctrl+{letter}"),
            Key::F(number) => write!(formatter, "F{number}"),
            Key::Pick(number) => write!(formatter, "Pick:{number}"),
            Key::Click { column, row } => write!(formatter, "Click:{column}:{row}"),
            _ => NAMES.iter().filter(|(key, _)| key == self).try_for_each(|(_, name)| formatter.write_str(name)),
        }
    }
}

impl TryFrom<String> for Key {
    type Error = UnknownKey;

    fn try_from(name: String) -> Result<Key, UnknownKey> {
        name.parse()
    }
}

impl From<Key> for String {
    fn from(key: Key) -> String {
        key.to_string()
    }
}

/// A key that does something now, and the words for its button.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct KeyHint {
    pub key: Key,
    pub label: String,
}

impl KeyHint {
    pub fn new(key: Key, label: impl Into<String>) -> KeyHint {
        KeyHint { key, label: label.into() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_read_back_and_others_are_refused() {
        let others = [
            Key::Char('F'),
            Key::Char(' '),
            Key::Char('ä'),
            Key::F(12),
            Key::Ctrl('c'),
            Key::Pick(3),
            Key::Click { column: 1, row: 2 },
        ];
        for key in NAMES.map(|(key, _)| key).into_iter().chain(others) {
            assert_eq!(serde_json::from_str::<Key>(&serde_json::to_string(&key).unwrap()).unwrap(), key);
        }
        assert_eq!(serde_json::to_string(&Key::Up).unwrap(), r#""ArrowUp""#);
        for name in ["", "Shift", "F13", "\x1b", "Ctrl+"] {
            assert_eq!(name.parse::<Key>(), Err(UnknownKey), "{name:?}");
        }
    }
}
