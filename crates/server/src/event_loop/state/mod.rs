//! The parts of the loop's state. Each keeps its own fields, and none of them knows the loop.

mod connections;
mod phase;
mod players;
mod turn_queue;

pub(super) use connections::{Connection, Connections, DeferredWork, Role};
pub(super) use phase::Phase;
pub(super) use players::{Player, Players};
pub(super) use turn_queue::TurnQueue;
