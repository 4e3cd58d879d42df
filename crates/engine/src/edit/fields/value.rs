//! A field's value as a builder gives and sees it, and its conversion to the type that the record holds.

use serde::{Deserialize, Serialize};
use world::{
    ALIAS_LIMIT, Container, Direction, Ending, Gender, LeadIn, Namespace, ObjectId, Replies, RoomId, Shown, SpellId,
    TEXT_LIMIT, TITLE_LIMIT, Text, Thing, key_of,
};

use crate::edit::target::Target;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::names::{exit_named, name_for_field, thing_for_field};
use crate::words::new_name;

/// How a value is asked for.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Input {
    /// A text of one line.
    Line,
    /// A text of any number of lines.
    Block,
    Flag,
    Number,
    /// The name of something else, or none.
    Name,
    Word,
    /// The name of one of the area's pictures, or none.
    Picture,
    /// The name of one of the area's sounds, or none.
    Sound,
    Privileges,
    Code,
    Lua,
    /// Pasted lines that are not MDL.
    Book,
    /// This is a catalogue, in Fluent's syntax.
    Messages,
    /// This field does something, and has no value.
    Action,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Value {
    None,
    Default,
    /// Text, whose lines are separated by LF.
    Written(String),
}

impl Value {
    pub(crate) fn of(value: impl ToString) -> Value {
        Value::Written(value.to_string())
    }

    pub(crate) fn of_replies(replies: &Replies) -> Value {
        let lines: Vec<String> = replies.0.iter().map(|(verb, reply)| format!("{verb}: {reply}")).collect();
        if lines.is_empty() { Value::None } else { Value::Written(lines.join("\n")) }
    }

    /// Removes control characters and final line ends from what a form has sent, and composes its accents.
    pub(crate) fn printable(self) -> Value {
        let Value::Written(text) = self else { return self };
        Value::of(text::names::composed(&text::printable_lines(&text)).trim_end_matches('\n'))
    }

    /// Reads the value part of a one-line form.
    pub(crate) fn from_typed(typed: &str) -> Value {
        match typed.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”'])) {
            Some(literal) => Value::of(literal),
            None if typed.eq_ignore_ascii_case("none") => Value::None,
            None if typed.eq_ignore_ascii_case("default") => Value::Default,
            None => Value::of(typed),
        }
    }

    /// Returns a value of one line in the form that [`Value::from_typed`] reads back.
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

    /// Returns the text, for a field in which "none" and "default" are ordinary words.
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

    pub(crate) fn number_in(&self, range: std::ops::RangeInclusive<i32>) -> Outcome<i32> {
        let number = self.words().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| refusal!("Give a number from {} to {}.", range.start(), range.end()))
    }

    /// Returns the choice that the value names, by its word or by its number.
    pub(crate) fn choice<T: Copy>(&self, choices: impl Iterator<Item = (T, i32, &'static str)> + Clone) -> Outcome<T> {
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

pub trait FieldType: Sized {
    const INPUT: Input;

    fn show(&self, turn: &Turn, target: Target) -> Value;
    fn read(turn: &Turn, target: Target, value: Value) -> Outcome<Self>;
}

impl FieldType for Text {
    const INPUT: Input = Input::Block;

    fn show(&self, _: &Turn, _: Target) -> Value {
        self.clone().into()
    }

    fn read(_: &Turn, _: Target, value: Value) -> Outcome<Text> {
        value.into_text()
    }
}

impl FieldType for bool {
    const INPUT: Input = Input::Flag;

    fn show(&self, _: &Turn, _: Target) -> Value {
        Value::of(if *self { "yes" } else { "no" })
    }

    fn read(_: &Turn, _: Target, value: Value) -> Outcome<bool> {
        match value.words().to_lowercase().as_str() {
            "yes" | "on" | "true" => Ok(true),
            "no" | "off" | "false" => Ok(false),
            _ => refuse!("Give yes or no."),
        }
    }
}

/// The allowed range depends on the builder, so it is checked later, with the change.
impl FieldType for i32 {
    const INPUT: Input = Input::Number;

    fn show(&self, _: &Turn, _: Target) -> Value {
        Value::of(self)
    }

    fn read(_: &Turn, _: Target, value: Value) -> Outcome<i32> {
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

    fn show(&self, _: &Turn, _: Target) -> Value {
        if self.is_empty() { Value::None } else { Value::of(self) }
    }

    fn read(_: &Turn, _: Target, value: Value) -> Outcome<String> {
        Ok(if value == Value::None { String::new() } else { value.words().to_string() })
    }
}

/// Other names for a thing, with commas between them.
impl FieldType for Vec<String> {
    const INPUT: Input = Input::Word;

    fn show(&self, _: &Turn, _: Target) -> Value {
        if self.is_empty() { Value::None } else { Value::of(self.join(", ")) }
    }

    fn read(_: &Turn, _: Target, value: Value) -> Outcome<Vec<String>> {
        let typed = value.words().split(',').filter(|alias| value != Value::None && !alias.trim().is_empty());
        let mut aliases: Vec<String> =
            typed.map(|alias| new_name(alias).map(|name| key_of(&name))).collect::<Outcome<_>>()?;
        aliases.dedup();
        require!(aliases.len() <= ALIAS_LIMIT, "A thing can have {ALIAS_LIMIT} aliases at most.");
        Ok(aliases)
    }
}

/// One reply on each line, as in `ring: DONG!`.
impl FieldType for Replies {
    const INPUT: Input = Input::Block;

    fn show(&self, _: &Turn, _: Target) -> Value {
        Value::of_replies(self)
    }

    fn read(_: &Turn, _: Target, value: Value) -> Outcome<Replies> {
        let (mut replies, Value::Written(text)) = (Replies::default(), value) else { return Ok(Replies::default()) };
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            let Some((verb, reply)) = line.split_once(':') else {
                refuse!("Line {number} needs a verb, a colon and the reply, as in: ring: DONG!")
            };
            let count = replies.0.len();
            replies.insert(verb, reply).map_err(|fault| refusal!("Line {number}: {fault}."))?;
            require!(replies.0.len() > count, "Line {number} is a second reply to {}.", verb.trim());
        }
        Ok(replies)
    }
}

/// These are shown by number, as in the original, and can be given by their words too.
macro_rules! numbered_choices {
    ($($type:ty),*) => {$(
        impl FieldType for $type {
            const INPUT: Input = Input::Number;

            fn show(&self, _: &Turn, _: Target) -> Value {
                Value::of(i32::from(*self))
            }

            fn read(_: &Turn, _: Target, value: Value) -> Outcome<Self> {
                let by_word = Self::WORDS.iter().position(|word| word.eq_ignore_ascii_case(value.words()));
                by_word.map_or_else(|| value.number_in(0..=Self::WORDS.len() as i32 - 1), |index| Ok(index as i32)).map(Self::from)
            }
        }
    )*};
}

numbered_choices!(LeadIn, Shown);

impl FieldType for Gender {
    const INPUT: Input = Input::Word;

    fn show(&self, _: &Turn, _: Target) -> Value {
        if *self == Gender::None { Value::None } else { Value::of(self) }
    }

    fn read(_: &Turn, _: Target, value: Value) -> Outcome<Gender> {
        let word = if value == Value::None { "none".into() } else { value.words().replace(' ', "-") };
        let choices: Vec<&str> = Gender::ALL.iter().map(|gender| gender.word()).collect();
        Gender::from_word(&word).ok_or_else(|| refusal!("Choose {}.", text::joined(&choices, "or")))
    }
}

impl FieldType for Container {
    const INPUT: Input = Input::Word;

    fn show(&self, _: &Turn, _: Target) -> Value {
        if *self == Container::None { Value::None } else { Value::of(self) }
    }

    fn read(_: &Turn, _: Target, value: Value) -> Outcome<Container> {
        match value.words().to_lowercase().as_str() {
            "yes" => Ok(Container::In),
            "no" => Ok(Container::None),
            word => Container::from_word(word).ok_or_else(|| refusal!("Choose in, on or none.")),
        }
    }
}

impl FieldType for Option<Ending> {
    const INPUT: Input = Input::Word;

    fn show(&self, _: &Turn, _: Target) -> Value {
        self.map_or(Value::None, |ending| Value::of(ending.word()))
    }

    fn read(_: &Turn, _: Target, value: Value) -> Outcome<Option<Ending>> {
        match value.words().to_lowercase().as_str() {
            "won" | "win" => Ok(Some(Ending::Won)),
            "lost" | "lose" => Ok(Some(Ending::Lost)),
            "none" | "no" => Ok(None),
            _ => refuse!("Choose won, lost or none."),
        }
    }
}

macro_rules! references {
    ($($id:ident: $kind:ident),*) => {$(
        impl FieldType for Option<$id> {
            const INPUT: Input = Input::Name;

            fn show(&self, turn: &Turn, target: Target) -> Value {
                let area = turn.world().area_of(target.thing());
                self.map_or(Value::None, |id| Value::of(name_for_field(turn, Thing::$kind(id), area)))
            }

            fn read(turn: &Turn, target: Target, value: Value) -> Outcome<Self> {
                let area = turn.world().area_of(target.thing());
                value.reference(|name| thing_for_field(turn, Namespace::$kind, name, area).map(|thing| $id(thing.number())))
            }
        }
    )*};
}

references!(RoomId: Room, ObjectId: Object, SpellId: Spell);

/// One of the exits of the target's room.
impl FieldType for Option<Direction> {
    const INPUT: Input = Input::Name;

    fn show(&self, turn: &Turn, target: Target) -> Value {
        let name = self.map(|direction| turn.world().exit_name(RoomId(target.thing().number()).exit(direction)));
        name.filter(|name| !name.is_empty()).map_or(Value::None, Value::of)
    }

    fn read(turn: &Turn, target: Target, value: Value) -> Outcome<Self> {
        value.reference(|name| exit_named(turn, RoomId(target.thing().number()), name).map(|exit| exit.direction))
    }
}

/// Returns what a room or an object is shown as, where that is not simply its name.
pub fn title_of(key: &str, shown: &str) -> Value {
    if key_of(shown) == key { Value::None } else { Value::of(shown) }
}

/// Returns what it is to be shown as. Without a title, that is its name.
pub fn shown_name(value: &Value, name: String) -> Outcome<String> {
    require!(value.words().chars().count() <= TITLE_LIMIT, "A title may have {TITLE_LIMIT} characters at most.");
    Ok(if matches!(value, Value::Written(_)) && !value.words().is_empty() { value.words().to_string() } else { name })
}

/// Returns the key and the shown name after a rename, which keeps any title. Returns None if the name is unchanged, so
/// that an imported name which would be refused today can stay.
pub fn renamed(key: &str, shown: &str, value: &Value) -> Outcome<Option<(String, String)>> {
    let has_title = key_of(shown) != key;
    if value.words() == shown || (has_title && value.words() == key) {
        return Ok(None);
    }
    let name = new_name(value.words())?;
    Ok(Some((key_of(&name), if has_title { shown.to_string() } else { name })))
}

/// Returns what the field `name` shows.
pub fn own_name(key: &str, shown: &str) -> Value {
    Value::of(if key_of(shown) == key { shown } else { key })
}
