//! What passes between a script and its host.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Player,
    Monster,
    Room,
    Item,
    Exit,
    Area,
}

impl Kind {
    pub const ALL: [Kind; 6] = [Kind::Player, Kind::Monster, Kind::Room, Kind::Item, Kind::Exit, Kind::Area];

    pub fn name(self) -> &'static str {
        ["player", "monster", "room", "item", "exit", "area"][self as usize]
    }

    /// "a room", "an item".
    pub(crate) fn with_article(self) -> String {
        format!("{} {}", if self >= Kind::Item { "an" } else { "a" }, self.name())
    }
}

/// A thing in the world. Handles are stored in scripts' data, so an id must never come to mean another thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Handle {
    pub kind: Kind,
    /// Three bits narrower than a pointer.
    pub id: u64,
}

impl Handle {
    pub const fn new(kind: Kind, id: u64) -> Handle {
        Handle { kind, id }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Nil,
    Bool(bool),
    Number(f64),
    Text(String),
    Handle(Handle),
    List(Vec<Value>),
    Record(Vec<(&'static str, Value)>),
}

impl From<bool> for Value {
    fn from(flag: bool) -> Value {
        Value::Bool(flag)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Value {
        Value::Number(number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value::Text(text)
    }
}

impl From<Handle> for Value {
    fn from(handle: Handle) -> Value {
        Value::Handle(handle)
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Value {
        value.map_or(Value::Nil, Into::into)
    }
}

impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<Items: IntoIterator<Item = T>>(items: Items) -> Value {
        Value::List(items.into_iter().map(Into::into).collect())
    }
}
