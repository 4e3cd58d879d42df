//! The two operations that are about a typed line. They lie above the commands, and so not among the others.

use serde::{Deserialize, Serialize};

use crate::commands::resolve::command_line;
use crate::commands::table::completions;
use crate::operations::{Access, Operation};
use crate::outcome::Outcome;
use crate::runtime::Turn;

const LONGEST_COMPLETED: usize = 200;

/// Lists the whole lines that a line could be the start of.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct CompleteLine {
    pub line: String,
}

impl Operation for CompleteLine {
    type Output = Vec<String>;
    const ACCESS: Access = Access::Read;
    const RUNS_IN_A_PLAY: bool = true;

    fn run(self, turn: &mut Turn) -> Outcome<Vec<String>> {
        let is_in_game = turn.session().settings.door.is_some();
        Ok(if is_in_game { Vec::new() } else { completions(turn, turn.me(), text::cut(&self.line, LONGEST_COMPLETED)) })
    }
}

/// Runs a command for a client that wants to know whether it was refused. It never answers an open prompt.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct RunLine {
    pub line: String,
}

impl Operation for RunLine {
    type Output = ();
    const ACCESS: Access = Access::Act;

    fn run(self, turn: &mut Turn) -> Outcome {
        require!(!turn.is_being_asked(turn.me()), "Answer the question in the story first.");
        let outcome = command_line(turn, &text::printable(&self.line));
        outcome.or_else(|stop| if stop.is_refusal() { Err(stop) } else { Ok(()) })
    }
}
