//! What is due when. It follows from the sessions and the world, and is brought up to date as each step commits.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use world::{Millis, PersonId, Subject, TimerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Wake {
    CrowdNews,
    /// A pulse, midnight, an MDL call, or the end of a wait for a lost connection.
    Player(PersonId),
    /// From Lua's `after`.
    Timer(TimerId),
    /// The nth `every` of a subject's script.
    Every(Subject, usize),
    /// A run that has called `wait`.
    Waiting(u64),
}

#[derive(Default)]
pub(super) struct Scheduler {
    queue: BTreeSet<(Millis, Wake)>,
    due: FxHashMap<Wake, Millis>,
}

impl Scheduler {
    pub fn set(&mut self, wake: Wake, due: Millis) {
        self.cancel(wake);
        self.due.insert(wake, due);
        self.queue.insert((due, wake));
    }

    pub fn cancel(&mut self, wake: Wake) {
        if let Some(due) = self.due.remove(&wake) {
            self.queue.remove(&(due, wake));
        }
    }

    pub fn has(&self, wake: Wake) -> bool {
        self.due.contains_key(&wake)
    }

    pub fn next(&self) -> Option<(Millis, Wake)> {
        self.queue.first().copied()
    }

    pub fn shift(&mut self, by: Millis) {
        self.queue = self.queue.iter().map(|(due, wake)| (due + by, *wake)).collect();
        self.due.values_mut().for_each(|due| *due += by);
    }
}
