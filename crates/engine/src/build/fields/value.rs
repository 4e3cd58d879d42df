//! A field's value as a builder gives and sees it, and its conversion to the type that the record holds.

use serde::{Deserialize, Serialize};

use super::Input;
use crate::prelude::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    None,
    Default,
    /// Lines are separated by LF.
    Written(String),
}

impl Value {
    pub(crate) fn of(value: impl ToString) -> Value {
        Value::Written(value.to_string())
    }

    /// Reads the value part of a one-line form.
    pub(crate) fn from_typed(typed: &str) -> Value {
        match typed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(literal) => Value::of(literal),
            None if typed.eq_ignore_ascii_case("none") => Value::None,
            None if typed.eq_ignore_ascii_case("default") => Value::Default,
            None => Value::of(typed),
        }
    }

    /// A value of one line, as [`Value::from_typed`] reads it back.
    pub(crate) fn as_typed(&self) -> String {
        match self {
            Value::None => "none".to_string(),
            Value::Default => "default".to_string(),
            Value::Written(text)
                if text.is_empty() || text.ends_with("<<") || Value::from_typed(text.trim()) != *self =>
            {
                format!("\"{text}\"")
            }
            Value::Written(text) => text.clone(),
        }
    }

    /// For a field in which none and default are just words.
    pub(crate) fn words(&self) -> &str {
        match self {
            Value::None => "none",
            Value::Default => "default",
            Value::Written(text) => text.trim(),
        }
    }

    pub(crate) fn into_text(self) -> Outcome<Text> {
        match self {
            Value::None => Ok(Text::None),
            Value::Default => Ok(Text::Default),
            Value::Written(text) => {
                require!(
                    text.chars().count() <= TEXT_LIMIT,
                    "A text holds {TEXT_LIMIT} characters, so nothing changed."
                );
                Ok(Text::written(&text))
            }
        }
    }

    pub(super) fn number_in(&self, range: std::ops::RangeInclusive<i32>) -> Outcome<i32> {
        let number = self.words().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| refusal!("Give a number from {} to {}.", range.start(), range.end()))
    }

    /// The index or number of one of some words, given as either.
    pub(super) fn choice<T: Copy>(&self, choices: impl Iterator<Item = (T, i32, &'static str)> + Clone) -> Outcome<T> {
        let typed = self.words().to_lowercase().replace("armour", "armor");
        let found = choices.clone().find(|(_, number, word)| *word == typed || number.to_string() == typed);
        let listed = || choices.map(|(_, number, word)| format!("{number} {word}")).collect::<Vec<_>>().join(", ");
        found.map(|(choice, ..)| choice).ok_or_else(|| refusal!("Choose one of: {}.", listed()))
    }

    fn reference<T>(&self, find: impl FnOnce(&str) -> Outcome<T>) -> Outcome<Option<T>> {
        require!(!self.words().is_empty(), "Give a name, or none.");
        if *self == Value::None || self.words() == "*" { Ok(None) } else { find(self.words()).map(Some) }
    }
}

impl From<Text> for Value {
    fn from(text: Text) -> Value {
        match text {
            Text::None => Value::None,
            Text::Default => Value::Default,
            Text::Lines(lines) => Value::Written(lines.join("\n")),
        }
    }
}

pub(super) trait FieldType: Sized {
    const INPUT: Input;

    fn show(&self, world: &World) -> Value;
    fn read(engine: &Engine, value: Value) -> Outcome<Self>;
}

impl FieldType for Text {
    const INPUT: Input = Input::Block;

    fn show(&self, _: &World) -> Value {
        self.clone().into()
    }

    fn read(_: &Engine, value: Value) -> Outcome<Text> {
        value.into_text()
    }
}

impl FieldType for bool {
    const INPUT: Input = Input::Flag;

    fn show(&self, _: &World) -> Value {
        Value::of(if *self { "yes" } else { "no" })
    }

    fn read(_: &Engine, value: Value) -> Outcome<bool> {
        match value.words().to_lowercase().as_str() {
            "yes" | "on" | "true" => Ok(true),
            "no" | "off" | "false" => Ok(false),
            _ => refuse!("Give yes or no."),
        }
    }
}

/// The range that depends on the builder is checked with the change.
impl FieldType for i32 {
    const INPUT: Input = Input::Number;

    fn show(&self, _: &World) -> Value {
        Value::of(self)
    }

    fn read(_: &Engine, value: Value) -> Outcome<i32> {
        value
            .words()
            .parse()
            .ok()
            .filter(|number| *number >= 0)
            .ok_or_else(|| refusal!("Give a whole number, 0 or more."))
    }
}

/// A short word or phrase, empty for none.
impl FieldType for String {
    const INPUT: Input = Input::Word;

    fn show(&self, _: &World) -> Value {
        if self.is_empty() { Value::None } else { Value::of(self) }
    }

    fn read(_: &Engine, value: Value) -> Outcome<String> {
        Ok(if value == Value::None { String::new() } else { value.words().to_string() })
    }
}

macro_rules! reference {
    ($($type:ty: |$id:ident, $world:ident| $name:expr, $find:expr;)*) => {$(
        impl FieldType for Option<$type> {
            const INPUT: Input = Input::Name;

            fn show(&self, $world: &World) -> Value {
                self.map_or(Value::None, |$id| Value::of($name))
            }

            fn read(engine: &Engine, value: Value) -> Outcome<Self> {
                value.reference(|name| $find(engine, name))
            }
        }
    )*};
}

reference! {
    RoomId: |id, world| &world.room(id).key, Engine::any_room;
    ObjectId: |id, world| &world.object(id).key, Engine::any_object;
    SpellId: |id, world| &world.spell(id).key, Engine::any_spell;
    Direction: |direction, _world| direction, |_, name| direction(name);
}
