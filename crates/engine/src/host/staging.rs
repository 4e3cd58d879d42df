//! An engine that holds one area alone, for trying it: `play --from`, `area test`, and the walks before publishing.

use std::time::{Duration, Instant};

use world::{AreaId, KeyedRecord, Millis, Rules, World};

use super::Engine;
use super::rehearsal::Rehearsal;
use crate::actions::versions::{freeze, thaw};
use crate::runtime::play::{FailedWalk, WalkJob};

/// All the walks of an area share this much time when a server plays them.
pub const TIME_FOR_WALKS: Duration = Duration::from_secs(5);
/// A walk gives the same result wherever it is played.
pub const SEED_OF_WALKS: u64 = 1;
const LONGEST_FAILURE: usize = 4000;

impl Engine {
    /// Whoever enters is in a trial of the area, from its start. Only the administrator is in the area itself, and can build.
    pub fn staging(source: &World, area: AreaId, rules: Rules, seed: u64, now: Millis) -> Result<Engine, String> {
        freeze(source, area)
            .map(|records| Engine::staging_records(&records, rules, seed, now))
            .map_err(|stop| stop.message())
    }

    fn staging_records(records: &[KeyedRecord], rules: Rules, seed: u64, now: Millis) -> Engine {
        let mut engine = Engine::new(thaw(records), Rules { playtime: None, ..rules }, seed, now);
        engine.plays.staged_area = Some(AreaId::SYSTEM);
        engine
    }
}

/// Plays each of a frozen area's walks in a fresh copy of it.
pub(super) fn play_walks(WalkJob { records, rules }: &WalkJob) -> Vec<FailedWalk> {
    let deadline = Instant::now() + TIME_FOR_WALKS;
    let fresh = || Engine::staging_records(records, rules.clone(), SEED_OF_WALKS, Rehearsal::START);
    let walks = fresh().world().area(AreaId::SYSTEM).walks.clone();
    let failures = walks.into_iter().filter_map(|walk| {
        let failure = Rehearsal::new(fresh()).until(move || Instant::now() > deadline).walk(&walk, "").err()?;
        Some(FailedWalk { id: walk.id, failure: text::cut(&failure, LONGEST_FAILURE).into() })
    });
    failures.collect()
}
