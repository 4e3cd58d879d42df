//! Which records name which things, and deleting a thing without leaving any of them dangling.

use crate::*;

impl Room {
    pub fn references(&self) -> impl Iterator<Item = Thing> {
        let rooms = [self.drop_to, self.view1.room, self.view2.room].into_iter();
        let rooms = rooms.chain(self.exits.iter().map(|(_, exit)| exit.to)).flatten().map(Thing::Room);
        let objects = self.exits.iter().map(|(_, exit)| exit.key).chain([self.magic]).flatten().map(Thing::Object);
        rooms.chain(objects)
    }

    fn forget(&mut self, gone: Thing) {
        for room in [&mut self.drop_to, &mut self.view1.room, &mut self.view2.room] {
            room.take_if(|room| Thing::Room(*room) == gone);
        }
        self.magic.take_if(|object| Thing::Object(*object) == gone);
        for exit in self.exits.iter_mut() {
            exit.key.take_if(|object| Thing::Object(*object) == gone);
            if exit.to.map(Thing::Room) == Some(gone) {
                exit.disconnect();
            }
        }
    }
}

impl Exit {
    /// Leads nowhere from now on, and keeps its texts.
    pub fn disconnect(&mut self) {
        (self.to, self.to_slot, self.kind) = (None, None, ExitKind::Closed);
    }
}

impl Object {
    pub fn references(&self) -> impl Iterator<Item = Thing> {
        let rooms = [self.home, self.use_place].into_iter().flatten().map(Thing::Room);
        let objects = [self.get_needs, self.use_needs].into_iter().flatten().map(Thing::Object);
        rooms.chain(objects).chain(self.spell.map(Thing::Spell))
    }

    fn forget(&mut self, gone: Thing) {
        for room in [&mut self.home, &mut self.use_place] {
            room.take_if(|room| Thing::Room(*room) == gone);
        }
        for object in [&mut self.get_needs, &mut self.use_needs] {
            object.take_if(|object| Thing::Object(*object) == gone);
        }
        self.spell.take_if(|spell| Thing::Spell(*spell) == gone);
    }
}

impl Record {
    /// The things that this record names. Copies on floors and in hands are not among them.
    pub fn references(&self) -> Vec<Thing> {
        match self {
            Record::Room(room) => room.references().collect(),
            Record::Object(object) => object.references().collect(),
            Record::Person(person) => person.spells.keys().copied().map(Thing::Spell).collect(),
            Record::Body(body) => vec![Thing::Room(body.room)],
            _ => Vec::new(),
        }
    }
}

impl World {
    /// The records that name a thing, once for each mention. This searches the whole world.
    pub fn referrers(&self, thing: Thing) -> Vec<Key> {
        let mut keys = Vec::new();
        for (id, room) in self.all::<Room>() {
            keys.extend(room.references().filter(|named| *named == thing).map(|_| Key::of::<Room>(id)));
        }
        for (id, object) in self.all::<Object>() {
            keys.extend(object.references().filter(|named| *named == thing).map(|_| Key::of::<Object>(id)));
        }
        match thing {
            Thing::Spell(spell) => {
                let knowing = self.all::<Person>().filter(|(_, person)| person.spells.contains_key(&spell));
                keys.extend(knowing.map(|(id, _)| Key::of::<Person>(id)));
            }
            Thing::Room(room) => {
                keys.extend(
                    self.all::<Body>().filter(|(_, body)| body.room == room).map(|(id, _)| Key::of::<Body>(id)),
                );
            }
            _ => {}
        }
        keys
    }

    /// Takes a thing out of one record. Someone whose room it was wakes up in the start room.
    pub fn forget(&mut self, key: Key, gone: Thing) {
        let person = PersonId(key.id);
        match key.kind {
            Kind::Room => self.edit(RoomId(key.id), |room: &mut Room| room.forget(gone)),
            Kind::Object => self.edit(ObjectId(key.id), |object: &mut Object| object.forget(gone)),
            Kind::Person => {
                self.edit(person, |person: &mut Person| person.spells.retain(|id, _| Thing::Spell(*id) != gone))
            }
            Kind::Body => {
                let slot = self.free_slot(RoomId::START, self.person(person).is_monster());
                self.edit(person, |body: &mut Body| {
                    (body.room, body.slot) = (RoomId::START, body.slot.and(Some(slot)))
                });
            }
            _ => {}
        }
    }

    /// Deletes a thing with its program, and gives the number of references to it that were cleared.
    pub fn delete(&mut self, thing: Thing) -> usize {
        self.delete_alone(thing);
        let referrers = if matches!(thing, Thing::Monster(_)) { Vec::new() } else { self.referrers(thing) };
        referrers.iter().for_each(|key| self.forget(*key, thing));
        referrers.iter().filter(|key| key.kind != Kind::Body).count()
    }

    /// As [`World::delete`], leaving references to the caller, who may have many things to delete.
    pub fn delete_alone(&mut self, thing: Thing) {
        self.delete_program_of(thing);
        match thing {
            Thing::Room(id) => {
                self.remove::<Floor>(id);
                self.remove::<Room>(id);
            }
            Thing::Object(id) => self.remove::<Object>(id),
            Thing::Monster(id) => self.delete_person(id),
            Thing::Spell(id) => self.remove::<Spell>(id),
            Thing::Global => {}
        }
    }

    pub fn delete_person(&mut self, id: PersonId) {
        use Kind::*;
        for kind in [Body, Personality, Unanswered, Seen, Visited, Saves, Mailbox, Person] {
            self.set(Key { kind, id: id.0 }, None);
        }
    }

    pub fn delete_program_of(&mut self, thing: Thing) {
        if let Some(program) = self.program_of(thing) {
            self.set_program_of(thing, None);
            self.delete_program(program);
        }
    }

    pub fn delete_program(&mut self, id: ProgramId) {
        self.remove::<State>(id);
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
        }
    }

    /// A hook follows its room or object.
    pub fn set_owner(&mut self, thing: Thing, owner: &Owner) {
        match thing {
            Thing::Room(id) => self.edit(id, |room: &mut Room| room.owner = owner.clone()),
            Thing::Object(id) => self.edit(id, |object: &mut Object| object.owner = owner.clone()),
            _ => {}
        }
        if let Some(program) = self.program_of(thing) {
            self.edit(program, |program: &mut Program| program.owner = owner.clone());
        }
    }
}
