//! The order in which connections get their turns.

use std::collections::{BTreeSet, VecDeque};

use engine::Millis;
use rustc_hash::FxHashSet;

use crate::session::client::ConnectionId;

/// A connection may have closed by the time that its turn comes.
#[derive(Default)]
pub(crate) struct TurnQueue {
    /// The connections that may have something to do now. Each is here at most once.
    ready: VecDeque<ConnectionId>,
    members_of_ready: FxHashSet<ConnectionId>,
    alarms: BTreeSet<(Millis, ConnectionId)>,
}

impl TurnQueue {
    pub fn schedule(&mut self, id: ConnectionId) {
        if self.members_of_ready.insert(id) {
            self.ready.push_back(id);
        }
    }

    pub fn schedule_at(&mut self, due: Millis, id: ConnectionId) {
        self.alarms.insert((due, id));
    }

    /// Schedules each connection whose alarm is due by `now`.
    pub fn schedule_due(&mut self, now: Millis) {
        while let Some((_, id)) = self.alarms.first().copied().filter(|(due, _)| *due <= now) {
            self.alarms.pop_first();
            self.schedule(id);
        }
    }

    pub fn next_alarm(&self) -> Option<Millis> {
        self.alarms.first().map(|(due, _)| *due)
    }

    pub fn ready_count(&self) -> usize {
        self.ready.len()
    }

    pub fn pop(&mut self) -> Option<ConnectionId> {
        let id = self.ready.pop_front()?;
        self.members_of_ready.remove(&id);
        Some(id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_connection_waits_once_however_often_it_is_scheduled() {
        let mut turns = TurnQueue::default();
        [1, 2, 1].into_iter().for_each(|id| turns.schedule(id));
        turns.schedule_at(10, 3);
        turns.schedule_at(11, 4);
        turns.schedule_due(10);
        assert_eq!(std::iter::from_fn(|| turns.pop()).collect::<Vec<_>>(), [1, 2, 3]);
        assert_eq!(turns.next_alarm(), Some(11));
    }
}
