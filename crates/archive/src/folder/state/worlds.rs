//! The two worlds that an export describes: the present with nobody playing, and the same with every area at its start.

use std::collections::{BTreeMap, HashMap};

use world::*;

use crate::{as_files_hold_it, copies_at_rest};

/// What playing characters hold, and do not keep, lies on the floor where they stand.
pub(in crate::folder) fn world_at_rest(present: &World) -> World {
    let world = &as_files_hold_it(present);
    let mut copy = world.clone();
    for room in world.ids::<Room>() {
        let first_free = world.item_slots(Place::Floor(room)).last().map_or(0, |(slot, _)| slot + 1);
        let dropped = copies_at_rest(world, room).skip(world.contents(Place::Floor(room)).len());
        for (slot, id) in (first_free..).zip(dropped) {
            copy.put(id, Item { slot, ..world.item(id).moved_to(Place::Floor(room)) });
        }
    }
    copy.take_changes();
    copy
}

pub(in crate::folder) fn world_at_start(world: &World) -> World {
    let starts: Vec<_> = world.all::<Start>().map(|(area, _)| (area, world.start_of(area))).collect();
    let mut copy = world.clone();
    starts.iter().for_each(|(area, start)| copy.store_start(*area, start, true));
    starts.iter().for_each(|(area, start)| copy.reset_area(*area, start));
    // One area's reset may have turned another's things out of a container.
    starts.iter().for_each(|(_, start)| copy.put_items(&start.items));
    put_in_lasting_order(&mut copy, world);
    copy.take_changes();
    copy
}

/// Orders each place whose contents a reset has changed in a way that does not depend on the gaps between slots, which
/// a folder does not keep. The start's copies come first, and then the others as the present lists them.
fn put_in_lasting_order(start: &mut World, present: &World) {
    let floors = present.all::<Room>().flat_map(|(room, _)| present.contents(Place::Floor(room)));
    let outermost: Vec<ItemId> =
        floors.chain(present.all::<Person>().flat_map(|(id, _)| present.carried(id))).collect();
    let listed: HashMap<ItemId, usize> = present.with_contents(outermost.into_iter()).into_iter().zip(0..).collect();
    let mut places: BTreeMap<Place, Vec<ItemId>> = BTreeMap::new();
    start.all::<Item>().for_each(|(id, item)| places.entry(item.place).or_default().push(id));
    for (place, mut items) in places {
        if items.len() == present.contents(place).len()
            && items.iter().all(|id| present.get::<Item>(*id).is_some_and(|item| item.place == place))
        {
            items = present.contents(place).collect();
        } else {
            items.sort_by_key(|id| match start.get::<StartItem>(*id) {
                Some(first) => (false, first.item.slot as usize),
                None => (true, listed.get(id).copied().unwrap_or(usize::MAX)),
            });
        }
        if !start.contents(place).eq(items.iter().copied()) {
            (0..).zip(items).for_each(|(slot, id)| start.edit(id, |item: &mut Item| item.slot = slot));
        }
    }
}
