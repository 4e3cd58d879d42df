//! Putting an area back to its start.

use std::collections::BTreeMap;

use crate::*;

impl World {
    /// Puts the area's things back, and removes what play has made and noted. Nobody else's thing is destroyed.
    pub fn reset_area(&mut self, area: AreaId, start: &Arrangement) {
        self.pending_runs(area).into_iter().for_each(|key| self.set(key, None));
        self.spawned_in(area).collect::<Vec<_>>().into_iter().for_each(|id| self.delete_person(id));
        self.remove_copies_beyond(area, start);
        let monsters = start.bodies.keys().flat_map(|id| [Place::Hands(*id), Place::Clothes(*id)]);
        for place in start.items.keys().map(|id| Place::Inside(*id)).chain(monsters) {
            self.take_out_strangers_things(area, place, start);
        }
        start.bodies.iter().for_each(|(id, body)| self.put_body(*id, body));
        self.put_items(&start.items);
        for id in self.exits_of(area).collect::<Vec<_>>() {
            self.put_exit_state(id, start.exits.get(&id).cloned().unwrap_or_default());
        }
        for id in self.programs_of(area).collect::<Vec<_>>() {
            self.put(id, State { text: start.states.get(&id).cloned().unwrap_or_default() });
        }
        let noted = self.data_of_area(area).map(|id| self.read::<Data>(id).about);
        let noted = noted.filter(|about| !self.is_kept_gift(area, *about, start));
        for about in noted.chain(start.data.keys().copied()).collect::<Vec<_>>() {
            self.put_data(area, about, start.data.get(&about).cloned());
        }
        self.remove::<Points>(area);
        self.remove::<PendingReset>(area);
    }

    /// After a reset, the only copies of the area's objects that are in no start are those that players keep.
    fn is_kept_gift(&self, area: AreaId, subject: Subject, start: &Arrangement) -> bool {
        matches!(subject, Subject::Item(id) if !start.items.contains_key(&id) && self.object_of(id).area == area)
    }

    /// Gives the keys of the timers and waits that the area's scripts have set.
    fn pending_runs(&self, area: AreaId) -> Vec<Key> {
        let rooms = self.rooms_in(area).map(Subject::Room).chain(self.exits_of(area).map(Subject::Exit));
        let copies = self.objects_of(area).flat_map(|object| self.copies_of(object));
        let monsters = self.monsters_of(area).chain(self.spawned_in(area));
        let things = copies.map(Subject::Item).chain(monsters.map(Subject::Person));
        let subjects: std::collections::BTreeSet<Subject> = rooms.chain(things).chain([Subject::Area(area)]).collect();
        let calls = self.programs_of(area).filter_map(|id| self.index.timers_by_program.get(&id)).flatten().copied();
        let timers = subjects.iter().flat_map(|subject| self.timers_of(*subject)).chain(calls).map(Key::of::<Timer>);
        let waits = self.all::<Wait>().filter(|(_, wait)| subjects.contains(&wait.subject));
        timers.chain(waits.map(|(id, _)| Key::of::<Wait>(id))).collect()
    }

    /// Gives how many of each copy a reset would leave with the player who has it. Those are the `keep` things that a
    /// script gave. A heap that was split off one of the start's is no gift, so it goes back.
    pub fn gifts_in(&self, present: &Arrangement, start: &Arrangement) -> BTreeMap<ItemId, u32> {
        let mut missing: BTreeMap<ObjectId, u32> = BTreeMap::new();
        for (id, item) in start.items.iter().filter(|(_, item)| self.object(item.object).stack) {
            let left = present.items.get(id).map_or(0, |item| item.count);
            let total = missing.entry(item.object).or_default();
            *total = total.saturating_add(item.count.saturating_sub(left));
        }
        let is_kept = |item: &Item| self.object(item.object).keep && self.player_carrying(item.place).is_some();
        let gift = |(id, item): (&ItemId, &Item)| {
            let mut count = item.count.saturating_sub(start.items.get(id).map_or(0, |first| first.count));
            if let Some(missing) = missing.get_mut(&item.object).filter(|_| !item.conjured) {
                let owed = count.min(*missing);
                (*missing, count) = (*missing - owed, count - owed);
            }
            (count > 0).then_some((*id, count))
        };
        present.items.iter().filter(|(_, item)| is_kept(item)).filter_map(gift).collect()
    }

    fn remove_copies_beyond(&mut self, area: AreaId, start: &Arrangement) {
        let present = self.present_arrangement(area);
        let gifts = self.gifts_in(&present, start);
        for id in present.items.into_keys() {
            match (gifts.get(&id), start.items.contains_key(&id)) {
                (Some(count), true) => _ = self.split_heap(id, *count),
                (Some(count), false) => self.edit(id, |item: &mut Item| item.count = *count),
                (None, true) => {}
                (None, false) => {
                    self.contents(Place::Inside(id)).collect::<Vec<_>>().into_iter().for_each(|it| self.lift_out(it));
                    self.destroy_item(id);
                }
            }
        }
    }

    /// What a visitor has put in one of the area's containers, or given to one of its monsters, is not shut away.
    fn take_out_strangers_things(&mut self, area: AreaId, place: Place, start: &Arrangement) {
        let is_carried = self.player_carrying(place).is_some();
        let stays = |id: &ItemId| {
            let owner = &self.object_of(*id).owner;
            let is_the_builders = owner.user().is_none_or(|user| self.area(area).includes(user));
            start.items.contains_key(id) || is_the_builders && !is_carried
        };
        self.contents(place).filter(|id| !stays(id)).collect::<Vec<_>>().into_iter().for_each(|id| self.lift_out(id));
    }

    /// Does as [`World::take_out`] does, but joins no heap, so that every item keeps its number.
    fn lift_out(&mut self, id: ItemId) {
        let place = self.item(id).place;
        let outside = self.player_carrying(place).map_or(Place::Floor(self.room_around(place)), Place::Hands);
        self.move_item_apart(id, outside);
    }

    /// Puts items in their places under their own numbers, whether or not they exist. Each keeps its slot if it can.
    pub fn put_items(&mut self, items: &BTreeMap<ItemId, Item>) {
        let is_in_place = |id: ItemId, item: &Item| {
            self.get::<Item>(id).is_some_and(|present| *present == Item { slot: present.slot, ..item.clone() })
        };
        let mut moving: Vec<_> = items.iter().filter(|(id, item)| !is_in_place(**id, item)).collect();
        moving.sort_by_key(|(_, item)| item.slot);
        moving.iter().for_each(|(id, _)| self.remove::<Item>(**id));
        moving.into_iter().for_each(|(id, item)| self.put_item_apart(*id, item.clone()));
    }

    /// Puts a monster in a room, in the given slot if that is free.
    pub fn put_body(&mut self, id: PersonId, body: &Body) {
        let is_free = |slot: &u32| self.slots(body.room).iter().all(|(taken, other)| taken != slot || *other == id);
        let present = self.body(id).slot.filter(|_| self.body(id).room == body.room);
        let slot = present.or(body.slot.filter(is_free)).unwrap_or_else(|| self.free_slot(body.room, true));
        self.put(id, Body { slot: Some(slot), ..body.clone() });
    }

    pub fn put_exit_state(&mut self, id: ExitId, state: ExitState) {
        self.set_shut(id, state.closed, state.locked);
        self.put(id, state);
    }
}
