//! Which records name which things, and deleting a thing without leaving any of them dangling.

use crate::*;

impl Record {
    /// The things that this record's design names, once for each mention. Where someone or something is, is no design.
    pub fn references(&self) -> Vec<Thing> {
        match self {
            Record::Room(room) => room.mentioned(),
            Record::Exit(exit) => exit.mentioned(),
            Record::Object(object) => object.mentioned(),
            Record::Area(area) => area.mentioned(),
            Record::Person(person) => person.spells.keys().copied().map(Thing::Spell).collect(),
            _ => Vec::new(),
        }
    }

    /// The record with no mention of a thing.
    pub fn without(&self, gone: Thing) -> Record {
        fn altered<T: Stored>(record: &T, change: impl FnOnce(&mut T)) -> Record {
            let mut record = record.clone();
            change(&mut record);
            record.into_record()
        }
        let others = |thing: Thing| (thing != gone).then_some(thing);
        match self {
            Record::Room(room) => room.with_mentions(others).into_record(),
            Record::Exit(exit) if exit.to.map(Thing::Room) == Some(gone) => altered(&**exit, Exit::disconnect),
            Record::Exit(exit) => exit.with_mentions(others).into_record(),
            Record::Object(object) => object.with_mentions(others).into_record(),
            Record::Area(area) => area.with_mentions(others).into_record(),
            Record::Person(person) => {
                altered(&**person, |person| person.spells.retain(|spell, _| Thing::Spell(*spell) != gone))
            }
            other => other.clone(),
        }
    }
}

impl World {
    /// The records that name a thing, once for each mention.
    pub fn referrers(&self, thing: Thing) -> Vec<Key> {
        self.index.referrers.get(&thing).cloned().unwrap_or_default()
    }

    /// Takes a thing out of one record.
    pub fn forget(&mut self, key: Key, gone: Thing) {
        self.set(key, self.record(key).map(|record| record.without(gone)));
    }

    /// Deletes a thing with its program, and gives the number of references to it that were cleared. An object's copies
    /// go with it. Whoever and whatever is in a room goes to the start room.
    pub fn delete(&mut self, thing: Thing) -> usize {
        // A spawned monster only borrows its program.
        if !matches!(thing, Thing::Monster(id) if self.is_spawned(id)) {
            self.delete_program_of(thing);
        }
        match thing {
            Thing::Room(id) => {
                self.exits(id).map(|(exit, _)| exit).collect::<Vec<_>>().into_iter().for_each(|exit| {
                    self.remove::<Exit>(exit);
                    self.forget_exit(exit);
                });
                self.remove::<Room>(id);
                self.clear_room(id);
            }
            Thing::Object(id) => {
                for item in self.copies_of(id).collect::<Vec<_>>() {
                    self.unpack(item);
                }
                self.copies_of(id).collect::<Vec<_>>().into_iter().for_each(|item| self.destroy_item(item));
                self.remove_copies_from_start(id);
                self.remove::<Object>(id);
            }
            Thing::Monster(id) => self.delete_person(id),
            Thing::Spell(id) => self.remove::<Spell>(id),
            Thing::Library(id) => self.remove::<Library>(id),
            Thing::Area(id) => {
                self.things_in(id).collect::<Vec<_>>().into_iter().rev().for_each(|thing| _ = self.delete(thing));
                self.remove::<Area>(id);
                self.clear_area(id);
            }
            Thing::Global => {}
        }
        let referrers = self.referrers(thing);
        referrers.iter().for_each(|key| self.forget(*key, thing));
        referrers.len()
    }

    /// For a room that is gone. Someone who would have woken up there does so in the start room.
    pub fn clear_room(&mut self, room: RoomId) {
        self.forget_subject(Subject::Room(room));
        self.remove_from_start(Subject::Room(room));
        self.remove_spawned_at(room);
        if room == RoomId::START {
            return;
        }
        self.empty_out(Place::Floor(room), RoomId::START);
        let sleepers = self.index.absent.get(&room).into_iter().flatten().copied();
        for person in self.occupants(room).chain(sleepers).collect::<Vec<_>>() {
            self.send_to_start(person);
        }
    }

    pub fn send_to_start(&mut self, person: PersonId) {
        let slot = self.free_slot(RoomId::START, self.person(person).is_monster());
        self.edit(person, |body: &mut Body| (body.room, body.slot) = (RoomId::START, body.slot.and(Some(slot))));
    }

    /// For an area that is gone: all that its scripts kept.
    pub fn clear_area(&mut self, area: AreaId) {
        self.data_of_area(area).collect::<Vec<_>>().into_iter().for_each(|id| self.remove::<Data>(id));
        self.forget_subject(Subject::Area(area));
        self.remove_from_start(Subject::Area(area));
        self.remove::<LastUpload>(area);
        self.remove::<Boards>(area);
        self.remove::<Points>(area);
        self.remove::<Log>(area);
    }

    /// Gives an exit's state, its start and its data to the slot that the exit has moved to.
    pub fn move_exit_state(&mut self, old: ExitId, new: ExitId) {
        self.put(new, self.exit_state(old).clone());
        for id in self.data_about(Subject::Exit(old)).collect::<Vec<_>>() {
            self.edit(id, |data: &mut Data| data.about = Subject::Exit(new));
        }
        self.put(new, self.read::<StartExit>(old).clone());
        for id in self.start_data_about(Subject::Exit(old)).collect::<Vec<_>>() {
            self.edit(id, |start: &mut StartData| start.data.about = Subject::Exit(new));
        }
    }

    /// Removes the state and the data of an exit that is gone.
    pub fn forget_exit(&mut self, exit: ExitId) {
        self.remove::<ExitState>(exit);
        self.forget_subject(Subject::Exit(exit));
        self.remove_from_start(Subject::Exit(exit));
    }

    /// Removes the data about it, and its timers.
    pub fn forget_subject(&mut self, subject: Subject) {
        self.data_about(subject).collect::<Vec<_>>().into_iter().for_each(|id| self.remove::<Data>(id));
        self.timers_of(subject).collect::<Vec<_>>().into_iter().for_each(|id| self.remove::<Timer>(id));
    }

    /// What they had falls to the floor.
    pub fn delete_person(&mut self, id: PersonId) {
        self.remove_spawned_from(id);
        for place in [Place::Hands(id), Place::Clothes(id)] {
            self.empty_out(place, self.body(id).room);
        }
        self.letters_to(id).collect::<Vec<_>>().into_iter().for_each(|letter| self.delete_letter(letter));
        self.forget_subject(Subject::Person(id));
        self.remove_from_start(Subject::Person(id));
        self.forget_plays_of(id);
        self.remove::<Opponents>(id);
        self.remove::<Inbox>(id);
        for kind in
            [Kind::Body, Kind::Personality, Kind::Unanswered, Kind::Seen, Kind::Visited, Kind::Saves, Kind::Person]
        {
            self.set(Key { kind, id: id.0 }, None);
        }
    }

    pub fn delete_letter(&mut self, id: EntryId) {
        self.remove::<LetterText>(id);
        self.remove::<Letter>(id);
    }

    pub fn delete_program_of(&mut self, thing: Thing) {
        if let Some(program) = self.program_of(thing) {
            self.set_program_of(thing, None);
            self.delete_program(program);
        }
    }

    pub fn delete_program(&mut self, id: ProgramId) {
        let calls = self.index.timers_by_program.get(&id).cloned().unwrap_or_default();
        calls.into_iter().for_each(|timer| self.remove::<Timer>(timer));
        self.remove::<State>(id);
        self.remove::<StartState>(id);
        self.remove::<Statistics>(id);
        self.remove::<Program>(id);
    }

    pub fn set_program_of(&mut self, thing: Thing, program: Option<ProgramId>) {
        match thing {
            Thing::Room(id) => self.edit(id, |room: &mut Room| room.hook = program),
            Thing::Object(id) => self.edit(id, |object: &mut Object| object.hook = program),
            Thing::Monster(id) => self.edit(id, |person: &mut Person| person.program = program),
            Thing::Spell(id) => self.edit(id, |spell: &mut Spell| spell.program = program),
            Thing::Global => self.edit(Only, |globals: &mut Globals| globals.hook = program),
            Thing::Area(_) | Thing::Library(_) => {}
        }
    }
}
