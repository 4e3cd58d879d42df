//! Where items are, and moving them so that each always has exactly one place. What fits where is for the rules.

use crate::*;

/// What scripts keep about one item, in a form that can be compared with another's.
#[derive(Default, PartialEq)]
struct ScriptState<'a> {
    data: Vec<(AreaId, &'a str)>,
    timers: Vec<(Millis, &'a str, &'a str)>,
}

impl World {
    pub fn item(&self, id: ItemId) -> &Item {
        self.read(id)
    }

    pub fn object_of(&self, item: ItemId) -> &Object {
        self.object(self.item(item).object)
    }

    /// Slot and item, in slot order.
    #[inline]
    pub fn item_slots(&self, place: Place) -> &[(u32, ItemId)] {
        self.index.contents.get(&place).map_or(&[], Vec::as_slice)
    }

    /// In slot order.
    pub fn contents(&self, place: Place) -> impl DoubleEndedIterator<Item = ItemId> + ExactSizeIterator + use<'_> {
        self.item_slots(place).iter().map(|(_, item)| *item)
    }

    /// What is in someone's hands, then their clothes.
    pub fn carried(&self, person: PersonId) -> impl DoubleEndedIterator<Item = ItemId> + use<'_> {
        self.contents(Place::Hands(person)).chain(self.contents(Place::Clothes(person)))
    }

    /// These items, each followed by all that is inside it.
    pub fn with_contents(&self, items: impl DoubleEndedIterator<Item = ItemId>) -> Vec<ItemId> {
        let (mut all, mut pending): (_, Vec<ItemId>) = (Vec::new(), items.rev().collect());
        // Only a damaged world has a container inside itself, and that is in no other place.
        while let Some(item) = pending.pop().filter(|_| all.len() < self.count::<Item>()) {
            all.push(item);
            pending.extend(self.contents(Place::Inside(item)).rev());
        }
        all
    }

    /// The copy in the highest slot, hidden or not.
    pub fn copy_in(&self, place: Place, object: ObjectId) -> Option<ItemId> {
        self.contents(place).rev().find(|item| self.item(*item).object == object)
    }

    pub fn copy_carried(&self, person: PersonId, object: ObjectId) -> Option<ItemId> {
        self.copy_in(Place::Hands(person), object).or_else(|| self.copy_in(Place::Clothes(person), object))
    }

    /// Finds a copy that someone holds or wears, or else one in any of their bags.
    pub fn copy_about(&self, person: PersonId, object: ObjectId) -> Option<ItemId> {
        let in_bags =
            || self.with_contents(self.carried(person)).into_iter().find(|item| self.item(*item).object == object);
        self.copy_carried(person, object).or_else(in_bags)
    }

    /// An unset requirement counts as not held.
    pub fn holds(&self, person: PersonId, object: Option<ObjectId>) -> bool {
        object.is_some_and(|object| self.copy_carried(person, object).is_some())
    }

    pub fn copies_of(&self, object: ObjectId) -> impl Iterator<Item = ItemId> + use<'_> {
        self.index.copies.get(&object).into_iter().flatten().copied()
    }

    /// A heap counts as one.
    pub fn copies(&self, object: ObjectId) -> usize {
        self.index.copies.get(&object).map_or(0, |copies| copies.len())
    }

    /// Someone's armour or disguise.
    #[inline]
    pub fn worn(&self, person: PersonId) -> Option<ItemId> {
        self.contents(Place::Hands(person)).find(|item| self.item(*item).worn)
    }

    #[inline]
    pub fn wielded(&self, person: PersonId) -> Option<ItemId> {
        self.contents(Place::Hands(person)).find(|item| self.item(*item).wielded)
    }

    /// This place, then that of each container around it. It ends even in a damaged world.
    pub fn places_around(&self, place: Place) -> impl Iterator<Item = Place> + use<'_> {
        let outer = |place: &Place| match place {
            Place::Inside(container) => self.get::<Item>(*container).map(|container| container.place),
            _ => None,
        };
        std::iter::successors(Some(place), outer).take(4 * NESTING)
    }

    /// Whoever has it about them, in however many containers.
    pub fn carrier_of(&self, place: Place) -> Option<PersonId> {
        self.places_around(place).last()?.holder()
    }

    pub fn room_around(&self, place: Place) -> RoomId {
        match self.places_around(place).last() {
            Some(Place::Floor(room)) => room,
            Some(Place::Hands(person) | Place::Clothes(person)) => self.body(person).room,
            _ => RoomId::START,
        }
    }

    /// The heap in the item's place that it would join. Heaps join only if scripts keep the same data and timers for
    /// them, so that neither loses any. `id` is None for an item that does not exist yet, and so has none.
    pub fn heap_for(&self, item: &Item, id: Option<ItemId>) -> Option<ItemId> {
        if !self.object(item.object).stack || !item.is_visible() {
            return None;
        }
        let state = id.map(|id| self.script_state(id)).unwrap_or_default();
        self.contents(item.place).filter(|other| Some(*other) != id).find(|other| {
            self.item(*other).object == item.object
                && self.item(*other).is_visible()
                && self.item(*other).is_on == item.is_on
                && self.item(*other).title == item.title
                && self.script_state(*other) == state
        })
    }

    fn script_state(&self, id: ItemId) -> ScriptState<'_> {
        let data = self.data_about(Subject::Item(id)).map(|entry| self.read::<Data>(entry));
        let timers = self.timers_of(Subject::Item(id)).map(|timer| self.read::<Timer>(timer));
        let timers = timers.filter_map(|timer| match &timer.call {
            Call::Lua { name, values, .. } => Some((timer.due, name.as_str(), values.as_str())),
            Call::Mdl { .. } => None,
        });
        ScriptState { data: data.map(|data| (data.area, data.encoded.as_str())).collect(), timers: timers.collect() }
    }

    /// Adds an item on to a heap in its place, or else into the first free slot there.
    pub fn add_item(&mut self, item: Item) -> ItemId {
        self.add_to_heap(&item, None).unwrap_or_else(|| self.add_item_apart(item))
    }

    /// Adds an item into the first free slot of its place, even where it could join a heap.
    pub fn add_item_apart(&mut self, item: Item) -> ItemId {
        self.add(Item { slot: self.free_item_slot(item.place), ..item })
    }

    /// As [`World::add_item`], keeping its id, and its slot if that is free.
    pub fn put_item(&mut self, id: ItemId, item: Item) -> ItemId {
        self.put_item_apart(id, item);
        self.join_heap(id)
    }

    /// Does as [`World::put_item`] does, even where the item could join a heap.
    pub fn put_item_apart(&mut self, id: ItemId, item: Item) {
        self.remove::<Item>(id);
        let is_taken = self.item_slots(item.place).binary_search_by_key(&item.slot, |(slot, _)| *slot).is_ok();
        self.put(id, Item { slot: if is_taken { self.free_item_slot(item.place) } else { item.slot }, ..item });
    }

    /// Moves an item, and gives the heap that it joined there, or else the item itself.
    pub fn move_item(&mut self, id: ItemId, place: Place) -> ItemId {
        self.move_item_apart(id, place);
        self.join_heap(id)
    }

    /// Moves an item without joining it to a heap. It arrives in view and not in use.
    pub fn move_item_apart(&mut self, id: ItemId, place: Place) {
        let slot = self.free_item_slot(place);
        self.edit(id, |item: &mut Item| {
            (item.place, item.slot, item.hidden, item.worn, item.wielded) = (place, slot, Text::None, false, false);
            item.giver = item.giver.filter(|_| !matches!(place, Place::Floor(_)));
        });
    }

    /// Makes so many of a heap into an item of their own beside it, with a copy of its data and timers. Gives that
    /// item, or the heap itself if it has no more than so many.
    pub fn split_heap(&mut self, id: ItemId, count: u32) -> ItemId {
        let heap = self.item(id).clone();
        if count >= heap.count {
            return id;
        }
        self.put(id, Item { count: heap.count - count, ..heap.clone() });
        let part = self.add_item_apart(Item { count, worn: false, wielded: false, visitor: None, ..heap });
        for entry in self.data_about(Subject::Item(id)).collect::<Vec<_>>() {
            self.add(Data { about: Subject::Item(part), ..self.read::<Data>(entry).clone() });
        }
        for timer in self.timers_of(Subject::Item(id)).collect::<Vec<_>>() {
            let mut timer = self.read::<Timer>(timer).clone();
            if let Call::Lua { subject, .. } = &mut timer.call {
                *subject = Subject::Item(part);
            }
            self.add(timer);
        }
        part
    }

    /// Merges an item into a like heap in its place. Gives that heap, or else the item itself.
    pub fn join_heap(&mut self, id: ItemId) -> ItemId {
        let Some(heap) = self.get::<Item>(id).cloned().and_then(|item| self.add_to_heap(&item, Some(id))) else {
            return id;
        };
        self.remove::<Item>(id);
        self.forget_subject(Subject::Item(id));
        heap
    }

    /// Takes an item out of its container. A player who carries it keeps it, even past their six hands, so that nobody
    /// can be robbed through a bag. Otherwise it falls to the floor.
    pub fn take_out(&mut self, id: ItemId) {
        let place = self.item(id).place;
        let player = self.carrier_of(place).filter(|carrier| !self.person(*carrier).is_monster());
        self.move_item(id, player.map_or(Place::Floor(self.room_around(place)), Place::Hands));
    }

    /// Does [`World::take_out`] for all that a container holds.
    pub fn unpack(&mut self, container: ItemId) {
        self.contents(Place::Inside(container)).collect::<Vec<_>>().into_iter().for_each(|item| self.take_out(item));
    }

    /// Does [`World::take_out`] for whatever in a container, at any depth, belongs to another area than it does.
    pub fn unpack_other_areas_things(&mut self, container: ItemId) {
        for item in self.contents(Place::Inside(container)).collect::<Vec<_>>() {
            if self.object_of(item).area == self.object_of(container).area {
                self.unpack_other_areas_things(item);
            } else {
                self.take_out(item);
            }
        }
    }

    /// What it held falls to the floor.
    pub fn destroy_item(&mut self, id: ItemId) {
        self.empty_out(Place::Inside(id), self.room_around(self.item(id).place));
        self.remove::<Item>(id);
        self.forget_subject(Subject::Item(id));
    }

    pub fn destroy_some(&mut self, id: ItemId, count: u32) {
        match self.item(id).count.saturating_sub(count) {
            0 => self.destroy_item(id),
            left => self.edit(id, |item: &mut Item| item.count = left),
        }
    }

    pub fn empty_out(&mut self, place: Place, room: RoomId) {
        for item in self.contents(place).collect::<Vec<_>>() {
            self.move_item(item, Place::Floor(room));
        }
    }

    /// A heap that is too large to join lies beside the other, so that nothing is lost.
    fn add_to_heap(&mut self, item: &Item, id: Option<ItemId>) -> Option<ItemId> {
        let heap =
            self.heap_for(item, id).filter(|heap| self.item(*heap).count.saturating_add(item.count) <= HEAP_LIMIT)?;
        // What a builder made by hand must not vanish with what a script made.
        self.edit(heap, |heap: &mut Item| {
            (heap.count, heap.conjured) = (heap.count + item.count, heap.conjured && item.conjured)
        });
        Some(heap)
    }

    fn free_item_slot(&self, place: Place) -> u32 {
        self.item_slots(place).iter().fold(0, |free, (slot, _)| free + u32::from(*slot == free))
    }
}
