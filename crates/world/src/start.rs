//! The records of an area's start, which is how the area stands before anyone plays.
//!
//! Each has the number of the record whose first state it holds, so one building command writes one small record.
//! [`Arrangement`] reads and writes all of an area's together.

use crate::*;

stored_struct! {
    /// An area that has this record has a recorded start. Without it, the start is however the area stands.
    pub struct Start {
        /// Until the start is fixed, whatever builders move, open or lock by hand counts as a part of it.
        pub is_fixed: bool,
    }
}

stored_struct! {
    /// One copy in a start. It outlasts the item, so that a reset brings back what play has used up.
    pub struct StartItem {
        /// This is the object's own area, unless the copy was made in another.
        pub area: AreaId = AreaId::SYSTEM,
        pub item: Item,
    }
}

stored_struct! {
    pub struct StartBody {
        pub body: Body,
    }
}

stored_struct! {
    pub struct StartExit {
        pub state: ExitState,
    }
}

stored_struct! {
    /// What an MDL program's `get state` gives at the start.
    pub struct StartState {
        pub text: String,
    }
}

stored_struct! {
    pub struct StartData {
        pub data: Data,
    }
}

stored_struct! {
    /// A visitor has left an area that resets by itself.
    pub struct PendingReset {
        pub due: Millis,
    }
}

impl Kind {
    pub const OF_THE_START: [Kind; 6] =
        [Kind::Start, Kind::StartItem, Kind::StartBody, Kind::StartExit, Kind::StartState, Kind::StartData];
}

impl World {
    pub fn is_start_fixed(&self, area: AreaId) -> bool {
        self.read::<Start>(area).is_fixed
    }

    pub fn start_items_of(&self, area: AreaId) -> impl Iterator<Item = ItemId> + use<'_> {
        self.index.start_items_by_area.get(&area).into_iter().flatten().copied()
    }

    /// The copies of an object in the start of any area.
    pub fn start_copies_of(&self, object: ObjectId) -> impl Iterator<Item = ItemId> + use<'_> {
        self.index.start_items_by_object.get(&object).into_iter().flatten().copied()
    }

    pub fn start_data_of(&self, area: AreaId) -> impl Iterator<Item = EntryId> + use<'_> {
        self.index.start_data_by_area.get(&area).into_iter().flatten().copied()
    }

    pub fn start_data_about(&self, subject: Subject) -> impl Iterator<Item = EntryId> + use<'_> {
        self.index.start_data_by_subject.get(&subject).into_iter().flatten().copied()
    }

    /// Sets what an area's scripts keep about a subject at the start. None takes it away.
    pub fn put_start_data(&mut self, area: AreaId, about: Subject, encoded: Option<String>) {
        let known = self.start_data_about(about).find(|id| self.read::<StartData>(*id).data.area == area);
        match (known, encoded.map(|encoded| StartData { data: Data { area, about, encoded } })) {
            (Some(id), Some(record)) => self.put(id, record),
            (Some(id), None) => self.remove::<StartData>(id),
            (None, Some(record)) => _ = self.add(record),
            (None, None) => {}
        }
    }

    /// Sets what an area's scripts keep about a subject now. None takes it away.
    pub fn put_data(&mut self, area: AreaId, about: Subject, encoded: Option<String>) {
        match (self.data(area, about), encoded.map(|encoded| Data { area, about, encoded })) {
            (Some(id), Some(record)) => self.put(id, record),
            (Some(id), None) => self.remove::<Data>(id),
            (None, Some(record)) => _ = self.add(record),
            (None, None) => {}
        }
    }

    /// Sets how a door starts, at both its ends.
    pub fn set_start_shut(&mut self, id: ExitId, closed: bool, locked: bool) {
        for end in [id].into_iter().chain(self.other_end(id)) {
            self.edit(end, |start: &mut StartExit| (start.state.closed, start.state.locked) = (closed, locked));
        }
    }

    /// Gives an item's number that has never been used, for a copy that as yet exists only in a start.
    pub fn unused_item_id(&mut self) -> ItemId {
        if let Some(number) = self.highest_id(Kind::Item).checked_add(1) {
            self.reserve_ids(Kind::Item, number);
            return ItemId(number);
        }
        let id = self.add(Item::default());
        self.remove::<Item>(id);
        id
    }

    /// Takes a subject out of every start. What started inside a container starts where the container did.
    pub fn remove_from_start(&mut self, subject: Subject) {
        self.start_data_about(subject).collect::<Vec<_>>().into_iter().for_each(|id| self.remove::<StartData>(id));
        match subject {
            Subject::Item(id) => {
                let Some(object) = self.get::<StartItem>(id).map(|start| start.item.object) else { return };
                if self.get::<Object>(object).is_none_or(|object| object.container != Container::None) {
                    self.unpack_in_start(id);
                }
                self.remove::<StartItem>(id);
            }
            Subject::Person(id) => {
                let Some(room) = self.get::<StartBody>(id).map(|start| start.body.room) else { return };
                self.remove::<StartBody>(id);
                let area = self.room(room).area;
                self.move_start_items(area, &[Place::Hands(id), Place::Clothes(id)], Place::Floor(room));
            }
            Subject::Exit(id) => self.remove::<StartExit>(id),
            Subject::Area(id) => {
                self.start_items_of(id).collect::<Vec<_>>().into_iter().for_each(|id| self.remove::<StartItem>(id));
                self.start_data_of(id).collect::<Vec<_>>().into_iter().for_each(|id| self.remove::<StartData>(id));
                self.remove::<Start>(id);
                self.remove::<PendingReset>(id);
            }
            Subject::Room(_) => {}
        }
    }

    /// Makes what starts inside a container start beside it, or on the floor if a monster holds it.
    pub fn unpack_in_start(&mut self, container: ItemId) {
        let StartItem { area, item } = self.read::<StartItem>(container).clone();
        let room_of = |holder| self.get::<StartBody>(holder).map_or(self.body(holder).room, |start| start.body.room);
        let place = item.place.holder().map_or(item.place, |holder| Place::Floor(room_of(holder)));
        self.move_start_items(area, &[Place::Inside(container)], place);
    }

    pub fn remove_copies_from_start(&mut self, object: ObjectId) {
        let copies: Vec<ItemId> = self.start_copies_of(object).collect();
        copies.into_iter().for_each(|copy| self.remove_from_start(Subject::Item(copy)));
    }

    fn move_start_items(&mut self, area: AreaId, from: &[Place], to: Place) {
        let moving = self.start_items_of(area).filter(|id| from.contains(&self.read::<StartItem>(*id).item.place));
        for id in moving.collect::<Vec<_>>() {
            self.edit(id, |start: &mut StartItem| start.item = start.item.moved_to(to));
        }
    }
}
