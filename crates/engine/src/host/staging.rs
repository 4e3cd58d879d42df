//! A world that holds one area alone, for trying it: `play --from`, `area test`, and the walks before publishing.

use std::time::{Duration, Instant};

use world::{AreaId, KeyedRecord, Owner, Room, RoomId, Rules, World};

use super::Engine;
use super::rehearsal::Rehearsal;
use crate::actions::versions::{freeze, thaw};
use crate::runtime::play::{FailedWalk, WalkJob};

/// All the walks of an area share this much time when a server plays them.
pub const TIME_FOR_WALKS: Duration = Duration::from_secs(5);
/// A walk gives the same result wherever it is played.
const SEED_OF_WALKS: u64 = 1;
const LONGEST_FAILURE: usize = 4000;

/// Whoever enters this world is in a trial of its area, from the start. Only the administrator is in the area itself.
pub struct StagedArea {
    pub world: World,
    pub rules: Rules,
}

impl StagedArea {
    pub fn of(source: &World, area: AreaId, rules: &Rules) -> Result<StagedArea, String> {
        let mut staged = StagedArea::of_records(&freeze(source, area).map_err(|stop| stop.message())?, rules);
        staged.world.copy_media(source, source.area(area).all_media().map(|(_, file)| &file.hash));
        staged.world.take_changes();
        Ok(staged)
    }

    fn of_records(records: &[KeyedRecord], rules: &Rules) -> StagedArea {
        let mut world = thaw(records);
        // Every world has these two rooms, although no trial leads to them.
        for (id, name) in [(RoomId::START, "Great Hall"), (RoomId::VOID, "Void")] {
            if !world.has::<Room>(id) {
                let area = world.ensure_default_area(&Owner::Public);
                world.put(id, Room { area, ..Room::new(name, Owner::Public) });
            }
        }
        world.take_changes();
        StagedArea { world, rules: Rules { playtime: None, is_staged: true, ..rules.clone() } }
    }

    /// Gives a fresh copy on a virtual clock.
    pub fn rehearsal(&self) -> Rehearsal {
        Rehearsal::new(Engine::new(self.world.clone(), self.rules.clone(), SEED_OF_WALKS, Rehearsal::START))
    }
}

/// Plays each of a frozen area's walks in a fresh copy of it.
pub(super) fn play_walks(WalkJob { records, rules }: &WalkJob) -> Vec<FailedWalk> {
    let (staged, deadline) = (StagedArea::of_records(records, rules), Instant::now() + TIME_FOR_WALKS);
    let failures = staged.world.area(AreaId::SYSTEM).walks.iter().filter_map(|walk| {
        let failure = staged.rehearsal().until(move || Instant::now() > deadline).walk(walk, "").err()?;
        Some(FailedWalk { id: walk.id.clone(), failure: text::cut(&failure, LONGEST_FAILURE).into() })
    });
    failures.collect()
}
