//! Lookups that follow from the records, so that a command never has to search the whole world.

use std::collections::{BTreeSet, HashMap};
use std::hash::{BuildHasher, Hash};

use rustc_hash::FxHashMap;

use crate::*;

/// Names are unique within each of these and one area. Players' names are unique in the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Namespace {
    Room,
    Object,
    Person,
    Spell,
    Library,
}

impl Namespace {
    pub const COUNT: usize = 5;

    pub fn thing(self, number: u32) -> Thing {
        match self {
            Namespace::Room => Thing::Room(RoomId(number)),
            Namespace::Object => Thing::Object(ObjectId(number)),
            Namespace::Person => Thing::Monster(PersonId(number)),
            Namespace::Spell => Thing::Spell(SpellId(number)),
            Namespace::Library => Thing::Library(LibraryId(number)),
        }
    }

    pub fn of(thing: Thing) -> Option<Namespace> {
        let all = [Namespace::Room, Namespace::Object, Namespace::Person, Namespace::Spell, Namespace::Library];
        all.into_iter().find(|namespace| namespace.thing(thing.number()) == thing)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Index {
    /// For each namespace, the things of each name: oldest first, and by area. Players are not among them.
    pub names: [HashMap<String, Vec<u32>>; Namespace::COUNT],
    pub names_by_area: [HashMap<String, Vec<(AreaId, u32)>>; Namespace::COUNT],
    pub players: HashMap<String, Vec<PersonId>>,
    pub areas: HashMap<String, Vec<AreaId>>,
    pub areas_by_owner: HashMap<Owner, Vec<AreaId>>,
    pub areas_by_member: HashMap<String, Vec<AreaId>>,
    pub things_in_area: FxHashMap<AreaId, BTreeSet<Thing>>,
    pub referrers: FxHashMap<Thing, Vec<Key>>,
    /// Slot and person, in slot order.
    pub occupants: FxHashMap<RoomId, Vec<(u32, PersonId)>>,
    /// Those who are not in the world, by the room where they will wake up.
    pub absent: FxHashMap<RoomId, BTreeSet<PersonId>>,
    /// Slot and item, in slot order.
    pub contents: FxHashMap<Place, Vec<(u32, ItemId)>>,
    pub copies: FxHashMap<ObjectId, BTreeSet<ItemId>>,
    pub spawned: FxHashMap<PersonId, BTreeSet<PersonId>>,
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
    pub letters: FxHashMap<PersonId, Vec<EntryId>>,
    pub data: FxHashMap<Subject, Vec<(AreaId, EntryId)>>,
    pub data_by_area: FxHashMap<AreaId, BTreeSet<EntryId>>,
    pub data_bytes: FxHashMap<AreaId, usize>,
    /// An MDL call is its player's.
    pub timers_by_subject: FxHashMap<Subject, Vec<TimerId>>,
    pub timers_by_program: FxHashMap<ProgramId, BTreeSet<TimerId>>,
    pub links: HashMap<String, Vec<AreaId>>,
    pub versions_by_area: FxHashMap<AreaId, Vec<VersionId>>,
    pub plays_by_version: FxHashMap<VersionId, BTreeSet<PlayId>>,
    pub plays_by_player: FxHashMap<PersonId, Vec<PlayId>>,
    pub plays_by_browser: HashMap<String, Vec<PlayId>>,
    pub results_by_player: FxHashMap<PersonId, Vec<EntryId>>,
    pub start_items_by_area: FxHashMap<AreaId, BTreeSet<ItemId>>,
    pub start_items_by_object: FxHashMap<ObjectId, BTreeSet<ItemId>>,
    pub start_data_by_area: FxHashMap<AreaId, BTreeSet<EntryId>>,
    pub start_data_by_subject: FxHashMap<Subject, Vec<EntryId>>,
    /// These three are by a file's hash.
    pub media: HashMap<String, Vec<MediaId>>,
    pub areas_by_media: HashMap<String, BTreeSet<AreaId>>,
    pub versions_by_media: HashMap<String, BTreeSet<VersionId>>,
    pub accounts_by_browser: HashMap<String, Vec<EntryId>>,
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
        if let (Some(Record::Person(old)), Some(Record::Person(new))) = (before, after)
            && (&old.name, &old.user, old.program, old.area) == (&new.name, &new.user, new.program, new.area)
            && old.spawned_from == new.spawned_from
            && old.spells.keys().eq(new.spells.keys())
        {
            return;
        }
        if let (Some(Record::Play(old)), Some(Record::Play(new))) = (before, after)
            && (old.version, &old.kind, &old.players) == (new.version, &new.kind, &new.players)
        {
            return;
        }
        before.inspect(|record| self.note_record(id, record, false));
        after.inspect(|record| self.note_record(id, record, true));
    }

    fn note_record(&mut self, id: u32, record: &Record, present: bool) {
        let key = Key { kind: record.kind(), id };
        if let Some((area, namespace, name)) = record.address() {
            note(&mut self.names[namespace as usize], present, key_of(name), id);
            note(&mut self.names_by_area[namespace as usize], present, key_of(name), (area, id));
            note(&mut self.things_in_area, present, area, namespace.thing(id));
        }
        record.references().into_iter().for_each(|thing| note(&mut self.referrers, present, thing, key));
        match record {
            Record::Area(area) => {
                note(&mut self.areas, present, area.name.clone(), AreaId(id));
                note(&mut self.areas_by_owner, present, area.owner.clone(), AreaId(id));
                area.members.iter().for_each(|user| note(&mut self.areas_by_member, present, user.clone(), AreaId(id)));
                for (_, file) in area.all_media() {
                    note(&mut self.areas_by_media, present, file.hash.clone(), AreaId(id));
                }
            }
            Record::Room(room) => {
                self.note_owner(present, &room.owner, key);
                self.note_holder(present, room.hook, Thing::Room(RoomId(id)));
            }
            Record::Object(object) => {
                self.note_owner(present, &object.owner, key);
                self.note_holder(present, object.hook, Thing::Object(ObjectId(id)));
            }
            Record::Spell(spell) => self.note_holder(present, spell.program, Thing::Spell(SpellId(id))),
            Record::Person(person) => {
                self.note_holder(present, person.program, Thing::Monster(PersonId(id)));
                if let Some(original) = person.spawned_from {
                    note(&mut self.spawned, present, original, PersonId(id));
                }
                if let Some(user) = &person.user {
                    note(&mut self.players, present, key_of(&person.name), PersonId(id));
                    note(&mut self.characters, present, bare_id(user), PersonId(id));
                }
            }
            Record::Body(body) => match body.slot {
                Some(slot) => note(&mut self.occupants, present, body.room, (slot, PersonId(id))),
                None => note(&mut self.absent, present, body.room, PersonId(id)),
            },
            Record::Item(item) => {
                note(&mut self.contents, present, item.place, (item.slot, ItemId(id)));
                note(&mut self.copies, present, item.object, ItemId(id));
            }
            Record::Program(program) => {
                self.note_owner(present, &program.owner, key);
                note(&mut self.mentions, present, program.author.to_lowercase(), ());
            }
            Record::Globals(globals) => self.note_holder(present, globals.hook, Thing::Global),
            Record::Account(account) => {
                note(&mut self.accounts, present, bare_id(&account.user), EntryId(id));
                if let Some(browser) = account.login.as_ref().and_then(|login| login.browser.clone()) {
                    note(&mut self.accounts_by_browser, present, browser, EntryId(id));
                }
            }
            Record::Media(media) => note(&mut self.media, present, media.file.hash.clone(), MediaId(id)),
            Record::Edit(edit) => {
                note(&mut self.edits_by_user, present, edit.user.to_string(), EditId(id));
                edit.things.iter().for_each(|thing| note(&mut self.edits_by_thing, present, *thing, EditId(id)));
            }
            Record::Game(game) => {
                game.link.iter().for_each(|link| note(&mut self.links, present, link.code.clone(), AreaId(id)))
            }
            Record::Version(version) => {
                note(&mut self.versions_by_area, present, version.area, VersionId(id));
                for hash in &version.media {
                    note(&mut self.versions_by_media, present, hash.clone(), VersionId(id));
                }
            }
            Record::Play(play) => {
                note(&mut self.plays_by_version, present, play.version, PlayId(id));
                play.players.iter().for_each(|player| note(&mut self.plays_by_player, present, *player, PlayId(id)));
                if let PlayKind::Guest { browser, .. } = &play.kind {
                    note(&mut self.plays_by_browser, present, browser.clone(), PlayId(id));
                }
            }
            Record::GameResult(result) => note(&mut self.results_by_player, present, result.player, EntryId(id)),
            Record::Letter(letter) => note(&mut self.letters, present, letter.to, EntryId(id)),
            Record::Data(data) => {
                note(&mut self.data, present, data.about, (data.area, EntryId(id)));
                note(&mut self.data_by_area, present, data.area, EntryId(id));
                let bytes = self.data_bytes.entry(data.area).or_default();
                *bytes = if present { *bytes + data.encoded.len() } else { *bytes - data.encoded.len() };
            }
            Record::StartItem(start) => {
                note(&mut self.start_items_by_area, present, start.area, ItemId(id));
                note(&mut self.start_items_by_object, present, start.item.object, ItemId(id));
            }
            Record::StartData(start) => {
                note(&mut self.start_data_by_area, present, start.data.area, EntryId(id));
                note(&mut self.start_data_by_subject, present, start.data.about, EntryId(id));
            }
            Record::Timer(timer) => match timer.call {
                Call::Mdl { player, program, .. } => {
                    note(&mut self.timers_by_subject, present, Subject::Person(player), TimerId(id));
                    note(&mut self.timers_by_program, present, program, TimerId(id));
                }
                Call::Lua { subject, .. } => note(&mut self.timers_by_subject, present, subject, TimerId(id)),
            },
            _ => {}
        }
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
