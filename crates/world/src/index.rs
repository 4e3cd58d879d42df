//! Lookups that follow from the records, so that a command never has to search the whole world.

use std::collections::{BTreeSet, HashMap};
use std::hash::{BuildHasher, Hash};

use rustc_hash::FxHashMap;

use crate::*;

/// Names are unique within each of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Namespace {
    Room,
    Object,
    Person,
    Spell,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Index {
    /// For each namespace. Only a dump can bring in two things of one name.
    pub names: [HashMap<String, Vec<u32>>; 4],
    /// Slot and person, in slot order.
    pub occupants: FxHashMap<RoomId, Vec<(u32, PersonId)>>,
    pub copies: FxHashMap<ObjectId, usize>,
    pub holders: FxHashMap<ProgramId, Vec<Thing>>,
    /// Rooms, objects and programs.
    pub owned: HashMap<Owner, BTreeSet<Key>>,
    /// By bare account id.
    pub characters: HashMap<String, Vec<PersonId>>,
    pub accounts: HashMap<String, Vec<EntryId>>,
    /// Each spelling of an id as an owner or author, with how often it occurs.
    pub mentions: HashMap<String, usize>,
    pub edits_by_user: HashMap<String, BTreeSet<EditId>>,
    pub edits_by_thing: FxHashMap<Thing, BTreeSet<EditId>>,
}

/// A collection in an index, whose entry goes when it is empty.
trait Members<T>: Default {
    fn include(&mut self, member: T);
    /// True if none is left.
    fn exclude(&mut self, member: &T) -> bool;
}

impl<T: Ord> Members<T> for Vec<T> {
    fn include(&mut self, member: T) {
        self.insert(self.partition_point(|other| *other < member), member);
    }

    fn exclude(&mut self, member: &T) -> bool {
        if let Ok(position) = self.binary_search(member) {
            self.remove(position);
        }
        self.is_empty()
    }
}

impl<T: Ord> Members<T> for BTreeSet<T> {
    fn include(&mut self, member: T) {
        self.insert(member);
    }

    fn exclude(&mut self, member: &T) -> bool {
        self.remove(member);
        self.is_empty()
    }
}

impl Members<()> for usize {
    fn include(&mut self, _: ()) {
        *self += 1;
    }

    fn exclude(&mut self, _: &()) -> bool {
        *self = self.saturating_sub(1);
        *self == 0
    }
}

fn note<K: Hash + Eq, T>(map: &mut HashMap<K, impl Members<T>, impl BuildHasher>, present: bool, key: K, member: T) {
    if present {
        map.entry(key).or_default().include(member);
    } else if map.get_mut(&key).is_some_and(|members| members.exclude(&member)) {
        map.remove(&key);
    }
}

impl Index {
    pub fn update(&mut self, id: u32, before: Option<&Record>, after: Option<&Record>) {
        if let (Some(Record::Person(before)), Some(Record::Person(after))) = (before, after)
            && (&before.name, &before.user, before.program) == (&after.name, &after.user, after.program)
        {
            return;
        }
        before.inspect(|record| self.note_record(id, record, false));
        after.inspect(|record| self.note_record(id, record, true));
    }

    fn note_record(&mut self, id: u32, record: &Record, present: bool) {
        let key = Key { kind: record.kind(), id };
        match record {
            Record::Room(room) => {
                self.note_name(present, Namespace::Room, &room.key, id);
                self.note_owner(present, &room.owner, key);
                self.note_holder(present, room.hook, Thing::Room(RoomId(id)));
            }
            Record::Object(object) => {
                self.note_name(present, Namespace::Object, &object.key, id);
                self.note_owner(present, &object.owner, key);
                self.note_holder(present, object.hook, Thing::Object(ObjectId(id)));
            }
            Record::Spell(spell) => {
                self.note_name(present, Namespace::Spell, &spell.key, id);
                self.note_holder(present, spell.program, Thing::Spell(SpellId(id)));
            }
            Record::Person(person) => {
                self.note_name(present, Namespace::Person, &person.name, id);
                self.note_holder(present, person.program, Thing::Monster(PersonId(id)));
                if let Some(user) = &person.user {
                    note(&mut self.characters, present, bare_id(user), PersonId(id));
                }
            }
            Record::Body(body) => {
                if let Some(slot) = body.slot {
                    note(&mut self.occupants, present, body.room, (slot, PersonId(id)));
                }
                body.hands.objects().for_each(|object| note(&mut self.copies, present, object, ()));
            }
            Record::Floor(floor) => floor.objects().for_each(|object| note(&mut self.copies, present, object, ())),
            Record::Program(program) => {
                self.note_owner(present, &program.owner, key);
                note(&mut self.mentions, present, program.author.to_lowercase(), ());
            }
            Record::Globals(globals) => self.note_holder(present, globals.hook, Thing::Global),
            Record::Account(account) => note(&mut self.accounts, present, bare_id(&account.user), EntryId(id)),
            Record::Edit(edit) => {
                note(&mut self.edits_by_user, present, edit.user.clone(), EditId(id));
                edit.things().for_each(|thing| note(&mut self.edits_by_thing, present, thing, EditId(id)));
            }
            _ => {}
        }
    }

    fn note_name(&mut self, present: bool, namespace: Namespace, name: &str, id: u32) {
        note(&mut self.names[namespace as usize], present, key_of(name), id);
    }

    fn note_owner(&mut self, present: bool, owner: &Owner, key: Key) {
        note(&mut self.owned, present, owner.clone(), key);
        if let Some(user) = owner.user() {
            note(&mut self.mentions, present, user.to_lowercase(), ());
        }
    }

    fn note_holder(&mut self, present: bool, program: Option<ProgramId>, holder: Thing) {
        if let Some(program) = program {
            note(&mut self.holders, present, program, holder);
        }
    }
}
