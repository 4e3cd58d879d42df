//! What must hold in every sound world. The rules keep it so; only an imported or damaged world has faults.

use crate::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The start room or the void is missing.
    MissingRoom(RoomId),
    /// A record names something that does not exist.
    Dangling { key: Key, gone: Thing },
    /// A passable exit whose far end does not point back at it.
    Unpaired(ExitId),
    /// A copy of an object that does not exist.
    UnknownCopy(ItemId),
    /// An item whose place does not exist, is inside itself, or has the slot of another.
    Astray(ItemId),
    /// Something is worn or wielded that is not held.
    NotHeld(ItemId),
    /// A monster is in no room, or a person has no body.
    Nowhere(PersonId),
    /// A hook that does not exist, or a monster or spell without a program.
    MissingProgram(Thing),
    /// Its area does not exist, or has another owner.
    WrongArea(Thing),
    /// A program, body, exit or the like that belongs to nothing.
    Orphan(Key),
}

impl World {
    pub fn faults(&self) -> Vec<Fault> {
        let fixed_rooms = [RoomId::START, RoomId::VOID].into_iter();
        let missing = fixed_rooms.filter(|id| !self.has::<Room>(*id)).map(Fault::MissingRoom);
        missing.chain(self.records().flat_map(|(key, record)| self.faults_of(key, &record))).collect()
    }

    pub fn faults_of(&self, key: Key, record: &Record) -> Vec<Fault> {
        let whereabouts = Body::from_record(record).map(|body| Thing::Room(body.room));
        let gone = record.references().into_iter().chain(whereabouts).filter(|thing| !self.exists(*thing));
        let mut faults: Vec<Fault> = gone.map(|gone| Fault::Dangling { key, gone }).collect();
        let (person, exit) = (PersonId(key.id), ExitId::from_number(key.id));
        match record {
            Record::Exit(_) => faults.extend(self.is_unpaired(exit).then_some(Fault::Unpaired(exit))),
            Record::Item(item) => faults.extend(self.faults_of_item(ItemId(key.id), item)),
            Record::Person(record) => {
                let lacks_a_slot = |body: &Body| record.is_monster() && body.slot.is_none() && !body.is_removed;
                let has_no_original = record.spawned_from.is_some_and(|original| !self.has::<Person>(original));
                let is_nowhere = has_no_original || self.get::<Body>(person).is_none_or(lacks_a_slot);
                faults.extend(is_nowhere.then_some(Fault::Nowhere(person)));
            }
            _ => {}
        }
        if let Some(thing) = record.thing(key.id) {
            let lacks_program = self.lacks_program(thing);
            faults.extend(lacks_program.then_some(Fault::MissingProgram(thing)));
            faults.extend((!lacks_program && !self.is_in_its_owners_area(thing)).then_some(Fault::WrongArea(thing)));
        }
        faults.extend((!self.belongs(key, record)).then_some(Fault::Orphan(key)));
        faults
    }

    fn belongs(&self, key: Key, record: &Record) -> bool {
        match record {
            Record::Exit(_) => self.has::<Room>(ExitId::from_number(key.id).room),
            Record::ExitState(_) => self.has::<Exit>(ExitId::from_number(key.id)),
            Record::Body(_) | Record::Personality(_) | Record::Saves(_) => self.has::<Person>(PersonId(key.id)),
            Record::Letter(letter) => self.has::<Person>(letter.to),
            Record::LetterText(_) => self.has::<Letter>(EntryId(key.id)),
            Record::Program(_) => self.holder(ProgramId(key.id)).is_some(),
            Record::State(_) => self.has::<Program>(ProgramId(key.id)),
            Record::Difference(_) => self.has::<Edit>(EditId(key.id)),
            Record::Data(data) => self.has::<Area>(data.area) && self.subject_exists(data.about),
            Record::StartItem(start) => self.has::<Area>(start.area) && self.has::<Object>(start.item.object),
            Record::StartData(start) => self.has::<Area>(start.data.area),
            Record::StartBody(_) => self.has::<Person>(PersonId(key.id)),
            Record::StartExit(_) => self.has::<Exit>(ExitId::from_number(key.id)),
            Record::StartState(_) => self.has::<Program>(ProgramId(key.id)),
            Record::Boards(_) | Record::Start(_) => self.has::<Area>(AreaId(key.id)),
            _ => true,
        }
    }

    fn faults_of_item(&self, id: ItemId, item: &Item) -> impl Iterator<Item = Fault> + use<> {
        let is_somewhere = match self.places_around(item.place).last() {
            Some(Place::Floor(room)) => self.has::<Room>(room),
            Some(Place::Hands(person) | Place::Clothes(person)) => self.has::<Person>(person),
            _ => false,
        };
        let slots = self.item_slots(item.place);
        let has_its_slot = slots.get(slots.partition_point(|(slot, _)| *slot < item.slot)) == Some(&(item.slot, id));
        let faults = [
            (!self.has::<Object>(item.object), Fault::UnknownCopy(id)),
            (!is_somewhere || !has_its_slot || item.count == 0, Fault::Astray(id)),
            (item.is_in_use() && !matches!(item.place, Place::Hands(_)), Fault::NotHeld(id)),
        ];
        faults.into_iter().filter_map(|(applies, fault)| applies.then_some(fault))
    }

    fn is_unpaired(&self, id: ExitId) -> bool {
        let exit = self.exit(id);
        exit.to.is_some_and(|to| self.has::<Room>(to)) && exit.is_passable() && self.other_end(id).is_none()
    }

    fn lacks_program(&self, thing: Thing) -> bool {
        match self.program_of(thing) {
            Some(program) => !self.has::<Program>(program),
            None => matches!(thing, Thing::Monster(_) | Thing::Spell(_)),
        }
    }

    /// The thing that a record is a part of. An item is a part of the room or person that it is with.
    pub fn thing_of(&self, key: Key) -> Option<Thing> {
        match key.kind {
            Kind::Room => Some(Thing::Room(RoomId(key.id))),
            Kind::Exit => Some(Thing::Room(ExitId::from_number(key.id).room)),
            Kind::Object => Some(Thing::Object(ObjectId(key.id))),
            Kind::Spell => Some(Thing::Spell(SpellId(key.id))),
            Kind::Library => Some(Thing::Library(LibraryId(key.id))),
            Kind::Area => Some(Thing::Area(AreaId(key.id))),
            Kind::Person | Kind::Body | Kind::Personality => Some(Thing::Monster(self.original_of(PersonId(key.id)))),
            Kind::Program | Kind::State => self.holder(ProgramId(key.id)),
            Kind::Globals => Some(Thing::Global),
            Kind::Item => Some(self.thing_around(self.get::<Item>(ItemId(key.id))?.place)),
            _ => None,
        }
    }

    /// The person who has a place about them, or else its room.
    pub fn thing_around(&self, place: Place) -> Thing {
        let carrier = self.carrier_of(place).map(|carrier| Thing::Monster(self.original_of(carrier)));
        carrier.unwrap_or_else(|| Thing::Room(self.room_around(place)))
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
            Fault::Unpaired(exit) => format!(
                "the {} exit of room {} has no far end that leads back",
                self.exit_name(exit),
                self.room(exit.room).name
            ),
            Fault::UnknownCopy(item) => format!("{} has a copy of a deleted object", subject(Key::of::<Item>(item))),
            Fault::Astray(item) => format!("a copy of {} has no place of its own", self.object_of(item).name),
            Fault::NotHeld(item) => {
                format!("a copy of {} is worn or wielded without anyone holding it", self.object_of(item).name)
            }
            Fault::Nowhere(person) => format!("{} is in no room", self.person(person).name),
            Fault::MissingProgram(thing) => format!("the program of {} is missing", self.describe(thing)),
            Fault::WrongArea(thing) => format!("{} is in no area of its owner's", self.describe(thing)),
            Fault::Orphan(key) => format!("record {} of {} belongs to nothing", key.id, key.kind.name()),
        }
    }
}
