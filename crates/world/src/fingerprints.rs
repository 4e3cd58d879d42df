//! Fingerprints of a bundle's things, by which a push sees what has changed, and the identities that outlast a rename.
//!
//! Folders keep fingerprints for years. A record is hashed without its defaults, so a new field alters none of them.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use crate::*;

/// A fingerprint of each thing's design, under a label such as `room gate`, and of its start, under `start of room gate`.
pub type Fingerprints = BTreeMap<String, u64>;

stored_struct! {
    /// What the latest `.zip` made of an area. A folder keeps this itself, but nothing can be written into a `.zip`.
    pub struct LastUpload {
        pub user: String,
        /// This tells the `.zip`, and every edited copy of it, from other downloads.
        pub lineage: u64,
        pub fingerprints: Fingerprints,
    }
}

/// This is FNV-1a. It is stored, so it must never change.
pub fn fingerprint(lines: impl IntoIterator<Item = impl AsRef<str>>) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    lines.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, line| line.as_ref().bytes().chain([b'\n']).fold(hash, mix))
}

impl World {
    /// Gives what an area's folder knows a thing by. It follows from the name until a push renames the thing, so that
    /// nothing has to be stored for most things.
    pub fn uid_of(&self, thing: Thing) -> String {
        let stored = self.stored_uid(thing);
        if stored.is_empty() { self.uid_by_name(thing) } else { stored.into() }
    }

    pub fn uid_by_name(&self, thing: Thing) -> String {
        format!("{:010}", fingerprint([key_of(self.key_of_thing(thing))]) % 10_000_000_000)
    }

    pub fn stored_uid(&self, thing: Thing) -> &str {
        match thing {
            Thing::Room(id) => &self.room(id).uid,
            Thing::Object(id) => &self.object(id).uid,
            Thing::Monster(id) => &self.person(id).uid,
            Thing::Spell(id) => &self.spell(id).uid,
            Thing::Library(id) => &self.read::<Library>(id).uid,
            Thing::Area(_) | Thing::Global => "",
        }
    }

    pub fn set_uid(&mut self, thing: Thing, uid: String) {
        match thing {
            Thing::Room(id) => self.edit(id, |room: &mut Room| room.uid = uid),
            Thing::Object(id) => self.edit(id, |object: &mut Object| object.uid = uid),
            Thing::Monster(id) => self.edit(id, |person: &mut Person| person.uid = uid),
            Thing::Spell(id) => self.edit(id, |spell: &mut Spell| spell.uid = uid),
            Thing::Library(id) => self.edit(id, |library: &mut Library| library.uid = uid),
            Thing::Area(_) | Thing::Global => {}
        }
    }
}

impl AreaBundle {
    /// Gives what [`Fingerprints`] calls a thing.
    pub fn label(&self, thing: Thing) -> String {
        match thing {
            Thing::Area(_) => "the area".into(),
            _ => format!("{} {}", thing.noun(), key_of(self.world.key_of_thing(thing))),
        }
    }

    pub fn start_label(&self, thing: Thing) -> String {
        format!("start of {}", self.label(thing))
    }

    /// They are the same whatever ids the things have.
    pub fn fingerprints(&self) -> Fingerprints {
        let both = |thing| [(self.label(thing), self.design(thing)), (self.start_label(thing), self.start(thing))];
        self.things().flat_map(both).map(|(label, value)| (label, fingerprint([value.to_string()]))).collect()
    }

    /// Gives a record with names in place of ids.
    fn spelled(&self, record: &(impl Mentions + Serialize)) -> Value {
        let names: Vec<_> =
            record.clone().mentions().iter().map(|mention| mention.get().map(|thing| self.label(thing))).collect();
        json!([record.with_mentions(|_| None), names])
    }

    fn design(&self, thing: Thing) -> Value {
        let (world, uid) = (&self.world, String::new());
        let record = match thing {
            Thing::Room(id) => {
                let exit = |(end, exit): (ExitId, &Exit)| {
                    let far = exit.far_end().map(|far| world.exit_name(far));
                    let exit = self.spelled(&Exit { to_slot: None, ..exit.clone() });
                    (world.exit_name(end).to_string(), json!([exit, far]))
                };
                let exits: BTreeMap<String, _> = world.exits(id).map(exit).collect();
                let trapdoor = world.room(id).trapdoor.map(|direction| world.exit_name(id.exit(direction)));
                let room = Room { hook: None, trapdoor: None, uid, ..world.room(id).clone() };
                json!([self.spelled(&room), trapdoor, exits])
            }
            Thing::Object(id) => self.spelled(&Object { hook: None, uid, ..world.object(id).clone() }),
            Thing::Monster(id) => {
                json!([Person { program: None, uid, ..world.person(id).clone() }, world.read::<Personality>(id)])
            }
            Thing::Spell(id) => json!(world.spell(id).name),
            Thing::Area(id) => {
                let area = world.area(id);
                let mut parts = vec![json!(area.entrance.map(|room| self.label(Thing::Room(room)))), json!(area.walks)];
                let rest = Area::default().with_design_of(area);
                let rest = Area { lua: None, walks: Vec::new(), remixed_from: String::new(), ..rest };
                parts.extend((rest != Area::default()).then(|| json!(rest)));
                json!(parts)
            }
            Thing::Library(_) | Thing::Global => json!(null),
        };
        let program = world.program_of(thing).map(|id| world.program(id));
        let program = program.map(|program| (program.code.listing(), program.runnable, program.refuses_control));
        json!([record, program, world.lua_of(thing).map(|lua| &**lua)])
    }

    fn start(&self, thing: Thing) -> Value {
        let world = &self.world;
        let parts = match thing {
            Thing::Room(id) => {
                let exit = |(end, _)| {
                    let (state, data) = (world.get::<ExitState>(end), self.data_of(Subject::Exit(end)));
                    (state.is_some() || !data.is_null()).then(|| (world.exit_name(end), json!([state, data])))
                };
                json!([BTreeMap::from_iter(world.exits(id).filter_map(exit)), self.data_of(Subject::Room(id))])
            }
            Thing::Object(id) => {
                let mut copies: Vec<String> = world.copies_of(id).map(|copy| self.copy(copy).to_string()).collect();
                copies.sort();
                json!(copies)
            }
            Thing::Monster(id) => {
                let Body { room, health, hiding, .. } = *world.body(id);
                json!([self.label(Thing::Room(room)), health, hiding, self.data_of(Subject::Person(id))])
            }
            Thing::Area(id) => self.data_of(Subject::Area(id)),
            Thing::Spell(_) | Thing::Library(_) | Thing::Global => json!(null),
        };
        json!([parts, world.program_of(thing).and_then(|id| world.get::<State>(id))])
    }

    fn copy(&self, id: ItemId) -> Value {
        let item = self.world.item(id);
        let place = |place: Place| match place {
            Place::Floor(room) => self.label(Thing::Room(room)),
            Place::Hands(monster) => self.label(Thing::Monster(monster)),
            Place::Clothes(monster) => format!("clothes of {}", self.label(Thing::Monster(monster))),
            Place::Inside(container) => self.label(Thing::Object(self.world.item(container).object)),
        };
        let places: Vec<String> = self.world.places_around(item.place).map(place).collect();
        let Item { object, place, slot, .. } = Item::default();
        json!([places, Item { object, place, slot, ..item.clone() }, self.data_of(Subject::Item(id))])
    }

    /// Gives what scripts keep about a subject, with names in its handles, or null.
    pub fn data_of(&self, subject: Subject) -> Value {
        let Some(id) = self.world.data(AreaId::SYSTEM, subject) else { return Value::Null };
        let named = with_handle_ids(&self.world.read::<Data>(id).encoded, |kind, id| {
            let subject = subject_of_handle(kind, id)?;
            let exit = if let Subject::Exit(exit) = subject { self.world.exit_name(exit) } else { "" };
            Some(json!([self.label(self.world.design_of(subject)?), exit]))
        });
        serde_json::from_str(&named).unwrap_or(Value::String(named))
    }
}
