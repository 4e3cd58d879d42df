//! Output that waits for the host to take it.

use std::collections::BTreeMap;

use world::{PersonId, RoomId};

use super::play::PlayRequest;
use crate::output::Output;

/// Past this many occupants a room lists and announces people in summary.
pub const CROWD: usize = 30;

#[derive(Clone, Copy)]
pub enum Passage {
    Arriving,
    Leaving,
}

/// Comings and goings that a crowd has not been told of yet.
#[derive(Default)]
pub(super) struct Traffic {
    pub arrived: usize,
    pub left: usize,
}

#[derive(Default)]
pub(super) struct Outbox {
    pub messages: Vec<(PersonId, Output)>,
    /// Through crowds, in the step that is running.
    pub passages: Vec<(RoomId, Passage)>,
    pub play_requests: Vec<(PersonId, PlayRequest)>,
    pub traffic: BTreeMap<RoomId, Traffic>,
}

impl Outbox {
    /// Adds the step's passages to the traffic.
    pub fn commit(&mut self) {
        for (room, passage) in self.passages.drain(..) {
            let traffic = self.traffic.entry(room).or_default();
            match passage {
                Passage::Arriving => traffic.arrived += 1,
                Passage::Leaving => traffic.left += 1,
            }
        }
    }
}
