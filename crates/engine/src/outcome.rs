//! Why an action did not run to its end.

use language::{Language, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// Nothing happened, and this is why. Whatever was begun is rolled back.
    Refused(Value),
    /// A typed name fits several things. It is rolled back too, and the player may be offered the choice.
    Ambiguous { typed: String, choices: Vec<String> },
    /// It was tried and did not work, and the player has been told. What the try did is kept.
    Failed,
    /// A script moved the player, which abandons the rest of the action.
    Moved,
    /// The line was no answer to the question, and may be a command.
    NotAnAnswer,
}

pub type Outcome<T = ()> = Result<T, Stop>;

impl Stop {
    pub fn refused(reason: impl Into<Value>) -> Stop {
        Stop::Refused(reason.into())
    }

    pub fn is_refusal(&self) -> bool {
        matches!(self, Stop::Refused(_) | Stop::Ambiguous { .. })
    }

    /// Whether it is because a name meant nothing here.
    pub fn is_for_a_missing_name(&self) -> bool {
        let is_about_a_name =
            |id: &str| id.starts_with("missing-") || id.starts_with("part-of-") || id == "not-in-sight";
        matches!(self, Stop::Refused(Value::Message(reason)) if is_about_a_name(reason.id()))
    }

    pub fn reason(self) -> Value {
        match self {
            Stop::Refused(reason) => reason,
            Stop::Ambiguous { typed, choices } => message!("could-mean", typed, choices).into(),
            Stop::Failed | Stop::Moved | Stop::NotAnAnswer => "".into(),
        }
    }

    /// Gives the reason in English, for a builder, a script or a program.
    pub fn message(self) -> String {
        Language::ENGLISH.text(self.reason())
    }
}

/// Why the player cannot do that. In play it is a message of the catalogue, and in building a format string.
macro_rules! refusal {
    ($format:literal $($values:tt)*) => { crate::outcome::Stop::refused(format!($format $($values)*)) };
    ($message:expr $(,)?) => { crate::outcome::Stop::refused($message) };
}

macro_rules! refuse {
    ($($message:tt)*) => { return Err(refusal!($($message)*)) };
}

macro_rules! require {
    ($condition:expr, $($message:tt)*) => {{
        let holds: bool = $condition;
        if !holds {
            refuse!($($message)*)
        }
    }};
}
