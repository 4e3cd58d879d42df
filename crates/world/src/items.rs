//! Where items are, and moving them so that each always has exactly one place. What fits where is for the rules.

use crate::*;

impl World {
    pub fn item(&self, id: ItemId) -> &Item {
        self.read(id)
    }

    pub fn object_of(&self, item: ItemId) -> &Object {
        self.object(self.item(item).object)
    }

    /// Slot and item, in slot order.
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
    pub fn worn(&self, person: PersonId) -> Option<ItemId> {
        self.contents(Place::Hands(person)).find(|item| self.item(*item).worn)
    }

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

    /// The heap there that such an item would join.
    pub fn heap_for(&self, item: &Item) -> Option<ItemId> {
        let joins = |other: &Item| other.object == item.object && other.is_visible() && item.is_visible();
        let stacks = self.object(item.object).stack;
        stacks.then(|| self.contents(item.place).find(|other| joins(self.item(*other)))).flatten()
    }

    /// Into the first free slot of its place, or on to a heap there.
    pub fn add_item(&mut self, item: Item) -> ItemId {
        self.join_heap(&item).unwrap_or_else(|| self.add(Item { slot: self.free_item_slot(item.place), ..item }))
    }

    /// As [`World::add_item`], keeping its id, and its slot if that is free.
    pub fn put_item(&mut self, id: ItemId, item: Item) -> ItemId {
        self.remove::<Item>(id);
        if let Some(heap) = self.join_heap(&item) {
            self.forget_subject(Subject::Item(id));
            return heap;
        }
        let is_taken = self.item_slots(item.place).iter().any(|(slot, _)| *slot == item.slot);
        self.put(id, Item { slot: if is_taken { self.free_item_slot(item.place) } else { item.slot }, ..item });
        id
    }

    /// It arrives in view and not in use. Gives the heap that it joined, or else itself.
    pub fn move_item(&mut self, id: ItemId, place: Place) -> ItemId {
        let slot = self.free_item_slot(place);
        let item = Item { place, slot, hidden: Text::None, worn: false, wielded: false, ..self.item(id).clone() };
        if self.item(id).place != place && !self.object(item.object).stack {
            self.put(id, item);
            return id;
        }
        self.put_item(id, item)
    }

    /// Moves so many of a heap, or all of it.
    pub fn move_some(&mut self, id: ItemId, count: u32, place: Place) -> ItemId {
        let heap = self.item(id).clone();
        if count >= heap.count {
            return self.move_item(id, place);
        }
        self.put(id, Item { count: heap.count - count, ..heap.clone() });
        self.add_item(Item { count, conjured: heap.conjured, ..Item::new(heap.object, place) })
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
    fn join_heap(&mut self, item: &Item) -> Option<ItemId> {
        let heap =
            self.heap_for(item).filter(|heap| self.item(*heap).count.saturating_add(item.count) <= HEAP_LIMIT)?;
        self.edit(heap, |heap: &mut Item| heap.count += item.count);
        Some(heap)
    }

    fn free_item_slot(&self, place: Place) -> u32 {
        self.item_slots(place).iter().fold(0, |free, (slot, _)| free + u32::from(*slot == free))
    }
}
