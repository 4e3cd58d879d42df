//! What must hold in every sound world. The rules keep it so; only an imported or damaged world has faults.

use crate::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The start room or the void is missing.
    MissingRoom(RoomId),
    /// A record names something that does not exist.
    Dangling { key: Key, gone: Thing },
    /// A passable exit whose far end does not point back at it.
    Unpaired { room: RoomId, direction: Direction },
    /// A floor or body has a copy of an object that does not exist.
    UnknownCopy { key: Key, object: ObjectId },
    /// Something is worn or wielded that is not held.
    NotHeld(PersonId),
    /// A monster is in no room, or a person has no body.
    Nowhere(PersonId),
    /// A hook that does not exist, or a monster or spell without a program.
    MissingProgram(Thing),
    /// A program, body, floor or the like that belongs to nothing.
    Orphan(Key),
}

impl World {
    pub fn faults(&self) -> Vec<Fault> {
        let fixed_rooms = [RoomId::START, RoomId::VOID].into_iter();
        let missing = fixed_rooms.filter(|id| !self.has::<Room>(*id)).map(Fault::MissingRoom);
        missing.chain(self.records().flat_map(|(key, record)| self.faults_of(key, &record))).collect()
    }

    pub fn faults_of(&self, key: Key, record: &Record) -> Vec<Fault> {
        let gone = record.references().into_iter().filter(|thing| !self.exists(*thing));
        let mut faults: Vec<Fault> = gone.map(|gone| Fault::Dangling { key, gone }).collect();
        let unknown = |object: ObjectId| (!self.has::<Object>(object)).then_some(Fault::UnknownCopy { key, object });
        let (room, person, program) = (RoomId(key.id), PersonId(key.id), ProgramId(key.id));
        let mut holder = None;
        let mut belongs = true;
        match record {
            Record::Room(record) => {
                holder = Some(Thing::Room(room));
                let unpaired = record.exits.iter().filter(|(direction, _)| self.is_unpaired(room, *direction));
                faults.extend(unpaired.map(|(direction, _)| Fault::Unpaired { room, direction }));
            }
            Record::Object(_) => holder = Some(Thing::Object(ObjectId(key.id))),
            Record::Spell(_) => holder = Some(Thing::Spell(SpellId(key.id))),
            Record::Globals(_) => holder = Some(Thing::Global),
            Record::Person(record) => {
                holder = record.is_monster().then_some(Thing::Monster(person));
                if self.get::<Body>(person).is_none_or(|body| record.is_monster() && body.slot.is_none()) {
                    faults.push(Fault::Nowhere(person));
                }
            }
            Record::Floor(floor) => {
                faults.extend(floor.objects().filter_map(unknown));
                belongs = self.has::<Room>(room);
            }
            Record::Body(body) => {
                faults.extend(body.hands.objects().filter_map(unknown));
                if [body.worn, body.wielded].into_iter().flatten().any(|object| !body.hands.holds(object)) {
                    faults.push(Fault::NotHeld(person));
                }
                belongs = self.has::<Person>(person);
            }
            Record::Personality(_) | Record::Mailbox(_) | Record::Saves(_) => belongs = self.has::<Person>(person),
            Record::Program(_) => belongs = self.holder(program).is_some(),
            Record::State(_) => belongs = self.has::<Program>(program),
            _ => {}
        }
        faults.extend(holder.filter(|thing| self.lacks_program(*thing)).map(Fault::MissingProgram));
        faults.extend((!belongs).then_some(Fault::Orphan(key)));
        faults
    }

    fn is_unpaired(&self, room: RoomId, direction: Direction) -> bool {
        let exit = &self.room(room).exits[direction];
        let leads_somewhere = exit.to.is_some_and(|to| self.has::<Room>(to));
        let points_back = |(to, slot)| self.room(to).exits[slot].far_end() == Some((room, direction));
        let passable = !matches!(exit.kind, ExitKind::Closed | ExitKind::Accept);
        leads_somewhere && passable && !exit.far_end().is_some_and(points_back)
    }

    fn lacks_program(&self, thing: Thing) -> bool {
        match self.program_of(thing) {
            Some(program) => !self.has::<Program>(program),
            None => matches!(thing, Thing::Monster(_) | Thing::Spell(_)),
        }
    }

    /// The thing that a record is a part of.
    pub fn thing_of(&self, key: Key) -> Option<Thing> {
        match key.kind {
            Kind::Room | Kind::Floor => Some(Thing::Room(RoomId(key.id))),
            Kind::Object => Some(Thing::Object(ObjectId(key.id))),
            Kind::Spell => Some(Thing::Spell(SpellId(key.id))),
            Kind::Person | Kind::Body | Kind::Personality => Some(Thing::Monster(PersonId(key.id))),
            Kind::Program | Kind::State => self.holder(ProgramId(key.id)),
            Kind::Globals => Some(Thing::Global),
            _ => None,
        }
    }

    pub fn explain(&self, fault: &Fault) -> String {
        let subject = |key: Key| match self.thing_of(key) {
            Some(Thing::Monster(person)) => self.person(person).name.clone(),
            Some(thing) => self.describe(thing),
            None => format!("record {} of {}", key.id, key.kind.name()),
        };
        match *fault {
            Fault::MissingRoom(room) => format!("room {} is missing, and every world needs it", room.0),
            Fault::Dangling { key, gone } => format!("{} refers to a deleted {}", subject(key), gone.noun()),
            Fault::Unpaired { room, direction } => {
                format!("the {direction} exit of room {} has no far end that leads back", self.room(room).name)
            }
            Fault::UnknownCopy { key, .. } => format!("{} has a copy of a deleted object", subject(key)),
            Fault::NotHeld(person) => {
                format!("{} wears or wields something without holding it", self.person(person).name)
            }
            Fault::Nowhere(person) => format!("{} is in no room", self.person(person).name),
            Fault::MissingProgram(thing) => format!("the program of {} is missing", self.describe(thing)),
            Fault::Orphan(key) => format!("record {} of {} belongs to nothing", key.id, key.kind.name()),
        }
    }
}
