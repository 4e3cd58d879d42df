//! All that play alters in one area, as a value: how the area stands now, or how it starts.

use std::collections::BTreeMap;

use crate::*;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arrangement {
    pub items: BTreeMap<ItemId, Item>,
    pub bodies: BTreeMap<PersonId, Body>,
    /// This map and the next leave out what is at its default.
    pub exits: BTreeMap<ExitId, ExitState>,
    pub states: BTreeMap<ProgramId, String>,
    /// What the area's scripts keep about the area and its own things. What they keep about players is not here.
    pub data: BTreeMap<Subject, String>,
}

impl World {
    pub fn monsters_of(&self, area: AreaId) -> impl Iterator<Item = PersonId> + use<'_> {
        self.things_in(area).filter_map(|thing| if let Thing::Monster(id) = thing { Some(id) } else { None })
    }

    pub fn objects_of(&self, area: AreaId) -> impl Iterator<Item = ObjectId> + use<'_> {
        self.things_in(area).filter_map(|thing| if let Thing::Object(id) = thing { Some(id) } else { None })
    }

    pub fn exits_of(&self, area: AreaId) -> impl Iterator<Item = ExitId> + use<'_> {
        self.rooms_in(area).flat_map(|room| self.exits(room)).map(|(id, _)| id)
    }

    pub fn programs_of(&self, area: AreaId) -> impl Iterator<Item = ProgramId> + use<'_> {
        self.things_in(area).filter_map(|thing| self.program_of(thing))
    }

    /// Gives the player who has a place about them, in however many containers.
    pub fn player_carrying(&self, place: Place) -> Option<PersonId> {
        self.carrier_of(place).filter(|carrier| !self.person(*carrier).is_monster())
    }

    /// Gives how an area stands now, with its copies wherever they have got to.
    pub fn present_arrangement(&self, area: AreaId) -> Arrangement {
        let copies = self.objects_of(area).flat_map(|object| self.copies_of(object));
        let copies = copies.filter(|id| !self.has::<StartItem>(*id)).chain(self.start_items_of(area));
        let mut present = Arrangement {
            items: copies.filter_map(|id| Some((id, self.get::<Item>(id)?.clone()))).collect(),
            bodies: self.monsters_of(area).map(|id| (id, self.body(id).clone())).collect(),
            exits: self.exits_of(area).filter_map(|id| Some((id, self.get::<ExitState>(id)?.clone()))).collect(),
            states: self.programs_of(area).filter_map(|id| Some((id, self.get::<State>(id)?.text.clone()))).collect(),
            data: BTreeMap::new(),
        };
        self.add_data(area, &mut present, self.data_of_area(area).map(|id| self.read::<Data>(id)));
        present
    }

    /// Gives what the records of the start say. What would start in a place that is gone starts at home instead.
    pub fn recorded_start(&self, area: AreaId) -> Arrangement {
        let item = |id| Item { title: String::new(), ..self.read::<StartItem>(id).item.clone() };
        let items = self.start_items_of(area).map(|id| (id, item(id)));
        let body = |id: PersonId| {
            let body = self.get::<StartBody>(id).map_or(self.body(id), |start| &start.body).for_a_start();
            let room = Some(body.room).filter(|room| self.has::<Room>(*room)).or(self.entrance_of(area));
            (id, Body { room: room.unwrap_or(self.body(id).room), ..body })
        };
        let state = |id| Some((id, self.get::<StartState>(id)?.text.clone()));
        let mut start = Arrangement {
            items: items.filter(|(_, item)| self.has::<Object>(item.object)).collect(),
            bodies: self.monsters_of(area).map(body).collect(),
            exits: self
                .exits_of(area)
                .filter_map(|id| Some((id, self.get::<StartExit>(id)?.state.for_a_start())))
                .collect(),
            states: self.programs_of(area).filter_map(state).collect(),
            data: BTreeMap::new(),
        };
        self.mend_places(area, &mut start);
        self.add_data(area, &mut start, self.start_data_of(area).map(|id| &self.read::<StartData>(id).data));
        start
    }

    /// Gives the start that an export, a copy or a game of the area would hold.
    pub fn start_of(&self, area: AreaId) -> Arrangement {
        let Some(Start { is_fixed }) = self.get::<Start>(area) else { return self.start_from_present(area, false) };
        let recorded = self.recorded_start(area);
        if *is_fixed {
            return recorded;
        }
        // What the builders have arranged within the area counts. What scripts used up or noted while they tried things does not.
        let mut start = self.start_from_present(area, false);
        for (id, item) in recorded.items {
            let is_left_outside = |now: &Item| matches!(now.place, Place::Floor(room) if self.room(room).area != area);
            match start.items.get_mut(&id) {
                Some(now) if is_left_outside(now) => {
                    (now.place, now.slot, now.hidden) = (item.place, item.slot, item.hidden)
                }
                None if !self.object(item.object).stack => _ = start.items.insert(id, item),
                _ => {}
            }
        }
        start.data.clear();
        let data: Vec<Data> = recorded.data.into_iter().map(|(about, encoded)| Data { area, about, encoded }).collect();
        self.add_data(area, &mut start, data.iter());
        self.mend_places(area, &mut start);
        Arrangement { states: recorded.states, ..start }
    }

    /// Takes the area as it stands for a start. A start has no players, so what one carries stays where it started
    /// before, or else starts at home. Copies that scripts have made are left out unless `with_conjured` is set.
    pub fn start_from_present(&self, area: AreaId, with_conjured: bool) -> Arrangement {
        let mut start = self.present_arrangement(area);
        start.items.retain(|id, item| {
            let is_carried = self.is_carried_by_no_part_of_a_start(item.place);
            let is_gift = is_carried && self.object(item.object).keep && self.has::<Start>(area);
            self.has::<StartItem>(*id) || !(is_gift || item.conjured && (is_carried || !with_conjured))
        });
        let carried: Vec<ItemId> =
            start.items.keys().copied().filter(|id| self.is_carried_loose(*id, &start)).collect();
        for id in carried {
            let item = self.item(id);
            let moved = match self.get::<StartItem>(id) {
                Some(StartItem { item: earlier, .. }) => {
                    Item { count: item.count, closed: item.closed, locked: item.locked, ..earlier.clone() }
                }
                None => item.moved_to(self.home_place(area, item)),
            };
            start.items.insert(id, moved);
        }
        for item in start.items.values_mut() {
            (item.conjured, item.visitor, item.giver, item.title) = (false, None, None, String::new());
        }
        start.bodies.values_mut().for_each(|body| *body = body.for_a_start());
        start.exits.values_mut().for_each(|state| *state = state.for_a_start());
        start.exits.retain(|_, state| state != ExitState::blank());
        self.mend_places(area, &mut start);
        let items = &start.items;
        start.data.retain(|about, _| !matches!(about, Subject::Item(id) if !items.contains_key(id)));
        start
    }

    /// Whether a player or a spawned monster has a place about them.
    fn is_carried_by_no_part_of_a_start(&self, place: Place) -> bool {
        self.carrier_of(place).is_some_and(|carrier| !self.read::<Person>(carrier).is_built_monster())
    }

    /// Whether a player or a spawned monster carries the item, other than in a container of the same arrangement.
    fn is_carried_loose(&self, id: ItemId, arrangement: &Arrangement) -> bool {
        let place = self.item(id).place;
        let is_packed = matches!(place, Place::Inside(container) if arrangement.items.contains_key(&container));
        !is_packed && self.is_carried_by_no_part_of_a_start(place)
    }

    fn home_place(&self, area: AreaId, item: &Item) -> Place {
        let rooms = [self.object(item.object).home, self.entrance_of(area), Some(self.room_around(item.place))];
        Place::Floor(rooms.into_iter().flatten().find(|room| self.has::<Room>(*room)).unwrap_or(RoomId::START))
    }

    /// Sends home each item whose place is gone, is with a player, or is inside the item itself.
    fn mend_places(&self, area: AreaId, start: &mut Arrangement) {
        for id in start.items.keys().copied().collect::<Vec<_>>() {
            let item = &start.items[&id];
            let record_of = |id: ItemId| start.items.get(&id).or(self.get::<Item>(id));
            let outer = |place: &Place| if let Place::Inside(id) = place { Some(record_of(*id)?.place) } else { None };
            let is_sound = match item.place {
                Place::Floor(room) => self.has::<Room>(room),
                Place::Hands(holder) | Place::Clothes(holder) => {
                    self.get::<Person>(holder).is_some_and(Person::is_built_monster)
                }
                Place::Inside(container) => {
                    let is_there = start.items.contains_key(&container)
                        || self.has::<Item>(container) && self.player_carrying(item.place).is_none();
                    is_there && std::iter::successors(Some(item.place), outer).nth(NESTING + 1).is_none()
                }
            };
            if !is_sound {
                start.items.insert(id, item.moved_to(self.home_place(area, item)));
            }
        }
    }

    fn add_data<'a>(&self, area: AreaId, arrangement: &mut Arrangement, data: impl Iterator<Item = &'a Data>) {
        for Data { about, encoded, .. } in data {
            let is_own = match about {
                Subject::Item(id) => arrangement.items.contains_key(id),
                Subject::Person(id) if self.is_spawned(*id) => false,
                _ => self.subject_exists(*about) && self.design_of(*about).is_some_and(|it| self.area_of(it) == area),
            };
            if is_own {
                arrangement.data.insert(*about, encoded.clone());
            }
        }
    }

    /// Makes an arrangement the area's start. Only the records that differ are written.
    pub fn store_start(&mut self, area: AreaId, start: &Arrangement, is_fixed: bool) {
        let gone: Vec<ItemId> = self.start_items_of(area).filter(|id| !start.items.contains_key(id)).collect();
        gone.into_iter().for_each(|id| self.remove::<StartItem>(id));
        start.items.iter().for_each(|(id, item)| self.put(*id, StartItem { area, item: item.clone() }));
        start.bodies.iter().for_each(|(id, body)| self.put(*id, StartBody { body: body.clone() }));
        for id in self.exits_of(area).collect::<Vec<_>>() {
            self.put(id, StartExit { state: start.exits.get(&id).cloned().unwrap_or_default() });
        }
        for id in self.programs_of(area).collect::<Vec<_>>() {
            self.put(id, StartState { text: start.states.get(&id).cloned().unwrap_or_default() });
        }
        let earlier = self.start_data_of(area).map(|id| self.read::<StartData>(id).data.about);
        for about in earlier.chain(start.data.keys().copied()).collect::<Vec<_>>() {
            self.put_start_data(area, about, start.data.get(&about).cloned());
        }
        self.put(area, Start { is_fixed });
    }
}
