//! What a run is given, what it asks of the world, and what it reports.

use std::fmt;

use crate::{Limits, TraceEntry, WorldFunction};

/// The world, as a running program sees it.
pub trait Host {
    /// Asked before the argument of `pget`, `pdrop`, `pduplicate`, `pdestroy`, `set spell level` or `userid` is
    /// evaluated. A refusal gives "".
    fn permits(&mut self, function: WorldFunction) -> bool;
    /// Asked before the second argument of `mattack` or `mheal` is evaluated. A refusal gives "".
    fn reaches_monster(&mut self, function: WorldFunction, name: &str) -> bool;
    /// `arguments` are raw, and exactly as many as the function takes. The result is cleaned afterwards.
    fn call(&mut self, function: WorldFunction, arguments: &[&str]) -> String;
    /// The text is punctuated but not wrapped: see [`crate::wrap_printed`].
    fn print(&mut self, audience: Audience, text: &str);
    /// A number from 0 to `below - 1`; `below` is at least 1.
    fn random(&mut self, below: usize) -> usize;
    /// Makes that monster self, if allowed. Each success gets one `end_control`, even if the run is stopped.
    fn begin_control(&mut self, monster: &str) -> bool;
    fn end_control(&mut self);
    /// Empty when there is no self.
    fn self_name(&self) -> String;
    /// Whether `player` is a person within reach. The delay is never negative.
    fn submit(&mut self, label: &str, delay: i32, player: &str) -> bool;
    /// Asked after each `call`: what it cost beyond its one step.
    fn take_extra_steps(&mut self) -> u32;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Actor,
    Room,
    /// The room without the actor.
    Others,
}

#[derive(Clone, Copy, Debug)]
pub struct Run<'a> {
    pub label: &'a str,
    /// `player name`, `monster name` and the label's own.
    pub variables: &'a [(&'a str, &'a str)],
    pub limits: Limits,
    pub trace: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// Empty if the run was stopped.
    pub value: String,
    pub label_found: bool,
    pub steps: u32,
    /// A missing entry label, missing `GOSUB` targets and unknown functions.
    pub errors: u32,
    pub stopped: Option<Stop>,
    pub trace: Vec<TraceEntry>,
}

/// The limit that ended a run early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Stop {
    Steps,
    Depth,
    PrintedLines,
}

/// Completes "The program …".
impl fmt::Display for Stop {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Stop::Steps => "ran out of time (too many steps)",
            Stop::Depth => "went too deep (too many GOSUBs inside one another)",
            Stop::PrintedLines => "printed too many lines",
        })
    }
}
