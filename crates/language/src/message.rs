//! What the rules have to say, before it is in any language.

use text::{CompactString, Line, Style};

/// Names a message of the catalogue and gives it values, as in `message!("give", item = lamp, count)`.
#[macro_export]
macro_rules! message {
    ($id:literal) => { $crate::Message::named($id) };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::Message::with_values($id, vec![$((stringify!($name), $crate::message!(@value $name $($value)?))),+])
    };
    (@value $name:ident) => { $crate::Value::from(&$name) };
    (@value $name:ident $value:expr) => { $crate::Value::from($value) };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub(crate) id: &'static str,
    /// This is empty for the message's own wording.
    pub(crate) attribute: &'static str,
    pub(crate) values: Vec<(&'static str, Value)>,
}

impl Message {
    pub const fn named(id: &'static str) -> Message {
        Message::with_values(id, Vec::new())
    }

    pub const fn with_values(id: &'static str, values: Vec<(&'static str, Value)>) -> Message {
        Message { id, attribute: "", values }
    }

    pub fn id(&self) -> &'static str {
        self.id
    }

    /// Chooses another wording of the same message, such as the one that onlookers read.
    pub fn attribute(self, attribute: &'static str) -> Message {
        Message { attribute, ..self }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Message {
        self.values.push((name, value.into()));
        self
    }
}

/// The name of a thing, with what a language needs in order to give it an article and to agree with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Noun {
    pub name: CompactString,
    /// If this is empty, the language's usual ending makes the plural.
    pub plural: CompactString,
    pub count: u32,
    /// This is `none`, `a`, `an`, `some` or `the`. With `usual`, the name decides between `a` and `an`.
    pub article: &'static str,
    /// This is `masculine`, `feminine` or `neuter`, perhaps followed by `-plural`. With `none` the language guesses.
    pub gender: &'static str,
    /// A player's name gets no capital at the start of a sentence.
    pub keeps_case: bool,
    pub style: Style,
    /// If this is not empty, a tap on the name looks at the thing of this name.
    pub looks_at: CompactString,
}

impl Noun {
    /// Makes a noun that takes articles, such as "lamp".
    pub fn common(name: impl Into<CompactString>) -> Noun {
        let (plural, keeps_case, style, looks_at) = Default::default();
        Noun { name: name.into(), plural, count: 1, article: "a", gender: "none", keeps_case, style, looks_at }
    }

    /// Makes a noun that takes none, such as "Aino".
    pub fn proper(name: impl Into<CompactString>) -> Noun {
        Noun { article: "none", ..Noun::common(name) }
    }

    pub fn tappable(self, style: Style, looks_at: impl Into<CompactString>) -> Noun {
        Noun { style, looks_at: looks_at.into(), ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(CompactString),
    Number(i64),
    /// Its spans keep their styles and links.
    Line(Line),
    Noun(Box<Noun>),
    List(Vec<Value>),
    Message(Message),
    /// This is the first word of the list of this name, such as the word for north.
    FirstWord(&'static str),
    /// The wording is shown in this style, and a tap types it. What is typed never comes from a builder's catalogue.
    Command(Style, Box<Value>),
}

impl Value {
    pub fn command(line: impl Into<Value>) -> Value {
        Value::Command(Style::Code, Box::new(line.into()))
    }

    pub fn styled(style: Style, text: impl Into<CompactString>) -> Value {
        Value::Line(Line::styled(style, text))
    }

    pub fn list(values: impl IntoIterator<Item = impl Into<Value>>) -> Value {
        Value::List(values.into_iter().map(Into::into).collect())
    }
}

macro_rules! into_value {
    ($($type:ty),+ => |$given:ident| $value:expr) => {$(
        impl From<$type> for Value {
            fn from($given: $type) -> Value {
                $value
            }
        }
    )+};
}

into_value!(&str, String => |text| Value::Text(text.into()));
into_value!(CompactString => |text| Value::Text(text));
into_value!(i32, u32 => |number| Value::Number(number.into()));
into_value!(i64 => |number| Value::Number(number));
into_value!(usize => |number| Value::Number(i64::try_from(number).unwrap_or(i64::MAX)));
into_value!(Line => |line| Value::Line(line));
into_value!(Noun => |noun| Value::Noun(Box::new(noun)));
into_value!(Message => |message| Value::Message(message));

impl<T: Clone + Into<Value>> From<&T> for Value {
    fn from(value: &T) -> Value {
        value.clone().into()
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(values: Vec<T>) -> Value {
        Value::list(values)
    }
}
