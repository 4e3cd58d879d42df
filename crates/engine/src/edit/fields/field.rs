//! One field: its help, and how it is read and changed.

use super::value::{Input, Value};
use crate::edit::target::Target;
use crate::outcome::Outcome;
use crate::runtime::Turn;

#[derive(Clone, Copy)]
pub struct Field {
    /// What `set` and the menus call it.
    pub name: &'static str,
    /// What forms and history call it, if that is not just its name with a capital.
    label: Option<&'static str>,
    /// The member of its record that holds it, such as `view1.room`. History finds the field's label by this.
    pub stored_as: &'static str,
    pub help: &'static str,
    pub input: Input,
    pub key: Option<char>,
    /// As in the original, the field's menu key takes no value on the same line.
    pub always_asks: bool,
    /// The values that a form offers.
    pub choices: for<'a> fn(&'a Turn) -> Vec<&'a str>,
    pub get: fn(&Turn, Target) -> Value,
    pub set: fn(&mut Turn, Target, Value) -> Outcome,
    /// What else the field needs, beside the right to edit its target. A menu asks nothing without it.
    pub allowed: fn(&Turn, Target) -> Outcome,
    /// Returns the field that a menu goes straight on to.
    pub then: fn(&Turn, Target) -> Option<&'static str>,
}

impl Field {
    pub const fn new(
        name: &'static str,
        input: Input,
        help: &'static str,
        get: fn(&Turn, Target) -> Value,
        set: fn(&mut Turn, Target, Value) -> Outcome,
    ) -> Field {
        Field {
            name,
            label: None,
            stored_as: name,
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

    pub const fn label(self, label: &'static str) -> Field {
        Field { label: Some(label), ..self }
    }

    /// `path` starts with a dot, as the `field!` macro spells it.
    pub const fn stored_as(self, path: &'static str) -> Field {
        Field { stored_as: path.split_at(1).1, ..self }
    }

    pub fn form_label(&self) -> String {
        self.label.map_or_else(|| text::capitalised(self.name), String::from)
    }

    pub const fn key(self, key: char) -> Field {
        Field { key: Some(key), ..self }
    }

    pub const fn asking_key(self, key: char) -> Field {
        Field { always_asks: true, ..self.key(key) }
    }

    pub const fn input(self, input: Input) -> Field {
        Field { input, ..self }
    }

    pub const fn one_line(self) -> Field {
        Field { input: Input::Line, ..self }
    }

    pub const fn choices(self, choices: for<'a> fn(&'a Turn) -> Vec<&'a str>) -> Field {
        Field { choices, ..self }
    }

    pub const fn allowed(self, allowed: fn(&Turn, Target) -> Outcome) -> Field {
        Field { allowed, ..self }
    }

    pub const fn then(self, then: fn(&Turn, Target) -> Option<&'static str>) -> Field {
        Field { then, ..self }
    }
}
