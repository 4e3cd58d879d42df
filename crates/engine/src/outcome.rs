//! Why an action did not run to its end.

#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// Nothing happened, and this is why. Whatever was begun is rolled back.
    Refused(String),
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
    pub fn is_refusal(&self) -> bool {
        matches!(self, Stop::Refused(_) | Stop::Ambiguous { .. })
    }

    pub fn message(self) -> String {
        match self {
            Stop::Refused(reason) => reason,
            Stop::Ambiguous { typed, choices } => format!("\"{typed}\" could mean {}.", text::joined(&choices, "or")),
            Stop::Failed | Stop::Moved | Stop::NotAnAnswer => String::new(),
        }
    }
}

/// Why the player cannot do that.
macro_rules! refusal {
    ($($message:tt)*) => { crate::outcome::Stop::Refused(format!($($message)*)) };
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
