//! Play decides where copies are. So a push moves and removes none, and adds only those that the world lacks.

use std::collections::BTreeMap;

use world::{Item, ItemId, ObjectId, Person, Place, Room, Thing, World};

use super::records::IdMap;
use crate::actions::placing::create;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::wording::counted;

fn count_of(world: &World, object: ObjectId) -> u64 {
    world.copies_of(object).map(|item| u64::from(world.item(item).count)).sum()
}

/// Returns what was added, in words.
pub fn add_missing(turn: &mut Turn, id_map: &IdMap) -> Outcome<Vec<String>> {
    let source = id_map.source;
    let floors = source.ids::<Room>().into_iter().flat_map(|room| source.contents(Place::Floor(room)));
    let outermost: Vec<ItemId> =
        floors.chain(source.ids::<Person>().into_iter().flat_map(|monster| source.carried(monster))).collect();
    let (mut alike, mut added) = (BTreeMap::new(), Vec::new());
    for (id, item) in source.with_contents(outermost.into_iter()).into_iter().map(|id| (id, source.item(id))) {
        let Some(Thing::Object(object)) = id_map.of(Thing::Object(item.object)) else { continue };
        let holder = item.place.holder().and_then(|monster| id_map.of(Thing::Monster(monster)));
        let place = match (item.place, holder) {
            (Place::Hands(_), Some(Thing::Monster(monster))) => Some(Place::Hands(monster)),
            (Place::Clothes(_), Some(Thing::Monster(monster))) => Some(Place::Clothes(monster)),
            (Place::Inside(container), _) => alike.get(&container).copied().map(Place::Inside),
            _ => None,
        };
        let (world, place) = (turn.world(), place.unwrap_or(Place::Floor(id_map.room(source.room_around(item.place)))));
        let taken: Vec<ItemId> = alike.values().copied().collect();
        let there = world.contents(place).find(|other| world.item(*other).object == object && !taken.contains(other));
        let missing = count_of(source, item.object).saturating_sub(count_of(world, object));
        let lacking_here = item.count.saturating_sub(there.map_or(0, |there| world.item(there).count));
        let count = lacking_here.min(u32::try_from(missing).unwrap_or(u32::MAX));
        if count > 0 {
            added.push(format!("copy: {}", counted(world.object(object), count)));
            alike.insert(id, create(turn, Item { object, place, count, ..item.clone() })?);
        } else if let Some(there) = there {
            alike.insert(id, there);
        }
    }
    Ok(added)
}
