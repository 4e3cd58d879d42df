//! The table of fields. It drives the menus, the one-line forms, `show`, the help and the browser's forms.

#[macro_use]
mod access;
mod code;
mod monster;
mod object;
mod room;
mod value;

pub(crate) use code::{CODE, TRUST};
pub(crate) use object::questions_of;
pub use value::Value;

use crate::prelude::*;

/// How a value is asked for.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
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
    Privileges,
    Code,
    /// Pasted lines that are not MDL.
    Book,
    /// Does something, and has no value.
    Action,
}

#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub name: &'static str,
    pub help: &'static str,
    pub input: Input,
    pub key: Option<char>,
    /// As in the original, its menu key takes no value on the same line.
    pub always_asks: bool,
    /// The values that a form offers.
    pub choices: fn(&Engine) -> Vec<&str>,
    pub get: fn(&Engine, Target) -> Value,
    pub set: fn(&mut Engine, Target, Value) -> Outcome,
    /// What else the field needs, beside the right to edit its target. A menu asks nothing without it.
    pub allowed: fn(&Engine, Target) -> Outcome,
    /// The field that a menu goes straight on to.
    pub then: fn(&Engine, Target) -> Option<&'static str>,
}

impl Field {
    pub const fn new(
        name: &'static str,
        input: Input,
        help: &'static str,
        get: fn(&Engine, Target) -> Value,
        set: fn(&mut Engine, Target, Value) -> Outcome,
    ) -> Field {
        Field {
            name,
            help,
            input,
            key: None,
            always_asks: false,
            choices: |_| Vec::new(),
            get,
            set,
            allowed: |_, _| Ok(()),
            then: |_, _| None,
        }
    }

    pub const fn key(self, key: char) -> Field {
        Field { key: Some(key), ..self }
    }

    pub const fn asking_key(self, key: char) -> Field {
        Field { always_asks: true, ..self.key(key) }
    }

    pub const fn one_line(self) -> Field {
        Field { input: Input::Line, ..self }
    }

    pub const fn choices(self, choices: fn(&Engine) -> Vec<&str>) -> Field {
        Field { choices, ..self }
    }

    pub const fn allowed(self, allowed: fn(&Engine, Target) -> Outcome) -> Field {
        Field { allowed, ..self }
    }

    pub const fn then(self, then: fn(&Engine, Target) -> Option<&'static str>) -> Field {
        Field { then, ..self }
    }
}

/// The fields of one kind of target, in an order in which `show`'s lines can be pasted back.
pub(crate) struct Sheet {
    pub noun: &'static str,
    pub parts: &'static [&'static [Field]],
}

impl Sheet {
    pub fn all_fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.parts.iter().copied().flatten()
    }
}

pub(crate) const SHEETS: &[Sheet; 6] = &[
    Sheet { noun: "room", parts: &[room::ROOM, CODE, code::TRUST] },
    Sheet { noun: "exit", parts: &[room::EXIT] },
    Sheet { noun: "object", parts: &[object::OBJECT, CODE, code::TRUST] },
    Sheet { noun: "monster", parts: &[CODE, code::TRUST, monster::MONSTER] },
    Sheet { noun: "spell", parts: &[CODE, code::TRUST, code::SPELL] },
    Sheet { noun: "global", parts: &[code::GLOBAL, CODE] },
];

impl Target {
    pub fn sheet(self) -> &'static Sheet {
        &SHEETS[match self {
            Target::Room(_) => 0,
            Target::Exit(..) => 1,
            Target::Object(_) => 2,
            Target::Monster(_) => 3,
            Target::Spell(_) => 4,
            Target::Global => 5,
        }]
    }

    pub fn field(self, name: &str) -> Outcome<&'static Field> {
        let sheet = self.sheet();
        sheet.all_fields().find(|field| field.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            match text::nearest(name, sheet.all_fields().map(|field| field.name)) {
                Some(nearest) => refusal!("There is no such field. Did you mean {nearest}?"),
                None => refusal!("Give a field and a value. For the fields, see: help fields {}", sheet.noun),
            }
        })
    }
}

impl Engine {
    /// The one way in which a field changes, whoever asks.
    pub(crate) fn change_field(&mut self, target: Target, field: &Field, value: Value) -> Outcome {
        self.need_to_edit(target)?;
        (field.allowed)(self, target)?;
        if field.input == Input::Action {
            return (field.set)(self, target, value);
        }
        let what = format!("{} of {}", field.name, self.described(target));
        let one_line = !matches!(&value, Value::Written(text) if text.contains('\n'));
        require!(
            one_line || matches!(field.input, Input::Block | Input::Code | Input::Book),
            "The {what} takes one line."
        );
        self.build(format!("changed {what}"), Some(target.thing()), |engine| (field.set)(engine, target, value))
            .map_err(Stop::without_choice)?;
        let now = match ((field.get)(self, target), field.input) {
            (Value::Written(_), Input::Code | Input::Book) => "loaded".to_string(),
            (Value::Written(_), Input::Line | Input::Block) => "set".to_string(),
            (value, _) => format!("now {}", value.as_typed()),
        };
        self.tell(format!("The {what} is {now}."));
        Ok(())
    }
}
