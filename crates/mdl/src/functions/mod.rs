//! What is known about each function.

mod table;
mod world;

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

pub use table::FUNCTIONS;
pub use world::{NameKind, WorldFunction};

use crate::Audience;
use crate::builtins::{Arithmetic, Builtin};

pub(crate) const FIRST_RELEASE: u32 = 104;

#[derive(Debug)]
pub struct Function {
    pub name: &'static str,
    /// What a dump calls it.
    pub number: u8,
    pub min_arguments: usize,
    pub max_arguments: usize,
    pub group: Group,
    /// The arguments in words, such as "list, unwanted".
    pub parameters: &'static str,
    pub help: &'static str,
    pub example: &'static str,
    /// The example's value, where it does not depend on the world or on chance.
    pub result: Option<&'static str>,
    pub(crate) action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Logic,
    Text,
    Numbers,
    Reading,
    Changing,
    Printing,
}

impl Group {
    pub const ALL: [Group; 6] =
        [Group::Printing, Group::Logic, Group::Text, Group::Numbers, Group::Reading, Group::Changing];

    pub fn title(self) -> &'static str {
        match self {
            Group::Logic => "Logic",
            Group::Text => "Texts and lists",
            Group::Numbers => "Numbers",
            Group::Reading => "Reading the world",
            Group::Changing => "Changing the world",
            Group::Printing => "Printing",
        }
    }

    pub fn functions(self) -> impl Iterator<Item = &'static Function> {
        FUNCTIONS.iter().filter(move |function| function.group == self)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    If,
    Sequence,
    /// Evaluates arguments until one has this truth.
    Until(bool),
    Control,
    Random,
    Arithmetic(Arithmetic),
    Pure(Builtin),
    Print {
        audience: Audience,
        raw: bool,
    },
    World(WorldFunction),
}

const fn function(
    group: Group,
    number: u8,
    name: &'static str,
    arity: RangeInclusive<usize>,
    action: Action,
) -> Function {
    let (min_arguments, max_arguments) = (*arity.start(), *arity.end());
    Function {
        name,
        number,
        min_arguments,
        max_arguments,
        group,
        parameters: "",
        help: "",
        example: "",
        result: None,
        action,
    }
}

impl Function {
    const fn help(self, parameters: &'static str, help: &'static str) -> Function {
        Function { parameters, help, ..self }
    }

    const fn example(self, example: &'static str) -> Function {
        Function { example, ..self }
    }

    const fn gives(self, result: &'static str) -> Function {
        Function { result: Some(result), ..self }
    }

    pub fn named(name: &str) -> Option<&'static Function> {
        FUNCTIONS.iter().find(|function| function.name == name)
    }

    pub fn numbered(number: usize) -> Option<&'static Function> {
        FUNCTIONS.iter().find(|function| usize::from(function.number) == number)
    }

    /// The release of the original that first took this many arguments to it.
    pub(crate) fn first_release(&self, arguments: usize) -> u32 {
        match (self.name, arguments) {
            ("boolean and" | "boolean or" | "and then" | "or else", _) => 106,
            ("and", 3..) | ("or", 4..) => 105,
            _ => FIRST_RELEASE,
        }
    }

    /// Such as `exclude(list, unwanted)`.
    pub fn signature(&self) -> String {
        format!("{}({})", self.name, self.parameters)
    }
}

impl PartialEq for Function {
    fn eq(&self, other: &Function) -> bool {
        self.number == other.number
    }
}

impl Eq for Function {}

impl Hash for Function {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.number.hash(state);
    }
}
