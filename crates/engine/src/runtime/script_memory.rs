//! The memory that pending timers and paused runs hold, which is bounded for each owner.

use rustc_hash::FxHashMap;
use world::{Owner, PersonId};

use super::budget::answerable_owner;
use super::scheduler::Lane;
use super::shared::Shared;
use super::{Runtime, Turn};

const BYTES_FOR_AN_OWNER: usize = 16 << 20;
const BYTES_FOR_A_PLAY: usize = 1 << 20;
/// What one player has set off may hold this fraction of what is still free. So there is always room for the next one.
const PLAYERS_FRACTION: usize = 16;
/// A pending timer takes about this much beside its name and values.
const BYTES_OF_A_TIMER: usize = 512;

/// The bytes held, for each owner in all (with None) and for each player who has set that owner's scripts off.
type Totals = FxHashMap<(Owner, Option<PersonId>), usize>;

pub(super) type ScriptMemory = Shared<Totals>;

/// Bytes that count against an owner until this is dropped.
pub struct Reservation {
    memory: ScriptMemory,
    owner: Owner,
    started_by: Option<PersonId>,
    bytes: usize,
}

impl Reservation {
    fn keys(&self) -> impl Iterator<Item = (Owner, Option<PersonId>)> {
        [None].into_iter().chain(self.started_by.map(Some)).map(|player| (self.owner.clone(), player))
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let mut totals = self.memory.lock();
        for key in self.keys() {
            let left = totals.remove(&key).unwrap_or(0).saturating_sub(self.bytes);
            totals.extend((left > 0).then_some((key, left)));
        }
    }
}

/// Why another timer or pause does not fit.
#[derive(Clone, Copy, PartialEq)]
pub enum NoRoom {
    ForOwner,
    ForPlayer,
}

pub fn bytes_of_timer(name: &str, values: &str) -> usize {
    BYTES_OF_A_TIMER + name.len() + values.len()
}

impl Runtime {
    pub fn most_script_memory(&self) -> usize {
        if self.play.is_some() { BYTES_FOR_A_PLAY } else { BYTES_FOR_AN_OWNER }
    }

    pub fn need_script_memory(&self, lane: Lane) -> Result<(), NoRoom> {
        let (totals, owner) = (self.script_memory.lock(), answerable_owner(&self.world, lane.area));
        let held_by = |player| totals.get(&(owner.clone(), player)).copied().unwrap_or(0);
        match self.most_script_memory().saturating_sub(held_by(None)) {
            0 => Err(NoRoom::ForOwner),
            _ if self.play.is_some() => Ok(()),
            free if lane.started_by.is_some() && held_by(lane.started_by) > free / PLAYERS_FRACTION => {
                Err(NoRoom::ForPlayer)
            }
            _ => Ok(()),
        }
    }

    pub fn reserve_script_memory(&self, lane: Lane, bytes: usize) -> Reservation {
        let (memory, owner) = (self.script_memory.clone(), answerable_owner(&self.world, lane.area));
        let reservation = Reservation { memory, owner, started_by: lane.started_by, bytes };
        reservation.keys().for_each(|key| *self.script_memory.lock().entry(key).or_default() += bytes);
        reservation
    }
}

impl<Actor> Turn<'_, Actor> {
    /// Counts a new timer until the step ends, when the scheduler takes it over.
    pub fn reserve_for_this_step(&mut self, lane: Lane, bytes: usize) {
        let reservation = self.reserve_script_memory(lane, bytes);
        self.runtime.step.reservations.push(reservation);
    }
}
